"""The form in which another version of a hand is described, and the change that it stands for."""

from dataclasses import dataclass
from functools import reduce

from msgspec import to_builtins
from msgspec.structs import asdict

from cutbook.api.console.pages import Visit
from cutbook.domain.cards import tidy
from cutbook.domain.corrections.rerun import Change
from cutbook.domain.games import game_of
from cutbook.domain.parsing import convert
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.evolve import evolve
from cutbook.domain.table.session import Events
from cutbook.domain.table.state import Hand, Table
from cutbook.domain.values import Rules, Terms

NEW_BET = "+"
_RULES = ("cut_percent", "house_percent", "pay_at", "losses_fund_payouts")


@dataclass(frozen=True)
class ChangeForm:
    """It starts out filled in with the hand as it stands, and whatever differs when it comes back is the change."""

    opening: Table
    hand: Hand
    kinds: list[str]
    terms: set[str]

    @classmethod
    def of(cls, opening: Table, events: Events) -> "ChangeForm":
        table = reduce(evolve, events, opening)
        menu = game_of(opening).moves.menu(table.latest_hand, 1)
        kinds = list(dict.fromkeys(str(terms.kind) for terms in menu))
        return cls(opening, table.latest_hand, kinds, {name for terms in menu for name in terms.given()})

    def change(self, visit: Visit) -> Change:
        hand, change = self.hand, dict[str, object]()
        for name, cards in (("layout", hand.layout), ("exposed", hand.exposed if hand.layout else ())):
            typed = [tidy(card) for card in visit.text(name).replace(",", " ").split()]
            if typed and typed != list(cards):
                change[name] = typed
        typed_piles = {pile: tidy(text) for pile in range(1, 8) if (text := visit.text(f"pile-{pile}"))}
        turned = dict(enumerate(hand.piles, 1))
        change["cards"] = {was: card for pile, card in typed_piles.items() if (was := turned.get(pile)) and was != card}
        change["piles"] = {str(pile): card for pile, card in typed_piles.items() if not turned.get(pile)}
        rules = asdict(visit.read(Rules, hand_fee=visit.amount("hand_fee")))
        own = asdict(self.opening.rules)
        change["rules"] = {
            name: rules[name] for name in (*_RULES, "hand_fee") if visit.text(name) and rules[name] != own[name]
        }
        made: Change = convert(change | {"bets": self._bets(visit)}, Change)
        return made

    def _bets(self, visit: Visit) -> dict[str, object]:
        bets: dict[str, object] = {}
        for slip in dict.fromkeys(bet.slip for bet in self.hand.bets):
            legs = [bet for bet in self.hand.bets if bet.slip == slip]
            kept = [self._terms(visit, leg.label) or leg.terms for leg in legs if f"{leg.label}/gone" not in visit.form]
            player = visit.form.get(f"{slip}/player", legs[0].player)
            if (player, kept) != (legs[0].player, [leg.terms for leg in legs]):
                bets[slip] = _fields(player, kept)
        if missed := self._terms(visit, NEW_BET):
            label = next(f"missed{n}" for n in range(1, 10_000) if f"missed{n}" not in self.hand.slips)
            bets[label] = _fields(visit.form.get(f"{NEW_BET}/player", ""), [missed])
        return bets

    def _terms(self, visit: Visit, label: str) -> Terms | None:
        stake, kind = visit.amount(f"{label}/stake"), visit.text(f"{label}/kind")
        if stake is None:
            if label != NEW_BET and kind:
                raise Refusal("invalid", f"Bet {label} needs a stake; or tick that it was never placed.")
            return None
        given = {name: text for name in ("on", "against", "pile") if (text := visit.text(f"{label}/{name}"))}
        if kind == "doubler" and "on" in given:
            given["side"] = given.pop("on").lower()
        terms: Terms = convert({"kind": kind, "stake": stake, **given}, Terms, from_text=True)
        return terms


def _fields(player: str, legs: list[Terms]) -> object:
    if len(legs) > 1:
        return {"player": player, "kind": "monte_carlo", "legs": [to_builtins(leg) for leg in legs]}
    return {"player": player, **to_builtins(legs[0])} if legs else None
