"""Players who put much into banks in one gaming day. They are leads for the cage, which knows what was cash."""

from collections import defaultdict
from datetime import date
from typing import Annotated

from msgspec import Meta

from cutbook.domain.values import Cash
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import Money, Query, ReportDefinition, ReportRow, Tally


class FundingQuery(Query, frozen=True):
    over: Annotated[Cash, Meta(description="In place of the site's threshold")] | None = None


class FundingRow(ReportRow, frozen=True):
    """`player` is the id that stands, if they are registered."""

    gaming_day: date
    player: str
    put_in: Money
    times: Tally
    tables: list[str]
    lead: str


def large_funding(reader: Reader, query: FundingQuery) -> list[FundingRow]:
    sql = f"""SELECT COALESCE(for_day, day), banker, table_name, SUM(funded),
            SUM(CASE WHEN ? IN (shift, '') THEN funded ELSE 0 END), SUM(CASE WHEN ? IN (shift, '') THEN sign ELSE 0 END)
        FROM {TENURE_MOVEMENTS}
        WHERE kind = 'funded' AND (day BETWEEN ? AND ? AND for_day IS NULL OR for_day BETWEEN ? AND ?)
        GROUP BY 1, 2, 3 ORDER BY 1, 2, 3"""
    days = defaultdict(list)
    for day, banker, *figures in reader.database.select(sql, [query.shift or ""] * 2 + [*query.days] * 2):
        days[day, reader.directory.players.person(banker)].append((banker, *figures))
    rows = []
    for (day, person), parts in days.items():
        bankers, tables, all_day, funded, times = zip(*parts, strict=True)
        if sum(all_day) > _threshold(reader, query) and sum(funded):
            rows.append(
                FundingRow(
                    gaming_day=date.fromisoformat(day),
                    player=person if reader.directory.names([person]) else bankers[0],
                    put_in=sum(funded),
                    times=sum(times),
                    tables=sorted({table for table, amount in zip(tables, funded, strict=True) if amount}),
                    lead="For the cage: was any of this cash?",
                )
            )
    return sorted(rows, key=lambda row: (row.gaming_day, -row.put_in))


def _threshold(reader: Reader, query: FundingQuery) -> int:
    return reader.site.figure("funding_threshold") if query.over is None else query.over


def _about(reader: Reader, query: FundingQuery) -> str:
    threshold = reader.site.currency.spoken(reader.site.figure("funding_threshold"))
    return f"The site's threshold is {threshold} in a gaming day."


LARGE_FUNDING = ReportDefinition(
    "Large funding of banks",
    FundingQuery,
    FundingRow,
    large_funding,
    "Each row is a lead for the cage, and no finding: Cutbook cannot tell cash from chips, and the same chips may "
    "have gone into a bank many times.",
    by_time_played=True,
    about=_about,
)
