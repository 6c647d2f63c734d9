"""What a game tells the rest of Cutbook. Seats, the bank and settlement are the same for every game."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.state import Bet, Hand, Table
from cutbook.domain.values import Rules, Terms

Observation = tuple[str, int, int]
"""One hand's part in a measured figure: the figure's name, a numerator and a denominator."""


class Odds(Protocol):
    """The game's chances, found by counting."""

    def figures(self, cut_percent: int) -> dict[str, Fraction]:
        """The exact figures, by name."""

    def observe(self, hand: Hand, bank: int) -> Iterator[Observation]:
        """What an ended hand, played against `bank`, shows of those figures."""

    def first_card_winnings(self, hand: Hand, terms: Terms) -> float:
        """Winnings on the first card per unit staked, over all deals. The cut is a percentage of these."""

    def moments(self, hand: Hand, bets: list[Bet]) -> tuple[float, float]:
        """The mean and variance of what `bets`, all placed before the first card, win together."""

    def first_card_chance(self, hand: Hand, bets: list[Bet]) -> float:
        """The chance that the first card wins one of `bets`."""


class GameRules(Protocol):
    """What the game decides for itself."""

    title: str
    pack: tuple[str, ...]
    needs_cutter: bool
    banker_may_cut: bool
    banker_sets_limits: bool
    cut_order: str
    """The ranks from best to worst in a cut for the bank; empty where the banker is appointed."""

    def own_rules(self, rules: Rules) -> Rules:
        """The house rules, with those of other games made harmless."""

    def last_to_cut(self, table: Table) -> str | None:
        """Who must cut last, if it matters."""

    def deal(self, table: Table, command: c.DealLayout | c.DealPiles) -> e.LayoutDealt | e.PilesDealt: ...

    def check_terms(self, hand: Hand, legs: tuple[Terms, ...]) -> None:
        """Refuse a bet that this hand does not offer now."""

    def largest_bet(self, table: Table) -> int:
        """The largest new bet that the bank covers."""

    def pays(self, terms: Terms) -> int:
        """Winnings per unit staked."""

    def close_bets(self, hand: Hand, command: c.CloseBets) -> e.BetsClosed: ...

    def expose(self, hand: Hand, command: c.Expose) -> e.CardExposed: ...

    def add_to_layout(self, table: Table) -> e.CardAdded: ...

    def claimants(self, hand: Hand) -> list[str]:
        """Who has won the bank in this completed hand."""


class Words(Protocol):
    """The game in plain words. Nothing here is stored, so any of it can be reworded."""

    def describe(self, terms: Terms) -> str: ...

    def explain_deal(self, event: e.LayoutDealt | e.PilesDealt) -> str: ...

    def explain_card(self, hand: Hand, event: e.CardExposed) -> str:
        """What a card means, given the hand before it."""

    def why(self, hand: Hand, bet: Bet) -> str:
        """Why a decided bet won or lost."""


class Moves(Protocol):
    """What might be done next, for the pit's screen to offer and the simulator to try. The rules have the last word."""

    def deal_from(self, pack: list[str]) -> c.DealLayout | c.DealPiles:
        """The deal that this pack gives. The cards dealt or set aside are taken out of it."""

    def menu(self, hand: Hand, stake: int) -> list[Terms]:
        """The plain bets that a player might ask for."""

    def piles_to_turn(self, hand: Hand) -> list[int | None]:
        """Where the next card may come from; None is the pack."""


@dataclass(frozen=True)
class Game:
    rules: GameRules
    words: Words
    moves: Moves
    odds: Odds

    @property
    def title(self) -> str:
        return self.rules.title


def not_in(game: GameRules, what: str) -> Refusal:
    return Refusal("not_in_this_game", f"{game.title} has no {what}.")


def check_kind(game: GameRules, terms: Terms, kinds: dict[str, set[str]]) -> None:
    """Refuse a kind of bet that is not among `kinds`, or that does not come with exactly its own terms."""
    if terms.kind not in kinds:
        raise not_in(game, f"{terms.kind} bet")
    if terms.given() != kinds[terms.kind]:
        needs = "".join(f"'{name}' and " for name in sorted(kinds[terms.kind], reverse=True))
        raise Refusal("wrong_terms", f"A {terms.kind} bet takes {needs}'stake', and nothing else.")
