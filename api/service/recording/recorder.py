"""Recording commands at a table: each exactly once, and a batch all together or not at all."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from itertools import islice

import msgspec

from cutbook.api.service.access import Caller, Can
from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.domain.corrections.amendments import Corrections
from cutbook.domain.corrections.history import plain_command, standing
from cutbook.domain.record import envelope
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.session import Events, Session, decide, second_person_required
from cutbook.domain.values import Value
from cutbook.projections.log.aggregates import LoadedSession
from cutbook.projections.log.application import StreamState, scoped_key

LONGEST_BATCH = 500
CLOCK_SKEW = timedelta(minutes=5)
_EARLIEST = datetime(1970, 1, 1, tzinfo=UTC)


class Recorded(Value, frozen=True):
    """`version` is the table's, after these events. Send it as If-Match to be refused if the table moves on."""

    events: Events
    version: int


@dataclass(frozen=True, slots=True)
class Submission:
    """`second` is a second person who has proved who they are; `version` is the one that the client last saw."""

    caller: Caller
    table: str
    commands: tuple[c.AnyCommand, ...]
    key: str | None = None
    second: Caller | None = None
    version: int | None = None

    @property
    def scoped_key(self) -> str | None:
        return self.key and scoped_key(self.table, self.key)


def without_envelope(command: c.AnyCommand, table: str, key: str | None) -> c.AnyCommand:
    """A command as it is stored and compared: the table and the key are kept beside it."""
    if command.table is None and command.key is None:
        return command
    if command.table not in (None, table):
        raise Refusal("invalid", f"The command names table {command.table}, but was sent to {table}.")
    if command.key not in (None, key):
        raise Refusal("invalid", "The 'key' in the command must equal the Idempotency-Key header.")
    return msgspec.structs.replace(command, table=None, key=None)


