"""Banker and Broker: its rules, then its words, moves and odds."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import permutations

from cutbook.domain.cards import ACE_HIGH, FULL_PACK, show
from cutbook.domain.games.game import Game
from cutbook.domain.games.piles import EDGE, PileMoves, PileOdds, PileRules, PileWords, check_unturned
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.state import Bet, Hand, Table
from cutbook.domain.values import MOST_PILES, Terms

DEAD_CARDS = 1


def beats(card: str, bankers: str) -> bool:
    return ACE_HIGH.index(card[0]) > ACE_HIGH.index(bankers[0])


class BankerAndBrokerRules(PileRules):
    title = "Banker and Broker"
    cut_order = ACE_HIGH[::-1]
    dead_cards = DEAD_CARDS
    kinds = {"pile": {"pile"}}

    def pile_counts(self, table: Table) -> list[int]:
        return sorted({min(MOST_PILES, len(table.seats) + extra) for extra in (0, 1)})

    def check_terms(self, hand: Hand, legs: tuple[Terms, ...]) -> None:
        super().check_terms(hand, legs)
        pile = check_unturned(hand, legs[0].pile)
        if pile == hand.banker_pile or _open_piles(hand) == [pile]:
            raise Refusal("no_open_pile", f"Pile {pile} must stay open for the banker.", field="pile")

    def close_bets(self, hand: Hand, command: c.CloseBets) -> e.BetsClosed:
        piles = _open_piles(hand)
        if command.banker_pile is None and (len(piles) == 1 or not hand.bets):
            return e.BetsClosed(piles[0] if hand.bets else None)
        if command.banker_pile not in piles:
            raise Refusal(
                "wrong_pile", f"The banker's pile must be an open one: {' or '.join(map(str, piles))}.", field="pile"
            )
        return e.BetsClosed(command.banker_pile)

    def expose(self, hand: Hand, command: c.Expose) -> e.CardExposed:
        card, pile = command.card, check_unturned(hand, command.pile)
        if not hand.exposed:
            if pile != hand.banker_pile:
                raise Refusal("wrong_pile", f"The banker's pile, {hand.banker_pile}, is turned first.", field="pile")
            return e.CardExposed(card, pile, lost=tuple(bet.label for bet in hand.unsettled if card[0] == "A"))
        labels = tuple(bet.label for bet in hand.unsettled if bet.terms.pile == pile)
        if not labels:
            raise Refusal("no_bet_on_pile", f"Pile {pile} has no bet, so it is not turned.", field="pile")
        if beats(card, hand.exposed[0]):
            return e.CardExposed(card, pile, won=labels)
        return e.CardExposed(card, pile, lost=labels)

    def claimants(self, hand: Hand) -> list[str]:
        aces = [pile for pile, card in enumerate(hand.piles, 1) if card and card[0] == "A"]
        return list(dict.fromkeys(bet.player for bet in hand.bets if bet.terms.pile in aces))


def _open_piles(hand: Hand) -> list[int]:
    taken = {bet.terms.pile for bet in hand.bets}
    return [pile for pile in range(1, len(hand.piles) + 1) if pile not in taken]


class BankerAndBrokerWords(PileWords):
    def describe(self, terms: Terms) -> str:
        return f"pile {terms.pile}"

    def explain_card(self, hand: Hand, event: e.CardExposed) -> str:
        if hand.exposed:
            return f"Pile {event.pile} is turned: {_compared(event.card, hand.exposed[0])}."
        ending = ", which cannot be beaten, so the bank takes every bet" if event.lost else ""
        return f"The banker's pile, {event.pile}, shows {show(event.card)}{ending}."

    def why(self, hand: Hand, bet: Bet) -> str:
        card, bankers = hand.results[bet.label].card, hand.exposed[0]
        return f"the banker turned {show(card)}" if card == bankers else _compared(card, bankers)


def _compared(card: str, bankers: str) -> str:
    if card[0] == bankers[0]:
        return f"{show(card)} ties with the banker's {show(bankers)}, and the banker wins ties"
    return f"{show(card)} is {'higher' if beats(card, bankers) else 'lower'} than the banker's {show(bankers)}"


class BankerAndBrokerMoves(PileMoves):
    dead_cards = DEAD_CARDS

    def menu(self, hand: Hand, stake: int) -> list[Terms]:
        return [Terms("pile", stake, pile=pile) for pile in hand.unseen_piles]

    def piles_to_turn(self, hand: Hand) -> list[int | None]:
        if not hand.exposed:
            return [hand.banker_pile]
        return [pile for pile in hand.unseen_piles if any(bet.terms.pile == pile for bet in hand.unsettled)]


@cache
def _mean_and_mean_product() -> tuple[Fraction, Fraction]:
    """The mean result of a unit bet, and the mean product of the results on two different piles."""
    results = [[1 if beats(card, bankers) else -1 for card in FULL_PACK if card != bankers] for bankers in FULL_PACK]
    singles = [result for row in results for result in row]
    products = [one * other for row in results for one, other in permutations(row, 2)]
    return Fraction(sum(singles), len(singles)), Fraction(sum(products), len(products))


class BankerAndBrokerOdds(PileOdds):
    def figures(self, cut_percent: int) -> dict[str, Fraction]:
        return {EDGE: -_mean_and_mean_product()[0]}

    def moments(self, hand: Hand, bets: list[Bet]) -> tuple[float, float]:
        mean, product = map(float, _mean_and_mean_product())
        piles = Counter[int | None]()
        for bet in bets:
            piles[bet.terms.pile] += bet.terms.stake
        total, squares = piles.total(), sum(stake**2 for stake in piles.values())
        return mean * total, squares + product * (total**2 - squares) - (mean * total) ** 2


BANKER_AND_BROKER = Game(BankerAndBrokerRules(), BankerAndBrokerWords(), BankerAndBrokerMoves(), BankerAndBrokerOdds())
