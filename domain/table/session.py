"""The Session aggregate, from a table's opening to its close: `decide` gives events, and `after` applies them.

Live play, dry runs, what-ifs, amendments, the simulator and the verifier all come through here.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Literal, Self, cast

from cutbook.domain.aggregate import Aggregate, Event
from cutbook.domain.games import RULES_VERSION, rulebook
from cutbook.domain.money import Currency
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import betting, cash_controls, dealing, restating, seating
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.decision import Accepted, Decision, Trial
from cutbook.domain.table.evolve import evolve
from cutbook.domain.table.meant_for import check_place
from cutbook.domain.table.state import Table
from cutbook.domain.table.waiting import waiting_for
from cutbook.domain.values import Value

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
    c.RestateBank: restating.restate_bank,
    c.RecordGap: restating.record_gap,
}
# Nothing is struck across these: cash has been counted or handed over, or the session has begun or ended.
_FINAL = {e.TableOpened, e.TableClosed, e.PositionCarried, e.CashCounted, e.CutterRelieved, e.BankRestated}
_MONEY = (e.BankFunded, e.BetCollected, e.BetPaid, e.CutterSettled, e.HandFeeCharged, e.MispayRecorded, e.GapRecorded)


class StrikableEntry(Value, frozen=True):
    """An entry that can still be struck."""

    version: int
    before: Table
    events: Events


class Session(Aggregate, frozen=True):
    table: Table
    version: int = 0
    strikable: tuple[StrikableEntry, ...] = ()
    before_close: Table | None = None

    @classmethod
    def unopened(cls, table: str, currency: Currency, sessions: int = 0) -> Self:
        return cls(Table(table=table, session=sessions, currency=currency.code, decimals=currency.decimals))

    @property
    def strikable_entry(self) -> int | None:
        """The entry that a strike would take back, by the version of its first event."""
        return self.strikable[-1].version if self.strikable else None

    def after(self, events: Sequence[Event]) -> "Session":
        if isinstance(events[0], e.EntryStruck):
            return Session(self.strikable[-1].before, self.version + 1, self.strikable[:-1])
        table = self.table
        for event in events:
            table = evolve(table, event)
        return _after(self, cast(Events, tuple(events)), table)


def decide(session: Session, command: c.AnyCommand, opens_under: int = RULES_VERSION) -> tuple[Events, Session]:
    """The events that a command causes and the session after them, or a refusal."""
    table = session.table
    rulebook(opens_under if isinstance(command, c.OpenTable) else table.rules_version)  # refuses one that is not known
    if isinstance(command, c.ResumeSession):
        events: Events = (_resume(session, command),)
        return events, session.after(events)
    if not table.open and not isinstance(command, c.OpenTable):
        raise Refusal("table_closed", f"Table {table.table} is not open.")
    if command.meant_for:
        check_place(table, session.strikable_entry, command, command.meant_for)
    if isinstance(command, c.Strike):
        events = (_strike(session, command),)
        return events, session.after(events)
    decision = Decision(table, opens_under)
    try:
        _RULES[type(command)](decision, command)
    except Refusal as refusal:
        raise Refusal(refusal.code, f"{refusal.message} {waiting_for(table)}", field=refusal.field) from None
    events = tuple(decision.events)
    return events, _after(session, events, decision.table)


def would_accept(session: Session, command: c.Command) -> bool:
    """Whether `decide` would give events, without the work of finding them."""
    with suppress(Refusal):
        if isinstance(command, c.Strike) or not session.table.open:
            return bool(decide(session, command))
        try:
            _RULES[type(command)](Trial(session.table), command)
        except Accepted:
            return True
    return False


def _after(session: Session, events: Events, table: Table) -> Session:
    version, strikable, first = session.version, session.strikable, type(events[0])
    if type(events[-1]) in _FINAL:
        version = 0 if first is e.TableOpened else version
        return Session(table, version + len(events), (), None if table.open else session.table)
    if first is e.HandStarted:  # Strikes reach back to the start of the hand just ended, and no further.
        starts = [index for index, entry in enumerate(strikable) if type(entry.events[0]) is e.HandStarted]
        strikable = strikable[starts[-1] :] if starts else strikable
    entry = StrikableEntry(version + 1, session.table, events)
    return Session(table, version + len(events), (*strikable[1 - MOST_STRIKES :], entry))


def _strike(session: Session, command: c.Strike) -> e.EntryStruck:
    if not session.strikable:
        raise Refusal("nothing_to_strike", "No entry can be struck here. An earlier hand is put right by amending it.")
    entry, now = session.strikable[-1], session.table
    return e.EntryStruck(
        entry.version,
        command.reason,
        took_back=tuple(event.type for event in entry.events),
        moved_money=any(map(_moves_money, entry.events)),
        bank_before=now.bank,
        bank_after=entry.before.bank,
        box_before=now.box,
        box_after=entry.before.box,
    )


def _moves_money(event: Event) -> bool:
    """A stake put down or taken up while bets are open changes no hands."""
    if isinstance(event, e.BetReturned):
        return event.cause != "withdrawn"
    return isinstance(event, _MONEY) or (isinstance(event, e.BankPassed) and event.returned > 0)


def _resume(session: Session, command: c.ResumeSession) -> e.PositionCarried:
    was = session.before_close
    if was is None:
        raise Refusal("table_open", "Late play is for a session that has closed. Record this as ordinary play.")
    return e.PositionCarried(
        seats=was.seats,
        banker=was.banker,
        bank=was.bank,
        box=0,  # The Cutter settled at the close.
        deals=was.deals,
        hands=session.table.hands,
        limits=was.limits,
        tied=was.tied,
        late_reason=command.reason,
    )


def second_person_required(events: Sequence[Event]) -> Literal["supervisor", "witness", "both"] | None:
    """Who must stand behind an entry, beyond a clerk. `both` is two people, of whom one is a supervisor."""
    for event in events:
        if isinstance(event, e.CashCounted):
            return "witness"
        if isinstance(event, e.GapRecorded):
            return "both"
        let_stand = isinstance(event, e.IrregularityNoted) and event.bet
        ruled = let_stand or isinstance(event, e.PositionCarried | e.BankRestated)
        undone = isinstance(event, e.EntryStruck) and (event.moved_money or "irregularity_noted" in event.took_back)
        if ruled or undone:
            return "supervisor"
    return None
