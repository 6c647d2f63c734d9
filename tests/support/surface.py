"""What today's source offers to programs, in the form in which a release keeps it."""

import re
from typing import get_args

import typer
from msgspec import Struct
from msgspec.structs import fields

from cutbook.api.routes.openapi import document
from cutbook.domain.record.versions import VERSIONS
from cutbook.ops.cli import program
from tests.support.releases import ROOT


def surface():
    def commands(command, name):
        for parameter in command.params:
            yield from (f"{name} {option}" for option in parameter.opts)
        for sub, inner in getattr(command, "commands", {}).items():
            yield f"{name} {sub}"
            yield from commands(inner, f"{name} {sub}")

    yield from commands(typer.main.get_command(program.app), "cutbook")
    for path, methods in document()["paths"].items():
        for method, operation in methods.items():
            yield " ".join(
                [method.upper(), path, *sorted(one["name"] for one in operation["parameters"] if one["in"] == "query")]
            )
    for name, schema in document()["components"]["schemas"].items():
        tag = schema.get("properties", {}).get("type", {}).get("enum", [name])[0]
        yield " ".join(
            [f"json {tag}:", *(field + "?" * (field not in schema["required"]) for field in schema["properties"])]
        )
    yield from (f"stored {name}" for name in VERSIONS)
    yield from (
        f"setting CUTBOOK_{name}" for name in re.findall(r'setting\(\s*"(\w+)"', (ROOT / "ops/settings.py").read_text())
    )
    yield from (f"metric {name}" for name in re.findall(r'"(cutbook_\w+)"', (ROOT / "api/web/metrics.py").read_text()))
    exported = (path for folder in ("domain", "projections", "api", "ops") for path in (ROOT / folder).rglob("*.py"))
    yield f"exported Python names: {[path.name for path in exported if '__all__' in path.read_text('utf-8')] or 'none'}"


def openapi_names():
    operations = (one["operationId"] for methods in document()["paths"].values() for one in methods.values())
    schemas = document()["components"]["schemas"]
    return {*(f"operation {name}" for name in operations), *(f"schema {name}" for name in schemas)}


def shapes_in(kind):
    if isinstance(kind, type) and issubclass(kind, Struct):
        yield kind.__name__, " ".join(field.encode_name for field in fields(kind))
        inner = [field.type for field in fields(kind)]
    else:
        inner = get_args(kind)
    for one in inner:
        yield from shapes_in(one)
