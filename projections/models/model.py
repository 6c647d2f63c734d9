"""What a read model is: a table, and the folds that say which rows each event adds to it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar, get_type_hints

from cutbook.domain.aggregate import Event
from cutbook.projections.log.database import Database
from cutbook.projections.log.derived_table import DerivedTable, TableRow
from cutbook.projections.models.occurrence import Occurrence

POINTING_BACK = "(for_day) WHERE for_day IS NOT NULL"  # the index of rows that belong to another day

Fold = Callable[[Any, Occurrence[Any]], Iterable[TableRow]]
AFold = TypeVar("AFold", bound=Fold[Any])


@dataclass(eq=False, kw_only=True)
class ReadModel(DerivedTable[TableRow]):
    """Raise `version` with any change to the row, a fold or an index: stores then make the table anew.

    A row begins with the `position` of the event that caused it, and ends with `n`, which numbers that event's rows.
    Rows are only ever added. What is struck is reversed by further rows, so a day that has closed never changes.
    """

    reversed_by_a_void: bool = False  # whether a void session's events are folded again, as struck ones are
    folds: list[tuple[Any, Fold[TableRow]]] = field(default_factory=list)

    def fold(self, function: AFold) -> AFold:
        """Have a function called for each event of the types that its `event` parameter names."""
        self.folds.append((get_type_hints(function)["event"], function))
        return function

    def folds_of(self, kind: type[Event]) -> list[Fold[TableRow]]:
        return [function for kinds, function in self.folds if issubclass(kind, kinds)]

    def stored(self, database: Database, after: int, upto: int) -> list[tuple[Any, ...]]:
        """The rows for a stretch of the log, as the plain tuples that they equal."""
        sql = f"SELECT * FROM {self} WHERE position > ? AND position <= ? ORDER BY position, n"
        return database.select(sql, [after, upto])


def each_value(model: ReadModel[Any], column: str, giving: str = "name") -> str:
    """A query for each `name` in an indexed column. It steps from one to the next, so the rows between cost nothing."""
    return f"""WITH RECURSIVE names (name) AS (
        SELECT MIN({column}) FROM {model}
        UNION ALL SELECT (SELECT MIN({column}) FROM {model} WHERE {column} > name) FROM names WHERE name IS NOT NULL)
        SELECT {giving} FROM names WHERE name IS NOT NULL"""
