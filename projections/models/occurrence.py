"""An event with all that a read model may want to know about it."""

from collections.abc import Iterator
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from cutbook.domain.aggregate import Event
from cutbook.domain.corrections.amendments import AmendmentApproved, MispayFound, MispaySettled
from cutbook.domain.money import Currency
from cutbook.domain.record.envelope import Entry, Stamp
from cutbook.domain.table.events import EntryStruck
from cutbook.domain.table.session import Session
from cutbook.projections.models.instants import instant

Around = TypeVar("Around")


class Occurrence(Struct, Generic[Around], frozen=True, gc=False):
    """`before` and `after` are the table on either side of the event's entry; away from a table, the aggregate.

    When an entry is struck, its events occur again with a `sign` of -1, at the strike's position and time.
    """

    position: int
    version: int  # of the entry's first event
    stamp: Stamp
    currency: Currency
    before: Around
    after: Around
    table: str = ""
    hand: str | None = None
    own_day: str | None = None  # the day that this belongs to, if it is booked on another
    sign: int = 1

    @property
    def day(self) -> str:
        return self.stamp.day.isoformat()

    @property
    def at(self) -> int:
        return instant(self.stamp.at)


def occurrences(entry: Entry, before: Any, after: Any, currency: Currency) -> Iterator[tuple[Event, Occurrence[Any]]]:
    """An entry's events, given its aggregate before and after it."""
    if isinstance(after, Session):
        return _at_a_table(entry, before, after, currency)
    return _elsewhere(entry, before, after, currency)


def _at_a_table(
    entry: Entry, before: Session, after: Session, currency: Currency
) -> Iterator[tuple[Event, Occurrence[Any]]]:
    stamp, first, table = entry.stamp, entry.rows[0], after.table
    own_day = stamp.own_day.isoformat() if stamp.own_day else None
    if type(entry.events[0]) is EntryStruck:
        struck, was = before.strikable[-1], before.table
        undone = Occurrence(
            first.position, struck.version, stamp, currency, struck.before, was, was.table, was.hand_name, own_day, -1
        )
        yield from ((event, undone) for event in struck.events)
    hand = table.hand_name
    for position, event in enumerate(entry.events, first.position):
        yield (
            event,
            Occurrence(position, first.version, stamp, currency, before.table, table, table.table, hand, own_day),
        )


def _elsewhere(entry: Entry, before: Any, after: Any, currency: Currency) -> Iterator[tuple[Event, Occurrence[Any]]]:
    for position, event in enumerate(entry.events, entry.position):
        happened = Occurrence(position, entry.version, entry.stamp, currency, before, after)
        if isinstance(event, AmendmentApproved | MispayFound | MispaySettled):  # These point back to their hand's day.
            own_day = None if event.played_on == entry.stamp.day else event.played_on.isoformat()
            happened = replace(happened, table=event.hand.partition(".")[0], hand=event.hand, own_day=own_day)
        yield event, happened
        if isinstance(event, MispayFound):
            yield event.mispay, happened
