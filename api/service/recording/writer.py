"""The one way into the log: hold its lock, catch up with other processes, decide, append, commit."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from threading import Lock
from typing import Any

from msgspec import structs

from cutbook.api.service.access import Caller
from cutbook.domain.house.site import Site
from cutbook.domain.house.staff import Staff
from cutbook.domain.record import envelope
from cutbook.domain.record.envelope import Entry, Row, Stamp
from cutbook.domain.record.streams import table_of_stream
from cutbook.domain.record.versions import AnyEvent
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.session import Session
from cutbook.projections.log.aggregates import NO_SITE, NO_STAFF, Aggregates
from cutbook.projections.log.application import Log
from cutbook.projections.log.database import PATIENCE, Busy
from cutbook.projections.log.later_releases import streams_changed
from cutbook.projections.log.loss_watch import REMEMBERED, LossWatch
from cutbook.projections.log.streams import Mark, State, StreamState

Clock = Callable[[], datetime]


@dataclass
class Head:
    """The log as of `mark`. `tables` holds the open tables that are known to be up to date."""

    mark: Mark
    site: StreamState[Site]
    staff: StreamState[Staff]
    tables: dict[str, StreamState[Session]] = field(default_factory=dict)

    @classmethod
    def unread(cls) -> "Head":
        return cls(Mark(), NO_SITE, NO_STAFF)


class WriteTransaction:
    """What one transaction will append. Whatever it has appended so far is already part of what it decides on."""

    def __init__(self, log: Log, aggregates: Aggregates, head: Head, now: datetime) -> None:
        self.log = log
        self.aggregates = aggregates
        self.now = now
        self.head = replace(head)
        self.tables: dict[str, StreamState[Session]] = {}
        self.pending: list[Entry] = []
        self.latest_rows = deque[Row](maxlen=REMEMBERED)
        self.must_commit = False  # whether it needs a durable commit, even if it appends nothing

    @property
    def site(self) -> Site:
        return self.head.site.state

    @property
    def staff(self) -> Staff:
        return self.head.staff.state

    def authorise(self, caller: Caller) -> Caller:
        return caller.as_of(self.staff, self.now)

    def table(self, name: str) -> StreamState[Session]:
        current = self.tables.get(name) or self.head.tables.get(name)
        if current is None:
            current = self.aggregates.latest_session(name, self.site)
            if current.last:
                self.tables[name] = current
        return current

    def check_was_opened(self, table: str) -> None:
        if self.table(table).last is None:
            raise Refusal("unknown_table", f"Table {table} has never been opened.")

    def stamp(self, caller: Caller, events: int, at: datetime | None = None) -> Stamp:
        at, site = at or self.now, self.site
        own_day = site.day_of(at)
        shift = site.shift_of(at)
        if site.is_closed(own_day):
            return Stamp(caller.name, caller.via, at, self.now, site.open_day(self.now), events, own_day, shift)
        return Stamp(caller.name, caller.via, at, self.now, own_day, events, None, shift)

    def append(self, stream: str, version: int, stamp: Stamp, events: Sequence[AnyEvent]) -> Entry:
        mark = self.head.mark
        entry = envelope.seal(mark.hash, mark.position + 1, stream, version, stamp, events)
        self.head.mark = Mark.at_end_of(entry)
        self.pending.append(entry)
        return entry

    def add(
        self, current: StreamState[State], caller: Caller, *events: AnyEvent, at: datetime | None = None, **stamped: Any
    ) -> StreamState[State]:
        """`stamped` are further fields of the entry's stamp."""
        self.log.database.check_holds(events)
        stamp = structs.replace(self.stamp(caller, len(events), at), **stamped)
        return current.after(self.append(current.stream, current.version + 1, stamp, events))

    def add_to_site(self, caller: Caller, *events: AnyEvent, **stamped: Any) -> None:
        self.head.site = self.add(self.head.site, caller, *events, **stamped)

    def add_to_staff(self, caller: Caller, *events: AnyEvent) -> None:
        self.head.staff = self.add(self.head.staff, caller, *events)

    def flush(self) -> None:
        if self.pending:
            self.log.append(self.pending)
            self.latest_rows.extend(row for entry in self.pending for row in entry.rows)
            self.pending = []


class Writer:
    """`prepare` is given each transaction first, to found a new store."""

    def __init__(
        self, log: Log, aggregates: Aggregates, clock: Clock, prepare: Callable[[WriteTransaction], None]
    ) -> None:
        self._log = log
        self._aggregates = aggregates
        self._clock = clock
        self._prepare = prepare
        self._head = Head.unread()
        self._opened_at = log.head()  # Opening the store found nothing of a later release's up to here.
        self._lock = Lock()
        self.watch = LossWatch(log)

    @contextmanager
    def transaction(self) -> Iterator[WriteTransaction]:
        """If the block raises, nothing is recorded. Nothing is remembered until the commit has been confirmed."""
        if not self._lock.acquire(timeout=PATIENCE):
            raise Busy("another write is taking long")
        try:
            with self._log.database.writing("log"):
                self._head = self._caught_up(self._head)
                transaction = self._begin(self._head)
                yield transaction
                transaction.flush()
                if transaction.must_commit and not transaction.latest_rows:
                    self._log.database.confirm()
            self._remember(transaction)
        finally:
            self._lock.release()

    @contextmanager
    def rehearsal(self) -> Iterator[WriteTransaction]:
        """A transaction that is never stored, and so needs no lock."""
        with self._log.database.reading():
            yield self._begin(self._head_at(self._log.head(), {}))

    def _caught_up(self, head: Head) -> Head:
        mark = self._log.head()
        self.watch.check(mark)
        if mark == head.mark:
            return head
        tables = {}
        if self._log.still_has(since := head.mark if head.mark.position else self._opened_at):
            changed = set(map(table_of_stream, streams_changed(self._log, since.position)))
            tables = {name: current for name, current in head.tables.items() if name not in changed}
        return self._head_at(mark, tables)

    def _head_at(self, mark: Mark, tables: dict[str, StreamState[Session]]) -> Head:
        return Head(mark, self._aggregates.site(), self._aggregates.staff(), tables)

    def _begin(self, head: Head) -> WriteTransaction:
        transaction = WriteTransaction(self._log, self._aggregates, head, self._clock())
        self._prepare(transaction)
        return transaction

    def _remember(self, transaction: WriteTransaction) -> None:
        self._head = transaction.head
        self.watch.note(transaction.latest_rows)
        for name, current in transaction.tables.items():
            self._log.keep(current)
            if current.state.table.open:
                self._head.tables[name] = current
            else:
                self._head.tables.pop(name, None)
