"""Play that missed its session's close: the session is reopened where it stood, played on, and closed again."""

from dataclasses import replace

import msgspec

from cutbook.api.service.recording.recorder import Recorder
from cutbook.api.service.recording.submission import Answer, Submission
from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.domain.corrections.history import plain_command, standing
from cutbook.domain.record.streams import session_stream
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.session import Session
from cutbook.projections.log.application import Log
from cutbook.projections.log.streams import StreamState


def record_late(transaction: WriteTransaction, submission: Submission, session: int, reason: str) -> Answer:
    caller = replace(transaction.authorise(submission.caller), via="late")
    table, commands = submission.table, submission.commands
    if any(isinstance(command, c.OpenTable) for command in commands):
        raise Refusal("invalid", "Late play goes on in a session that has closed; it cannot open another.")
    if not isinstance(commands[-1], c.CloseTable):
        submission = replace(submission, commands=(*commands, c.CloseTable(at=commands[-1].at)))
    recorder = Recorder(transaction, [submission])
    if first := recorder.repeated(submission, session_stream(table, session)):
        return first
    latest = transaction.table(table).state.table.session
    current = transaction.aggregates.session(table, session, transaction.site.currency)
    if current.last is None:
        raise Refusal("unknown_session", f"There is no session {table}.{session}.")
    resume = (c.ResumeSession(reason), *_interrupted_hand(transaction.log, current))
    timed = tuple(msgspec.structs.replace(command, at=commands[0].at) for command in resume)
    current, _ = recorder.play(current, replace(submission, commands=timed, key=None), caller)
    current, recorded = recorder.play(current, submission, caller)
    if session == latest:
        transaction.tables[table] = current
    return Answer(recorded, repeated=False)


def _interrupted_hand(log: Log, closed: StreamState[Session]) -> list[c.AnyCommand]:
    """The close voided a hand that had begun, so late play starts it again."""
    table = closed.state.before_close
    if not (table and table.hand):
        return []
    entries = list(standing(log.stream(closed.stream)))
    start = max(n for n, entry in enumerate(entries) if isinstance(entry.events[0], e.HandStarted))
    return [
        command
        for command in map(plain_command, entries[start:])
        if isinstance(command, c.DealLayout | c.DealPiles)
        or (isinstance(command, c.Shuffle | c.Cut) and command.player in table.seats)
    ]
