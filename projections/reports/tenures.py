"""Bankers' tenures, and the Cutter's settlement of each."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, datetime
from typing import Annotated, Literal

from msgspec import Meta

from cutbook.domain.values import Label, Name, Value
from cutbook.projections.models.schema import TenureMovement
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
    for takings in _tenures(reader, query, "kind <> 'hand' AND cutter IS NOT NULL"):
        played = [one for one in takings if one.kind != "amended"]
        in_period = [one for one in played if one.day >= query.days[0]]
        cuts = Counter[tuple[str | None, str | None]]()
        for one in played:
            cuts[one.hand, one.detail] += one.cut
        passed, cut = _passed(played), cuts.total()
        if passed or cut or _sum(played, "funded") or _sum(in_period, "house_share"):
            last = passed or played[-1]
            shares = (_sum(in_period, "house_share"), _sum(in_period, "banker_share"))
            taken = [CutTaken(hand, bet, amount) for (hand, bet), amount in cuts.items() if amount]
            status: Literal["settled", "open"] = "settled" if passed else "open"
            if in_period or not passed:
                rows.append(_settlement(reader, last, status, passed and passed.detail, cut, shares, taken))
        for one in takings:
            if one.kind == "amended" and one.cut and one.day >= query.days[0]:
                taken = [CutTaken(one.hand, None, one.cut)]
                shares = (one.house_share, one.banker_share)
                rows.append(_settlement(reader, one, "supplement", one.detail, one.cut, shares, taken))
    return rows


def _settlement(
    reader: Reader,
    last: TenureMovement,
    status: Literal["settled", "open", "supplement"],
    reason: str | None,
    cut: int,
    shares: tuple[int, int],
    cuts: list[CutTaken],
) -> SettlementRow:
    who = (last.tenure, last.table_name, last.banker, last.cutter)
    when = (date.fromisoformat(last.day), reader.local(last.at), as_day(last.for_day))
    return SettlementRow(*who, status, *when, reason, cut, *shares, cut if status == "open" else 0, cuts)


def tenures(reader: Reader, query: TenureQuery) -> list[TenureRow]:
    rows = []
    for takings in _tenures(reader, query, "kind <> 'amended'"):
        first, passed = takings[0], _passed(takings)
        hands, funded, returned, share, fees = (
            _sum(takings, name) for name in ("hands", "funded", "returned", "banker_share", "fees")
        )
        who = (first.tenure, first.table_name, first.game, first.banker)
        when = (reader.local(first.at), reader.local(passed.at) if passed else None, passed.detail if passed else None)
        if funded or passed:
            result = returned - funded + share - fees if passed else 0
            rows.append(TenureRow(*who, *when, hands, funded, returned, share, fees, result))
    return rows


def _tenures(reader: Reader, query: TenureQuery, kinds: str) -> Iterable[list[TenureMovement]]:
    """Each tenure in which something happened in the period, from its beginning to the period's end."""
    condition, parameters = where(
        query.days, table_name=query.table, banker=query.banker, cutter=query.cutter, tenure=query.tenure
    )
    found = reader.database.select(
        f"""SELECT * FROM takings WHERE tenure IN (SELECT tenure FROM takings WHERE {condition})
        AND day || '' <= ? AND {kinds} ORDER BY position, n""",  # The || keeps the planner on the tenure's index.
        [*parameters, query.days[1]],
    )
    by_tenure = defaultdict(list)
    for taking in map(TenureMovement._make, found):
        by_tenure[taking.tenure].append(taking)
    return by_tenure.values()


def _passed(takings: list[TenureMovement]) -> TenureMovement | None:
    last = next((one for one in reversed(takings) if one.kind == "passed"), None)
    return last if last and last.sign > 0 else None


def _sum(takings: list[TenureMovement], figure: str) -> int:
    return sum(getattr(one, figure) for one in takings)


SETTLEMENTS = ReportDefinition("Cutter settlements", TenureQuery, SettlementRow, settlements, total="house_share")
TENURES = ReportDefinition(
    "Banker tenures",
    TenureQuery,
    TenureRow,
    tenures,
    "Each tenure is shown from its beginning, as played. Amendments are in the banker's statement.",
)
