"""Double entry. Each event moves money between accounts; an account's credit balance is the money that it holds."""

from collections import Counter

from msgspec import Struct

from cutbook.domain.aggregate import Event
from cutbook.domain.corrections.cases import GoodwillPaid
from cutbook.domain.corrections.cash import HOUSE
from cutbook.domain.corrections.events import (
    AmendmentApproved,
    DebtChanged,
    DebtEvent,
    DebtSettled,
    DebtSettlement,
    MispaySettled,
)
from cutbook.domain.house.drops import DropCounted, DropEvent, DropReworked, RecountOrdered
from cutbook.domain.table import events as e

CUT_REVENUE, FEE_REVENUE, GAP_REVENUE = "revenue:cut", "revenue:fees", "revenue:gaps"
HOUSE_PAID, WRITE_OFFS, GOODWILL = "expenses:debts_paid", "expenses:write_offs", "expenses:goodwill"
BetEvent = e.BetPlaced | e.BetCollected | e.BetPaid | e.BetReturned | e.HouseCutTaken
BankEvent = e.BankFunded | e.HandFeeCharged | e.CutterSettled | e.BankPassed | e.PositionCarried
DropVariance = DropCounted | DropReworked | RecountOrdered
CountEvent = e.CashCounted | e.BankRestated | e.GapRecorded | DropVariance
MoneyEvent = BetEvent | BankEvent | CountEvent | DebtEvent | AmendmentApproved | GoodwillPaid


class Transfer(Struct, frozen=True, kw_only=True, gc=False):
    """Money goes from `debit` to `credit`. `player` and `bet` are those concerned."""

    debit: str
    credit: str
    amount: int
    player: str | None = None
    bet: str | None = None


def player_account(player: str) -> str:
    return f"players:{player}"


def transfers(event: Event, table: str) -> list[Transfer]:
    return _transfers(event, table) if isinstance(event, MoneyEvent) else []


def _transfers(event: MoneyEvent, table: str) -> list[Transfer]:
    match event:
        case e.BetPlaced():
            return [_on_a_bet(event, player_account(event.player), f"stakes:{table}", amount=event.stake)]
        case e.BetCollected():
            return [_on_a_bet(event, f"stakes:{table}", f"banks:{table}", amount=event.stake)]
        case e.BetPaid():
            return [
                _on_a_bet(event, f"stakes:{table}", player_account(event.player), amount=event.stake),
                _on_a_bet(event, f"banks:{table}", player_account(event.player), amount=event.paid),
            ]
        case e.BetReturned():
            return [_on_a_bet(event, f"stakes:{table}", player_account(event.player), amount=event.stake)]
        case e.HouseCutTaken():
            return [_on_a_bet(event, player_account(event.player), f"boxes:{table}", amount=event.amount)]
        case e.BankFunded():
            return [_from_player(event.banker, f"banks:{table}", amount=event.amount)]
        case e.HandFeeCharged():
            return [_from_player(event.banker, FEE_REVENUE, amount=event.amount)]
        case e.CutterSettled():  # Only now does the cut become revenue.
            return [
                _either_way(f"boxes:{table}", CUT_REVENUE, amount=event.house_share),
                _from_player(event.banker, f"boxes:{table}", amount=-event.banker_share),
            ]
        case e.BankPassed():
            return [_from_player(event.banker, f"banks:{table}", amount=-event.returned)]
        case e.MispayRecorded():
            return _mispaid(event, table)
        case e.CashCounted():  # What the cards say is owed does not change; a shortage is a debit of its own.
            return [_either_way("suspense", f"variances:{table}:{event.of}", amount=event.variance)]
        case DropCounted() | DropReworked() | RecountOrdered():
            return [_either_way("suspense", f"variances:{table}:drop", amount=variance_booked(event))]
        case e.BankRestated():  # The difference is now the banker's, and so no longer a variance.
            return [
                _from_player(event.banker, f"banks:{table}", amount=event.bank - event.was),
                _either_way(f"variances:{table}:bank", "suspense", amount=event.bank - event.was),
            ]
        case e.GapRecorded():
            return _across_a_gap(event, table)
        case e.PositionCarried():
            if event.banker is None:
                return []
            return [
                _from_player(event.banker, f"banks:{table}", amount=event.bank),
                _either_way("carried", f"boxes:{table}", amount=event.box),
            ]
        case MispaySettled():
            keeper = event.banker if event.how == "repaid" else event.player
            held = f"mispays:{event.player}"
            return [_either_way(held, player_account(keeper), amount=event.amount, player=keeper, bet=event.bet)]
        case AmendmentApproved():
            owed = event.difference
            clearing = f"adjustments:{table}"
            return [
                *(_from_player(player, clearing, amount=-gain) for player, gain in owed.players.items()),
                _either_way(clearing, CUT_REVENUE, amount=owed.house_share),
                _either_way(clearing, FEE_REVENUE, amount=owed.hand_fee),
            ]
        case DebtSettled():
            return _waived(event, table, event.how, amount=event.amount)
        case DebtChanged():
            # The house's part of a mispay is in its revenue, which follows the box.
            held = CUT_REVENUE if event.player is HOUSE else f"mispays:{event.player}"
            return [
                *(
                    _either_way(held, player_account(event.banker), amount=amount, player=event.banker, bet=bet)
                    for bet, amount in event.mispays_closed.items()
                ),
                *_waived(event, table, "written_off", amount=event.write_off_reversed, sign=-1),
                *_waived(event, table, "paid_by_house", amount=event.house_payment_reversed, sign=-1),
            ]
        case GoodwillPaid():
            return [_from_player(event.player, GOODWILL, amount=-event.amount)]


