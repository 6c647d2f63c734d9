"""Snapshots of aggregates: the latest states that this process has seen, and stored ones for a fresh start.

All are disposable. One is used only while the log still has the event that it ends with. A session needs none to be
stored, since each of its hands begins with one: see `recent_hands`.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from threading import Lock
from typing import Any, Generic, NamedTuple
from uuid import UUID

import msgspec
from eventsourcing.persistence import AggregateRecorder, EventStore, JSONTranscoder, Mapper, StoredEvent

from cutbook.domain.aggregate import Aggregate
from cutbook.domain.house.players import Players
from cutbook.domain.house.site import Site
from cutbook.domain.house.staff import Staff
from cutbook.domain.parsing import encode
from cutbook.domain.record import envelope
from cutbook.domain.record.envelope import Row
from cutbook.domain.record.stored_values import StoredReader
from cutbook.domain.record.streams import PLAYERS, SITE, STAFF
from cutbook.projections.log.database import Database
from cutbook.projections.log.derived_table import DerivedTable
from cutbook.projections.log.recorder import BEYOND
from cutbook.projections.log.streams import Mark, State, StreamState

EVOLUTION = 1  # Raise this when an aggregate evolves differently, though its fields are the same.
EVERY = 50  # events of a stream
KEPT_IN_MEMORY = 2000
_STORED: dict[str, type[Aggregate]] = {SITE: Site, STAFF: Staff, PLAYERS: Players}  # streams that never end


class StoredSnapshot(NamedTuple):
    """`digest` covers `state` and the aggregate's fields, so a change to either leaves no snapshot to be misread."""

    stream: str
    version: int
    digest: str
    state: str


SNAPSHOTS = DerivedTable(name="snapshots", version=3, row=StoredSnapshot, key="stream")


class _Contents(msgspec.Struct, Generic[State]):
    before: State
    last: Sequence[Row]


def is_due(current: StreamState[Any]) -> bool:
    """Whether to store this state."""
    if current.stream not in _STORED or current.last is None:
        return False
    return (current.last.version - 1) // EVERY != current.version // EVERY


def _digest(stream: str, contents: bytes) -> str:
    return sha256(_layout(_STORED[stream]) + contents).hexdigest()


@cache
def _layout(aggregate: Any) -> bytes:
    return encode([EVOLUTION, msgspec.json.schema(aggregate)])


@cache
def _reader(aggregate: Any) -> StoredReader:
    return StoredReader(_Contents[aggregate])


class _SnapshotMapper(Mapper[str]):
    def to_stored_event(self, domain_event: Any) -> StoredEvent:
        contents = encode(_Contents(domain_event.before, domain_event.last.rows))
        return StoredEvent(domain_event.stream, domain_event.version, _digest(domain_event.stream, contents), contents)

    def to_domain_event(self, stored_event: StoredEvent) -> Any:
        """None for a snapshot of another release, or one that has been spoiled."""
        stream = str(stored_event.originator_id)
        if stored_event.topic == _digest(stream, stored_event.state):
            with suppress(*envelope.FORGED):
                contents = _reader(_STORED[stream]).read(stored_event.state)
                (last,) = envelope.entries(contents.last)
                if (last.stream, last.rows[-1].version) == (stream, stored_event.originator_version):
                    return StreamState.starting(stream, contents.before).after(last)
        return None


class _SnapshotRecorder(AggregateRecorder):
    """Holds one snapshot of a stream at most."""

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database

    def insert_events(self, stored_events: Sequence[StoredEvent], **kwargs: Any) -> None:
        rows = [(one.originator_id, one.originator_version, one.topic, one.state.decode()) for one in stored_events]
        self._database.insert(str(SNAPSHOTS), rows)

    def select_events(self, originator_id: UUID | str, *, lte: int | None = None, **order: Any) -> list[StoredEvent]:
        sql = f"SELECT * FROM {SNAPSHOTS} WHERE stream = ? AND version <= ?"
        found = map(StoredSnapshot._make, self._database.select(sql, [originator_id, BEYOND if lte is None else lte]))
        return [StoredEvent(one.stream, one.version, one.digest, str(one.state).encode()) for one in found]


class Snapshots(EventStore[str]):
    """What the Repository starts from. `put` stores a snapshot, and `keep` holds one in memory."""

    def __init__(self, database: Database, still_has: Callable[[Mark], bool]) -> None:
        super().__init__(_SnapshotMapper(JSONTranscoder()), _SnapshotRecorder(database))
        self._still_has = still_has
        self._kept: dict[str, StreamState[Any]] = {}
        self._lock = Lock()

    def get(self, originator_id: str, *, lte: int | None = None, **order: Any) -> Iterator[Any]:
        if (kept := self.kept(originator_id, lte)) and self._still_has(kept.mark):
            return iter([kept])
        return iter(self.stored(originator_id, lte))

    def kept(self, stream: str, upto: int | None) -> StreamState[Any] | None:
        """It may be of a log that has since gone back."""
        kept = self._kept.get(stream)
        return kept if kept and (upto is None or kept.version <= upto) else None

    def stored(self, stream: str, upto: int | None = None) -> list[StreamState[Any]]:
        found: Iterator[Any] = super().get(stream, lte=upto) if stream in _STORED else iter(())
        return [snapshot for snapshot in found if snapshot and self._still_has(snapshot.mark)]

    def keep(self, current: StreamState[Any]) -> None:
        with self._lock:
            self._kept.pop(current.stream, None)
            self._kept[current.stream] = current
            if len(self._kept) > KEPT_IN_MEMORY:
                del self._kept[next(iter(self._kept))]
