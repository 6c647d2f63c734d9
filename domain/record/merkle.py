"""The Merkle tree of RFC 9162, section 2.1. Its leaves are the events' hashes, in the log's order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import sha256

Subtree = Callable[[int, int], bytes]
"""Gives the hash of the complete subtree at a level and index: over `2**level` leaves, from leaf `index << level`."""


def leaf_hash(leaf: bytes) -> bytes:
    return sha256(b"\x00" + leaf).digest()


def node_hash(left: bytes, right: bytes) -> bytes:
    return sha256(b"\x01" + left + right).digest()


class Frontier:
    """The right edge of a growing tree: enough to add leaves and to know the root, in logarithmic memory."""

    def __init__(self, size: int = 0, peaks: Iterable[bytes] = ()) -> None:
        self.size = size
        self._peaks = list(peaks)

    @classmethod
    def of(cls, subtree: Subtree, size: int) -> "Frontier":
        return cls(size, _peaks(subtree, 0, size))

    def add(self, leaf: bytes) -> list[bytes]:
        """Add a leaf, and give the subtrees that it completes, from level 0 upwards."""
        completed, size = [leaf_hash(leaf)], self.size
        while size & 1:
            completed.append(node_hash(self._peaks.pop(), completed[-1]))
            size >>= 1
        self._peaks.append(completed[-1])
        self.size += 1
        return completed

    @property
    def root(self) -> bytes:
        return _joined(self._peaks)


def root(subtree: Subtree, start: int, end: int) -> bytes:
    return _joined(list(_peaks(subtree, start, end)))


def inclusion_proof(subtree: Subtree, index: int, size: int) -> list[bytes]:
    return [root(subtree, *sibling) for sibling, _ in _descent(index, size)][::-1]


def consistency_proof(subtree: Subtree, old: int, new: int) -> list[bytes]:
    proof, (start, end) = [], (0, new)
    for sibling, kept in _descent(old - 1, new):
        if end == old:
            break
        proof.append(root(subtree, *sibling))
        start, end = kept
    return [*([root(subtree, start, end)] if start else []), *reversed(proof)]


def is_included(leaf: bytes, index: int, size: int, proof: Sequence[bytes], tree_root: bytes) -> bool:
    siblings = [sibling for sibling, _ in _descent(index, size)][::-1]
    if not 0 <= index < size or len(proof) != len(siblings):
        return False
    node = leaf_hash(leaf)
    for (start, _), other in zip(siblings, proof, strict=True):
        node = node_hash(node, other) if start > index else node_hash(other, node)
    return node == tree_root


def _descent(index: int, size: int) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    """From the root down to a leaf: at each split, the range of leaves passed by and the range kept."""
    start, end = 0, size
    while end - start > 1:
        split = start + (1 << (end - start - 1).bit_length() - 1)
        passed, (start, end) = ((split, end), (start, split)) if index < split else ((start, split), (split, end))
        yield passed, (start, end)


def _peaks(subtree: Subtree, start: int, end: int) -> Iterator[bytes]:
    while start < end:
        level = (end - start).bit_length() - 1
        yield subtree(level, start >> level)
        start += 1 << level


def _joined(peaks: list[bytes]) -> bytes:
    if not peaks:
        return sha256().digest()
    node = peaks[-1]
    for peak in reversed(peaks[:-1]):
        node = node_hash(peak, node)
    return node
