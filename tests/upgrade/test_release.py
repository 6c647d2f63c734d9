"""What a release has promised. The files in tests/release are added to, and never changed."""

import io
import json
import re
import shutil
from pathlib import Path

import typer

from cutbook.api.routes.openapi import document
from cutbook.api.service.proof import backup
from cutbook.domain.record.checkpoint import Checkpoint
from cutbook.domain.record.versions import NAMES
from cutbook.ops import cli
from cutbook.projections.proof.pack import check_pack
from tests.support.play import deal, opening
from tests.support.room import plain

RELEASE = Path(__file__).parents[1] / "release"
ROOT = RELEASE.parent.parent
FIGURES = ("revenue", "settlements", "tenures", "trial-balance", "mispays")


def figures(room):
    """The reports' rows, and each hand's events and bank at each step. Wording is free to change."""
    reports = {
        name: [{k: v for k, v in row.items() if k != "detail"} for row in plain(room.report(name).rows)]
        for name in FIGURES
    }
    hands = {row.hand: room.replay(row.hand) for row in room.report("hands").rows}
    steps = {
        name: [[step.bank, step.struck, *(one.type for one in step.events)] for step in told.steps]
        for name, told in hands.items()
    }
    return {"reports": reports, "hands": steps}


def is_within(promised, found):
    if isinstance(promised, dict):
        return all(name in found and is_within(value, found[name]) for name, value in promised.items())
    if isinstance(promised, list):
        return len(promised) == len(found) and all(map(is_within, promised, found))
    return promised == found


def test_a_store_of_format_1_opens_replays_verifies_and_goes_on(rooms, database, tmp_path):
    shutil.copy(RELEASE / "format-1.sqlite", tmp_path / "released.db")
    kept = Checkpoint.parse((RELEASE / "format-1.checkpoint").read_text("utf-8"))
    released, moved = rooms("released.db"), rooms(database)
    backup.restore(moved.service.log, io.BytesIO(b"".join(backup.export_log(released.service.log))))
    assert {row.name for row in released.service.log.rows()} == set(NAMES.values())
    for room in (released, moved):
        assert is_within(json.loads((RELEASE / "format-1.json").read_text("utf-8")), figures(room))
        assert room.findings(kept) == []
        room.play(opening(), deal(), table="NEXT")
        room.rebuild()
        assert room.findings(kept) == []
    assert check_pack((RELEASE / "format-1.pack").read_bytes(), released.service.site().public_keys)[0] == []


def surface():
    def commands(command, name):
        for parameter in command.params:
            yield from (f"{name} {option}" for option in parameter.opts)
        for sub, inner in getattr(command, "commands", {}).items():
            yield f"{name} {sub}"
            yield from commands(inner, f"{name} {sub}")

    yield from commands(typer.main.get_command(cli.app), "cutbook")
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
    yield from (f"stored {name}" for name in NAMES.values())
    yield from (
        f"setting CUTBOOK_{name}" for name in re.findall(r'setting\(\s*"(\w+)"', (ROOT / "ops/settings.py").read_text())
    )
    yield from (f"metric {name}" for name in re.findall(r'"(cutbook_\w+)"', (ROOT / "api/web/metrics.py").read_text()))
    exported = (path for folder in ("domain", "projections", "api", "ops") for path in (ROOT / folder).rglob("*.py"))
    yield f"exported Python names: {[path.name for path in exported if '__all__' in path.read_text('utf-8')] or 'none'}"


def test_the_public_surface_is_as_released():
    """A line may be added to the file, or lengthened. To shorten or remove one breaks somebody's program."""
    assert sorted(surface()) == (RELEASE / "surface.txt").read_text("utf-8").splitlines()