def variance_booked(event: DropEvent) -> int:
    match event:
        case DropCounted():
            return event.variance
        case DropReworked():
            return event.change
        case RecountOrdered():
            return -event.variance
    return 0


def _across_a_gap(gap: e.GapRecorded, table: str) -> list[Transfer]:
    """Nobody knows who won or lost, so a bank's change is booked as cash that its banker took out, or put in."""
    unknown = f"gaps:{table}"
    banks = Counter({gap.banker_was: -gap.bank_was})
    banks[gap.banker] += gap.bank
    return [
        *(_from_player(banker, f"banks:{table}", amount=amount) for banker, amount in banks.items() if banker),
        _either_way(unknown, f"boxes:{table}", amount=gap.box - gap.box_was),
        _either_way(unknown, GAP_REVENUE, amount=gap.fees + gap.house_share),
    ]


def _mispaid(event: e.MispayRecorded, table: str) -> list[Transfer]:
    held = f"mispays:{event.player}"
    pocket = player_account(event.banker)
    bank, box = (f"banks:{table}", f"boxes:{table}") if event.from_bank else (pocket, pocket)
    return [
        _either_way(bank, held, amount=event.paid - event.due, player=event.banker, bet=event.bet),
        _either_way(held, box, amount=event.overcut, player=event.banker, bet=event.bet),
        _from_player(event.banker, CUT_REVENUE, amount=0 if event.from_bank else event.house_share),
    ]


def _waived(
    event: DebtSettled | DebtChanged, table: str, how: DebtSettlement, *, amount: int, sign: int = 1
) -> list[Transfer]:
    """The books have each party at what they are due, so a debt that is simply paid moves nothing in them."""
    if how == "paid_by_house":
        debtor = event.player if amount > 0 and event.player else event.banker
        return [_from_player(debtor, HOUSE_PAID, amount=-abs(amount) * sign)]
    if how == "paid":
        return []
    if event.player is None:
        return [_from_player(event.banker, WRITE_OFFS, amount=amount * sign)]
    clearing = f"adjustments:{table}"
    return [
        _from_player(event.banker, clearing, amount=amount * sign),
        _from_player(event.player, clearing, amount=-amount * sign),
    ]


def _on_a_bet(event: BetEvent, debit: str, credit: str, *, amount: int) -> Transfer:
    return Transfer(debit=debit, credit=credit, amount=amount, player=event.player, bet=event.bet)


def _from_player(player: str, account: str, *, amount: int) -> Transfer:
    return _either_way(player_account(player), account, amount=amount, player=player)


def _either_way(debit: str, credit: str, *, amount: int, player: str | None = None, bet: str | None = None) -> Transfer:
    if amount < 0:
        debit, credit = credit, debit
    return Transfer(debit=debit, credit=credit, amount=abs(amount), player=player, bet=bet)
