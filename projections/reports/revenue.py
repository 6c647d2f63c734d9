"""House revenue: the house's share of the cut once the Cutter has settled, and hand fees."""

from collections import Counter
from datetime import date
from typing import Literal

from msgspec.structs import replace

from cutbook.domain.values import GameName, Label, Name, Value
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import Balance, Money, Query, ReportDefinition, Tally, where

Grouping = Literal["day", "month", "table", "game", "cutter", "hand"]
_GROUPS = {
    "day": "day",
    "month": "substr(day, 1, 7)",
    "table": "table_name",
    "game": "game",
    "cutter": "cutter",
    "hand": "hand",
}


class RevenueQuery(Query, frozen=True):
    by: Grouping = "day"
    table: Label | None = None
    game: GameName | None = None
    cutter: Name | None = None


class RevenueRow(Value, frozen=True, kw_only=True, omit_defaults=True):
    """`from_other_days` is the part of `revenue` that is corrections to other days, and their late play."""

    gaming_day: date | None = None
    month: str | None = None
    table: str | None = None
    game: str | None = None
    cutter: str | None = None
    hand: str | None = None
    hands: Tally
    staked: Money
    cut_taken: Money
    cut_expected: Money
    house_share: Money
    hand_fees: Money
    revenue: Money
    from_other_days: Money
    month_to_date: Balance | None = None


def revenue(reader: Reader, query: RevenueQuery) -> list[RevenueRow]:
    first, last = query.days
    days = (f"{first[:8]}01", last) if query.by == "day" else query.days
    condition, parameters = where(days, table_name=query.table, game=query.game, cutter=query.cutter)
    found = reader.database.select(
        f"""SELECT {_GROUPS[query.by]}, SUM(hands), SUM(staked), SUM(CASE WHEN kind = 'carried' THEN 0 ELSE cut END),
            SUM(expected), SUM(house_share), SUM(fees),
            SUM(CASE WHEN for_day IS NULL THEN 0 ELSE house_share + fees END)
        FROM {TENURE_MOVEMENTS} WHERE {condition}
        GROUP BY 1 ORDER BY {"MIN(position)" if query.by == "hand" else "1"}""",
        parameters,
    )
    rows, months = [], Counter[str]()
    for group, hands, staked, cut, expected, share, fees, late in found:
        figures = {"hands": hands, "staked": staked, "cut_taken": cut, "cut_expected": (expected + 500) // 1000}
        row = RevenueRow(**figures, house_share=share, hand_fees=fees, revenue=share + fees, from_other_days=late)
        if query.by == "day":
            months[group[:7]] += row.revenue
            if group >= first and (row.revenue or any(figures.values())):
                rows.append(replace(row, gaming_day=date.fromisoformat(group), month_to_date=months[group[:7]]))
        elif row.revenue or any(figures.values()):
            rows.append(replace(row, **{query.by: group}))
    return rows


REVENUE = ReportDefinition(
    "House revenue",
    RevenueQuery,
    RevenueRow,
    revenue,
    "Cut still in a Cutter's box is not revenue: the house's share becomes revenue when the Cutter settles.",
    total="revenue",
)
