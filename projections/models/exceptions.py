"""Exceptions, in the auditor's sense: whatever did not go as it should."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from cutbook.domain.corrections.cases import GoodwillPaid
from cutbook.domain.corrections.events import AmendmentApproved, DebtSettled, MispaySettled
from cutbook.domain.house import drops
from cutbook.domain.house.losses import LogWentBack, LossReviewed
from cutbook.domain.house.policies import FigureSet, PolicySet
from cutbook.domain.house.sessions import ImportedAnyway, SessionVoided
from cutbook.domain.house.shifts import ShiftsSet
from cutbook.domain.house.site import ClockSet, OriginContinued, Site
from cutbook.domain.house.tablets import TapsNoted, UnsentPlayNoted
from cutbook.domain.house.terms import DepartureNoted
from cutbook.domain.parsing import encode
from cutbook.domain.table import events as e
from cutbook.domain.table.state import Table
from cutbook.projections.books import variance_booked
from cutbook.projections.models.exception_record import ExceptionKind, ExceptionRecord
from cutbook.projections.models.instants import instant
from cutbook.projections.models.model import POINTING_BACK, ReadModel
from cutbook.projections.models.occurrence import Occurrence
from cutbook.projections.models.tenure_limits import Overstayed
from cutbook.projections.models.timekeeping import ClockWentBack, Mistimed

EXCEPTIONS = ReadModel(
    name="exceptions",
    version=6,
    row=ExceptionRecord,
    indexes=("(day)", "(hand)", POINTING_BACK),
    unversioned="exceptions",
)
Records = Iterator[ExceptionRecord]


# At a table.


@EXCEPTIONS.fold
def _struck(event: e.EntryStruck, happened: Occurrence[Table]) -> Records:
    moved = event.bank_after - event.bank_before
    yield _record(happened, "strike", amount=moved, cause=event.took_back[0], reason=event.reason)


@EXCEPTIONS.fold
def _misdealt(event: e.HandVoided, happened: Occurrence[Table]) -> Records:
    if event.reason:
        yield _record(happened, "misdeal", reason=event.reason)


@EXCEPTIONS.fold
def _irregularity(event: e.IrregularityNoted, happened: Occurrence[Table]) -> Records:
    yield _record(happened, "irregularity", cause=event.kind, reason=event.note, bet=event.bet)


@EXCEPTIONS.fold
def _mistimed(event: Mistimed, happened: Occurrence[Table]) -> Records:
    stamp, opened = event.stamp, event.opened
    record = _record(happened, event.fault, amount=happened.after.latest_hand.staked if event.in_a_hand else 0)
    record = record._replace(
        at=instant(stamp.at), recorded=instant(stamp.recorded), entered_by=stamp.by, second=stamp.second
    )
    if event.fault == "late_entry":
        yield record._replace(cause="entered_late" if stamp.via == "late" else "day_closed" if stamp.own_day else None)
    else:
        session_day = (opened.own_day or opened.day).isoformat()
        yield record._replace(
            hand=happened.hand if event.in_a_hand else None,
            for_day=None if session_day == happened.day else session_day,
            other_time=instant(opened.at),
        )


@EXCEPTIONS.fold
def _overstayed(event: Overstayed, happened: Occurrence[Table]) -> Records:
    yield _record(happened, "overlong_tenure", player=event.banker, due=event.minutes, other_time=instant(event.began))


@EXCEPTIONS.fold
def _counted(event: e.CashCounted, happened: Occurrence[Table]) -> Records:
    if event.variance:
        yield _record(
            happened, "variance", amount=event.variance, cause=event.of, due=event.expected, actual=event.counted
        )


@EXCEPTIONS.fold
def _restated(event: e.BankRestated, happened: Occurrence[Table]) -> Records:
    yield _record(
        happened,
        "bank_restated",
        amount=event.bank - event.was,
        reason=event.reason,
        player=event.banker,
        due=event.was,
        actual=event.bank,
    )


@EXCEPTIONS.fold
def _gap(event: e.GapRecorded, happened: Occurrence[Table]) -> Records:
    yield _record(
        happened,
        "gap",
        amount=event.fees + event.house_share,
        cut=event.box - event.box_was,
        reason=event.reason,
        due=event.bank_was,
        actual=event.bank,
        other_time=instant(event.began),
    )


@EXCEPTIONS.fold
def _carried(event: e.PositionCarried, happened: Occurrence[Table]) -> Records:
    if not event.late_reason:  # Late play is listed by the hand.
        yield _record(happened, "carry_over", amount=event.bank + event.box)


# Corrections, debts and cases.


@EXCEPTIONS.fold
def _mispaid(event: e.MispayRecorded, happened: Occurrence[Any]) -> Records:
    yield _record(
        happened,
        "mispay_corrected" if event.corrects else "mispay",
        amount=event.overpaid,
        reason=event.reason,
        bet=event.bet,
        player=event.player,
        due=event.due,
        actual=event.paid,
        cut=event.cut,
    )


@EXCEPTIONS.fold
def _mispay_settled(event: MispaySettled, happened: Occurrence[Any]) -> Records:
    yield _record(happened, "mispay_settled", amount=-event.amount, cause=event.how, reason=event.reason, bet=event.bet)


@EXCEPTIONS.fold
def _amended(event: AmendmentApproved, happened: Occurrence[Any]) -> Records:
    gains = (*event.difference.players.values(), event.difference.house)
    amount = sum(gain for gain in gains if gain > 0)
    cause = "cash_was_right" if event.cash == "was_right" else None
    record = _record(happened, "amendment", amount=amount, cause=cause, reason=event.reason)
    yield record._replace(entered_by=event.proposed_by, second=happened.stamp.by)
    if event.own_hand:
        yield _record(happened, "own_hand_approved", amount=amount, reason=event.reason)


@EXCEPTIONS.fold
def _debt_settled(event: DebtSettled, happened: Occurrence[Any]) -> Records:
    yield _record(
        happened, "debt_settled", amount=-event.amount, cause=event.how, reason=event.reason, player=event.player
    )


@EXCEPTIONS.fold
def _goodwill_paid(event: GoodwillPaid, happened: Occurrence[Any]) -> Records:
    record = _record(happened, "goodwill", amount=event.amount, cause=event.case, player=event.player)
    yield record._replace(entered_by=event.ruled_by, second=happened.stamp.by)


# The drop.


@EXCEPTIONS.fold
def _about_a_drop(event: drops.DropEvent, happened: Occurrence[drops.Drop]) -> Records:
    record = partial(_record, happened, words=event.drop, reason=getattr(event, "reason", None))
    match event:
        case drops.DropCounted() | drops.DropReworked() if change := variance_booked(event):
            count = happened.after.agreed
            yield record("drop_variance", amount=change, cause=event.type, due=count.expected, actual=count.counted)
        case drops.VarianceSignedOff():
            yield record("variance_signed_off", actual=event.variance)
        case drops.CountsDiffered():
            yield record("counts_differed")
        case drops.RecountOrdered():
            yield record("recount", amount=variance_booked(event), actual=event.counted)
        case drops.DropPulled():
            if event.left_out and event.since:
                yield record("left_out_of_drop", amount=event.left_out, other_time=instant(event.since))
            if event.splits:
                yield record("drop_split", cause=event.splits)
        case drops.DropTallied() if event.counter in happened.before.tallies:
            yield record("count_replaced")
        case drops.PullWithdrawn():
            yield record("pull_withdrawn")


# The site's notes about a table.


@EXCEPTIONS.fold
def _departed(event: DepartureNoted, happened: Occurrence[Site]) -> Records:
    own_day = happened.stamp.own_day
    yield _record(
        happened,
        event.kind,
        table_name=event.table,
        for_day=own_day.isoformat() if own_day else None,
        actual=event.session,
        cause=event.terms,
        player=event.who,
        words=encode(event.differences).decode(),
    )


@EXCEPTIONS.fold
def _taps_noted(event: TapsNoted, happened: Occurrence[Site]) -> Records:
    for note in event.notes:
        kind: ExceptionKind = "taps_taken_over" if note.fate == "taken_over" else "repaired_tap"
        record = _record(happened, kind, cause=note.fate, words=note.words, reason=event.reason, player=note.tapped_by)
        yield record._replace(table_name=event.table, at=instant(note.at))


@EXCEPTIONS.fold
def _given_up(event: UnsentPlayNoted, happened: Occurrence[Site]) -> Records:
    if event.reason:
        yield _record(happened, "unsent_play_given_up", table_name=event.table, reason=event.reason)


@EXCEPTIONS.fold
def _imported_anyway(event: ImportedAnyway, happened: Occurrence[Site]) -> Records:
    yield _record(happened, "imported_anyway", table_name=event.table, cause=event.differs_from, actual=event.session)


@EXCEPTIONS.fold
def _session_voided(event: SessionVoided, happened: Occurrence[Site]) -> Records:
    yield _record(happened, "session_voided", table_name=event.table, reason=event.reason, actual=event.session)


# The site's settings.


@EXCEPTIONS.fold
def _policy_set(event: PolicySet, happened: Occurrence[Site]) -> Records:
    yield _record(happened, "policy_change", cause=event.policy, actual=int(event.on))


@EXCEPTIONS.fold
def _figure_set(event: FigureSet, happened: Occurrence[Site]) -> Records:
    was = happened.before.figure(event.figure)
    yield _record(happened, "policy_change", cause=event.figure, due=was, actual=event.value)


@EXCEPTIONS.fold
def _shifts_set(event: ShiftsSet, happened: Occurrence[Site]) -> Records:
    yield _record(happened, "policy_change", cause="shifts", words=encode(event).decode())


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


# The log itself.


@EXCEPTIONS.fold
def _clock_went_back(event: ClockWentBack, happened: Occurrence[Any]) -> Records:
    yield _record(happened, "clock_went_back", other_time=instant(event.was))


@EXCEPTIONS.fold
def _log_went_back(event: LogWentBack, happened: Occurrence[Site]) -> Records:
    yield _record(happened, "log_went_back", due=event.last, actual=event.first)


@EXCEPTIONS.fold
def _loss_reviewed(event: LossReviewed, happened: Occurrence[Site]) -> Records:
    yield _record(happened, "loss_reviewed", reason=event.reason)


@EXCEPTIONS.fold
def _origin_continued(event: OriginContinued, happened: Occurrence[Site]) -> Records:
    yield _record(happened, "new_origin", cause=event.previous, actual=event.shared)


def _record(happened: Occurrence[Any], kind: ExceptionKind, amount: int = 0, **facts: Any) -> ExceptionRecord:
    """`facts` are further fields of the row, or take the place of the occurrence's own."""
    return ExceptionRecord(
        position=happened.position,
        origin=happened.origin,
        day=happened.day,
        shift=happened.shift,
        at=happened.at,
        recorded=instant(happened.stamp.recorded),
        table_name=happened.table,
        hand=happened.hand,
        entered_by=happened.entered.by,
        second=happened.entered.second,
        for_day=happened.own_day,
        sign=happened.sign,
        kind=kind,
        amount=amount * happened.sign,
    )._replace(**facts)
