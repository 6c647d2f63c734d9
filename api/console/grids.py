"""A report as a table on a page, in which every total leads down to hands; and the form that narrows it."""

import calendar
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from msgspec import inspect

from cutbook.api.console.pages import url
from cutbook.projections.exports.tabular import TERMS, as_text
from cutbook.projections.reports.report import Column, Report, ReportDefinition

_LABELS = {"around": "Around (local time)", "within": "Minutes either side", "amount": "Stake, payout or cut"}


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


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    type: str
    choices: dict[str, str]


def grid(kind: ReportDefinition, report: Report[Any], filters: dict[str, str], only: tuple[str, ...] = ()) -> Grid:
    columns = [column for column in kind.columns(report) if not only or column.name in only]
    columns = [column for column in columns if not _says_nothing_new(column.name, report.rows)]
    rows = [[_cell(row, column, report, filters) for column in columns] for row in report.rows]
    totals = [as_text(report.totals.get(column.name), column, report.currency) for column in columns[1:]]
    return Grid(report, columns, rows, totals if any(totals) else [])


def fields(kind: ReportDefinition) -> list[Field]:
    query, found = inspect.type_info(kind.query), []
    for field in query.fields if isinstance(query, inspect.StructType) else ():
        inner = field.type.types[0] if isinstance(field.type, inspect.UnionType) else field.type
        inner = inner.type if isinstance(inner, inspect.Metadata) else inner
        values = list(map(str, inner.values)) if isinstance(inner, inspect.LiteralType) else []
        usual = {str(field.default): str(field.default).replace("_", " ")} if field.default else {"": "any"}
        choices = usual | {value: TERMS.get(value, value) for value in values} if values else {}
        shape = {inspect.DateType: "date", inspect.DateTimeType: "datetime-local"}.get(type(inner), "text")
        if (name := field.encode_name) not in ("limit", "offset"):
            found.append(Field(name, _LABELS.get(name, name.capitalize()), shape, choices))
    return found


def _cell(row: Any, column: Column, report: Report[Any], filters: dict[str, str]) -> Cell:
    value = getattr(row, column.name)
    text = f"{value:%d %b %H:%M}" if isinstance(value, datetime) else as_text(value, column, report.currency)
    return Cell(column.money or column.summed, text, _link(row, column.name, value, filters) if value else None)


def _says_nothing_new(column: str, rows: list[Any]) -> bool:
    """A tablet has no room for what a hand's name, a slip or another column gives already. The files have it all."""
    if column == "table":
        return all(getattr(row, "hand", None) or getattr(row, "tenure", None) for row in rows)
    if column == "recorded":
        return all(abs(row.recorded - row.at) < timedelta(minutes=1) for row in rows)
    if column in ("gaming_day", "game"):
        return all(hasattr(row, "tenure") for row in rows)
    return column in ("cuts", "comparisons") or (
        column in ("player", "banker", "cutter") and all(hasattr(row, "lead") for row in rows)
    )


def _link(row: Any, column: str, value: Any, filters: dict[str, str]) -> str | None:
    period = {name: filters.get(name) for name in ("from", "to")}
    if column in ("hand", "case"):
        return f"/{column}s/{value}"
    if column in ("account", "other_account"):
        return url("/reports/statement", account=value, **period)
    if column == "tenure":
        return url(f"/slips/{value}") if hasattr(row, "cuts") else url("/search", tenure=value)
    if column == "person":
        return url("/reports/exceptions", person=value, kind=row.kind, **period)
    if column == "subject":
        return url("/search", player=row.player, banker=row.banker, **period)
    if not hasattr(row, "revenue") or column not in ("gaming_day", "month", "table", "game", "cutter"):
        return None
    narrowed: dict[str, object] = {**period, **{name: filters.get(name) for name in ("table", "game", "cutter")}}
    if column == "month":
        last = f"{value}-{calendar.monthrange(int(value[:4]), int(value[5:]))[1]}"
        narrowed |= {"from": max(f"{value}-01", period["from"] or ""), "to": min(last, period["to"] or last)}
    else:
        narrowed |= {"from": value, "to": value} if column == "gaming_day" else {column: value}
    return url("/reports/revenue", **narrowed, by="day" if column == "month" else "hand")
