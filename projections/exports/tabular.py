"""A report as CSV or as a workbook. Amounts are numbers that sum, and text is never a formula.

A CSV file is for programs, and keeps their codes. A workbook is for people, and has words.
"""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime
from decimal import Decimal
from itertools import chain, islice
from tempfile import TemporaryDirectory
from typing import Any

from cutbook.domain.money import Currency
from cutbook.domain.refusal import Refusal
from cutbook.projections.reports.report import Column, Report
from cutbook.projections.reports.wording import value_in_words

MOST_SHEET_ROWS = 1_048_576
_HEADER_ROW = 3  # counting from 0
_HEADER: dict[str, object] = {"bold": True, "font_color": "#FFFFFF", "bg_color": "#14442F"}
_LEFT: dict[str, object] = {"align": "left", "indent": 1}
_RIGHT: dict[str, object] = {"align": "right", "indent": 1}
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
    return "" if value is None else str(_worded(cell(value, column, currency), column))


def _worded(value: Cell, column: Column) -> Cell:
    return value_in_words(column.name, value) if isinstance(value, str) else value


def as_lines(report: Report[Any], columns: list[Column], currency: Currency) -> list[list[str]]:
    """For people to read, with any totals as the last."""
    lines = [[as_text(report.shown(row, one), one, currency) for one in columns] for row in report.rows]
    totals = ["Total", *(as_text(report.totals.get(one.name), one, currency) for one in columns[1:])]
    return lines + [totals] * bool(lines and report.totals)


def cells(report: Report[Any], columns: list[Column], currency: Currency) -> Iterator[list[Cell]]:
    for row in report.rows:
        yield [cell(report.shown(row, column), column, currency) for column in columns]


def with_ids(report: Report[Any], columns: list[Column]) -> list[Column]:
    """A program that reads the file keeps the `player` that it was given, in a column of its own at the end."""
    named = (one for one in columns if any(report.shown(row, one) != getattr(row, one.name) for row in report.rows))
    return [*columns, *(Column(one.name, as_recorded=True) for one in (named if report.names else ()))]


def as_csv(report: Report[Any], columns: list[Column], currency: Currency) -> bytes:
    """The header comes first, so that any program reads it. The period and the time made are columns of each row."""
    text, columns = io.StringIO(), with_ids(report, columns)
    writer = csv.writer(text)
    writer.writerow([*(column.csv_header for column in columns), "Currency", "Period", "Made"])
    about = [report.currency, report.period + " (demo)" * report.demo, report.made_at.isoformat()]
    writer.writerows([*map(_inert, row), *about] for row in cells(report, columns, currency))
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles José.


def _inert(value: Cell) -> Cell:
    """A spreadsheet runs a CSV field that begins like a formula, unless an apostrophe comes before it."""
    return f"'{value}" if isinstance(value, str) and value.lstrip()[:1] in tuple("=+-@") else value


def as_xlsx(report: Report[Any], columns: list[Column], currency: Currency) -> bytes:
    # It takes a tenth of a second to import, which most commands should not pay.
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    if len(report.rows) > MOST_SHEET_ROWS - 10:
        raise Refusal("too_large", "That is more rows than a worksheet holds. Choose a shorter period, or CSV.")
    file = io.BytesIO()
    with TemporaryDirectory(prefix="cutbook-") as folder:
        book = Workbook(file, {"constant_memory": True, "tmpdir": folder, "use_zip64": True})
        _fill(book, report, with_ids(report, columns), currency)
        try:
            book.close()
        except FileCreateError as wrapped:
            raise wrapped.args[0] from None
    return file.getvalue()


def _fill(book: Any, report: Report[Any], columns: list[Column], currency: Currency) -> None:
    sheet = book.add_worksheet(report.title[:31])
    rows = (list(map(_worded, row, columns)) for row in cells(report, columns, currency))
    first_rows, last_row = list(islice(rows, 1000)), _HEADER_ROW + len(report.rows)
    for index, column in enumerate(columns):
        widths = [len(str(row[index] or "")) for row in first_rows]
        sheet.set_column(index, index, min(60, max(len(column.title), 9, *widths) + 4))
    sheet.freeze_panes(_HEADER_ROW + 1, 0)
    sheet.repeat_rows(_HEADER_ROW)
    sheet.autofilter(_HEADER_ROW, 0, last_row, len(columns) - 1)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)

    def writer(**font: object) -> Callable[[int, Iterable[Cell]], None]:
        """Each type is written as itself: left to guess, the library would take some text for a formula or a link."""
        places = currency.decimals
        ways: dict[type, tuple[Callable[..., object], dict[str, object]]] = {
            str: (sheet.write_string, _LEFT),
            int: (sheet.write_number, _RIGHT),
            float: (sheet.write_number, _RIGHT),
            Decimal: (sheet.write_number, {"num_format": f"#,##0{'.' * bool(places)}{'0' * places}", **_RIGHT}),
            date: (sheet.write_datetime, {"num_format": "yyyy-mm-dd", **_LEFT}),
            datetime: (sheet.write_datetime, {"num_format": "yyyy-mm-dd hh:mm:ss", **_LEFT}),
        }
        styled = {kind: (write, book.add_format(font | style)) for kind, (write, style) in ways.items()}
        styled[bool] = (sheet.write_boolean, styled[int][1])

        def write_row(number: int, row: Iterable[Cell]) -> None:
            for index, value in enumerate(row):
                if value is not None:
                    write, style = styled[type(value)]
                    write(number, index, value, style)

        return write_row

    plain = writer()
    writer(bold=True, font_size=14)(0, [report.title])
    plain(1, [report.heading])
    writer(italic=True)(2, [report.note])
    for index, one in enumerate(columns):
        numbers = one.money or one.summed or any(isinstance(row[index], int | float) for row in first_rows)
        sheet.write_string(_HEADER_ROW, index, one.title, book.add_format(_HEADER | (_RIGHT if numbers else _LEFT)))
    for number, row in enumerate(chain(first_rows, rows), _HEADER_ROW + 1):
        plain(number, row)
    if report.totals and report.rows:
        totals = [cell(report.totals.get(column.name), column, currency) for column in columns]
        writer(bold=True)(last_row + 2, ["Total", *totals[1:]])
