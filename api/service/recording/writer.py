"""The one way into the log: hold its lock, catch up with other processes, decide, append, commit."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from threading import Lock
from typing import Any

from cutbook.api.service.access import Caller, Can
from cutbook.domain.house.site import Site
from cutbook.domain.house.staff import Staff
from cutbook.domain.record import envelope
from cutbook.domain.record.envelope import AnyEvent, Entry, Stamp
from cutbook.projections.log.aggregates import LoadedSession, Sessions
from cutbook.projections.log.application import Log, State, StreamState
from cutbook.projections.log.database import PATIENCE, Unavailable

Clock = Callable[[], datetime]


@dataclass
class Head:
    """The log as of `position`. `tables` holds the open tables that are known to be up to date."""

    position: int = 0
    hash: bytes = envelope.NO_HASH
    site: StreamState[Site] = StreamState(envelope.SITE, Site())  # noqa: RUF009 (immutable)
    staff: StreamState[Staff] = StreamState(envelope.STAFF, Staff())  # noqa: RUF009
    tables: dict[str, LoadedSession] = field(default_factory=dict)


class WriteTransaction:
    """What one transaction will append. Whatever it has appended so far is already part of what it decides on."""

    def __init__(self, log: Log, sessions: Sessions, head: Head, now: datetime) -> None:
        self.log, self.sessions, self.now = log, sessions, now
        self.head = replace(head)
        self.tables: dict[str, LoadedSession] = {}
        self.pending: list[Entry] = []

    @property
    def site(self) -> Site:
        return self.head.site.state

    @property
    def staff(self) -> Staff:
        return self.head.staff.state

    def authorise(self, caller: Caller, power: Can) -> Caller:
        caller = caller.as_of(self.staff, self.now)
        caller.require(power)
        return caller

    def table(self, name: str) -> LoadedSession:
        loaded = self.tables.get(name) or self.head.tables.get(name)
        if loaded is None:
            loaded = self.sessions.latest(name, self.site.currency)
            if loaded.last:
                self.tables[name] = loaded
        return loaded

    def stamp(self, caller: Caller, events: int, at: datetime | None = None, **more: Any) -> Stamp:
        at, site = at or self.now, self.site
        own_day = site.day_of(at)
        if site.is_closed(own_day):
            return Stamp(caller.name, caller.via, at, self.now, site.open_day(self.now), events, own_day, **more)
        return Stamp(caller.name, caller.via, at, self.now, own_day, events, **more)

    def append(self, stream: str, version: int, stamp: Stamp, events: Sequence[AnyEvent]) -> Entry:
        head = self.head
        entry = envelope.seal(head.hash, head.position + 1, stream, version, stamp, events)
        head.position, head.hash = entry.rows[-1].position, entry.rows[-1].hash
        self.pending.append(entry)
        return entry

    def add(self, folded: StreamState[State], caller: Caller, *events: AnyEvent) -> StreamState[State]:
        return folded.after(self.append(folded.stream, folded.version + 1, self.stamp(caller, len(events)), events))

    def add_to_site(self, caller: Caller, *events: AnyEvent) -> None:
        self.head.site = self.add(self.head.site, caller, *events)

    def add_to_staff(self, caller: Caller, *events: AnyEvent) -> None:
        self.head.staff = self.add(self.head.staff, caller, *events)

    def flush(self) -> None:
        if self.pending:
            self.log.append(self.pending)
            self.pending = []


class Writer:
    """`prepare` is given the first draft that commits, to found the store or to reset its clock."""

    def __init__(self, log: Log, clock: Clock, prepare: Callable[[WriteTransaction], None]) -> None:
        self._log, self._clock = log, clock
        self._prepare: Callable[[WriteTransaction], None] | None = prepare
        self._head, self._sessions = Head(), Sessions(log)
        self._lock = Lock()

    @contextmanager
    def transaction(self) -> Iterator[WriteTransaction]:
        """If the block raises, nothing is recorded. Nothing is remembered until the commit has been confirmed."""
        if not self._lock.acquire(timeout=PATIENCE):
            raise Unavailable("another write is taking long")
        try:
            with self._log.database.writing("log"):
                transaction = self._begin(self._head, self._sessions)
                yield transaction
                transaction.flush()
            self._remember(transaction)
        finally:
            self._lock.release()

    @contextmanager
    def rehearsal(self) -> Iterator[WriteTransaction]:
        """A transaction that is never stored, and so needs no lock."""
        with self._log.database.reading():
            yield self._begin(Head(), Sessions(self._log))

    def _begin(self, head: Head, sessions: Sessions) -> WriteTransaction:
        position, digest = self._log.head()
        if (position, digest) != (head.position, head.hash):
            if position <= head.position:  # This is not the log that was here before: the store has been restored.
                head.site, head.staff, head.tables = Head().site, Head().staff, {}
                sessions.forget()
            for stream in self._log.streams_changed(head.position) if head.tables else ():
                if stream.startswith("table/"):
                    head.tables.pop(stream.split("/")[1], None)
            head.site, head.staff = self._log.follow(head.site), self._log.follow(head.staff)
            head.position, head.hash = position, digest
        transaction = WriteTransaction(self._log, sessions, head, self._clock())
        if self._prepare:
            self._prepare(transaction)
        return transaction

    def _remember(self, transaction: WriteTransaction) -> None:
        self._head, self._prepare = transaction.head, None
        for name, loaded in transaction.tables.items():
            if loaded.last:
                self._sessions.keep(loaded.last.entry.stream, loaded)
            if loaded.session.table.open:
                self._head.tables[name] = loaded
            else:
                self._head.tables.pop(name, None)
