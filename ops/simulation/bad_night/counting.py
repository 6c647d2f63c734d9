"""Pulling and counting drops while the night goes on. Chips are taken from some, and must be missed from those."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from random import Random

from cutbook.api.service.access import Caller
from cutbook.api.service.house import cash_settings, counting, pulling
from cutbook.api.service.house.cash_settings import NamedShift, Shifts
from cutbook.domain.refusal import Refusal
from cutbook.ops.simulation.bad_night.night import ADMIN, CLERK, CONTROLLER, FLOOR, Night, agree
from cutbook.projections.exports.ledger import ledger
from cutbook.projections.reports.report import Period

_COUNTERS = [Caller(name, "counter", "console") for name in ("first counter", "second counter")]
_SHIFTS = Shifts([NamedShift("day", "06:00"), NamedShift("swing", "09:30"), NamedShift("grave", "03:15")])
_DENOMINATIONS = (10_000, 2500, 100, 25)


@dataclass
class _Pulled:
    name: str
    table: str
    after: datetime
    at: datetime
    counted: int | None = None
    taken: int | None = None  # by a thief; unknown if the box was counted before all its play was in


class CountTeam:
    def __init__(self, night: Night, random: Random) -> None:
        self._night = night
        self._service = night.service
        self._random = random
        self._emptied = night.clock() - timedelta(hours=1)  # Nights on paper were before that.
        self._drops = list[_Pulled]()
        cash_settings.set_shifts(night.service, ADMIN, _SHIFTS)

    def now_and_then(self) -> None:
        night, random = self._night, self._random
        if night.tables and random.random() < 0.08:
            self._pull(random.choice(sorted(night.tables)))
        waiting = [one for one in self._drops if one.counted is None]
        if waiting and random.random() < 0.06:
            self._count(random.choice(waiting))

    def finish(self) -> None:
        """Every box is pulled and counted, and each variance is what was taken from that very box."""
        for table in sorted(self._night.tables):
            self._pull(table)
        for drop in self._drops:
            if drop.counted is None:
                self._count(drop)
        reported = {row.drop: row for row in self._night.rows("drop")}
        for drop in self._drops:
            row = reported[drop.name]
            due = self._due(drop)
            agree(f"drop {drop.name}", (row.table, row.expected, row.counted), (drop.table, due, drop.counted))
            if drop.taken is not None:
                agree(f"the shortage in drop {drop.name}", -row.variance, drop.taken)
                self._night.done["shortage found"] += bool(drop.taken)
            if row.status == "needs_sign_off":
                counting.sign_off(self._service, CONTROLLER, drop.name, counting.SignOff("chips have gone"))
            behind = self._night.rows("drop-contents", drop=drop.name)
            agree(f"what went into drop {drop.name}", sum(one.amount for one in behind), due)

    def check_ledger(self) -> None:
        """Once every day is closed."""
        with self._service.reading() as reader:
            lines = ledger(reader, Period())
        revenue = Counter[date]()
        accounts = Counter[str]()
        short = 0
        for line in lines:
            accounts[line.account] += line.debit - line.credit
            if line.account in ("cut", "fees", "gaps"):
                revenue[line.day] += line.credit - line.debit
            if "in drops" in line.memo:
                short += line.debit - line.credit
        earned = Counter({row.gaming_day: row.revenue for row in self._night.rows("revenue")})
        agree("each day's revenue in the ledger", revenue, earned)
        counted = sum(drop.counted or 0 for drop in self._drops)
        agree("cash counted in the ledger", accounts["cash_counted"], counted)
        agree("shortages in the ledger", short, sum(map(self._due, self._drops)) - counted)
        on_paper = sum(row.expected for row in self._night.rows("drop", status="before_first_pull"))
        agree("not yet counted in the ledger", accounts["not_yet_counted"], on_paper)
        agree("owed to the house in the ledger", accounts["owed_to_house"], 0)

    def _due(self, drop: _Pulled) -> int:
        return self._night.boxes.between(drop.table, drop.after, drop.at)

    def _pull(self, table: str) -> None:
        clock = self._night.clock
        before = [one.at for one in self._drops if one.table == table]
        asked = pulling.Pull(since=None if before else self._emptied)
        try:
            pulled = pulling.pull(self._service, CLERK, FLOOR, table, asked)
        except Refusal as refusal:
            if refusal.code != "already_done":
                raise
            return
        self._drops.append(_Pulled(pulled.drop, table, max(before, default=self._emptied), pulled.pulled))
        self._night.done[f"{pulled.shift} drop"] += 1
        clock.now = clock() + timedelta(seconds=1)

    def _count(self, drop: _Pulled) -> None:
        random, due = self._random, self._due(drop)
        taken = random.randint(1, due) if due > 0 and random.random() < 0.4 else 0
        drop.counted = max(due - taken, 0)  # A box cannot hold less than nothing, whatever was paid out of it.
        drop.taken = None if self._night.boxes.late_play_awaited[drop.table] or due < 0 else taken
        if random.random() < 0.2:
            outcomes = [self._tally(drop, by, drop.counted + slip) for slip, by in enumerate(_COUNTERS)]
            agree("counts that are a cent apart", outcomes, ["waiting_for_second", "differed"])
            self._night.done["counts differed"] += 1
        outcomes = [self._tally(drop, by, drop.counted) for by in _COUNTERS]
        agree("two counts alike", outcomes, ["waiting_for_second", "agreed"])

    def _tally(self, drop: _Pulled, by: Caller, cash: int) -> str:
        pieces = {}
        for denomination in _DENOMINATIONS:
            pieces[denomination], cash = divmod(cash, denomination)
        return counting.count(self._service, by, drop.name, counting.OwnCount(pieces, cash)).outcome
