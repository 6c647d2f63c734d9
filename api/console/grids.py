"""A report as a table on a page, in which every total leads down to hands; and the form that narrows it."""

import calendar
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from msgspec import inspect

from cutbook.api.console.pages import url
from cutbook.domain.house.site import Site
from cutbook.domain.money import Currency
from cutbook.projections.exports.tabular import TERMS, as_text
from cutbook.projections.reports.accounts import StatementRow
from cutbook.projections.reports.debts import MispayRow, OwedRow
from cutbook.projections.reports.drops import ContentsRow, DropRow
from cutbook.projections.reports.exceptions import ExceptionRow, PersonRow
from cutbook.projections.reports.integrity import Lead
from cutbook.projections.reports.large_funding import FundingRow
from cutbook.projections.reports.player_activity import PlayerActivityRow
from cutbook.projections.reports.report import Column, Report, ReportDefinition
from cutbook.projections.reports.revenue import RevenueRow
from cutbook.projections.reports.sessions import SessionRow
from cutbook.projections.reports.staff_activity import RoleRow, StaffActivityRow
from cutbook.projections.reports.tenures import SettlementRow, TenureRow
from cutbook.projections.reports.variances import VarianceRow

_MOST_BARS = 45
_LABELS = {
    "by": "Grouped by",
    "around": "Around (local time)",
    "within": "Minutes either side",
    "amount": "Stake, payout or cut",
    "amount_near": "Or about this much",
    "player_like": "Or part of a name",
    "over": "Over this much",
}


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


@dataclass(frozen=True)
class Bar:
    """One place on a chart, with a figure for each series. `brief` is written under it."""

    label: str
    brief: str
    link: str | None
    figures: tuple[int, ...]


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    type: str
    choices: dict[str, str]


def grid(
    kind: ReportDefinition, report: Report[Any], currency: Currency, filters: dict[str, str], only: tuple[str, ...] = ()
) -> Grid:
    columns = [column for column in kind.columns(report) if not only or column.name in only]
    columns = [column for column in columns if not all(_goes_without_saying(row, column.name) for row in report.rows)]
    rows = [[_cell(report, row, column, currency, filters) for column in columns] for row in report.rows]

    def written(figures: dict[str, int]) -> list[str]:
        texts = [as_text(figures.get(column.name), column, currency) for column in columns[1:]]
        return texts if any(texts) else []

    by_shift = report.shifts if any(one.rows > 1 for one in report.shifts) and report.totals else []
    return Grid(report, columns, rows, written(report.totals), {one.shift: written(one.totals) for one in by_shift})


def bars(table: Grid, *figures: str) -> list[Bar]:
    """For the last rows, each named by its first cell."""
    found = []
    for row, (first, *_) in zip(table.report.rows[-_MOST_BARS:], table.rows[-_MOST_BARS:], strict=True):
        brief = f"{row.gaming_day:%d %b}" if row.gaming_day else first.text[:17]
        found.append(Bar(first.text, brief, first.link, tuple(getattr(row, name) for name in figures)))
    return found


def fields(kind: ReportDefinition, site: Site) -> list[Field]:
    """A site with one shift is not asked about shifts."""
    unasked = ("limit", "offset") if site.shifts_set else ("limit", "offset", "shift")
    query, found = inspect.type_info(kind.query), []
    for field in query.fields if isinstance(query, inspect.StructType) else ():
        inner = field.type.types[0] if isinstance(field.type, inspect.UnionType) else field.type
        inner = inner.type if isinstance(inner, inspect.Metadata) else inner
        values = (
            [str(one) for one in inner.values if one not in kind.withheld]
            if isinstance(inner, inspect.LiteralType)
            else []
        )
        usual = {str(field.default): str(field.default).replace("_", " ")} if field.default else {"": "any"}
        choices = usual | {value: TERMS.get(value, value) for value in values} if values else {}
        shape = {inspect.DateType: "date", inspect.DateTimeType: "datetime-local"}.get(type(inner), "text")
        if (name := field.encode_name) == "shift":
            choices = {"": "any"} | {shift: shift for shift in site.shift_names}
        if name == "by" and not field.default:
            choices = {"": "nothing", "shift": "shift"}
        if name not in unasked and (site.shifts_set or name != "by" or field.default):
            found.append(Field(name, _LABELS.get(name, name.capitalize()), shape, choices))
    return found


