"""The event log, as an eventsourcing application."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, Generic, Protocol, Self, TypeVar

from eventsourcing.application import Application
from eventsourcing.persistence import ApplicationRecorder, JSONTranscoder, Mapper, Notification, StoredEvent
from eventsourcing.utils import Environment, EnvType

from cutbook.domain.record import envelope
from cutbook.domain.record.envelope import Entry, Row
from cutbook.domain.table.events import Event
from cutbook.projections.log.database import Database

PAGE = 2000


@dataclass(frozen=True)
class KeyedEvent(Notification):
    """What the recorders insert. `id` is the event's position: it is hashed, so it has no gaps and survives a copy."""

    key: str | None


def _row(event: StoredEvent, position: int | None = None) -> Row:
    # SQLite lets a value be replaced by one of any type, and the verifier must still be able to name the row.
    stored = event.state if type(event.state) is bytes else str(event.state).encode()
    position = position or envelope.claimed_position(stored)
    return Row(position, str(event.originator_id), event.originator_version, event.topic, stored)


class _RowMapper(Mapper[str]):
    """Rows pass through as bytes. Their names are a fixed table in `record`, never Python paths."""

    def to_stored_event(self, domain_event: Any) -> StoredEvent:
        row, key = domain_event
        return KeyedEvent(row.stream, row.version, row.name, row.stored, row.position, key)

    def to_domain_event(self, stored_event: StoredEvent) -> Any:
        return _row(stored_event)


class Evolving(Protocol):
    def evolve(self, event: Event) -> Self: ...


State = TypeVar("State", bound=Evolving)


@dataclass(frozen=True)
class StreamState(Generic[State]):
    """The state of a stream, at a version."""

    stream: str
    state: State
    version: int = 0

    def after(self, entry: Entry) -> "StreamState[State]":
        state = self.state
        for event in entry.events:
            state = state.evolve(event)
        return StreamState(self.stream, state, entry.rows[-1].version)


def scoped_key(table: str, key: str) -> str:
    """An idempotency key is unique to its table, over all of the table's sessions."""
    return f"{table}/{key}"


def key_of(entry: Entry) -> str | None:
    return entry.stamp.key and scoped_key(entry.stream.removeprefix("table/").partition("/")[0], entry.stamp.key)


class Log(Application[str]):
    log_section_size = PAGE

    def __init__(self, database: Database) -> None:
        self.database = database
        super().__init__()

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        return Environment(name, {})  # so that no stray variable, such as PERSISTENCE_MODULE, reconfigures the store

    def construct_mapper(self) -> Mapper[str]:
        return _RowMapper(JSONTranscoder())

    def construct_recorder(self) -> ApplicationRecorder:
        return self.database.recorder

    def append(self, entries: Sequence[Entry]) -> None:
        keyed: list[Any] = []
        for entry in entries:
            keyed.append((entry.rows[0], key_of(entry)))
            keyed.extend((row, None) for row in entry.rows[1:])
        self.events.put(keyed)

    def size(self) -> int:
        return self.recorder.max_notification_id() or 0

    def head(self) -> tuple[int, bytes]:
        """The last event's position and hash."""
        sql = "SELECT notification_id, state FROM events ORDER BY notification_id DESC LIMIT 1"
        for position, state in self.database.select(sql):
            return position, _row(StoredEvent("", 0, "", state), position).hash
        return 0, envelope.NO_HASH

    def rows(self, after: int = 0, upto: int | None = None, page: int = PAGE) -> Iterator[Row]:
        while found := self.notification_log.select(after, page, upto, inclusive_of_start=False):
            yield from [_row(notification, notification.id) for notification in found]
            if len(found) < page:
                return
            after = found[-1].id

    def hash_at(self, position: int) -> bytes:
        return next((row.hash for row in self.rows(position - 1, position)), envelope.NO_HASH)

    def entry_of(self, position: int) -> int:
        """Where the entry that holds an event begins; 0 if there is no such event."""
        return next((envelope.read(row).entry for row in self.rows(position - 1, position)), 0)

    def entries(self, after: int = 0, upto: int | None = None, page: int = PAGE) -> Iterator[Entry]:
        return envelope.entries(self.rows(after, upto, page))

    def stream(self, stream: str, after: int = 0, upto: int | None = None, page: int = PAGE) -> Iterator[Entry]:
        return envelope.entries(chain.from_iterable(self._pages(stream, after, upto, page)))

    def _pages(self, stream: str, after: int, upto: int | None, page: int) -> Iterator[list[Row]]:
        while True:
            rows: list[Any] = list(self.events.get(stream, gt=after, lte=upto, limit=page))
            yield rows
            if len(rows) < page:
                return
            after = rows[-1].version

    def follow(self, folded: StreamState[State]) -> StreamState[State]:
        for entry in self.stream(folded.stream, folded.version):
            folded = folded.after(entry)
        return folded

    def version_before(self, stream: str, version: int) -> Row | None:
        rows: Iterator[Any] = self.events.get(stream, lte=version - 1, desc=True, limit=1)
        return next(rows, None)

    def exists(self, stream: str) -> bool:
        return bool(self.recorder.select_events(stream, limit=1))

    def count_streams(self, prefix: str, known: int = 0) -> int:
        """How many of the streams PREFIX1, PREFIX2 and so on exist, given that `known` do."""
        step = 1
        while self.exists(f"{prefix}{known + step}"):
            known, step = known + step, step * 2
        while step := step // 2:
            known += step * self.exists(f"{prefix}{known + step}")
        return known

    def streams_changed(self, after: int) -> set[str]:
        found = self.database.select("SELECT DISTINCT originator_id FROM events WHERE notification_id > ?", [after])
        return {stream for (stream,) in found}

    def positions_of_keys(self, keys: Sequence[str]) -> dict[str, int]:
        marks = ",".join("?" * len(keys))
        sql = f"SELECT idempotency_key, notification_id FROM events WHERE idempotency_key IN ({marks})"
        return dict(self.database.select(sql, keys)) if keys else {}
