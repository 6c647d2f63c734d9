"""An event with all that a read model may want to know about it."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache, reduce
from itertools import repeat, takewhile
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from cutbook.domain.aggregate import Event
from cutbook.domain.corrections.cases import GoodwillPaid
from cutbook.domain.corrections.events import MispayFound, PointsBack
from cutbook.domain.corrections.history import standing
from cutbook.domain.house.drops import Drop
from cutbook.domain.house.sessions import SessionVoided
from cutbook.domain.money import Currency
from cutbook.domain.record.envelope import Body, Entry, Stamp
from cutbook.domain.record.streams import corrections_stream, session_stream, stream_of_hand
from cutbook.domain.table.events import EntryStruck, HandStarted
from cutbook.domain.table.evolve import evolve
from cutbook.domain.table.session import Session
from cutbook.domain.table.state import Table
from cutbook.projections.log.application import Log
from cutbook.projections.models.instants import instant
from cutbook.projections.models.lookback import Lookback
from cutbook.projections.models.tenure_limits import TenureLimits
from cutbook.projections.models.timekeeping import Timekeeper

Around = TypeVar("Around")
_as_text = lru_cache(date.isoformat)


class Entered(Event, frozen=True):
    """An entry as a whole. It occurs once, before its events, whatever becomes of them."""

    first: Event


class Occurrence(Struct, Generic[Around], frozen=True, gc=False):
    """`before` and `after` are the table on either side of the event's entry; away from a table, the aggregate.

    When an entry is struck, its events occur again with a `sign` of -1, at the strike's position and time.
    So do all of a session's, and of its corrections, at an event that `voids` it.
    `origin` is the first event of the entry that these events belong to: for a strike, of the one struck.
    `struck` is the stamp of the entry that is reversed.
    `start` is the first event of the hand, for a correction to one.
    """

    position: int
    version: int  # of the origin
    stamp: Stamp
    currency: Currency
    before: Around
    after: Around
    origin: int
    table: str = ""
    hand: str | None = None
    own_day: str | None = None  # the day that this belongs to, if it is booked on another
    sign: int = 1
    struck: Stamp | None = None
    start: Body | None = None
    voids: bool = False

    @property
    def day(self) -> str:
        return _as_text(self.stamp.day)

    @property
    def shift(self) -> str:
        """A void takes play out of the shift that it was recorded in."""
        return self.struck.shift if self.voids and self.struck else self.stamp.shift

    @property
    def at(self) -> int:
        return instant(self.stamp.at)

    @property
    def hand_at(self) -> int:
        """For a correction, when its hand started. For anything else, its own time."""
        return instant(self.start.stamp.at) if self.start and self.start.stamp else self.at

    @property
    def entered(self) -> Stamp:
        """The stamp under which the event was first recorded. A reversal's own is the strike's, or the void's."""
        return self.struck or self.stamp


Occurring = Iterator[tuple[Event, Occurrence[Any]]]


