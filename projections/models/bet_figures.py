"""Each amount that a player might remember of a hand, in any version of it: staked, won, cut, or taken away."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cutbook.domain.corrections.events import AmendmentApproved
from cutbook.domain.parsing import encode
from cutbook.domain.table import events as e
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrence

_Remembered = e.BetPlaced | e.BetPaid | e.HouseCutTaken | e.MispayRecorded


class BetFigure(NamedTuple):
    """For a correction, `at` is when its hand started."""

    position: int
    at: int
    hand: str | None
    player: str
    amount: int
    staked: int  # 1 for a bet placed, -1 for one struck or amended away, and 0 for any other figure
    n: int = 0


BET_FIGURES = ReadModel(name="bet_figures", version=1, row=BetFigure, indexes=("(hand)", "(player, at, position)"))


@BET_FIGURES.fold
def _at_the_table(event: _Remembered, happened: Occurrence[Any]) -> Iterator[BetFigure]:
    paid = happened.after.latest_hand.paid if isinstance(event, e.HouseCutTaken) else {}
    return _figures(event, happened, paid, happened.sign)


@BET_FIGURES.fold
def _amended(event: AmendmentApproved, happened: Occurrence[Any]) -> Iterator[BetFigure]:
    for sign, version, other in ((-1, event.before, event.after), (1, event.after, event.before)):
        paid = {one.bet: one.paid for one in version if isinstance(one, e.BetPaid)}
        unchanged = set(map(encode, other))
        for one in version:
            if isinstance(one, _Remembered) and encode(one) not in unchanged:
                yield from _figures(one, happened, paid, sign)


def _figures(event: _Remembered, happened: Occurrence[Any], paid: dict[str, int], sign: int) -> Iterator[BetFigure]:
    """What was struck, or amended away, can still be searched for: it is what the screen showed."""
    row = BetFigure(happened.position, happened.hand_at, happened.hand, event.player, amount=0, staked=0)
    match event:
        case e.BetPlaced():
            yield row._replace(amount=event.stake, staked=sign)
            amounts = {terms.stake for terms in event.legs.values()} - {event.stake}
        case e.BetPaid():
            amounts = {event.paid, event.due} - {event.stake}
        case e.HouseCutTaken():
            amounts = {event.amount, paid[event.bet] - event.amount}
        case e.MispayRecorded():
            cut = event.cut or 0
            amounts = {event.paid, cut, event.paid - cut, abs(event.paid - event.due)}
    if sign > 0:
        yield from (row._replace(amount=amount) for amount in sorted(amounts) if amount)
