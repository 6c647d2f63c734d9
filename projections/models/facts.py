"""The rows that an entry adds to the projections. The projector stores them, and the verifier compares them."""

from collections.abc import Sequence
from datetime import date
from functools import reduce
from typing import Any

from cutbook.domain.corrections.amendments import (
    AmendmentApproved,
    AmendmentProposed,
    AmendmentRejected,
    MispayFound,
    MispaySettled,
)
from cutbook.domain.corrections.cases import CaseClosed, CaseOpened
from cutbook.domain.games import GAMES
from cutbook.domain.record.envelope import Entry
from cutbook.domain.table import events as e
from cutbook.domain.table.evolve import evolve
from cutbook.domain.table.session import Session
from cutbook.domain.table.state import Table
from cutbook.projections import books
from cutbook.projections.models.schema import (
    CaseStatus,
    ExceptionRecord,
    Fact,
    HandStart,
    Opening,
    Posting,
    Proposal,
    TenureMovement,
    instant,
)

# Most entries hold nothing but these, and are passed over at once.
_NO_FACTS = {e.Shuffled, e.PackCut, e.LayoutDealt, e.PilesDealt, e.BetsClosed, e.CardExposed, e.CardAdded}


def table_facts(entry: Entry, before: Session, after: Session) -> list[Fact]:
    if len(entry.events) == 1 and type(entry.events[0]) in _NO_FACTS:
        return []
    first = entry.events[0]
    if not isinstance(first, e.EntryStruck):
        return _Facts(entry, before.table, after.table).of(entry.events, entry.version)
    struck = before.strikable[-1]
    facts = _Facts(entry, struck.before, before.table, sign=-1)
    facts.of(struck.events, struck.version)
    facts.hand = after.table.hand_name
    what = struck.events[0].type.replace("_", " ")
    facts.oddity("strike", first.bank_after - first.bank_before, f"{what}: {first.reason}")
    return facts.rows


def other_facts(entry: Entry, currency: str) -> list[Fact]:
    """For the streams that are not a table's."""
    event, by = entry.events[0], entry.stamp.by
    when = (entry.position, 0, entry.stamp.day.isoformat(), instant(entry.stamp.at))

    def table_of(hand: str) -> Table:
        return Table(table=hand.partition(".")[0], session=0, currency=currency)

    match event:
        case AmendmentProposed() | AmendmentRejected() | AmendmentApproved():
            proposal = Proposal(
                *when, event.hand, event.number, int(isinstance(event, AmendmentProposed)), by, event.reason
            )
            return [proposal, *(_amendment_facts(entry, event) if isinstance(event, AmendmentApproved) else ())]
        case MispayFound():
            return _about(entry, table_of(event.hand), event.hand, event.played_on).of([event.mispay], entry.version)
        case MispaySettled():
            facts = _about(entry, table_of(event.hand), event.hand, event.played_on)
            facts.post(event)
            facts.oddity("mispay_settled", -event.amount, f"{event.how.replace('_', ' ')}: {event.reason}", event.bet)
            return facts.rows
        case CaseOpened():
            return [CaseStatus(*when, event.case, "open", by, event.hand, event.claimant, event.claim, event.amount)]
        case CaseClosed():
            return [CaseStatus(*when, event.case, event.outcome, by)]
    return []


def _amendment_facts(entry: Entry, event: AmendmentApproved) -> list[Fact]:
    opening, owed = Table.at(event.opening), event.difference
    facts = _about(entry, opening, event.hand, event.played_on)
    facts.post(event)
    was, now = (_hand_figures(reduce(evolve, events, opening)) for events in (event.before, event.after))
    figures = {name: now[name] - was[name] for name in now}
    shares = {"house_share": owed.house_share, "banker_share": owed.banker_share}
    facts.taking("amended", event.reason, cut=owed.cut, fees=owed.hand_fee, **shares, **figures)
    facts.entered_by, facts.second = event.proposed_by, entry.stamp.by
    facts.oddity("amendment", sum(gain for gain in (*owed.players.values(), owed.house) if gain > 0), event.reason)
    return facts.rows


def _about(entry: Entry, table: Table, hand: str, played_on: date) -> "_Facts":
    """For a correction, which points back to its hand and to that hand's day."""
    facts = _Facts(entry, table, table)
    facts.hand, facts.for_day = hand, None if played_on == entry.stamp.day else played_on.isoformat()
    return facts


def _hand_figures(table: Table) -> dict[str, int]:
    """Money counts as staked once a card has been exposed against it."""
    hand, odds = table.latest_hand, GAMES[table.game].odds
    bets = hand.bets if hand.exposed else ()
    winnings = sum([bet.terms.stake * odds.first_card_winnings(hand, bet.terms) for bet in hand.first_bets])
    return {
        "hands": int(hand.phase == "completed"),
        "staked": sum([bet.terms.stake for bet in bets]),
        "expected": round(winnings * table.rules.cut_percent * 10),
    }


