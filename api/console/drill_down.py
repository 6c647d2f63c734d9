"""Where a cell of a report leads: from every total down to its hands."""

import calendar
from typing import Any

from cutbook.api.console.addresses import url
from cutbook.projections.reports.debts import MispayRow, OwedRow
from cutbook.projections.reports.drops import ContentsRow, DropRow
from cutbook.projections.reports.exceptions import ExceptionRow, PersonRow
from cutbook.projections.reports.integrity import Lead
from cutbook.projections.reports.large_funding import FundingRow
from cutbook.projections.reports.report import ReportRow
from cutbook.projections.reports.revenue import RevenueRow
from cutbook.projections.reports.roles import RoleRow
from cutbook.projections.reports.tenures import SettlementRow
from cutbook.projections.reports.variances import VarianceRow


def link_from(row: ReportRow, column: str, value: Any, filters: dict[str, str]) -> str | None:
    period = {name: filters.get(name) for name in ("from", "to")}
    span, table = period | {"shift": row.shift or filters.get("shift")}, filters.get("table")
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
            return url("/reports/statement", account=value, **span)
        case SettlementRow() | ContentsRow() | VarianceRow(kind="box"), "tenure":
            return f"/slips/{value}"
        case _, "tenure":
            return url("/search", tenure=value)
        case ExceptionRow(kind=kind) | PersonRow(kind=kind), "person":
            return url("/reports/exceptions", person=value, kind=kind, table=table, **span)
        case RoleRow(), "person":
            return url("/reports/staff-activity", person=value, **period)
        case FundingRow(gaming_day=day), "player":
            return url("/reports/player-activity", player=value, **{"from": day, "to": day})
        case Lead(player=player, banker=banker, cutter=cutter), "subject":
            return url("/search", player=player, banker=banker, cutter=cutter, **span)
        case RevenueRow(gaming_day=day), "shift":
            return _narrower_revenue("gaming_day", day, filters | {"shift": value})
        case RevenueRow(), "gaming_day" | "month" | "table" | "game" | "cutter":
            return _narrower_revenue(column, value, filters)
        case RevenueRow(gaming_day=day), "not_from_cards":
            days = {"from": day, "to": day} if day else {}
            return url("/reports/exceptions", kind="gap", table=row.table or table, **span | days)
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
