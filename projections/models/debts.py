"""How each debt between a hand's banker and a player, or the house, has moved."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cutbook.domain.corrections.debts import DebtMove, moves_of_debt
from cutbook.domain.corrections.events import DebtEvent
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrence


class DebtMovement(NamedTuple):
    """A `DebtMove`, with where it happened. A `player` of None is the house."""

    position: int
    day: str
    table_name: str
    hand: str
    banker: str
    player: str | None
    gap: int
    settled: int
    written_off: int
    paid_for_player: int
    paid_for_banker: int
    bet: str | None
    mispaid: int
    n: int = 0

    @property
    def move(self) -> DebtMove:
        return DebtMove(**{name: getattr(self, name) for name in DebtMove.__struct_fields__})


DEBTS = ReadModel(name="debts", version=1, row=DebtMovement, indexes=("(hand)",), reversed_by_a_void=True)


@DEBTS.fold
def _moved(event: DebtEvent, happened: Occurrence[Any]) -> Iterator[DebtMovement]:
    sign = happened.sign
    for move in moves_of_debt(event):
        yield DebtMovement(
            position=happened.position,
            day=happened.day,
            table_name=happened.table,
            hand=event.hand,
            banker=event.banker,
            player=move.player,
            gap=move.gap * sign,
            settled=move.settled * sign,
            written_off=move.written_off * sign,
            paid_for_player=move.paid_for_player * sign,
            paid_for_banker=move.paid_for_banker * sign,
            bet=move.bet,
            mispaid=move.mispaid * sign,
        )
