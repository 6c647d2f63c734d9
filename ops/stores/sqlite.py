"""The default store: one SQLite file, served by one process."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Any

from cutbook.domain.refusal import Refusal
from cutbook.ops.stores.store import APPEND_ONLY, REFUSED, Store
from cutbook.projections.log.database import PATIENCE, Busy, LockName, Unavailable

_REFUSE = f"BEGIN SELECT RAISE(ABORT, '{REFUSED}'); END"
_LOG_TABLES = [
    """CREATE TABLE events (
        originator_id TEXT NOT NULL, originator_version INTEGER NOT NULL, topic TEXT NOT NULL,
        state BLOB NOT NULL, notification_id INTEGER PRIMARY KEY, idempotency_key TEXT,
        UNIQUE (originator_id, originator_version))""",
    "CREATE UNIQUE INDEX events_keys ON events (idempotency_key) WHERE idempotency_key IS NOT NULL",
    "CREATE TABLE checkpoints (number INTEGER PRIMARY KEY, signed INTEGER NOT NULL, note TEXT NOT NULL)",
    *(
        f"CREATE TRIGGER {table}_no_{action} BEFORE {action} ON {table} {_REFUSE}"
        for table in APPEND_ONLY
        for action in ("update", "delete")
    ),
    # INSERT OR REPLACE removes the row in its way without firing a trigger on DELETE.
    f"""CREATE TRIGGER events_no_replace BEFORE INSERT ON events
        WHEN EXISTS (SELECT 1 FROM events WHERE notification_id = NEW.notification_id)
        OR EXISTS (SELECT 1 FROM events WHERE idempotency_key = NEW.idempotency_key)
        OR EXISTS (SELECT 1 FROM events
            WHERE originator_id = NEW.originator_id AND originator_version = NEW.originator_version)
        {_REFUSE}""",
    f"""CREATE TRIGGER checkpoints_no_replace BEFORE INSERT ON checkpoints
        WHEN EXISTS (SELECT 1 FROM checkpoints WHERE number = NEW.number) {_REFUSE}""",
]


class SQLiteStore(Store):
    text_type = "TEXT"
    log_tables = _LOG_TABLES
    _list_columns = """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
        WHERE t.type = 'table' ORDER BY c.cid"""

    def __init__(self, path: str, read_only: bool = False) -> None:
        super().__init__()
        self._path = Path(path).absolute()
        self._read_only = read_only
        self._idle: list[sqlite3.Connection] = []
        self._turn = Lock()  # SQLite makes its writers poll, and a busy one would starve the rest.
        self._journal_to_empty = False  # since a scrub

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
            connection.execute("PRAGMA secure_delete = ON")
        return connection

    @contextmanager
    def _transaction(self, lock: LockName | None) -> Iterator[sqlite3.Connection]:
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
                    if lock and self._journal_to_empty:
                        self._empty_the_journal(connection)
                finally:
                    connection.rollback()
                    self._idle.append(connection)
        except sqlite3.Error as error:
            locked = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY  # The driver's own have none.
            raise (Busy if locked else Unavailable)(f"{self._path}: {error}") from None

    @contextmanager
    def _my_turn(self) -> Iterator[None]:
        if not self._turn.acquire(timeout=PATIENCE):
            raise Busy("another write is taking long")
        try:
            yield
        finally:
            self._turn.release()

    def _lock_too(self, connection: sqlite3.Connection, lock: LockName) -> None:
        """SQLite has one writer at a time, so either lock is both."""

    def _interrupt(self, connection: sqlite3.Connection, lock: LockName | None) -> None:
        connection.interrupt()

    def select(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        with self.connection() as connection:
            return list(connection.execute(sql, parameters))

    def insert(self, table: str, rows: Iterable[Sequence[object]]) -> None:
        with self.connection() as connection:
            if listed := list(rows):
                connection.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(listed[0]))})", listed)

    def confirm(self) -> None:
        self.execute("PRAGMA user_version = 0")  # It is 0 already, but the page is written.

    def check_holds(self, value: object) -> None:
        """SQLite holds any text."""

    def scrub(self, table: str) -> None:
        """A page may keep a copy of a row that has moved from it. Pages that are freed are wiped, so all are freed."""
        for statement in (
            f"CREATE TEMPORARY TABLE kept AS SELECT * FROM {table}",
            f"DELETE FROM {table}",
            f"INSERT INTO {table} SELECT * FROM temp.kept",
            "DROP TABLE temp.kept",
        ):
            self.execute(statement)
        self._journal_to_empty = True

    def _empty_the_journal(self, connection: sqlite3.Connection) -> None:
        """It has the pages as they were. While a reader is using it, this is left until after the next write."""
        connection.execute("PRAGMA busy_timeout = 0")
        try:
            self._journal_to_empty = bool(connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0])
        finally:
            connection.execute(f"PRAGMA busy_timeout = {PATIENCE * 1000:.0f}")

    def opener(self) -> Callable[[], Store]:
        return partial(SQLiteStore, str(self._path), read_only=True)

    def is_standby(self) -> bool:
        return False

    def location(self) -> str:
        return str(self._path.resolve())

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def may_create(self) -> bool:
        return True

    def may_drop(self, table: str) -> bool:
        return True

    def grants_like(self, source: str, table: str) -> list[str]:
        return []

    def keeping_private(self, table: str, columns: Sequence[str], audited: bool) -> list[str]:
        return []

    def grant(self, role: str, password: str | None) -> None:
        raise Refusal("usage", "Only PostgreSQL has roles.")


def _text(data: bytes) -> str:
    return data.decode(errors="replace")
