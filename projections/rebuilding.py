"""Making the read models again from the log, beside a live server.

Each stretch of the log is folded afresh beside what is stored, and swapped in for it, in one transaction, where the two
differ. So no reader ever sees a table empty or half filled, and no right to create tables is needed.
"""

from functools import partial
from typing import Any

from eventsourcing.persistence import Tracking

from cutbook.projections.batches import Batch, Batches
from cutbook.projections.log.application import Log
from cutbook.projections.log.database import Database, Unavailable, patiently
from cutbook.projections.log.snapshots import SNAPSHOTS
from cutbook.projections.log.streams import StreamState
from cutbook.projections.models.model import ReadModel
from cutbook.projections.progress import Progress, unwatched
from cutbook.projections.projector import positions


def rebuild(database: Database, progress: Progress = unwatched) -> int:
    """Says how many events were read."""
    log = Log(database, snapshots=False)
    batches, done, target = Batches(log), 0, patiently(partial(_trim, log))
    snapshots: dict[str, StreamState[Any] | None] = {}
    while done < target:
        with database.reading():
            batch = batches.after(done)
            stale = [model for model, reached in positions(log).items() if _differs(database, model, reached, batch)]
        if batch.end.position <= done:
            raise Unavailable(f"the log had {target} events, and now has {done}")
        if stale:
            patiently(partial(_swap, log, stale, batch))
        snapshots = {stream: one for stream, one in (snapshots | batch.snapshots).items() if one}
        done = batch.end.position
        progress(min(done, target), target)
    patiently(partial(_replace_snapshots, database, snapshots))
    return done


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


def _replace_snapshots(database: Database, snapshots: dict[str, StreamState[Any] | None]) -> None:
    with database.writing("projections"):
        database.execute(f"DELETE FROM {SNAPSHOTS}")
        Log(database).store_snapshots(snapshots)
