"""A table as it lies: for the pit's screen, and for each step of a replay."""

from collections.abc import Container, Iterator, Sequence
from datetime import datetime
from typing import Any, Literal

from cutbook.domain.aggregate import Event
from cutbook.domain.games import game_of
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import events as e
from cutbook.domain.table.legal import Legal, legal_commands
from cutbook.domain.table.session import Events, Session
from cutbook.domain.table.settlement import paying_order
from cutbook.domain.table.state import Bet, Hand, Phase, Table
from cutbook.domain.table.waiting import waiting_for
from cutbook.domain.values import GameName, Limits, Place, Rules, Terms, Value
from cutbook.projections.log.streams import Mark, StreamState
from cutbook.projections.models.tenure_limits import tenure_runs_out
from cutbook.projections.reader import Reader
from cutbook.projections.views import losses, tablet
from cutbook.projections.views.words import narrate, over_or_short

OVERLONG = "Banker over the time limit"
_MISPAY = "Mispay"


class BetView(Value, frozen=True):
    """`unpaid` is what a bet won that the bank could not pay. If that is all of it, the bet is `returned`."""

    bet: str
    player: str
    terms: Terms
    words: str
    status: Literal["open", "won", "lost", "returned"]
    settled: bool
    paid: int
    cut: int
    unpaid: int = 0


class HandView(Value, frozen=True):
    name: str
    phase: Phase
    last_shuffle: str | None
    last_cut: str | None
    layout: tuple[str, ...]
    places: tuple[Place, ...]
    piles: tuple[str | None, ...]
    banker_pile: int | None
    exposed: tuple[str, ...]
    bets: list[BetView]


class Scene(Value, frozen=True):
    """`hand` is the one in play, or the one just ended."""

    seats: dict[str, int]
    banker: str | None
    cutter: str | None
    bank: int
    box: int
    hand: HandView | None


class Payment(Value, frozen=True):
    """`amount` is the stake collected or returned, or the winnings paid, from which `cut` goes to the Cutter."""

    action: Literal["collect", "pay", "return"]
    bet: str
    player: str
    amount: int
    due: int = 0
    cut: int = 0


class LastEntry(Value, frozen=True):
    at: datetime
    entered_by: str
    events: Events
    words: list[str]
    payments: list[Payment]


class TableSummary(Value, frozen=True):
    table: str
    session: int
    version: int
    open: bool
    game: GameName
    banker: str | None
    bank: int
    players: int
    phase: Phase | None
    waiting_for: str
    alerts: list[str]


class LiveTable(TableSummary, frozen=True):
    """`to_settle` are the decided bets that wait for the hand's end, in the order in which they would be settled.

    There is a `warning` while a loss of this table's entries has not been reviewed. The `etag` changes with it,
    and with the alert of a mispay or a long tenure. `tablet` is the console's own, and may change in any release.
    """

    etag: str
    currency: str
    rules: Rules
    limits: Limits | None
    pack: tuple[str, ...]
    last_to_cut: str | None
    scene: Scene
    last: LastEntry
    to_settle: list[Payment]
    would_strike: str | None
    legal: list[Legal]
    warning: str | None = None
    strikable_entry: int | None = None
    tablet: Any = None


def scene(table: Table) -> Scene:
    hand = table.hand or table.last_hand
    view = None
    if hand:
        drawn = {name: getattr(hand, name) for name in HandView.__struct_fields__ if name != "bets"}
        unsettled = {bet.label for bet in hand.unsettled}
        view = HandView(**drawn, bets=[_bet_view(table, hand, bet, bet.label not in unsettled) for bet in hand.bets])
    return Scene(table.seats, table.banker, table.cutter, bank=table.bank, box=table.box, hand=view)


def payments(events: Sequence[Event]) -> list[Payment]:
    cuts = {event.bet: event.amount for event in events if isinstance(event, e.HouseCutTaken)}
    found = []
    for event in events:
        match event:
            case e.BetCollected():
                found.append(Payment("collect", event.bet, event.player, amount=event.stake))
            case e.BetPaid():
                cut = cuts.get(event.bet, 0)
                found.append(Payment("pay", event.bet, event.player, amount=event.paid, due=event.due, cut=cut))
            case e.BetReturned():
                found.append(Payment("return", event.bet, event.player, amount=event.stake))
    return found


