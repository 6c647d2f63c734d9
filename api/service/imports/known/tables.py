"""A sheet's table in another case is the table that is known, so that m1 never takes M1's night again."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from cutbook.api.service.imports.files.layout import Layout
from cutbook.api.service.imports.line import Line


def with_known_tables(lines: Iterable[Line], recorded: list[str], layout: Layout) -> Iterator[Line]:
    """A play log's names are a program's, and stay as they are."""
    exact, known = set(recorded), {name.casefold(): name for name in reversed(recorded)}
    for line in lines:
        typed = line.table
        name = typed if typed is None or typed in exact else known.setdefault(typed.casefold(), typed)
        if layout.kind == "play log" or not typed or not name or name == typed:
            yield line
        else:
            layout.tables_respelled[typed] = name
            yield replace(line, table=name, command=replace(line.command, table=name) if line.command else None)
