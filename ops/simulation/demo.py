"""A simulated week of a small card room, with its share of mistakes, short counts, a gap and two disputes."""

from collections.abc import Iterable, Iterator
from datetime import datetime, time, timedelta
from heapq import merge
from random import Random

from msgspec.structs import replace

from cutbook.api.service.corrections import amending, disputes
from cutbook.api.service.house import closing
from cutbook.api.service.recording.recorder import Recorder
from cutbook.api.service.recording.submission import Submission, without_envelope
from cutbook.api.service.service import Service, wall_clock
from cutbook.domain.corrections.change import BetChange, Change
from cutbook.domain.corrections.rulings import Ruling
from cutbook.domain.corrections.settling import Settling
from cutbook.domain.table import commands as c
from cutbook.ops.simulation import demo_room
from cutbook.ops.simulation.clock import SettableClock
from cutbook.ops.simulation.demo_room import STAFF
from cutbook.ops.simulation.table import CUTTERS, Commands, SimulatedTable
from cutbook.projections.reports.search import SEARCH, SearchQuery

NIGHTS, HANDS_A_NIGHT = 7, 45


class _EventfulTable(SimulatedTable):
    """Now and then a card is mis-keyed, a winner is overpaid, the box comes up short, or the bank is restated."""

    def hand(self) -> Commands:
        for command in super().hand():
            if isinstance(command, c.Expose) and self.random.random() < 0.004 and self.table.hand:
                yield from (command, c.Strike("tapped too soon, before the card was turned"))
            yield command
        hand = self.table.latest_hand
        if hand.paid and self.table.tenure == hand.tenure and self.random.random() < 0.008:
            bet, paid = next(iter(hand.paid.items()))
            yield from self._try(c.RecordMispay(bet, paid + self.rules.min_bet, "one chip too many"))
        if self.table.box > 1000 and not self.table.box_variance and self.random.random() < 0.04:
            counted = self.table.box - self.random.choice((0, 500))
            yield from self._try(c.CountCash("box", counted, counted))
            yield from self._try(c.RelieveCutter(self.random.choice(CUTTERS)))
        if self.table.funded and self.random.random() < 0.002:
            yield from self._try(c.CountCash("bank", self.table.bank + 10_000, self.table.bank + 10_000))
            yield from self._try(c.RestateBank("the banker added $100, and nobody keyed it"))


def fill(service: Service, clock: SettableClock) -> dict[str, str]:
    """Play the week into an empty store, and give each member of staff's password."""
    real_now = wall_clock()
    site = service.site()
    random = Random(7)
    today = site.day_of(real_now - timedelta(hours=2))
    starts = [datetime.combine(today - timedelta(days=back), time(21, 30), site.zone) for back in range(NIGHTS, 0, -1)]
    clock.now = starts[0] - timedelta(hours=1)
    passwords = demo_room.hire(service)
    players = demo_room.set_up(service)
    tables = [
        _EventfulTable(name, terms.game, terms.rules, random, players[index :: len(demo_room.TERMS)])
        for index, (name, terms) in enumerate(demo_room.TERMS.items())
    ]
    under_way_since = real_now - timedelta(minutes=40)
    for night, start in enumerate(starts, 1):
        play = [list(table.night(HANDS_A_NIGHT, start)) for table in tables]
        if night == NIGHTS - 1:
            play[2] = _with_a_gap(tables[2], play[2])
        _record(service, play)
        clock.now = min(start + timedelta(hours=8), under_way_since)
        demo_room.pull_and_count(service, start, random, leave_some=night == NIGHTS)
        if night in (3, NIGHTS):
            _dispute(service, start, settle=night < NIGHTS)
        if night < NIGHTS:
            clock.now = start + timedelta(hours=12)
            closing.close_day(service, STAFF["controller"], site.day_of(start))
    _record(service, [list(_under_way(table, under_way_since)) for table in tables[::2]])
    clock.now = None
    return passwords


def _with_a_gap(table: SimulatedTable, night: list[c.Command]) -> list[c.Command]:
    """The tablet fails near the end, and a dozen hands are played without it."""
    *before, close = night
    was = table.session.before_close or table.table
    began = close.at or wall_clock()
    ended = began + timedelta(minutes=18)
    fees = 12 * table.rules.hand_fee
    gap = c.RecordGap(began, ended, was.seats, "the tablet's battery died", was.bank, 0, was.banker, fees=fees)
    return [*before, replace(gap, table=table.name), replace(close, at=ended + timedelta(minutes=1))]


def _under_way(table: SimulatedTable, start: datetime) -> Iterator[c.Command]:
    commands = [command for command in table.night(12, start) if not isinstance(command, c.CloseTable)]
    last_bet = max(index for index, command in enumerate(commands) if isinstance(command, c.PlaceBet))
    yield from commands[: last_bet + 1]


def _record(service: Service, tables: Iterable[list[c.Command]]) -> None:
    with service.writer.transaction() as transaction:
        recorder = Recorder(transaction)
        for command in merge(*tables, key=lambda command: command.at or transaction.now):
            table = command.table or ""
            transaction.now = command.at or transaction.now
            recorder.record(
                Submission(STAFF["clerk"], table, (without_envelope(command, table, None),), second=STAFF["supervisor"])
            )


def _dispute(service: Service, night: datetime, settle: bool) -> None:
    """A patron says that a winning stake was keyed too low."""
    auditor = STAFF["auditor"]
    day = service.site().day_of(night)
    with service.reading() as reader:
        found = SEARCH.make(reader, SearchQuery(first_day=day, last_day=day, table="M1")).rows
        histories = (reader.history(row.hand) for row in found if row.cut and not row.exceptions)
        hand, bet = next(
            (history.name, bet)
            for history in histories
            if (ended := history.steps[-1].after.latest_hand) and history.opening.bank > 40_000
            for bet in ended.bets
            if bet.label in ended.cuts and bet.label == bet.slip
        )
    words = f"I staked $5 more on bet {bet.label} than I was paid on."
    claim = disputes.Claim(hand=hand, claimant=bet.player, claim=words, amount=500, camera=f"Camera 3, {night:%d %b}")
    case = disputes.open_case(service, auditor, claim).case
    if settle:
        change = Change(bets={bet.label: BetChange(stake=bet.terms.stake + 500)})
        ruled = disputes.rule(service, auditor, case, Ruling("upheld", "The camera shows the extra chip.", change))
        amending.approve(service, STAFF["supervisor"], hand, ruled.amendment or 1)
        with service.reading() as reader:
            debts = reader.hand_file(hand).debts
        for debt in debts:
            amending.settle_debt(
                service, STAFF["clerk"], hand, Settling(debt.player, "paid", "At the cage.", at_cage=True)
            )
