"""Commits the commands that are waiting together, so that one trip to the disk serves many tables."""

from concurrent.futures import Future
from contextvars import Context, copy_context
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, NamedTuple

from cutbook.api.service.recording.recorder import Recorder
from cutbook.api.service.recording.submission import Answer, Submission
from cutbook.api.service.recording.writer import Writer
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.database import Unavailable

LARGEST_GROUP = 256


class _Waiting(NamedTuple):
    submission: Submission | None
    answer: Future[Any]
    context: Context


class Committer:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._queue = SimpleQueue[_Waiting | None]()
        self._thread = Thread(target=self._run, name="committer", daemon=True)
        self._thread.start()

    def submit(self, submission: Submission) -> Future[Answer]:
        """The answer comes only once it is durable. Cancelling it before its turn records nothing."""
        return self._join_the_queue(submission)

    def probe(self) -> Future[None]:
        """Go the whole way that a command does, and record nothing."""
        return self._join_the_queue(None)

    def stop(self) -> None:
        self._queue.put(None)
        self._thread.join(timeout=10)

    def _join_the_queue(self, submission: Submission | None) -> Future[Any]:
        future = Future[Any]()
        self._queue.put(_Waiting(submission, future, copy_context()))
        return future

    def _run(self) -> None:
        while True:
            group = [self._queue.get()]
            try:
                while len(group) < LARGEST_GROUP:
                    group.append(self._queue.get_nowait())
            except Empty:
                pass
            if wanted := [one for one in group if one and one.answer.set_running_or_notify_cancel()]:
                wanted[0].context.run(self._commit, wanted)  # What the driver logs bears that request's id.
            if None in group:
                return

    def _commit(self, group: list[_Waiting]) -> None:
        outcomes: list[Answer | Exception | None]
        try:
            with self._writer.transaction() as transaction:
                submissions = [one.submission for one in group]
                transaction.must_commit = None in submissions
                recorder = Recorder(transaction, filter(None, submissions))
                outcomes = [_attempt(recorder, one) if one else None for one in submissions]
        except Exception as error:  # Each waiting request reports it.
            outcomes = [error] * len(group)
        for waiting, outcome in zip(group, outcomes, strict=True):
            if isinstance(outcome, Exception):
                waiting.answer.set_exception(outcome)
            else:
                waiting.answer.set_result(outcome)


def _attempt(recorder: Recorder, submission: Submission) -> Answer | Refusal:
    try:
        return recorder.record(submission)
    except Unavailable:
        raise
    except Refusal as refusal:
        return refusal
