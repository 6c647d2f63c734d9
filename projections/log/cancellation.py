"""Stopping work that nobody is waiting for any more. The store obeys the cancellation of whoever is using it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Lock, Thread

from cutbook.projections.log.database import Unavailable


class Cancellation:
    """A write that is cancelled before its commit has begun records nothing."""

    def __init__(self) -> None:
        self._refusal: Unavailable | None = None
        self._interrupt: Callable[[], None] | None = None
        self._lock = Lock()

    def cancel(self, refusal: Unavailable) -> None:
        """This returns at once, even if the store is not answering."""
        self._refusal = refusal
        Thread(target=self._stop_the_statement, name="cancel", daemon=True).start()

    def check(self) -> None:
        if self._refusal:
            raise self._refusal

    @contextmanager
    def in_force(self) -> Iterator[None]:
        """For this task, and the threads that it hands work to."""
        token = CANCELLATION.set(self)
        try:
            yield
        finally:
            CANCELLATION.reset(token)

    @contextmanager
    def interrupting(self, interrupt: Callable[[], None]) -> Iterator[None]:
        """For the length of a transaction. `interrupt` ends whatever statement it has under way."""
        self._interrupt = interrupt
        try:
            self.check()
            yield
        finally:
            with self._lock:  # The connection must not pass to other work while it is being interrupted.
                self._interrupt = None
            self.check()

    def _stop_the_statement(self) -> None:
        with self._lock:
            if self._interrupt:
                self._interrupt()


CANCELLATION = ContextVar[Cancellation | None]("cancellation", default=None)


def check_cancellation() -> None:
    if cancellation := CANCELLATION.get():
        cancellation.check()
