"""What one server process holds."""

import secrets
from dataclasses import dataclass, field

from fastapi import Request

from cutbook.api.service.access import Caller
from cutbook.api.service.proof.background import BackgroundVerifier
from cutbook.api.service.recording.committer import Committer
from cutbook.api.service.service import Service
from cutbook.api.service.throttle import Buckets
from cutbook.api.web.lanes import Lane
from cutbook.api.web.lookout import Lookout
from cutbook.api.web.metrics import Metrics


class Context:
    """`rate` is how many requests a second one person may make, in bursts of five seconds' worth."""

    def __init__(self, service: Service, rate: int) -> None:
        self.service = service
        self.committer = Committer(service.writer)
        self.background_verifier = BackgroundVerifier(service)
        self.reports = Lane(3)
        self.long_work = Lane(2)  # apart, so that a search never waits for a month's export
        self.lookout = Lookout(service)
        self.metrics = Metrics(
            service, self.background_verifier, lambda: self.reports.size() + self.long_work.size(), self.lookout.screens
        )
        self.people = Buckets("requests", rate, 5 * rate)
        self.strangers = Buckets("requests without a valid sign-in", rate / 20, rate / 2 + 10)
        self.setup_secret = secrets.token_urlsafe(24)  # opens the link that makes the first admin
        self.imports: dict[str, tuple[int, int]] = {}  # the progress of each person's upload

    def lane_for(self, report: str) -> Lane:
        return self.long_work if report == "integrity" else self.reports

    def stop_heavy_work(self) -> None:
        self.reports.stop()
        self.long_work.stop()


@dataclass(frozen=True, slots=True)
class Call:
    """One request, by someone known."""

    request: Request
    context: Context
    caller: Caller
    headers: dict[str, str] = field(default_factory=dict)  # for the answer

    @property
    def service(self) -> Service:
        return self.context.service


def context_of(request: Request) -> Context:
    context: Context = request.app.state.context
    return context


def note(request: Request, **facts: object) -> None:
    """Add to the request's one line in the log."""
    request.scope["facts"].update(facts)


def address_of(request: Request) -> str:
    return request.client.host if request.client else "unknown"
