"""The money that one version of a hand moves, bet by bet."""

from collections import Counter

from msgspec.structs import replace

from cutbook.domain.table import events as e
from cutbook.domain.table.session import Events
from cutbook.domain.values import Value


class BetCash(Value, frozen=True):
    """`lost` is the stake collected, and `paid` is the winnings before the cut."""

    player: str
    lost: int = 0
    paid: int = 0
    cut: int = 0


class HandCash(Value, frozen=True):
    bets: dict[str, BetCash]
    fee: int

    @classmethod
    def of(cls, events: Events) -> "HandCash":
        """What moves if a version of a hand is paid as it says."""
        bets, fee = dict[str, BetCash](), 0
        for event in events:
            match event:
                case e.BetCollected():
                    bets[event.bet] = BetCash(event.player, lost=event.stake)
                case e.BetPaid():
                    bets[event.bet] = BetCash(event.player, paid=event.paid)
                case e.HouseCutTaken():
                    bets[event.bet] = replace(bets[event.bet], cut=event.amount)
                case e.HandFeeCharged():
                    fee += event.amount
        return cls(bets, fee)

    @property
    def cut(self) -> int:
        return sum(bet.cut for bet in self.bets.values())

    @property
    def bank_gain(self) -> int:
        return sum(bet.lost - bet.paid for bet in self.bets.values())

    @property
    def winnings(self) -> Counter[str]:
        net = Counter[str]()
        for bet in self.bets.values():
            net[bet.player] += bet.paid - bet.cut - bet.lost
        return net
