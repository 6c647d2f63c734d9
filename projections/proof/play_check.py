"""Following each table's play by the rules, so that one wrong entry does not make every later one look wrong.

After an entry that the rules disagree with, play may have gone on from it as it is recorded, or as it should have been.
Both are followed, until a later entry agrees with only one. Where neither can be known, the table is in doubt until the
next hand gives its opening position.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import asdict, replace

from cutbook.domain.house.sessions import SessionVoided
from cutbook.domain.house.site import Site
from cutbook.domain.money import Currency
from cutbook.domain.record.envelope import FORGED, Entry, Row
from cutbook.domain.record.streams import session_stream, table_of_stream
from cutbook.domain.table.events import EntryStruck, HandStarted, TableOpened
from cutbook.domain.table.session import Session
from cutbook.domain.table.state import Table
from cutbook.projections.log.aggregates import Aggregates
from cutbook.projections.log.application import Log
from cutbook.projections.log.recent_hands import from_recent_hands
from cutbook.projections.log.recorder import BEYOND
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.redecide import redecide, was_entered_alone

_MOST_FOLLOWED = 8
_EARLY_IN_A_HAND = ("shuffled.", "pack_cut.", "layout_dealt.", "piles_dealt.")


class Checked(NamedTuple):
    """The session on either side of an entry, as far as it is known. Findings `in_doubt` may be earlier damage's."""

    findings: list[Finding]
    before: Session | None = None
    after: Session | None = None
    in_doubt: bool = False


@dataclass(slots=True)
class _Followed:
    sessions: list[Session] = field(default_factory=list)
    in_doubt: bool = False
    hands: int = 0
    in_play: bool = False


class PlayCheck:
    """Play up to position `after` is taken as it is recorded."""

    def __init__(self, log: Log, after: int) -> None:
        self._log = log
        self._aggregates = Aggregates(log)
        self._after = after
        self._open: dict[str, _Followed] = {}

    def check(self, entry: Entry, site: Site) -> Checked:
        first = entry.events[0]
        followed = self._open.get(entry.stream)
        currency = site.currency
        findings = self._check_opening(entry, site) if isinstance(first, TableOpened) else []
        if followed is None and self._after and entry.version > 1:
            followed = self._open[entry.stream] = _Followed(in_doubt=True)  # It stays so if it cannot be loaded.
            followed.sessions = [self._as_of(entry.stream, entry.version - 1, currency)]
            followed.in_doubt = False
        elif followed is None or (not followed.sessions and isinstance(first, HandStarted)):
            followed = self._open[entry.stream] = _Followed(in_doubt=True)
            followed.sessions = [self._session_before(entry, currency)]
            followed.in_doubt = not isinstance(first, TableOpened | HandStarted)
        if not followed.sessions:
            return Checked([])
        in_doubt = followed.in_doubt or isinstance(first, EntryStruck)  # A strike can reach back into the damage.
        disagreements, before, after = _follow(followed, entry)
        if isinstance(first, HandStarted) and followed.in_doubt:
            followed.sessions = [after] if after else []
            followed.in_doubt = False
        elif not only_amounts(disagreements):
            followed.in_doubt = True
        if after:
            followed.hands = after.table.hands
            followed.in_play = after.table.hand is not None
            if not after.table.open:
                del self._open[entry.stream]
        return Checked(findings + disagreements, before, after, in_doubt)

    def check_void(self, entry: Entry, void: SessionVoided, site: Site) -> list[Finding]:
        name = f"{void.table}.{void.session}"
        stream = session_stream(void.table, void.session)
        is_closed = stream not in self._open and self._was_closed(stream, entry.position, site.currency)
        faults = {
            "has no second person": was_entered_alone(entry),
            "is its second": name in site.voided,
            "comes before its close": not is_closed,
        }
        return [
            Finding.at(entry.rows[0], "rules", f"the void of session {name} {one}") for one in faults if faults[one]
        ]

    def doubt(self, stream: str) -> None:
        if followed := self._open.get(stream):
            followed.in_doubt = True

    def lose(self, row: Row) -> None:
        """Nothing more is checked at the row's table until its next hand."""
        if table_of_stream(row.stream):
            followed = self._open.setdefault(row.stream, _Followed())
            if _starts_a_hand(followed, row):
                followed.hands = followed.hands + 1
                followed.in_play = True
            followed.sessions, followed.in_doubt = [], True

    def hand_of(self, row: Row, or_before: bool = False) -> str | None:
        """The hand of a row that is yet to be checked, or of what is missing just before it."""
        if (followed := self._open.get(row.stream)) is None:
            return None
        number = followed.hands + (_starts_a_hand(followed, row) and not (or_before and followed.in_play))
        session = row.stream.partition("/")[2].replace("/", ".")  # not parsed, since the name may be forged
        return f"{session}.{number}" if number else None

    def _check_opening(self, entry: Entry, site: Site) -> list[Finding]:
        """A session waits for the one before it to close, and for the table's own, unless it is opened beside that."""
        table, number = _session_of(entry.stream)
        earlier = {number - 1, site.current_session(table, number - 1)} - {0}
        beside = site.current_session(table, number)
        return [
            Finding.at(entry.rows[0], "sessions", f"session {table}.{one} is missing, or never closed")
            for one in sorted(earlier - {beside})
            if not self._was_closed(session_stream(table, one), entry.position, site.currency)
        ]

    def _was_closed(self, stream: str, position: int, currency: Currency) -> bool:
        if stream in self._open or not self._after:
            return self._log.exists(stream) and not self._open.pop(stream, _Followed()).sessions
        last = self._log.version_before(stream, BEYOND)
        while last and last.position > position:
            last = self._log.version_before(stream, last.version)
        if last is None or last.position > self._after:
            return last is not None
        return not self._as_of(stream, last.version, currency).table.open

    def _as_of(self, stream: str, version: int, currency: Currency) -> Session:
        recent = from_recent_hands(self._log, stream, currency, version)
        return (recent or self._aggregates.session(*_session_of(stream), currency, version)).state

    def _session_before(self, entry: Entry, currency: Currency) -> Session:
        first = entry.events[0]
        if isinstance(first, HandStarted):
            return Session(Table.at(first.opening, currency), entry.version - 1)
        table, number = _session_of(entry.stream)
        if isinstance(first, TableOpened):
            return Session.unopened(table, currency, number - 1)
        return self._aggregates.session(table, number, currency, entry.version - 1).state


