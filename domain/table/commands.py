"""What a table can be told: the lines of a play log, and the bodies of HTTP requests."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import force_setattr

from cutbook.domain.cards import tidy
from cutbook.domain.values import (
    MOST_SEATS,
    Amount,
    BetKind,
    Card,
    Cash,
    Count,
    GameName,
    HandOrNone,
    Irregularity,
    Key,
    Label,
    LegLabel,
    Limits,
    Name,
    Pile,
    Rank,
    Reason,
    Rules,
    Seat,
    Side,
    Terms,
    Value,
)

MOST_LEGS = 50


class MeantFor(Value, frozen=True, omit_defaults=True):
    """Where a command belongs. It is refused anywhere else. What is left out is not checked.

    `hand` is the one in play or just ended; for the shuffle that starts a hand, that one.
    `entry` is for a strike: the table's `strikable_entry`.
    """

    hand: HandOrNone | None = None
    banker: Name | None = None
    entry: Annotated[int, Meta(ge=1, le=10**15)] | None = None


class _Command(Value, frozen=True, kw_only=True, omit_defaults=True, tag_field="type"):
    table: Label | None = None
    at: Annotated[datetime, Meta(tz=True, description="When it was played; now, if left out")] | None = None
    key: Key | None = None
    meant_for: MeantFor | None = None

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class OpenTable(_Command, frozen=True, tag="open_table"):
    """`currency` is that of the amounts that follow. A store in another refuses it."""

    game: GameName
    cutter: Name | None = None
    rules: Rules | None = None
    currency: Annotated[str, Meta(min_length=3, max_length=3, examples=["USD"])] | None = None


class CloseTable(_Command, frozen=True, tag="close_table"):
    pass


class SeatPlayer(_Command, frozen=True, tag="seat_player"):
    player: Name
    seat: Seat


class UnseatPlayer(_Command, frozen=True, tag="unseat_player"):
    player: Name


class CutForBank(_Command, frozen=True, tag="cut_for_bank"):
    cards: Annotated[dict[str, Card], Meta(max_length=MOST_SEATS)]

    def __post_init__(self) -> None:
        force_setattr(self, "cards", {player: tidy(card) for player, card in self.cards.items()})


class AppointBanker(_Command, frozen=True, tag="appoint_banker"):
    player: Name


class FundBank(_Command, frozen=True, tag="fund_bank"):
    amount: Amount


class SetLimits(_Command, frozen=True, tag="set_limits"):
    min_bet: Amount
    max_bet: Amount


class PassBank(_Command, frozen=True, tag="pass_bank"):
    pass


class Shuffle(_Command, frozen=True, tag="shuffle"):
    player: Name


class Cut(_Command, frozen=True, tag="cut"):
    player: Name


class DealLayout(_Command, frozen=True, tag="deal_layout"):
    cards: Annotated[tuple[Card, ...], Meta(max_length=52)]

    def __post_init__(self) -> None:
        force_setattr(self, "cards", tuple(map(tidy, self.cards)))


class DealPiles(_Command, frozen=True, tag="deal_piles"):
    piles: Pile | None = None


class PlaceBet(_Command, frozen=True, tag="place_bet"):
    """`let_stand` is a supervisor's reason for accepting a bet that is late or outside the limits."""

    player: Name
    kind: BetKind
    bet: Label | None = None
    stake: Amount | None = None
    on: Rank | None = None
    against: Rank | None = None
    side: Side | None = None
    pile: Pile | None = None
    legs: Annotated[tuple[Terms, ...], Meta(max_length=MOST_LEGS)] | None = None
    let_stand: Reason | None = None


class WithdrawBet(_Command, frozen=True, tag="withdraw_bet"):
    bet: Label


class CloseBets(_Command, frozen=True, tag="close_bets"):
    banker_pile: Pile | None = None


class Expose(_Command, frozen=True, tag="expose"):
    card: Card
    pile: Pile | None = None

    def __post_init__(self) -> None:
        force_setattr(self, "card", tidy(self.card))


class AddToLayout(_Command, frozen=True, tag="add_to_layout"):
    pass


class VoidHand(_Command, frozen=True, tag="void_hand"):
    reason: Reason


class Strike(_Command, frozen=True, tag="strike"):
    """Take back the latest entry that still stands."""

    reason: Reason


class RecordMispay(_Command, frozen=True, tag="record_mispay"):
    """`paid` is the winnings that really left the bank for a bet, before any cut.

    `cut` is the cut really taken from them. If it is left out, the cut stands as recorded.
    """

    bet: LegLabel
    paid: Cash
    reason: Reason
    cut: Cash | None = None


class NoteIrregularity(_Command, frozen=True, tag="note_irregularity"):
    kind: Irregularity
    note: Reason


class RelieveCutter(_Command, frozen=True, tag="relieve_cutter"):
    cutter: Name


class CountCash(_Command, frozen=True, tag="count_cash"):
    """`counted` is the figure of whoever enters it, and `witnessed` is the second person's own."""

    of: Literal["bank", "box"]
    counted: Cash
    witnessed: Cash


class RestateBank(_Command, frozen=True, tag="restate_bank"):
    """Make the bank what two people have just counted. The difference is the banker's."""

    reason: Reason


class RecordGap(_Command, frozen=True, tag="record_gap"):
    """Play that nobody wrote down, and the table as it left it. It is timed when it `ended`, whatever `at` says.

    `fees` and `house_share` are what went into the drop box meanwhile.
    """

    began: Annotated[datetime, Meta(tz=True)]
    ended: Annotated[datetime, Meta(tz=True)]
    seats: Annotated[dict[Name, Seat], Meta(max_length=MOST_SEATS)]
    reason: Reason
    bank: Cash
    box: Cash
    banker: Name | None = None
    fees: Cash = 0
    house_share: Cash = 0

    def __post_init__(self) -> None:
        force_setattr(self, "at", self.ended)


class CarryOver(_Command, frozen=True, tag="carry_over"):
    """Start a newly opened table part-way through a session that was played elsewhere."""

    seats: Annotated[dict[Name, Seat], Meta(max_length=MOST_SEATS)]
    banker: Name | None = None
    bank: Cash = 0
    box: Cash = 0
    deals: Count = 0
    hands: Count = 0
    limits: Limits | None = None
    tied: Annotated[tuple[Name, ...], Meta(max_length=MOST_SEATS)] = ()


class ResumeSession(_Command, frozen=True, tag="resume_session"):
    """Begins late play. Only the service gives it, and always with the close that ends it."""

    reason: Reason


Command = (
    OpenTable
    | CloseTable
    | SeatPlayer
    | UnseatPlayer
    | CutForBank
    | AppointBanker
    | FundBank
    | SetLimits
    | PassBank
    | Shuffle
    | Cut
    | DealLayout
    | DealPiles
    | PlaceBet
    | WithdrawBet
    | CloseBets
    | Expose
    | AddToLayout
    | VoidHand
    | Strike
    | RecordMispay
    | NoteIrregularity
    | RelieveCutter
    | CountCash
    | RestateBank
    | RecordGap
    | CarryOver
)
AnyCommand = Command | ResumeSession
