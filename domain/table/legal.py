"""The commands that are legal next, found by trying them, so that the screen can never disagree with the rules."""

from collections.abc import Iterator
from typing import Any

from cutbook.domain.games import game_of
from cutbook.domain.table import commands as c
from cutbook.domain.table.betting import bet_on, legs_of
from cutbook.domain.table.session import Session, would_accept
from cutbook.domain.table.state import Table
from cutbook.domain.values import MOST_PILES, MOST_SEATS, Terms, Value

_ANY = "?"
_ANY_NEW_NAME = "\0"  # no real name holds it


class Legal(Value, frozen=True, omit_defaults=True):
    """A type of command that would be accepted now, with the choices that it would be accepted for."""

    type: str
    players: tuple[str, ...] = ()
    piles: tuple[int, ...] = ()
    bets: tuple[str, ...] = ()
    terms: tuple[Terms, ...] = ()


def legal_commands(session: Session) -> list[Legal]:
    accepted: dict[str, list[c.Command]] = {}
    for command in _candidates(session.table):
        if would_accept(session, command):
            accepted.setdefault(command.type, []).append(command)
    outcomes: dict[object, bool] = {}
    for likeness, command in _about_each_bet(session.table):
        if likeness not in outcomes:
            outcomes[likeness] = would_accept(session, command)
        if outcomes[likeness]:
            accepted.setdefault(command.type, []).append(command)
    return [_summary(session.table, kind, commands) for kind, commands in accepted.items()]


def _summary(table: Table, kind: str, commands: list[c.Command]) -> Legal:
    def values(*fields: str) -> tuple[Any, ...]:
        found = (getattr(command, field, None) for command in commands for field in fields)
        return tuple(dict.fromkeys(value for value in found if value not in (None, _ANY_NEW_NAME)))

    if kind == "cut_for_bank":
        return Legal(kind, players=table.cutting_for_bank)
    if kind == "place_bet":
        terms = tuple(legs_of(bet)[0] for bet in commands if isinstance(bet, c.PlaceBet))
        return Legal(kind, players=tuple(player for player in table.seats if player != table.banker), terms=terms)
    return Legal(kind, values("player"), values("pile", "piles", "banker_pile"), values("bet"))


def _candidates(table: Table) -> Iterator[c.Command]:
    game = game_of(table)
    pack = game.rules.pack
    chip = table.rules.chip
    stake = -(-table.smallest_stake // chip) * chip  # rounded up to a whole chip
    yield from (c.OpenTable(table.game, _ANY), c.CloseTable(), c.PassBank(), c.AddToLayout(), c.VoidHand(_ANY))
    yield from (c.FundBank(stake), c.SetLimits(stake, stake), c.Strike(_ANY), c.NoteIrregularity("other", _ANY))
    yield c.RestateBank(_ANY)
    yield from (c.RelieveCutter(_ANY_NEW_NAME), c.CountCash("bank", 0, 0), game.moves.deal_from(list(pack)))
    if free_seats := set(range(1, MOST_SEATS + 1)) - set(table.seats.values()):
        yield c.SeatPlayer(_ANY_NEW_NAME, min(free_seats))
    yield c.CutForBank(dict(zip(table.cutting_for_bank, pack, strict=False)))
    yield from (c.DealPiles(piles) for piles in range(1, MOST_PILES + 1))
    for player in table.seats:
        yield from (c.Shuffle(player), c.Cut(player), c.UnseatPlayer(player), c.AppointBanker(player))
    if (hand := table.hand) and hand.phase == "betting":
        yield from (c.CloseBets(pile) for pile in (None, *hand.unseen_piles))
        if bettor := table.left_of(hand.banker):
            yield from (bet_on(terms, bettor) for terms in game.moves.menu(hand, stake))
    elif hand and hand.phase == "exposing":
        card = next(card for card in pack if card not in hand.seen)
        yield from (c.Expose(card, pile) for pile in game.moves.piles_to_turn(hand))


def _about_each_bet(table: Table) -> Iterator[tuple[object, c.Command]]:
    """Each with all that the rules ask about its bet. One trial stands for those that are alike: there may be 1,000."""
    if (hand := table.hand or table.last_hand) is None:
        return
    unsettled, mispaid = {bet.label for bet in hand.unsettled}, set(hand.mispaid)
    for label in (bet.label for bet in hand.bets):
        likeness = ("mispay", label in unsettled, label in mispaid, label in hand.paid)
        yield likeness, c.RecordMispay(label, 0 if label in hand.paid else table.rules.chip, _ANY)
    on_the_table = {bet.slip for bet in hand.unsettled}
    for number, slip in enumerate(hand.slips if hand.phase == "betting" else ()):
        yield ("withdrawal", number < hand.locked, slip in on_the_table), c.WithdrawBet(slip)