def _cell(report: Report[Any], row: Any, column: Column, currency: Currency, filters: dict[str, str]) -> Cell:
    value = getattr(row, column.name)
    when = "%d %b %Y, %H:%M" if isinstance(row, RoleRow | PlayerActivityRow | StaffActivityRow) else "%d %b %H:%M"
    text = value.strftime(when) if isinstance(value, datetime) else as_text(report.shown(row, column), column, currency)
    return Cell(column.money or column.summed, text, _link(row, column.name, value, filters) if value else None)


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


def _link(row: object, column: str, value: Any, filters: dict[str, str]) -> str | None:
    period = {name: filters.get(name) for name in ("from", "to")}
    match row, column:
        case OwedRow() | MispayRow(), "hand":
            return f"/hands/{value}#owed"
        case DropRow(), "expected":
            return _behind_a_drop(row, filters)
        case DropRow() | VarianceRow(), "counted" | "variance" if row.drop:
            return f"/drops/{row.drop}"
        case DropRow(status=None), "gaming_day" | "shift" | "table" | "counted" | "variance":
            return url("/reports/drop", **_of_a_drop_row(row, filters))
        case _, "hand" | "case" | "session" | "drop":
            return f"/{column}s/{value}"
        case _, "overlaps":
            return f"/sessions/{value}"
        case _, "account" | "other_account":
            return url("/reports/statement", account=value, **period)
        case SettlementRow() | ContentsRow() | VarianceRow(kind="box"), "tenure":
            return url(f"/slips/{value}")
        case _, "tenure":
            return url("/search", tenure=value)
        case ExceptionRow(kind=kind) | PersonRow(kind=kind), "person":
            return url("/reports/exceptions", person=value, kind=kind, **period)
        case RoleRow(), "person":
            return url("/reports/staff-activity", person=value, **period)
        case FundingRow(gaming_day=day), "player":
            return url("/reports/player-activity", player=value, **{"from": day, "to": day})
        case Lead(player=player, banker=banker, cutter=cutter), "subject":
            return url("/search", player=player, banker=banker, cutter=cutter, **period)
        case RevenueRow(gaming_day=day), "shift":
            return _narrower_revenue("gaming_day", day, filters | {"shift": value})
        case RevenueRow(), "gaming_day" | "month" | "table" | "game" | "cutter":
            return _narrower_revenue(column, value, filters)
        case RevenueRow(gaming_day=day, table=table), "not_from_cards":
            days = {"from": day, "to": day} if day else period
            return url("/reports/exceptions", kind="gap", table=table, **days)
    return None


def _behind_a_drop(row: DropRow, filters: dict[str, str]) -> str:
    """A total leads to its drops, and each of those to what went into it."""
    if row.drop:
        return url("/reports/drop-contents", drop=row.drop, to=filters.get("to"))
    if row.status:
        return url("/reports/drop-contents", only=row.status, **_of_a_drop_row(row, filters))
    return url("/reports/drop", **_of_a_drop_row(row, filters))


def _of_a_drop_row(row: DropRow, filters: dict[str, str]) -> dict[str, object]:
    own = {"from": row.gaming_day, "to": row.gaming_day, "shift": row.shift, "table": row.table}
    return {name: value or filters.get(name) for name, value in own.items()}


def _narrower_revenue(column: str, value: Any, filters: dict[str, str]) -> str:
    narrowed = {name: filters.get(name) for name in ("from", "to", "shift", "table", "game", "cutter")}
    if column == "month":
        last = f"{value}-{calendar.monthrange(int(value[:4]), int(value[5:]))[1]}"
        narrowed |= {"from": max(f"{value}-01", narrowed["from"] or ""), "to": min(last, narrowed["to"] or last)}
    else:
        narrowed |= {"from": value, "to": value} if column == "gaming_day" else {column: value}
    return url("/reports/revenue", **narrowed, by="day" if column == "month" else "hand")
