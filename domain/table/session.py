"""A table's session: `decide` turns a command into events, and `advance` gives the session after them.

Live play, dry runs, what-ifs, amendments, the simulator and the verifier all come through here.
"""

from collections.abc import Callable, Sequence
from typing import Any, Literal, Self

from cutbook.domain.games import GAMES
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import betting, cash_controls, dealing, seating
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.evolve import Decision, evolve
from cutbook.domain.table.state import Table
from cutbook.domain.values import Position, Value

MOST_STRIKES = 500

Events = tuple[e.TableEvent, ...]

_RULES: dict[type, Callable[[Decision, Any], None]] = {
    c.OpenTable: seating.open_table,
    c.CloseTable: seating.close_table,
    c.SeatPlayer: seating.seat_player,
    c.UnseatPlayer: seating.unseat_player,
    c.CutForBank: seating.cut_for_bank,
    c.AppointBanker: seating.appoint_banker,
    c.FundBank: seating.fund_bank,
    c.SetLimits: seating.set_limits,
    c.PassBank: seating.pass_bank,
    c.CarryOver: seating.carry_over,
    c.Shuffle: dealing.shuffle,
    c.Cut: dealing.cut,
    c.DealLayout: dealing.deal,
    c.DealPiles: dealing.deal,
    c.CloseBets: dealing.close_bets,
    c.Expose: dealing.expose,
    c.AddToLayout: dealing.add_to_layout,
    c.VoidHand: dealing.void_hand,
    c.PlaceBet: betting.place_bet,
    c.WithdrawBet: betting.withdraw_bet,
    c.RecordMispay: cash_controls.record_mispay,
    c.NoteIrregularity: cash_controls.note_irregularity,
    c.RelieveCutter: cash_controls.relieve_cutter,
    c.CountCash: cash_controls.count_cash,
}
# Nothing is struck across these: cash has been counted or handed over, or the session has begun or ended.
_FINAL = {e.TableOpened, e.TableClosed, e.PositionCarried, e.CashCounted, e.CutterRelieved}
_MONEY = (e.BankFunded, e.BetCollected, e.BetPaid, e.CutterSettled, e.HandFeeCharged, e.MispayRecorded)


class StrikableEntry(Value, frozen=True):
    """An entry that can still be struck."""

    version: int
    before: Table
    events: Events


class Session(Value, frozen=True):
    table: Table
    version: int = 0
    strikable: tuple[StrikableEntry, ...] = ()
    before_close: Table | None = None

    @classmethod
    def unopened(cls, table: str, currency: str, sessions: int = 0) -> Self:
        return cls(Table(table=table, session=sessions, currency=currency))

    @classmethod
    def at(cls, opening: Position, version: int = 0) -> Self:
        return cls(Table.at(opening), version)


def decide(session: Session, command: c.AnyCommand) -> tuple[Events, Session]:
    """The events that a command causes and the session after them, or a refusal."""
    table = session.table
    if isinstance(command, c.ResumeSession):
        events: Events = (_resume(session, command),)
        return events, advance(session, events)
    if not table.open and not isinstance(command, c.OpenTable):
        raise Refusal("table_closed", f"Table {table.table} is not open.")
    if isinstance(command, c.Strike):
        events = (_strike(session, command),)
        return events, advance(session, events)
    decision = Decision(table)
    try:
        _RULES[type(command)](decision, command)
    except Refusal as refusal:
        raise Refusal(refusal.code, f"{refusal.message} {waiting_for(table)}") from None
    events = tuple(decision.events)
    return events, _after(session, events, decision.table)


def advance(session: Session, events: Events) -> Session:
    """The session after the events of one entry."""
    if isinstance(events[0], e.EntryStruck):
        return Session(session.strikable[-1].before, session.version + 1, session.strikable[:-1])
    table = session.table
    for event in events:
        table = evolve(table, event)
    return _after(session, events, table)


def _after(session: Session, events: Events, table: Table) -> Session:
    version, strikable, first = session.version, session.strikable, type(events[0])
    if type(events[-1]) in _FINAL:
        version = 0 if first is e.TableOpened else version
        return Session(table, version + len(events), (), None if table.open else session.table)
    if first is e.HandStarted:  # Strikes reach back to the start of the hand just ended, and no further.
        starts = [index for index, played in enumerate(strikable) if type(played.events[0]) is e.HandStarted]
        strikable = strikable[starts[-1] :] if starts else strikable
    played = StrikableEntry(version + 1, session.table, events)
    return Session(table, version + len(events), (*strikable[1 - MOST_STRIKES :], played))


def _strike(session: Session, command: c.Strike) -> e.EntryStruck:
    if not session.strikable:
        raise Refusal("nothing_to_strike", "No entry can be struck here. An earlier hand is put right by amending it.")
    played, now = session.strikable[-1], session.table
    return e.EntryStruck(
        played.version,
        command.reason,
        took_back=tuple(event.type for event in played.events),
        moved_money=any(map(_moves_money, played.events)),
        bank_before=now.bank,
        bank_after=played.before.bank,
        box_before=now.box,
        box_after=played.before.box,
    )


def _moves_money(event: e.Event) -> bool:
    """A stake put down or taken up while bets are open changes no hands."""
    if isinstance(event, e.BetReturned):
        return event.cause != "withdrawn"
    return isinstance(event, _MONEY) or (isinstance(event, e.BankPassed) and event.returned > 0)


def _resume(session: Session, command: c.ResumeSession) -> e.PositionCarried:
    was = session.before_close
    if was is None:
        raise Refusal("table_open", "Late play is for a session that has closed. Record this as ordinary play.")
    hands = session.table.hands
    return e.PositionCarried(was.seats, was.banker, was.bank, 0, was.deals, hands, was.limits, was.tied, command.reason)


def second_person_required(events: Sequence[e.Event]) -> Literal["supervisor", "witness"] | None:
    """Who must stand behind an entry, beyond a clerk."""
    for event in events:
        if isinstance(event, e.CashCounted):
            return "witness"
        ruled = isinstance(event, e.PositionCarried) or (isinstance(event, e.IrregularityNoted) and event.bet)
        undone = isinstance(event, e.EntryStruck) and (event.moved_money or "irregularity_noted" in event.took_back)
        if ruled or undone:
            return "supervisor"
    return None


def waiting_for(table: Table) -> str:
    """What the table needs next, in a sentence."""
    hand, game = table.hand, GAMES[table.game]
    if not table.open:
        return "The table is closed."
    if len(table.seats) < 2 and (hand is None or hand.phase in ("shuffling", "cutting")):
        return "Waiting for players to sit down."
    if table.banker is None:
        if not game.cut_order:
            return "Waiting for a banker to be appointed."
        return f"Waiting for {' and '.join(table.tied) or 'everyone seated'} to cut for the bank."
    if hand is None:
        step = "fund the bank" if table.bank < table.rules.min_bet else "shuffle"
        return f"Waiting for {table.who(table.banker)} to {step}."
    if hand.phase == "betting":
        return "Waiting for bets, or for them to close."
    if hand.phase == "exposing":
        piles = " or ".join(str(pile) for pile in game.piles_to_turn(hand) if pile)
        return f"Waiting for pile {piles} to be turned." if piles else "Waiting for the next card."
    if hand.last_shuffle != hand.banker:
        return f"{table.who(hand.banker)} shuffles last."
    if (last := game.last_to_cut(table)) and last != hand.last_cut:
        return f"{table.who(last)} cuts last."
    return "Waiting for the deal." if hand.last_cut else "Waiting for the cut."
