"""Prometheus metrics, for this process."""

from collections.abc import Callable
from contextlib import suppress
from math import nan

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest

from cutbook.api.service.service import Service
from cutbook.domain.refusal import Refusal
from cutbook.projections.reader import last_signed_at


class Metrics:
    def __init__(self, service: Service) -> None:
        self._service, self._registry = service, CollectorRegistry()
        registry = self._registry
        self.commands = Counter("cutbook_commands", "Commands recorded", ["type"], registry=registry)
        self.refusals = Counter("cutbook_refusals", "Requests refused", ["code"], registry=registry)
        self.latency = Histogram("cutbook_request_seconds", "Time to answer", ["route"], registry=registry)
        lag = Gauge("cutbook_projection_lag_events", "Events not yet in the read models", registry=registry)
        lag.set_function(_or_unknown(service.projector.lag))
        age = Gauge("cutbook_checkpoint_age_seconds", "Time since the last checkpoint was signed", registry=registry)
        age.set_function(_or_unknown(self._checkpoint_age))

    def text(self) -> bytes:
        return generate_latest(self._registry)

    def _checkpoint_age(self) -> float:
        signed = last_signed_at(self._service.database)
        return (self._service.clock() - signed).total_seconds() if signed else nan


def _or_unknown(measure: Callable[[], float]) -> Callable[[], float]:
    def measured() -> float:
        with suppress(Refusal):
            return measure()
        return nan

    return measured
