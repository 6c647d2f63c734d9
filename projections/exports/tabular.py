"""A report as CSV or as a workbook. Amounts are numbers that sum, and text is never a formula."""

import csv
import io
from collections.abc import Iterator
from datetime import date, datetime
from decimal import Decimal
from typing import Any, get_args

from cutbook.domain.corrections.remedies import RemedyStatus
from cutbook.domain.games import GAMES
from cutbook.domain.money import Currency
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.events import PassReason
from cutbook.projections.models.exceptions import ExceptionKind
from cutbook.projections.reports.report import Column, Report

MOST_SHEET_ROWS = 1_048_576
_LONGEST_CELL = 32_767
TERMS: dict[str, str] = {
    **{name: game.title for name, game in GAMES.items()},
    **{code: code.replace("_", " ") for codes in (PassReason, ExceptionKind, RemedyStatus) for code in get_args(codes)},
    "mispay_closed": "mispay closed",
}
Cell = str | int | float | Decimal | date | datetime | None


def cell(value: Any, column: Column, currency: Currency) -> Cell:
    if value is None or isinstance(value, float):
        return value
    if isinstance(value, int):
        return currency.in_units(value) if column.money else value
    if isinstance(value, datetime):
        return value.replace(tzinfo=None, microsecond=0)
    if isinstance(value, list):
        return "; ".join(dict.fromkeys(map(str, value)))
    return value if isinstance(value, date) else str(value)


def as_text(value: Any, column: Column, currency: Currency) -> str:
    """A cell for people to read."""
    if column.optional and not value:
        return ""
    if isinstance(value, int):
        return currency.written(value) if column.money else f"{value:,}"
    if isinstance(value, str) and column.name in ("game", "kind", "reason", "payment"):
        return TERMS.get(value, value)
    return "" if value is None else str(cell(value, column, currency))


def cells(report: Report[Any], columns: list[Column], currency: Currency) -> Iterator[list[Cell]]:
    for row in report.rows:
        yield [cell(getattr(row, column.name), column, currency) for column in columns]


def as_csv(report: Report[Any], columns: list[Column], currency: Currency) -> bytes:
    """The header comes first, so that any program reads it. The period and the time made are columns of each row."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*(column.title for column in columns), "Currency", "Period", "Made"])
    about = [report.currency, report.period + " (demo)" * report.demo, report.made_at.isoformat()]
    writer.writerows([*map(_inert, row), *about] for row in cells(report, columns, currency))
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles José.


def _inert(value: Cell) -> Cell:
    """A spreadsheet runs a CSV field that begins like a formula, unless an apostrophe comes before it."""
    return f"'{value}" if isinstance(value, str) and value.lstrip()[:1] in tuple("=+-@") else value


def as_xlsx(report: Report[Any], columns: list[Column], currency: Currency) -> bytes:
    # openpyxl takes a quarter of a second to import, which most commands should not pay.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    if len(report.rows) > MOST_SHEET_ROWS - 10:
        raise Refusal("too_large", "That is more rows than a worksheet holds. Choose a shorter period, or CSV.")
    book = Workbook(write_only=True)
    sheet = book.create_sheet(report.title[:31])
    rows, places = list(cells(report, columns, currency)), currency.decimals
    money = f"#,##0{'.' * bool(places)}{'0' * places}"
    for index, column in enumerate(columns):
        widths = [len(str(row[index] or "")) for row in rows[:1000]]
        sheet.column_dimensions[get_column_letter(index + 1)].width = min(60, max(len(column.title), 9, *widths) + 4)
    sheet.freeze_panes, sheet.print_title_rows = "A5", "4:4"
    sheet.auto_filter.ref = f"A4:{get_column_letter(len(columns))}{4 + len(rows)}"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True

    def styled(value: Any, **styles: object) -> object:
        made = WriteOnlyCell(sheet, value[:_LONGEST_CELL] if isinstance(value, str) else value)
        if isinstance(value, str):
            made.data_type = "s"
        elif isinstance(value, Decimal | date):
            dated = "yyyy-mm-dd hh:mm:ss" if isinstance(value, datetime) else "yyyy-mm-dd"
            made.number_format = money if isinstance(value, Decimal) else dated
        if isinstance(value, str | date):
            made.alignment = Alignment(horizontal="left", indent=1)
        for name, style in styles.items():
            setattr(made, name, style)
        return made

    sheet.append([styled(report.title, font=Font("Calibri", 14, bold=True))])
    sheet.append([styled(report.heading)])
    sheet.append([styled(report.note, font=Font("Calibri", 11, italic=True))])
    header = {"font": Font("Calibri", 11, bold=True, color="FFFFFF"), "fill": PatternFill("solid", fgColor="14442F")}
    sides = [Alignment(horizontal="right" if one.money or one.summed else "left", indent=1) for one in columns]
    sheet.append([styled(one.title, **header, alignment=side) for one, side in zip(columns, sides, strict=True)])
    for row in rows:
        sheet.append([styled(value) for value in row])
    if report.totals and rows:
        totals = [cell(report.totals.get(column.name), column, currency) for column in columns]
        sheet.append([])
        sheet.append([styled(value, font=Font("Calibri", 11, bold=True)) for value in ["Total", *totals[1:]]])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
