"""Streams of entries, and an aggregate's state at a place in its stream."""

import re
from collections.abc import Iterator
from typing import Any, Generic, NamedTuple, TypeVar
from zlib import crc32

from eventsourcing.persistence import EventStore, Mapper, StoredEvent
from msgspec import Struct

from cutbook.domain.aggregate import Aggregate
from cutbook.domain.record import envelope
from cutbook.domain.record.envelope import Entry, Row
from cutbook.projections.log.recorder import KeyedEvent

PAGE = 2000
State = TypeVar("State", bound=Aggregate)


class Mark(NamedTuple):
    """An event's position and hash. The hash stands for everything before it too."""

    position: int = 0
    hash: bytes = envelope.NO_HASH

    @classmethod
    def at_end_of(cls, entry: Entry) -> "Mark":
        return cls(entry.rows[-1].position, entry.rows[-1].hash)

    @property
    def etag(self) -> str:
        """A position alone is used again if the log goes back."""
        return f'"{self.position}-{self.hash[:8].hex()}"'

    def etag_with(self, notices: str) -> str:
        """For a view, which changes when a notice comes or goes."""
        return f'{self.etag[:-1]}-w{crc32(notices.encode()):08x}"' if notices else self.etag

    def has_etag(self, etag: str) -> bool:
        """Whatever the notices were, since they move nothing on."""
        return re.sub("-w[0-9a-f]{8}", "", etag) == self.etag


class StreamState(Struct, Generic[State], frozen=True):
    """An aggregate as its `last` entry left it, and as it was `before` that."""

    stream: str
    state: State
    before: State
    last: Entry | None = None

    @classmethod
    def starting(cls, stream: str, state: State) -> "StreamState[State]":
        return cls(stream, state, state)

    @property
    def version(self) -> int:
        return self.last.rows[-1].version if self.last else 0

    originator_version = version  # as the Repository asks it of a snapshot

    @property
    def position(self) -> int:
        """Where the stream's latest event is in the log. Clients know a session's as the table's version."""
        return self.last.rows[-1].position if self.last else 0

    @property
    def mark(self) -> Mark:
        return Mark.at_end_of(self.last) if self.last else Mark()

    def after(self, entry: Entry) -> "StreamState[State]":
        return StreamState(entry.stream, self.state.after(entry.events), self.state, entry)


def as_row(event: Any) -> Row:
    # SQLite lets a value be replaced by one of any type, and the verifier must still be able to name the row.
    stored = event.state if type(event.state) is bytes else str(event.state).encode()
    return Row(event.id, str(event.originator_id), event.originator_version, str(event.topic), stored)


class RowMapper(Mapper[str]):
    """Rows pass through as the bytes that were hashed. Their names are those of `record.versions`, not Python paths."""

    def to_stored_event(self, domain_event: Any) -> StoredEvent:
        row, key = domain_event
        return KeyedEvent(row.stream, row.version, row.name, row.stored, row.position, key)

    def to_domain_event(self, stored_event: StoredEvent) -> Any:
        return as_row(stored_event)


class PagedEventStore(EventStore[str]):
    """Reads a stream a page at a time, so that a long one is never all in memory."""

    def get(
        self,
        originator_id: str,
        *,
        gt: int | None = None,
        lte: int | None = None,
        desc: bool = False,
        limit: int | None = None,
    ) -> Iterator[Any]:
        if desc or limit:
            return super().get(originator_id, gt=gt, lte=lte, desc=desc, limit=limit)
        return self.pages(originator_id, gt or 0, lte, PAGE)

    def pages(self, stream: str, after: int, upto: int | None, page: int) -> Iterator[Row]:
        while upto is None or after < upto:
            rows = list(self.get(stream, gt=after, lte=upto, limit=page))
            yield from rows
            if len(rows) < page:
                return
            after = rows[-1].version
