"""Table sessions, loaded from their streams and kept up to date from where they were left."""

from threading import Lock

from cutbook.domain.corrections.history import Step
from cutbook.domain.record.envelope import Entry, session_stream
from cutbook.domain.table.session import Session, advance
from cutbook.domain.table.state import Table
from cutbook.domain.values import Value
from cutbook.projections.log.application import Log

KEPT = 2000
_UNOPENED = Session(Table(table="", session=0, currency=""))


class LoadedSession(Value, frozen=True):
    session: Session = _UNOPENED
    last: Step | None = None

    @property
    def position(self) -> int:
        """Where the session's latest event is in the log. Clients know it as the table's version."""
        return self.last.entry.rows[-1].position if self.last else 0

    def after(self, entry: Entry, session: Session | None = None) -> "LoadedSession":
        session = session or advance(self.session, entry.table_events)
        return LoadedSession(session, Step(entry, self.session.table, session.table))


class Sessions:
    """Holds only what has been committed. A closed session is seldom wanted again, so it may be dropped."""

    def __init__(self, log: Log, keep_closed: bool = True) -> None:
        self._log = log
        self._keep_closed = keep_closed
        self._kept: dict[str, LoadedSession] = {}
        self._numbers: dict[str, int] = {}
        self._lock = Lock()

    def at(self, stream: str, version: int | None = None) -> LoadedSession:
        """A session at a version, or as it is now."""
        loaded = self._kept.get(stream)
        if loaded and loaded.session.version == version:
            return loaded
        if loaded is None or (version is not None and loaded.session.version > version):
            loaded = LoadedSession()
        before, last = loaded.session, None
        for entry in self._log.stream(stream, before.version, version) if version != 0 else ():
            before, last = advance(before, last.table_events) if last else before, entry
        loaded = LoadedSession(before).after(last) if last else loaded
        self.keep(stream, loaded)
        return loaded

    def latest(self, table: str, currency: str) -> LoadedSession:
        """A table's latest session."""
        known = self._numbers.get(table, 0)
        if known and (loaded := self.at(session_stream(table, known))).session.table.open:
            return loaded
        if number := self._log.count_streams(f"table/{table}/", known):
            self._numbers[table] = number
            return self.at(session_stream(table, number))
        return LoadedSession(Session.unopened(table, currency))

    def pass_through(self, entry: Entry) -> tuple[Session, Session]:
        """The session before an entry and after it, for whoever reads the log in order."""
        before = self.at(entry.stream, entry.version - 1)
        self.keep(entry.stream, after := before.after(entry))
        return before.session, after.session

    def forget(self) -> None:
        self._kept, self._numbers = {}, {}

    def keep(self, stream: str, loaded: LoadedSession) -> None:
        with self._lock:
            self._kept.pop(stream, None)
            if loaded.last and (self._keep_closed or loaded.session.table.open):
                self._kept[stream] = loaded
                if len(self._kept) > KEPT:
                    del self._kept[next(iter(self._kept))]
