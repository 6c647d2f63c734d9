"""One debt a player a hand: what they had, less what is due, less what has been settled. The house has one too.

A mispay changes what was had, and an amendment what is due. Neither is a claim of its own.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from cutbook.domain.corrections.cash import HOUSE, Party, gaps
from cutbook.domain.corrections.events import DebtChanged, DebtEvent, DebtSettled, MispaySettled
from cutbook.domain.corrections.history import PlayedHand
from cutbook.domain.corrections.state import Corrections
from cutbook.domain.table.events import MispayRecorded
from cutbook.domain.values import Value


class DebtMove(Value, frozen=True, kw_only=True):
    """What one event adds to the figures of one `Account`. `mispaid` is for one `bet`."""

    player: Party
    gap: int = 0
    settled: int = 0
    written_off: int = 0
    paid_for_player: int = 0
    paid_for_banker: int = 0
    bet: str | None = None
    mispaid: int = 0


class Debt(Value, frozen=True):
    """`player` is the party other than the banker. The house is None, wherever it stands."""

    player: Party
    debtor: Party
    creditor: Party
    amount: int


class Account(Value, frozen=True):
    """A party's account with a hand's banker. Each figure is positive where the party had too much.

    `settled` includes what is `written_off`, and what the house paid for either side. `mispays` are the parts of the
    debt that the books hold as mispays, by bet; the rest of it was posted with an amendment.
    """

    gap: int = 0
    settled: int = 0
    written_off: int = 0
    paid_for_player: int = 0
    paid_for_banker: int = 0
    mispays: dict[str, int] = {}

    @property
    def overpaid(self) -> int:
        return self.gap - self.settled

    @property
    def open_mispays(self) -> dict[str, int]:
        """Those that cancel each other leave nothing to settle."""
        return self.mispays if sum(self.mispays.values()) else {}

    def after(self, move: DebtMove) -> "Account":
        mispays = self.mispays | ({move.bet: self.mispays.get(move.bet, 0) + move.mispaid} if move.bet else {})
        return Account(
            gap=self.gap + move.gap,
            settled=self.settled + move.settled,
            written_off=self.written_off + move.written_off,
            paid_for_player=self.paid_for_player + move.paid_for_player,
            paid_for_banker=self.paid_for_banker + move.paid_for_banker,
            mispays={bet: amount for bet, amount in mispays.items() if amount},
        )


Accounts = defaultdict[Party, Account]


def accounts_from(moves: Iterable[DebtMove]) -> Accounts:
    accounts: Accounts = defaultdict(Account)
    for move in moves:
        accounts[move.player] = accounts[move.player].after(move)
    return accounts


def accounts_of(hand: PlayedHand, corrections: Corrections, *more: DebtEvent) -> Accounts:
    events: list[DebtEvent] = [*hand.mispays.values(), *corrections.found, *corrections.debt_events, *more]
    return accounts_from(move for event in events for move in moves_of_debt(event))


def debt(player: Party, banker: str, overpaid: int) -> Debt:
    debtor, creditor = (player, banker) if overpaid > 0 else (banker, player)
    return Debt(player, debtor, creditor, amount=abs(overpaid))


def open_debts(accounts: Mapping[Party, Account], banker: str) -> list[Debt]:
    found = [debt(party, banker, account.overpaid) for party, account in accounts.items() if account.overpaid]
    return sorted(found, key=lambda one: (one.player is HOUSE, one.player))


def moves_of_debt(event: DebtEvent) -> Iterator[DebtMove]:
    match event:
        case MispayRecorded():
            yield DebtMove(player=event.player, gap=event.overpaid, bet=event.bet, mispaid=event.overpaid)
            if event.house_share:
                yield DebtMove(player=HOUSE, gap=event.house_share, bet=event.bet, mispaid=event.house_share)
        case MispaySettled():
            yield DebtMove(
                player=event.player,
                settled=event.amount,
                written_off=event.amount if event.how == "written_off" else 0,
                bet=event.bet,
                mispaid=-event.amount,
            )
        case DebtSettled():
            yield DebtMove(
                player=event.player,
                settled=event.amount,
                written_off=event.amount if event.how == "written_off" else 0,
                paid_for_player=max(event.amount, 0) if event.how == "paid_by_house" else 0,
                paid_for_banker=min(event.amount, 0) if event.how == "paid_by_house" else 0,
            )
        case DebtChanged():
            write_off, payment = event.write_off_reversed, event.house_payment_reversed
            # What the house paid stays with whoever got it. The banker answers to the house for it.
            unsettled = write_off + max(payment, 0)
            yield DebtMove(
                player=event.player,
                gap=event.gap,
                settled=-unsettled,
                written_off=-write_off,
                paid_for_player=-max(payment, 0),
                paid_for_banker=-min(payment, 0),
            )
            if payment:
                yield DebtMove(player=HOUSE, settled=abs(payment))
            for bet, amount in event.mispays_closed.items():
                yield DebtMove(player=event.player, bet=bet, mispaid=-amount)


def debt_changes(hand: PlayedHand, corrections: Corrections, before: Accounts) -> list[DebtChanged]:
    """What follows from the correction that `hand` or `corrections` has just taken in. The accounts were `before`."""
    gap, changes = gaps(hand, corrections), list[DebtChanged]()
    accounts = accounts_of(hand, corrections)
    for party in (*sorted(name for name in {*gap, *accounts} if name is not HOUSE), HOUSE):
        if party is HOUSE:  # It comes last, since a payment of its own may have been reversed.
            accounts = accounts_of(hand, corrections, *changes)
        unchanged = DebtChanged(hand.name, hand.starts, hand.day, hand.opening.dealer, party)
        change = _changed(unchanged, accounts[party], gap=gap[party], moved=gap[party] - before[party].gap)
        if party is HOUSE and change.mispays_closed == accounts[party].mispays:
            change = replace(change, cut_closed=_cut_still_mispaid(hand, corrections))
        if change != unchanged:
            changes.append(change)
    return changes


def _changed(change: DebtChanged, account: Account, *, gap: int, moved: int) -> DebtChanged:
    """A waiver stands only as far as the debt that it waived, and a mispay only as far as it is still owed."""
    overpaid = gap - account.settled
    write_off = _within(_within(account.written_off, -moved), -overpaid)
    overpaid += write_off
    house_paid = account.paid_for_player if overpaid < 0 else account.paid_for_banker
    payment = _within(_within(house_paid, -moved - write_off), -overpaid)
    overpaid += max(payment, 0)
    return replace(
        change,
        gap=gap - account.gap,
        mispays_closed=_mispays_closed(account.mispays, overpaid),
        write_off_reversed=write_off,
        house_payment_reversed=payment,
    )


def _mispays_closed(mispays: dict[str, int], overpaid: int) -> dict[str, int]:
    total = sum(mispays.values())
    if not (still_owed := _within(total, overpaid)):
        return mispays
    closed, excess = {}, total - still_owed
    for bet, amount in sorted(mispays.items()):
        if part := _within(amount, excess):
            closed[bet] = part
            excess -= part
    return closed


def _cut_still_mispaid(hand: PlayedHand, corrections: Corrections) -> int:
    closed = sum(event.cut_closed for event in corrections.debt_events if isinstance(event, DebtChanged))
    return sum(mispay.overcut for mispay in corrections.mispays(hand).values()) - closed


def _within(amount: int, bound: int) -> int:
    """As much of `amount` as lies between nothing and `bound`."""
    return min(max(amount, min(bound, 0)), max(bound, 0))
