"""What a release stored. The files in tests/release are added to, and never changed."""

import json
import shutil
from pathlib import Path

from cutbook.domain.record.checkpoint import Checkpoint
from cutbook.domain.record.format import FORMAT
from tests.support.room import plain

RELEASE = Path(__file__).parents[1] / "release"
ROOT = RELEASE.parent.parent
SERVICE_ROLE, AUDITOR_ROLE = "cutbook_service", "cutbook_auditor"  # as the PostgreSQL store grants to them
FORMATS = range(1, FORMAT + 1)
_SENTENCES = ("detail", "what", "voided")  # columns of reports, which are free to change


def kept(ending, stored_as=1):
    return RELEASE / f"format-{stored_as}.{ending}"


def released_figures(stored_as=1):
    return json.loads(kept("json", stored_as).read_text("utf-8"))


def released_checkpoint(stored_as=1):
    return Checkpoint.parse(kept("checkpoint", stored_as).read_text("utf-8"))


def released_sqlite(folder, stored_as=1):
    return str(shutil.copy(kept("sqlite", stored_as), folder / "released.db"))


def released_postgres(cluster, stored_as=1):
    name = cluster.new_database()
    for role in (SERVICE_ROLE, AUDITOR_ROLE):
        cluster.execute(f"DO $$ BEGIN CREATE ROLE {role} LOGIN; EXCEPTION WHEN duplicate_object THEN NULL; END $$")
    cluster.execute(kept("postgres.sql", stored_as).read_text("utf-8"), name)
    return cluster.url(name)


def as_role(url, role):
    return url.replace("//owner@", f"//{role}@")


def figures(room, names):
    """The reports' rows, and each hand's events and bank at each step. Wording is free to change."""
    reports = {
        name: [{k: v for k, v in row.items() if k not in _SENTENCES} for row in plain(room.report(name).rows)]
        for name in names
    }
    hands = {row.hand: room.replay(row.hand) for row in room.report("hands").rows}
    steps = {
        name: [[step.bank, step.struck, *(one.type for one in step.events)] for step in told.steps]
        for name, told in hands.items()
    }
    return {"reports": reports, "hands": steps}


def has_its_released_figures(room, stored_as=1):
    promised = released_figures(stored_as)
    return is_within(promised, figures(room, promised["reports"]))


def is_within(promised, found):
    if isinstance(promised, dict):
        return all(name in found and is_within(value, found[name]) for name, value in promised.items())
    if isinstance(promised, list):
        return len(promised) == len(found) and all(map(is_within, promised, found))
    return promised == found
