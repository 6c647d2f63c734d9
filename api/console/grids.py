"""A report as a table on a page."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from cutbook.api.console.drill_down import link_from
from cutbook.domain.money import Currency
from cutbook.projections.exports.tabular import as_text
from cutbook.projections.reports.accounts import StatementRow
from cutbook.projections.reports.debts import OwedRow
from cutbook.projections.reports.drops import ContentsRow, DropRow
from cutbook.projections.reports.exceptions import ExceptionRow
from cutbook.projections.reports.integrity import Lead
from cutbook.projections.reports.player_activity import PlayerActivityRow
from cutbook.projections.reports.report import Column, Report, ReportDefinition
from cutbook.projections.reports.revenue import RevenueRow
from cutbook.projections.reports.roles import RoleRow
from cutbook.projections.reports.sessions import SessionRow
from cutbook.projections.reports.staff_activity import StaffActivityRow
from cutbook.projections.reports.tenures import SettlementRow, TenureRow
from cutbook.projections.reports.variances import VarianceRow


@dataclass(frozen=True)
class Cell:
    figure: bool
    text: str
    link: str | None


@dataclass(frozen=True)
class Grid:
    report: Report[Any]
    columns: list[Column]
    rows: list[list[Cell]]
    totals: list[str]
    shift_totals: dict[str, list[str]]


def grid(
    definition: ReportDefinition,
    report: Report[Any],
    currency: Currency,
    filters: dict[str, str],
    only: tuple[str, ...] = (),
) -> Grid:
    columns = [column for column in definition.columns(report) if not only or column.name in only]
    columns = [column for column in columns if not all(_goes_without_saying(row, column.name) for row in report.rows)]
    rows = [[_cell(report, row, column, currency, filters) for column in columns] for row in report.rows]

    def written(figures: dict[str, int]) -> list[str]:
        texts = [as_text(figures.get(column.name), column, currency) for column in columns[1:]]
        return texts if any(texts) else []

    by_shift = report.shifts if any(one.rows > 1 for one in report.shifts) and report.totals else []
    return Grid(report, columns, rows, written(report.totals), {one.shift: written(one.totals) for one in by_shift})


def _cell(report: Report[Any], row: Any, column: Column, currency: Currency, filters: dict[str, str]) -> Cell:
    value = getattr(row, column.name)
    may_span_years = isinstance(row, RoleRow | PlayerActivityRow | StaffActivityRow)
    when = "%d %b %Y, %H:%M" if may_span_years else "%d %b %H:%M"
    text = value.strftime(when) if isinstance(value, datetime) else as_text(report.shown(row, column), column, currency)
    return Cell(column.money or column.summed, text, link_from(row, column.name, value, filters) if value else None)


def _goes_without_saying(row: object, column: str) -> bool:
    """A tablet has no room for what a hand's name, a slip or another column gives already. The files have it all."""
    match row, column:
        case SettlementRow() | TenureRow(), "table" | "gaming_day" | "game" | "cuts":
            return True
        case ExceptionRow(hand=hand) | RevenueRow(hand=hand) | StatementRow(hand=hand), "table":
            return hand is not None
        case ExceptionRow(at=at, recorded=recorded) | StaffActivityRow(at=at, recorded=recorded), "recorded":
            return abs(recorded - at) < timedelta(minutes=1)
        case DropRow(), "not_counted":
            return row.status is not None
        case ContentsRow() | VarianceRow(), "gaming_day":
            return True
        case SessionRow(), "game" | "entered_by":
            return True
        case OwedRow() | PlayerActivityRow(), "player":
            return True
        case PlayerActivityRow() | StaffActivityRow(), "gaming_day" | "via" | "event":
            return True
        case Lead(), "player" | "banker" | "cutter" | "comparisons":
            return True
    return False
