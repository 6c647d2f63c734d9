"""The event log, as an eventsourcing application."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from eventsourcing.application import Application
from eventsourcing.persistence import JSONTranscoder
from eventsourcing.utils import Environment, EnvType

from cutbook.domain.aggregate import Event
from cutbook.domain.record import envelope
from cutbook.domain.record.envelope import Entry, Row
from cutbook.domain.record.streams import table_of_stream
from cutbook.domain.record.versions import VERSIONS
from cutbook.projections.log.database import Database, placeholders
from cutbook.projections.log.recorder import BEYOND, LogRecorder
from cutbook.projections.log.snapshots import SNAPSHOTS, Snapshots
from cutbook.projections.log.streams import PAGE, Mark, PagedEventStore, RowMapper, State, StreamState, as_row

_PAGE_GOING_BACK = 50


def scoped_key(table: str, key: str) -> str:
    """An idempotency key is unique to its table, over all of the table's sessions."""
    return f"{table}/{key}"


def key_of(entry: Entry) -> str | None:
    return entry.stamp.key and scoped_key(table_of_stream(entry.stream) or "", entry.stamp.key)


class Log(Application[str]):
    """Without `snapshots`, everything is loaded from the events alone, as verifying and rebuilding must."""

    log_section_size = PAGE
    recorder: LogRecorder
    events: PagedEventStore
    snapshots: Snapshots | None

    def __init__(self, database: Database, snapshots: bool = True) -> None:
        self.database = database
        super().__init__({"IS_SNAPSHOTTING_ENABLED": "y" if snapshots else "n"})

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        return Environment(name, env)  # so that no stray variable, such as PERSISTENCE_MODULE, reconfigures the store

    def construct_mapper(self) -> RowMapper:
        return RowMapper(JSONTranscoder())

    def construct_recorder(self) -> LogRecorder:
        return LogRecorder(self.database)

    def construct_event_store(self) -> PagedEventStore:
        return PagedEventStore(self.mapper, self.recorder)

    def construct_snapshot_store(self) -> Snapshots:
        return Snapshots(self.database, self.still_has)

    def load(self, start: StreamState[State], version: int | None = None) -> StreamState[State]:
        """An aggregate at a version, or as it is now. `start` is its state before any event."""

        def project(_: None, history: Iterator[Any]) -> StreamState[State]:
            first = next(history, start)
            current, rows = (first, history) if isinstance(first, StreamState) else (start, chain([first], history))
            for entry in envelope.entries(rows):
                current = current.after(entry)
            return current

        repository: Any = self.repository  # Its types are those of the library's own aggregate classes.
        loaded: StreamState[State] = repository.get(start.stream, version=version, projector_func=project)
        if version is None:
            self.keep(loaded)
        return loaded

    def keep(self, current: StreamState[Any]) -> None:
        """Remember an aggregate's latest state, to load it from there next time."""
        if self.snapshots and current.last:
            self.snapshots.keep(current)

    def store_snapshots(self, latest: Mapping[str, Any]) -> None:
        """Replace each stream's stored snapshot."""
        if self.snapshots:
            for stream in latest:
                self.database.execute(f"DELETE FROM {SNAPSHOTS} WHERE stream = ?", [stream])
            self.snapshots.put(list(latest.values()))

    def still_has(self, mark: Mark) -> bool:
        """The one test of anything remembered: after a restore or a failover, this may be another log."""
        return not mark.position or self.hash_at(mark.position) == mark.hash

    def append(self, entries: Sequence[Entry]) -> None:
        keyed: list[Any] = []
        for entry in entries:
            keyed.append((entry.rows[0], key_of(entry)))
            keyed.extend((row, None) for row in entry.rows[1:])
        self.events.put(keyed)
        self.database.announce()

    def size(self) -> int:
        return self.recorder.max_notification_id() or 0

    def head(self) -> Mark:
        sql = "SELECT notification_id, state FROM events ORDER BY notification_id DESC LIMIT 1"
        return next((Mark(at, envelope.claimed_hash(stored)) for at, stored in self.database.select(sql)), Mark())

    def rows(
        self, after: int = 0, upto: int | None = None, page: int = PAGE, names: Sequence[str] = ()
    ) -> Iterator[Row]:
        while found := self.notification_log.select(after, page, upto, names, inclusive_of_start=False):
            yield from [as_row(notification) for notification in found]
            if len(found) < page:
                return
            after = found[-1].id

    def hash_at(self, position: int) -> bytes:
        found = self.database.select("SELECT state FROM events WHERE notification_id = ?", [position])
        return envelope.claimed_hash(found[0][0]) if found else envelope.NO_HASH

    def streams_after(self, position: int) -> set[str]:
        sql = "SELECT DISTINCT originator_id FROM events WHERE notification_id > ?"
        return {str(stream) for (stream,) in self.database.select(sql, [position])}

    def start_of_entry(self, position: int) -> int:
        """Where the entry that holds an event begins; 0 if there is no such event."""
        return next((envelope.read(row).entry for row in self.rows(position - 1, position)), 0)

    def entries(self, after: int = 0, upto: int | None = None, page: int = PAGE) -> Iterator[Entry]:
        return envelope.entries(self.rows(after, upto, page))

    def stream(self, stream: str, after: int = 0, upto: int | None = None, page: int = PAGE) -> Iterator[Entry]:
        return envelope.entries(self.events.pages(stream, after, upto, page))

    def version_before(self, stream: str, version: int) -> Row | None:
        return next(self.events.get(stream, lte=version - 1, desc=True, limit=1), None)

    def entry_holding(self, position: int) -> Entry:
        return next(self.entries(self.start_of_entry(position) - 1, page=4))

    def back_through(self, stream: str, kinds: tuple[type[Event], ...], upto: int = BEYOND) -> Iterator[Row]:
        """A stream's events of some kinds, the latest first."""
        names = [name for name, version in VERSIONS.items() if version.event in kinds]
        while found := self.recorder.select_events(stream, lte=upto, desc=True, limit=_PAGE_GOING_BACK, topics=names):
            yield from map(as_row, found)
            if len(found) < _PAGE_GOING_BACK:
                return
            upto = found[-1].originator_version - 1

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

    def positions_of_keys(self, keys: Sequence[str]) -> dict[str, int]:
        sql = f"SELECT idempotency_key, notification_id FROM events WHERE idempotency_key IN ({placeholders(keys)})"
        return dict(self.database.select(sql, keys)) if keys else {}
