"""Which drop each amount is in. It goes by the time played, and is never stored: late play adds to a drop.

Everything here is as it stood `before` a position in the log, so that a closed day can be shown as it closed.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from cutbook.domain.house.drops import needs_sign_off
from cutbook.domain.names import folded
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.database import Database, among
from cutbook.projections.log.recorder import BEYOND
from cutbook.projections.models.closes import closed_at
from cutbook.projections.models.drop_steps import DROP_STEPS, DropStep
from cutbook.projections.models.entries import ENTRIES
from cutbook.projections.models.hands import HANDS
from cutbook.projections.models.house_cash import HOUSE_CASH, CashMovement

EVER = -1  # an instant before all play

DropStatus = Literal["before_first_pull", "not_pulled", "not_counted", "counted", "needs_sign_off", "signed_off"]


class Span(NamedTuple):
    """A table's time `after` one instant, and `upto` another."""

    table: str
    after: int
    upto: int


class StandingDrop(NamedTuple):
    """`last` is its latest step, and `counted_on` the gaming day on which its count is booked."""

    last: DropStep
    span: Span
    expected: int
    counted_on: str | None

    @property
    def name(self) -> str:
        return self.last.drop_name

    @property
    def variance(self) -> int | None:
        return None if self.last.counted is None else self.last.counted - self.expected

    @property
    def status(self) -> DropStatus:
        if self.variance is None:
            return "not_counted"
        if needs_sign_off(variance=self.variance, tolerance=self.last.tolerance, signed_for=self.last.signed_for):
            return "needs_sign_off"
        return "signed_off" if self.variance == self.last.signed_for else "counted"


