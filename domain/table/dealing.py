"""The course of a hand: shuffle, cut, deal, and the cards that decide it."""

from cutbook.domain.cards import check_fresh
from cutbook.domain.games import game_of
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table import settlement
from cutbook.domain.table.decision import Decision
from cutbook.domain.table.state import Hand, Phase, Table


def in_phase(table: Table, phases: tuple[Phase, ...], otherwise: str) -> Hand:
    if table.in_play.phase not in phases:
        raise Refusal("out_of_turn", otherwise)
    return table.in_play


def shuffle(decision: Decision, command: c.Shuffle) -> None:
    table = decision.table
    table.check_seated(command.player)
    if table.hand is None:
        banker = table.dealer
        if table.bank < table.rules.min_bet:
            raise Refusal("bank_too_small", f"{banker} must fund the bank before the shuffle.")
        table.check_two_seated()
        decision.emit(e.HandStarted(table.name_of_hand(table.hands + 1), table.position))
    in_phase(decision.table, ("shuffling",), "Nobody shuffles after the first cut.")
    decision.emit(e.Shuffled(command.player))


def cut(decision: Decision, command: c.Cut) -> None:
    table = decision.table
    hand = in_phase(table, ("shuffling", "cutting"), "The cards have been dealt.")
    table.check_seated(command.player)
    if hand.last_shuffle != hand.banker:
        raise Refusal("banker_shuffles_last", "The pack cannot be cut until the banker has shuffled last.")
    if command.player == hand.banker and not game_of(table).rules.banker_may_cut:
        raise Refusal("banker_cannot_cut", "The banker does not cut.", field="player")
    decision.emit(e.PackCut(command.player))


def deal(decision: Decision, command: c.DealLayout | c.DealPiles) -> None:
    table, game = decision.table, game_of(decision.table).rules
    hand = in_phase(table, ("cutting",), "The deal comes once, after the cut.")
    table.check_two_seated()
    if game.last_to_cut(table) not in (None, hand.last_cut):
        raise Refusal("wrong_last_cut", "The last cut must be by the player on the banker's right.")
    decision.emit(game.deal(table, command))
    if not (decision.table.in_play.places or decision.table.in_play.piles):
        _void(decision, "layout")


def close_bets(decision: Decision, command: c.CloseBets) -> None:
    hand = in_phase(decision.table, ("betting",), "Bets are not open.")
    decision.emit(game_of(decision.table).rules.close_bets(hand, command))
    if not hand.unsettled:
        _void(decision, "no_bets")


def expose(decision: Decision, command: c.Expose) -> None:
    table, game = decision.table, game_of(decision.table).rules
    hand = in_phase(table, ("exposing",), "No card is exposed until bets have closed.")
    check_fresh((command.card,), game.pack, hand.seen)
    exposed = game.expose(hand, command)
    decision.emit(exposed)
    if (exposed.won or exposed.lost) and (table.rules.pay_at == "each_card" or not decision.table.in_play.undecided):
        settlement.settle(decision)


def add_to_layout(decision: Decision, command: c.AddToLayout) -> None:
    in_phase(decision.table, ("exposing",), "Only a card that has just been exposed can be added.")
    decision.emit(game_of(decision.table).rules.add_to_layout(decision.table))


def void_hand(decision: Decision, command: c.VoidHand) -> None:
    _void(decision, "misdeal", command.reason)


def _void(decision: Decision, cause: e.VoidCause, reason: str | None = None) -> None:
    settlement.void(decision, cause, reason)
    settlement.pass_if_due(decision)
