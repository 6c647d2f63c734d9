"""Making the read models again from the log, beside a live server.

Each stretch of the log is folded afresh beside what is stored, and swapped in for it, in one transaction, where the two
differ. So no reader ever sees a table empty or half filled, and no right to create tables is needed.
"""

from functools import partial
from typing import Any

from eventsourcing.persistence import Tracking

from cutbook.domain.record.merkle import Frontier
from cutbook.projections.log.application import Log
from cutbook.projections.log.chain import chained_rows, damaged_log
from cutbook.projections.log.database import Database, Unavailable, patiently
from cutbook.projections.log.progress import Progress, unwatched
from cutbook.projections.log.snapshots import SNAPSHOTS
from cutbook.projections.log.streams import PAGE, StreamState
from cutbook.projections.models.model import ReadModel
from cutbook.projections.projecting.batches import Batch, Batches
from cutbook.projections.projecting.projector import positions
from cutbook.projections.proof.stored_checkpoints import latest_checkpoint


def rebuild(database: Database, progress: Progress = unwatched) -> int:
    """Says how many events were read. A damaged log is refused before anything is changed."""
    log = Log(database, snapshots=False)
    _check_log(log, progress)
    batches = Batches(log)
    done = 0
    target = patiently(partial(_trim, log))
    snapshots: dict[str, StreamState[Any]] = {}
    while done < target:
        with database.reading():
            batch = batches.after(done)
            stale = [model for model, reached in positions(log).items() if _differs(database, model, reached, batch)]
        if batch.end.position <= done:
            raise Unavailable(f"the log had {target} events, and now has {done}")
        if stale:
            patiently(partial(_swap, log, stale, batch))
        snapshots |= batch.snapshots
        done = batch.end.position
        progress(min(done, target), target)
    patiently(partial(_replace_snapshots, database, snapshots))
    return done


def _check_log(log: Log, progress: Progress) -> None:
    """Its chain must hold; and since a forger can work out every hash again, so must its latest checkpoint."""
    with log.database.reading():
        signed = latest_checkpoint(log.database)
        size = log.size()
        frontier = Frontier()
        if signed and signed.size > size:
            raise damaged_log(f"its latest checkpoint covers {signed.size} events, but event {size + 1} is missing")
        for row in chained_rows(log):
            frontier.add(row.hash)
            if signed and signed.size == frontier.size and signed.root != frontier.root:
                raise damaged_log(f"events 1 to {signed.size} are not those that its latest checkpoint signs")
            if not row.position % PAGE:
                progress(0, row.position)


def _differs(database: Database, model: ReadModel[Any], reached: int, batch: Batch) -> bool:
    return reached < batch.end.position or model.stored(database, batch.start, batch.end.position) != batch.rows[model]


def _swap(log: Log, stale: list[ReadModel[Any]], batch: Batch) -> None:
    end = batch.end.position
    with log.database.writing("projections"):
        reached = positions(log)
        if not log.still_has(batch.end) or min(reached.values()) < batch.start:
            raise Unavailable("the store changed beneath the rebuild")
        for model in stale:
            log.database.execute(f"DELETE FROM {model} WHERE position > ? AND position <= ?", [batch.start, end])
            log.database.insert(str(model), batch.rows[model])
            log.recorder.insert_tracking(Tracking(str(model), max(end, reached[model])))


def _trim(log: Log) -> int:
    """Remove whatever claims to come from events that the log does not have, and say how many it has."""
    with log.database.writing("projections"):
        size = log.size()
        log.database.execute("DELETE FROM tracking WHERE notification_id > ?", [size])  # Such a model starts again.
        for model, reached in positions(log).items():
            log.database.execute(f"DELETE FROM {model} WHERE position < 1 OR position > ?", [reached])
    return size


def _replace_snapshots(database: Database, snapshots: dict[str, StreamState[Any]]) -> None:
    with database.writing("projections"):
        database.execute(f"DELETE FROM {SNAPSHOTS}")
        Log(database).store_snapshots(snapshots)
