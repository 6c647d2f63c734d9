"""What the log and the read models need from a database. SQLite and PostgreSQL each provide it."""

from collections.abc import Callable, Iterable, Sequence, Sized
from contextlib import AbstractContextManager, suppress
from time import monotonic, sleep
from typing import Any, Literal, Protocol, TypeVar

from cutbook.domain.refusal import Refusal

LockName = Literal["log", "projections"]
PATIENCE = 2.0  # seconds to wait for a lock or a connection
LONGEST_WAIT = 60.0  # seconds for which work that no client is waiting on asks for a lock again
T = TypeVar("T")


class Unavailable(Refusal):
    """The store did not answer. A write may or may not have landed, so it is sent again with the same key."""

    def __init__(self, cause: object, message: str = "The store is not available. Try again in a moment.") -> None:
        super().__init__("store_unavailable", message)
        self.cause = " ".join(str(cause).split())


class Busy(Unavailable):
    """A lock was not to be had in time."""


class Database(Protocol):
    """Whatever a thread does inside `reading` or `writing` is one transaction."""

    def reading(self) -> AbstractContextManager[object]:
        """One unchanging snapshot."""

    def writing(self, lock: LockName) -> AbstractContextManager[object]:
        """Committed durably at the end, or not at all. Holders of one lock take turns, across processes too."""

    def select(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        """The rows, as tuples. A parameter is marked `?`."""

    def execute(self, sql: str, parameters: Sequence[object] = ()) -> None: ...

    def insert(self, table: str, rows: Iterable[Sequence[object]]) -> None: ...

    def tables(self) -> dict[str, list[str]]:
        """The columns of each table."""

    def confirm(self) -> None:
        """Make this transaction's commit as hard to achieve as one that adds to the log, though it adds nothing."""

    def check_holds(self, value: object) -> None:
        """Refuse a value with text that the read models could not store."""

    def scrub(self, table: str) -> None:
        """Leave no trace in the store's files of what this transaction has deleted, as far as the database allows."""

    def announce(self) -> None:
        """This transaction adds to the log. Listeners are to hear of it when it commits."""

    def listen(self, hear: Callable[[], None]) -> None:
        """Have `hear` called, from any thread, when the log may have grown. It is a hint, which can fail to come."""

    def opener(self) -> Callable[[], "Database"]:
        """What another process can be sent, to open this store for reading."""

    def is_standby(self) -> bool: ...

    def location(self) -> str:
        """What tells this store from a copy of it. It is the same after a failover."""

    def close(self) -> None: ...


def placeholders(values: Sized) -> str:
    """For `IN (...)`, which must have one value at least."""
    return ",".join("?" * len(values))


def among(column: str, values: Iterable[str]) -> tuple[str, list[object]]:
    """A condition, with its parameters."""
    listed: list[object] = [*values]
    return f"{column} IN ({placeholders(listed)})" if listed else "1 = 0", listed


def patiently(work: Callable[[], T]) -> T:
    """On SQLite a busy server can win the lock many times running. `work` must be safe to begin again."""
    deadline = monotonic() + LONGEST_WAIT
    while monotonic() < deadline:
        with suppress(Busy):
            return work()
        sleep(0.01)
    return work()
