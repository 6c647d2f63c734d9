"""The house's own cash: what should have gone into each table's drop box, and what it paid or took at the cage."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from cutbook.domain.corrections.cases import GoodwillPaid
from cutbook.domain.corrections.cash import HOUSE
from cutbook.domain.corrections.events import AmendmentApproved, DebtSettled
from cutbook.domain.table import events as e
from cutbook.domain.table.state import Table
from cutbook.projections.models.instants import instant
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrence

CashKind = Literal[
    "house_share", "hand_fee", "box_variance", "gap", "debt", "paid_for_another", "goodwill", "amendment"
]


class CashMovement(NamedTuple):
    """`place` is the `box` or the `cage`. `at` decides which drop it is in.

    `undoes` is `struck` or `void` for a reversal. `entered_by` and `cutter` are those of what it reverses.
    """

    position: int
    day: str
    for_day: str | None
    shift: str
    at: int
    table_name: str
    place: str
    kind: str
    amount: int
    undoes: str | None
    hand: str | None
    entered_by: str
    tenure: str | None = None
    cutter: str | None = None
    n: int = 0


HOUSE_CASH = ReadModel(
    name="house_cash",
    version=1,
    row=CashMovement,
    indexes=("(table_name, at)", "(table_name, day)"),
    reversed_by_a_void=True,
)
Movements = Iterator[CashMovement]


@HOUSE_CASH.fold
def _played(
    event: e.CutterSettled | e.HandFeeCharged | e.BankPassed | e.GapRecorded, happened: Occurrence[Table]
) -> Movements:
    """A strike takes chips back when it is made. Those of a void session, or a wrong gap, never went in."""
    table = happened.before
    match event:
        case e.CutterSettled():
            row = _movement(happened, "box", "house_share", amount=event.house_share)
        case e.HandFeeCharged():
            row = _movement(happened, "box", "hand_fee", amount=event.amount)
        case e.BankPassed():
            row = _movement(happened, "box", "box_variance", amount=table.box_variance)
        case e.GapRecorded():
            row = _movement(happened, "box", "gap", amount=event.fees + event.house_share)
    if row.amount:
        tenure = None if row.kind == "gap" else table.tenure_name
        never_went_in = happened.voids or row.kind == "gap"
        at = instant(happened.struck.at) if never_went_in and happened.struck else row.at
        yield row._replace(at=at, tenure=tenure, cutter=table.cutter)


@HOUSE_CASH.fold
def _paid(event: DebtSettled | GoodwillPaid | AmendmentApproved, happened: Occurrence[Any]) -> Movements:
    match event:
        case DebtSettled(how="paid") if event.player is HOUSE:
            yield _movement(happened, "cage" if event.at_cage else "box", "debt", amount=-event.amount)
        case DebtSettled(how="paid_by_house"):
            yield _movement(happened, "cage", "paid_for_another", amount=-abs(event.amount))
        case GoodwillPaid():
            yield _movement(happened, "cage", "goodwill", amount=-event.amount)
        case AmendmentApproved(cash="paid") if event.difference.house:
            yield _movement(happened, "cage", "amendment", amount=event.difference.house)


def _movement(happened: Occurrence[Any], place: Literal["box", "cage"], kind: CashKind, *, amount: int) -> CashMovement:
    return CashMovement(
        position=happened.position,
        day=happened.day,
        for_day=happened.own_day,
        shift=happened.shift,
        at=happened.at,
        table_name=happened.table,
        place=place,
        kind=kind,
        amount=amount * happened.sign,
        undoes="void" if happened.voids else "struck" if happened.sign < 0 else None,
        hand=happened.hand,
        entered_by=happened.entered.by,
    )