class Recorder:
    """Records submissions into one draft. Their keys are looked up together, beforehand."""

    def __init__(self, transaction: WriteTransaction) -> None:
        self._transaction = transaction
        self._stored: dict[str, int] = {}
        self._drafted: dict[str, tuple[tuple[c.AnyCommand, ...], Recorded]] = {}

    def expect(self, submissions: Iterable[Submission]) -> None:
        self._stored = self._transaction.log.positions_of_keys([key for one in submissions if (key := one.scoped_key)])

    def forget(self, key: str | None = None) -> None:
        """Drop one drafted key that will not come again, or all of them once the draft has been flushed."""
        if key:
            self._drafted.pop(key, None)
        else:
            self._drafted.clear()

    def record(self, submission: Submission) -> tuple[Recorded, bool]:
        """The answer, and whether it is a first answer given again."""
        transaction = self._transaction
        caller = transaction.authorise(submission.caller, Can.RECORD)
        if earlier := self._earlier(submission):
            return earlier, True
        loaded = transaction.table(submission.table)
        if submission.version not in (None, loaded.position):
            by = f", last by {loaded.last.entry.stamp.by}" if loaded.last else ""
            raise Refusal("table_moved_on", f"Table {submission.table} has moved on{by}. Look at it again first.")
        transaction.tables[submission.table], answer = self._play(loaded, submission, caller)
        return answer, False

    def record_late(self, submission: Submission, session: int, reason: str) -> tuple[Recorded, bool]:
        """Reopen a closed session where it stood, play the commands, and close it again."""
        transaction, commands = self._transaction, submission.commands
        caller = replace(transaction.authorise(submission.caller, Can.RECORD), via="late")
        if any(isinstance(command, c.OpenTable) for command in commands):
            raise Refusal("invalid", "Late play goes on in a session that has closed; it cannot open another.")
        if not isinstance(commands[-1], c.CloseTable):
            submission = replace(submission, commands=(*commands, c.CloseTable(at=commands[-1].at)))
        stream = envelope.session_stream(submission.table, session)
        if earlier := self._earlier(submission, stream):
            return earlier, True
        latest, loaded = transaction.table(submission.table).session.table.session, transaction.sessions.at(stream)
        if loaded.last is None:
            raise Refusal("unknown_session", f"There is no session {submission.table}.{session}.")
        resume = (c.ResumeSession(reason), *self._interrupted_hand(stream, loaded.session))
        timed = tuple(msgspec.structs.replace(command, at=commands[0].at) for command in resume)
        loaded, _ = self._play(loaded, replace(submission, commands=timed, key=None), caller)
        loaded, answer = self._play(loaded, submission, caller)
        if session == latest:
            transaction.tables[submission.table] = loaded
        return answer, False

    def _interrupted_hand(self, stream: str, session: Session) -> list[c.AnyCommand]:
        """The close voided a hand that had begun, so late play starts it again."""
        if not (session.before_close and session.before_close.hand):
            return []
        entries, seated = list(standing(self._transaction.log.stream(stream))), session.before_close.seats
        start = max(n for n, entry in enumerate(entries) if isinstance(entry.events[0], e.HandStarted))
        commands = map(plain_command, entries[start:])
        return [
            command
            for command in commands
            if isinstance(command, c.DealLayout | c.DealPiles)
            or (isinstance(command, c.Shuffle | c.Cut) and command.player in seated)
        ]

    def _earlier(self, submission: Submission, stream: str | None = None) -> Recorded | None:
        key = submission.scoped_key
        if key in self._drafted:
            commands, answer = self._drafted[key]
        elif key in self._stored:
            following = self._transaction.log.entries(self._stored[key] - 1, page=50)
            first = next(following)
            entries = [first, *islice(following, first.stamp.batch - 1)]
            commands = tuple(entry.command for entry in entries if stream in (None, entry.stream))
            answer = Recorded(
                tuple(one for entry in entries for one in entry.table_events), entries[-1].rows[-1].position
            )
        else:
            return None
        if commands != submission.commands:
            raise Refusal("key_reused", "That key has been used at this table for a different command. Use a new key.")
        return answer

    def _play(self, loaded: LoadedSession, submission: Submission, caller: Caller) -> tuple[LoadedSession, Recorded]:
        transaction, commands = self._transaction, submission.commands
        decided, session = [], loaded.session
        for number, command in enumerate(commands, 1):
            try:
                events, after = self._decide(session, command)
                second = _second_person(events, caller, submission.second)
            except Refusal as refusal:
                if len(commands) > 1 and type(refusal) is Refusal:
                    raise Refusal(refusal.code, f"Command {number} of {len(commands)}: {refusal}") from None
                raise
            decided.append((command, events, after, second))
            session = after
        key, batch, all_events = submission.key, len(commands), list[e.TableEvent]()
        for command, events, after, second in decided:
            at, raw = command.at and command.at.astimezone(UTC), msgspec.Raw(envelope.encode(command))
            stamp = transaction.stamp(caller, len(events), at, second=second, key=key, batch=batch, command=raw)
            stream = envelope.session_stream(submission.table, after.table.session)
            loaded = loaded.after(transaction.append(stream, after.version - len(events) + 1, stamp, events), after)
            key, batch = None, 1
            all_events += events
        answer = Recorded(tuple(all_events), loaded.position)
        if scoped := submission.scoped_key:
            self._drafted[scoped] = (commands, answer)
        return loaded, answer

    def _decide(self, session: Session, command: c.AnyCommand) -> tuple[Events, Session]:
        if command.at and not _EARLIEST <= command.at <= self._transaction.now + CLOCK_SKEW:
            raise Refusal("wrong_time", "'at' must be from 1970 on, and not in the future. Check the clock.")
        events, after = decide(session, command)
        if isinstance(first := events[0], e.MispayRecorded):
            corrections = self._transaction.log.follow(
                StreamState(envelope.corrections_stream(first.hand), Corrections())
            )
            if first.bet in corrections.state.found:
                raise Refusal("already_done", f"Bet {first.bet} has a mispay recorded already.")
        elif isinstance(first, e.EntryStruck):
            struck = session.strikable[-1]
            hand = struck.before.latest_hand if isinstance(struck.events[0], e.MispayRecorded) else struck.before.hand
            if hand and self._transaction.log.exists(envelope.corrections_stream(hand.name)):
                message = f"Hand {hand.name} has an amendment, a dispute or a settled mispay on it. Amend it instead."
                raise Refusal("nothing_to_strike", message)
        return events, after


def _second_person(events: Sequence[e.Event], caller: Caller, second: Caller | None) -> str | None:
    """Who stands behind an entry besides whoever made it, where anyone must."""
    needed = second_person_required(events) or ("supervisor" if caller.via == "late" else None)
    if needed is None:
        return None
    if caller.role == "operator" and (needed == "witness" or isinstance(events[0], e.EntryStruck)):
        raise Refusal(
            "second_person_needed", "This needs a second person, and the command line cannot stand in for one."
        )
    if needed == "supervisor" and caller.can(Can.SUPERVISE):
        return None
    if second is None:
        who = "a supervisor's approval" if needed == "supervisor" else "a second person, who counts too"
        raise Refusal("second_person_needed", f"This needs {who}.")
    if second.name == caller.name:
        raise Refusal("own_entry", "Nobody approves or witnesses their own entry.")
    second.require(Can.SUPERVISE if needed == "supervisor" else Can.RECORD)
    return second.name
