"""The Merkle tree over the log. Large subtrees are a read model; small ones are hashed again from the events."""

from functools import lru_cache
from typing import NamedTuple

from cutbook.domain.record import merkle
from cutbook.domain.record.envelope import Row
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.application import Log
from cutbook.projections.models.model import ReadModel

LOWEST_STORED = 6
BLOCK = 1 << LOWEST_STORED


class Node(NamedTuple):
    """The complete subtree at level `n` whose last leaf is the event at `position`."""

    position: int
    digest: str
    n: int


# It follows the events' hashes and not what they say, so it has `grow` in place of folds.
TREE = ReadModel(name="tree", version=2, row=Node, unversioned="tree")


def grow(frontier: merkle.Frontier, row: Row) -> list[Node]:
    completed = frontier.add(row.hash)
    if len(completed) <= LOWEST_STORED:
        return []
    return [Node(frontier.size, completed[level].hex(), level) for level in range(LOWEST_STORED, len(completed))]


def subtrees(log: Log) -> merkle.Subtree:
    """For use within one transaction, after the read models have caught up."""

    @lru_cache(maxsize=8)
    def block(number: int) -> list[bytes]:
        return [row.hash for row in log.rows(number * BLOCK, (number + 1) * BLOCK)]

    @lru_cache(maxsize=4096)
    def subtree(level: int, index: int) -> bytes:
        if level >= LOWEST_STORED:
            found = log.database.select(
                f"SELECT digest FROM {TREE} WHERE position = ? AND n = ?", [index + 1 << level, level]
            )
            try:
                return bytes.fromhex(found[0][0])
            except (IndexError, TypeError, ValueError):
                raise Refusal("damaged_log", "Part of the Merkle tree is missing. Run `cutbook verify`.") from None
        if level:
            return merkle.node_hash(subtree(level - 1, index * 2), subtree(level - 1, index * 2 + 1))
        if index % BLOCK >= len(leaves := block(index // BLOCK)):
            raise Refusal("damaged_log", f"An event near {index + 1} is missing. Run `cutbook verify`.")
        return merkle.leaf_hash(leaves[index % BLOCK])

    return subtree
