"""The values that commands, events and the table share, each with its limits."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from cutbook.domain.money import LARGEST_AMOUNT, LARGEST_BANK, whole_chips

LABEL = "[A-Za-z0-9_-]{1,64}"
HAND_NAME = rf"{LABEL}\.[1-9][0-9]{{0,8}}\.[1-9][0-9]{{0,8}}"
IN_MINOR_UNITS = "In the currency's minor unit"
MOST_SEATS = 99
MOST_PILES = 7

# Text that misses its pattern is refused with the words "must be" and its description.
Label = Annotated[str, Meta(pattern=f"^{LABEL}$", description="Up to 64 letters, digits, - and _")]
LegLabel = Annotated[
    str, Meta(pattern=rf"^{LABEL}(\.[0-9]{{1,3}})?$", description="A bet's label or a leg's, as in b or b.2")
]
HandName = Annotated[str, Meta(pattern=f"^{HAND_NAME}$", description="A hand's name, as in M1.3.17")]
HandOrNone = Annotated[
    str,
    Meta(
        pattern=rf"^{LABEL}\.[0-9]{{1,9}}\.[0-9]{{1,9}}$",
        description="A hand's name, as in M1.3.17, or M1.3.0 before the first",
    ),
]
CaseName = Annotated[str, Meta(pattern="^C[0-9]{1,9}$", description="A case's name, as in C12")]
Name = Annotated[str, Meta(max_length=64, pattern=r"\S", description="Any printable text")]
Reason = Annotated[str, Meta(max_length=2000, pattern=r"\S")]
Key = Annotated[str, Meta(min_length=1, max_length=255)]
Card = Annotated[str, Meta(max_length=8, examples=["7h"])]
Rank = Annotated[str, Meta(min_length=1, max_length=2, examples=["7"])]
Amount = Annotated[int, Meta(ge=1, le=LARGEST_AMOUNT, description=IN_MINOR_UNITS)]
Cash = Annotated[int, Meta(ge=0, le=LARGEST_BANK, description=IN_MINOR_UNITS)]
Count = Annotated[int, Meta(ge=0, le=10**8)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Seat = Annotated[int, Meta(ge=1, le=MOST_SEATS)]
Pile = Annotated[int, Meta(ge=1, le=MOST_PILES)]

GameName = Literal["monte_bank", "banker_and_broker", "ace_deuce_jack"]
Side = Literal["top", "bottom", "left", "right"]
PlainKind = Literal["circle", "criss_cross", "doubler", "pile", "no_ace_deuce_jack"]
BetKind = Literal[PlainKind, "monte_carlo"]
Irregularity = Literal["late_bet", "flashed_card", "outside_limits", "other"]


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    """Immutable, and refuses a field that it does not know."""


class Rules(Value, frozen=True):
    """The house rules. They are stored in full, so a later change of default cannot change an old hand."""

    min_bet: Amount = 100
    chip: Amount = 1
    cut_percent: Percent = 25
    house_percent: Percent = 50
    deal_limit: Annotated[int, Meta(ge=1, le=10**12)] | None = None
    pay_at: Literal["each_card", "end_of_hand"] = "each_card"
    losses_fund_payouts: bool = True
    added_cards: bool = False
    hand_fee: Annotated[int, Meta(ge=0, le=LARGEST_AMOUNT, description=IN_MINOR_UNITS)] = 0

    def house_share(self, cut: int) -> int:
        return whole_chips(cut * self.house_percent, self.chip)


class Limits(Value, frozen=True):
    """A banker's own limits on a stake."""

    min_bet: Amount
    max_bet: Amount


class Terms(Value, frozen=True, omit_defaults=True):
    """What a plain bet, or one leg of a combination, stakes and on what."""

    kind: PlainKind
    stake: Amount
    on: Rank | None = None
    against: Rank | None = None
    side: Side | None = None
    pile: Pile | None = None

    def __post_init__(self) -> None:
        if self.on:
            force_setattr(self, "on", self.on.upper())
        if self.against:
            force_setattr(self, "against", self.against.upper())

    def given(self) -> set[str]:
        return {name for name in ("on", "against", "side", "pile") if getattr(self, name) is not None}


class Place(Value, frozen=True, omit_defaults=True):
    """A card on a layout, or a stack of one rank."""

    rank: str
    cards: tuple[str, ...]
    matched: bool = False


class Position(Value, frozen=True, kw_only=True):
    """All that is needed to play the next hand, so that a hand can be replayed alone."""

    table: str
    session: int
    currency: str
    game: GameName = "monte_bank"
    rules: Rules = Rules()
    rules_version: int = 1
    cutter: str | None = None
    seats: dict[str, int] = {}
    hands: int = 0
    banker: str | None = None
    tenure: int = 0
    deals: int = 0
    funded: bool = False
    bank: int = 0
    box: int = 0
    limits: Limits | None = None
    bank_variance: int = 0
    box_variance: int = 0
