"""The small forms of the what-if page. Each shows one part of a version, and gives the change with that part saved."""

from dataclasses import dataclass
from typing import ClassVar

from msgspec.structs import asdict, replace

from cutbook.api.console.visits import Visit
from cutbook.api.console.what_if.other_version import CARDS_IN, OtherVersion, Row
from cutbook.domain.cards import SUITS, check_fresh
from cutbook.domain.corrections.change import Change
from cutbook.domain.games import game_of
from cutbook.domain.names import check_one_spelling
from cutbook.domain.parsing import convert
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.values import Rules, Terms
from cutbook.projections.players import people
from cutbook.projections.views.changes import RULES, bet_in_words, bets_in, legs_in, piles_in
from cutbook.projections.views.words import PAY_AT


@dataclass(frozen=True)
class _Editor:
    version: OtherVersion

    @property
    def pack(self) -> list[list[str]]:
        return [[card for card in game_of(self.version.opening).rules.pack if card[1] == suit] for suit in SUITS]

    def _picked(self, visit: Visit) -> str:
        check_fresh([visit.text("card")], game_of(self.version.opening).rules.pack)
        return visit.text("card")


@dataclass(frozen=True)
class CardEditor(_Editor):
    """A card of the layout or from the pack, counted from 1; or, with no `number`, one that was missed."""

    form: ClassVar = "card"
    row: Row
    number: int | None

    @property
    def cards(self) -> list[str]:
        return CARDS_IN[self.row](self.version.script)

    def saved(self, visit: Visit) -> Change:
        cards = self.cards
        if self.number is None:
            cards.insert(_one_of(visit.text("place"), range(1, len(cards) + 2), "place") - 1, self._picked(visit))
        elif "remove" in visit.form:
            del cards[self.number - 1]
        else:
            cards[self.number - 1] = self._picked(visit)
        return self.version.with_cards(self.row, cards)


@dataclass(frozen=True)
class PileEditor(_Editor):
    form: ClassVar = "pile"
    pile: int

    @property
    def card(self) -> str | None:
        return piles_in(self.version.script).get(self.pile)

    def saved(self, visit: Visit) -> Change:
        return self.version.with_pile(self.pile, self._picked(visit))


@dataclass(frozen=True)
class BankerPileEditor(_Editor):
    form: ClassVar = "banker_pile"

    def saved(self, visit: Visit) -> Change:
        return self.version.with_banker_pile(_one_of(visit.text("pile"), self.version.piles, "pile"))


@dataclass(frozen=True)
class BetEditor(_Editor):
    """A bet with all of its legs; or, under a label that is not yet used, one that was missed."""

    form: ClassVar = "bet"
    label: str

    @property
    def bet(self) -> c.PlaceBet | None:
        return (bets_in(self.version.standing) | bets_in(self.version.script)).get(self.label)

    @property
    def recorded(self) -> str | None:
        bet = bets_in(self.version.standing).get(self.label)
        return bet_in_words(self.version.opening, bet) if bet else None

    @property
    def legs(self) -> list[tuple[str, int]]:
        """Each leg's choice from the menu, and its stake."""
        return [(_key(leg), leg.stake) for leg in legs_in(self.bet)] if self.bet else []

    @property
    def players(self) -> list[tuple[str, str]]:
        """The bet's own player is always among them, even one whose seat has been taken back."""
        names = dict.fromkeys([*self.version.players, *([self.bet.player] if self.bet else [])])
        return [(name, name) for name in names]

    @property
    def choices(self) -> list[tuple[str, str]]:
        describe = game_of(self.version.opening).words.describe
        return [(key, describe(terms)) for key, terms in self._menu.items()]

    @property
    def let_stand(self) -> str:
        changed = self.version.change.bets.get(self.label)
        return (changed and changed.let_stand) or ""

    @property
    def _menu(self) -> dict[str, Terms]:
        """The bet's own terms are always on it, even if this version's layout has no place for them."""
        return {_key(terms): terms for terms in (*self.version.menu, *(legs_in(self.bet) if self.bet else ()))}

    def saved(self, visit: Visit) -> Change:
        if "remove" in visit.form:
            return self.version.without_bet(self.label)
        player, menu, legs = visit.form.get("player", ""), self._menu, []
        if player not in dict(self.players):
            raise Refusal("invalid", "Choose whose bet it was.")
        for number in range(1, len(self.legs) + 3):
            on, stake = visit.text(f"on-{number}"), visit.amount(f"stake-{number}")
            if on in menu and stake:
                legs.append(replace(menu[on], stake=stake))
            elif on or (stake and number > len(self.legs)):
                raise Refusal("invalid", "Choose what the bet was on, and give its stake.")
        if not legs:
            raise Refusal("invalid", "Choose what the bet was on, and give its stake.")
        return self.version.with_bet(self.label, player, tuple(legs), visit.text("let_stand") or None)


@dataclass(frozen=True)
class SeatEditor(_Editor):
    form: ClassVar = "seat"

    @property
    def free_seat(self) -> int:
        return min(set(range(1, 100)) - set(self.version.seats.values()), default=1)

    def saved(self, visit: Visit) -> Change:
        seating: c.SeatPlayer = visit.read(c.SeatPlayer)
        check_one_spelling([seating.player], self.version.seats)
        with visit.service.reading() as reader:
            player = people.to_record(reader, seating.player, self.version.seats)
        return self.version.with_seat(player, seating.seat)


@dataclass(frozen=True)
class RulesEditor(_Editor):
    form: ClassVar = "rules"
    pay_at: ClassVar = list(PAY_AT.items())

    def saved(self, visit: Visit) -> Change:
        given = {name: visit.amount(name) if name == "hand_fee" else visit.text(name) for name in RULES}
        given = {name: value for name, value in given.items() if value not in (None, "")}
        rules = asdict(convert(given, Rules, from_text=True))
        return self.version.with_rules({name: rules[name] for name in given})


Editor = CardEditor | PileEditor | BankerPileEditor | BetEditor | SeatEditor | RulesEditor


def editor_for(version: OtherVersion, name: str) -> Editor:
    """A name is a kind of part, and which one unless it is to be added: `exposed`, `exposed/2`, `bet/b1`."""
    kind, _, which = name.partition("/")
    match kind:
        case "layout" | "exposed" if version.has_layout:
            numbers = range(1, len(CARDS_IN[kind](version.script)) + 1)
            return CardEditor(version, kind, _one_of(which, numbers, "card") if which else None)
        case "pile":
            return PileEditor(version, _one_of(which, version.piles, "pile"))
        case "banker-pile" if version.has_banker_pile:
            return BankerPileEditor(version)
        case "bet" if which in version.labels or (not which and version.takes_bets):
            return BetEditor(version, which or version.free_label)
        case "seat" if version.takes_bets:
            return SeatEditor(version)
        case "rules":
            return RulesEditor(version)
    raise Refusal("not_found", "This version of the hand has no such card or bet.")


def _one_of(text: str, numbers: range, what: str) -> int:
    if text not in map(str, numbers):
        raise Refusal("not_found", f"This version of the hand has no such {what}.")
    return int(text)


def _key(terms: Terms) -> str:
    return "-".join(str(part) for part in (terms.kind, terms.on, terms.against, terms.side, terms.pile) if part)
