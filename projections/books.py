"""Double entry. Each event moves money between accounts; an account's credit balance is the money that it holds."""

from cutbook.domain.corrections.amendments import AmendmentApproved, MispaySettled
from cutbook.domain.table import events as e

CUT_REVENUE, FEE_REVENUE = "revenue:cut", "revenue:fees"

Transfer = tuple[str, str, int, str | None, str | None]
"""From, to, the amount, and the player and bet concerned."""


def player_account(player: str) -> str:
    return f"players:{player}"


def transfers(event: e.Event, table: str) -> list[Transfer]:
    match event:
        case e.BetPlaced():
            return [(player_account(event.player), f"stakes:{table}", event.stake, event.player, event.bet)]
        case e.BetCollected():
            return [(f"stakes:{table}", f"banks:{table}", event.stake, event.player, event.bet)]
        case e.BetPaid():
            winner = player_account(event.player)
            return [
                (f"stakes:{table}", winner, event.stake, event.player, event.bet),
                (f"banks:{table}", winner, event.paid, event.player, event.bet),
            ]
        case e.BetReturned():
            return [(f"stakes:{table}", player_account(event.player), event.stake, event.player, event.bet)]
        case e.HouseCutTaken():
            return [(player_account(event.player), f"boxes:{table}", event.amount, event.player, event.bet)]
        case e.BankFunded():
            return [_from(event.banker, f"banks:{table}", event.amount)]
        case e.HandFeeCharged():
            return [_from(event.banker, FEE_REVENUE, event.amount)]
        case e.CutterSettled():  # Only now does the cut become revenue.
            box = f"boxes:{table}"
            return [(box, CUT_REVENUE, event.house_share, None, None), _from(event.banker, box, -event.banker_share)]
        case e.BankPassed():
            return [_from(event.banker, f"banks:{table}", -event.returned)]
        case e.MispayRecorded():
            payer = f"banks:{table}" if event.from_bank else player_account(event.banker)
            return [_either_way(payer, f"mispays:{event.player}", event.paid - event.due, event.banker, event.bet)]
        case e.CashCounted():  # What the cards say is owed does not change; a shortage is a debit of its own.
            return [_either_way("suspense", f"variances:{table}:{event.of}", event.variance, None, None)]
        case e.PositionCarried(banker=str(banker)):
            return [_from(banker, f"banks:{table}", event.bank), ("carried", f"boxes:{table}", event.box, None, None)]
        case MispaySettled():
            keeper = event.banker if event.how == "repaid" else event.player
            return [_either_way(f"mispays:{event.player}", player_account(keeper), event.amount, keeper, event.bet)]
        case AmendmentApproved():
            owed, clearing = event.difference, f"adjustments:{table}"
            return [
                *(_from(player, clearing, -gain) for player, gain in owed.players.items()),
                _either_way(clearing, CUT_REVENUE, owed.house_share, None, None),
                _either_way(clearing, FEE_REVENUE, owed.hand_fee, None, None),
            ]
    return []


def _from(player: str, account: str, amount: int) -> Transfer:
    return _either_way(player_account(player), account, amount, player, None)


def _either_way(debit: str, credit: str, amount: int, player: str | None, bet: str | None) -> Transfer:
    return (debit, credit, amount, player, bet) if amount >= 0 else (credit, debit, -amount, player, bet)
