"""Monte's chances, counted over every deal with the same functions that judge live play."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from cutbook.domain.games.game import Observation
from cutbook.domain.games.monte import layout
from cutbook.domain.table.state import Bet, Hand
from cutbook.domain.values import Terms

_VOID = "void deals"
_SHAPES = {1: "plain layouts", 2: "paired layouts", 3: "tripled layouts"}


def _deals(cards: tuple[str, ...] = (), chance: Fraction = Fraction(1)) -> Iterator[tuple[layout.Places, Fraction]]:
    """Every deal with its chance. Ranks not yet dealt are alike, so one of their cards stands for them all."""
    if deal := layout.lay_out(cards):
        yield deal.places, chance
        return
    unseen = [card for card in layout.PACK if card not in cards]
    fresh = [card for card in unseen if all(card[0] != dealt[0] for dealt in cards)]
    for card, ways in [(fresh[0], len(fresh)), *((card, 1) for card in unseen if card not in fresh)]:
        yield from _deals((*cards, card), chance * ways / len(unseen))


def _sort_of_bet(places: layout.Places, terms: Terms) -> str:
    if terms.kind != "criss_cross":
        return terms.kind
    return f"criss-cross {'with' if places[0].rank in (terms.on, terms.against) else 'without'} the top left place"


class _Counted(NamedTuple):
    """The chance of each shape of deal, and what a unit wins on each sort of bet."""

    shapes: dict[str, Fraction]
    mean_results: dict[str, Fraction]
    first_card_winnings: dict[str, Fraction]


@cache
def _counted() -> _Counted:
    deals = list(_deals())
    playable = sum(chance for places, chance in deals if places)
    shapes = {_VOID: 1 - Fraction(playable)} | dict.fromkeys(_SHAPES.values(), Fraction(0))
    weight, result, first_card = (defaultdict[str, Fraction](Fraction) for _ in range(3))
    for places, chance in deals:
        if not places:
            continue
        shapes[_SHAPES[len(places[0].cards)]] += chance / playable
        seen = [card for place in places for card in place.cards]
        for terms in layout.menu(places, 1):
            sort, outs = _sort_of_bet(places, terms), layout.outs(places, terms, seen).values()
            weight[sort] += chance
            result[sort] += chance * Fraction(sum(outs), len(outs))
            first_card[sort] += chance * Fraction(sum(won for won in outs if won > 0), len(layout.PACK) - len(seen))
    return _Counted(
        shapes,
        mean_results={sort: result[sort] / weight[sort] for sort in weight},
        first_card_winnings={sort: first_card[sort] / weight[sort] for sort in weight},
    )


@cache
def _first_card_winnings(sort: str) -> float:
    return float(_counted().first_card_winnings[sort])


class MonteOdds:
    def figures(self, cut_percent: int) -> dict[str, Fraction]:
        shapes, results, first_card = _counted()
        edges = {f"bank's edge, {sort}": -result for sort, result in results.items()}
        return shapes | edges | {f"cut, {sort}": won * cut_percent / 100 for sort, won in first_card.items()}

    def observe(self, hand: Hand, bank: int) -> Iterator[Observation]:
        if hand.layout:
            yield _VOID, not hand.places, 1
        for size, shape in _SHAPES.items() if hand.places else ():
            yield shape, len(hand.places[0].cards) == size, 1
        # The figures are for a bank that can pay. Whether it can is known before any card, so this adds no bias.
        if hand.phase == "completed" and bank > sum(layout.pays(bet.terms) * bet.terms.stake for bet in hand.bets):
            for bet in hand.bets:
                sort, stake = _sort_of_bet(hand.places, bet.terms), bet.terms.stake
                yield f"bank's edge, {sort}", -hand.paid.get(bet.label, -stake), stake
                yield f"cut, {sort}", hand.cuts.get(bet.label, 0), stake

    def first_card_winnings(self, hand: Hand, terms: Terms) -> float:
        return _first_card_winnings(_sort_of_bet(hand.places, terms))

    def moments(self, hand: Hand, bets: list[Bet]) -> tuple[float, float]:
        # Every bet stays fair, so two of them vary together only when one card decides both.
        stakes = Counter[Terms]()
        for bet in bets:
            stakes[replace(bet.terms, stake=1)] += bet.terms.stake
        outs = [(stake, layout.outs(hand.places, terms, hand.layout)) for terms, stake in stakes.items()]
        return 0.0, sum(
            stake * other_stake * sum(won * other.get(card, 0) for card, won in one.items()) / len(one | other)
            for stake, one in outs
            for other_stake, other in outs
        )

    def first_card_chance(self, hand: Hand, bets: list[Bet]) -> float:
        outs = (layout.outs(hand.places, bet.terms, hand.layout) for bet in bets)
        winners = {card for one in outs for card, won in one.items() if won > 0}
        return len(winners) / (len(layout.PACK) - len(hand.layout))
