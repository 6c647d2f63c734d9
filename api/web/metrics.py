"""Prometheus metrics, for this process."""

from collections.abc import Callable
from contextlib import suppress
from math import nan

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest

from cutbook.api.service.proof.background import BackgroundVerifier
from cutbook.api.service.service import Service
from cutbook.api.web.deadlines import run_with_deadline
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.database import PATIENCE
from cutbook.projections.proof.stored_checkpoints import last_signed_at


class Metrics:
    def __init__(
        self,
        service: Service,
        background_verifier: BackgroundVerifier,
        heavy_jobs: Callable[[], int],
        screens: Callable[[], int],
    ) -> None:
        self._service = service
        self._background_verifier = background_verifier
        self._registry = CollectorRegistry()
        registry = self._registry
        self.commands = Counter("cutbook_commands", "Commands recorded", ["type"], registry=registry)
        self.refusals = Counter("cutbook_refusals", "Requests refused", ["code"], registry=registry)
        self.latency = Histogram("cutbook_request_seconds", "Time to answer", ["route"], registry=registry)
        self._stored = [
            Gauge("cutbook_projection_lag_events", "Events not yet in the read models", registry=registry),
            Gauge("cutbook_checkpoint_age_seconds", "Time since the last checkpoint was signed", registry=registry),
            Gauge("cutbook_lost_entries", "Entries lost when the log went back, and not reviewed", registry=registry),
            Gauge("cutbook_verified_events", "Events, from the first, that stand verified", registry=registry),
            Gauge("cutbook_verification_findings", "Findings of the latest verification", registry=registry),
        ]
        known: dict[tuple[str, str], Callable[[], float]] = {
            ("cutbook_log_went_back", "Times this process saw the log go back"): lambda: service.writer.watch.times,
            ("cutbook_signing_stopped", "1 if the log lacks what was signed"): lambda: bool(service.signing_stopped),
            ("cutbook_heavy_jobs", "Reports, exports and imports under way or waiting"): heavy_jobs,
            ("cutbook_screens", "Streams that are open to tables and to the floor"): screens,
        }
        for (name, meaning), measure in known.items():
            Gauge(name, meaning, registry=registry).set_function(measure)

    async def text(self) -> bytes:
        """What only the store knows is NaN while it does not answer."""
        figures = [nan] * len(self._stored)
        with suppress(Refusal):
            figures = await run_with_deadline(self._ask_the_store, PATIENCE)
        for gauge, figure in zip(self._stored, figures, strict=True):
            gauge.set(figure)
        return generate_latest(self._registry)

    def _ask_the_store(self) -> list[float]:
        service = self._service
        with service.database.reading():
            signed = last_signed_at(service.database)
            age = (service.clock() - signed).total_seconds() if signed else nan
            run = self._background_verifier.latest()
            verified = run.verified.events if run.verified else 0
            findings = run.verdict.findings if run.verdict else 0
            return [service.projector.lag(), age, len(service.site().lost_entries), verified, findings]
