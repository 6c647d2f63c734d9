"""Around every request: its id, its line in the log, the metrics, and the headers that keep a browser strict."""

import re
from asyncio import CancelledError
from contextlib import suppress
from random import getrandbits
from time import perf_counter

import structlog
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from structlog.contextvars import bind_contextvars

from cutbook.api.web.metrics import Metrics
from cutbook.api.web.problems import problem
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.database import Unavailable

_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    b"worker-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_FOR_ALL = [(b"x-content-type-options", b"nosniff")]
_FOR_PAGES = [*_FOR_ALL, (b"content-security-policy", _POLICY), (b"referrer-policy", b"no-referrer")]
_REQUEST_ID = re.compile(rb"[A-Za-z0-9._-]{1,64}")


class RequestMiddleware:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics
        self._log = structlog.get_logger().bind()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started, status = perf_counter(), 0
        given = next((value for name, value in scope["headers"] if name == b"x-request-id"), b"")
        request_id = given.decode() if _REQUEST_ID.fullmatch(given) else f"{getrandbits(64):016x}"
        bind_contextvars(request_id=request_id)
        facts = scope["facts"] = {"person": None, "table": None, "outcome": "ok"}
        own = [(b"x-request-id", request_id.encode())]
        if scope["method"] == "POST" and scope["path"].startswith("/api/"):  # never shown, and never kept
            own += _FOR_ALL
        else:
            caching = b"no-cache" if scope["path"].startswith("/static/") else b"no-store"
            own += [*_FOR_PAGES, (b"cache-control", caching)]

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], *own]
            await send(message)

        try:
            await self._app(scope, receive, send_with_headers)
        except CancelledError:  # The server is stopping, and can wait no longer.
            facts["outcome"] = "store_unavailable"
            if not status:
                await problem(Unavailable("", "The server is stopping. Try again."))(scope, receive, send_with_headers)
        except Exception:
            facts["outcome"] = "internal_error"
            self._log.exception("fault")
            if not status:
                fault = Refusal("internal_error", f"Cutbook has met a fault of its own. Quote request {request_id}.")
                await problem(fault)(scope, receive, send_with_headers)
        seconds = perf_counter() - started
        if not (route := getattr(scope.get("route"), "path", "other")).endswith("/live"):  # A stream lasts for hours.
            self._metrics.latency.labels(route).observe(seconds)
        if status >= 400:
            self._metrics.refusals.labels(facts["outcome"]).inc()
        # The query is left out: a one-time link carries its secret there.
        asked = {"method": scope["method"], "path": scope["path"][:200]}
        with suppress(OSError):  # A full disk must not stop the answers too.
            self._log.info("request", **asked, **facts, status=status, ms=round(seconds * 1000, 1))
