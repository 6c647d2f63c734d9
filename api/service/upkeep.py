"""A server's background work: following the log with the read models, watching for a loss, signing, verifying."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Event, Thread

import msgspec
import structlog

from cutbook.api.service.house import losses
from cutbook.api.service.proof import notary
from cutbook.api.service.proof.background import BackgroundVerifier
from cutbook.api.service.service import Service
from cutbook.domain.house.losses import LogWentBack
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.database import Unavailable
from cutbook.projections.log.later_releases import check_what_is_new
from cutbook.projections.views.losses import loss_of

PROJECT_EVERY = 0.5  # seconds; a reader never waits for this, since it catches up for itself
WATCH_EVERY = 0.25
CHECK_SIGNED_EVERY = 2
VERIFY_IF_DUE_EVERY = 2
NOTE_READABLE_EVERY = 30  # so that the next start has little to look through


class _Stopping(Exception):
    pass


class Upkeep:
    def __init__(self, service: Service, background_verifier: BackgroundVerifier, checkpoint_seconds: float) -> None:
        self._service = service
        self._stopping = Event()
        self._announced: LogWentBack | None = None
        jobs = {
            "projector": (self._project, PROJECT_EVERY),
            "watch": (self._watch, WATCH_EVERY),
            "last checkpoint": (self._check_last_signed, CHECK_SIGNED_EVERY),
            "readable": (partial(check_what_is_new, service.log), NOTE_READABLE_EVERY),
            "verifier": (background_verifier.start_if_due, VERIFY_IF_DUE_EVERY),
            "notary": (self._sign, checkpoint_seconds),
        }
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

    def _watch(self) -> None:
        watch = self._service.writer.watch
        watch.follow()
        while watch.found:
            with self._service.reading(read_models=False) as reader:
                loss = loss_of(reader, watch.found[0])
            if loss != self._announced:  # before it is recorded, which may have to be tried again
                lost = [msgspec.to_builtins(entry) for entry in loss.entries]
                structlog.get_logger().critical("log_went_back", first=loss.first, last=loss.last, lost=lost)
                self._announced = loss
            losses.record(self._service, loss)
            del watch.found[0]

    def _check_last_signed(self) -> None:
        why = notary.why_signing_has_stopped(self._service)
        was, self._service.signing_stopped = self._service.signing_stopped, why
        if why and not was:
            structlog.get_logger().critical("signing_stopped", cause=why)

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
