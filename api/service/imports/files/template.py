"""The sheet that a clerk starts from: blank, with a worked hand on a worksheet of its own."""

import csv
import io
from datetime import datetime
from typing import Any

from cutbook.api.service.imports.files.actions import ACTIONS, COLUMNS, KINDS
from cutbook.api.service.imports.files.cells import letter
from cutbook.api.service.imports.line import heading_of

EXAMPLE_SHEET, EXAMPLE_TABLE = "Example", "EXAMPLE"
EXAMPLE_OPENS = datetime.fromisoformat("2026-01-15 21:00")
_HEADER = [heading_of(name) for name in COLUMNS if name != "date"]
_TITLE = "Cutbook play sheet. One action a row. The worksheet named Example has a worked hand."
_EXAMPLE_TITLE = "A worked hand, which is never recorded. Type your own play on the worksheet named Play."
_WIDTHS = {
    "Time": 18,
    "Action": 15,
    "Kind": 14,
    "Cards": 18,
    "Game": 16,
    "Rules": 20,
    "Note": 48,
    "Table": 11,
    "Mispay cut": 12,
}
_WORKED_HAND: list[dict[str, object]] = [
    {"action": "open table", "table": EXAMPLE_TABLE, "time": f"{EXAMPLE_OPENS:%Y-%m-%d %H:%M}"}
    | {"game": "Monte Bank", "cutter": "Lee"}
    | {"rules": "min bet 5; chip 1", "note": "A blank Table or Time is that of the row above"},
    {"action": "seat", "player": "Ana", "seat": 1},
    {"action": "seat", "player": "Ben", "seat": 2},
    {"action": "seat", "player": "Cho", "seat": 3},
    {"action": "cut for bank", "player": "Ana", "cards": "2h", "note": "A row for each player"},
    {"action": "cut for bank", "player": "Ben", "cards": "Ks"},
    {"action": "cut for bank", "player": "Cho", "cards": "7d"},
    {"action": "fund bank", "amount": 500},
    {"action": "shuffle", "player": "Ana", "time": "21:05"},
    {"action": "cut", "player": "Cho"},
    {"action": "deal", "cards": "2s 5d Qh 6c", "note": "Top left, top right, bottom left, bottom right"},
    {"action": "bet", "player": "Ben", "amount": 40, "kind": "criss-cross", "on": "2", "against": "5"},
    {"action": "bet", "player": "Cho", "amount": 10, "kind": "circle", "on": "Q"},
    {"action": "bet", "player": "Cho", "kind": "Monte Carlo", "note": "Its legs follow"},
    {"action": "leg", "amount": 20, "kind": "doubler", "on": "top"},
    {"action": "leg", "amount": 5, "kind": "criss-cross", "on": "6", "against": "Q"},
    {"action": "close bets"},
    {"action": "expose", "cards": "2d"},
    {"action": "expose", "cards": "Kc Qs", "note": "Several cards in a cell are exposed in that order"},
    {"action": "close table", "time": "21:10"},
]
# Its deal and first two bets, by which it is known under any table's name.
EXAMPLE_PLAY = [{name: str(cell) for name, cell in row.items()} for row in _WORKED_HAND[10:13]]


def _rows() -> list[list[Any]]:
    return [[row.get(name.lower()) for name in _HEADER] for row in _WORKED_HAND]


def template_csv(example: bool = False) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_HEADER, *(_rows() if example else ())])
    return text.getvalue().encode("utf-8-sig")


def template_xlsx() -> bytes:
    from openpyxl import Workbook  # slow to import, and seldom needed
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    play = book.worksheets[0]
    play.title = "Play"
    _lay_out(play, _TITLE, [])
    _lay_out(book.create_sheet(EXAMPLE_SHEET), _EXAMPLE_TITLE, _rows())
    _list_actions(book.create_sheet("Actions"))
    choices = {"Action": f"Actions!$A$2:$A${len(ACTIONS) + 1}", "Kind": f'"{",".join(KINDS).replace("_", " ")}"'}
    for name, formula in choices.items():
        column = letter(_HEADER.index(name))
        play.add_data_validation(DataValidation("list", formula1=formula, sqref=f"{column}3:{column}20000"))
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _lay_out(sheet: Any, title: str, rows: list[list[Any]]) -> None:
    from openpyxl.styles import Alignment, Font

    for row in ([title], _HEADER, *rows):
        sheet.append(row)
    sheet.freeze_panes = "A3"
    sheet["A1"].font = Font("Calibri", 11, bold=True)
    _as_headings(sheet[2])
    for index, name in enumerate(_HEADER):
        sheet.column_dimensions[letter(index)].width = _WIDTHS.get(name, 9)
    for cells in sheet.iter_rows(min_row=3):
        for cell in cells:
            cell.alignment = Alignment(horizontal="left")
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True


def _list_actions(guide: Any) -> None:
    guide.append(["Action", "Needs", "May have"])
    for names, spec in ACTIONS.items():
        columns = [heading_of(column) for column in spec.split()[1:]]
        needed, optional = (
            [name.rstrip("?") for name in columns if name.endswith("?") == may] for may in (False, True)
        )
        guide.append([names.partition("|")[0], ", ".join(needed), ", ".join(optional)])
    _as_headings(guide[1])
    for column in "ABC":
        guide.column_dimensions[column].width = 32


def _as_headings(cells: Any) -> None:
    from openpyxl.styles import Font, PatternFill

    for cell in cells:
        cell.font = Font("Calibri", 11, bold=True, color="FFFFFF")
        cell.fill = PatternFill("solid", fgColor="14442F")
