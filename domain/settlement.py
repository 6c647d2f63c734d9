"""Paying decided bets, ending a hand, and passing the bank. The same in every game."""

from cutbook.domain import events as e
from cutbook.domain.evolve import Turn
from cutbook.domain.games import GAMES
from cutbook.domain.money import whole_chips
from cutbook.domain.table import Bet, Hand


def paying_order(hand: Hand) -> tuple[list[Bet], list[Bet]]:
    """The losers in the order placed; then the winners, highest stake first, equal stakes in the order placed."""
    decided = [bet for bet in hand.unsettled if bet.label in hand.results]
    winners = [bet for bet in decided if hand.results[bet.label].won]
    losers = [bet for bet in decided if not hand.results[bet.label].won]
    return losers, sorted(winners, key=lambda bet: -bet.terms.stake)


def settle(turn: Turn) -> None:
    """Settle the decided bets, and complete the hand if no bet, or no money, is left."""
    _collect_and_pay(turn)
    if not turn.table.available(turn.table.in_play):
        _return_the_rest(turn, "bank_exhausted")
    table, hand = turn.table, turn.table.in_play
    if not hand.unsettled:
        turn.emit(e.HandCompleted(hand.name, table.bank, hand.unseen_piles))
        if table.rules.hand_fee:
            turn.emit(e.HandFeeCharged(hand.banker, table.rules.hand_fee))
        pass_if_due(turn)


def void(turn: Turn, cause: e.VoidCause, reason: str | None = None) -> None:
    """Voiding never undoes a result: decided bets are settled, and only the rest are returned."""
    _collect_and_pay(turn)
    _return_the_rest(turn, "hand_voided")
    hand = turn.table.in_play
    turn.emit(e.HandVoided(hand.name, cause, reason, hand.unseen_piles))


def pass_if_due(turn: Turn) -> None:
    """At the end of a hand, pass the bank for the first reason that holds."""
    table, hand = turn.table, turn.table.latest_hand
    claimants = GAMES[table.game].claimants(hand) if hand.phase == "completed" else []
    if seated := tuple(player for player in claimants if player in table.seats):
        pass_bank(turn, "ace_turned", seated)
    elif not table.available(hand) or table.bank < table.rules.min_bet:
        pass_left(turn, "exhausted")
    elif table.rules.deal_limit and table.deals >= table.rules.deal_limit:
        pass_left(turn, "deal_limit")


def pass_left(turn: Turn, reason: e.PassReason) -> None:
    left = turn.table.left_of(turn.table.dealer)
    pass_bank(turn, reason, (left,) if left else ())


def pass_bank(turn: Turn, reason: e.PassReason, to: tuple[str, ...]) -> None:
    """The Cutter splits the box and the banker takes back the bank. If `to` is several players, they cut for it."""
    table = turn.table
    if table.box:
        house = whole_chips(table.box * table.rules.house_percent, table.rules.chip)
        turn.emit(e.CutterSettled(table.dealer, table.cutter, house, table.box - house))
    next_banker, tied = (to[0], ()) if len(to) == 1 else (None, to)
    turn.emit(e.BankPassed(table.dealer, next_banker, reason, table.bank, tied))


def _collect_and_pay(turn: Turn) -> None:
    hand, rules, game = turn.table.in_play, turn.table.rules, GAMES[turn.table.game]
    losers, winners = paying_order(hand)
    for bet in losers:
        turn.emit(e.BetCollected(bet.label, bet.player, bet.terms.stake))
    for bet in winners:
        due = bet.terms.stake * game.pays(bet.terms)
        paid = min(due, turn.table.available(turn.table.in_play))
        if not paid:
            break
        turn.emit(e.BetPaid(bet.label, bet.player, bet.terms.stake, due, paid))
        if hand.won_on_first_card(bet) and (cut := whole_chips(paid * rules.cut_percent, rules.chip)):
            turn.emit(e.HouseCutTaken(bet.label, bet.player, cut))


def _return_the_rest(turn: Turn, cause: e.ReturnCause) -> None:
    hand = turn.table.in_play
    for bet in hand.unsettled:
        unpaid_winner = bet.label in hand.results
        turn.emit(e.BetReturned(bet.label, bet.player, bet.terms.stake, "bank_exhausted" if unpaid_winner else cause))
