"""Recording a file's lines, each in its session: the table's own, one that has closed, or one beside live play."""

from datetime import datetime
from functools import partial

from msgspec.structs import replace

from cutbook.api.service.access import Caller
from cutbook.api.service.imports.blame import problem_at
from cutbook.api.service.imports.files.chronology import check_no_idle_day
from cutbook.api.service.imports.known.differences import local_time
from cutbook.api.service.imports.known.plan import Plan
from cutbook.api.service.imports.known.sameness import CLOCKS_DIFFER
from cutbook.api.service.imports.outcome import LineOutcome
from cutbook.api.service.imports.sittings import Sitting
from cutbook.api.service.imports.spool import Spool, Spooled
from cutbook.api.service.recording.recorder import Recorder
from cutbook.api.service.recording.submission import Answer, Submission
from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.domain.house.sessions import ImportedAnyway
from cutbook.domain.record.streams import session_stream
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table.session import Events, Session
from cutbook.projections.log.database import Unavailable
from cutbook.projections.log.streams import StreamState
from cutbook.projections.views.departures import noted_in_words

_IN_ORDER = "The exports of one session are imported in order, with no day left out."


class Placer:
    def __init__(
        self, transaction: WriteTransaction, caller: Caller, spool: Spool, plans: list[Plan], allow_gaps: bool
    ) -> None:
        self._allow_gaps = allow_gaps
        self._transaction = transaction
        self._caller = caller
        self._spool = spool
        self._plans = plans
        self._recorder = Recorder(transaction)
        self._begun = set[int]()  # the sittings that have had a new line
        self._apart = dict[int, StreamState[Session]]()  # by sitting, those that are not their table's current session
        self._resumed = dict[int, Events]()  # what took a closed session up again, until a line has told of it
        self.beside = set[int]()  # the sittings that are recorded beside an open session
        self.ending = dict[int, datetime]()  # those that close the session that was open, with its last entry's time
        self._own = set[tuple[str, int]]()  # the sessions that this file has play in

    def play(self, chunk: list[Spooled]) -> list[LineOutcome]:
        submissions = list(map(self._submission, chunk))
        retries, outcomes = self._recorder.retries, []
        retries.expect(filter(None, submissions))
        for one, submission in zip(chunk, submissions, strict=True):
            outcomes.append(self._outcome(one, submission))
            if submission and not self._spool.may_repeat(submission.key):
                retries.forget(submission.scoped_key)
        return outcomes

    def flush(self) -> None:
        self._transaction.flush()
        self._recorder.retries.forget()

    def _submission(self, one: Spooled) -> Submission | None:
        if one.sitting is None or one.line.command is None:
            return None
        keys = self._spool.keys_of(one.ordinal, one.line, self._plans[one.sitting].attempt)
        command = replace(one.line.command, table=None, key=None)
        return Submission(self._caller, self._spool.sittings[one.sitting].table, (command,), keys[0], spellings=keys)

    def _outcome(self, one: Spooled, submission: Submission | None) -> LineOutcome:
        line = one.line
        if submission is None or one.sitting is None:
            return LineOutcome(line.number, problems=line.problems, table=line.table, unreadable=True)
        plan = self._plans[one.sitting]
        told = partial(LineOutcome, line.number, table=submission.table)
        if plan.matches:
            self._own.add((submission.table, plan.matches))
        if problem := plan.problem_of(one):
            return told(problems=(problem,))
        if (position := plan.known.get(one.ordinal)) is not None:
            return told(self._events_at(position), already=True)
        if self._only_carries_on(one.sitting, submission.commands[0]):
            return told(already=True)
        try:
            answer, already = self._recorder.repeated(submission) or self._record(one.sitting, submission)
        except Unavailable:
            raise
        except Refusal as refusal:
            if refusal.code == "key_reused" and not line.key:  # This very line, by way of an export that spelt it out.
                return told(already=True)
            return told(problems=(problem_at(line, refusal, self._session(one.sitting).state),))
        if already:
            return told(answer.events, already=True)
        departures = (noted_in_words(noted, self._transaction.site.currency) for noted in self._recorder.departures)
        warnings = (*filter(None, [line.warning]), *(f"It is listed as an exception that {one}." for one in departures))
        events = self._resumed.pop(one.sitting, ()) + answer.events
        return self._booked(one.sitting, one, told(events, warnings=warnings))

    def _only_carries_on(self, sitting: int, command: c.AnyCommand) -> bool:
        """An export of the next day opens the table to carry a position, which the open session may be at."""
        carried = self._spool.sittings[sitting].carried
        if not carried or sitting in self._begun or not isinstance(command, c.OpenTable | c.CarryOver):
            return False
        live = self._session(sitting).state.table
        same = all(
            getattr(live, name) == getattr(carried, name) for name in ("seats", "banker", "bank", "box", "hands")
        )
        return live.open and not live.hand and same

    def _events_at(self, position: int) -> Events:
        return next(self._transaction.log.entries(position - 1, page=20)).table_events if position else ()

    def _booked(self, sitting: int, one: Spooled, outcome: LineOutcome) -> LineOutcome:
        current = self._session(sitting)
        differs_from = self._plans[sitting].differs_from
        table = current.state.table
        self._own.add((table.table, table.session))
        if differs_from and one.ordinal == self._spool.sittings[sitting].first.ordinal:
            self._transaction.add_to_site(self._caller, ImportedAnyway(table.table, table.session, differs_from))
        lost_its_time = one.line.in_a_sheet and one.line.command and not one.line.command.at  # with a row above
        if lost_its_time or current.last is None:
            return replace(outcome, session=table.session)
        return replace(outcome, session=table.session, day=current.last.stamp.day, own_day=current.last.stamp.own_day)

    def _session(self, sitting: int) -> StreamState[Session]:
        return self._apart.get(sitting) or self._transaction.table(self._spool.sittings[sitting].table)

    def _record(self, sitting: int, submission: Submission) -> Answer:
        if sitting not in self._begun:
            self._begun.add(sitting)
            self._begin(sitting, submission)
        if isinstance(submission.commands[0], c.CloseTable) and sitting in self.ending:
            self._check_closes_last(self._spool.sittings[sitting], self.ending[sitting])
        if sitting not in self._apart:
            return self._recorder.record(submission)
        caller = self._transaction.authorise(self._caller)
        self._apart[sitting], recorded = self._recorder.play(self._apart[sitting], submission, caller)
        return Answer(recorded, repeated=False)

    def _begin(self, number: int, submission: Submission) -> None:
        sitting = self._spool.sittings[number]
        matches = self._plans[number].matches
        current = self._transaction.table(sitting.table)
        live = current.state.table
        goes_on_in_it = matches == live.session if matches else not sitting.opens
        if live.open and goes_on_in_it and sitting.closes and current.last:
            self.ending[number] = current.last.stamp.at
        if matches and not (live.open and live.session == matches):
            self._resume(number, matches, submission)
        elif not matches and sitting.start and not (live.open and (live.table, live.session) in self._own):
            if live.open and isinstance(submission.commands[0], c.OpenTable):
                self._open_beside(number, live.session)
            elif not sitting.opens and sitting.in_a_sheet:
                self._check_has_its_session(sitting, current)

    def _resume(self, number: int, session: int, submission: Submission) -> None:
        """As late play does: from where the session stood before its close."""
        transaction = self._transaction
        sitting = self._spool.sittings[number]
        closed = transaction.aggregates.session(sitting.table, session, transaction.site.currency)
        self._apart[number] = closed
        if not sitting.closes:
            raise Refusal(
                "table_closed",
                f"This adds to session {sitting.table}.{session}, which has closed. End it with 'close table'.",
            )
        resuming = c.ResumeSession("The sheet has more play", at=submission.commands[0].at)
        resumed, recorded = self._recorder.play(
            closed, Submission(self._caller, sitting.table, (resuming,)), transaction.authorise(self._caller)
        )
        self._resumed[number] = recorded.events
        if transaction.table(sitting.table).stream == closed.stream:
            del self._apart[number]
            transaction.tables[sitting.table] = resumed
        else:
            self._apart[number] = resumed

    def _open_beside(self, number: int, live: int) -> None:
        transaction = self._transaction
        sitting = self._spool.sittings[number]
        if sitting.carried:
            message = f"This export starts part-way through a session, but {sitting.table} is open at another point."
            raise Refusal("table_open", f"{message} {_IN_ORDER}")
        beside = transaction.site.open_beside(sitting.table, live)
        unopened = Session.unopened(sitting.table, transaction.site.currency, beside.session - 1)
        self._apart[number] = StreamState.starting(session_stream(sitting.table, beside.session), unopened)
        if not sitting.closes:
            message = f"Table {sitting.table} is open already, so this would be a session of its own."
            ending = "End it with 'close table'."
            advice = ending if sitting.in_a_sheet else f"{_IN_ORDER} Is it no export? {ending}"
            raise Refusal("table_open", f"{message} {advice}")
        transaction.add_to_site(self._caller, beside)
        self.beside.add(number)

    def _check_has_its_session(self, sitting: Sitting, current: StreamState[Session]) -> None:
        """Of a sheet's play that has no opening, and so would go on in the table's own session."""
        advice = "Begin it with 'open table'; or, to add to a session, type that from its opening."
        if not current.state.table.open:
            raise Refusal("table_closed", f"Table {sitting.table} is not open. {advice}", field="table")
        opened = next(self._transaction.log.stream(current.stream, page=5)).stamp.at
        if sitting.start and opened - sitting.start > CLOCKS_DIFFER:
            message = f"This would go into the session that is open at {sitting.table}, but is from before it opened."
            raise Refusal("wrong_time", f"{message} {advice}", field="at")
        if sitting.start and current.last and not self._allow_gaps:
            check_no_idle_day(sitting.start, current.last.stamp.at)

    def _check_closes_last(self, sitting: Sitting, latest: datetime) -> None:
        """No option lets last night's paper end a session that has been used since."""
        if sitting.in_a_sheet and sitting.end and latest - sitting.end > CLOCKS_DIFFER:
            used = local_time(self._transaction.site, latest)
            message = f"This would close the session that is open at {sitting.table}, which has an entry of {used}."
            raise Refusal("wrong_time", f"{message} Check its time, or leave the close out.", field="at")
