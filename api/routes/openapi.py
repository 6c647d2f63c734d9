"""The OpenAPI document, made from the routes' own types."""

import re
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from inspect import getdoc
from typing import Any, get_args

from msgspec.json import schema_components
from msgspec.structs import fields

from cutbook.api.routes import ROUTES
from cutbook.api.routes.endpoint import PREFIX, Endpoint
from cutbook.api.service.access import POWERS
from cutbook.api.web.bodies import MEDIA_TYPES
from cutbook.api.web.identity import SECOND_PERSON
from cutbook.api.web.problems import MEDIA_TYPE, Problem
from cutbook.domain.house.staff import Role

Json = dict[str, Any]
_HEADERS: dict[str, Json] = {
    "Idempotency-Key": {
        "description": "Required, unless a single command has its own key. The same again gives the first answer.",
        "schema": {"type": "string", "maxLength": 255},
    },
    "If-Match": {
        "description": "The table's version as last seen. The request is refused if the table has moved on.",
        "schema": {"type": "string", "pattern": '^([0-9]{1,18}|"[0-9]{1,18}")$'},
    },
    SECOND_PERSON: {
        "description": "Who approves or witnesses: Bearer and their token, or Basic and their name and password.",
        "schema": {"type": "string"},
    },
}


@cache
def document() -> Json:
    wanted: list[tuple[Any, Json]] = []

    def schema(kind: Any) -> Json:
        """Filled in below, when all the types are known and can share their components."""
        wanted.append((kind, {}))
        return wanted[-1][1]

    paths: dict[str, Json] = {}
    for routes in ROUTES:
        for endpoint in routes.endpoints:
            operation = _operation(endpoint, schema) | {"tags": [routes.tag]}
            paths.setdefault(PREFIX + endpoint.path, {})[endpoint.method.lower()] = operation
    schemas, components = schema_components([kind for kind, _ in wanted], ref_template="#/components/schemas/{name}")
    for (_, placeholder), made in zip(wanted, schemas, strict=True):
        placeholder.update(made)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Cutbook", "version": version("cutbook"), "description": "Money is in minor units (cents)."},
        "security": [{"token": []}],
        "paths": paths,
        "components": {"schemas": components, "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
    }


def _operation(endpoint: Endpoint, schema: Callable[[Any], Json]) -> Json:
    hints = endpoint.hints
    summary, _, more = (getdoc(endpoint.handler) or "").partition("\n\n")
    roles = [role for role in get_args(Role) if endpoint.power in POWERS[role]]
    parameters = [
        {"name": name, "in": "path", "required": True, "schema": schema(hints[name])} for name in endpoint.path_names
    ]
    for field in fields(hints["query"]) if "query" in hints else ():
        given = get_args(field.type)[0] if type(None) in get_args(field.type) else field.type
        parameters.append(
            {"name": field.encode_name, "in": "query", "required": field.required, "schema": schema(given)}
        )
    parameters += [{"name": name, "in": "header", **_HEADERS[name]} for name in endpoint.headers]
    answer: Json = {MEDIA_TYPES[suffix]: {} for suffix in endpoint.files}
    refusal = {MEDIA_TYPE: {"schema": schema(Problem)}}
    operation = {
        "operationId": "_".join([endpoint.method.lower(), *re.findall("[a-z]+", endpoint.path)]),
        "summary": summary,
        "description": f"{more} Roles: {', '.join(roles)}.".strip(),
        "x-roles": roles,
        "parameters": parameters,
        "responses": {
            "200": {
                "description": "Done",
                "content": answer or {"application/json": {"schema": schema(hints["return"])}},
            },
            "4XX": {"description": "Refused, and nothing has changed", "content": refusal},
            "503": {"description": "The store is not available", "content": refusal},
        },
    }
    if "body" in hints:
        operation["requestBody"] = {
            "required": True,
            "content": {"application/json": {"schema": schema(hints["body"])}},
        }
    elif endpoint.upload:
        file = {"schema": {"type": "string", "format": "binary", "minLength": 1}}
        operation["requestBody"] = {"required": True, "content": {"application/octet-stream": file}}
    return operation
