"""The tree against the recursive definitions of RFC 9162, section 2.1, written out here."""

from hashlib import sha256

import pytest

from cutbook.domain.record import merkle

LEAVES = [bytes([n]) * 32 for n in range(13)]
SIZES = range(1, len(LEAVES) + 1)


def split(leaves):
    """At the largest power of two that is smaller than their number."""
    half = max(2**power for power in range(8) if 2**power < len(leaves))
    return half, leaves[:half], leaves[half:]


def tree_hash(leaves):
    if len(leaves) == 1:
        return sha256(b"\x00" + leaves[0]).digest()
    _, left, right = split(leaves)
    return sha256(b"\x01" + tree_hash(left) + tree_hash(right)).digest()


def path(index, leaves):
    if len(leaves) == 1:
        return []
    half, left, right = split(leaves)
    return [*path(index, left), tree_hash(right)] if index < half else [*path(index - half, right), tree_hash(left)]


def subproof(old, leaves, is_the_old_tree=True):
    if old == len(leaves):
        return [] if is_the_old_tree else [tree_hash(leaves)]
    half, left, right = split(leaves)
    if old <= half:
        return [*subproof(old, left, is_the_old_tree), tree_hash(right)]
    return [*subproof(old - half, right, False), tree_hash(left)]


def subtree(level, index):
    return tree_hash(LEAVES[index << level : (index + 1) << level])


def test_a_growing_tree_has_the_root_of_its_leaves_and_gives_each_subtree_as_it_is_completed():
    frontier = merkle.Frontier()
    assert frontier.root == sha256(b"").digest()
    for size, leaf in enumerate(LEAVES, 1):
        completed = [tree_hash(LEAVES[size - width : size]) for width in (1, 2, 4, 8) if size % width == 0]
        assert (frontier.add(leaf), frontier.size, frontier.root) == (completed, size, tree_hash(LEAVES[:size]))


def test_a_tree_is_taken_up_from_its_stored_subtrees_at_any_size():
    for size in range(len(LEAVES)):
        frontier = merkle.Frontier.of(subtree, size)
        frontier.add(LEAVES[size])
        assert frontier.root == merkle.root(subtree, 0, size + 1) == tree_hash(LEAVES[: size + 1])


def test_every_leaf_has_the_rfcs_inclusion_proof_which_holds_for_no_other():
    for size in SIZES:
        root = tree_hash(LEAVES[:size])
        for index in range(size):
            proof = path(index, LEAVES[:size])
            assert merkle.inclusion_proof(subtree, index, size) == proof
            assert merkle.is_included(LEAVES[index], index, size, proof, root)
            assert not merkle.is_included(LEAVES[index - 1], index, size, proof, root)


def test_every_earlier_size_has_the_rfcs_consistency_proof():
    for new in SIZES:
        for old in range(1, new + 1):
            assert merkle.consistency_proof(subtree, old, new) == subproof(old, LEAVES[:new])


@pytest.mark.parametrize(("index", "extra"), [(-1, []), (1, []), (0, [bytes(32)])])
def test_a_proof_for_a_place_outside_the_tree_or_of_the_wrong_length_fails(index, extra):
    assert not merkle.is_included(LEAVES[0], index, 1, extra, tree_hash(LEAVES[:1]))
