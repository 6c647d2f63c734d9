"""The OpenAPI document, made from the routes' dependencies. FastAPI's own knows only pydantic's types."""

import re
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from typing import Any, get_args

import msgspec
from msgspec.json import schema_components
from msgspec.structs import fields

from cutbook.api.routes import ROUTERS
from cutbook.api.routes.dependencies import InBody, InPath, InQuery, Permitted
from cutbook.api.routes.headers import IF_NONE_MATCH
from cutbook.api.routes.route import PREFIX, ValueRoute
from cutbook.api.service.access import POWERS
from cutbook.api.web.problems import MEDIA_TYPE, Problem
from cutbook.domain.house.staff import Role
from cutbook.domain.parsing import encode

Json = dict[str, Any]
# Where two types share a name, msgspec adds their modules'. A name that has been released outlives its module.
_RELEASED_NAMES = {"cutbook.api.service.imports.line.Problem": "cutbook.api.service.files.line.Problem"}
_TITLES = {"cutbook.api.service.imports.line.Problem": "LineProblem"}


@cache
def document() -> Json:
    wanted: list[tuple[Any, Json]] = []

    def schema(kind: Any) -> Json:
        """Filled in below, when all the types are known and can share their components."""
        wanted.append((kind, {}))
        return wanted[-1][1]

    paths: dict[str, Json] = {}
    for route in (route for router in ROUTERS for route in router.routes if isinstance(route, ValueRoute)):
        paths.setdefault(route.path_format, {})[route.method.lower()] = _operation(route, schema)
    schemas, components = schema_components([kind for kind, _ in wanted], ref_template="#/components/schemas/{name}")
    for (_, placeholder), made in zip(wanted, schemas, strict=True):
        placeholder.update(made)
    _suit_generated_clients(components, [one["responses"] for methods in paths.values() for one in methods.values()])
    return _with_released_names(
        {
            "openapi": "3.1.0",
            "info": {
                "title": "Cutbook",
                "version": version("cutbook"),
                "description": "Money is in minor units (cents).",
            },
            "security": [{"token": []}],
            "paths": paths,
            "components": {"schemas": components, "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
        }
    )


def _suit_generated_clients(components: dict[str, Json], answers: object) -> None:
    """A generator names each class by its title, and takes a field with a default for one that is never left out."""
    for name, component in components.items():
        component["title"] = _TITLES.get(name, component["title"])
        for field in component.get("properties", {}).values():
            if (default := field.pop("default", None)) not in (None, [], {}):
                field["description"] = f"{field.get('description', '')} (Default: {encode(default).decode()})".strip()
    waiting = _referred_to(answers)
    seen = set()
    while waiting:
        seen.add(name := waiting.pop())
        components[name].pop("additionalProperties", None)  # A later release may add fields to any answer.
        waiting |= _referred_to(components[name]) - seen


def _referred_to(part: object) -> set[str]:
    return set(re.findall('"#/components/schemas/([^"]+)"', encode(part).decode()))


def _with_released_names(made: Json) -> Json:
    text = encode(made).decode()
    for name, released in _RELEASED_NAMES.items():
        text = text.replace(f'{name}"', f'{released}"')
    return msgspec.json.decode(text, type=Json)


def _operation(route: ValueRoute, schema: Callable[[Any], Json]) -> Json:
    summary, _, more = route.description.partition("\n\n")
    extra = route.openapi_extra or {}
    refusal = {MEDIA_TYPE: {"schema": schema(Problem)}}
    answer = route.responses.get(200) or {"content": {"application/json": {"schema": schema(route.answer)}}}
    operation: Json = {
        "operationId": "_".join([route.method.lower(), *re.findall("[a-z]+", route.path_format.removeprefix(PREFIX))]),
        "summary": summary,
        "tags": route.tags,
        "responses": {
            "200": {"description": "Done", **answer},
            "4XX": {"description": "Refused, and nothing has changed", "content": refusal},
            "503": {"description": "The store is not available", "content": refusal},
        },
    }
    if IF_NONE_MATCH in extra.get("parameters", ()):
        operation["responses"]["304"] = {"description": "It is as it was"}
    parameters: list[Json] = []
    for dependency in route.dependant.dependencies:
        match dependency.call:
            case Permitted(power):
                roles = [role for role in get_args(Role) if power in POWERS[role]]
                operation |= {"description": f"{more} Roles: {', '.join(roles)}.".strip(), "x-roles": roles}
            case InPath(name, kind):
                parameters.append({"name": name, "in": "path", "required": True, "schema": schema(kind)})
            case InQuery(kind):
                for field in fields(kind):
                    given = get_args(field.type)[0] if type(None) in get_args(field.type) else field.type
                    asked = {"name": field.encode_name, "in": "query", "required": field.required}
                    parameters.append(asked | {"schema": schema(given)})
            case InBody(kind):
                operation["requestBody"] = {"required": True, "content": {"application/json": {"schema": schema(kind)}}}
    return operation | extra | {"parameters": [*parameters, *extra.get("parameters", ())]}
