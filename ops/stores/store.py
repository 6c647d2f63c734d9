"""What the two stores share: a transaction that all of a thread's work joins, and the stored format's tables."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from threading import local
from typing import Any

from eventsourcing.persistence import ProcessRecorder, StoredEvent

from cutbook.domain.house.site import FORMAT
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.database import Lock
from cutbook.projections.models import schema

APPEND_ONLY = ("events", "checkpoints")
REFUSED = "Cutbook never changes or removes what it has recorded"


class Store(ABC):
    """A `Database`. The library's recorders reach the connection through `connection`, so they join in too."""

    text_type: str
    recorder: ProcessRecorder

    def __init__(self) -> None:
        self._thread = local()

    @abstractmethod
    def _transaction(self, lock: Lock | None) -> AbstractContextManager[Any]:
        """A connection in a new transaction, which is a snapshot if it has no lock."""

    @abstractmethod
    def _lock_too(self, connection: Any, lock: Lock) -> None: ...

    @abstractmethod
    def _log_tables(self) -> list[str]: ...

    @abstractmethod
    def select(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]: ...

    @abstractmethod
    def execute(self, sql: str, parameters: Sequence[object] = ()) -> None: ...

    @abstractmethod
    def insert(self, table: str, rows: Iterable[Sequence[object]]) -> None: ...

    @abstractmethod
    def tables(self) -> set[str]: ...

    @abstractmethod
    def close(self) -> None: ...

    @contextmanager
    def connection(self, lock: Lock | None = None) -> Iterator[Any]:
        if (joined := getattr(self._thread, "connection", None)) is not None:
            if lock:
                self._lock_too(joined, lock)
            yield joined
            return
        with self._transaction(lock) as connection:
            self._thread.connection = connection
            try:
                yield connection
            finally:
                self._thread.connection = None

    def reading(self) -> AbstractContextManager[object]:
        return self.connection()

    def writing(self, lock: Lock) -> AbstractContextManager[object]:
        return self.connection(lock)

    def insert_events(self, events: Sequence[StoredEvent]) -> None:
        keyed: Sequence[Any] = events
        self.insert("events", [(e.originator_id, e.originator_version, e.topic, e.state, e.id, e.key) for e in keyed])

    def grant(self, role: str, password: str | None) -> None:
        """Let a role run the service: it can add to the log and read it, and keep the projections, and no more."""
        raise Refusal("usage", "Only PostgreSQL has roles.")

    def check_format(self) -> bool:
        """Whether Cutbook's tables are here. Those of another format are refused."""
        if "store_format" not in self.tables():
            return False
        (found,) = self.select("SELECT MAX(version) FROM store_format")[0]
        if found != FORMAT:
            raise Refusal("wrong_format", f"This store is of format {found}, and this Cutbook reads format {FORMAT}.")
        return True

    def is_complete(self) -> bool:
        return self.check_format() and {*schema.TABLES.values(), "tracking"} <= self.tables()

    def migrate(self) -> None:
        """Create whatever is missing. If any projection's table was dropped, all are made again from the log."""
        with self.writing("log"), self.writing("projections"):
            complete = self.is_complete()
            if not self.check_format():
                if taken := sorted(self.tables() & {*APPEND_ONLY, *schema.TABLES.values(), "tracking"}):
                    raise Refusal("wrong_format", f"This database is not Cutbook's: it has its own table {taken[0]}.")
                for statement in self._log_tables():
                    self.execute(statement)
                self.execute("CREATE TABLE store_format (version INTEGER NOT NULL)")
                self.insert("store_format", [(FORMAT,)])
            if not complete:
                for statement in schema.statements(self.text_type):
                    self.execute(statement)
                for table in (*schema.TABLES.values(), "tracking"):
                    self.execute(f"DELETE FROM {table}")
