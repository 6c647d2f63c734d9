"""Double entry. Each event moves money between accounts; an account's credit balance is the money that it holds."""

from msgspec import Struct

from cutbook.domain.aggregate import Event
from cutbook.domain.corrections.amendments import AmendmentApproved, MispaySettled
from cutbook.domain.table import events as e

CUT_REVENUE, FEE_REVENUE = "revenue:cut", "revenue:fees"
BetEvent = e.BetPlaced | e.BetCollected | e.BetPaid | e.BetReturned | e.HouseCutTaken
BankEvent = e.BankFunded | e.HandFeeCharged | e.CutterSettled | e.BankPassed | e.PositionCarried
MoneyEvent = BetEvent | BankEvent | e.MispayRecorded | e.CashCounted | MispaySettled | AmendmentApproved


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
            payer = f"banks:{table}" if event.from_bank else player_account(event.banker)
            overpaid = event.paid - event.due
            return [_either_way(payer, f"mispays:{event.player}", amount=overpaid, player=event.banker, bet=event.bet)]
        case e.CashCounted():  # What the cards say is owed does not change; a shortage is a debit of its own.
            return [_either_way("suspense", f"variances:{table}:{event.of}", amount=event.variance)]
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
            owed, clearing = event.difference, f"adjustments:{table}"
            return [
                *(_from_player(player, clearing, amount=-gain) for player, gain in owed.players.items()),
                _either_way(clearing, CUT_REVENUE, amount=owed.house_share),
                _either_way(clearing, FEE_REVENUE, amount=owed.hand_fee),
            ]


def _on_a_bet(event: BetEvent, debit: str, credit: str, *, amount: int) -> Transfer:
    return Transfer(debit=debit, credit=credit, amount=amount, player=event.player, bet=event.bet)


def _from_player(player: str, account: str, *, amount: int) -> Transfer:
    return _either_way(player_account(player), account, amount=amount, player=player)


def _either_way(debit: str, credit: str, *, amount: int, player: str | None = None, bet: str | None = None) -> Transfer:
    if amount < 0:
        debit, credit = credit, debit
    return Transfer(debit=debit, credit=credit, amount=abs(amount), player=player, bet=bet)
