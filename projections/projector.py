"""Keeps the projections' tables up with the log. A batch of rows commits together with its position."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from time import sleep

from eventsourcing.persistence import Tracking

from cutbook.domain.house.site import Site
from cutbook.domain.record.envelope import SITE
from cutbook.domain.record.merkle import Frontier
from cutbook.projections.log.aggregates import Sessions
from cutbook.projections.log.application import PAGE, Log, StreamState
from cutbook.projections.models import tree
from cutbook.projections.models.facts import other_facts, table_facts
from cutbook.projections.models.schema import TABLES, Fact

NAME = "projections.1"
_BREATHER = 0.015  # seconds between batches, in which a table can be written to: SQLite has one writer at a time

Progress = Callable[[int, int], None]
"""Told how much is done, and of how much."""


def unwatched(done: int, total: int) -> None:
    """The progress of work that nobody is watching."""


def projected(log: Log) -> int:
    return log.database.recorder.max_tracking_id(NAME) or 0


class Projector:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._sessions = Sessions(log, keep_closed=False)
        self._frontier = Frontier()

    def lag(self) -> int:
        with self._log.database.reading():
            return self._log.size() - projected(self._log)

    def catch_up(self, progress: Progress = unwatched) -> None:
        """Project at least all that was committed before this call."""
        with self._log.database.reading():
            done, target = projected(self._log), self._log.size()
        while done < target:
            with self._log.database.writing("projections"):
                done = projected(self._log)
                if done < target:
                    done = self._project_batch(done)
            progress(min(done, target), target)
            if done < target:
                sleep(_BREATHER)

    def rebuild(self, progress: Progress = unwatched) -> None:
        with self._log.database.writing("projections"):
            for table in (*TABLES.values(), "tracking"):
                self._log.database.execute(f"DELETE FROM {table}")
        self.catch_up(progress)

    @cached_property
    def _currency(self) -> str:
        return self._log.follow(StreamState(SITE, Site())).state.currency

    def _project_batch(self, done: int) -> int:
        if self._frontier.size != done:
            self._frontier = Frontier.of(tree.subtrees(self._log), done)
        facts: list[Fact] = []
        for entry in self._log.entries(done):
            if entry.stream.startswith("table/"):
                facts += table_facts(entry, *self._sessions.pass_through(entry))
            else:
                facts += other_facts(entry, self._currency)
            for row in entry.rows:
                facts += tree.grow(self._frontier, row)
            if entry.rows[-1].position - done >= PAGE - 100:  # so that a batch seldom needs a second page
                break
        by_table = defaultdict(list)
        for fact in facts:
            by_table[TABLES[type(fact)]].append(fact)
        for table, rows in by_table.items():
            self._log.database.insert(table, rows)
        self._log.database.recorder.insert_tracking(Tracking(NAME, entry.rows[-1].position))
        return entry.rows[-1].position
