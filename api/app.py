"""The web application: the API and the console, with the work that goes on behind them."""

import errno
from asyncio import gather
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from fastapi.routing import iter_route_contexts
from fastapi.telemetry import TelemetryConfig
from prometheus_client import CONTENT_TYPE_LATEST
from starlette.exceptions import HTTPException

from cutbook.api import console, routes
from cutbook.api.routes.openapi import document
from cutbook.api.routes.route import PREFIX
from cutbook.api.service.upkeep import Upkeep
from cutbook.api.web.context import Context, context_of, note
from cutbook.api.web.deadlines import run_with_deadline, wait_with_deadline
from cutbook.api.web.middleware import RequestMiddleware
from cutbook.api.web.plain_words import for_people, is_from_the_console
from cutbook.api.web.problems import note_refusal, problem
from cutbook.domain.house.particulars import ID_IN_TEXT
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.database import Unavailable

_GET_OR_HEAD = ["GET", "HEAD"]


def create_app(context: Context, checkpoint_seconds: float) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        upkeep = Upkeep(context.service, context.background_verifier, checkpoint_seconds)
        yield
        context.committer.stop()
        upkeep.stop()
        context.background_verifier.stop()

    silent: TelemetryConfig = {"tracing": False, "metrics": False, "logs": False, "auto_configure": False}
    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False, telemetry=silent)
    app.state.context, app.state.openapi = context, document
    routes.add_to(app)
    console.add_to(app)
    app.add_middleware(RequestMiddleware, metrics=context.metrics)
    app.exception_handler(Refusal)(_refused)
    app.exception_handler(HTTPException)(_no_such_route)
    app.exception_handler(OSError)(_no_room)

    @app.get("/openapi.json")
    def openapi() -> JSONResponse:
        return JSONResponse(document())

    @app.api_route("/healthz", methods=_GET_OR_HEAD)
    async def alive() -> JSONResponse:
        return JSONResponse({"status": "alive"})

    @app.api_route("/readyz", methods=_GET_OR_HEAD)
    async def ready() -> JSONResponse:
        """Whether this process could record a command now, and show its table."""
        try:
            await gather(wait_with_deadline(context.committer.probe()), run_with_deadline(context.service.log.size))
        except Refusal as refusal:
            raise refusal if isinstance(refusal, Unavailable) else Unavailable(refusal, refusal.message) from None
        return JSONResponse({"status": "ready"})

    @app.api_route("/metrics", methods=_GET_OR_HEAD)
    async def metrics() -> Response:
        return Response(await context.metrics.text(), media_type=CONTENT_TYPE_LATEST)

    return app


async def _refused(request: Request, refusal: Refusal) -> Response:
    note_refusal(request, refusal)
    for_programs = request.url.path.startswith(PREFIX)
    if type(refusal) is Refusal and ID_IN_TEXT.search(refusal.message):
        with suppress(Refusal):
            message = await run_with_deadline(partial(context_of(request).service.worded, refusal.message))
            refusal = Refusal(refusal.code, message, field=refusal.field)
    if type(refusal) is Refusal and (not for_programs or is_from_the_console(request)):
        refusal = Refusal(refusal.code, for_people(refusal))
    if for_programs or "text/html" not in request.headers.get("accept", ""):
        return problem(refusal)
    return console.refusal_page(request, refusal)


async def _no_room(request: Request, error: OSError) -> Response:
    """Uploads and downloads pass through the temporary folder. Python calls one that is full from the start missing."""
    if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.ENOENT):
        raise error
    note(request, cause=str(error))
    message = "The server's temporary folder is full or missing, so this was not done. Tell whoever looks after it."
    return await _refused(request, Refusal("no_room", message))


async def _no_such_route(request: Request, error: HTTPException) -> Response:
    if error.status_code != 405:
        return await _refused(request, Refusal("not_found", "There is nothing at this address."))
    response = await _refused(request, Refusal("wrong_method", f"This address does not take {request.method}."))
    matching = [route for route in iter_route_contexts(request.app.routes) if route.path_regex.match(request.url.path)]
    response.headers["Allow"] = ", ".join(sorted({method for route in matching for method in route.methods or ()}))
    return response
