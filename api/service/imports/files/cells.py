"""A sheet's cells, whatever saved them, and the plain values that they hold."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Self
from unicodedata import normalize

from cutbook.domain.refusal import Refusal

HEADER_WITHIN = 50
WIDEST = 200
_ERROR_CELL = re.compile(r"#(?:REF!|VALUE!|NAME\?|DIV/0!|N/A|NUM!|NULL!|SPILL!|CALC!)")
_DIGITS_KEPT = 15  # by a spreadsheet

Cells = Sequence[object]


@dataclass(frozen=True)
class Unusable:
    """A cell that does not hold what it seems to. The `message` has a place for the cell's name."""

    message: str

    def __str__(self) -> str:
        return ""

    def refusal(self, cell: str) -> Refusal:
        return Refusal("bad_file", self.message.format(cell))


class Padded(int):
    """A whole number that its cell shows with more than its digits, as 00417."""

    shown: str

    def showing(self, shown: str) -> Self:
        self.shown = shown
        return self


@dataclass
class CellGrid:
    """`ragged` is for text, where an unquoted separator pushes a row past the header's width.

    A workbook that counts days from 1904 has its `days_after_1900`.
    """

    rows: Iterator[Cells]
    ragged: bool = False
    days_after_1900: int = 0
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)


@dataclass(frozen=True)
class SheetKind:
    """What a sheet is to hold. `is_a_row` tells whether some cells, under a header, are surely a row of their own."""

    is_header: Callable[[Cells], bool]
    columns: str
    advice: str
    is_a_row: Callable[[Sequence[str], Cells], bool]

    def no_header(self, place: str) -> Refusal:
        problem = f"No {place} has a header with {self.columns} in its first {HEADER_WITHIN} rows."
        return Refusal("bad_file", f"{problem} {self.advice}")


def filled_in(cells: Cells) -> dict[int, object]:
    tidied = (cell.strip(" \t\r\n\xa0\u200b\ufeff") if isinstance(cell, str) else cell for cell in cells)
    return {index: cell for index, cell in enumerate(tidied) if cell not in (None, "")}


def letter(index: int) -> str:
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def plain(text: object) -> str:
    """A name without its case, spaces or punctuation."""
    return re.sub("[^a-z0-9]", "", str(text)[:200].lower().replace("&", "and"))


def plain_heading(cell: object) -> str:
    """Without what it has in brackets, too: "Amount ($)" is amount."""
    return plain(re.split(r"[(\[]", str(cell)[:200])[0])


def too_wide() -> Refusal:
    return Refusal("invalid", "The row has more cells than the header. Quote any with a comma in it.")


def as_text(cell: object) -> str:
    if isinstance(cell, Padded):
        return cell.shown
    if isinstance(cell, str):
        if _ERROR_CELL.fullmatch(cell):
            raise Refusal("invalid", f"The cell holds the error {cell}.")
        return normalize("NFC", cell)
    if not isinstance(cell, int | float) or isinstance(cell, bool):
        raise Refusal("invalid", "The spreadsheet has turned this into a date or the like. Format the cell as text.")
    if abs(cell) >= 10**_DIGITS_KEPT:
        raise Refusal(
            "invalid", "The spreadsheet has lost this number's last digits. Format the cell as text, and retype it."
        )
    return f"{cell:.{_DIGITS_KEPT}g}"


def as_label(cell: object) -> str:
    """A program that takes a column for numbers writes 2 as 2.0."""
    return re.sub("^([0-9]+)[.,]0{1,2}$", r"\1", as_text(cell))
