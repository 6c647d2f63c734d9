"""A sheet of players: one a row, under a header with Name, and perhaps Card, Notes and Player."""

import re
from collections.abc import Iterator, Sequence
from typing import IO, NamedTuple

from cutbook.api.service.imports.files.cells import (
    Cells,
    SheetKind,
    Unusable,
    as_label,
    as_text,
    filled_in,
    letter,
    plain,
    plain_heading,
    too_wide,
)
from cutbook.api.service.imports.files.layout import Layout, SheetColumn
from cutbook.api.service.imports.files.reading import check_not_garbled, sheet_grid
from cutbook.api.service.imports.line import Line, Problem, heading_of
from cutbook.api.service.imports.options import Options
from cutbook.domain.house.particulars import CardNumber, Notes, Particulars, PlayerId
from cutbook.domain.money import Currency
from cutbook.domain.parsing import convert
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Name, Value

MOST_PLAYERS = 500_000

_ALSO_CALLED = {
    "name": "fullname playername patronname membername",
    "first_name": "firstname forename givenname",
    "last_name": "lastname surname familyname",
    "card": "cardnumber cardno cardnum cardid playercard playerscard",
    "notes": "note comment comments",
    "player": "cutbookid",
}
_HEADINGS = {other: name for name, others in _ALSO_CALLED.items() for other in (plain(name), *others.split())}
_LOOKS_LIKE_A_CARD = re.compile("card|number|account|member|patron|id$|no$")
_FOOTER = re.compile(r"(?i)\s*((grand |sub-?)?totals?\b|page [0-9]|[0-9][0-9,.]* (players|rows|records)\b)")


class _Typed(Value, frozen=True):
    name: Name
    card: CardNumber = ""
    notes: Notes = ""
    player: PlayerId | None = None


class PlayerRow(NamedTuple):
    line: Line
    said: Particulars
    player: str | None


def _column_named(cell: object) -> str | None:
    return _HEADINGS.get(plain_heading(cell))


def _is_header(cells: Cells) -> bool:
    named = set(map(_column_named, cells))
    return "name" in named or {"first_name", "last_name"} <= named


def _is_a_footer(filled: dict[int, object], columns: dict[int, str]) -> bool:
    return any(_FOOTER.match(str(filled.get(n))) for n, name in columns.items() if name.endswith("name"))


def _is_a_row(cells: Sequence[str], header: Cells) -> bool:
    """A note may run over several lines, but none of them has a card number just where the header has it."""
    columns = list(map(_column_named, header))
    card = cells[columns.index("card")] if "card" in columns[: len(cells)] else ""
    return len(cells) == len(header) > 1 and any(map(str.isdigit, card)) and " " not in card.strip()


_PLAYERS = SheetKind(_is_header, "the column Name", "Give it the columns Name, Card and Notes.", _is_a_row)


def read_players(
    file: IO[bytes], currency: Currency, options: Options
) -> tuple[list[PlayerRow], list[Problem], Layout]:
    grid, layout = sheet_grid(file, _PLAYERS, currency, options)
    rows = list[PlayerRow]()
    problems = list[Problem]()
    columns = dict[int, str]()
    width = 0
    for number, cells in enumerate(grid.rows, 1):
        filled = filled_in(cells)
        # A header further down is of a pasted sheet. A note that only says "name" is none.
        if _is_header(cells) and (not columns or all(_column_named(filled[n]) for n in columns.keys() & filled)):
            columns = _columns(cells, layout)
            width = len(cells)
            letters = {name: letter(index) for index, name in columns.items()}
        elif columns.keys() & filled and not _is_a_footer(filled, columns):
            line = Line(number, letters={"name": letters.get("first_name", "")} | letters)
            if number in grid.hidden_rows:
                layout.hidden_rows.append(number)
            try:
                if grid.ragged and max(filled) >= width:
                    raise too_wide()
                rows.append(_row(line, {name: filled[n] for n, name in columns.items() if n in filled}, layout))
            except Refusal as refusal:
                problems.append(line.problem(refusal))
        elif filled:
            layout.ignored_rows.append(number)
        if len(rows) + len(problems) > MOST_PLAYERS:
            raise Refusal("too_large", f"A sheet of players has {MOST_PLAYERS:,} at most.")
    return rows, [*problems, *_repeats(rows)], layout


def _columns(cells: Cells, layout: Layout) -> dict[int, str]:
    columns = {index: name for index, cell in enumerate(cells) if (name := _column_named(cell))}
    if len(set(columns.values())) < len(columns):
        raise Refusal("ambiguous", "Two columns have the same heading, or mean the same. Rename or remove one.")
    if len({"first_name", "last_name"} & {*columns.values()}) == 1 and "name" in columns.values():
        raise Refusal(
            "ambiguous", "Is Name the whole name? Head the two columns First name and Last name, or remove one."
        )
    if "name" in columns.values():
        columns = {index: name for index, name in columns.items() if not name.endswith("_name")}
    for index, cell in enumerate(cells):
        heading = " ".join(str(cell or "")[:200].split())
        name = columns.get(index)
        if not name and "card" not in columns.values() and _LOOKS_LIKE_A_CARD.search(plain(heading)):
            cause = f"Column {letter(index)}, '{heading}', is not read, but may be the card number"
            raise Refusal("ambiguous", f"{cause}. Head it Card, or remove it.")
        column = SheetColumn(letter(index), heading, name and heading_of(name))
        if heading and column not in layout.columns:
            layout.columns.append(column)
    return columns


def _row(line: Line, given: dict[str, object], layout: Layout) -> PlayerRow:
    texts = {name: _text(line, name, cell) for name, cell in given.items()}
    name = " ".join(texts.pop(part, "") for part in ("name", "first_name", "last_name")).split()
    if not name:
        raise Refusal("invalid", "The row has no name.", field="name")
    if re.fullmatch(r"(?i)[0-9]([.,][0-9]+)?e\+[0-9]+", texts.get("card", "")):
        advice = "Format the column as text, and take the numbers from their source again."
        raise Refusal("invalid", f"The spreadsheet has lost this card's last digits. {advice}", field="card")
    typed: _Typed = convert(texts | {"name": " ".join(name)}, _Typed)
    if layout.encoding_assumed:
        check_not_garbled(typed.name, layout.encoding or "", "name")
    return PlayerRow(line, Particulars.checked(typed.name, typed.card, typed.notes), typed.player)


def _text(line: Line, column: str, cell: object) -> str:
    try:
        if isinstance(cell, Unusable):
            raise cell.refusal(f"{line.letters[column]}{line.number}")
        return as_label(cell) if column == "card" else as_text(cell)
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.message, field=column) from None


def _repeats(rows: list[PlayerRow]) -> Iterator[Problem]:
    """A row that is only there twice is no problem, since the second changes nothing."""
    first: dict[tuple[str, str], PlayerRow] = {}
    for row in rows:
        for column, value in (("card", row.said.card), ("player", row.player)):
            if value and (earlier := first.setdefault((column, value), row))[1:] != row[1:]:
                both = f"Rows {earlier.line.number} and {row.line.number} both have {column} {value}"
                yield row.line.problem(Refusal("card_taken", f"{both}, but differ. Correct one.", field=column))
