"""What a release promised to programs. It may be added to; to take anything away breaks somebody's."""

import json
import re
from typing import get_args

import typer
from msgspec import Struct
from msgspec.structs import fields

from cutbook.api.routes.openapi import document
from cutbook.domain.games import GAMES
from cutbook.domain.record.versions import NAMES, REVISIONS, VERSIONS, AnyEvent
from cutbook.domain.table.commands import AnyCommand
from cutbook.domain.values import GameName
from cutbook.ops.cli import program
from tests.support.releases import RELEASE, ROOT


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


def name_and_parts(line):
    """A route's query parameters, or an object's fields, apart from what it is called."""
    words = line.split()
    return (tuple(words[:2]), set(words[2:])) if re.match("json |[A-Z]+ /", line) else (tuple(words), set())


def test_all_of_the_released_surface_is_still_there():
    today = list(map(name_and_parts, surface()))
    for line in (RELEASE / "surface.txt").read_text("utf-8").splitlines():
        name, parts = name_and_parts(line)
        if name == ("json", "Claim:"):  # It is only ever sent, so a field that became optional breaks nobody.
            parts = {"hand?" if part == "hand" else part for part in parts}
        assert any(name == found and parts <= more for found, more in today), line


def test_no_openapi_name_has_changed():
    operations = (one["operationId"] for methods in document()["paths"].values() for one in methods.values())
    today = {
        *(f"operation {name}" for name in operations),
        *(f"schema {name}" for name in document()["components"]["schemas"]),
    }
    assert set((RELEASE / "format-1.openapi-names").read_text("utf-8").splitlines()) - today == set()


def shapes_in(kind):
    if isinstance(kind, type) and issubclass(kind, Struct):
        yield kind.__name__, " ".join(field.encode_name for field in fields(kind))
        inner = [field.type for field in fields(kind)]
    else:
        inner = get_args(kind)
    for one in inner:
        yield from shapes_in(one)


def test_an_event_keeps_its_released_fields_until_a_revision_gives_it_a_new_name():
    changed = {
        f"{struct}, in {name}"
        for path in RELEASE.glob("*.shapes")
        for name, released in json.loads(path.read_text("utf-8")).items()
        if name in NAMES.values()
        for struct, _ in released.items() - set(shapes_in(VERSIONS[name].event))
    }
    assert changed == set(), "Add a Revision in domain/record/versions.py."


def test_each_revision_takes_its_events_to_their_next_versions_and_names_what_exists():
    reached = {event.__struct_config__.tag: 1 for event in get_args(AnyEvent)}
    types = {*reached, *(command.__struct_config__.tag for command in get_args(AnyCommand))}
    for revision in REVISIONS:
        for name in revision.names:
            event = name.partition(".")[0]
            assert event in reached, f"There is no event {event}."
            reached[event] += 1
            assert name == f"{event}.v{reached[event]}"
        assert set(revision.upcasters) <= types, "An upcaster goes under a bare type."
        for struct, added in revision.added.items():
            assert set(added) <= {field.name for field in fields(struct) if not field.required}


def test_the_latest_rule_book_has_every_game():
    assert set(GAMES) == set(get_args(GameName))
