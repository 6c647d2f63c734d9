"""What happened in each banker's tenure, in figures. Revenue, settlements and tenures are sums of these."""

from collections.abc import Iterator
from functools import partial, reduce
from typing import Any, NamedTuple

from msgspec.structs import replace

from cutbook.domain.corrections.cash import HOUSE
from cutbook.domain.corrections.events import AmendmentApproved, DebtChanged
from cutbook.domain.games import game_of
from cutbook.domain.table import events as e
from cutbook.domain.table.evolve import evolve
from cutbook.domain.table.state import Table
from cutbook.projections.models.model import POINTING_BACK, ReadModel
from cutbook.projections.models.occurrence import Occurrence


class TenureMovement(NamedTuple):
    """`detail` is a hand's outcome, a cut's bet, why the bank passed, or the reason for a supplement.

    A supplement is a change made outside the box. A `gap` has the revenue of play that nobody wrote down, and may
    have no banker; `found` is how the bank and the box differed afterwards.

    `expected` is the cut that the odds give, in thousandths of the minor unit.
    `origin` is the entry behind the row, which a strike's rows share with those that they reverse.
    """

    position: int
    origin: int
    day: str
    shift: str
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
    version=4,
    row=TenureMovement,
    indexes=("(day)", "(hand)", "(tenure)", POINTING_BACK),
    unversioned="takings",
    reversed_by_a_void=True,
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
def _restated(event: e.BankRestated, happened: Occurrence[Table]) -> Iterator[TenureMovement]:
    yield _movement(happened, happened.before, "found", funded=event.bank - event.was)


@TENURE_MOVEMENTS.fold
def _gap(event: e.GapRecorded, happened: Occurrence[Table]) -> Iterator[TenureMovement]:
    before, after = happened.before, happened.after
    yield _movement(happened, before, "gap", fees=event.fees, house_share=event.house_share)
    if after.banker and after.banker == before.banker:
        yield _movement(happened, after, "found", "gap", funded=after.bank - before.bank, cut=after.box - before.box)
        return
    if before.banker:
        yield _movement(happened, before, "found", "gap", cut=-before.box)
        yield _movement(happened, before, "passed", "gap", returned=before.bank)
    if after.banker:
        yield _movement(happened, after, "found", "gap", funded=after.bank, cut=after.box)


@TENURE_MOVEMENTS.fold
def _relieved(event: e.CutterRelieved, happened: Occurrence[Table]) -> Iterator[TenureMovement]:
    if happened.after.funded:
        yield _movement(happened, happened.after, "relieved")


@TENURE_MOVEMENTS.fold
def _miscut(event: e.MispayRecorded, happened: Occurrence[Any]) -> Iterator[TenureMovement]:
    if event.overcut and event.from_bank:
        yield _movement(happened, happened.before, "cut", event.bet, cut=event.overcut)
    elif event.overcut:
        yield _supplement(happened, event.reason, cut=event.overcut, house_share=event.house_share)


@TENURE_MOVEMENTS.fold
def _miscut_closed(event: DebtChanged, happened: Occurrence[Any]) -> Iterator[TenureMovement]:
    share = sum(event.mispays_closed.values())
    if event.player is HOUSE and (share or event.cut_closed):
        yield _supplement(happened, "mispay_closed", cut=-event.cut_closed, house_share=-share)


def _supplement(happened: Occurrence[Any], reason: str, *, cut: int, house_share: int) -> TenureMovement:
    if happened.start and isinstance(happened.start.event, e.HandStarted):
        table = Table.at(happened.start.event.opening, happened.currency)
    else:  # at a table whose bank has passed since
        hand = happened.before.latest_hand
        table = replace(happened.before, banker=hand.banker, tenure=hand.tenure)
    return _movement(
        happened, table, "supplement", reason, cut=cut, house_share=house_share, banker_share=cut - house_share
    )


@TENURE_MOVEMENTS.fold
def _amended(event: AmendmentApproved, happened: Occurrence[Any]) -> Iterator[TenureMovement]:
    opening = Table.at(event.opening, happened.currency)
    was = _hand_figures(reduce(evolve, event.before, opening))
    now = _hand_figures(reduce(evolve, event.after, opening))
    yield _movement(
        happened,
        opening,
        "supplement",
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
        origin=happened.origin,
        day=happened.day,
        shift=happened.shift,
        at=happened.at,
        table_name=table.table,
        game=table.game,
        hand=happened.hand,
        tenure=table.tenure_name,
        banker=table.banker or "",
        cutter=table.cutter,
        for_day=happened.own_day,
        kind=kind,
        detail=detail,
        sign=happened.sign,
        **{name: figure * happened.sign for name, figure in figures.items()},
    )


def _hand_figures(table: Table) -> dict[str, int]:
    hand = table.latest_hand
    odds = game_of(table).odds
    winnings = sum([bet.terms.stake * odds.first_card_winnings(hand, bet.terms) for bet in hand.first_bets])
    return {
        "hands": int(hand.phase == "completed"),
        "staked": hand.staked,
        "expected": round(winnings * table.rules.cut_percent * 10),
    }
