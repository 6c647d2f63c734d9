"""A hand that was voided so that its table could close, and that late play takes up again.

It starts again as the next hand, with the same cards and the bets that the void returned. What had been settled stays.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import takewhile

from msgspec.structs import replace

from cutbook.domain.corrections.history import HandHistory, Step, plain_command
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.betting import bet_on
from cutbook.domain.table.session import Session, decide, would_accept
from cutbook.domain.table.state import Table

_NEED_A_HAND = {
    *("cut", "deal_layout", "deal_piles", "place_bet", "withdraw_bet", "close_bets"),
    *("expose", "add_to_layout", "void_hand", "strike"),
}
_PLAYED_AGAIN = (c.Shuffle, c.Cut, c.DealLayout, c.DealPiles, c.SeatPlayer, c.UnseatPlayer, c.Expose, c.AddToLayout)


def was_interrupted(before_close: Table, late: Iterable[str]) -> bool:
    """By the close itself; or by a misdeal under the same banker, if the `late` types of command go on from there."""
    if before_close.hand:
        return True
    hand = before_close.last_hand
    goes_on = not _NEED_A_HAND.isdisjoint(takewhile(lambda kind: kind != "shuffle", late))
    return bool(goes_on and hand and hand.phase == "void" and hand.tenure == before_close.tenure)


def returned_by_void(history: HandHistory) -> list[e.BetReturned]:
    return [event for event in history.play[-1].entry.events if isinstance(event, e.BetReturned)]


def start_again(history: HandHistory, resumed: Session, reason: str) -> list[c.Command]:
    """The commands that bring a session that has just resumed to where the hand stood. They may be refused."""
    *steps, ending = history.play
    if not isinstance(ending.entry.command, c.VoidHand | c.CloseTable):  # void by its layout, or for want of bets
        return []
    returned = {event.bet for event in returned_by_void(history)}
    wanted = [*_reseat(resumed.table.seats, history.opening.seats)]
    wanted += [command for step in steps for command in _again(step, returned)]
    commands = []
    for command in wanted:
        if isinstance(command, c.Expose) and not would_accept(resumed, command):  # a pile whose bets were settled
            continue
        if isinstance(command, c.PlaceBet) and not would_accept(resumed, command):  # The bank has since paid out.
            command = replace(command, let_stand=reason)
        _, resumed = decide(resumed, command)
        commands.append(command)
    return commands


def _reseat(now: Mapping[str, int], then: Mapping[str, int]) -> Iterator[c.Command]:
    yield from (c.UnseatPlayer(player) for player, seat in now.items() if then.get(player) != seat)
    yield from (c.SeatPlayer(player, seat) for player, seat in then.items() if now.get(player) != seat)


def _again(step: Step, returned: set[str]) -> Iterator[c.Command]:
    command, first = plain_command(step.entry), step.entry.events[0]
    if isinstance(command, c.PlaceBet) and isinstance(first, e.BetPlaced):
        if first.legs.keys() <= returned:
            yield command
        else:  # What is left of a Monte Carlo becomes plain bets.
            left = {label.replace(".", "-")[-64:]: terms for label, terms in first.legs.items() if label in returned}
            yield from (bet_on(terms, first.player, label) for label, terms in left.items())
    elif isinstance(first, e.BetsClosed):
        yield c.CloseBets(first.banker_pile)
    elif isinstance(command, _PLAYED_AGAIN):
        yield command