class _Facts:
    """Gathers the rows of one entry. With a sign of -1 they reverse those of an entry that is being struck."""

    def __init__(self, entry: Entry, before: Table, after: Table, sign: int = 1) -> None:
        stamp = entry.stamp
        self.rows: list[Fact] = []
        self.stamp, self.before, self.after, self.sign = stamp, before, after, sign
        self.position, self.day, self.at = entry.position, stamp.day.isoformat(), instant(stamp.at)
        self.hand = after.hand_name
        self.for_day = stamp.own_day.isoformat() if stamp.own_day else None
        self.entered_by, self.second = stamp.by, stamp.second

    def of(self, events: Sequence[e.Event], version: int) -> list[Fact]:
        for event in events:
            if type(event) not in _NO_FACTS:
                self.post(event)
                if not isinstance(event, e.BetPlaced | e.BetCollected | e.BetPaid):
                    self._note(event, version)
            self.position += self.sign > 0
        return self.rows

    def post(self, event: e.Event) -> None:
        table = self.after.table
        for debit, credit, amount, player, bet in books.transfers(event, table):
            if amount:
                where = (self.position, len(self.rows), self.day, self.at, table, self.hand)
                self.rows.append(Posting(*where, event.type, debit, credit, amount * self.sign, player, bet))

    def taking(self, kind: str, detail: str | None = None, **figures: int) -> None:
        table = self.after if kind == "carried" else self.before
        where = (self.position, len(self.rows), self.day, self.at, table.table, table.game, self.hand)
        tenure = (f"{table.table}.{table.session}-{table.tenure}", table.dealer, table.cutter, self.for_day)
        signed: dict[str, Any] = {name: figure * self.sign for name, figure in figures.items()}
        self.rows.append(TenureMovement(*where, *tenure, kind, detail, self.sign, **signed))

    def oddity(self, kind: str, amount: int, detail: str, bet: str | None = None) -> None:
        when = (self.position, len(self.rows), self.day, self.at, instant(self.stamp.recorded))
        who = (self.after.table, self.hand, self.entered_by, self.second, self.for_day)
        self.rows.append(ExceptionRecord(*when, *who, kind, amount, bet, detail))

    def _note(self, event: e.Event, version: int) -> None:
        table, live = self.after, self.sign > 0
        match event:
            case e.HandStarted():
                where = (self.position, len(self.rows), self.day, self.at, table.table, table.game)
                self.rows.append(HandStart(*where, event.hand, table.dealer, version, self.sign))
            case e.HandCompleted() | e.HandVoided():
                outcome = event.cause if isinstance(event, e.HandVoided) else "completed"
                self.taking("hand", outcome, **_hand_figures(table))
                if live and isinstance(event, e.HandVoided) and event.reason:
                    self.oddity("misdeal", 0, event.reason)
                if live and (self.stamp.via == "late" or self.for_day):
                    self.oddity("late_entry", 0, "entered late" if self.stamp.via == "late" else "its day had closed")
            case e.HouseCutTaken():
                self.taking("cut", event.bet, cut=event.amount)
            case e.HandFeeCharged():
                self.taking("fee", fees=event.amount)
            case e.BankFunded():
                self.taking("funded", funded=event.amount)
            case e.CutterSettled():
                self.taking("settled", house_share=event.house_share, banker_share=event.banker_share)
            case e.BankPassed():
                self.taking("passed", event.reason, returned=event.returned)
            case e.TableOpened():
                self.rows.append(Opening(self.position, 0, event.table, event.session))
            case e.MispayRecorded():
                detail = (
                    f"{table.money(event.paid)} paid to {event.player}, {table.money(event.due)} due: {event.reason}"
                )
                self.oddity("mispay", (event.paid - event.due) * self.sign, detail if live else "struck", event.bet)
            case e.IrregularityNoted() if live:
                self.oddity("irregularity", 0, f"{event.kind.replace('_', ' ')}: {event.note}", event.bet)
            case e.CashCounted() if event.variance:
                counted, expected = table.money(event.counted), table.money(event.expected)
                self.oddity("variance", event.variance, f"the {event.of} held {counted}, not {expected}")
            case e.PositionCarried():
                if event.banker is not None:
                    self.taking("carried", funded=event.bank, cut=event.box)
                kind = "late_entry" if event.late_reason else "carry_over"
                self.oddity(kind, event.bank + event.box, event.late_reason or "a position was carried to the table")