def summary(reader: Reader, name: str, mispaid: Container[str]) -> TableSummary:
    """`mispaid` are the tables at which a mispay is still owed."""
    return _summary(reader, reader.latest_session(name), mispaid)


def live_table(reader: Reader, name: str, mispaid: Container[str] = ()) -> LiveTable:
    current = reader.latest_session(name)
    session, table, last = current.state, current.state.table, current.last
    if last is None:
        raise Refusal("unknown_table", f"Table {name} has never been opened.")
    game = game_of(table).rules
    events = last.table_events
    stamp = last.stamp
    brief = _summary(reader, current, mispaid)
    strikable = session.strikable[-1] if session.strikable else None
    warning = losses.table_warning(reader.site, name, current.position)
    return LiveTable(
        **{field: getattr(brief, field) for field in brief.__struct_fields__},
        etag=_etag(current.mark, warning, brief.alerts),
        currency=table.currency,
        rules=table.rules,
        limits=table.limits,
        pack=game.pack,
        last_to_cut=table.banker and (game.last_to_cut(table) or table.right_of(table.banker)),
        scene=scene(table),
        last=LastEntry(stamp.at, stamp.by, events, narrate(current.before.table, events), payments(events)),
        to_settle=_to_settle(table),
        would_strike=" ".join(narrate(strikable.before, strikable.events[:2])) if strikable else None,
        legal=legal_commands(session),
        warning=warning,
        strikable_entry=session.strikable_entry,
        tablet=tablet.of_stream(reader.log, current),
    )


def _summary(reader: Reader, current: StreamState[Session], mispaid: Container[str]) -> TableSummary:
    table = current.state.table
    return TableSummary(
        table=table.table,
        session=table.session,
        version=current.position,
        open=table.open,
        game=table.game,
        banker=table.banker,
        bank=table.bank,
        players=len(table.seats),
        phase=table.hand.phase if table.hand else None,
        waiting_for=waiting_for(table),
        alerts=list(_alerts(reader, current, mispaid)),
    )


def _alerts(reader: Reader, current: StreamState[Session], mispaid: Container[str]) -> Iterator[str]:
    table = current.state.table
    if table.open and table.banker is None:
        yield "No banker"
    elif table.open and table.bank < table.rules.min_bet:
        yield "Bank not funded"
    if table.table in mispaid:
        yield _MISPAY
    if table.banker and reader.site.terms.limits_tenures:
        runs_out = tenure_runs_out(reader.log, current.stream, current.version)
        if runs_out and runs_out < reader.now:
            yield OVERLONG
    for what, variance in (("Bank", table.bank_variance), ("Box", table.box_variance)):
        if variance:
            yield f"{what} {over_or_short(variance, reader.site.currency)}"


def _etag(mark: Mark, warning: str | None, alerts: list[str]) -> str:
    """A loss, a mispay and a long tenure can each come or go with no entry at the table."""
    notices = "".join(filter(None, [warning, *(alert for alert in alerts if alert in (_MISPAY, OVERLONG))]))
    return mark.etag_with(notices)


def _to_settle(table: Table) -> list[Payment]:
    losers, winners = paying_order(table.hand) if table.hand else ([], [])
    return [
        *(Payment("collect", bet.label, bet.player, amount=bet.terms.stake) for bet in losers),
        *(Payment("pay", bet.label, bet.player, amount=_due(table, bet), due=_due(table, bet)) for bet in winners),
    ]


def _due(table: Table, bet: Bet) -> int:
    return bet.terms.stake * game_of(table).rules.pays(bet.terms)


def _bet_view(table: Table, hand: Hand, bet: Bet, settled: bool) -> BetView:
    result = hand.results.get(bet.label)
    status: Literal["open", "won", "lost", "returned"] = "open" if result is None else "won" if result.won else "lost"
    if settled and status != "lost" and bet.label not in hand.paid:
        status = "returned"
    paid = hand.paid.get(bet.label, 0)
    won = _due(table, bet) if settled and result and result.won else 0
    return BetView(
        bet.label,
        bet.player,
        bet.terms,
        game_of(table).words.describe(bet.terms),
        status,
        settled,
        paid=paid,
        cut=hand.cuts.get(bet.label, 0),
        unpaid=won - paid,
    )
