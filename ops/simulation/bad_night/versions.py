"""Dealing a hand, getting it wrong, and saying either in Cutbook's own commands and changes."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from cutbook.domain.corrections.change import BetChange, Change
from cutbook.domain.games import GAMES
from cutbook.domain.parsing import convert
from cutbook.domain.table import commands as c
from cutbook.domain.values import GameName
from cutbook.ops.simulation.bad_night.payouts import Bet, TableRules, Version, play

LARGEST_STAKE = 6  # units. No two bets of a hand have the same, so the order in which they were keyed never matters.
PILES = {"banker_and_broker": 4, "ace_deuce_jack": 3}


@dataclass(frozen=True)
class Dealer:
    random: Random
    terms: TableRules
    unit: int
    players: list[str]
    bank: int

    @property
    def _pack(self) -> list[str]:
        return list(GAMES[convert(self.terms.game, GameName)].rules.pack)

    def deal(self) -> Version:
        pack = self.random.sample(self._pack, len(self._pack))
        if piles := PILES.get(self.terms.game):
            version = Version({}, tuple(pack[:piles]))
        else:
            layout = tuple({card[0]: card for card in pack}.values())[:4]
            version = Version({}, tuple(card for card in pack if card not in layout), layout)
            version = self._wrong_card(version) if self.random.random() < 0.5 else version
        for _ in range(self.random.randint(1, 3)):
            version = self._with_a_bet(version)
        return version

    def mistaken(self, version: Version) -> Version:
        """With a wrong card, stake, choice or player; or a bet too many or too few."""
        label, bet = self.random.choice(list(version.bets.items()))
        other = self._bet(version)
        bets = self.random.choice(
            (
                *[version.bets | {label: replace(bet, stake=other.stake)}] * 3,
                version.bets | {label: replace(bet, player=other.player)},
                version.bets | {label: replace(other, player=bet.player, stake=bet.stake)},
                {name: one for name, one in version.bets.items() if name != label},
                self._with_a_bet(version).bets,
                *[version.bets] * 3,
            )
        )
        return replace(version, bets=bets) if bets and bets != version.bets else self._wrong_card(version)

    def _wrong_card(self, version: Version) -> Version:
        """In Monte, a card that matches the layout comes first, which is when there is a cut."""
        cards = list(version.cards)
        if version.layout:
            ranks = [card[0] for card in version.layout]
            cards.insert(0, cards.pop(self.random.choice([n for n, card in enumerate(cards) if card[0] in ranks])))
        else:
            cards[self.random.randrange(len(cards))] = self.random.choice([c for c in self._pack if c not in cards])
        return replace(version, cards=tuple(cards))

    def _with_a_bet(self, version: Version) -> Version:
        label = self.random.choice([label for label in "abcdef" if label not in version.bets])
        return replace(version, bets=version.bets | {label: self._bet(version)})

    def _bet(self, version: Version) -> Bet:
        random = self.random
        taken = {bet.stake for bet in version.bets.values()}
        stake = random.choice([n * self.unit for n in range(1, LARGEST_STAKE + 1) if n * self.unit not in taken])
        bet = Bet(random.choice(self.players), stake, "no_ace_deuce_jack")
        if version.layout:
            on, against = random.sample([card[0] for card in version.layout], 2)
            side = random.choice(("top", "bottom", "left", "right"))
            kind, on, against = random.choice((("circle", on, ""), ("criss_cross", on, against), ("doubler", side, "")))
            return replace(bet, kind=kind, on=on, against=against)
        return replace(bet, kind="pile", on=str(random.randint(2, 4))) if len(version.cards) == 4 else bet

    def betting(self, version: Version) -> list[c.Command]:
        """From the deal to the close of bets."""
        bets = [c.PlaceBet(bet=label, **_fields(bet)) for label, bet in version.bets.items()]
        deal = c.DealLayout(version.layout) if version.layout else c.DealPiles()
        return [deal, *bets, c.CloseBets(1 if self.terms.game == "banker_and_broker" else None)]

    def exposures(self, version: Version) -> list[c.Expose]:
        turned = play(version, self.terms, self.bank)[1]
        return [c.Expose(version.cards[index], None if version.layout else index + 1) for index in turned]

    def change(self, old: Version, new: Version) -> Change | None:
        """None if the two differ only in cards that nobody saw."""
        was = self.exposures(old)
        now = self.exposures(new)
        if (was, old.bets) == (now, new.bets):
            return None
        bets = {
            label: BetChange(**_fields(new.bets[label])) if label in new.bets else None
            for label in old.bets | new.bets
            if old.bets.get(label) != new.bets.get(label)
        }
        if new.layout:
            return Change(exposed=tuple(one.card for one in now), bets=bets)
        seen = {one.pile: one.card for one in was if one.pile}
        cards = {card: new.cards[pile - 1] for pile, card in seen.items() if card != new.cards[pile - 1]}
        piles = {one.pile: one.card for one in now if one.pile and one.pile not in seen}
        return Change(cards=cards, piles=piles, bets=bets)


def _fields(bet: Bet) -> dict[str, Any]:
    choice: dict[str, dict[str, Any]] = {
        "doubler": {"side": bet.on},
        "pile": {"pile": bet.on.isdigit() and int(bet.on)},
    }
    terms = choice.get(bet.kind) or {"on": bet.on or None, "against": bet.against or None}
    return {"player": bet.player, "kind": bet.kind, "stake": bet.stake, **terms}
