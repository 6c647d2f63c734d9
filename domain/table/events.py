"""What happens at a table."""

from datetime import datetime
from typing import Literal

from cutbook.domain.aggregate import Event
from cutbook.domain.values import BetKind, GameName, Irregularity, Limits, Place, Position, Rules, Terms

PassReason = Literal["ace_turned", "exhausted", "deal_limit", "voluntary", "declined", "banker_left", "table_closed"]
VoidCause = Literal["layout", "no_bets", "bank_passed", "misdeal"]
ReturnCause = Literal["withdrawn", "bank_exhausted", "hand_voided"]


# What was observed.


class TableOpened(Event, frozen=True, tag="table_opened"):
    table: str
    session: int
    currency: str
    game: GameName
    rules: Rules
    rules_version: int
    cutter: str | None


class TableClosed(Event, frozen=True, tag="table_closed"):
    pass


class PlayerSeated(Event, frozen=True, tag="player_seated"):
    player: str
    seat: int


class PlayerUnseated(Event, frozen=True, tag="player_unseated"):
    player: str


class CardsCutForBank(Event, frozen=True, tag="cards_cut_for_bank"):
    cards: dict[str, str]
    best: tuple[str, ...]


class BankFunded(Event, frozen=True, tag="bank_funded"):
    banker: str
    amount: int


class LimitsSet(Event, frozen=True, tag="limits_set"):
    min_bet: int
    max_bet: int


class Shuffled(Event, frozen=True, tag="shuffled"):
    player: str


class PackCut(Event, frozen=True, tag="pack_cut"):
    player: str


class LayoutDealt(Event, frozen=True, tag="layout_dealt"):
    """A void layout has no places."""

    cards: tuple[str, ...]
    places: tuple[Place, ...]


class PilesDealt(Event, frozen=True, tag="piles_dealt"):
    piles: int
    dead_cards_unseen: int


class BetPlaced(Event, frozen=True, tag="bet_placed"):
    """A plain bet has one leg, which bears the bet's own label."""

    bet: str
    player: str
    kind: BetKind
    stake: int
    legs: dict[str, Terms]


class BetsClosed(Event, frozen=True, tag="bets_closed"):
    banker_pile: int | None = None


class CardExposed(Event, frozen=True, tag="card_exposed"):
    """The card and pile were observed; `matched`, `won` and `lost` follow from them."""

    card: str
    pile: int | None = None
    matched: bool = False
    won: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()


class CardAdded(Event, frozen=True, tag="card_added"):
    card: str


class MispayRecorded(Event, frozen=True, tag="mispay_recorded"):
    """Once the bank has passed, the difference is no longer `from_bank` but from its banker's pocket.

    Where the `cut` really taken is given, `house_share` is the house's part of its difference from `cut_due`.
    One that `corrects` a mistyped mispay has that one's figures as `due` and `cut_due`.
    """

    hand: str
    bet: str
    player: str
    banker: str
    due: int
    paid: int
    from_bank: bool
    reason: str
    cut: int | None = None
    cut_due: int = 0
    house_share: int = 0
    corrects: bool = False

    @property
    def overcut(self) -> int:
        return 0 if self.cut is None else self.cut - self.cut_due

    @property
    def overpaid(self) -> int:
        """What the player went away with, beyond what was due."""
        return self.paid - self.due - self.overcut


class CutterRelieved(Event, frozen=True, tag="cutter_relieved"):
    outgoing: str
    incoming: str
    box: int


class CashCounted(Event, frozen=True, tag="cash_counted"):
    of: Literal["bank", "box"]
    expected: int
    counted: int
    variance: int


# What the rules derive.


class BankerChosen(Event, frozen=True, tag="banker_chosen"):
    player: str


class HandStarted(Event, frozen=True, tag="hand_started"):
    hand: str
    opening: Position


class BetCollected(Event, frozen=True, tag="bet_collected"):
    bet: str
    player: str
    stake: int


class BetPaid(Event, frozen=True, tag="bet_paid"):
    bet: str
    player: str
    stake: int
    due: int
    paid: int


class HouseCutTaken(Event, frozen=True, tag="house_cut_taken"):
    bet: str
    player: str
    amount: int


class BetReturned(Event, frozen=True, tag="bet_returned"):
    bet: str
    player: str
    stake: int
    cause: ReturnCause


class HandCompleted(Event, frozen=True, tag="hand_completed"):
    hand: str
    bank: int
    unseen_piles: tuple[int, ...] = ()


class HandVoided(Event, frozen=True, tag="hand_voided"):
    hand: str
    cause: VoidCause
    reason: str | None = None
    unseen_piles: tuple[int, ...] = ()


class HandFeeCharged(Event, frozen=True, tag="hand_fee_charged"):
    banker: str
    amount: int


class CutterSettled(Event, frozen=True, tag="cutter_settled"):
    banker: str
    cutter: str | None
    house_share: int
    banker_share: int


class BankPassed(Event, frozen=True, tag="bank_passed"):
    """`tied` are the players who must now cut for the bank."""

    banker: str
    next_banker: str | None
    reason: PassReason
    returned: int
    tied: tuple[str, ...] = ()


# What was ruled.


class IrregularityNoted(Event, frozen=True, tag="irregularity_noted"):
    hand: str
    kind: Irregularity
    note: str
    bet: str | None = None


class EntryStruck(Event, frozen=True, tag="entry_struck"):
    """`version` is that of the struck entry's first event."""

    version: int
    reason: str
    took_back: tuple[str, ...]
    moved_money: bool
    bank_before: int
    bank_after: int
    box_before: int
    box_after: int


class BankRestated(Event, frozen=True, tag="bank_restated"):
    banker: str
    was: int
    bank: int
    reason: str


class GapRecorded(Event, frozen=True, tag="gap_recorded"):
    """The table as it was found after play that nobody wrote down, and as the record had it before."""

    began: datetime
    ended: datetime
    seats: dict[str, int]
    banker: str | None
    bank: int
    box: int
    fees: int
    house_share: int
    reason: str
    banker_was: str | None
    bank_was: int
    box_was: int


class PositionCarried(Event, frozen=True, tag="position_carried"):
    """Play goes on from a position: in a new session, or with a `late_reason` in one that had closed."""

    seats: dict[str, int]
    banker: str | None
    bank: int
    box: int
    deals: int
    hands: int
    limits: Limits | None
    tied: tuple[str, ...] = ()
    late_reason: str | None = None


TableEvent = (
    TableOpened
    | TableClosed
    | PlayerSeated
    | PlayerUnseated
    | CardsCutForBank
    | BankFunded
    | LimitsSet
    | Shuffled
    | PackCut
    | LayoutDealt
    | PilesDealt
    | BetPlaced
    | BetsClosed
    | CardExposed
    | CardAdded
    | MispayRecorded
    | CutterRelieved
    | CashCounted
    | BankerChosen
    | HandStarted
    | BetCollected
    | BetPaid
    | HouseCutTaken
    | BetReturned
    | HandCompleted
    | HandVoided
    | HandFeeCharged
    | CutterSettled
    | BankPassed
    | IrregularityNoted
    | EntryStruck
    | BankRestated
    | GapRecorded
    | PositionCarried
)
OUTSIDE_A_HAND = (
    *(TableOpened, TableClosed, PositionCarried, PlayerSeated, PlayerUnseated, CardsCutForBank, BankerChosen),
    *(BankFunded, LimitsSet, CutterSettled, BankPassed, CutterRelieved, CashCounted, BankRestated, GapRecorded),
)
"""An entry that begins with one of these is no part of a hand's play."""
