"""The seven aggregates, each loaded through the log's Repository."""

from typing import Any

from cutbook.domain.aggregate import Aggregate
from cutbook.domain.corrections.cases import Case
from cutbook.domain.corrections.state import Corrections
from cutbook.domain.house.drops import Drop
from cutbook.domain.house.players import Players
from cutbook.domain.house.site import Site
from cutbook.domain.house.staff import Staff
from cutbook.domain.money import Currency
from cutbook.domain.record import streams
from cutbook.domain.record.envelope import Entry
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.session import Session
from cutbook.projections.log.application import Log
from cutbook.projections.log.recent_hands import from_recent_hands
from cutbook.projections.log.streams import StreamState

NO_SITE = StreamState.starting(streams.SITE, Site())
NO_STAFF = StreamState.starting(streams.STAFF, Staff())
NO_PLAYERS = StreamState.starting(streams.PLAYERS, Players())


class Aggregates:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._sessions: dict[str, int] = {}  # each table's latest, when last asked: a place to look first

    def site(self, version: int | None = None) -> StreamState[Site]:
        return self._log.load(NO_SITE, version)

    def staff(self, version: int | None = None) -> StreamState[Staff]:
        return self._log.load(NO_STAFF, version)

    def players(self, version: int | None = None) -> StreamState[Players]:
        return self._log.load(NO_PLAYERS, version)

    def corrections(self, hand: str, version: int | None = None) -> StreamState[Corrections]:
        return self._log.load(StreamState.starting(streams.corrections_stream(hand), Corrections()), version)

    def case(self, case: str, version: int | None = None) -> StreamState[Case]:
        return self._log.load(StreamState.starting(streams.case_stream(case), Case()), version)

    def drop(self, drop: str, version: int | None = None) -> StreamState[Drop]:
        return self._log.load(StreamState.starting(streams.drop_stream(drop), Drop()), version)

    def session(self, table: str, number: int, currency: Currency, version: int | None = None) -> StreamState[Session]:
        log = self._log
        stream = streams.session_stream(table, number)
        not_in_memory = log.snapshots and not log.snapshots.kept(stream, version)
        if not_in_memory and (current := from_recent_hands(log, stream, currency, version)):
            if version is None:
                log.keep(current)
            return current
        return log.load(StreamState.starting(stream, Session.unopened(table, currency, number - 1)), version)

    def latest_session(self, table: str, site: Site) -> StreamState[Session]:
        """Not one that was opened beside it. For a table that has never been opened, its first before any event."""
        hint = self._sessions.get(table, 1)
        currency = site.currency
        current = self.session(table, hint, currency) if table in self._sessions else None
        if current and current.state.table.open:
            return current
        highest = self._log.count_streams(streams.sessions_of(table), hint if current and current.last else 0)
        if number := site.current_session(table, highest):
            self._sessions[table] = number
        return current if current and number == hint else self.session(table, number or 1, currency)

    def has_loaded(self, table: str) -> bool:
        return table in self._sessions

    def of_stream(self, stream: str, currency: Currency, version: int | None = None) -> StreamState[Any]:
        match stream.split("/"):
            case ["table", table, number]:
                return self.session(table, int(number), currency, version)
            case ["hand", hand]:
                return self.corrections(hand, version)
            case ["case", case]:
                return self.case(case, version)
            case ["drop", drop]:
                return self.drop(drop, version)
            case [streams.SITE]:
                return self.site(version)
            case [streams.STAFF]:
                return self.staff(version)
            case [streams.PLAYERS]:
                return self.players(version)
        raise Refusal("damaged_log", f"The log has a stream {stream[:100]!r} of no known kind. Run `cutbook verify`.")


class Follower:
    """The aggregates of whoever reads the log in order. It holds only those that are likely to come again."""

    def __init__(self, log: Log) -> None:
        self._aggregates = Aggregates(log)
        self._held: dict[str, StreamState[Any]] = {}

    def after(self, entry: Entry, currency: Currency) -> StreamState[Any]:
        known = self._held.pop(entry.stream, None)
        if known is None or known.version != entry.version - 1:
            known = self._aggregates.of_stream(entry.stream, currency, entry.version - 1)
        current = known.after(entry)
        if _goes_on(current.state):
            self._held[entry.stream] = current
        return current


def _goes_on(state: Aggregate) -> bool:
    return state.table.open if isinstance(state, Session) else isinstance(state, Site | Staff | Players)
