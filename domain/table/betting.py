"""Placing and withdrawing bets."""

from itertools import count

from cutbook.domain.games import game_of
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.dealing import in_phase
from cutbook.domain.table.decision import Decision
from cutbook.domain.table.state import Hand, Table
from cutbook.domain.values import Irregularity, Terms

MOST_BETS = 1000


def bet_on(terms: Terms, player: str, label: str | None = None) -> c.PlaceBet:
    return c.PlaceBet(player, terms.kind, label, terms.stake, terms.on, terms.against, terms.side, terms.pile)


def place_bet(decision: Decision, command: c.PlaceBet) -> None:
    table = decision.table
    hand = in_phase(table, ("betting", "exposing") if command.let_stand else ("betting",), "Bets are not open.")
    table.check_seated(command.player)
    if command.player == hand.banker:
        raise Refusal("banker_cannot_bet", "The banker does not bet.", field="player")
    label, legs = _label(hand, command.bet), legs_of(command)
    if max(len(hand.slips), len(hand.bets)) + len(legs) > MOST_BETS:
        raise Refusal("too_large", f"A hand takes {MOST_BETS} bets at most, counting each leg.")
    game_of(table).rules.check_terms(hand, legs)
    for terms in legs:
        table.check_whole_chips(terms.stake)
    outside = _outside_limits(table, legs)
    if outside and not command.let_stand:
        raise outside
    labelled = {f"{label}.{n}": terms for n, terms in enumerate(legs, 1)} if command.legs else {label: legs[0]}
    decision.emit(e.BetPlaced(label, command.player, command.kind, sum([terms.stake for terms in legs]), labelled))
    if command.let_stand:
        kind: Irregularity = "late_bet" if hand.phase == "exposing" else "outside_limits" if outside else "other"
        decision.emit(e.IrregularityNoted(hand.name, kind, command.let_stand, label))


def withdraw_bet(decision: Decision, command: c.WithdrawBet) -> None:
    hand = decision.table.in_play
    if command.bet in hand.slips[: hand.locked]:
        raise Refusal("bets_closed", f"Bets have closed on {command.bet}.")
    legs = [bet for bet in hand.unsettled if bet.slip == command.bet]
    if not legs:
        raise Refusal("unknown_bet", f"There is no bet {command.bet} on the table.", field="bet")
    for bet in legs:
        decision.emit(e.BetReturned(bet.label, bet.player, bet.terms.stake, "withdrawn"))


def _label(hand: Hand, label: str | None) -> str:
    if label in hand.slips:
        raise Refusal("label_used", f"This hand has had a bet {label} already.", field="bet")
    return label or next(str(n) for n in count(len(hand.slips) + 1) if str(n) not in hand.slips)


def legs_of(command: c.PlaceBet) -> tuple[Terms, ...]:
    terms = (command.on, command.against, command.side, command.pile)
    if command.kind == "monte_carlo":
        if command.legs is None or len(command.legs) < 2 or command.stake or any(terms):
            raise Refusal("wrong_terms", "A monte_carlo bet takes two or more 'legs', each with its own stake.")
        return command.legs
    if command.stake is None or command.legs is not None:
        raise Refusal("wrong_terms", f"A {command.kind} bet takes a 'stake', and no 'legs'.")
    return (Terms(command.kind, command.stake, *terms),)


def _outside_limits(table: Table, legs: tuple[Terms, ...]) -> Refusal | None:
    stakes, covered = [terms.stake for terms in legs], game_of(table).rules.largest_bet(table)
    if min(stakes) < table.smallest_stake:
        return Refusal("below_minimum", f"The smallest stake is {table.money(table.smallest_stake)}.", field="stake")
    if table.limits and max(stakes) > table.limits.max_bet:
        return Refusal(
            "above_maximum", f"The banker's largest stake is {table.money(table.limits.max_bet)}.", field="stake"
        )
    if sum(stakes) > covered:
        return Refusal("not_covered", f"The bank covers a bet of {table.money(covered)} at most.", field="stake")
    return None
