"""The Monte layout: how it is dealt, and which card matches which place."""

from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import NamedTuple, get_args

from cutbook.domain.cards import is_red, pack_of, plural
from cutbook.domain.values import Place, Side, Terms

LOW_TO_HIGH = "A234567JQK"
PACK = pack_of(LOW_TO_HIGH)
# Places run top left, top right, bottom left, bottom right, then any added cards. A stack is always first.
SIDES = {"top": (0, 1), "bottom": (2, 3), "left": (0, 2), "right": (1, 3)}

Places = tuple[Place, ...]


class Deal(NamedTuple):
    """How many cards a deal takes, and either its places or why it is void."""

    size: int
    places: Places = ()
    void: str = ""


def lay_out(cards: Sequence[str]) -> Deal | None:
    """The deal that begins with `cards`, or None if it needs another card."""
    if len(cards) < 4:
        return None
    top_left, top_right, *bottom = cards[:4]
    bottom_ranks = [card[0] for card in bottom]
    if bottom_ranks[0] == bottom_ranks[1]:
        return Deal(4, void=f"both bottom cards are {plural(bottom_ranks[0])}")
    stack, size = [top_left], 4
    while top_left[0] not in bottom_ranks and top_right[0] == top_left[0]:
        stack.append(top_right)
        if len(stack) == 4:
            return Deal(size, void=f"all four {plural(top_left[0])} are stacked")
        if size == len(cards):
            return None
        top_right, size = cards[size], size + 1
    for card in (top_left, top_right):
        if card[0] in bottom_ranks:
            return Deal(size, void=f"a top card and a bottom card are both {plural(card[0])}")
    return Deal(size, (Place(top_left[0], tuple(stack)), *(Place(card[0], (card,)) for card in (top_right, *bottom))))


def place_of(places: Places, rank: str | None) -> Place | None:
    for place in places:
        if place.rank == rank:
            return place
    return None


def is_stacked(places: Places) -> bool:
    return len(places[0].cards) > 1


def colour_fits(places: Places, place: Place, card: str) -> bool:
    """Beside a pair a single needs the other colour, and beside a triple its own, so all places have equal chances."""
    if place is places[0] or not is_stacked(places):
        return True
    return (is_red(card) == is_red(place.cards[0])) == (len(places[0].cards) == 3)


def sides(places: Places, terms: Terms) -> tuple[str, str]:
    """The ranks that a bet is for, and those that it is against."""
    if terms.on and terms.against:
        return terms.on, terms.against
    backed = "".join([places[index].rank for index in SIDES[terms.side]]) if terms.side else terms.on or ""
    return backed, "".join([place.rank for place in places[:4] if place.rank not in backed])


def judge(places: Places, terms: Terms, card: str) -> bool | None:
    """True if `card` wins the bet, False if it loses it, None if it does not decide it."""
    place = place_of(places, card[0])
    backed, opposed = sides(places, terms)
    if place is None or place.rank not in backed + opposed:
        return None
    if places[0].rank in backed + opposed and not colour_fits(places, place, card):
        return None
    return place.rank in backed


def pays(terms: Terms) -> int:
    return 3 if terms.kind == "circle" else 1


def outs(places: Places, terms: Terms, seen: Iterable[str]) -> dict[str, int]:
    """What each unseen card that decides a bet would win per unit staked; a loss is -1."""
    gone = set(seen)
    results = {card: judge(places, terms, card) for card in pack_of("".join(sides(places, terms))) if card not in gone}
    return {card: pays(terms) if won else -1 for card, won in results.items() if won is not None}


def menu(places: Places, stake: int) -> list[Terms]:
    ranks = [place.rank for place in places if not place.matched]
    return [
        *(Terms("circle", stake, rank) for rank in ranks),
        *(Terms("doubler", stake, side=side) for side in get_args(Side)),
        *(Terms("criss_cross", stake, on, against) for on, against in permutations(ranks, 2)),
    ]
