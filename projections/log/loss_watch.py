"""Noticing that the log has gone back, as after a failover to a standby that was behind, and what went with it."""

from bisect import bisect_left
from collections.abc import Iterable
from threading import Lock

from cutbook.domain.record.envelope import Row
from cutbook.projections.log.application import Log
from cutbook.projections.log.streams import Mark

REMEMBERED = 5000  # events


class LossWatch:
    """Remembers the latest events that this process has seen. `found` are the losses that have yet to be recorded."""

    def __init__(self, log: Log) -> None:
        self._log, self._lock = log, Lock()
        self._rows: dict[int, Row] = {}
        self._latest, self._followed = Mark(), 0
        self.found: list[list[Row]] = []
        self.times = 0

    def note(self, rows: Iterable[Row]) -> None:
        """Rows that have been committed."""
        with self._lock:
            for row in rows:
                self._rows.setdefault(row.position, row)
                if row.position == self._followed + 1:
                    self._followed = row.position
                if row.position > self._latest.position:
                    self._latest = Mark(row.position, row.hash)
            if len(self._rows) > 2 * REMEMBERED:
                self._rows = {at: row for at, row in self._rows.items() if at > self._latest.position - REMEMBERED}

    def follow(self) -> None:
        """See what other processes have written."""
        latest, times = self._latest, self.times  # first, so that the snapshot is not older than they are
        with self._log.database.reading():
            if not self._log.still_has(latest):
                self._find_the_loss()
                return
            size = self._log.size()
            rows = list(self._log.rows(max(self._followed, size - REMEMBERED)))
        if times == self.times:
            self._followed = max(self._followed, size)
            self.note(rows)

    def check(self, head: Mark) -> None:
        """For a writer, under the lock, before it uses any position again."""
        if head != self._latest and not self._log.still_has(self._latest):
            self._find_the_loss()

    def _find_the_loss(self) -> None:
        with self._lock:
            times = self.times
            seen = sorted(self._rows.values(), key=lambda row: row.position)
        kept = bisect_left(seen, True, key=lambda row: not self._log.still_has(Mark(row.position, row.hash)))
        with self._lock:
            if times == self.times and kept < len(seen):
                self._rows = {row.position: row for row in seen[:kept]}
                self._latest = Mark(seen[kept - 1].position, seen[kept - 1].hash) if kept else Mark()
                self._followed = self._latest.position
                self.found.append(seen[kept:])
                self.times += 1
