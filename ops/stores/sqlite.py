"""The default store: one SQLite file, served by one process."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from threading import Lock as Mutex
from typing import Any

from eventsourcing.persistence import Notification, StoredEvent
from eventsourcing.sqlite import SQLiteDatastore, SQLiteProcessRecorder

from cutbook.ops.stores.store import APPEND_ONLY, REFUSED, Store
from cutbook.projections.log.database import PATIENCE, Lock, Unavailable


class _Datastore(SQLiteDatastore):
    """Hands the library's recorder the thread's transaction, in place of a pool of its own."""

    def __init__(self, store: Store) -> None:
        self.store, self.single_row_tracking, self.originator_id_type = store, True, "text"

    @contextmanager
    def transaction(self, *, commit: bool) -> Iterator[Any]:
        with self.store.connection() as connection:
            cursor = connection.cursor()
            cursor.row_factory = sqlite3.Row
            try:
                yield cursor
            finally:
                cursor.close()

    def close(self) -> None:
        pass


class _Recorder(SQLiteProcessRecorder):
    def __init__(self, store: Store) -> None:
        super().__init__(_Datastore(store), events_table_name="events")
        self._store = store

    def insert_events(self, stored_events: Sequence[StoredEvent], **kwargs: Any) -> None:
        self._store.insert_events(stored_events)

    def select_notifications(
        self,
        start: int | None,
        limit: int,
        stop: int | None = None,
        topics: Sequence[str] = (),
        *,
        inclusive_of_start: bool = True,
    ) -> Sequence[Notification]:
        """The library reads a hidden row id, which VACUUM may renumber. Here the position is a column."""
        found = self._store.select(
            """SELECT originator_id, originator_version, topic, state, notification_id FROM events
            WHERE notification_id > ? AND notification_id <= ? ORDER BY notification_id LIMIT ?""",
            [(start or 0) - inclusive_of_start, 2**62 if stop is None else stop, limit],
        )
        return [Notification(*row) for row in found]


class SQLiteStore(Store):
    text_type = "TEXT"

    def __init__(self, path: str, read_only: bool = False) -> None:
        super().__init__()
        self._path, self._read_only = Path(path).absolute(), read_only
        self._idle: list[sqlite3.Connection] = []
        self._turn = Mutex()  # SQLite makes its writers poll, and a busy one would starve the rest.
        self.recorder = _Recorder(self)

    def _connect(self) -> sqlite3.Connection:
        path, options = self._path, ""
        if self._read_only:
            # Beside a file in a folder that cannot be written there is no journal to share, so none is looked for.
            frozen = not os.access(path.parent, os.W_OK) and not Path(f"{path}-wal").exists()
            options = "?immutable=1" if frozen else "?mode=ro"
        connection = sqlite3.connect(
            path.as_uri() + options, PATIENCE, uri=True, check_same_thread=False, isolation_level=None
        )
        connection.text_factory = _text if self._read_only else str
        if not self._read_only:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA cache_size = -16000")
        return connection

    @contextmanager
    def _transaction(self, lock: Lock | None) -> Iterator[sqlite3.Connection]:
        try:
            with self._my_turn() if lock else nullcontext():
                try:
                    connection = self._idle.pop()
                except IndexError:
                    connection = self._connect()
                try:
                    connection.execute("BEGIN IMMEDIATE" if lock else "BEGIN")
                    yield connection
                    connection.commit()
                finally:
                    connection.rollback()
                    self._idle.append(connection)
        except sqlite3.Error as error:
            raise Unavailable(f"{self._path}: {error}") from None

    @contextmanager
    def _my_turn(self) -> Iterator[None]:
        if not self._turn.acquire(timeout=PATIENCE):
            raise Unavailable("another write is taking long")
        try:
            yield
        finally:
            self._turn.release()

    def _lock_too(self, connection: sqlite3.Connection, lock: Lock) -> None:
        """SQLite has one writer at a time, so either lock is both."""

    def select(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        with self.connection() as connection:
            return list(connection.execute(sql, parameters))

    def execute(self, sql: str, parameters: Sequence[object] = ()) -> None:
        self.select(sql, parameters)

    def insert(self, table: str, rows: Iterable[Sequence[object]]) -> None:
        with self.connection() as connection:
            if listed := list(rows):
                connection.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(listed[0]))})", listed)

    def tables(self) -> set[str]:
        return {name for (name,) in self.select("SELECT name FROM sqlite_master WHERE type = 'table'")}

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _log_tables(self) -> list[str]:
        refuse = f"BEGIN SELECT RAISE(ABORT, '{REFUSED}'); END"
        return [
            """CREATE TABLE events (
                originator_id TEXT NOT NULL, originator_version INTEGER NOT NULL, topic TEXT NOT NULL,
                state BLOB NOT NULL, notification_id INTEGER PRIMARY KEY, idempotency_key TEXT,
                UNIQUE (originator_id, originator_version))""",
            "CREATE UNIQUE INDEX events_keys ON events (idempotency_key) WHERE idempotency_key IS NOT NULL",
            "CREATE TABLE checkpoints (number INTEGER PRIMARY KEY, signed INTEGER NOT NULL, note TEXT NOT NULL)",
            *(
                f"CREATE TRIGGER {table}_no_{action} BEFORE {action} ON {table} {refuse}"
                for table in APPEND_ONLY
                for action in ("update", "delete")
            ),
            # INSERT OR REPLACE removes the row in its way without firing a trigger on DELETE.
            f"""CREATE TRIGGER events_no_replace BEFORE INSERT ON events
                WHEN EXISTS (SELECT 1 FROM events WHERE notification_id = NEW.notification_id)
                OR EXISTS (SELECT 1 FROM events WHERE idempotency_key = NEW.idempotency_key)
                OR EXISTS (SELECT 1 FROM events
                    WHERE originator_id = NEW.originator_id AND originator_version = NEW.originator_version)
                {refuse}""",
            f"""CREATE TRIGGER checkpoints_no_replace BEFORE INSERT ON checkpoints
                WHEN EXISTS (SELECT 1 FROM checkpoints WHERE number = NEW.number) {refuse}""",
        ]


def _text(data: bytes) -> str:
    return data.decode(errors="replace")
