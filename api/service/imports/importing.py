"""Importing a file of play: all of it or none, and never twice."""

import pickle
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import islice
from tempfile import TemporaryFile
from typing import IO

from cutbook.api.service.access import Caller
from cutbook.api.service.house.site_settings import ClockChange, set_clock
from cutbook.api.service.imports.line import Line, Problem
from cutbook.api.service.recording.recorder import Recorder
from cutbook.api.service.recording.submission import Submission, without_envelope
from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.api.service.service import Service
from cutbook.domain.house.site import ClockSet
from cutbook.domain.parsing import encode
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.session import Events
from cutbook.projections import books
from cutbook.projections.log.database import Unavailable
from cutbook.projections.progress import Progress, unwatched
from cutbook.projections.views.words import counted

_AT_ONCE = 1000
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
    caller, summary = replace(caller, via="import"), Summary()
    with TemporaryFile() as spool, suppress(_RollBack):
        # The file is read through first, so that the tables are not kept waiting while a workbook is parsed.
        fingerprint, total, readable = _spool(lines, spool, progress)
        storing = readable and not dry_run
        with service.writer.transaction() if storing else service.writer.rehearsal() as transaction:
            change = set_clock(transaction, caller, clock) if clock else None
            for done, (table, outcome) in enumerate(_play(transaction, caller, spool, fingerprint, storing), 1):
                summary.count(table, outcome)
                tell(outcome)
                if not done % _AT_ONCE:
                    progress(done, total)
            if summary.refused or (change and not summary.new):
                raise _RollBack
        summary.clock_change = change
    summary.recorded = storing and not summary.refused
    return summary


def _spool(lines: Iterable[Line], spool: IO[bytes], progress: Progress) -> tuple[str, int, bool]:
    """The fingerprint is of the commands, so the same play is known again however its file was saved."""
    fingerprint, total, readable, remaining = sha256(), 0, True, iter(lines)
    while chunk := list(islice(remaining, _AT_ONCE)):
        fingerprint.update(b"".join(encode(line.command) for line in chunk))
        total, readable = total + len(chunk), readable and not any(line.problems for line in chunk)
        pickle.dump(chunk, spool)
        progress(0, total)
    spool.seek(0)
    return fingerprint.hexdigest()[:24], total, readable


def _play(
    transaction: WriteTransaction, caller: Caller, spool: IO[bytes], fingerprint: str, storing: bool
) -> Iterator[tuple[str, Outcome]]:
    recorder, done = Recorder(transaction), 0
    while spool.read(1):
        spool.seek(-1, 1)
        chunk: list[Line] = pickle.load(spool)  # what `_spool` wrote a moment ago, and nothing from outside
        submissions = [_submission(caller, line, f"file:{fingerprint}:{n}") for n, line in enumerate(chunk, done)]
        recorder.retries.expect(filter(None, submissions))
        for line, submission in zip(chunk, submissions, strict=True):
            yield submission.table if submission else "", _outcome(recorder, line, submission)
        done += len(chunk)
        if storing:
            transaction.flush()
            recorder.retries.forget()
        else:
            transaction.pending.clear()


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
    if line.command.key is None:
        recorder.retries.forget(submission.scoped_key)
    return Outcome(line.number, answer.events, already)
