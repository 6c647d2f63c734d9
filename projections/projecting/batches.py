"""Folding the log into the read models' rows, a batch at a time. Nothing is written here."""

from dataclasses import dataclass, field
from typing import Any

from cutbook.domain.record import envelope
from cutbook.domain.record.merkle import Frontier
from cutbook.projections.log import snapshots
from cutbook.projections.log.aggregates import Aggregates, Follower
from cutbook.projections.log.application import Log
from cutbook.projections.log.chain import chained_rows
from cutbook.projections.log.streams import PAGE, Mark, StreamState
from cutbook.projections.models import ModelRows, tree
from cutbook.projections.models.occurrence import Occurrences
from cutbook.projections.models.postings import POSTINGS
from cutbook.projections.models.subtotals import SUBTOTALS, Subtotals

_FULL = PAGE - 100  # events, so that a batch seldom needs a second page


@dataclass
class Batch:
    """What the events after `start`, up to `end`, give."""

    start: int
    end: Mark
    rows: ModelRows
    snapshots: dict[str, StreamState[Any]] = field(default_factory=dict)


class Batches:
    """Remembers where the last batch left the tables, since the next usually starts there."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._follower = Follower(log)
        self._occurrences = Occurrences(log)
        self._reached = Mark()

    def after(self, start: int) -> Batch:
        """Call this inside a transaction. A batch in which the chain is broken is refused whole."""
        log = self._log
        if not log.still_has(self._reached):
            self._follower = Follower(log)
        if self._reached.position != start or not log.still_has(self._reached):
            self._occurrences = Occurrences(log)
        frontier = Frontier.of(tree.subtrees(log), start)  # read each time, since a rebuild may have mended it
        batch = Batch(start, Mark(start), ModelRows(self._occurrences))
        currency = Aggregates(log).site().state.currency
        for entry in envelope.entries(chained_rows(log, start)):
            self._reached = batch.end = Mark.at_end_of(entry)
            current = self._follower.after(entry, currency)
            batch.rows.fold(entry, current.before, current.state, currency)
            for row in entry.rows:
                batch.rows[tree.TREE] += tree.grow(frontier, row)
            if snapshots.is_due(current):
                batch.snapshots[entry.stream] = current
            if batch.end.position - start >= _FULL:
                break
        batch.rows[SUBTOTALS] = Subtotals(log.database, start).upto(batch.end.position, batch.rows[POSTINGS])
        return batch
