"""Signing checkpoints, and giving out proofs and evidence packs."""

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from cutbook.api.service.service import Service
from cutbook.domain.house.site import SigningKeyAdded
from cutbook.domain.record import merkle
from cutbook.domain.record.checkpoint import Checkpoint, public_key
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value
from cutbook.projections.models import tree
from cutbook.projections.models.instants import instant
from cutbook.projections.projector import projected
from cutbook.projections.proof.pack import make_pack
from cutbook.projections.reader import Reader


class Inclusion(Value, frozen=True):
    """`leaf` is the event's hash, at index `position - 1` of the tree of `size` leaves."""

    position: int
    size: int
    leaf: bytes
    proof: list[bytes]


class Consistency(Value, frozen=True):
    old: int
    new: int
    proof: list[bytes]


def signing_key(service: Service, replace_lost: bool = False) -> tuple[str, Ed25519PrivateKey]:
    """The log's origin and its key, which is made on first use."""
    with service.writer.transaction() as transaction:
        origin, known = transaction.site.origin, transaction.site.public_keys
        key = service.keyring.key(origin)
        if key is None and known and not replace_lost:
            raise Refusal(
                "key_unusable",
                f"The signing key is not at {service.keyring.path(origin)}. Put it there or set CUTBOOK_KEYS; "
                "if it is lost, run `cutbook checkpoint --new-key`.",
            )
        key = key or service.keyring.make_key(origin)
        if public_key(origin, key) not in known:
            transaction.add_to_site(service.operator, SigningKeyAdded(public_key(origin, key)))
    return origin, key


def sign(service: Service, thorough: bool = False, replace_lost: bool = False) -> Checkpoint:
    """Sign the log as it is, if it extends all that was signed before. `thorough` hashes every event again first."""
    origin, key = signing_key(service, replace_lost)
    while True:
        outside = service.keyring.last_signed(origin)
        with service.reading() as reader:
            latest = reader.latest_checkpoint()
            frontier = _extend(reader, [one for one in (outside, latest) if one], thorough)
        with service.database.writing("log"):
            if reader.latest_checkpoint() != latest:
                continue  # Another process signed meanwhile, and this one must extend that too.
            checkpoint = Checkpoint.sign(origin, frontier.size, frontier.root, key)
            if checkpoint != latest:
                (number,) = service.database.select("SELECT COALESCE(MAX(number), 0) + 1 FROM checkpoints")[0]
                service.database.insert("checkpoints", [(number, instant(service.clock()), checkpoint.note)])
        service.keyring.remember(checkpoint)
        return checkpoint


def _extend(reader: Reader, signed: list[Checkpoint], thorough: bool) -> merkle.Frontier:
    def refuse(problem: str) -> Refusal:
        return Refusal("inconsistent_log", f"No checkpoint is signed: {problem}. Run `cutbook verify`.")

    log, size = reader.log, reader.log.size()
    if (reached := max([0, *log.recorder.tracking().values(), *(one.size for one in signed)])) > size:
        raise refuse(f"the log had {reached} events, and now has {size}")
    start = 0 if thorough else max(0, min((one.size for one in signed), default=0) - 1) // tree.BLOCK * tree.BLOCK
    frontier, previous = merkle.Frontier.of(tree.subtrees(log), start), log.hash_at(start)
    for row in log.rows(start):
        if row.position != frontier.size + 1 or not row.follows(previous):
            raise refuse(f"the chain is broken at {row}")
        frontier.add(previous := row.hash)
        if any(one.size == frontier.size and one.root != frontier.root for one in signed):
            raise refuse(f"the first {frontier.size} events are not those that were signed before")
    return frontier


def inclusion(service: Service, position: int, size: int | None) -> Inclusion:
    with service.reading() as reader:
        size = _check_sizes(reader, position, size)
        proof = merkle.inclusion_proof(tree.subtrees(reader.log), position - 1, size)
        return Inclusion(position, size, reader.log.hash_at(position), proof)


def consistency(service: Service, old: int, new: int | None) -> Consistency:
    with service.reading() as reader:
        new = _check_sizes(reader, old, new)
        return Consistency(old, new, merkle.consistency_proof(tree.subtrees(reader.log), old, new))


def _check_sizes(reader: Reader, smaller: int, size: int | None) -> int:
    """The size of tree to prove against: the one asked for, or else the latest checkpoint's."""
    if size is None:
        latest = reader.latest_checkpoint()
        size = latest.size if latest else 0
    if not 1 <= smaller <= size <= projected(reader.log):
        message = f"A tree of {size} events does not hold {smaller}, or has not been reached. Sign a checkpoint first."
        raise Refusal("not_in_tree", message)
    return size


def evidence(service: Service, hand: str | None = None, case: str | None = None) -> bytes:
    with service.reading() as reader:
        hand = reader.case(case).state.hand if case else reader.history(hand or "").name
    if hand is None:
        raise Refusal("no_hand", f"Case {case} has no hand, so there is no evidence to pack. Give it one first.")
    checkpoint = sign(service)
    _, key = signing_key(service)
    with service.reading() as reader:
        return make_pack(reader, hand, case, checkpoint, key)
