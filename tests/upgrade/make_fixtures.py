"""Adds what this release stores and promises to tests/release: python -m tests.upgrade.make_fixtures"""

import json
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from cutbook.domain.record.format import FORMAT
from cutbook.domain.record.versions import NAMES
from cutbook.ops.simulation.cluster import Cluster, postgres_programs
from cutbook.ops.simulation.processes import Installation
from tests.support import releases
from tests.support.every_event import DISPUTED_CASE, record_every_event
from tests.support.releases import AUDITOR_ROLE, RELEASE, SERVICE_ROLE, figures
from tests.support.room import open_room
from tests.support.surface import openapi_names, shapes_in, surface

KEPT_REPORTS = (
    *("revenue", "settlements", "tenures", "trial-balance", "mispays", "owed", "cases"),
    *("drop", "drop-contents", "variances", "sessions", "exceptions", "roles"),
)


def make(scratch, kept):
    """`kept` gives the path of each file, by its ending."""
    site = Installation(str(scratch / "store.db"), scratch)
    with open_room(site.database, scratch) as room:
        record_every_event(room)
    kept("checkpoint").write_text(site.run("checkpoint"), "utf-8")
    kept("pub").write_text(site.run("key"), "utf-8")
    site.run("export", "evidence", DISPUTED_CASE, "--output", kept("pack"))
    site.run("report", "revenue", "--output", scratch / "report.html")
    shutil.copy(scratch / "report.html", kept("report"))
    site.run("export", "log", "--output", kept("backup"))
    with open_room(site.database, scratch) as room:
        kept("json").write_text(json.dumps(figures(room, KEPT_REPORTS)).replace("}, {", "},\n{") + "\n", "utf-8")
    with closing(sqlite3.connect(site.database)) as connection:
        connection.execute("VACUUM INTO ?", [str(kept("sqlite"))])
    kept("postgres.sql").write_text(as_a_postgres_dump(kept("backup"), scratch), "utf-8")
    shapes = {name: dict(shapes_in(event)) for event, name in NAMES.items()}
    kept("shapes").write_text(json.dumps(shapes, indent=1) + "\n", "utf-8")
    kept("surface.txt").write_text("".join(f"{line}\n" for line in surface()), "utf-8")
    kept("openapi-names").write_text("".join(f"{name}\n" for name in sorted(openapi_names())), "utf-8")


def as_a_postgres_dump(backup, scratch):
    """The same log, with its read models, a service's role and an auditor's."""
    with closing(Cluster()) as cluster:
        name = cluster.new_database()
        site = Installation(cluster.url(name), scratch, CUTBOOK_SERVICE_PASSWORD="unused")
        site.run("restore", backup)
        site.run("migrate", "--service-role", SERVICE_ROLE)
        grant = f"GRANT SELECT ON ALL TABLES IN SCHEMA public TO {AUDITOR_ROLE}"
        cluster.execute(f"CREATE ROLE {AUDITOR_ROLE}; {grant}; REVOKE ALL ON passwords FROM {AUDITOR_ROLE}", name)
        command = [postgres_programs() / "pg_dump", "--inserts", "--no-owner", cluster.url(name)]
        dump = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
    return re.sub(r"^\\(un)?restrict .*\n", "", dump, flags=re.M)  # Only psql knows these.


if __name__ == "__main__":
    if any(RELEASE.glob(f"format-{FORMAT}.*")):
        raise SystemExit(f"Format {FORMAT} has its fixtures, and they never change. Raise FORMAT first.")
    with TemporaryDirectory() as folder:
        make(Path(folder), lambda ending: releases.kept(ending, FORMAT))
