"""Ace-Deuce-Jack: its rules, then its words, moves and odds."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import combinations

from cutbook.domain.cards import FULL_PACK, show, show_all
from cutbook.domain.games.game import Game, not_in
from cutbook.domain.games.piles import EDGE, PileMoves, PileOdds, PileRules, PileWords, check_unturned
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.state import Bet, Hand, Table
from cutbook.domain.values import Terms

PILES = 3
DEAD_CARDS = 3


def aces_deuces_and_jacks(cards: Iterable[str]) -> list[str]:
    return [card for card in cards if card[0] in "A2J"]


class AceDeuceJackRules(PileRules):
    title = "Ace-Deuce-Jack"
    cut_order = ""
    dead_cards = DEAD_CARDS
    kinds = {"no_ace_deuce_jack": set()}

    def pile_counts(self, table: Table) -> list[int]:
        return [PILES]

    def close_bets(self, hand: Hand, command: c.CloseBets) -> e.BetsClosed:
        if command.banker_pile is not None:
            raise not_in(self, "banker's pile")
        return e.BetsClosed()

    def expose(self, hand: Hand, command: c.Expose) -> e.CardExposed:
        card, pile = command.card, check_unturned(hand, command.pile)
        labels = tuple(bet.label for bet in hand.unsettled) if hand.unseen_piles == (pile,) else ()
        if aces_deuces_and_jacks((*hand.exposed, card)):
            return e.CardExposed(card, pile, lost=labels)
        return e.CardExposed(card, pile, won=labels)

    def claimants(self, hand: Hand) -> list[str]:
        return []


class AceDeuceJackWords(PileWords):
    def describe(self, terms: Terms) -> str:
        return "no ace, deuce or jack"

    def explain_card(self, hand: Hand, event: e.CardExposed) -> str:
        wait = "" if event.won or event.lost else " Bets are decided once all three piles are turned."
        return f"Pile {event.pile} shows {show(event.card)}.{wait}"

    def why(self, hand: Hand, bet: Bet) -> str:
        if cards := aces_deuces_and_jacks(hand.exposed):
            return f"the piles showed {show_all(cards)}"
        return f"none of {show_all(hand.exposed)} is an ace, a deuce or a jack"


class AceDeuceJackMoves(PileMoves):
    dead_cards = DEAD_CARDS

    def menu(self, hand: Hand, stake: int) -> list[Terms]:
        return [Terms("no_ace_deuce_jack", stake)]

    def piles_to_turn(self, hand: Hand) -> list[int | None]:
        return list(hand.unseen_piles)


@cache
def _mean_result() -> Fraction:
    results = [-1 if aces_deuces_and_jacks(cards) else 1 for cards in combinations(FULL_PACK, PILES)]
    return Fraction(sum(results), len(results))


class AceDeuceJackOdds(PileOdds):
    def figures(self, cut_percent: int) -> dict[str, Fraction]:
        return {EDGE: -_mean_result()}

    def moments(self, hand: Hand, bets: list[Bet]) -> tuple[float, float]:
        total = sum(bet.terms.stake for bet in bets)
        mean = float(_mean_result()) * total
        return mean, total**2 - mean**2


ACE_DEUCE_JACK = Game(AceDeuceJackRules(), AceDeuceJackWords(), AceDeuceJackMoves(), AceDeuceJackOdds())
