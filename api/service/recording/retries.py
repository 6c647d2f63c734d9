"""Knowing a submission again by its idempotency key, so that it is recorded once."""

from collections.abc import Iterable
from itertools import islice

from cutbook.api.service.recording.submission import Recorded, Submission, as_stored
from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.domain.record.envelope import read
from cutbook.domain.record.versions import AnyEvent
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.projections.log.application import Log, scoped_key
from cutbook.projections.log.streams import Mark


class Retries:
    """The keys of one transaction: those in the log, which are looked up together beforehand, and its own."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._stored: dict[str, int] = {}
        self._pending: dict[str, tuple[tuple[c.AnyCommand, ...], Recorded]] = {}

    def expect(self, submissions: Iterable[Submission]) -> None:
        self._stored = self._log.positions_of_keys([key for one in submissions for key in one.known_as])

    def remember(self, submission: Submission, answer: Recorded) -> None:
        if key := submission.scoped_key:
            self._pending[key] = (submission.commands, answer)

    def forget(self, key: str | None = None) -> None:
        """Drop one pending key that will not come again, or all of them once the transaction has been flushed."""
        if key:
            self._pending.pop(key, None)
        else:
            self._pending.clear()

    def first_answer(self, submission: Submission, stream: str | None = None) -> Recorded | None:
        """If the key has been used. With a `stream`, it must have been used there."""
        key = next((key for key in submission.known_as if key in self._pending or key in self._stored), None)
        if key in self._pending:
            commands, answer = self._pending[key]
        elif key in self._stored:
            following = self._log.entries(self._stored[key] - 1, page=50)
            first = next(following)
            entries = [first, *islice(following, first.stamp.batch - 1)]
            commands = tuple(entry.command for entry in entries if stream in (None, entry.stream))
            events = tuple(event for entry in entries for event in entry.table_events)
            answer = Recorded.up_to(Mark.at_end_of(entries[-1]), events)
        else:
            return None
        if list(map(as_stored, commands)) != list(map(as_stored, submission.commands)):
            message = "That key has been used at this table for a different command. Use a new key."
            raise Refusal("key_reused", message, field="key")
        return answer


def first_event(transaction: WriteTransaction, key: str) -> AnyEvent | None:
    """What has been recorded under a key outside any table's own stream. It is answered only after a commit."""
    log = transaction.log
    for position in log.positions_of_keys([scoped_key("", key)]).values():
        transaction.must_commit = True
        return read(next(log.rows(position - 1, position))).event
    return None
