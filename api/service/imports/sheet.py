"""A play sheet: one action a row, under a header that may have a title above it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta

from cutbook.api.service.imports.actions import COLUMNS, as_text, plain, read_action
from cutbook.api.service.imports.grids import Cells
from cutbook.api.service.imports.line import Line, Options, Problem, heading_of
from cutbook.api.service.imports.row_action import RowAction
from cutbook.api.service.imports.times import in_zone, read_when
from cutbook.domain.house.site import Site
from cutbook.domain.refusal import Refusal

_HEADINGS = {plain(name): name for name in COLUMNS} | {
    "type": "action",
    "at": "time",
    "when": "time",
    "datetime": "time",
    "dateandtime": "time",
    "key": "ref",
    "card": "cards",
    "stake": "amount",
    "label": "bet",
    "reason": "note",
    "notes": "note",
    "houserules": "rules",
}
_LONGEST_STEP_BACK = timedelta(hours=6)


def _heading(cell: object) -> str | None:
    return _HEADINGS.get(plain(str(cell).partition("(")[0]))  # so that "Amount ($)" is Amount


def is_header(cells: Cells) -> bool:
    return {"table", "action"} <= set(map(_heading, cells))


def letter(index: int) -> str:
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


@dataclass
class _Row:
    line: Line
    action: RowAction = field(default_factory=RowAction)
    table: str | None = None
    at: datetime | None = None
    key: str | None = None
    problems: list[Problem] = field(default_factory=list)

    def blame(self, column: str | None, refusal: Refusal) -> None:
        self.problems.append(self.line.problem(refusal, column))

    def takes(self, other: "_Row") -> bool:
        taken = self.table == other.table and self.action.absorbs(other.action)
        if taken:
            self.problems += other.problems
        return taken

    def lines(self) -> Iterator[Line]:
        if self.action.type == "leg":
            message = "A leg comes straight after a bet of kind Monte Carlo, or another leg."
            self.blame("action", Refusal("invalid", message))
        try:
            commands = [] if self.problems else self.action.commands(self.table, self.at, self.key)
        except Refusal as refusal:
            self.blame(None, refusal)
        if self.problems:
            yield Line(self.line.number, problems=tuple(self.problems))
        else:
            yield from (Line(self.line.number, command, letters=self.line.letters) for command in commands)


class _Sheet:
    """A blank Table, Date or Time is that of the row above."""

    def __init__(self, header: Cells, site: Site, options: Options, ragged: bool) -> None:
        self._site, self._options, self._width = site, options, len(header) if ragged else None
        self._columns = {index: name for index, cell in enumerate(header) if (name := _heading(cell))}
        self._letters = {name: letter(index) for index, name in self._columns.items()}
        if len(self._letters) < len(self._columns):
            twice = next(name for index, name in self._columns.items() if self._letters[name] != letter(index))
            raise Refusal("ambiguous", f"Two columns are both read as {heading_of(twice)}. Rename or remove one.")
        self._table: str | None = None
        self._day: date | None = None
        self._at: datetime | None = None
        self._timed, self._latest = False, dict[str | None, datetime]()

    def read(self, number: int, cells: Cells) -> _Row | None:
        tidied = [cell.strip(" \t\r\n\xa0\u200b\ufeff") if isinstance(cell, str) else cell for cell in cells]
        given = {
            name: tidied[n] for n, name in self._columns.items() if n < len(tidied) and tidied[n] not in (None, "")
        }
        if not given.keys() - {"note"} or is_header(cells):
            return None
        row = _Row(Line(number, letters=self._letters))
        if self._width and any(tidied[self._width :]):
            row.blame(
                "action", Refusal("invalid", "The row has more cells than the header. Quote any with a comma in it.")
            )
        row.action = read_action(given, self._site.currency, self._options, row.blame)
        for column, read in (("table", self._read_table), ("time", self._read_time), ("ref", self._read_ref)):
            try:
                read(given, row)
            except Refusal as refusal:
                row.blame(column, refusal)
        return row

    def _read_table(self, given: dict[str, object], row: _Row) -> None:
        row.table = self._table = as_text(given["table"]) if "table" in given else self._table
        if self._table is None:
            raise Refusal("invalid", "The first row needs its table.")

    def _read_ref(self, given: dict[str, object], row: _Row) -> None:
        if "ref" in given:
            row.key = as_text(given["ref"])

    def _read_time(self, given: dict[str, object], row: _Row) -> None:
        first, self._timed = not self._timed, True
        day, clock = self._when(given, row)
        dated, self._day = day is not None, day or self._day
        if row.problems and row.problems[-1].column in ("Date", "Time"):
            self._day = self._at = None  # The rows below cannot lean on this one, and are not blamed for that.
        elif clock is not None and self._day:
            at = in_zone(self._day, clock, self._site.zone, self._options.repeated_hour)
            if not dated and self._at and at < self._at:
                self._day = self._at = None
                raise Refusal("ambiguous", f"{clock:%H:%M} is earlier than the row above. Give this row its date too.")
            self._at = at
            self._check_runs_forward(row, at)
        elif first or (dated and self._at and self._at.astimezone(self._site.zone).date() != day):
            raise Refusal("bad_time", "This row needs its date and time, as in 2026-11-01 23:05.")
        row.at = self._at

    def _check_runs_forward(self, row: _Row, at: datetime) -> None:
        """A date filled down past midnight, or a lost pm, would put play on the wrong gaming day."""
        last, self._latest[self._table] = self._latest.get(self._table, at), at
        if last - at > _LONGEST_STEP_BACK and row.action.type != "open_table":
            raise Refusal("ambiguous", "This is hours before the table's previous row. Check its date, and am or pm.")

    def _when(self, given: dict[str, object], row: _Row) -> tuple[date | None, time | None]:
        day = clock = None
        for column in ("date", "time"):
            try:
                if column in given:
                    own_day, own_clock = read_when(given[column], self._options.dates)
                    if day and own_day and day != own_day:
                        raise Refusal("ambiguous", "The Date and the Time give different days.")
                    midnight = column == "date" and own_clock == time()  # as a spreadsheet gives a bare date
                    day, clock = own_day or day, clock if midnight or own_clock is None else own_clock
            except Refusal as refusal:
                row.blame(column, refusal)
        return day, clock


def sheet_lines(rows: Iterable[Cells], site: Site, options: Options, ragged: bool) -> Iterator[Line]:
    """`ragged` is for text, where an unquoted separator pushes a row past the header's width."""
    sheet, held = None, None
    for number, cells in enumerate(rows, 1):
        if sheet is None:
            sheet = _Sheet(cells, site, options, ragged) if is_header(cells) else None
        elif (row := sheet.read(number, cells)) and not (held and held.takes(row)):
            yield from held.lines() if held else ()
            held = row
    yield from held.lines() if held else ()
