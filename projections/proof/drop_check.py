"""Working out again what each drop should have held, from the play that the verifier has decided again."""

from array import array
from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from cutbook.domain.aggregate import Event
from cutbook.domain.house import drops
from cutbook.domain.record.envelope import Entry
from cutbook.domain.record.streams import drop_stream
from cutbook.projections.drop_boxes import EVER, DropBoxes, Span
from cutbook.projections.log.application import Log
from cutbook.projections.models.house_cash import CashMovement
from cutbook.projections.models.instants import instant
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.redecide import differences, was_entered_alone


@dataclass
class _Box:
    """Late play can reach any drop, so every amount is kept, in order of time: 16 bytes each."""

    pulls: dict[str, int]
    times: "array[int]" = field(default_factory=lambda: array("q"))
    amounts: "array[int]" = field(default_factory=lambda: array("q"))


class DropCheck:
    """What came up to position `after` is taken from the read models."""

    def __init__(self, log: Log, after: int) -> None:
        self._earlier = DropBoxes(log.database, after + 1) if after else None
        self._has_drops = log.exists(drop_stream("D1"))
        self._boxes = dict[str, _Box]()

    def follow(self, movements: Iterable[CashMovement]) -> None:
        for one in movements if self._has_drops else ():
            if one.place == "box":
                box = self._box(one.table_name)
                box.amounts.insert(index := bisect(box.times, one.at), one.amount)
                box.times.insert(index, one.at)

    def check(self, entry: Entry, before: drops.Drop, tolerance: int) -> list[Finding]:
        first = entry.events[0]
        if isinstance(first, drops.DropPulled):
            self._box(first.table).pulls[first.drop] = instant(first.pulled)
            if was_entered_alone(entry):
                return [Finding.at(entry.rows[0], "rules", f"the pull of drop {first.drop} has no second person")]
            return []
        decided = self._decided(first, entry.stamp.by, before, tolerance)
        if isinstance(first, drops.PullWithdrawn):
            del self._box(before.pull.table).pulls[first.drop]
        return list(differences(entry, decided, None))

    def _decided(self, event: Event, by: str, drop: drops.Drop, tolerance: int) -> Sequence[Event]:
        match event:
            case drops.DropTallied():
                drop.check_may_count(by, ())
                return drop.take_count(by, event.tally, expected=self._expected(drop.pull), tolerance=tolerance)
            case drops.DropReworked():
                return [drop.rework(expected=self._expected(drop.pull))]
            case drops.VarianceSignedOff():
                return [drop.sign_off(by, event.reason, (), expected=self._expected(drop.pull))]
            case drops.RecountOrdered():
                return [drop.order_recount(by, event.reason)]
            case drops.PullWithdrawn():
                return [drop.withdraw(event.reason)]
        return []

    def _expected(self, pull: drops.DropPulled) -> int:
        box = self._box(pull.table)
        upto = instant(pull.pulled)
        after = max((at for at in box.pulls.values() if at < upto), default=instant(pull.since) if pull.since else EVER)
        earlier = self._earlier.total(Span(pull.table, after, upto)) if self._earlier else 0
        return earlier + sum(box.amounts[bisect(box.times, after) : bisect(box.times, upto)])

    def _box(self, table: str) -> _Box:
        if table not in self._boxes:
            self._boxes[table] = _Box(self._earlier.pulls(table) if self._earlier else {})
        return self._boxes[table]
