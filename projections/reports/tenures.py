"""Bankers' tenures, and the Cutter's settlement of each."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from functools import partial
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from cutbook.domain.values import Label, Name, Value
from cutbook.projections.log.database import among
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS, TenureMovement
from cutbook.projections.players import people
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import Money, Query, ReportDefinition, ReportRow, Tally, as_day, where

SettlementStatus = Literal["settled", "open", "supplement", "struck"]


class TenureQuery(Query, frozen=True):
    """A tenure's `cutter` is the one who settled it, or who holds its box."""

    table: Label | None = None
    banker: Name | None = None
    cutter: Name | None = None
    tenure: Annotated[str, Meta(max_length=100)] | None = None


class CutTaken(Value, frozen=True):
    """With no `hand`, it was carried to the table, or is how the box differed after a gap."""

    hand: str | None
    bet: str | None
    amount: int

    def __str__(self) -> str:
        return self.hand or "no hand"


class SettlementRow(ReportRow, frozen=True):
    """A supplement follows a correction. An open tenure has no shares yet: its cut is `in_box`.

    A settlement that is struck on a later day stays on its own, and is reversed by a `struck` row.
    """

    tenure: str
    table: str
    banker: str
    cutter: str | None
    status: SettlementStatus
    gaming_day: date
    at: datetime
    for_day: date | None
    reason: str | None
    cut: Money
    house_share: Money
    banker_share: Money
    in_box: Money
    cuts: list[CutTaken]


class TenureRow(ReportRow, frozen=True):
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
    rows: list[SettlementRow] = []
    for movements in _tenures(reader, query, "kind NOT IN ('hand', 'gap') AND cutter IS NOT NULL"):
        played = [one for one in movements if one.kind != "supplement"]
        rows += _settlements_of_the_box(reader, query, played)
        for same_entry in _by_entry_and_day(one for one in movements if one.kind == "supplement").values():
            first, cut = same_entry[0], _sum(same_entry, "cut")
            if cut or _sum(same_entry, "house_share"):
                taken = [CutTaken(reader.standing_hand(first.hand, first.position), None, amount=cut)]
                rows.append(_settlement(reader, query, first, "supplement", taken, same_entry))
    return [
        row
        for row in rows
        if query.cutter in (None, row.cutter) and (row.status == "open" or str(row.gaming_day) >= query.days[0])
    ]


def _settlements_of_the_box(reader: Reader, query: Query, played: list[TenureMovement]) -> Iterator[SettlementRow]:
    for (origin, _), same_entry in _by_entry_and_day(played).items():
        passes = [one for one in same_entry if one.kind == "passed"]
        if sign := _sum(passes, "sign"):
            own = [one for one in played if one.position < origin or (one.origin == origin and one.sign > 0)]
            taken = [replace(cut, amount=cut.amount * sign) for cut in _cuts(own)]
            yield _settlement(reader, query, passes[0], "settled" if sign > 0 else "struck", taken, same_entry)
    if not _passed(played) and (_sum(played, "cut") or _sum(played, "funded")):
        yield _settlement(reader, query, played[-1], "open", _cuts(played), [])


def _by_entry_and_day(movements: Iterable[TenureMovement]) -> dict[tuple[int, str], list[TenureMovement]]:
    """An entry that is struck on its own day is together with its strike, and so comes to nothing."""
    groups = defaultdict(list)
    for one in movements:
        groups[one.origin, one.day].append(one)
    return groups


def _cuts(movements: list[TenureMovement]) -> list[CutTaken]:
    cuts = Counter[tuple[str | None, str | None]]()
    for one in movements:
        cuts[(None, None) if one.kind in ("carried", "found") else (one.hand, one.detail)] += one.cut
    return [CutTaken(hand, bet, amount=amount) for (hand, bet), amount in cuts.items() if amount]


def _settlement(
    reader: Reader,
    query: Query,
    last: TenureMovement,
    status: SettlementStatus,
    cuts: list[CutTaken],
    shared_by: list[TenureMovement],
) -> SettlementRow:
    cut = sum(one.amount for one in cuts)
    return SettlementRow(
        shift=query.label(last.shift),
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
    found = _tenures(reader, query, "kind NOT IN ('supplement', 'gap')")
    rows = (_tenure(reader, query, movements) for movements in found if query.cutter in (None, movements[-1].cutter))
    return [row for row in rows if row.funded or row.ended]


def _tenure(reader: Reader, query: Query, movements: list[TenureMovement]) -> TenureRow:
    first, passed, total = movements[0], _passed(movements), partial(_sum, movements)
    return TenureRow(
        shift=query.label(first.shift),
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
    condition, parameters = where(query.days, table_name=query.table, tenure=query.tenure)
    if query.banker:
        theirs, bankers = among("banker", people.all_named(reader, query.banker))
        condition, parameters = f"{condition} AND {theirs}", [*parameters, *bankers]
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


SETTLEMENTS = ReportDefinition(
    "Cutter settlements", TenureQuery, SettlementRow, settlements, total="house_share", shifts="labelled"
)
TENURES = ReportDefinition(
    "Banker tenures",
    TenureQuery,
    TenureRow,
    tenures,
    "Each tenure is shown from its beginning, as played. Amendments are in the banker's statement.",
    shifts="labelled",
)
