"""The Merkle tree over the log. Large subtrees are a projection; small ones are hashed again from the events."""

from functools import lru_cache

from cutbook.domain.record import merkle
from cutbook.domain.record.envelope import Row
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.application import Log
from cutbook.projections.models.schema import Node

LOWEST_STORED = 6
BLOCK = 1 << LOWEST_STORED


def grow(frontier: merkle.Frontier, row: Row) -> list[Node]:
    completed = frontier.add(row.hash)
    if len(completed) <= LOWEST_STORED:
        return []
    return [Node(frontier.size, level, completed[level].hex()) for level in range(LOWEST_STORED, len(completed))]


def subtrees(log: Log) -> merkle.Subtree:
    """For use within one transaction, after the projections have caught up."""

    @lru_cache(maxsize=8)
    def block(number: int) -> list[bytes]:
        return [row.hash for row in log.rows(number * BLOCK, (number + 1) * BLOCK)]

    @lru_cache(maxsize=4096)
    def subtree(level: int, index: int) -> bytes:
        if level >= LOWEST_STORED:
            found = log.database.select(
                "SELECT digest FROM tree WHERE position = ? AND n = ?", [index + 1 << level, level]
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
