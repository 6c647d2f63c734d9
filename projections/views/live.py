"""A table as it lies: for the pit's screen, and for each step of a replay."""

from collections.abc import Container, Sequence
from datetime import datetime
from typing import Any, Literal
from zlib import crc32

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
from cutbook.projections.log.streams import StreamState
from cutbook.projections.models.lookback import Lookback
from cutbook.projections.models.tenure_limits import TenureLimits
from cutbook.projections.reader import Reader
from cutbook.projections.views import losses, tablet
from cutbook.projections.views.words import narrate, over_or_short

OVERLONG = "Banker over the time limit"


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
    hand, view = table.hand or table.last_hand, None
    if hand:
        drawn = {name: getattr(hand, name) for name in HandView.__struct_fields__ if name != "bets"}
        unsettled = {bet.label for bet in hand.unsettled}
        view = HandView(**drawn, bets=[_bet_view(table, hand, bet, bet.label not in unsettled) for bet in hand.bets])
    return Scene(table.seats, table.banker, table.cutter, table.bank, table.box, view)


def payments(events: Sequence[Event]) -> list[Payment]:
    cuts = {event.bet: event.amount for event in events if isinstance(event, e.HouseCutTaken)}
    found = []
    for event in events:
        match event:
            case e.BetCollected():
                found.append(Payment("collect", event.bet, event.player, event.stake))
            case e.BetPaid():
                found.append(Payment("pay", event.bet, event.player, event.paid, event.due, cuts.get(event.bet, 0)))
            case e.BetReturned():
                found.append(Payment("return", event.bet, event.player, event.stake))
    return found


def summary(reader: Reader, name: str, mispaid: Container[str]) -> TableSummary:
    """`mispaid` are the tables at which a mispay is still owed."""
    return _summary(reader, reader.latest_session(name), mispaid)


def live_table(reader: Reader, name: str, mispaid: Container[str] = ()) -> LiveTable:
    current = reader.latest_session(name)
    session, table, last = current.state, current.state.table, current.last
    if last is None:
        raise Refusal("unknown_table", f"Table {name} has never been opened.")
    game, events, stamp = game_of(table).rules, last.table_events, last.stamp
    brief, standing = _summary(reader, current, mispaid), session.strikable[-1] if session.strikable else None
    warning = losses.table_warning(reader.site, name, current.position)
    notices = (warning or "") + "mispay" * (name in mispaid) + OVERLONG * (OVERLONG in brief.alerts)
    return LiveTable(
        **{field: getattr(brief, field) for field in brief.__struct_fields__},
        etag=f'{current.mark.etag[:-1]}-w{crc32(notices.encode()):08x}"' if notices else current.mark.etag,
        currency=table.currency,
        rules=table.rules,
        limits=table.limits,
        pack=game.pack,
        last_to_cut=table.banker and (game.last_to_cut(table) or table.right_of(table.banker)),
        scene=scene(table),
        last=LastEntry(stamp.at, stamp.by, events, narrate(current.before.table, events), payments(events)),
        to_settle=_to_settle(table),
        would_strike=" ".join(narrate(standing.before, standing.events[:2])) if standing else None,
        legal=legal_commands(session),
        warning=warning,
        strikable_entry=session.strikable_entry,
        tablet=tablet.of_stream(reader.log, current),
    )


def _summary(reader: Reader, current: StreamState[Session], mispaid: Container[str]) -> TableSummary:
    table, alerts = current.state.table, []
    if table.open and table.banker is None:
        alerts.append("No banker")
    elif table.open and table.bank < table.rules.min_bet:
        alerts.append("Bank not funded")
    if table.table in mispaid:
        alerts.append("Mispay")
    if table.banker and reader.site.terms.limits_tenures:
        runs_out = TenureLimits(reader.log, Lookback(reader.log)).runs_out(current.stream, current.version)
        alerts += [OVERLONG] * bool(runs_out and runs_out < reader.now)
    for what, variance in (("Bank", table.bank_variance), ("Box", table.box_variance)):
        if variance:
            alerts.append(f"{what} {over_or_short(variance, reader.site.currency)}")
    phase = table.hand.phase if table.hand else None
    where = (table.table, table.session, current.position, table.open, table.game)
    return TableSummary(*where, table.banker, table.bank, len(table.seats), phase, waiting_for(table), alerts)


def _to_settle(table: Table) -> list[Payment]:
    losers, winners = paying_order(table.hand) if table.hand else ([], [])
    dues = [bet.terms.stake * game_of(table).rules.pays(bet.terms) for bet in winners]
    return [
        *(Payment("collect", bet.label, bet.player, bet.terms.stake) for bet in losers),
        *(Payment("pay", bet.label, bet.player, due, due) for bet, due in zip(winners, dues, strict=True)),
    ]


def _bet_view(table: Table, hand: Hand, bet: Bet, settled: bool) -> BetView:
    result = hand.results.get(bet.label)
    status: Literal["open", "won", "lost", "returned"] = "open" if result is None else "won" if result.won else "lost"
    if settled and status != "lost" and bet.label not in hand.paid:
        status = "returned"
    game, paid = game_of(table), hand.paid.get(bet.label, 0)
    won = bet.terms.stake * game.rules.pays(bet.terms) if settled and result and result.won else 0
    return BetView(
        bet.label,
        bet.player,
        bet.terms,
        game.words.describe(bet.terms),
        status,
        settled,
        paid=paid,
        cut=hand.cuts.get(bet.label, 0),
        unpaid=won - paid,
    )