@dataclass(frozen=True)
class DropBoxes:
    database: Database
    before: int = BEYOND

    @classmethod
    def as_of(cls, database: Database, day: date | None) -> "DropBoxes":
        """As they were when a day closed; or as they are now, if it has not."""
        return cls(database, closed_at(database, day) or BEYOND)

    def drops(self, condition: str, parameters: Sequence[object]) -> list[StandingDrop]:
        """Those that stand, and that have a step which meets a condition; in the order pulled."""
        latest = f"""SELECT MAX(position + 0) FROM {DROP_STEPS} WHERE {self._known()}
            AND drop_name IN (SELECT drop_name FROM {DROP_STEPS} WHERE {self._known()} AND ({condition}))
            GROUP BY drop_name"""
        pull_before = f"""SELECT p.pulled {self._pulls} AND p.table_name = s.table_name AND p.pulled < s.pulled
            ORDER BY p.pulled DESC LIMIT 1"""
        expected = f"""SELECT COALESCE(SUM(c.amount), 0) FROM {HOUSE_CASH} c WHERE c.table_name = d.table_name
            AND c.at > d.began AND c.at <= d.pulled AND c.place = 'box' AND {self._known("c.")}"""
        counted_on = f"""SELECT k.day FROM {DROP_STEPS} k WHERE k.drop_name = d.drop_name AND k.kind = 'drop_counted'
            AND {self._known("k.")} ORDER BY k.position DESC LIMIT 1"""
        found = self.database.select(
            f"""SELECT d.*, ({expected}), ({counted_on}) FROM (
                SELECT s.*, COALESCE(({pull_before}), s.since, {EVER}) AS began FROM {DROP_STEPS} s
                WHERE s.position IN ({latest}) AND s.kind <> 'pull_withdrawn') d
            ORDER BY d.pulled, d.table_name""",
            list(parameters),
        )
        standing = []
        for *step, began, total, day in found:
            last = DropStep._make(step)
            span = Span(last.table_name, began, last.pulled)
            standing.append(StandingDrop(last, span, total, counted_on=None if last.counted is None else day))
        return standing

    def drop(self, name: str) -> StandingDrop:
        for found in self.drops("drop_name = ?", [name]):
            return found
        raise Refusal("pull_withdrawn", f"The pull of drop {name} has been withdrawn.")

    def pulls(self, table: str) -> dict[str, int]:
        """When each of a table's drops was pulled."""
        return dict(self.database.select(f"SELECT p.drop_name, p.pulled {self._pulls} AND p.table_name = ?", [table]))

    def pull_next_to(self, table: str, at: int, side: Literal["before", "after"]) -> DropStep | None:
        """One at that very instant is on either side."""
        sign, order = ("<=", "DESC") if side == "before" else (">=", "ASC")
        sql = f"SELECT p.* {self._pulls} AND p.table_name = ? AND p.pulled {sign} ? ORDER BY p.pulled {order} LIMIT 1"
        return next(map(DropStep._make, self.database.select(sql, [table, at])), None)

    def unpulled(self, table: str) -> Span:
        last = self.pull_next_to(table, BEYOND, "before")
        return Span(table, last.pulled if last else EVER, BEYOND)

    def in_no_drop(self, table: str) -> Iterator[tuple[DropStatus, Span]]:
        first = self.pull_next_to(table, EVER, "after")
        if first and first.since is not None:
            yield "before_first_pull", Span(table, EVER, first.since)
        yield "not_pulled", self.unpulled(table)

    def within(self, span: Span) -> tuple[str, list[object]]:
        """The end of a query for the cash that went into a box. An open end is left out, as no use to an index."""
        bounds = {"at > ?": span.after, "at <= ?": span.upto}
        tests = {"table_name = ?": span.table, **{test: at for test, at in bounds.items() if EVER < at < BEYOND}}
        return f"FROM {HOUSE_CASH} WHERE {' AND '.join(tests)} AND place = 'box' AND {self._known()}", [*tests.values()]

    def contents(self, span: Span, condition: str = "1 = 1", parameters: Sequence[object] = ()) -> list[CashMovement]:
        within, bounds = self.within(span)
        sql = f"SELECT * {within} AND {condition} ORDER BY at, position, n"
        return list(map(CashMovement._make, self.database.select(sql, [*bounds, *parameters])))

    def total(self, span: Span) -> int:
        within, bounds = self.within(span)
        return int(self.database.select(f"SELECT COALESCE(SUM(amount), 0) {within}", bounds)[0][0])

    def first_cash_at(self, span: Span) -> int | None:
        within, bounds = self.within(span)
        return next(
            (int(at) for (at,) in self.database.select(f"SELECT at {within} ORDER BY at LIMIT 1", bounds)), None
        )

    def cutters(self, span: Span) -> list[str]:
        within, bounds = self.within(span)
        sql = f"""SELECT cutter FROM {HANDS} WHERE table_name = ? AND at > ? AND at <= ? AND {self._known()}
            UNION SELECT cutter {within}"""
        return sorted(name for (name,) in self.database.select(sql, [*span, *bounds]) if name)

    def clerks(self, span: Span) -> list[str]:
        """Whoever recorded something that went into it."""
        within, bounds = self.within(span)
        return sorted(name for (name,) in self.database.select(f"SELECT DISTINCT entered_by {within}", bounds))

    def worked_it(self, span: Span, person: str) -> set[str]:
        """The folded names of its Cutters and clerks; with one `person`'s, if they recorded anything at its table."""
        sql = f"SELECT entered_by FROM {ENTRIES} WHERE entered_by = ? AND table_name = ? AND at > ? AND at <= ? LIMIT 1"
        recorded = [name for (name,) in self.database.select(sql, [person, *span])]
        return set(map(folded, [*self.cutters(span), *self.clerks(span), *recorded]))

    def touched_since(self, closed_through: date | None) -> list[StandingDrop]:
        """Every drop whose expected figure may not be the one that was booked when that day closed."""
        since = closed_at(self.database, closed_through) or 0
        sql = f"""SELECT table_name, MIN(at) FROM (
            SELECT table_name, at FROM {HOUSE_CASH} WHERE position > ? AND place = 'box'
            UNION ALL SELECT table_name, pulled FROM {DROP_STEPS} WHERE position > ?) t GROUP BY table_name"""
        found = self.drops("day > ?", [str(closed_through or "")])
        for table, earliest in self.database.select(sql, [since, since]) if since else ():
            found += self.drops("table_name = ? AND pulled >= ?", [table, earliest])
        return list({one.name: one for one in found}.values())

    def unfinished(self, closed_through: date | None, days_left_unfinished: Collection[date]) -> list[StandingDrop]:
        """Those that wait for a count or a signature.

        Each was waiting when that day closed, and so is of one of `days_left_unfinished`; or has been touched since.
        """
        of_those_days, days = among("own_day", map(str, days_left_unfinished))
        later = f"SELECT 1 FROM {DROP_STEPS} l WHERE l.drop_name = {DROP_STEPS}.drop_name"
        is_latest = f"NOT EXISTS ({later} AND l.position > {DROP_STEPS}.position)"
        as_booked = self.drops(f"{of_those_days} AND unfinished = 1 AND {is_latest}", days)
        found = {one.name: one for one in (*as_booked, *self.touched_since(closed_through))}.values()
        waiting = (one for one in found if one.status in ("not_counted", "needs_sign_off"))
        return sorted(waiting, key=lambda one: (one.span.upto, one.span.table))

    def _known(self, alias: str = "") -> str:
        return f"{alias}position + 0 < {self.before}"  # The + keeps the planner off that index.

    @property
    def _pulls(self) -> str:
        """The end of a query for the pulls that stand, each called `p`."""
        return f"""FROM {DROP_STEPS} p WHERE p.kind = 'drop_pulled' AND {self._known("p.")} AND NOT EXISTS (
            SELECT 1 FROM {DROP_STEPS} w WHERE w.drop_name = p.drop_name AND w.kind = 'pull_withdrawn'
            AND {self._known("w.")})"""
