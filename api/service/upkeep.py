"""A server's background work: following the log with the read models, and signing checkpoints."""

from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread

import structlog

from cutbook.api.service.proof import notary
from cutbook.api.service.service import Service
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.database import Unavailable

PROJECT_EVERY = 0.5  # seconds; a reader never waits for this, since it catches up for itself


class _Stopping(Exception):
    pass


class Upkeep:
    def __init__(self, service: Service, checkpoint_seconds: float) -> None:
        self._service, self._stopping = service, Event()
        jobs = {"projector": (self._project, PROJECT_EVERY), "notary": (self._sign, checkpoint_seconds)}
        self._threads = [
            Thread(target=self._repeat, args=(name, *job), name=name, daemon=True) for name, job in jobs.items()
        ]
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        self._stopping.set()
        for thread in self._threads:
            thread.join(timeout=5)

    def _project(self) -> None:
        def between_batches(done: int, total: int) -> None:
            if self._stopping.is_set():
                raise _Stopping

        self._service.projector.catch_up(between_batches)

    def _sign(self) -> None:
        notary.sign(self._service)

    def _repeat(self, name: str, job: Callable[[], None], seconds: float) -> None:
        """A job that fails is tried again, for ever. The same failure is logged once."""
        log, failure = structlog.get_logger(), None
        while not self._stopping.wait(seconds):
            try:
                job()
            except _Stopping:
                return
            except Exception as error:
                if failure != str(error):
                    cause = error.cause if isinstance(error, Unavailable) else str(error)
                    with suppress(OSError):  # The disk that is full may hold the log too.
                        log.error("upkeep_failed", job=name, cause=cause, exc_info=not isinstance(error, Refusal))
                failure = str(error)
            else:
                if failure:
                    with suppress(OSError):
                        log.info("upkeep_recovered", job=name)
                failure = None
