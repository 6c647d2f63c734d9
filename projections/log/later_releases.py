"""Noticing that a later release has written to the log: as a store is opened, and before each write."""

from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256

from eventsourcing.persistence import Tracking

from cutbook.domain.games import RULEBOOKS, rulebook
from cutbook.domain.record import envelope
from cutbook.domain.record.envelope import Row
from cutbook.domain.record.versions import VERSIONS
from cutbook.domain.refusal import LaterRelease, Refusal
from cutbook.domain.table.events import TableOpened
from cutbook.projections.log.application import Log
from cutbook.projections.log.database import Database, Unavailable

_OPENINGS = [name for name, version in VERSIONS.items() if version.event is TableOpened]
_KNOWN = [*sorted(VERSIONS), *(f"{game}.{version}" for version, games in RULEBOOKS.items() for game in games)]
# The name under which `tracking` says how far the log holds nothing but what this release knows.
_READABLE = f"readable.{sha256(' '.join(_KNOWN).encode()).hexdigest()[:8]}"
_WORTH_NOTING = 2000  # events


def stored_format(database: Database) -> int:
    found: int = database.select("SELECT MAX(version) FROM store_format")[0][0]
    return found


def check_what_is_new(log: Log) -> None:
    """As `check_readable`, of what has been recorded since this release last looked."""
    with log.database.reading():
        checked = log.recorder.max_tracking_id(_READABLE) or 0
        size = log.size()
        check_readable(log, checked)
    if size - checked > _WORTH_NOTING:
        with suppress(Unavailable), log.database.writing("projections"):  # A user who may only read looks again.
            log.recorder.insert_tracking(Tracking(_READABLE, size))


def check_readable(log: Log, after: int) -> None:
    """Refuse a log with a later release's events, games or rules. What is not sealed into the chain is damage."""
    for row in _telling_rows(log, after):
        try:
            if isinstance(event := envelope.read(row).event, TableOpened):
                rulebook(event.rules_version)
        except LaterRelease:
            if row.follows(log.hash_at(row.position - 1)):
                raise
        except Refusal:
            continue


def streams_changed(log: Log, after: int) -> set[str]:
    """Refused if a later release has written meanwhile: what it wrote may bear on any table."""
    found = log.database.select("SELECT DISTINCT originator_id, topic FROM events WHERE notification_id > ?", [after])
    names = {name for _, name in found}
    if unknown := sorted(names - VERSIONS.keys()):
        raise LaterRelease(f"an event named {unknown[0]}")
    if names.intersection(_OPENINGS):  # A game and its rules come in no other way, so ordinary play needs no more.
        check_readable(log, after)
    return {stream for stream, _ in found}


def _telling_rows(log: Log, after: int) -> Iterator[Row]:
    """The first event of each name, and every opening of a table."""
    sql = "SELECT MIN(notification_id) FROM events WHERE notification_id > ? GROUP BY topic ORDER BY 1"
    for (position,) in log.database.select(sql, [after]):
        yield from log.rows(position - 1, position)
    yield from log.rows(after, names=_OPENINGS)
