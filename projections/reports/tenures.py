"""Bankers' tenures, and the Cutter's settlement of each."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, datetime
from functools import partial
from typing import Annotated, Literal

from msgspec import Meta

from cutbook.domain.values import Label, Name, Value
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS, TenureMovement
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import Money, Query, ReportDefinition, Tally, as_day, where


class TenureQuery(Query, frozen=True):
    table: Label | None = None
    banker: Name | None = None
    cutter: Name | None = None
    tenure: Annotated[str, Meta(max_length=100)] | None = None


class CutTaken(Value, frozen=True):
    hand: str | None
    bet: str | None
    amount: int

    def __str__(self) -> str:
        return self.hand or ""


class SettlementRow(Value, frozen=True):
    """A supplement follows an amendment. An open tenure has no shares yet: its cut is `in_box`."""

    tenure: str
    table: str
    banker: str
    cutter: str | None
    status: Literal["settled", "open", "supplement"]
    gaming_day: date
    at: datetime
    for_day: date | None
    reason: str | None
    cut: Money
    house_share: Money
    banker_share: Money
    in_box: Money
    cuts: list[CutTaken]


class TenureRow(Value, frozen=True):
    """`result` is what the banker made at the table, with the share of the cut and less fees, once the bank passes."""

    tenure: str
    table: str
    game: str
    banker: str
    began: datetime
    ended: datetime | None
    reason: str | None
    hands: Tally
    funded: Money
    returned: Money
    banker_share: Money
    hand_fees: Money
    result: Money


def settlements(reader: Reader, query: TenureQuery) -> list[SettlementRow]:
    rows = []
    for movements in _tenures(reader, query, "kind <> 'hand' AND cutter IS NOT NULL"):
        played = [one for one in movements if one.kind != "amended"]
        in_period = [one for one in played if one.day >= query.days[0]]
        cuts = Counter[tuple[str | None, str | None]]()
        for one in played:
            cuts[one.hand, one.detail] += one.cut
        passed = _passed(played)
        had_money = cuts.total() or _sum(played, "funded") or _sum(in_period, "house_share")
        if in_period if passed else had_money:
            taken = [CutTaken(hand, bet, amount=amount) for (hand, bet), amount in cuts.items() if amount]
            rows.append(_settlement(reader, passed or played[-1], "settled" if passed else "open", taken, in_period))
        for one in movements:
            if one.kind == "amended" and one.cut and one.day >= query.days[0]:
                rows.append(_settlement(reader, one, "supplement", [CutTaken(one.hand, None, amount=one.cut)], [one]))
    return rows


def _settlement(
    reader: Reader,
    last: TenureMovement,
    status: Literal["settled", "open", "supplement"],
    cuts: list[CutTaken],
    shared_by: list[TenureMovement],
) -> SettlementRow:
    cut = sum(one.amount for one in cuts)
    return SettlementRow(
        tenure=last.tenure,
        table=last.table_name,
        banker=last.banker,
        cutter=last.cutter,
        status=status,
        gaming_day=date.fromisoformat(last.day),
        at=reader.local(last.at),
        for_day=as_day(last.for_day),
        reason=None if status == "open" else last.detail,
        cut=cut,
        house_share=_sum(shared_by, "house_share"),
        banker_share=_sum(shared_by, "banker_share"),
        in_box=cut if status == "open" else 0,
        cuts=cuts,
    )


def tenures(reader: Reader, query: TenureQuery) -> list[TenureRow]:
    rows = (_tenure(reader, movements) for movements in _tenures(reader, query, "kind <> 'amended'"))
    return [row for row in rows if row.funded or row.ended]


def _tenure(reader: Reader, movements: list[TenureMovement]) -> TenureRow:
    first, passed, total = movements[0], _passed(movements), partial(_sum, movements)
    return TenureRow(
        tenure=first.tenure,
        table=first.table_name,
        game=first.game,
        banker=first.banker,
        began=reader.local(first.at),
        ended=reader.local(passed.at) if passed else None,
        reason=passed.detail if passed else None,
        hands=total("hands"),
        funded=total("funded"),
        returned=total("returned"),
        banker_share=total("banker_share"),
        hand_fees=total("fees"),
        result=total("returned") - total("funded") + total("banker_share") - total("fees") if passed else 0,
    )


def _tenures(reader: Reader, query: TenureQuery, kinds: str) -> Iterable[list[TenureMovement]]:
    """Each tenure in which something happened in the period, from its beginning to the period's end."""
    condition, parameters = where(
        query.days, table_name=query.table, banker=query.banker, cutter=query.cutter, tenure=query.tenure
    )
    found = reader.database.select(
        f"""SELECT * FROM {TENURE_MOVEMENTS} WHERE tenure IN (SELECT tenure FROM {TENURE_MOVEMENTS} WHERE {condition})
        AND day || '' <= ? AND {kinds} ORDER BY position, n""",  # The || keeps the planner on the tenure's index.
        [*parameters, query.days[1]],
    )
    by_tenure = defaultdict(list)
    for movement in map(TenureMovement._make, found):
        by_tenure[movement.tenure].append(movement)
    return by_tenure.values()


def _passed(movements: list[TenureMovement]) -> TenureMovement | None:
    last = next((one for one in reversed(movements) if one.kind == "passed"), None)
    return last if last and last.sign > 0 else None


def _sum(movements: list[TenureMovement], figure: str) -> int:
    return sum(getattr(one, figure) for one in movements)


SETTLEMENTS = ReportDefinition("Cutter settlements", TenureQuery, SettlementRow, settlements, total="house_share")
TENURES = ReportDefinition(
    "Banker tenures",
    TenureQuery,
    TenureRow,
    tenures,
    "Each tenure is shown from its beginning, as played. Amendments are in the banker's statement.",
)
