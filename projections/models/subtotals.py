"""The postings added up by stretches of the log, so that a balance is found without reading all that came before.

Each span of the log has its subtotals, and so has each longer span that is made of them. Days need not come in order:
a stretch is used whole if all of its days are wanted, and is otherwise looked into.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from cutbook.projections.log.application import Log
from cutbook.projections.log.database import Database
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.postings import POSTINGS, Posting

SPANS = tuple(2**power for power in (12, 16, 20, 24, 28))  # events


class Holding(NamedTuple):
    """Stakes and banks lie on a table, but are somebody's. Any other account has no `owner`."""

    account: str
    owner: str = ""


class Subtotal(NamedTuple):
    """What an account gained in the `span` events up to `position`. The days are those of all the stretch's postings.

    Each stretch with any posting has a row with no account, so that its days are known even if it comes to nothing.
    """

    position: int
    span: int
    first_day: str
    last_day: str
    account: str
    owner: str
    gained: int
    n: int


# It follows the postings and not the events, so it has `Subtotals` in place of folds.
SUBTOTALS = ReadModel(name="subtotals", version=1, row=Subtotal, indexes=("(span, position)",))
_POSTED = f"SELECT day, debit, credit, player, banker, SUM(amount) FROM {POSTINGS} WHERE {{}} GROUP BY 1, 2, 3, 4, 5"


@dataclass(slots=True)
class _Sum:
    gained: Counter[tuple[str, str]] = field(default_factory=Counter)
    days: set[str] = field(default_factory=set)

    def post(self, day: str, debit: str, credit: str, player: str | None, banker: str | None, amount: int) -> None:
        self.days.add(day)
        self.gained[debit, _owner(debit, player, banker)] -= amount
        self.gained[credit, _owner(credit, player, banker)] += amount

    def include(self, rows: Iterable[Subtotal]) -> None:
        for row in rows:
            self.days.update((row.first_day, row.last_day))
            self.gained[row.account, row.owner] += row.gained

    def rows(self, position: int, span: int, numbered_from: int) -> list[Subtotal]:
        if not self.days:
            return []
        stretch = (position, span, min(self.days), max(self.days))
        gains = [(("", ""), 0), *sorted(item for item in self.gained.items() if item[1])]
        return [Subtotal(*stretch, *holding, gain, n) for n, (holding, gain) in enumerate(gains, numbered_from)]


class Subtotals:
    """Makes the rows for the log after `start`. The stretches that are then under way are read from the store."""

    def __init__(self, database: Database, start: int) -> None:
        self._database, self._start, self._reached = database, start, start
        self._sums = {span: _Sum() for span in SPANS}

    def upto(self, end: int, postings: Iterable[Posting]) -> list[Subtotal]:
        """Give it all the postings since the last call."""
        rows: list[Subtotal] = []
        for one in postings:
            rows += self._complete(one.position - 1)
            self._sums[SPANS[0]].post(one.day, one.debit, one.credit, one.player, one.banker, one.amount)
        return rows + self._complete(end)

    def _complete(self, end: int) -> list[Subtotal]:
        """Only the stretches that are under way can have any posting, however far off the `end` is."""
        reached = self._reached
        self._reached = max(self._reached, end)
        if reached // SPANS[0] >= end // SPANS[0]:
            return []
        ends = sorted({reached - reached % span + span for span in SPANS})
        return [row for position in ends if position <= end for row in self._ending_at(position)]

    def _ending_at(self, position: int) -> list[Subtotal]:
        rows: list[Subtotal] = []
        shorter: list[Subtotal] = []
        for level, span in enumerate(SPANS):
            total = self._sums[span]
            total.include(shorter)
            if position % span:
                break
            if position - span < self._start:
                self._add_what_is_stored(total, level, position - span)
            shorter = total.rows(position, span, len(rows))
            self._sums[span] = _Sum()
            rows += shorter
        return rows

    def _add_what_is_stored(self, total: _Sum, level: int, after: int) -> None:
        if level:
            total.include(_stored(self._database, SPANS[level - 1], after, self._start))
        else:
            for posted in self._database.select(_POSTED.format("position > ? AND position <= ?"), [after, self._start]):
                total.post(*posted)


def held_through(log: Log, day: str) -> dict[Holding, int]:
    """What each account holds at the end of a gaming day, if anything."""
    database = log.database
    total = _Sum()
    unknown = [(0, log.recorder.max_tracking_id(str(SUBTOTALS)) or 0)]
    for span in reversed(SPANS):
        unknown = [part for after, upto in unknown for part in _narrowed(database, total, day, span, after, upto)]
    for after, upto in unknown:
        sql = _POSTED.format("position > ? AND position <= ? AND day || '' <= ?")  # The || keeps it off that index.
        for posted in database.select(sql, [after, upto, day]):
            total.post(*posted)
    return {Holding(*holding): amount for holding, amount in total.gained.items() if amount}


def _narrowed(database: Database, total: _Sum, day: str, span: int, after: int, upto: int) -> Iterator[tuple[int, int]]:
    """Add in each whole stretch that ends by the day, and give the stretches that must be looked into."""
    whole = upto - upto % span
    for position, stretch in groupby(_stored(database, span, after, whole), key=lambda row: row.position):
        rows = list(stretch)
        if rows[0].last_day <= day:
            total.include(rows)
        elif rows[0].first_day <= day:
            yield position - span, position
    if whole < upto:
        yield whole, upto


def _stored(database: Database, span: int, after: int, upto: int) -> Iterable[Subtotal]:
    sql = f"SELECT * FROM {SUBTOTALS} WHERE span = ? AND position > ? AND position <= ? ORDER BY position"
    return map(Subtotal._make, database.select(sql, [span, after, upto])) if after < upto else ()


def _owner(account: str, player: str | None, banker: str | None) -> str:
    return (player if account.startswith("stakes:") else banker if account.startswith("banks:") else None) or ""
