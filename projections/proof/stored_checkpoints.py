"""Reading the checkpoints that the store keeps beside its log. Nothing here checks a signature."""

from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from cutbook.domain.record.checkpoint import Checkpoint
from cutbook.domain.record.envelope import Entry
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.database import Database
from cutbook.projections.log.recorder import BEYOND
from cutbook.projections.log.streams import PAGE
from cutbook.projections.models.instants import instant, moment

_A_DAY = 24 * 3600 * 10**6  # microseconds by which a server's clock may have gone back


def latest_checkpoint(database: Database) -> Checkpoint | None:
    found = database.select("SELECT note FROM checkpoints ORDER BY number DESC LIMIT 1")
    return Checkpoint.parse(found[0][0]) if found else None


def last_signed_at(database: Database) -> datetime | None:
    found = database.select("SELECT signed FROM checkpoints ORDER BY number DESC LIMIT 1")
    return moment(found[0][0]) if found else None


def first_checkpoint_over(database: Database, entry: Entry) -> str | None:
    sql = "SELECT number, note FROM checkpoints WHERE signed >= ? AND number > ? ORDER BY number LIMIT 200"
    since = instant(entry.stamp.recorded) - _A_DAY
    last = 0
    while page := database.select(sql, [since, last]):
        for _, note in page:
            if Checkpoint.parse(note).size >= entry.rows[-1].position:
                return str(note)
        last = page[-1][0]
    return None


def stored_checkpoints(database: Database, after: int = 0, upto: int = BEYOND) -> Iterator[tuple[int, str]]:
    """When each of the store's checkpoints was signed, and its note, by number. That is also the order of size."""
    sql = "SELECT number, signed, note FROM checkpoints WHERE number > ? AND number <= ? ORDER BY number LIMIT ?"
    while page := database.select(sql, [after, upto, PAGE]):
        yield from ((signed, str(note)) for _, signed, note in page)
        after = page[-1][0]


def last_number_within(database: Database, size: int) -> int:
    """If they are out of order, some part of the log is given one that it cannot match, and says so."""

    def size_from(number: int) -> int:
        found = database.select("SELECT note FROM checkpoints WHERE number >= ? ORDER BY number LIMIT 1", [number])
        with suppress(Refusal):
            return Checkpoint.parse(str(found[0][0])).size if found else BEYOND
        return BEYOND

    return bisect_right(range(1, BEYOND), size, key=size_from)
