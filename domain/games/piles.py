"""What the two games played on piles have in common."""

from collections.abc import Iterator

from msgspec.structs import replace

from cutbook.domain.cards import FULL_PACK
from cutbook.domain.games.game import GameRules, Moves, Observation, Words, check_kind, not_in
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.state import Bet, Hand, Table
from cutbook.domain.values import Rules, Terms

EDGE = "bank's edge"


class PileRules(GameRules):
    pack = FULL_PACK
    needs_cutter = False
    banker_may_cut = True
    banker_sets_limits = True
    dead_cards: int
    kinds: dict[str, set[str]]

    def pile_counts(self, table: Table) -> list[int]:
        """How many piles may be made, the usual number first."""
        raise NotImplementedError

    def own_rules(self, rules: Rules) -> Rules:
        return replace(rules, cut_percent=0, pay_at="each_card", losses_fund_payouts=True, added_cards=False)

    def last_to_cut(self, table: Table) -> str | None:
        return None

    def deal(self, table: Table, command: c.DealLayout | c.DealPiles) -> e.PilesDealt:
        if not isinstance(command, c.DealPiles):
            raise not_in(self, "layout")
        counts = self.pile_counts(table)
        if command.piles not in (None, *counts):
            raise Refusal(
                "wrong_piles",
                f"This deal makes {' or '.join(map(str, counts))} piles, not {command.piles}.",
                field="piles",
            )
        return e.PilesDealt(command.piles or counts[0], self.dead_cards)

    def check_terms(self, hand: Hand, legs: tuple[Terms, ...]) -> None:
        if len(legs) > 1:
            raise not_in(self, "monte_carlo bet")
        check_kind(self, legs[0], self.kinds)

    def largest_bet(self, table: Table) -> int:
        return max(0, table.bank - sum(bet.terms.stake for bet in table.in_play.unsettled))

    def pays(self, terms: Terms) -> int:
        return 1

    def add_to_layout(self, table: Table) -> e.CardAdded:
        raise not_in(self, "layout")


def check_unturned(hand: Hand, pile: int | None) -> int:
    if pile is None or pile > len(hand.piles):
        raise Refusal("wrong_pile", f"Name a pile from 1 to {len(hand.piles)}.", field="pile")
    if hand.piles[pile - 1]:
        raise Refusal("wrong_pile", f"Pile {pile} has been turned already.", field="pile")
    return pile


class PileWords(Words):
    def explain_deal(self, event: e.LayoutDealt | e.PilesDealt) -> str:
        if not isinstance(event, e.PilesDealt):
            return ""
        dead = event.dead_cards_unseen
        bottom = "The bottom card is" if dead == 1 else f"The bottom {dead} cards are"
        return f"{bottom} set aside unseen, and {event.piles} piles are made."


class PileMoves(Moves):
    dead_cards: int

    def deal_from(self, pack: list[str]) -> c.DealPiles:
        del pack[-self.dead_cards :]
        return c.DealPiles()


class PileOdds:
    """There is no cut in these games, and the first card wins no bet."""

    def observe(self, hand: Hand, bank: int) -> Iterator[Observation]:
        for bet in hand.bets if hand.phase == "completed" else ():
            yield EDGE, -hand.paid.get(bet.label, -bet.terms.stake), bet.terms.stake

    def first_card_winnings(self, hand: Hand, terms: Terms) -> float:
        return 0.0

    def first_card_chance(self, hand: Hand, bets: list[Bet]) -> float:
        return 0.0
