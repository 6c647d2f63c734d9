"""The rules of Monte Bank."""

from cutbook.domain.cards import check_fresh, plural, show
from cutbook.domain.games.game import check_kind, not_in
from cutbook.domain.games.monte import layout
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.state import Hand, Table
from cutbook.domain.values import Rules, Terms

_KINDS = {"circle": {"on"}, "criss_cross": {"on", "against"}, "doubler": {"side"}}


class MonteRules:
    title = "Monte Bank"
    pack = layout.PACK
    needs_cutter = True
    banker_may_cut = False
    banker_sets_limits = False
    cut_order = layout.LOW_TO_HIGH

    def own_rules(self, rules: Rules) -> Rules:
        return rules

    def last_to_cut(self, table: Table) -> str | None:
        return table.right_of(table.dealer)

    def deal(self, table: Table, command: c.DealLayout | c.DealPiles) -> e.LayoutDealt:
        if not isinstance(command, c.DealLayout):
            raise not_in(self, "piles")
        check_fresh(command.cards, self.pack)
        deal = layout.lay_out(command.cards)
        if deal is None:
            why = "four cards" if len(command.cards) < 4 else "another card, as the top cards are stacked"
            raise Refusal("layout_incomplete", f"The layout needs {why}.", field="cards")
        if deal.size < len(command.cards):
            raise Refusal(
                "layout_too_long", f"This deal ends after {deal.size} cards, not {len(command.cards)}.", field="cards"
            )
        return e.LayoutDealt(command.cards, deal.places)

    def check_terms(self, hand: Hand, legs: tuple[Terms, ...]) -> None:
        for terms in legs:
            check_kind(self, terms, _KINDS)
            if terms.on and terms.on == terms.against:
                raise Refusal("wrong_terms", "A criss-cross is between two different places.", field="against")
            for field, rank in (("on", terms.on), ("against", terms.against)):
                if rank and not layout.place_of(hand.places, rank):
                    raise Refusal("not_on_layout", f"There is no {rank} on the layout.", field=field)
        if hand.exposed:
            self._check_after_cards(hand, legs)

    def _check_after_cards(self, hand: Hand, legs: tuple[Terms, ...]) -> None:
        added = {place.rank for place in hand.places[4:]}
        for terms in legs:
            on_added = bool(added & {terms.on, terms.against})
            plain = len(legs) == 1 and terms.kind == "criss_cross"
            if (hand.phase == "betting" or on_added) and not (plain and on_added):
                raise Refusal("wrong_terms", "Only a plain criss-cross with an added card can be placed now.")
            ranks = "".join(layout.sides(hand.places, terms))
            for place in hand.places:
                if place.matched and place.rank in ranks:
                    raise Refusal(
                        "not_on_layout", f"The {plural(place.rank)} are matched, and have left the layout.", field="on"
                    )
            outs = list(layout.outs(hand.places, terms, hand.seen).values())
            if sum(outs):
                losers = outs.count(-1)
                message = f"{len(outs) - losers} unseen cards would win this bet, and {losers} would lose it."
                raise Refusal("unequal_chances", message, field="on")

    def largest_bet(self, table: Table) -> int:
        return table.available(table.in_play)

    def pays(self, terms: Terms) -> int:
        return layout.pays(terms)

    def close_bets(self, hand: Hand, command: c.CloseBets) -> e.BetsClosed:
        if command.banker_pile is not None:
            raise not_in(self, "piles")
        return e.BetsClosed()

    def expose(self, hand: Hand, command: c.Expose) -> e.CardExposed:
        if command.pile is not None:
            raise not_in(self, "piles")
        card, places = command.card, hand.places
        place = layout.place_of(places, card[0])
        if place is None:
            return e.CardExposed(card)
        results = {bet.label: layout.judge(places, bet.terms, card) for bet in hand.undecided}
        return e.CardExposed(
            card,
            matched=not place.matched and (places[0].matched or layout.colour_fits(places, place, card)),
            won=tuple([label for label, won in results.items() if won]),
            lost=tuple([label for label, won in results.items() if won is False]),
        )

    def add_to_layout(self, table: Table) -> e.CardAdded:
        hand = table.in_play
        if not table.rules.added_cards:
            raise Refusal("cannot_add", "This table's house rules do not allow added cards.")
        if not hand.exposed:
            raise Refusal("cannot_add", "No card has been exposed yet.")
        *earlier, card = hand.seen
        if any(other[0] == card[0] for other in earlier):
            raise Refusal("cannot_add", f"{show(card)} is not the first of the {plural(card[0])} seen in this hand.")
        if layout.place_of(hand.places, card[0]):
            raise Refusal("cannot_add", f"{show(card)} is on the layout already.")
        return e.CardAdded(card)

    def claimants(self, hand: Hand) -> list[str]:
        return []
