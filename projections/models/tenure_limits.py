"""When a banker's time runs out, under the terms that the table opened with. It is all read from the log."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import lru_cache

from cutbook.domain.aggregate import Event
from cutbook.domain.house.terms import TermsApproved, TermsBook
from cutbook.domain.record.envelope import Entry, Row
from cutbook.domain.record.streams import SITE
from cutbook.domain.table import events as e
from cutbook.domain.table.state import Table
from cutbook.projections.log.application import Log
from cutbook.projections.log.damage import readable
from cutbook.projections.models.lookback import Lookback

_MAY_BEGIN_A_TENURE = (e.BankerChosen, e.BankPassed, e.PositionCarried, e.GapRecorded, e.EntryStruck)
_STREAMS_REMEMBERED = 2000


class Overstayed(Event, frozen=True):
    """It is folded like an event, though it is never stored."""

    banker: str
    minutes: int
    began: datetime


class TenureLimits:
    """Give it every entry at a table, in order."""

    def __init__(self, log: Log, lookback: Lookback) -> None:
        self._log, self._lookback = log, lookback
        self._minutes = lru_cache(_STREAMS_REMEMBERED)(lambda stream: _minutes_allowed(log, _opening(log, stream)))
        self._known: dict[str, tuple[int, datetime | None]] = {}  # when the tenure began, as of a stream's version

    def noticed(self, entry: Entry, before: Table) -> Iterator[Overstayed]:
        """At the first entry that is played after the time has run out."""
        stream = entry.stream
        if before.banker is None or not (minutes := self._minutes(stream)):
            return
        version, began = self._known.pop(stream, (0, None))
        if version != entry.version - 1:
            began = _tenure_began(self._log, stream, entry.version - 1)
        if not any(isinstance(event, _MAY_BEGIN_A_TENURE) for event in entry.events):
            self._known[stream] = (entry.rows[-1].version, began)
        if began and entry.stamp.at > (limit := began + timedelta(minutes=minutes)):
            earlier = self._lookback.entries_back_from(stream, entry.version)
            previous = next((body.stamp for body in earlier if body.position < entry.position), None)
            if previous and previous.at <= limit:
                yield Overstayed(before.banker, minutes, began)


def tenure_runs_out(log: Log, stream: str, version: int) -> datetime | None:
    """For the banker that a session has at a version."""
    minutes = _remembered_minutes(log, _opening(log, stream))
    began = _tenure_began(log, stream, version) if minutes else None
    return began + timedelta(minutes=minutes) if began and minutes else None


def _opening(log: Log, stream: str) -> Row | None:
    return next(log.events.get(stream, lte=1, limit=1), None)


@lru_cache(_STREAMS_REMEMBERED)
def _remembered_minutes(log: Log, opening_row: Row | None) -> int | None:
    """The row holds a hash of all that came before it, so the answer stays true even if the log goes back."""
    return _minutes_allowed(log, opening_row)


def _minutes_allowed(log: Log, opening_row: Row | None) -> int | None:
    opening = readable(opening_row) if opening_row else None
    if not (opening and opening.stamp and isinstance(opening.event, e.TableOpened)):
        return None
    bodies = map(readable, log.back_through(SITE, (TermsApproved,)))
    events = [body.event for body in bodies if body and body.position < opening.position]
    book = TermsBook(tuple(event for event in reversed(events) if isinstance(event, TermsApproved)))
    return book.tenure_minutes(opening.event, opening.stamp.own_day or opening.stamp.day)


def _tenure_began(log: Log, stream: str, version: int) -> datetime | None:
    """A strike takes back everything from the version that it names."""
    stands_before = version + 1
    for row in log.back_through(stream, _MAY_BEGIN_A_TENURE, version):
        if row.version < stands_before and (body := readable(row)):
            if isinstance(body.event, e.EntryStruck):
                stands_before = body.event.version
            elif isinstance(body.event, e.GapRecorded) and body.event.banker == body.event.banker_was:
                continue
            elif (first := Lookback(log).entry_at(stream, row.version)) and first.stamp:
                return first.stamp.at
    return None
