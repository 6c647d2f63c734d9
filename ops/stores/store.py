"""What the two stores share: a transaction that all of a thread's work joins."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from threading import local
from typing import Any

from cutbook.projections.log.cancellation import CANCELLATION
from cutbook.projections.log.database import Database, LockName

APPEND_ONLY = ("events", "checkpoints")
REFUSED = "Cutbook never changes or removes what it has recorded"


class _Thread(local):
    connection: Any = None
    holds_a_lock = False
    announces = False


class Store(Database):
    """With what it takes to make and upgrade its tables."""

    text_type: str
    narrow_encoding: str | None = None  # of a database that cannot hold all text
    log_tables: Sequence[str]  # the SQL that creates them
    _list_columns: str  # the SQL that gives each table's name beside each of its columns, in order

    def __init__(self) -> None:
        self._thread = _Thread()
        self._listeners: list[Callable[[], None]] = []

    @abstractmethod
    def _transaction(self, lock: LockName | None) -> AbstractContextManager[Any]:
        """A connection in a new transaction, which is a snapshot if it has no lock."""

    @abstractmethod
    def _lock_too(self, connection: Any, lock: LockName) -> None: ...

    @abstractmethod
    def _interrupt(self, connection: Any, lock: LockName | None) -> None:
        """Called from another thread."""

    @abstractmethod
    def may_create(self) -> bool: ...

    @abstractmethod
    def may_drop(self, table: str) -> bool: ...

    @abstractmethod
    def grants_like(self, source: str, table: str) -> list[str]:
        """The SQL that gives everyone the same rights on `table` that they now have on `source`."""

    @abstractmethod
    def keeping_private(self, table: str, columns: Sequence[str], audited: bool) -> list[str]:
        """The SQL that opens a new table to whoever adds to the log; and if it is `audited`, to whoever reads that."""

    @abstractmethod
    def grant(self, role: str, password: str | None) -> None:
        """Let a role run the service: it can add to the log and read it, and keep what is beside it, and no more."""

    @contextmanager
    def connection(self, lock: LockName | None = None) -> Iterator[Any]:
        if cancellation := CANCELLATION.get():
            cancellation.check()
        if (joined := self._thread.connection) is not None:
            if lock:
                self._lock_too(joined, lock)
            yield joined
            return
        self._thread.announces = False
        with (
            self._transaction(lock) as connection,
            cancellation.interrupting(partial(self._interrupt, connection, lock)) if cancellation else nullcontext(),
        ):
            self._thread.connection = connection
            self._thread.holds_a_lock = lock is not None
            try:
                yield connection
            finally:
                self._thread.connection = None
        if self._thread.announces:
            self._tell_listeners()

    def announce(self) -> None:
        self._thread.announces = True

    def listen(self, hear: Callable[[], None]) -> None:
        self._listeners.append(hear)

    def _tell_listeners(self) -> None:
        for hear in self._listeners:
            hear()

    def reading(self) -> AbstractContextManager[object]:
        return self.connection()

    def writing(self, lock: LockName) -> AbstractContextManager[object]:
        return self.connection(lock)

    def execute(self, sql: str, parameters: Sequence[object] = ()) -> None:
        self.select(sql, parameters)

    def tables(self) -> dict[str, list[str]]:
        columns = defaultdict(list)
        for table, column in self.select(self._list_columns):
            columns[table].append(column)
        return dict(columns)
