"""Who really holds each chip, what the truth gives them, and what they ought to be asked for meanwhile."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace

from cutbook.ops.simulation.bad_night.payouts import Cash, TableRules, Version, play

HOUSE = "the house"


@dataclass
class Tab:
    """Between one party and a hand's banker; positive where the party had too much."""

    gap: int = 0
    paid: int = 0
    forgiven: int = 0
    covered: Counter[int] = field(default_factory=Counter)  # by the house: for the party (1) and for the banker (-1)

    @property
    def debt(self) -> int:
        return self.gap - self.paid - self.forgiven - self.covered.total()

    def correct(self, gap: int) -> int:
        """A correction never turns a waiver into a debt the other way. Give what the house need not have paid."""
        fall, self.gap = self.gap - gap, gap
        overshoot = _up_to(-self.debt, fall)
        unforgiven = _up_to(self.forgiven, overshoot)
        needless = _up_to(self.covered[_side(overshoot)], overshoot - unforgiven)
        self.forgiven -= unforgiven
        self.covered[_side(overshoot)] -= needless
        self.paid += min(needless, 0)  # A player keeps the house's money, as if the banker had paid it.
        return abs(needless)


@dataclass
class TrueHand:
    """`cash` is what really moved. The record knows of the `believed` cash, `mispays` and `standing` version."""

    name: str
    terms: TableRules
    banker: str
    bank: int
    truth: Version
    cash: dict[str, Cash]
    standing: Version
    believed: dict[str, Cash]
    mispays: dict[str, tuple[int, int | None]] = field(default_factory=dict)
    tabs: defaultdict[str, Tab] = field(default_factory=lambda: defaultdict(Tab))

    def pays(self, version: Version) -> dict[str, Cash]:
        return play(version, self.terms, self.bank)[0]

    def gains(self, cash: dict[str, Cash]) -> Counter[str]:
        """What each party takes from the banker. The house has half of the cut."""
        gains = Counter({HOUSE: self.terms.fee + sum(bet.cut for bet in cash.values()) // 2})
        for bet in cash.values():
            gains[bet.player] += bet.paid - bet.cut - bet.lost
        return gains

    def debts(self) -> dict[str, int]:
        had = dict(self.believed)
        for label, (paid, cut) in self.mispays.items():
            had[label] = replace(had[label], paid=paid, cut=had[label].cut if cut is None else cut)
        gaps = self.gains(had)
        gaps.subtract(self.gains(self.pays(self.standing)))
        for party in (*({*gaps, *self.tabs} - {HOUSE}), HOUSE):
            needless = self.tabs[party].correct(gaps[party])
            self.tabs[HOUSE].paid += needless
        return {party: tab.debt for party, tab in self.tabs.items()}


def _side(overpaid: int) -> int:
    return 1 if overpaid > 0 else -1


def _up_to(amount: int, limit: int) -> int:
    return sorted((0, amount, limit))[1]


@dataclass
class Chips:
    """A banker's bank, and their half of the Cutter's box, count as theirs."""

    hands: dict[str, TrueHand] = field(default_factory=dict)
    held: Counter[str] = field(default_factory=Counter)
    gifts: Counter[str] = field(default_factory=Counter)

    def played(self, hand: TrueHand) -> None:
        self.hands[hand.name] = hand
        for party, gain in hand.gains(hand.cash).items():
            _move(self.held, hand.banker, party, gain)

    def settled(self, hand: TrueHand, party: str, overpaid: int, how: str) -> None:
        tab = hand.tabs[party]
        if how == "written_off":
            tab.forgiven += overpaid
        elif how == "paid_by_house":
            tab.covered[_side(overpaid)] += overpaid
            _move(self.held, HOUSE, hand.banker if overpaid > 0 else party, abs(overpaid))
        else:
            tab.paid += overpaid
            _move(self.held, party, hand.banker, overpaid)

    def goodwill(self, player: str, amount: int) -> None:
        for chips in (self.held, self.gifts):
            _move(chips, HOUSE, player, amount)

    def deserved(self) -> Counter[str]:
        """What the true cards and stakes give everyone, but for what was waived or given."""
        chips = Counter(self.gifts)
        for hand in self.hands.values():
            for party, gain in hand.gains(hand.pays(hand.truth)).items():
                _move(chips, hand.banker, party, gain)
            for party, tab in hand.tabs.items():
                _move(chips, hand.banker, party, tab.forgiven)
                _move(chips, HOUSE, party, tab.covered[1])
                _move(chips, HOUSE, hand.banker, -tab.covered[-1])
        return chips


def _move(chips: Counter[str], giver: str, taker: str, amount: int) -> None:
    chips[giver] -= amount
    chips[taker] += amount
