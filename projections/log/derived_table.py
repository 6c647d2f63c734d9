"""A table that is made from the log, and so can be thrown away."""

import re
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar, get_type_hints

TableRow = TypeVar("TableRow", bound=NamedTuple)


@dataclass(eq=False, kw_only=True)
class DerivedTable(Generic[TableRow]):
    """Each version has a table of its own, so a new one is made beside the old. In SQL, write it as `{TABLE}`.

    `unversioned` is the name that version 1 had in the first release.
    """

    name: str
    version: int
    row: type[TableRow]
    key: str = "position, n"
    indexes: tuple[str, ...] = ()
    unversioned: str | None = None

    def __str__(self) -> str:
        return f"{self.name}_v{self.version}"

    @property
    def columns(self) -> list[str]:
        return list(self.row._fields)

    def version_of(self, table: str) -> int | None:
        """Which version of this a table in the store is, if any."""
        if found := re.fullmatch(rf"{self.name}_v([0-9]+)", table):
            return int(found[1])
        return 1 if table == self.unversioned else None

    def statements(self, text_type: str) -> list[str]:
        """The SQL that creates it. Both databases give back a whole number or text as it went in, and no other type."""
        types = {int: "BIGINT NOT NULL", int | None: "BIGINT", str: text_type, str | None: text_type}
        hints = get_type_hints(self.row)
        if others := [name for name, hint in hints.items() if hint not in types]:
            raise TypeError(f"The column {others[0]} of {self} must be int or str, with or without None.")
        columns = ", ".join(f"{name} {types[hint]}" for name, hint in hints.items())
        return [
            f"CREATE TABLE {self} ({columns}, PRIMARY KEY ({self.key}))",
            *(f"CREATE INDEX {self}_{number} ON {self} {index}" for number, index in enumerate(self.indexes, 1)),
        ]
