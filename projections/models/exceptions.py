"""Exceptions, in the auditor's sense: whatever did not go as it should."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from cutbook.domain.corrections.amendments import AmendmentApproved, MispaySettled
from cutbook.domain.house.site import ClockSet, Site
from cutbook.domain.table import events as e
from cutbook.domain.table.state import Table
from cutbook.projections.models.instants import instant
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrence

ExceptionKind = Literal[
    "strike",
    "amendment",
    "mispay",
    "mispay_settled",
    "misdeal",
    "variance",
    "late_entry",
    "irregularity",
    "carry_over",
    "clock_change",
]


class ExceptionRecord(NamedTuple):
    """`cause` is a code that narrows the kind, and `reason` is what somebody typed."""

    position: int
    day: str
    at: int
    recorded: int
    table_name: str
    hand: str | None
    entered_by: str
    second: str | None
    for_day: str | None
    sign: int
    kind: str
    amount: int = 0
    cause: str | None = None
    reason: str | None = None
    bet: str | None = None
    player: str | None = None
    due: int = 0
    actual: int = 0
    old_timezone: str | None = None
    old_day_starts: str | None = None
    timezone: str | None = None
    day_starts: str | None = None
    n: int = 0


EXCEPTIONS = ReadModel(
    name="exceptions", version=2, row=ExceptionRecord, indexes=("(day)", "(hand)"), unversioned="exceptions"
)
Records = Iterator[ExceptionRecord]


@EXCEPTIONS.fold
def _struck(event: e.EntryStruck, happened: Occurrence[Table]) -> Records:
    moved = event.bank_after - event.bank_before
    yield _record(happened, "strike", amount=moved, cause=event.took_back[0], reason=event.reason)


@EXCEPTIONS.fold
def _hand_ended(event: e.HandCompleted | e.HandVoided, happened: Occurrence[Table]) -> Records:
    if happened.sign < 0:
        return
    if isinstance(event, e.HandVoided) and event.reason:
        yield _record(happened, "misdeal", reason=event.reason)
    if happened.stamp.via == "late":
        yield _record(happened, "late_entry", cause="entered_late")
    elif happened.own_day:
        yield _record(happened, "late_entry", cause="day_closed")


@EXCEPTIONS.fold
def _mispaid(event: e.MispayRecorded, happened: Occurrence[Any]) -> Records:
    yield _record(
        happened,
        "mispay",
        amount=(event.paid - event.due) * happened.sign,
        reason=event.reason,
        bet=event.bet,
        player=event.player,
        due=event.due,
        actual=event.paid,
    )


@EXCEPTIONS.fold
def _mispay_settled(event: MispaySettled, happened: Occurrence[Any]) -> Records:
    yield _record(happened, "mispay_settled", amount=-event.amount, cause=event.how, reason=event.reason, bet=event.bet)


@EXCEPTIONS.fold
def _noted(event: e.IrregularityNoted, happened: Occurrence[Table]) -> Records:
    if happened.sign > 0:
        yield _record(happened, "irregularity", cause=event.kind, reason=event.note, bet=event.bet)


@EXCEPTIONS.fold
def _counted(event: e.CashCounted, happened: Occurrence[Table]) -> Records:
    if event.variance:
        yield _record(
            happened, "variance", amount=event.variance, cause=event.of, due=event.expected, actual=event.counted
        )


@EXCEPTIONS.fold
def _carried(event: e.PositionCarried, happened: Occurrence[Table]) -> Records:
    kind: ExceptionKind = "late_entry" if event.late_reason else "carry_over"
    yield _record(happened, kind, amount=event.bank + event.box, reason=event.late_reason)


@EXCEPTIONS.fold
def _amended(event: AmendmentApproved, happened: Occurrence[Any]) -> Records:
    gains = (*event.difference.players.values(), event.difference.house)
    record = _record(happened, "amendment", amount=sum(gain for gain in gains if gain > 0), reason=event.reason)
    yield record._replace(entered_by=event.proposed_by, second=happened.stamp.by)


@EXCEPTIONS.fold
def _clock_set(event: ClockSet, happened: Occurrence[Site]) -> Records:
    yield _record(
        happened,
        "clock_change",
        old_timezone=happened.before.timezone,
        old_day_starts=happened.before.day_starts.isoformat("minutes"),
        timezone=event.timezone,
        day_starts=event.day_starts.isoformat("minutes"),
    )


def _record(happened: Occurrence[Any], kind: ExceptionKind, **facts: Any) -> ExceptionRecord:
    return ExceptionRecord(
        position=happened.position,
        day=happened.day,
        at=happened.at,
        recorded=instant(happened.stamp.recorded),
        table_name=happened.table,
        hand=happened.hand,
        entered_by=happened.stamp.by,
        second=happened.stamp.second,
        for_day=happened.own_day,
        sign=happened.sign,
        kind=kind,
        **facts,
    )