def only_amounts(findings: list[Finding]) -> bool:
    """Whether the play itself is as the rules have it."""
    return all(one.mismatches and all(mismatch.money for mismatch in one.mismatches) for one in findings)


def _follow(followed: _Followed, entry: Entry) -> tuple[list[Finding], Session, Session | None]:
    """Judge an entry by the session that it fits best. Gives the findings, that session, and it after the entry."""
    tried = [(session, redecide(session, entry)) for session in followed.sessions]
    if agreeing := [(session, outcome.after) for session, outcome in tried if outcome.after and not outcome.findings]:
        followed.sessions = [after for _, after in agreeing]
        return [], *agreeing[0]
    tried.sort(key=lambda pair: sum(len(finding.mismatches) or 1 for finding in pair[1].findings))
    followed.sessions = []
    for session, outcome in tried:
        for after in (outcome.after, _as_recorded(session, entry)):
            if after and after not in followed.sessions and len(followed.sessions) < _MOST_FOLLOWED:
                followed.sessions.append(after)
    best, outcome = tried[0]
    return outcome.findings, best, _as_recorded(best, entry)


def _as_recorded(session: Session, entry: Entry) -> Session | None:
    if isinstance(first := entry.events[0], HandStarted):
        session = replace(session, table=replace(session.table, **asdict(first.opening), hand=None))
    with suppress(*FORGED):
        return replace(session, version=entry.version - 1).after(entry.events)
    return None


def _starts_a_hand(followed: _Followed, row: Row) -> bool:
    return row.name.startswith("hand_started.") or (not followed.in_play and row.name.startswith(_EARLY_IN_A_HAND))


def _session_of(stream: str) -> tuple[str, int]:
    _, table, number = stream.split("/")
    return table, int(number)
