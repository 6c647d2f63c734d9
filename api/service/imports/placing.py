"""Recording a file's lines, each in its session: the table's own, one that has closed, or one beside live play."""

from dataclasses import replace

import msgspec

from cutbook.api.service.access import Caller
from cutbook.api.service.imports.blame import problem_at
from cutbook.api.service.imports.comparing import Plan
from cutbook.api.service.imports.outcome import Outcome
from cutbook.api.service.imports.sittings import Sitting
from cutbook.api.service.imports.spool import Spool, Spooled
from cutbook.api.service.recording.recorder import Recorder
from cutbook.api.service.recording.submission import Answer, Submission
from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.domain.house.site import ImportedAnyway
from cutbook.domain.record.streams import session_stream
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table.session import Session
from cutbook.projections.log.database import Unavailable
from cutbook.projections.log.streams import StreamState


class Placer:
    def __init__(self, transaction: WriteTransaction, caller: Caller, spool: Spool, plans: list[Plan]) -> None:
        self._transaction, self._caller, self._spool, self._plans = transaction, caller, spool, plans
        self._recorder = Recorder(transaction)
        self._begun = set[int]()  # the sittings that have had a new line
        self._apart: dict[
            int, StreamState[Session]
        ] = {}  # by sitting, those that are not their table's current session
        self.beside = set[int]()  # the sittings that are recorded beside an open session
        self._own = set[tuple[str, int]]()  # the sessions that this file has play in

    def play(self, chunk: list[Spooled]) -> list[Outcome]:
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
        keys = self._spool.keys_of(one.place, one.line, self._plans[one.sitting].attempt)
        command = msgspec.structs.replace(one.line.command, table=None, key=None)
        return Submission(self._caller, self._spool.sittings[one.sitting].table, (command,), keys[0], spellings=keys)

    def _outcome(self, one: Spooled, submission: Submission | None) -> Outcome:
        line = one.line
        if submission is None or one.sitting is None:
            return Outcome(line.number, problems=line.problems, table=line.table, unreadable=True)
        plan, told = self._plans[one.sitting], Outcome(line.number, table=submission.table)
        if plan.matches:
            self._own.add((submission.table, plan.matches))
        if one.place in plan.problems:
            return replace(told, problems=(plan.problems[one.place],))
        if (position := plan.known.get(one.place)) is not None:
            log = self._transaction.log
            return replace(
                told, events=next(log.entries(position - 1, page=20)).table_events if position else (), already=True
            )
        if plan.problems:
            first = next(iter(plan.problems.values()))
            return replace(
                told,
                problems=(
                    msgspec.structs.replace(line.problem(Refusal(first.code, first.message)), follows=first.line),
                ),
            )
        try:
            answer, already = self._recorder.repeated(submission) or self._record(one.sitting, submission)
        except Unavailable:
            raise
        except Refusal as refusal:
            return replace(told, problems=(problem_at(line, refusal, self._session(one.sitting).state),))
        if already:
            return replace(told, events=answer.events, already=True)
        current = self._session(one.sitting)
        self._own.add((submission.table, current.state.table.session))
        if plan.differs_from and one.place == self._spool.sittings[one.sitting].first[0]:
            noted = ImportedAnyway(submission.table, current.state.table.session, plan.differs_from)
            self._transaction.add_to_site(self._caller, noted)
        stamp = current.last.stamp if current.last else None
        return replace(
            told,
            events=answer.events,
            session=current.state.table.session,
            day=stamp.day if stamp else None,
            own_day=stamp.own_day if stamp else None,
        )

    def _session(self, sitting: int) -> StreamState[Session]:
        return self._apart.get(sitting) or self._transaction.table(self._spool.sittings[sitting].table)

    def _record(self, sitting: int, submission: Submission) -> Answer:
        if sitting not in self._begun:
            self._begun.add(sitting)
            self._begin(sitting, submission)
        if sitting not in self._apart:
            return self._recorder.record(submission)
        caller = self._transaction.authorise(self._caller)
        self._apart[sitting], recorded = self._recorder.play(self._apart[sitting], submission, caller)
        return Answer(recorded, repeated=False)

    def _begin(self, number: int, submission: Submission) -> None:
        sitting, matches = self._spool.sittings[number], self._plans[number].matches
        current = self._transaction.table(sitting.table)
        live = current.state.table
        if matches and not (live.open and live.session == matches):
            self._resume(number, matches, submission)
        elif not matches and live.open and sitting.start and (live.table, live.session) not in self._own:
            if sitting.opens:
                self._open_beside(number, live.session)
            elif sitting.first[1].letters:
                self._check_not_before_the_opening(sitting, current.stream)

    def _resume(self, number: int, session: int, submission: Submission) -> None:
        """As late play does: from where the session stood before its close."""
        transaction, sitting = self._transaction, self._spool.sittings[number]
        closed = transaction.aggregates.session(sitting.table, session, transaction.site.currency)
        self._apart[number] = closed
        if not sitting.closes:
            raise Refusal(
                "table_closed",
                f"This adds to session {sitting.table}.{session}, which has closed. End it with 'close table'.",
            )
        resuming = c.ResumeSession("The sheet has more play", at=submission.commands[0].at)
        resumed, _ = self._recorder.play(
            closed, Submission(self._caller, sitting.table, (resuming,)), transaction.authorise(self._caller)
        )
        if transaction.table(sitting.table).stream == closed.stream:
            del self._apart[number]
            transaction.tables[sitting.table] = resumed
        else:
            self._apart[number] = resumed

    def _open_beside(self, number: int, live: int) -> None:
        transaction, sitting = self._transaction, self._spool.sittings[number]
        beside = transaction.site.open_beside(sitting.table, live)
        unopened = Session.unopened(sitting.table, transaction.site.currency, beside.session - 1)
        self._apart[number] = StreamState.starting(session_stream(sitting.table, beside.session), unopened)
        if not sitting.closes:
            message = f"Table {sitting.table} is open already, so this would be a session of its own."
            raise Refusal("table_open", f"{message} End it with 'close table'.")
        transaction.add_to_site(self._caller, beside)
        self.beside.add(number)

    def _check_not_before_the_opening(self, sitting: Sitting, stream: str) -> None:
        opened = next(self._transaction.log.stream(stream, page=5)).stamp.at
        site = self._transaction.site
        if sitting.start and site.day_of(sitting.start) < site.day_of(opened):
            message = f"This would go into the session that is open at {sitting.table}, but is from an earlier day."
            raise Refusal("wrong_time", f"{message} Begin it with 'open table'.", field="at")
