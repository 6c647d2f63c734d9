"""What the log and its projections need from a database. SQLite and PostgreSQL each provide it."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Literal, Protocol

from eventsourcing.persistence import ProcessRecorder

from cutbook.domain.refusal import Refusal

Lock = Literal["log", "projections"]
PATIENCE = 2.0  # seconds to wait for a lock or a connection


class Unavailable(Refusal):
    """The store did not answer. A write may or may not have landed, so it is sent again with the same key."""

    def __init__(self, cause: object) -> None:
        super().__init__("store_unavailable", "The store is not available. Try again, with the same key.")
        self.cause = " ".join(str(cause).split())


class Database(Protocol):
    """Whatever a thread does inside `reading` or `writing`, through `recorder` too, is one transaction."""

    @property
    def recorder(self) -> ProcessRecorder: ...

    def reading(self) -> AbstractContextManager[object]:
        """One unchanging snapshot."""

    def writing(self, lock: Lock) -> AbstractContextManager[object]:
        """Committed durably at the end, or not at all. Holders of one lock take turns, across processes too."""

    def select(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        """The rows, as tuples. A parameter is marked `?`."""

    def execute(self, sql: str, parameters: Sequence[object] = ()) -> None: ...

    def insert(self, table: str, rows: Iterable[Sequence[object]]) -> None: ...

    def tables(self) -> set[str]: ...

    def close(self) -> None: ...
