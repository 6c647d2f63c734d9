"""The course of a hand: shuffle, cut, deal, and the cards that decide it."""

from cutbook.domain import commands as c
from cutbook.domain import events as e
from cutbook.domain import settlement
from cutbook.domain.cards import check_fresh
from cutbook.domain.evolve import Turn
from cutbook.domain.games import GAMES
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import Hand, Phase, Table


def in_phase(table: Table, phases: tuple[Phase, ...], otherwise: str) -> Hand:
    if table.in_play.phase not in phases:
        raise Refusal("out_of_turn", otherwise)
    return table.in_play


def shuffle(turn: Turn, command: c.Shuffle) -> None:
    table = turn.table
    table.check_seated(command.player)
    if table.hand is None:
        banker = table.dealer
        if table.bank < table.rules.min_bet:
            raise Refusal("bank_too_small", f"{banker} must fund the bank before the shuffle.")
        table.check_two_seated()
        turn.emit(e.HandStarted(f"{table.table}.{table.session}.{table.hands + 1}", table.position))
    in_phase(turn.table, ("shuffling",), "Nobody shuffles after the first cut.")
    turn.emit(e.Shuffled(command.player))


def cut(turn: Turn, command: c.Cut) -> None:
    table = turn.table
    hand = in_phase(table, ("shuffling", "cutting"), "The cards have been dealt.")
    table.check_seated(command.player)
    if hand.last_shuffle != hand.banker:
        raise Refusal("banker_shuffles_last", "The pack cannot be cut until the banker has shuffled last.")
    if command.player == hand.banker and not GAMES[table.game].banker_may_cut:
        raise Refusal("banker_cannot_cut", "The banker does not cut.")
    turn.emit(e.PackCut(command.player))


def deal(turn: Turn, command: c.DealLayout | c.DealPiles) -> None:
    table, game = turn.table, GAMES[turn.table.game]
    hand = in_phase(table, ("cutting",), "The deal comes once, after the cut.")
    table.check_two_seated()
    if game.last_to_cut(table) not in (None, hand.last_cut):
        raise Refusal("wrong_last_cut", "The last cut must be by the player on the banker's right.")
    turn.emit(game.deal(table, command))
    if not (turn.table.in_play.places or turn.table.in_play.piles):
        _void(turn, "layout")


def close_bets(turn: Turn, command: c.CloseBets) -> None:
    hand = in_phase(turn.table, ("betting",), "Bets are not open.")
    turn.emit(GAMES[turn.table.game].close_bets(hand, command))
    if not hand.unsettled:
        _void(turn, "no_bets")


def expose(turn: Turn, command: c.Expose) -> None:
    table, game = turn.table, GAMES[turn.table.game]
    hand = in_phase(table, ("exposing",), "No card is exposed until bets have closed.")
    check_fresh((command.card,), game.pack, hand.seen)
    exposed = game.expose(hand, command)
    turn.emit(exposed)
    if (exposed.won or exposed.lost) and (table.rules.pay_at == "each_card" or not turn.table.in_play.undecided):
        settlement.settle(turn)


def add_to_layout(turn: Turn, command: c.AddToLayout) -> None:
    in_phase(turn.table, ("exposing",), "Only a card that has just been exposed can be added.")
    turn.emit(GAMES[turn.table.game].add_to_layout(turn.table))


def void_hand(turn: Turn, command: c.VoidHand) -> None:
    _void(turn, "misdeal", command.reason)


def _void(turn: Turn, cause: e.VoidCause, reason: str | None = None) -> None:
    settlement.void(turn, cause, reason)
    settlement.pass_if_due(turn)
