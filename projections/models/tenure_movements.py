"""What happened in each banker's tenure, in figures. Revenue, settlements and tenures are sums of these."""

from collections.abc import Iterator
from functools import partial, reduce
from typing import Any, NamedTuple

from cutbook.domain.corrections.amendments import AmendmentApproved
from cutbook.domain.games import game_of
from cutbook.domain.table import events as e
from cutbook.domain.table.evolve import evolve
from cutbook.domain.table.state import Table
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrence


class TenureMovement(NamedTuple):
    """`detail` is a hand's outcome, a cut's bet, or why the bank passed or a hand was amended.

    `expected` is the cut that the odds give, in thousandths of the minor unit.
    """

    position: int
    day: str
    at: int
    table_name: str
    game: str
    hand: str | None
    tenure: str
    banker: str
    cutter: str | None
    for_day: str | None
    kind: str
    detail: str | None
    sign: int
    hands: int = 0
    staked: int = 0
    cut: int = 0
    expected: int = 0
    house_share: int = 0
    banker_share: int = 0
    fees: int = 0
    funded: int = 0
    returned: int = 0
    n: int = 0


TENURE_MOVEMENTS = ReadModel(
    name="tenure_movements",
    version=2,
    row=TenureMovement,
    indexes=("(day)", "(hand)", "(tenure)"),
    unversioned="takings",
)


@TENURE_MOVEMENTS.fold
def _hand_ended(event: e.HandCompleted | e.HandVoided, happened: Occurrence[Table]) -> Iterator[TenureMovement]:
    outcome = event.cause if isinstance(event, e.HandVoided) else "completed"
    yield _movement(happened, happened.before, "hand", outcome, **_hand_figures(happened.after))


@TENURE_MOVEMENTS.fold
def _money_moved(
    event: e.HouseCutTaken | e.HandFeeCharged | e.BankFunded | e.CutterSettled | e.BankPassed,
    happened: Occurrence[Table],
) -> Iterator[TenureMovement]:
    moved = partial(_movement, happened, happened.before)
    match event:
        case e.HouseCutTaken():
            yield moved("cut", event.bet, cut=event.amount)
        case e.HandFeeCharged():
            yield moved("fee", fees=event.amount)
        case e.BankFunded():
            yield moved("funded", funded=event.amount)
        case e.CutterSettled():
            yield moved("settled", house_share=event.house_share, banker_share=event.banker_share)
        case e.BankPassed():
            yield moved("passed", event.reason, returned=event.returned)


@TENURE_MOVEMENTS.fold
def _carried(event: e.PositionCarried, happened: Occurrence[Table]) -> Iterator[TenureMovement]:
    if event.banker is not None:
        yield _movement(happened, happened.after, "carried", funded=event.bank, cut=event.box)


@TENURE_MOVEMENTS.fold
def _amended(event: AmendmentApproved, happened: Occurrence[Any]) -> Iterator[TenureMovement]:
    opening = Table.at(event.opening, happened.currency)
    was = _hand_figures(reduce(evolve, event.before, opening))
    now = _hand_figures(reduce(evolve, event.after, opening))
    yield _movement(
        happened,
        opening,
        "amended",
        event.reason,
        cut=event.difference.cut,
        fees=event.difference.hand_fee,
        house_share=event.difference.house_share,
        banker_share=event.difference.banker_share,
        **{name: now[name] - was[name] for name in now},
    )


def _movement(
    happened: Occurrence[Any], table: Table, kind: str, detail: str | None = None, /, **figures: int
) -> TenureMovement:
    """`table` is as it was during the tenure."""
    return TenureMovement(
        position=happened.position,
        day=happened.day,
        at=happened.at,
        table_name=table.table,
        game=table.game,
        hand=happened.hand,
        tenure=f"{table.table}.{table.session}-{table.tenure}",
        banker=table.dealer,
        cutter=table.cutter,
        for_day=happened.own_day,
        kind=kind,
        detail=detail,
        sign=happened.sign,
        **{name: figure * happened.sign for name, figure in figures.items()},
    )


def _hand_figures(table: Table) -> dict[str, int]:
    """Money counts as staked once a card has been exposed against it."""
    hand, odds = table.latest_hand, game_of(table).odds
    bets = hand.bets if hand.exposed else ()
    winnings = sum([bet.terms.stake * odds.first_card_winnings(hand, bet.terms) for bet in hand.first_bets])
    return {
        "hands": int(hand.phase == "completed"),
        "staked": sum([bet.terms.stake for bet in bets]),
        "expected": round(winnings * table.rules.cut_percent * 10),
    }