class Occurrences:
    """Turns the entries of one log, in order, into occurrences."""

    def __init__(self, log: Log) -> None:
        self._log, self._lookback = log, Lookback(log)
        self._timekeeper = Timekeeper(self._lookback)
        self._limits = TenureLimits(log, self._lookback)

    def of(self, entry: Entry, before: Any, after: Any, currency: Currency) -> Occurring:
        """`before` and `after` are the entry's aggregate."""
        plain = _plain(entry, currency, before, after)
        for noticed in self._timekeeper.clock(entry):
            yield noticed, plain
        if isinstance(after, Session):
            yield from self._at_a_table(entry, plain)
        else:
            yield Entered(entry.events[0]), plain
            yield from self._away_from_a_table(entry, plain)
        if isinstance(voided := entry.events[0], SessionVoided):
            yield from self._reversed_by(voided, entry, currency)

    def _reversed_by(self, voided: SessionVoided, entry: Entry, currency: Currency) -> Occurring:
        for original, occurring in self._of_session(voided, entry.position, currency):
            for event, happened in occurring:
                played = date.fromisoformat(happened.own_day) if happened.own_day else original.own_day
                reversal = replace(
                    happened,
                    position=entry.position,
                    stamp=entry.stamp,
                    own_day=_if_booked_elsewhere(played or original.day, entry.stamp),
                    struck=original,
                    sign=-1,
                    voids=True,
                )
                yield event, reversal

    def _of_session(self, voided: SessionVoided, before: int, currency: Currency) -> Iterator[tuple[Stamp, Occurring]]:
        """What stands in a session before a position, and then in its hands' corrections."""

        def entries(stream: str) -> Iterator[Entry]:
            return takewhile(lambda entry: entry.position < before, self._log.stream(stream))

        table = Session.unopened(voided.table, currency, voided.session - 1).table
        hands = []
        for entry in standing(entries(session_stream(voided.table, voided.session))):
            was = table
            table = reduce(evolve, entry.events, table)
            happened = _plain(entry, currency, was, table)
            yield entry.stamp, zip(entry.events, repeat(replace(happened, table=table.table, hand=_hand_on(table))))
            hands += [event.hand for event in entry.events[:1] if isinstance(event, HandStarted)]
        for entry in (entry for hand in hands for entry in entries(corrections_stream(hand))):
            yield entry.stamp, self._away_from_a_table(entry, _plain(entry, currency, None, None))

    def _at_a_table(self, entry: Entry, plain: Occurrence[Any]) -> Occurring:
        self._lookback.remember(entry)
        stamp, was, table = entry.stamp, plain.before.table, plain.after.table
        own_day = _if_booked_elsewhere(stamp.own_day, stamp)
        happened = replace(plain, before=was, after=table, table=table.table, hand=_hand_on(table), own_day=own_day)
        yield Entered(entry.events[0]), happened
        for overstayed in self._limits.noticed(entry, was):
            yield overstayed, happened
        if type(entry.events[0]) is EntryStruck:
            struck = plain.before.strikable[-1]
            undone = replace(happened, version=struck.version, before=table, after=was, hand=_hand_on(was), sign=-1)
            if (origin := self._lookback.entry_at(entry.stream, struck.version)) and origin.stamp:
                own_day = _if_booked_elsewhere(origin.stamp.own_day or origin.stamp.day, stamp)
                undone = replace(undone, origin=origin.position, struck=origin.stamp, own_day=own_day)
                happened = replace(happened, own_day=own_day)
            for event in (*struck.events, *self._timekeeper.noticed_at(entry.stream, struck.version, table, was)):
                yield event, undone
        for position, event in enumerate(entry.events, entry.position):
            happened = happened if position == happened.position else replace(happened, position=position)
            yield event, happened
        if type(entry.events[0]) is not EntryStruck:
            for noticed in self._timekeeper.noticed_at(entry.stream, entry.version, was, table):
                yield noticed, happened

    def _away_from_a_table(self, entry: Entry, plain: Occurrence[Any]) -> Occurring:
        first = entry.events[0]
        if isinstance(first, PointsBack | GoodwillPaid) and first.hand:
            plain = replace(plain, table=first.hand.partition(".")[0], hand=first.hand)
        if isinstance(plain.after, Drop):
            plain = replace(
                plain, table=plain.after.pull.table, own_day=_if_booked_elsewhere(entry.stamp.own_day, entry.stamp)
            )
        if isinstance(first, PointsBack):
            start = self._lookback.entry_at(stream_of_hand(first.hand), first.starts)
            plain = replace(plain, own_day=_if_booked_elsewhere(first.played_on, entry.stamp), start=start)
        for position, event in enumerate(entry.events, entry.position):
            happened = replace(plain, position=position)
            yield event, happened
            if isinstance(event, MispayFound):
                yield event.mispay, happened


def _plain(entry: Entry, currency: Currency, before: Any, after: Any) -> Occurrence[Any]:
    return Occurrence(entry.position, entry.version, entry.stamp, currency, before, after, origin=entry.position)


def _hand_on(table: Table) -> str | None:
    """Not the table's count of hands: those before a carried position were played elsewhere."""
    hand = table.hand or table.last_hand
    return hand.name if hand else None


def _if_booked_elsewhere(own_day: date | None, booked: Stamp) -> str | None:
    return own_day.isoformat() if own_day and own_day != booked.day else None
