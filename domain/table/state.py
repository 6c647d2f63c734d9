"""The state of a table, and of the hand on it."""

from typing import Literal, Self

from msgspec.structs import asdict

from cutbook.domain.money import Currency
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import MOST_SEATS, Place, Position, Terms, Value

Phase = Literal["shuffling", "cutting", "betting", "exposing", "completed", "void"]


class Bet(Value, frozen=True):
    """A plain bet or one leg. `slip` is the label under which it was placed, and can be withdrawn."""

    label: str
    slip: str
    player: str
    terms: Terms


class Result(Value, frozen=True):
    won: bool
    card: str


class Hand(Value, frozen=True):
    name: str
    banker: str
    tenure: int
    phase: Phase = "shuffling"
    last_shuffle: str | None = None
    last_cut: str | None = None
    layout: tuple[str, ...] = ()
    places: tuple[Place, ...] = ()
    piles: tuple[str | None, ...] = ()  # None until turned
    banker_pile: int | None = None
    exposed: tuple[str, ...] = ()
    slips: tuple[str, ...] = ()  # withdrawn ones too
    locked: int = 0  # how many of the slips bets have closed on
    bets: tuple[Bet, ...] = ()  # all but the withdrawn, in the order placed
    first_bets: tuple[Bet, ...] = ()  # those that the first card was exposed against
    unsettled: tuple[Bet, ...] = ()
    results: dict[str, Result] = {}
    collected: int = 0
    paid: dict[str, int] = {}
    cuts: dict[str, int] = {}
    mispaid: tuple[str, ...] = ()
    overcut: int = 0  # the cut that mispays say was taken beyond the record

    @property
    def seen(self) -> tuple[str, ...]:
        return self.layout + self.exposed

    @property
    def undecided(self) -> list[Bet]:
        return [bet for bet in self.unsettled if bet.label not in self.results]

    @property
    def staked(self) -> int:
        """Money counts as staked once a card has been exposed against it."""
        return sum([bet.terms.stake for bet in self.bets]) if self.exposed else 0

    @property
    def unseen_piles(self) -> tuple[int, ...]:
        return tuple(pile for pile, card in enumerate(self.piles, 1) if card is None)

    def bet(self, label: str) -> Bet:
        for bet in self.bets:
            if bet.label == label:
                return bet
        raise Refusal("unknown_bet", f"Hand {self.name} has no bet {label}.", field="bet")

    def won_on_first_card(self, bet: Bet) -> bool:
        result = self.results.get(bet.label)
        return result is not None and result.won and result.card == self.exposed[0]


class Table(Position, frozen=True, kw_only=True):
    decimals: int  # of the currency; the store's, and not repeated in each hand
    open: bool = False
    tied: tuple[str, ...] = ()
    hand: Hand | None = None
    last_hand: Hand | None = None  # the one just ended, until the next starts
    bank_counted: int | None = None  # between hands, until the bank is touched

    @classmethod
    def at(cls, position: Position, currency: Currency) -> Self:
        return cls(**asdict(position), decimals=currency.decimals, open=True)

    @property
    def position(self) -> Position:
        return Position(**{name: getattr(self, name) for name in Position.__struct_fields__})

    @property
    def hand_name(self) -> str | None:
        """The name of the latest hand to have started, if any has."""
        return self.name_of_hand(self.hands) if self.hands else None

    def name_of_hand(self, number: int) -> str:
        return f"{self.table}.{self.session}.{number}"

    @property
    def tenure_name(self) -> str:
        return f"{self.table}.{self.session}-{self.tenure}"

    @property
    def in_play(self) -> Hand:
        if self.hand is None:
            raise Refusal("no_hand", "No hand is in play.")
        return self.hand

    @property
    def latest_hand(self) -> Hand:
        return self.last_hand or self.in_play

    @property
    def dealer(self) -> str:
        """The banker, where the rules need one."""
        if self.banker is None:
            raise Refusal("no_banker", "The table has no banker.")
        return self.banker

    @property
    def cutting_for_bank(self) -> tuple[str, ...]:
        return self.tied or tuple(self.seats)

    @property
    def smallest_stake(self) -> int:
        return (self.limits or self.rules).min_bet

    def available(self, hand: Hand) -> int:
        """What the bank can pay out in this hand."""
        return self.bank if self.rules.losses_fund_payouts else max(0, self.bank - hand.collected)

    def left_of(self, player: str) -> str | None:
        return next(iter(self._clockwise_from(player)), None)

    def right_of(self, player: str) -> str | None:
        return next(reversed(self._clockwise_from(player)), None)

    def _clockwise_from(self, player: str) -> list[str]:
        seat = self.seats[player]
        return sorted(self.seats, key=lambda other: (self.seats[other] - seat) % MOST_SEATS)[1:]

    def check_seated(self, player: str) -> None:
        if player not in self.seats:
            raise Refusal("not_seated", f"{player} has no seat at this table.", field="player")

    def check_two_seated(self) -> None:
        if len(self.seats) < 2:
            raise Refusal("too_few_players", "Two players at least must be seated.")

    def check_has_box(self) -> None:
        if self.cutter is None:
            raise Refusal("no_cutter", "This table has no Cutter, so no box.")

    def check_whole_chips(self, amount: int) -> None:
        if amount % self.rules.chip:
            chip = self.money(self.rules.chip)
            raise Refusal(
                "not_whole_chips", f"{self.money(amount)} cannot be made from chips of {chip}.", field="amount"
            )

    def money(self, amount: int) -> str:
        return Currency(self.currency, self.decimals).spoken(amount)

    def who(self, player: str) -> str:
        return f"Seat {self.seats[player]} ({player})"
