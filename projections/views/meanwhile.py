"""What a table has recorded since a tablet last saw it. It is no part of the stable interface."""

from collections.abc import Iterator
from itertools import count, islice, takewhile
from typing import NamedTuple

from msgspec.structs import replace

from cutbook.domain.record.streams import session_stream
from cutbook.domain.table import events as e
from cutbook.domain.table.session import Events
from cutbook.domain.values import Value
from cutbook.projections.log.application import Log
from cutbook.projections.log.recent_hands import entries_around

_MOST = 10_000  # entries


class Unseen(Value, frozen=True):
    """An entry that the tablet has not seen; or one that it saw, and that has since been `undone`.

    The entries that it has `seen` of the hand that it was in are given too, since a hand is known by its cards.

    A void hand that late play has played on keeps its first name, which is the one that a tablet knows.
    """

    hand: str
    by: str
    events: Events
    undone: bool = False
    seen: bool = False


class _Standing(NamedTuple):
    version: int
    entry: Unseen
    is_news: bool


def recorded_since(log: Log, table: str, session: int, version: int) -> list[Unseen]:
    """In that session, and in any later one."""
    numbers = takewhile(lambda number: log.exists(session_stream(table, number)), count(session))
    entries = (
        one for number in numbers for one in _in_session(log, table, number, version if number == session else 0)
    )
    return list(islice(entries, _MOST))


def version_at(log: Log, table: str, session: int, position: int) -> int:
    """0 unless the event at that position is the session's, as when the log has gone back."""
    stream = session_stream(table, session)
    return next((row.version for row in log.rows(position - 1, position) if row.stream == stream), 0)


def _in_session(log: Log, table: str, session: int, version: int) -> Iterator[Unseen]:
    standing: list[_Standing] = []
    resuming = 0  # how many more entries only bring a session back to where it stood
    for entry in entries_around(log, session_stream(table, session), version):
        first = entry.events[0]
        if isinstance(first, e.PositionCarried) and first.late_reason:
            resuming = entry.stamp.batch
        elif resuming:
            resuming -= 1
        if not isinstance(first, e.EntryStruck):
            hand = standing[-1].entry.hand if standing else f"{table}.{session}.0"
            hand = first.hand if isinstance(first, e.HandStarted) and not resuming else hand
            unseen = Unseen(hand, entry.stamp.by, entry.table_events)
            standing.append(_Standing(entry.version, unseen, entry.version > version and not resuming))
        elif standing and (struck := standing.pop()).version <= version < entry.version:
            yield replace(struck.entry, by=entry.stamp.by, undone=True)
    seen = [one.entry for one in standing if one.version <= version]
    yield from (replace(entry, seen=True) for entry in seen if entry.hand == seen[-1].hand)
    yield from (one.entry for one in standing if one.is_news)
