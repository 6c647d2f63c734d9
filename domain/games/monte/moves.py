"""What might be done next at Monte."""

from cutbook.domain.games.monte import layout
from cutbook.domain.table import commands as c
from cutbook.domain.table.state import Hand
from cutbook.domain.values import Terms


def deal_from(pack: list[str]) -> c.DealLayout:
    cards = [pack.pop(), pack.pop(), pack.pop(0), pack.pop(0)]
    while layout.lay_out(cards) is None:
        cards.append(pack.pop())
    return c.DealLayout(tuple(cards))


def menu(hand: Hand, stake: int) -> list[Terms]:
    return layout.menu(hand.places, stake)


def piles_to_turn(hand: Hand) -> list[int | None]:
    return [None]
