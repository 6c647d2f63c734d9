"""What a release stored. The files in tests/release are added to, and never changed."""

import json
import shutil
from pathlib import Path

from tests.support.room import plain

RELEASE = Path(__file__).parents[1] / "release"
ROOT = RELEASE.parent.parent
FIGURES = ("revenue", "settlements", "tenures", "trial-balance", "mispays")
SERVICE_ROLE, AUDITOR_ROLE = "cutbook_service", "cutbook_auditor"  # as the PostgreSQL store grants to them
RELEASED_FIGURES = json.loads((RELEASE / "format-1.json").read_text("utf-8"))


def released_sqlite(folder):
    return str(shutil.copy(RELEASE / "format-1.sqlite", folder / "released.db"))


def released_postgres(cluster):
    name = cluster.new_database()
    for role in (SERVICE_ROLE, AUDITOR_ROLE):
        cluster.execute(f"DO $$ BEGIN CREATE ROLE {role} LOGIN; EXCEPTION WHEN duplicate_object THEN NULL; END $$")
    cluster.execute((RELEASE / "format-1.postgres.sql").read_text("utf-8"), name)
    return cluster.url(name)


def as_role(url, role):
    return url.replace("//owner@", f"//{role}@")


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
