"""Recording commands at a table: a batch all together, or not at all."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from itertools import chain
from typing import NamedTuple

from msgspec import Raw
from msgspec.structs import replace

from cutbook.api.service.access import Caller
from cutbook.api.service.recording.gap_times import check_gap_times
from cutbook.api.service.recording.retries import Retries
from cutbook.api.service.recording.second_person import second_for
from cutbook.api.service.recording.submission import Answer, Recorded, Submission, as_stored, numbered
from cutbook.api.service.recording.table_mispays import follow_through
from cutbook.api.service.recording.vetting import VETTED, Vetting, vouched_for
from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.domain.corrections.state import Corrections, check_against_corrections
from cutbook.domain.house.terms import DepartureNoted
from cutbook.domain.parsing import encode
from cutbook.domain.record.streams import session_stream
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.session import Events, Session, decide
from cutbook.projections.log.streams import StreamState
from cutbook.projections.views.departures import noted_in_words

CLOCK_SKEW = timedelta(minutes=5)
_EARLIEST = datetime(1970, 1, 1, tzinfo=UTC)


class _Decided(NamedTuple):
    command: c.AnyCommand
    at: datetime | None
    events: Events
    after: Session
    second: str | None
    departures: list[DepartureNoted]


class Recorder:
    """Records submissions into one transaction. Those with keys that may have been used must be `expected`."""

    def __init__(self, transaction: WriteTransaction, expected: Iterable[Submission] = ()) -> None:
        self._transaction = transaction
        self._vetting = Vetting(transaction)
        self.departures: list[DepartureNoted] = []  # those of the latest submission to have been played
        self.retries = Retries(transaction.log)
        self.retries.expect(expected)

    def record(self, submission: Submission) -> Answer:
        transaction = self._transaction
        caller = transaction.authorise(submission.caller)
        if first := self.repeated(submission):
            return first
        current = transaction.table(submission.table)
        if not submission.expects(current.mark):
            raise Refusal("table_moved_on", self._how_it_differs(submission.table, current))
        transaction.tables[submission.table], recorded = self.play(current, submission, caller)
        return Answer(recorded, repeated=False)

    def repeated(self, submission: Submission, stream: str | None = None) -> Answer | None:
        if first := self.retries.first_answer(submission, stream):
            # A primary that crashed, or was hung up on, shows a commit that no standby may have yet.
            self._transaction.must_commit = True
            return Answer(first, repeated=True)
        return None

    def play(
        self, current: StreamState[Session], submission: Submission, caller: Caller
    ) -> tuple[StreamState[Session], Recorded]:
        """Decide every command, and only then append any."""
        transaction = self._transaction
        decided = self._decide_all(current.state, submission, caller)
        all_events = list[e.TableEvent]()
        key, batch = submission.key, len(decided)  # which only the first entry bears
        for command, at, events, after, second, _ in decided:
            stamp = transaction.stamp(caller, len(events), at)
            stamp = replace(stamp, second=second, key=key, batch=batch, command=Raw(encode(as_stored(command))))
            stream = session_stream(submission.table, after.table.session)
            entry = transaction.append(stream, after.version - len(events) + 1, stamp, events)
            current = StreamState(stream, after, current.state, entry)
            key, batch = None, 1
            all_events += events
        # Only now, since a retry finds a batch's entries by their standing together.
        for hand in dict.fromkeys([event.hand for event in all_events if type(event) is e.MispayRecorded]):
            follow_through(transaction, caller, hand)
        self.departures = []
        for one in decided:
            if one.departures:
                transaction.add_to_site(caller, *one.departures, at=one.at, second=one.second)
                self.departures += one.departures
        recorded = Recorded.up_to(current.mark, tuple(all_events))
        self.retries.remember(submission, recorded)
        return current, recorded

    def _decide_all(self, session: Session, submission: Submission, caller: Caller) -> list[_Decided]:
        second = submission.second and self._transaction.authorise(submission.second)
        decided = []
        for number, command in enumerate(submission.commands, 1):
            try:
                events, session = self._decide(session, command)
                departures, witness = self._vet(caller, second, command, events, session)
            except Refusal as refusal:
                if type(refusal) is Refusal:
                    raise numbered(refusal, number, of=len(submission.commands)) from None
                raise
            at = command.at and command.at.astimezone(UTC)
            decided.append(_Decided(command, at, events, session, witness, departures))
        return decided

    def _vet(
        self, caller: Caller, second: Caller | None, command: c.AnyCommand, events: Events, after: Session
    ) -> tuple[list[DepartureNoted], str | None]:
        """How an entry departs from the house's terms, and the second person who stands behind it."""
        transaction = self._transaction
        if type(events[0]) not in VETTED:
            return [], second_for(events, caller, second)
        is_a_gap = isinstance(command, c.RecordGap)
        played = is_a_gap or vouched_for(caller, second, command.at)
        found = self._vetting.departures(events[0], after.table, command.at or transaction.now, played)
        if second and not is_a_gap and any(one.kind == "barred_player" for one in found):
            return found, second.name
        to_approve = found if "supervisor_for_departures" in transaction.site.policies else []
        words = "; and ".join(noted_in_words(one, transaction.site.currency) for one in to_approve)
        seated = [one.who or "" for one in to_approve if one.kind == "staff_in_seat"]
        return found, second_for(events, caller, second, words, {*chain(*map(self._vetting.names_of, seated))})

    def _how_it_differs(self, table: str, current: StreamState[Session]) -> str:
        if self._transaction.site.lost_at(table):
            return f"The record of table {table} has gone back. Enter the play that was lost before this."
        if current.last is None:
            return f"Table {table} has never been opened."
        return f"Table {table} has moved on, last by {current.last.stamp.by}. Look at it again first."

    def _decide(self, session: Session, command: c.AnyCommand) -> tuple[Events, Session]:
        if command.at and not _EARLIEST <= command.at <= self._transaction.now + CLOCK_SKEW:
            message = "'at' must be from 1970 on, and not in the future. Check the clock."
            raise Refusal("wrong_time", message, field="at")
        self._transaction.log.database.check_holds(command)
        if isinstance(command, c.OpenTable) and not (table := session.table).open:
            site = self._transaction.site
            taken = site.highest_session(table.table, table.session) if session.version else table.session
            session = Session.unopened(table.table, site.currency, taken)
        events, after = decide(session, command)
        check_against_corrections(session, events[0], self._corrections)
        if type(events[0]) is e.GapRecorded:
            check_gap_times(self._transaction, session.table, events[0])
        return events, after

    def _corrections(self, hand: str) -> Corrections:
        return self._transaction.aggregates.corrections(hand).state
