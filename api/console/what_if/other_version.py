"""Another version of a hand while it is being made. Each edit alters one part of its change, and leaves the rest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Literal

from msgspec.structs import asdict, replace

from cutbook.domain.cards import check_fresh, tidy
from cutbook.domain.corrections.change import BetChange, Change, Script, changed_script
from cutbook.domain.corrections.rerun import Run, rerun
from cutbook.domain.games import game_of
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table.state import Hand, Table
from cutbook.domain.values import Terms
from cutbook.projections.views.changes import bets_in, exposed_in, layout_in, legs_in, less, piles_in

Row = Literal["layout", "exposed"]
CARDS_IN = {"layout": layout_in, "exposed": exposed_in}


@dataclass(frozen=True)
class OtherVersion:
    """`standing` is the hand as it stands. A value that is put back as it stands there drops out of the change."""

    opening: Table
    standing: Script
    change: Change

    def __post_init__(self) -> None:
        for card in self.change.layout or ():  # The page draws these cards even if the deal is refused.
            check_fresh([tidy(card)], game_of(self.opening).rules.pack)

    @cached_property
    def script(self) -> list[c.AnyCommand]:
        return changed_script(self.standing, self.change)

    @cached_property
    def record(self) -> Run:
        return rerun(self.opening, self.standing, Change())

    @cached_property
    def run(self) -> Run:
        return rerun(self.opening, self.standing, self.change)

    @property
    def seats(self) -> dict[str, int]:
        """Everyone who sat at any time in the hand."""
        return self.opening.seats | {one.player: one.seat for one in self.script if isinstance(one, c.SeatPlayer)}

    @property
    def players(self) -> list[str]:
        return [player for player in self.seats if player != self.opening.banker]

    @cached_property
    def betting(self) -> list[Hand]:
        """The hand each time that bets were open: in this version, or else in the record."""
        for run in (self.run, self.record):
            tables = (*(move.before for move in run.moves), run.table)
            if hands := [table.hand for table in tables if table.hand and table.hand.phase == "betting"]:
                return list({hand.places: hand for hand in hands}.values())
        return []

    @property
    def menu(self) -> list[Terms]:
        """The plain bets to choose from, with no stake."""
        offers = (terms for hand in self.betting for terms in game_of(self.opening).moves.menu(hand, 0))
        return list(dict.fromkeys(offers))

    @property
    def takes_bets(self) -> bool:
        """In a hand that was called off before bets closed, a missed bet could neither win nor lose."""
        closed = any(isinstance(command, c.CloseBets) for command in self.standing)
        return bool(self.betting) and (closed or isinstance(self.standing[-1], c.DealLayout))

    @property
    def has_layout(self) -> bool:
        return bool(layout_in(self.standing))

    @property
    def has_combinations(self) -> bool:
        return self._game_has(lambda hand: game_of(self.opening).rules.check_terms(hand, (self.menu[0],) * 2))

    @property
    def has_banker_pile(self) -> bool:
        return self._game_has(lambda hand: game_of(self.opening).rules.close_bets(hand, c.CloseBets(1)))

    @property
    def piles(self) -> range:
        return range(1, len(self.record.table.latest_hand.piles) + 1)

    @property
    def free_label(self) -> str:
        return next(label for number in count(1) if (label := f"missed{number}") not in self.labels)

    @property
    def labels(self) -> set[str]:
        return {*bets_in(self.standing), *self.change.bets}

    def with_cards(self, row: Row, cards: Sequence[str]) -> Change:
        recorded = CARDS_IN[row](self.standing)
        swaps = {old: new for old, new in self.change.cards.items() if tidy(old) not in recorded}
        if len(cards) != len(recorded):
            return replace(self.change, cards=swaps, **{row: tuple(cards)})
        swaps |= {old: new for old, new in zip(recorded, cards, strict=True) if old != new}
        return replace(self.change, cards=swaps, **{row: None})

    def with_pile(self, pile: int, card: str) -> Change:
        recorded = piles_in(self.standing).get(pile)
        if recorded is None:
            return replace(self.change, piles=self.change.piles | {pile: card})
        swaps = less(self.change.cards, recorded) if card == recorded else self.change.cards | {recorded: card}
        return replace(self.change, cards=swaps)

    def with_banker_pile(self, pile: int) -> Change:
        return replace(self.change, banker_pile=None if pile == self.record.banker_pile else pile)

    def with_seat(self, player: str, seat: int) -> Change:
        return replace(self.change, seated=self.change.seated | {player: seat})

    def with_rules(self, rules: dict[str, int | bool | str | None]) -> Change:
        own = asdict(self.opening.rules)
        differing = {name: value for name, value in (self.change.rules | rules).items() if value != own[name]}
        return replace(self.change, rules=differing)

    def with_bet(self, label: str, player: str, legs: tuple[Terms, ...], let_stand: str | None) -> Change:
        recorded = bets_in(self.standing).get(label)
        new = _fields(player, legs)
        old = _fields(recorded.player, legs_in(recorded)) if recorded else {}
        # A new kind drops the old terms, so all of its own are sent.
        kept = old.keys() if old.get("kind") == new["kind"] else old.keys() & {"player", "stake"}
        differing = {name: value for name, value in new.items() if name not in kept or value != old[name]}
        bet = replace(BetChange(let_stand=let_stand), **differing)
        bets = less(self.change.bets, label) if bet == BetChange() else self.change.bets | {label: bet}
        return replace(self.change, bets=bets)

    def without_bet(self, label: str) -> Change:
        recorded = label in bets_in(self.standing)
        return replace(
            self.change, bets=self.change.bets | {label: None} if recorded else less(self.change.bets, label)
        )

    def _game_has(self, attempt: Callable[[Hand], object]) -> bool:
        """Found by trying it, so that the page can never disagree with the rules."""
        if not self.betting:
            return False
        try:
            attempt(self.betting[0])
        except Refusal as refusal:
            return refusal.code != "not_in_this_game"
        return True


def _fields(player: str, legs: tuple[Terms, ...]) -> dict[str, object]:
    return {"player": player} | (asdict(legs[0]) if len(legs) == 1 else {"kind": "monte_carlo", "legs": legs})
