"""The sheet that a clerk starts from: the columns, and a worked hand."""

import csv
import io
from typing import Any

from cutbook.api.service.imports.actions import ACTIONS, COLUMNS, KINDS
from cutbook.api.service.imports.line import heading_of
from cutbook.api.service.imports.sheet import letter

_HEADER = [heading_of(name) for name in COLUMNS if name != "date"]
_TITLE = "Cutbook play sheet. One action a row. Replace the worked hand below with your own play."
_WORKED_HAND: list[dict[str, object]] = [
    {"action": "open table", "table": "EXAMPLE", "time": "2026-01-15 21:00", "game": "Monte Bank", "cutter": "Lee"}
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


def _rows() -> list[list[Any]]:
    return [[row.get(name.lower()) for name in _HEADER] for row in _WORKED_HAND]


def template_csv() -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_HEADER, *_rows()])
    return text.getvalue().encode("utf-8-sig")


def template_xlsx() -> bytes:
    from openpyxl import Workbook  # slow to import, and seldom needed
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    sheet, guide = book.worksheets[0], book.create_sheet("Actions")
    sheet.title, sheet.freeze_panes = "Play", "A3"
    for row in ([_TITLE], _HEADER, *_rows()):
        sheet.append(row)
    guide.append(["Action", "Needs", "May have"])
    for names, spec in ACTIONS.items():
        columns = [heading_of(column) for column in spec.split()[1:]]
        needed, optional = (
            [name.rstrip("?") for name in columns if name.endswith("?") == may] for may in (False, True)
        )
        guide.append([names.partition("|")[0], ", ".join(needed), ", ".join(optional)])
    for cell in (*sheet[2], *guide[1]):
        cell.font, cell.fill = Font("Calibri", 11, bold=True, color="FFFFFF"), PatternFill("solid", fgColor="14442F")
    sheet["A1"].font = Font("Calibri", 11, bold=True)
    for column in "ABC":
        guide.column_dimensions[column].width = 32
    widths = {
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
    for index, name in enumerate(_HEADER):
        sheet.column_dimensions[letter(index)].width = widths.get(name, 9)
    for cells in sheet.iter_rows(min_row=3):
        for cell in cells:
            cell.alignment = Alignment(horizontal="left")
    choices = {"Action": f"Actions!$A$2:$A${len(ACTIONS) + 1}", "Kind": f'"{",".join(KINDS).replace("_", " ")}"'}
    for name, formula in choices.items():
        column = letter(_HEADER.index(name))
        sheet.add_data_validation(DataValidation("list", formula1=formula, sqref=f"{column}3:{column}20000"))
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True  # type: ignore[union-attr]
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
