"""FastAPI routes that answer with the domain's own msgspec values."""

from collections.abc import Callable
from functools import wraps
from inspect import iscoroutinefunction
from typing import Any, cast, get_type_hints

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.datastructures import DefaultPlaceholder
from fastapi.routing import APIRoute
from starlette.types import Receive, Scope, Send

from cutbook.api.web.bodies import MEDIA_TYPES
from cutbook.api.web.context import Call
from cutbook.domain.parsing import encode

PREFIX = "/api/v1"


class ValueRoute(APIRoute):
    """Its handler takes a `call` first, and returns a value or a file. `answer` is the value's type."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        stated = options["response_model"]
        self.answer = get_type_hints(endpoint)["return"] if isinstance(stated, DefaultPlaceholder) else stated
        (self.method,) = options["methods"]
        methods = ["GET", "HEAD"] if self.method == "GET" else [self.method]
        options.update(response_model=None, methods=methods)
        super().__init__(path, _answering(endpoint), **options)


class LeanRoute(ValueRoute):
    """For the pit, where FastAPI's general solver and its exit stacks cost more than the rules do.

    The handler is async, and each of its parameters is a dependency that takes only the request.
    """

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] not in (self.methods or ()):
            raise HTTPException(405)
        scope["route"] = self
        request = Request(scope, receive, send)
        needs = cast(list[Any], self.dependant.dependencies)
        response = await self.endpoint(**{need.name: await need.call(request) for need in needs})
        await response(scope, receive, send)


def api_router(tag: str, route_class: type[ValueRoute] = ValueRoute) -> APIRouter:
    return APIRouter(prefix=PREFIX, tags=[tag], route_class=route_class)


def files_of(*suffixes: str) -> dict[int | str, dict[str, Any]]:
    """The `responses` of a route that gives a file."""
    kinds = [MEDIA_TYPES[suffix] for suffix in suffixes]
    if all(kind.startswith("text/") for kind in kinds):
        return {200: {"content": {kind: {"schema": {"type": "string"}} for kind in kinds}}}
    # A generated client takes the first type that it knows. It would read a workbook as text, or drop the answer.
    binary = {"schema": {"type": "string", "format": "binary"}}
    return {200: {"content": dict.fromkeys(["application/octet-stream", *kinds], binary)}}


def _answering(endpoint: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(endpoint)
    def in_a_thread(call: Call, **arguments: object) -> Response:
        return _response(call, endpoint(call, **arguments))

    @wraps(endpoint)
    async def awaited(call: Call, **arguments: object) -> Response:
        return _response(call, await endpoint(call, **arguments))

    return awaited if iscoroutinefunction(endpoint) else in_a_thread


def _response(call: Call, result: object) -> Response:
    return result if isinstance(result, Response) else Response(encode(result), 200, call.headers, "application/json")
