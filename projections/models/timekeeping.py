"""Noticing times that have gone wrong. What is noticed is folded like an event, though it is never stored."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Literal

from msgspec.structs import replace

from cutbook.domain.aggregate import Event
from cutbook.domain.record.envelope import Body, Entry, Stamp, Via
from cutbook.domain.table import events as e
from cutbook.domain.table.state import Table
from cutbook.projections.models.lookback import Lookback

LATE_AFTER = timedelta(minutes=15)
DRIFT = timedelta(minutes=1)  # by which two clocks that are both right may differ

TimeFault = Literal["late_entry", "before_opening"]
_ASIDES = (e.MispayRecorded, e.IrregularityNoted)
_BETWEEN_HANDS = (*e.OUTSIDE_A_HAND, e.EntryStruck)


def is_late(via: Via, *, played: datetime, recorded: datetime) -> bool:
    return via == "late" or (via != "import" and recorded - played > LATE_AFTER)


class ClockWentBack(Event, frozen=True):
    was: datetime


class Mistimed(Event, frozen=True):
    """`stamp` is that of the first entry at fault, and `opened` that of its session's opening."""

    fault: TimeFault
    stamp: Stamp
    opened: Stamp
    in_a_hand: bool = True


class Timekeeper:
    """Give it every entry in order. A hand is noticed once for each fault, when it ends."""

    def __init__(self, lookback: Lookback) -> None:
        self._lookback = lookback
        self._next_position = 0
        self._last_stamp: Stamp | None = None

    def clock(self, entry: Entry) -> Iterator[ClockWentBack]:
        follows = entry.position == self._next_position
        before = self._last_stamp if follows else self._lookback.stamp_before(entry.position)
        self._next_position = entry.rows[-1].position + 1
        self._last_stamp = entry.stamp
        if before and before.recorded - entry.stamp.recorded > DRIFT:
            yield ClockWentBack(before.recorded)

    def noticed_at(self, stream: str, version: int, before: Table, after: Table) -> list[Mistimed]:
        """What one entry gives, given the table on either side of it."""
        entries = self._lookback.entries_back_from(stream, version)
        if after.hand or not (own := next(entries, None)) or not own.stamp:
            return []
        faults = self._faults(stream, own.stamp)
        if before.hand:
            if own.stamp.own_day and (opened := self._lookback.opening_of(stream)):
                faults.setdefault("late_entry", Mistimed("late_entry", own.stamp, opened))
            return list((faults | self._faults_of_hand(stream, before.hand.name, entries)).values())
        if isinstance(own.event, _ASIDES):
            known = self._faults_of_hand(stream, own.event.hand, entries)
            return [found for fault, found in faults.items() if fault not in known]
        # Between hands, a run of entries timed before the opening is noticed once.
        previous = next(entries, None)
        known = self._faults(stream, previous.stamp) if previous and previous.stamp else {}
        early = faults.get("before_opening")
        return [replace(early, in_a_hand=False)] if early and "before_opening" not in known else []

    def _faults_of_hand(self, stream: str, hand: str, latest_first: Iterator[Body]) -> dict[TimeFault, Mistimed]:
        found: dict[TimeFault, Mistimed] = {}
        for body in latest_first:
            if body.stamp and not isinstance(body.event, _BETWEEN_HANDS):
                found |= self._faults(stream, body.stamp)
            if isinstance(body.event, e.HandStarted) and body.event.hand == hand:
                break
        return found

    def _faults(self, stream: str, stamp: Stamp) -> dict[TimeFault, Mistimed]:
        opened = self._lookback.opening_of(stream) or stamp
        found: dict[TimeFault, Mistimed] = {}
        if is_late(stamp.via, played=stamp.at, recorded=stamp.recorded):
            found["late_entry"] = Mistimed("late_entry", stamp, opened)
        if opened.at - stamp.at > DRIFT:
            found["before_opening"] = Mistimed("before_opening", stamp, opened)
        return found
