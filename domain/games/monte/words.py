"""Monte's deals, cards and results in plain words."""

from cutbook.domain.cards import is_red, plural, show, show_all
from cutbook.domain.games.monte import layout
from cutbook.domain.table import events as e
from cutbook.domain.table.state import Bet, Hand
from cutbook.domain.values import Terms

_CORNERS = ("top left", "top right", "bottom left", "bottom right")


def describe(terms: Terms) -> str:
    if terms.side:
        return f"doubler on the {terms.side}"
    return f"criss-cross, {terms.on} against {terms.against}" if terms.against else f"circle on {terms.on}"


def explain_deal(event: e.LayoutDealt | e.PilesDealt) -> str:
    if not isinstance(event, e.LayoutDealt):
        return ""
    if not event.places:
        dealt = layout.lay_out(event.cards)
        return f"The deal is {show_all(event.cards)}: {dealt.void if dealt else 'too short'}."
    lies = ", ".join(f"{show_all(place.cards)} {corner}" for place, corner in zip(event.places, _CORNERS, strict=True))
    if not layout.is_stacked(event.places):
        return f"The layout is {lies}."
    colour = "the other" if len(event.places[0].cards) == 2 else "its own"
    rule = f"for a bet that involves them, a single is matched only in {colour} colour"
    return f"The layout is {lies}. As {_stacked(event.places)}, {rule}."


def explain_card(hand: Hand, event: e.CardExposed) -> str:
    places = hand.places
    shown = show(event.card)
    place = layout.place_of(places, event.card[0])
    if place is None:
        return f"{shown} matches nothing on the layout."
    if place.matched:
        return f"{shown} decides nothing: the {plural(place.rank)} have left the layout."
    colour = "the same colour as" if is_red(event.card) == is_red(place.cards[0]) else "the other colour from"
    compared = f"{shown} is {colour} {show_all(place.cards)} and {_stacked(places)}"
    if not event.matched:
        return f"{compared}, so it decides only criss-cross bets without the {plural(places[0].rank)}."
    if layout.is_stacked(places) and not places[0].matched and place is not places[0]:
        return f"{compared}, so it matches, and {show_all(place.cards)} leaves the layout."
    return f"{shown} matches {show_all(place.cards)}, and that place leaves the layout."


def why(hand: Hand, bet: Bet) -> str:
    result = hand.results[bet.label]
    backed, opposed = layout.sides(hand.places, bet.terms)
    *most, last = map(plural, opposed if result.won else backed)
    others = f"{', '.join(most)} or {last}" if most else last
    return f"{show(result.card)} matched the {plural(result.card[0])} before the {others}"


def _stacked(places: layout.Places) -> str:
    return f"the {plural(places[0].rank)} are {'paired' if len(places[0].cards) == 2 else 'tripled'}"
