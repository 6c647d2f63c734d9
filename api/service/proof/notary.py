"""Signing checkpoints, and giving out proofs, evidence packs and signed reports."""

from typing import Any

from msgspec.structs import replace

from cutbook.api.service.proof import origins
from cutbook.api.service.service import Service
from cutbook.domain.record import merkle
from cutbook.domain.record.checkpoint import Checkpoint
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value
from cutbook.projections.log.database import Unavailable
from cutbook.projections.models import tree
from cutbook.projections.models.instants import instant
from cutbook.projections.projecting.projector import projected
from cutbook.projections.proof.pack import make_pack
from cutbook.projections.proof.signed_report import sign_report
from cutbook.projections.proof.stored_checkpoints import latest_checkpoint
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import Query, Report, ReportDefinition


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


def sign(service: Service, thorough: bool = False) -> Checkpoint:
    """Sign the log as it is, if it extends all that was signed before. `thorough` hashes every event again first.

    A copy of a store takes a new origin once it has events of its own.
    """
    if service.database.is_standby():
        raise Unavailable("this database is a standby, and checkpoints are signed on the primary")
    while True:
        origin, key = origins.signing_key(service)
        outside = service.keyring.last_signed(origin)
        with service.reading() as reader:
            if reader.site.origin != origin:
                continue
            latest = reader.latest_checkpoint()
            copy = origins.is_copy(service, origin)
            frontier = _extend(reader, [one for one in (outside, latest) if one], thorough)
            parted = copy and frontier.size > origins.shared_with_original(service, origin)
        thorough = False  # Once is enough, and a server would sign again before each try had ended.
        if parted:
            origins.continue_from(service, origin, key)
        elif checkpoint := _store(service, Checkpoint.sign(origin, frontier.size, frontier.root, key), latest):
            service.keyring.remember(checkpoint)
            if not copy:
                service.keyring.claim(origin, service.database.location())
            return checkpoint


def accept_loss(service: Service) -> None:
    """Continue under a new origin, unless the log is known to have all that was signed. A damaged log is refused."""
    origin, key = origins.signing_key(service)
    outside = service.keyring.last_signed(origin)
    with service.reading() as reader:
        if outside and _extends(reader, outside):
            return
        latest = reader.latest_checkpoint()
        _extend(reader, [latest] if latest else [], thorough=True)
    origins.continue_from(service, origin, key)


def why_signing_has_stopped(service: Service) -> str | None:
    """If the log no longer has what the last checkpoint signed. This is quick, and signs nothing."""
    if (outside := service.keyring.last_signed(origin := service.site().origin)) is None:
        return None
    with service.reading() as reader:
        if reader.site.origin != origin or _extends(reader, outside):
            return None
    return (
        f"The record is not the one that was last signed, which had {outside.size:,} events. No day can be closed "
        "until it is restored, or the loss is accepted. To accept it, run `cutbook checkpoint --new-origin`."
    )


def _extends(reader: Reader, signed: Checkpoint) -> bool:
    return (
        signed.size <= projected(reader.log) and merkle.root(tree.subtrees(reader.log), 0, signed.size) == signed.root
    )


def _store(service: Service, checkpoint: Checkpoint, latest: Checkpoint | None) -> Checkpoint | None:
    """None if another process has signed since `latest`: the new checkpoint must then extend that one too."""
    database = service.database
    with database.writing("log"):
        if latest_checkpoint(database) != latest:
            return None
        if checkpoint != latest:
            (number,) = database.select("SELECT COALESCE(MAX(number), 0) + 1 FROM checkpoints")[0]
            database.insert("checkpoints", [(number, instant(service.clock()), checkpoint.note)])
    return checkpoint


def _extend(reader: Reader, signed: list[Checkpoint], thorough: bool) -> merkle.Frontier:
    def refuse(problem: str) -> Refusal:
        advice = (
            "Run `cutbook verify --checkpoint FILE`, with the last checkpoint from the folder of keys. "
            "If events are lost for good, run `cutbook checkpoint --new-origin`."
        )
        return Refusal("inconsistent_log", f"No checkpoint is signed: {problem}. {advice}")

    log, size = reader.log, reader.log.size()
    if (reached := max([0, *log.recorder.tracking().values(), *(one.size for one in signed)])) > size:
        raise refuse(f"the log had {reached} events, and now has {size}")
    start = 0 if thorough else max(0, min((one.size for one in signed), default=0) - 1) // tree.BLOCK * tree.BLOCK
    frontier = merkle.Frontier.of(tree.subtrees(log), start)
    previous = log.hash_at(start)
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


def signed_report(service: Service, kind: ReportDefinition, query: Query) -> tuple[Report[Any], bytes]:
    with service.reading() as reader:
        report = kind.make(reader, replace(query, limit=None, offset=0))
        events = reader.log.size()
    checkpoint = sign(service)
    _, key = origins.signing_key(service)
    return report, sign_report(report, kind.columns(report), reader.site.currency, events, checkpoint, key)


def evidence(service: Service, hand: str | None = None, case: str | None = None) -> bytes:
    with service.reading() as reader:
        hand = reader.case(case).state.hand if case else reader.history(hand or "").name
    if hand is None:
        raise Refusal("no_hand", f"Case {case} has no hand, so there is no evidence to pack. Give it one first.")
    reader.site.check_not_void(hand.rpartition(".")[0])  # A pack holds one hand, and would show it as standing.
    if service.database.is_standby():
        return _evidence_already_signed(service, hand, case)
    checkpoint = sign(service)
    _, key = origins.signing_key(service)
    with service.reading() as reader:
        return make_pack(reader, hand, case, checkpoint, key)


def _evidence_already_signed(service: Service, hand: str, case: str | None) -> bytes:
    """A standby cannot store a checkpoint, so the latest must do."""
    with service.reading() as reader:
        checkpoint = reader.latest_checkpoint()
        last_play = reader.history(hand).steps[-1].entry.position
        last = max(last_play, reader.corrections(hand).position, reader.case(case).position if case else 0)
        if checkpoint is None or checkpoint.size < last:
            message = "This is a standby, and no checkpoint covers all of that yet. Sign one on the primary first."
            raise Refusal("not_in_tree", message)
        if (key := service.keyring.key(reader.site.origin)) is None:
            raise origins.missing_key(service, reader.site.origin)
        return make_pack(reader, hand, case, checkpoint, key)
