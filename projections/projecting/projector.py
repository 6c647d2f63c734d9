"""Keeps the read models up with the log. A batch of rows commits together with its position."""

from threading import Lock
from time import monotonic, sleep
from typing import Any

from eventsourcing.persistence import Tracking

from cutbook.projections.log.application import Log
from cutbook.projections.log.database import PATIENCE, Unavailable
from cutbook.projections.log.progress import Progress, unwatched
from cutbook.projections.models import MODELS
from cutbook.projections.models.model import ReadModel
from cutbook.projections.projecting.batches import Batches

_BATCHES_UNDER_LOCK = 3


def positions(log: Log) -> dict[ReadModel[Any], int]:
    """How far each read model has read."""
    tracking = log.recorder.tracking()
    return {model: tracking.get(str(model), 0) for model in MODELS}


def projected(log: Log) -> int:
    """How far all of them have read."""
    return min(positions(log).values())


def check_projected(log: Log, position: int) -> None:
    """For a reader, inside its own snapshot: figures from read models that are behind, or ahead, would be false."""
    reached = positions(log).values()
    size = log.size()
    if min(reached) < position:
        raise Unavailable(f"the read models have reached event {min(reached)} of {position}")
    if max(reached) > size:
        raise Unavailable(f"the read models have read {max(reached)} events of a log of {size}. Run `cutbook verify`.")


class Projector:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._batches = Batches(log)
        self._turn = Lock()  # so that threads do not all fold the same batch

    def lag(self) -> int:
        with self._log.database.reading():
            return self._log.size() - projected(self._log)

    def catch_up(self, progress: Progress = unwatched) -> int:
        """Project at least all that was committed before this call, and say how much that was."""
        with self._log.database.reading():
            done = projected(self._log)
            target = self._log.size()
            standby = done < target and self._log.database.is_standby()
        if standby:
            return self._wait_for_the_primary(target)
        while done < target:
            with self._turn:
                done = self._advance(self._batches, target)
            progress(min(done, target), target)
        return target

    def catch_up_under_lock(self) -> None:
        """For a writer that holds the log's lock, and so can neither wait for a turn nor take long."""
        target = self._log.size()
        has_turn = self._turn.acquire(blocking=False)
        try:
            batches = self._batches if has_turn else Batches(self._log)
            with self._log.database.writing("projections"):  # held until the writer commits
                for _ in range(_BATCHES_UNDER_LOCK):
                    if self._advance(batches, target) >= target:
                        break
                check_projected(self._log, target)
        finally:
            if has_turn:
                self._turn.release()

    def _wait_for_the_primary(self, target: int) -> int:
        deadline = monotonic() + 2 * PATIENCE
        while (done := projected(self._log)) < target:
            if monotonic() > deadline:
                raise Unavailable(
                    f"this is a standby, and its read models have reached event {done} of {target}. "
                    "They are kept on the primary: start a server there, or run `cutbook migrate`."
                )
            sleep(0.1)
        return target

    def _advance(self, batches: Batches, target: int) -> int:
        """The rows are worked out before the lock is taken: on SQLite, the tables wait for it too."""
        log = self._log
        with log.database.reading():
            done, size = projected(log), log.size()
            if done >= target:
                return done
            if size < target:
                raise Unavailable(f"the log had {target} events, and now has {size}")
            batch = batches.after(done)
        with log.database.writing("projections"):
            if not log.still_has(batch.end):
                return done
            tracking = log.recorder.tracking()
            for model in MODELS:
                if (reached := tracking.get(str(model))) is None:  # Nobody can say what rows it has.
                    log.database.execute(f"DELETE FROM {model}")
                if batch.start <= (reached or 0) < batch.end.position:
                    log.database.insert(str(model), [row for row in batch.rows[model] if row.position > (reached or 0)])
                    log.recorder.insert_tracking(Tracking(str(model), batch.end.position))
            log.store_snapshots(batch.snapshots)
        return batch.end.position
