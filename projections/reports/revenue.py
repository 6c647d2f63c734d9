"""House revenue: the house's share of the cut once the Cutter has settled, hand fees, and what gaps gave."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date
from operator import attrgetter, itemgetter
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from cutbook.domain.values import GameName, Label, Name
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import (
    Balance,
    Money,
    Period,
    Query,
    RareMoney,
    ReportDefinition,
    ReportRow,
    Tally,
    where,
)

Grouping = Literal["day", "month", "shift", "table", "game", "cutter", "hand"]
NO_CUTTER = "(no Cutter)"
_FIGURES = ("hands", "staked", "cut_taken", "cut_expected", "house_share", "hand_fees", "from_other_days")


class RevenueQuery(Query, frozen=True):
    by: Grouping = "day"  # type: ignore[assignment]
    table: Label | None = None
    game: GameName | None = None
    cutter: Annotated[Name, Meta(description=f"A name, or {NO_CUTTER}")] | None = None


class RevenueRow(ReportRow, frozen=True, kw_only=True, omit_defaults=True):
    """`from_other_days` is the part of `revenue` that is corrections to other days, and their late play.

    `not_from_cards` is the fees and house share of gaps in the record. It is in `revenue`, and in no other figure.
    """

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
    not_from_cards: RareMoney | None = None


class _Part(NamedTuple):
    """The smallest piece that any grouping or filter can ask for."""

    day: str
    shift: str
    table: str
    game: str
    cutter: str
    hand: str | None
    position: int
    figures: dict[str, int]

    @property
    def month(self) -> str:
        return self.day[:7]


def revenue(reader: Reader, query: RevenueQuery) -> list[RevenueRow]:
    groups = defaultdict[Any, Counter[str]](Counter)
    shifts = reader.site.shifts.names
    group_of = (lambda part: (part.day, shifts.index(part.shift))) if query.by == "shift" else attrgetter(query.by)
    for part in sorted(_parts(reader, query), key=attrgetter("position") if query.by == "hand" else group_of):
        groups[group_of(part)].update(part.figures)
    rows, months = [], Counter[str]()
    for group, figures in groups.items():
        sums: dict[str, Any] = {name: figures[name] for name in _FIGURES}
        gaps = figures["gaps"]
        row = RevenueRow(
            **sums, revenue=figures["house_share"] + figures["hand_fees"] + gaps, not_from_cards=gaps or None
        )
        if query.by == "day":
            months[group[:7]] += row.revenue
            if group >= query.days[0] and any(figures.values()):
                rows.append(replace(row, gaming_day=date.fromisoformat(group), month_to_date=months[group[:7]]))
        elif query.by == "shift" and any(figures.values()):
            rows.append(replace(row, gaming_day=date.fromisoformat(group[0]), shift=shifts[group[1]]))
        elif any(figures.values()):
            rows.append(replace(row, **{query.by: group}))
    return rows


def _parts(reader: Reader, query: RevenueQuery) -> Iterator[_Part]:
    """The cut expected is rounded on each day's running total, over every table, so that all groupings add up alike."""
    first, last = query.days
    period, days = where((f"{first[:8]}01", last) if query.by == "day" else query.days)
    any_cutter = f"COALESCE(cutter, '{NO_CUTTER}')"
    asked, filters = where(
        Period().days, table_name=query.table, game=query.game, shift=query.shift, **{any_cutter: query.cutter}
    )
    found = reader.database.select(
        f"""SELECT day, shift, table_name, game, {any_cutter},
            CASE WHEN {asked} THEN {"hand" if query.by == "hand" else "''"} END, MAX(position), SUM(hands), SUM(staked),
            SUM(CASE WHEN kind IN ('carried', 'found') THEN 0 ELSE cut END), SUM(expected),
            SUM(CASE WHEN kind = 'gap' THEN 0 ELSE house_share END), SUM(CASE WHEN kind = 'gap' THEN 0 ELSE fees END),
            SUM(CASE WHEN for_day IS NULL THEN 0 ELSE house_share + fees END),
            SUM(CASE WHEN kind = 'gap' THEN house_share + fees ELSE 0 END)
        FROM {TENURE_MOVEMENTS} WHERE {period} GROUP BY 1, 2, 3, 4, 5, 6""",
        [*filters, *days],
    )
    running = Counter[str]()
    for day, shift, table, game, cutter, hand, position, *sums in sorted(found, key=itemgetter(0, 1, 2, 3, 4, 6)):
        figures, before = dict(zip((*_FIGURES, "gaps"), sums, strict=True)), running[day]
        running[day] += figures["cut_expected"]
        figures["cut_expected"] = (running[day] + 500) // 1000 - (before + 500) // 1000
        filtered = ((query.table, table), (query.game, game), (query.cutter, cutter), (query.shift, shift))
        if all(wanted in (None, own) for wanted, own in filtered):
            yield _Part(day, shift, table, game, cutter, reader.standing_hand(hand, position), position, figures)


REVENUE = ReportDefinition(
    "House revenue",
    RevenueQuery,
    RevenueRow,
    revenue,
    "Cut still in a Cutter's box is not revenue: the house's share becomes revenue when the Cutter settles.",
    total="revenue",
    shifts="grouped",
)
