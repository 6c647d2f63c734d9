"""Importing a file of play: all of it or none, and never twice."""

import pickle
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from tempfile import TemporaryFile

from cutbook.api.service.access import Caller
from cutbook.api.service.house.site_settings import ClockChange, set_clock
from cutbook.api.service.imports.line import Line, Problem
from cutbook.api.service.imports.spool import Spool, unpickled
from cutbook.api.service.recording.recorder import Recorder
from cutbook.api.service.recording.submission import Submission, without_envelope
from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.api.service.service import Service
from cutbook.domain.house.site import ClockSet
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.session import Events
from cutbook.projections import books
from cutbook.projections.log.database import Unavailable
from cutbook.projections.progress import Progress, unwatched
from cutbook.projections.views.words import counted

_MOVED = {
    "bank_funded": "Put into banks",
    "bet_placed": "Staked",
    "bet_collected": "Collected from losers",
    "bet_paid": "Paid to winners, with their stakes",
    "bet_returned": "Stakes returned",
    "house_cut_taken": "Cut taken",
    "bank_passed": "Taken back from banks",
    "mispay_recorded": "Mispaid",
}


@dataclass(frozen=True)
class Outcome:
    """What came of one line: its events, or its problems."""

    line: int
    events: Events = ()
    already: bool = False
    problems: tuple[Problem, ...] = ()


@dataclass
class Summary:
    """`moved` is the money that the new commands move, by kind; `accounts` is what each account gains by them."""

    new: int = 0
    already: int = 0
    refused: int = 0
    hands: int = 0
    recorded: bool = False
    clock_change: ClockChange | None = None
    moved: Counter[str] = field(default_factory=Counter)
    accounts: Counter[str] = field(default_factory=Counter)

    def count(self, table: str, outcome: Outcome) -> None:
        self.refused += bool(outcome.problems)
        self.already += outcome.already
        if outcome.problems or outcome.already:
            return
        self.new += 1
        for event in outcome.events:
            self.hands += event.type == "hand_started"
            for transfer in books.transfers(event, table):
                self.accounts[transfer.debit] -= transfer.amount
                self.accounts[transfer.credit] += transfer.amount
                if what := "House revenue" if transfer.credit.startswith("revenue:") else _MOVED.get(event.type):
                    self.moved[what] += transfer.amount

    @property
    def verdict(self) -> str:
        if self.refused:
            return f"Nothing is recorded: {counted(self.refused, 'line')} cannot be accepted."
        if not self.new:
            again = "This has all been recorded already, and nothing is recorded twice."
            return again if self.already else "There is no play in this file."
        new = f"{counted(self.new, 'command')}, in {counted(self.hands, 'new hand')}"
        again = f" {counted(self.already, 'command')} had been recorded already." if self.already else ""
        return f"{'Recorded' if self.recorded else 'Would record'} {new}.{again}"


class _RollBack(Exception):
    pass


def import_play(
    service: Service,
    caller: Caller,
    lines: Iterable[Line],
    dry_run: bool,
    tell: Callable[[Outcome], None],
    progress: Progress = unwatched,
    clock: ClockSet | None = None,
) -> Summary:
    """Go through every line, past any that are refused. The play is recorded only if none is.

    A `clock` is the one that the lines were read by. It becomes the store's, if any new play is recorded.
    """
    service.settings.check_not_mixed(service.site())
    with TemporaryFile() as file:
        job = _Import(service, replace(caller, via="import"), Spool(file, lines, progress), progress, clock)
        # Tables wait while the lock is held. So only a file that has been found good takes it, and nobody is told
        # anything until it has been let go.
        if not dry_run and job.spool.readable and job.is_acceptable():
            return job.record(tell)
        return job.rehearse(tell)


@dataclass(frozen=True)
class _Import:
    service: Service
    caller: Caller
    spool: Spool
    progress: Progress
    clock: ClockSet | None

    def is_acceptable(self) -> bool:
        with self.service.writer.rehearsal() as transaction:
            self._set_clock(transaction)
            return not any(outcome.problems for _, outcome in self._play(transaction, storing=False))

    def rehearse(self, tell: Callable[[Outcome], None]) -> Summary:
        with self.service.writer.rehearsal() as transaction:
            return self._summed_up(transaction, tell, storing=False)

    def record(self, tell: Callable[[Outcome], None]) -> Summary:
        """A line may still be refused, if its table has moved on since the file was checked."""
        with TemporaryFile() as outcomes:
            with suppress(_RollBack), self.service.writer.transaction() as transaction:
                clock = transaction.site.clock
                summary = self._summed_up(transaction, partial(pickle.dump, file=outcomes), storing=True)
                outcomes.flush()  # If there is no room for them, that must be known before the commit.
                if summary.refused or (not summary.new and transaction.site.clock != clock):
                    raise _RollBack
            for outcome in unpickled(outcomes):
                tell(outcome)
        summary.recorded = not summary.refused
        return summary

    def _summed_up(self, transaction: WriteTransaction, tell: Callable[[Outcome], None], storing: bool) -> Summary:
        summary, change = Summary(), self._set_clock(transaction)
        for table, outcome in self._play(transaction, storing):
            summary.count(table, outcome)
            tell(outcome)
        summary.clock_change = change if summary.new and not summary.refused else None
        return summary

    def _set_clock(self, transaction: WriteTransaction) -> ClockChange | None:
        return set_clock(transaction, self.caller, self.clock) if self.clock else None

    def _play(self, transaction: WriteTransaction, storing: bool) -> Iterator[tuple[str, Outcome]]:
        recorder, done = Recorder(transaction), 0
        for chunk in self.spool.chunks():
            own_keys = (f"file:{self.spool.fingerprint}:{number}" for number in count(done))
            submissions = [_submission(self.caller, line, key) for line, key in zip(chunk, own_keys, strict=False)]
            recorder.retries.expect(filter(None, submissions))
            for line, submission in zip(chunk, submissions, strict=True):
                yield submission.table if submission else "", _outcome(recorder, line, submission)
                if submission and not self.spool.may_repeat(submission.key):
                    recorder.retries.forget(submission.scoped_key)
            done += len(chunk)
            if storing:
                transaction.flush()
                recorder.retries.forget()
            else:
                transaction.pending.clear()
            self.progress(done, self.spool.total)


def _submission(caller: Caller, line: Line, own_key: str) -> Submission | None:
    if line.command is None or line.command.table is None:
        return None
    table, key = line.command.table, line.command.key or own_key
    return Submission(caller, table, (without_envelope(line.command, table, key),), key)


def _outcome(recorder: Recorder, line: Line, submission: Submission | None) -> Outcome:
    if submission is None or line.command is None:
        return Outcome(line.number, problems=line.problems)
    try:
        answer, already = recorder.record(submission)
    except Unavailable:
        raise
    except Refusal as refusal:
        return Outcome(line.number, problems=(line.problem(refusal),))
    return Outcome(line.number, answer.events, already)
