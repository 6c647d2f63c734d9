"""Reading a session from a recent hand's opening position, so that its length costs nothing."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice, takewhile

from cutbook.domain.corrections.history import standing
from cutbook.domain.money import Currency
from cutbook.domain.record.envelope import Entry
from cutbook.domain.table.events import HandStarted
from cutbook.domain.table.session import Session
from cutbook.domain.table.state import Table
from cutbook.projections.log.application import Log
from cutbook.projections.log.recorder import BEYOND
from cutbook.projections.log.streams import StreamState

_WINDOW = 100  # events; a range, unlike a LIMIT, is read by its index whatever the planner believes
_LONGEST_RUN = 20_000  # events
_LAST = "SELECT MAX(originator_version) FROM events WHERE originator_id = ? AND originator_version <= ?"
_NAMES = """SELECT originator_version, topic FROM events
    WHERE originator_id = ? AND originator_version > ? AND originator_version <= ? ORDER BY originator_version DESC"""


def from_recent_hands(log: Log, stream: str, currency: Currency, upto: int | None) -> StreamState[Session] | None:
    """Just what all of its events up to a version would give. None for a session that has too few hands."""
    back = 3  # A strike can reach the hand before this one, and that leaves the one before it on the table.
    starts = _starts_back_from(log, stream, BEYOND if upto is None else upto)
    while start := next(islice(starts, back, None), None):
        with suppress(IndexError):  # A strike has reached behind that hand.
            current = _replayed(log.stream(stream, start - 1, upto), currency)
            if current and _is_whole(current.before) and _is_whole(current.state):
                return current
        back *= 4
    return None


def recent_entries(log: Log, current: StreamState[Session], hands: int) -> list[Entry]:
    """The entries that stand in a session's last few hands, and after them."""
    starts = islice(_starts_back_from(log, current.stream, current.version), hands)
    start = min((one for one in starts if current.version - one < _LONGEST_RUN), default=None)
    return list(standing(log.stream(current.stream, start - 1, current.version))) if start else []


def entries_from_hands_back(log: Log, stream: str, hands: int) -> Iterator[Entry]:
    """All of a session's, if it has no more hands than that."""
    return log.stream(stream, next(islice(_starts_back_from(log, stream, BEYOND), hands, None), 1) - 1)


def entries_around(log: Log, stream: str, version: int) -> Iterator[Entry]:
    """A session's entries after a version, and those before it that a strike could have reached."""
    start = next(islice(_starts_back_from(log, stream, version), 2, None), 1)
    return takewhile(lambda entry: entry.version - version < _LONGEST_RUN, log.stream(stream, start - 1))


def _starts_back_from(log: Log, stream: str, version: int) -> Iterator[int]:
    while last := log.database.select(_LAST, [stream, version])[0][0]:
        version = last - _WINDOW
        named = log.database.select(_NAMES, [stream, version, last])
        yield from (start for start, name in named if str(name).startswith("hand_started."))


def _replayed(entries: Iterable[Entry], currency: Currency) -> StreamState[Session] | None:
    first = next(rest := iter(entries), None)
    if first is None or not isinstance(started := first.events[0], HandStarted):
        return None
    current = StreamState.starting(first.stream, Session(Table.at(started.opening, currency), first.version - 1))
    for entry in chain([first], rest):
        current = current.after(entry)
    return current


def _is_whole(session: Session) -> bool:
    """An opening position lacks only the hand before it, so nothing may be left that would have shown that hand."""
    tables = (session.table, session.before_close, *(entry.before for entry in session.strikable))
    return all(table.hand or table.last_hand for table in tables if table)
