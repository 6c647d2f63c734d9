"""A worksheet's cells, as the spreadsheet shows them."""

import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, time
from functools import lru_cache
from itertools import islice
from typing import IO, Any
from unicodedata import category

from cutbook.api.service.imports.files.cells import HEADER_WITHIN, WIDEST, CellGrid, Cells, Padded, SheetKind, Unusable
from cutbook.api.service.imports.files.layout import Layout
from cutbook.api.service.imports.files.template import EXAMPLE_SHEET
from cutbook.api.service.imports.options import Choice, NeedsChoice
from cutbook.domain.money import Currency
from cutbook.domain.refusal import Refusal

LARGEST_UNPACKED = 2**30
_LONGEST_INDEX = 2**22
_TAG = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
_NEVER_CALCULATED = re.compile(rb"""fullCalcOnLoad=["'](?:1|true)""")
_UNCALCULATED = Unusable("The formula in {} has no value. Open the workbook, and save it again.")
_STRUCK_THROUGH = Unusable(
    "Cell {} is struck through. Delete it if it is no part of the play, or else remove the line."
)
_DIGITS_AND_TEXT = re.compile(r'"([^"]*)"|\\(.)|([- ])|([0#])|(.)')


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception:  # openpyxl, and the zip and XML readers under it, raise all sorts for a damaged file.
        message = "This is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV."
        raise Refusal("bad_file", message) from None


@_refusing_damage()
def workbook_grid(file: IO[bytes], kind: SheetKind, wanted: str | None, currency: Currency, layout: Layout) -> CellGrid:
    from openpyxl import load_workbook  # slow to import, and seldom needed

    index = _index_of(file)
    if b"purl.oclc.org/ooxml" in index:
        raise Refusal(
            "bad_file", "This is a Strict Open XML workbook. Save it as an ordinary Excel workbook, or as CSV."
        )
    with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
        book = load_workbook(file, read_only=True, data_only=True)
    sheet = _chosen_sheet(book.worksheets, kind, wanted)
    layout.worksheet = sheet.title
    layout.other_worksheets = [name for name in book.sheetnames if name != sheet.title]
    grid = CellGrid(iter(()), days_after_1900=1462 if book.epoch.year == 1904 else 0)
    uncalculated = _survey(sheet, grid, placeholders=bool(_NEVER_CALCULATED.search(index)))
    grid.rows = _rows(sheet, uncalculated, currency)
    return grid


def _index_of(file: IO[bytes]) -> bytes:
    with zipfile.ZipFile(file) as archive:
        if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
            raise Refusal("too_large", f"A workbook may unpack to {LARGEST_UNPACKED >> 30} GiB at most.")
        names = [name for name in archive.namelist() if re.fullmatch(r"xl/workbook[0-9]*\.xml", name)]
        return b"".join(archive.open(name).read(_LONGEST_INDEX) for name in names[:1])


def _chosen_sheet(sheets: Sequence[Any], kind: SheetKind, wanted: str | None) -> Any:
    found = [sheet for sheet in sheets if any(map(kind.is_header, _top(sheet)))]
    if wanted is None:
        named = [sheet for sheet in found if sheet.title != EXAMPLE_SHEET] or found
    else:
        named = [sheet for sheet in found if sheet.title.casefold() == wanted.casefold()]
    if len(named) > 1:
        titles = {
            sheet.title: sheet.title if sheet.sheet_state == "visible" else f"{sheet.title} (hidden)" for sheet in named
        }
        cause = f"More than one worksheet has such a header: {', '.join(titles.values())}."
        raise NeedsChoice(cause, "Set --worksheet to one of them.", Choice("worksheet", titles))
    if not named:
        raise kind.no_header(f"worksheet named {wanted!r}" if wanted else "worksheet")
    return named[0]


def _top(sheet: Any) -> Iterator[Cells]:
    sheet.reset_dimensions()  # Some programs state the sheet's size wrongly.
    return (row[:WIDEST] for row in islice(sheet.iter_rows(values_only=True), HEADER_WITHIN))


