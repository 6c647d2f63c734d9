"""The eventsourcing recorder, over either database.

The library's own recorders number the events themselves, each in a transaction of its own, and on PostgreSQL under a
table lock that needs more than INSERT. Here a position is hashed, so it is chosen before the insert; and an append
shares its transaction with the reads that decided it, as a batch of read models does with its tracking.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NoReturn
from uuid import UUID

from eventsourcing.persistence import Notification, ProcessRecorder, StoredEvent, Tracking

from cutbook.projections.log.database import Database, placeholders

_COLUMNS = "originator_id, originator_version, topic, state, notification_id"
BEYOND = 2**62  # any position or version


@dataclass(frozen=True)
class KeyedEvent(Notification):
    """An event to insert, with its position as `id`, and the idempotency key of the entry that it begins."""

    key: str | None


class LogRecorder(ProcessRecorder):
    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database

    def insert_events(self, stored_events: Sequence[Any], **kwargs: Any) -> None:
        rows = [
            (one.originator_id, one.originator_version, one.topic, one.state, one.id, one.key) for one in stored_events
        ]
        self._database.insert("events", rows)

    def select_events(
        self,
        originator_id: UUID | str,
        *,
        gt: int | None = None,
        lte: int | None = None,
        desc: bool = False,
        limit: int | None = None,
        topics: Sequence[str] = (),
    ) -> Sequence[StoredEvent]:
        found = self._database.select(
            f"""SELECT {_COLUMNS} FROM events
            WHERE originator_id = ? AND originator_version > ? AND originator_version <= ? {_of_topics(topics)}
            ORDER BY originator_version {"DESC" if desc else ""} LIMIT ?""",
            [originator_id, gt or 0, BEYOND if lte is None else lte, *topics, limit or BEYOND],
        )
        return [Notification(*row) for row in found]

    def select_notifications(
        self,
        start: int | None,
        limit: int,
        stop: int | None = None,
        topics: Sequence[str] = (),
        *,
        inclusive_of_start: bool = True,
    ) -> Sequence[Notification]:
        found = self._database.select(
            f"""SELECT {_COLUMNS} FROM events WHERE notification_id > ? AND notification_id <= ? {_of_topics(topics)}
            ORDER BY notification_id LIMIT ?""",
            [(start or 0) - inclusive_of_start, BEYOND if stop is None else stop, *topics, limit],
        )
        return [Notification(*row) for row in found]

    def max_notification_id(self) -> int | None:
        found: int | None = self._database.select("SELECT MAX(notification_id) FROM events")[0][0]
        return found

    def subscribe(self, gt: int | None = None, topics: Sequence[str] = ()) -> NoReturn:
        raise NotImplementedError("SQLite cannot notify, so the projector polls the notification log.")

    def insert_tracking(self, tracking: Tracking) -> None:
        self._database.execute(
            """INSERT INTO tracking VALUES (?, ?)
            ON CONFLICT (application_name) DO UPDATE SET notification_id = excluded.notification_id""",
            [tracking.application_name, tracking.notification_id],
        )

    def max_tracking_id(self, application_name: str) -> int | None:
        return self.tracking().get(application_name)

    def tracking(self) -> dict[str, int]:
        """How far each of the log's followers has read."""
        return dict(self._database.select("SELECT application_name, notification_id FROM tracking"))


def _of_topics(topics: Sequence[str]) -> str:
    return f"AND topic IN ({placeholders(topics)})" if topics else ""
