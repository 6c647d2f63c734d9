"""What a session has recorded since a tablet last saw it. It is no part of the stable interface."""

from typing import NamedTuple

from msgspec.structs import replace

from cutbook.domain.record.streams import session_stream
from cutbook.domain.table import events as e
from cutbook.domain.table.session import Events
from cutbook.domain.values import Value
from cutbook.projections.log.application import Log
from cutbook.projections.log.recent_hands import entries_around


class Unseen(Value, frozen=True):
    """An entry that the tablet has not seen; or one that it saw, and that has since been `undone`."""

    hand: str
    by: str
    events: Events
    undone: bool = False


class _Standing(NamedTuple):
    version: int
    entry: Unseen


def recorded_since(log: Log, table: str, session: int, version: int) -> list[Unseen]:
    standing: list[_Standing] = []
    undone = []
    for entry in entries_around(log, session_stream(table, session), version):
        first = entry.events[0]
        if not isinstance(first, e.EntryStruck):
            hand = standing[-1].entry.hand if standing else f"{table}.{session}.0"
            hand = first.hand if isinstance(first, e.HandStarted) else hand
            standing.append(_Standing(entry.version, Unseen(hand, entry.stamp.by, entry.table_events)))
        elif standing and (struck := standing.pop()).version <= version < entry.version:
            undone.append(replace(struck.entry, by=entry.stamp.by, undone=True))
    return undone + [one.entry for one in standing if one.version > version]
