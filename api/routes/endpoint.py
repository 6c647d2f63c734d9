"""Routes typed by the same msgspec values as the domain. One signature gives the parsing and the OpenAPI document."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from inspect import iscoroutinefunction
from typing import Annotated, Any, TypeVar, get_type_hints

from anyio import to_thread
from fastapi import APIRouter, Request, Response
from msgspec import Meta
from msgspec.structs import fields

from cutbook.api.service.access import Can
from cutbook.api.web.bodies import body_of
from cutbook.api.web.context import note
from cutbook.api.web.identity import check_csrf, identify
from cutbook.domain.parsing import convert, parse
from cutbook.domain.record.envelope import encode
from cutbook.domain.refusal import Refusal

PREFIX = "/api/v1"
Number = Annotated[int, Meta(ge=1, le=10**9)]
Handler = TypeVar("Handler", bound=Callable[..., Any])


@dataclass(frozen=True)
class Endpoint:
    """A handler takes `call`, its path's parameters, and perhaps `query` and `body`. It returns a value, or a file."""

    method: str
    path: str
    power: Can
    handler: Callable[..., Any]
    hints: dict[str, Any]
    headers: Sequence[str]
    files: Sequence[str]
    upload: bool

    @property
    def path_names(self) -> list[str]:
        return [name for name in self.hints if f"{{{name}}}" in self.path]

    def serving(self) -> Callable[[Request], Any]:
        names, waits, changes = self.path_names, iscoroutinefunction(self.handler), self.method != "GET"
        checks_again = waits and not self.upload  # These go to the committer, which checks the caller as it writes.

        async def serve(request: Request) -> Response:
            if table := request.path_params.get("table") or request.path_params.get("hand"):
                note(request, table=table.partition(".")[0][:64])
            call = await identify(request, from_memory=checks_again)
            if checks_again and not call.caller.can(self.power):
                call = await identify(request)
            if changes and call.caller.via == "console":
                check_csrf(request, request.headers.get("x-csrf-token"))
            call.caller.require(self.power)
            arguments = {name: _path_value(name, request.path_params[name], self.hints[name]) for name in names}
            if "query" in self.hints:
                arguments["query"] = _query(request, self.hints["query"])
            if "body" in self.hints:
                arguments["body"] = parse(await body_of(request), self.hints["body"])
            if waits:
                result = await self.handler(call, **arguments)
            else:
                result = await to_thread.run_sync(lambda: self.handler(call, **arguments))
            return (
                result
                if isinstance(result, Response)
                else Response(encode(result), 200, call.headers, "application/json")
            )

        return serve


def _path_value(name: str, text: str, kind: Any) -> Any:
    try:
        return convert(text, kind, from_text=True)
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.message.replace("The entry", f"The {name} in the path")) from None


def _query(request: Request, kind: Any) -> Any:
    pairs = request.query_params.multi_items()
    if len(given := dict(pairs)) < len(pairs):
        raise Refusal("invalid", "Give each parameter of the query once.")
    query = convert(given, kind, from_text=True)
    for field in fields(query):  # A date given as "null" would otherwise quietly mean all days.
        if field.encode_name in given and getattr(query, field.name) is None:
            raise Refusal("invalid", f"Leave '{field.encode_name}' out, or give it a value.")
    return query


class Routes:
    def __init__(self, tag: str) -> None:
        self.tag, self.router = tag, APIRouter()
        self.endpoints: list[Endpoint] = []

    def __call__(
        self,
        route: str,
        power: Can,
        *,
        headers: Sequence[str] = (),
        files: Sequence[str] = (),
        upload: bool = False,
        types: dict[str, Any] | None = None,
    ) -> Callable[[Handler], Handler]:
        """`route` is as in "GET /tables". `types` stands in for annotations that are only known as the code runs."""
        method, path = route.split()

        def add(handler: Handler) -> Handler:
            hints = get_type_hints(handler, include_extras=True) | (types or {})
            endpoint = Endpoint(method, path, power, handler, hints, headers, files, upload)
            self.endpoints.append(endpoint)
            self.router.add_route(PREFIX + path, endpoint.serving(), methods=[method])
            return handler

        return add
