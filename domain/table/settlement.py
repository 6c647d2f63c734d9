"""Paying decided bets, ending a hand, and passing the bank. The same in every game."""

from cutbook.domain.games import game_of
from cutbook.domain.money import whole_chips
from cutbook.domain.table import events as e
from cutbook.domain.table.decision import Decision
from cutbook.domain.table.state import Bet, Hand


def paying_order(hand: Hand) -> tuple[list[Bet], list[Bet]]:
    """The losers in the order placed; then the winners, highest stake first, equal stakes in the order placed."""
    decided = [bet for bet in hand.unsettled if bet.label in hand.results]
    winners = [bet for bet in decided if hand.results[bet.label].won]
    losers = [bet for bet in decided if not hand.results[bet.label].won]
    return losers, sorted(winners, key=lambda bet: -bet.terms.stake)


def settle(decision: Decision) -> None:
    """Settle the decided bets, and complete the hand if no bet, or no money, is left."""
    _collect_and_pay(decision)
    if not decision.table.available(decision.table.in_play):
        _return_the_rest(decision, "bank_exhausted")
    table, hand = decision.table, decision.table.in_play
    if not hand.unsettled:
        decision.emit(e.HandCompleted(hand.name, table.bank, hand.unseen_piles))
        if table.rules.hand_fee:
            decision.emit(e.HandFeeCharged(hand.banker, table.rules.hand_fee))
        pass_if_due(decision)


def void(decision: Decision, cause: e.VoidCause, reason: str | None = None) -> None:
    """Voiding never undoes a result: decided bets are settled, and only the rest are returned."""
    _collect_and_pay(decision)
    _return_the_rest(decision, "hand_voided")
    hand = decision.table.in_play
    decision.emit(e.HandVoided(hand.name, cause, reason, hand.unseen_piles))


def pass_if_due(decision: Decision) -> None:
    """At the end of a hand, pass the bank for the first reason that holds."""
    table, hand = decision.table, decision.table.latest_hand
    claimants = game_of(table).rules.claimants(hand) if hand.phase == "completed" else []
    if seated := tuple(player for player in claimants if player in table.seats):
        pass_bank(decision, "ace_turned", seated)
    elif not table.available(hand) or table.bank < table.rules.min_bet:
        pass_left(decision, "exhausted")
    elif table.rules.deal_limit and table.deals >= table.rules.deal_limit:
        pass_left(decision, "deal_limit")


def pass_left(decision: Decision, reason: e.PassReason) -> None:
    left = decision.table.left_of(decision.table.dealer)
    pass_bank(decision, reason, (left,) if left else ())


def pass_bank(decision: Decision, reason: e.PassReason, to: tuple[str, ...]) -> None:
    """The Cutter splits the box and the banker takes back the bank. If `to` is several players, they cut for it."""
    table = decision.table
    if table.box:
        house = table.rules.house_share(table.box)
        decision.emit(e.CutterSettled(table.dealer, table.cutter, house_share=house, banker_share=table.box - house))
    next_banker, tied = (to[0], ()) if len(to) == 1 else (None, to)
    decision.emit(e.BankPassed(table.dealer, next_banker, reason, returned=table.bank, tied=tied))


def _collect_and_pay(decision: Decision) -> None:
    hand, rules, game = decision.table.in_play, decision.table.rules, game_of(decision.table).rules
    losers, winners = paying_order(hand)
    for bet in losers:
        decision.emit(e.BetCollected(bet.label, bet.player, bet.terms.stake))
    for bet in winners:
        due = bet.terms.stake * game.pays(bet.terms)
        paid = min(due, decision.table.available(decision.table.in_play))
        if not paid:
            break
        decision.emit(e.BetPaid(bet.label, bet.player, bet.terms.stake, due=due, paid=paid))
        if hand.won_on_first_card(bet) and (cut := whole_chips(paid * rules.cut_percent, rules.chip)):
            decision.emit(e.HouseCutTaken(bet.label, bet.player, cut))


def _return_the_rest(decision: Decision, cause: e.ReturnCause) -> None:
    hand = decision.table.in_play
    for bet in hand.unsettled:
        unpaid_winner = bet.label in hand.results
        decision.emit(
            e.BetReturned(bet.label, bet.player, bet.terms.stake, "bank_exhausted" if unpaid_winner else cause)
        )