def _survey(sheet: Any, grid: CellGrid, placeholders: bool) -> set[tuple[int, int]]:
    """Note what is hidden, and give the row and column of each formula with no value. openpyxl's reader drops both.

    A program that writes formulas, but cannot work them out, leaves 0 as a placeholder and asks for a calculation.
    """
    from defusedxml.ElementTree import iterparse  # type: ignore[import-untyped]
    from openpyxl.utils import coordinate_to_tuple

    uncalculated, number = set(), 0
    with sheet._get_source() as source:
        for _, element in iterparse(source):
            hidden = (
                element.get("hidden") in ("1", "true") or float(element.get("ht") or element.get("width") or 1) == 0
            )
            if element.tag == f"{_TAG}col" and hidden:
                grid.hidden_columns.update(range(int(element.get("min")) - 1, min(int(element.get("max")), WIDEST)))
            elif element.tag == f"{_TAG}row":
                number = int(element.get("r", number + 1))
                column = 0
                if hidden:
                    grid.hidden_rows.add(number)
                for cell in element:
                    column = coordinate_to_tuple(cell.get("r"))[1] if cell.get("r") else column + 1
                    if cell.find(f"{_TAG}f") is not None and _lacks_its_value(cell, placeholders):
                        uncalculated.add((number, column))
                element.clear()
    return uncalculated


def _lacks_its_value(formula: Any, placeholders: bool) -> bool:
    value = formula.findtext(f"{_TAG}v")
    if formula.get("t") == "inlineStr" or (formula.get("t") == "str" and value is not None):
        return False
    return not value or (placeholders and value == "0")


def _rows(sheet: Any, uncalculated: set[tuple[int, int]], currency: Currency) -> Iterator[Cells]:
    with _refusing_damage():
        for number, row in enumerate(sheet.iter_rows(), 1):
            cells = enumerate(row[:WIDEST], 1)
            yield [
                _UNCALCULATED if (number, column) in uncalculated else _shown(cell, currency) for column, cell in cells
            ]


def _shown(cell: Any, currency: Currency) -> object:
    if (value := cell.value) is None:
        return None
    if cell.font.strike:
        return _STRUCK_THROUGH
    if isinstance(value, int | float) and (sign := _currency_sign(cell.number_format)) and sign not in currency.symbol:
        return Unusable(
            f"Cell {{}} is shown in {sign}, but the store's currency is {currency.code}. Correct its format."
        )
    if isinstance(value, str):
        return re.sub("_x([0-9A-Fa-f]{4})_", lambda code: chr(int(code[1], 16)), value) if "_x" in value else value
    if isinstance(value, datetime) and value.time() == time():
        return value if "h" in re.sub(r'\[.*?\]|".*?"', "", cell.number_format).lower() else value.date()
    if type(value) is int and value >= 0 and (shown := _in_format(value, cell.number_format)):
        return Padded(value).showing(shown)
    return value


@lru_cache(1000)
def _currency_sign(number_format: str) -> str | None:
    """In [$-409], the $ only brings in a language."""
    return next((sign for sign in number_format.replace("[$", "") if category(sign) == "Sc"), None)


def _in_format(number: int, number_format: str) -> str | None:
    """If the format is only digits and fixed text, as 00000 or "P"000-000 is."""
    parts = _DIGITS_AND_TEXT.findall(number_format) if "00" in number_format else []
    if not parts or any(other for *_, other in parts):
        return None
    digits = list(str(number))
    places = sum(bool(place) for *_, place, _ in parts)
    shown = ""
    for quoted, escaped, gap, place, _ in reversed(parts):
        places -= bool(place)
        if place and digits:
            shown = ("".join(digits) if not places else digits.pop()) + shown
        else:
            shown = (quoted or escaped or gap or place.strip("#")) + shown
    return shown
