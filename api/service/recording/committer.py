"""Commits the commands that are waiting together, so that one trip to the disk serves many tables."""

from concurrent.futures import Future
from queue import Empty, SimpleQueue
from threading import Thread

from cutbook.api.service.recording.recorder import Recorded, Recorder, Submission
from cutbook.api.service.recording.writer import Writer
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.database import Unavailable

LARGEST_GROUP = 256
Answer = tuple[Recorded, bool]
_Waiting = tuple[Submission, Future[Answer]]


class Committer:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._queue = SimpleQueue[_Waiting | None]()
        self._thread = Thread(target=self._run, name="committer", daemon=True)
        self._thread.start()

    def submit(self, submission: Submission) -> Future[Answer]:
        """The answer comes only once it is durable. Cancelling it before its turn records nothing."""
        future = Future[Answer]()
        self._queue.put((submission, future))
        return future

    def stop(self) -> None:
        self._queue.put(None)
        self._thread.join(timeout=10)

    def _run(self) -> None:
        while True:
            group = [self._queue.get()]
            try:
                while len(group) < LARGEST_GROUP:
                    group.append(self._queue.get_nowait())
            except Empty:
                pass
            if wanted := [one for one in group if one and one[1].set_running_or_notify_cancel()]:
                self._commit(wanted)
            if None in group:
                return

    def _commit(self, group: list[_Waiting]) -> None:
        outcomes: list[Answer | Exception]
        try:
            with self._writer.transaction() as transaction:
                recorder = Recorder(transaction)
                recorder.expect(submission for submission, _ in group)
                outcomes = [_attempt(recorder, submission) for submission, _ in group]
        except Exception as error:  # Each waiting request reports it.
            outcomes = [error] * len(group)
        for (_, future), outcome in zip(group, outcomes, strict=True):
            if isinstance(outcome, Exception):
                future.set_exception(outcome)
            else:
                future.set_result(outcome)


def _attempt(recorder: Recorder, submission: Submission) -> Answer | Refusal:
    try:
        return recorder.record(submission)
    except Unavailable:
        raise
    except Refusal as refusal:
        return refusal
