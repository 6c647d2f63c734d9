"""Cards, written rank then suit: `7s`, `Ad`, `Tc`."""

from collections.abc import Collection, Iterable

from cutbook.domain.refusal import Refusal

ACE_HIGH = "23456789TJQKA"
SUITS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}
_OUTLINED = {"s": "♤", "h": "♡", "d": "♢", "c": "♧"}
_PLURALS = {"A": "aces", "T": "10s", "J": "jacks", "Q": "queens", "K": "kings"}


def pack_of(ranks: str) -> tuple[str, ...]:
    return tuple(rank + suit for rank in ranks for suit in SUITS)


FULL_PACK = pack_of(ACE_HIGH)
_SPELLINGS = {
    (rank + suit).lower(): card
    for card in FULL_PACK
    for rank in (card[0], card[0].replace("T", "10"))
    for suit in (card[1], SUITS[card[1]], _OUTLINED[card[1]])
}


def tidy(text: str) -> str:
    """The stored spelling of `7H`, `7♥` or `10d`. What is no card comes back as it is, for the table to refuse."""
    # Phones put an emoji selector after a suit sign.
    return _SPELLINGS.get(text.lower().replace(" ", "").replace("\ufe0f", ""), text)


def is_red(card: str) -> bool:
    return card[1] in "hd"


def show(card: str) -> str:
    return card[0].replace("T", "10") + SUITS[card[1]]


def show_all(cards: Iterable[str]) -> str:
    return " ".join(map(show, cards))


def plural(rank: str) -> str:
    return _PLURALS.get(rank, f"{rank}s")


def check_fresh(cards: Iterable[str], pack: Collection[str], seen: Iterable[str] = ()) -> None:
    """Refuse a card that is not in the pack, or that has been seen already."""
    gone = set(seen)
    for card in cards:
        if card not in pack:
            if card in FULL_PACK:
                raise Refusal("unknown_card", f"{show(card)} is not in this game's pack.", field="cards")
            raise Refusal(
                "unknown_card", f"'{card}' is not a card: write the rank, then the suit, as in 7h.", field="cards"
            )
        if card in gone:
            raise Refusal("card_seen", f"{show(card)} has been seen already.", field="cards")
        gone.add(card)
