"""A play sheet: one action a row, under a header that may have a title above it."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date, datetime

from msgspec.structs import replace

from cutbook.api.service.imports.files.actions import read_action, reads_as_rules
from cutbook.api.service.imports.files.cells import (
    CellGrid,
    Cells,
    Unusable,
    as_label,
    filled_in,
    letter,
    too_wide,
)
from cutbook.api.service.imports.files.chronology import Chronology
from cutbook.api.service.imports.files.headings import Header, is_header
from cutbook.api.service.imports.files.layout import Layout, SheetColumn
from cutbook.api.service.imports.files.row_action import RowAction
from cutbook.api.service.imports.files.template import EXAMPLE_OPENS, EXAMPLE_PLAY, EXAMPLE_TABLE
from cutbook.api.service.imports.line import Line, Problem, heading_of
from cutbook.api.service.imports.options import Options
from cutbook.domain.house.site import Site
from cutbook.domain.refusal import Refusal

_PARTS_WITHIN = 1000  # rows


@dataclass
class _Row:
    line: Line
    action: RowAction = field(default_factory=RowAction)
    table: str | None = None
    at: datetime | None = None
    ref: str | None = None
    problems: list[Problem] = field(default_factory=list)
    parts: list[int] = field(default_factory=list)

    def blame(self, column: str | None, refusal: Refusal) -> None:
        self.problems.append(self.line.problem(refusal, column))

    @contextmanager
    def blaming(self, column: str | None) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.blame(column, refusal)

    def takes(self, other: "_Row") -> bool:
        if taken := self.action.absorbs(other.action):
            self.problems += other.problems
        if taken or self.action.type == other.action.type == "cut_for_bank":
            self.parts.append(other.line.number)
        return taken

    def lines(self) -> Iterator[Line]:
        if self.action.type == "leg":
            message = "A leg comes straight after a bet of kind Monte Carlo, or another leg."
            self.blame("action", Refusal("out_of_turn", message))
        try:
            commands = [] if self.problems else self.action.commands(self.table, self.at, self.ref)
        except Refusal as refusal:
            self.blame(None, refusal)
        line = replace(self.line, table=self.table, parts=tuple(self.parts))
        if self.problems:
            yield replace(line, problems=tuple(self.problems))
        else:
            yield from (replace(line, command=command) for command in commands)


class _Sheet:
    """A blank Table is that of the row above. A header further down, as of a pasted sheet, holds from there on."""

    def __init__(self, grid: CellGrid, site: Site, options: Options, layout: Layout) -> None:
        self._grid = grid
        self._site = site
        self._options = options
        self._layout = layout
        self._chronology = Chronology(site, options, grid.days_after_1900)
        self._header: Header | None = None
        self._table: str | None = None
        self._ignored = set[int]()  # the columns under this header that have been found to hold something
        self._copied = 0  # how many of the worked hand's rows the latest have been
        self._nights: dict[str | None, date] = {}  # on which each table's session opened
        self._refs: dict[tuple[str | None, date, str], int] = {}

    def read(self, number: int, cells: Cells) -> _Row | None:
        filled = filled_in(cells)
        header = self._header
        given = {name: filled[n] for n, name in header.columns.items() if n in filled} if header else {}
        if filled and is_header(cells):
            self._begin(Header(cells, self._site))
        elif header and given.keys() - {"note"}:
            if number in self._grid.hidden_rows:
                self._layout.hidden_rows.append(number)
            return self._row(number, header, given, {n: cell for n, cell in filled.items() if n not in header.columns})
        elif filled:
            self._layout.ignored_rows.append(number)
        return None

    def _begin(self, header: Header) -> None:
        self._header, self._ignored = header, set()
        for index, heading in enumerate(header.headings):
            if heading:
                self._list_column(index, heading, header.columns.get(index))

    def _list_column(self, index: int, heading: str, name: str | None) -> None:
        column = SheetColumn(letter(index), heading, name and heading_of(name), index in self._grid.hidden_columns)
        if column not in self._layout.columns:
            self._layout.columns.append(column)

    def _row(self, number: int, header: Header, given: dict[str, object], others: dict[int, object]) -> _Row:
        row = _Row(Line(number, letters=header.letters), table=self._table)
        for column, cell in given.items():
            if isinstance(cell, Unusable):
                raise cell.refusal(f"{header.letters[column]}{number}")
        if self._grid.ragged and max(others, default=0) >= len(header.headings):
            row.blame("action", too_wide())
            return row
        row.action = read_action(given, self._site.currency, self._options, row.blame)
        opens = row.action.type == "open_table"
        if row.action.type == "cut_for_bank":
            row.parts.append(number)
        self._pass_over(others, header, opens)
        if not row.problems:
            with row.blaming(None):
                row.action.check_alone()
        with row.blaming("table"):
            self._read_table(given, row)
        self._chronology.read(given, header, row.table, opens, row.blame)
        row.at = self._chronology.at
        if row.at and (opens or row.table not in self._nights):
            self._nights[row.table] = self._site.day_of(row.at)
        with row.blaming("action"):
            self._check_not_the_example(given, row, header)
        with row.blaming("ref"):
            self._read_ref(given, row)
        return row

    def _pass_over(self, others: dict[int, object], header: Header, opens: bool) -> None:
        for index, cell in others.items():
            if index not in self._ignored:
                self._ignored.add(index)
                header.check_ignored(index)
                self._list_column(index, "".join(header.headings[index : index + 1]), None)
            if opens and isinstance(cell, str) and reads_as_rules(cell, self._site.currency):
                raise Refusal("ambiguous", f"Column {letter(index)} is not read, but holds house rules. Head it Rules.")

    def _check_not_the_example(self, given: dict[str, object], row: _Row, header: Header) -> None:
        """By its own table and time; or, under any other, by its very rows."""
        follows = all(str(given.get(name, "")) == cell for name, cell in EXAMPLE_PLAY[self._copied].items())
        self._copied = self._copied + 1 if follows else 0
        is_copied = self._copied == len(EXAMPLE_PLAY)
        if is_copied:
            self._copied = 0
        is_its_opening = row.action.type == "open_table" and row.at == EXAMPLE_OPENS.replace(tzinfo=header.zone)
        if is_its_opening if row.table == EXAMPLE_TABLE else is_copied:
            raise Refusal("invalid", "This is the worked example, and not real play. Delete its rows.")

    def _read_table(self, given: dict[str, object], row: _Row) -> None:
        row.table = self._table = as_label(given["table"]) if "table" in given else self._table
        if self._table is None:
            raise Refusal("invalid", "The first row needs its table.")

    def _read_ref(self, given: dict[str, object], row: _Row) -> None:
        if "ref" in given and row.at:
            row.ref = as_label(given["ref"])
            night = self._nights[row.table]
            first = self._refs.setdefault((row.table, night, row.ref), row.line.number)
            if first != row.line.number:
                both = f"Rows {first} and {row.line.number} both have Ref {row.ref[:40]}"
                raise Refusal("key_reused", f"{both}. Delete one if it was typed twice, or give it a Ref of its own.")


def sheet_lines(grid: CellGrid, site: Site, options: Options, layout: Layout) -> Iterator[Line]:
    """A row is held back for a while, since other tables' rows may come between it and its further parts."""
    sheet = _Sheet(grid, site, options, layout)
    held = deque[_Row]()
    latest = dict[str | None, _Row]()
    for number, cells in enumerate(grid.rows, 1):
        if (row := sheet.read(number, cells)) and not (row.table in latest and latest[row.table].takes(row)):
            held.append(row)
            latest[row.table] = row
        if len(held) > _PARTS_WITHIN:
            if latest[(oldest := held.popleft()).table] is oldest:
                del latest[oldest.table]
            yield from oldest.lines()
    for row in held:
        yield from row.lines()
