"""A later release: a copy of today's source with a change made, and its command line."""

import json
import shutil
import subprocess
import sys

from cutbook.domain.record.versions import VERSIONS
from tests.support.releases import ROOT
from tests.support.warm import WarmInstallation


def next_name(event):
    return f"{event}.v{1 + sum(name.startswith(f'{event}.v') for name in VERSIONS)}"


class NextRelease(WarmInstallation):
    def __init__(self, database, folder):
        self.source = folder / "next"
        self._package = self.source / "cutbook"
        for package in ("domain", "projections", "api", "ops"):
            shutil.copytree(ROOT / package, self._package / package)
        super().__init__(database, folder, PYTHONPATH=str(self.source))

    def change(self, path, old, new):
        text = (self._package / path).read_text("utf-8")
        assert old in text, f"{path} no longer has {old!r}"
        (self._package / path).write_text(text.replace(old, new, 1), "utf-8")

    def before(self, path, old, new):
        self.change(path, old, new + old)

    def after(self, path, old, new):
        self.change(path, old, old + new)

    def add(self, path, text):
        (self._package / path).write_text(text, "utf-8")

    def revise(self, *events, **how):
        """`how` is the revision's other arguments, as source."""
        arguments = "".join(f", {name}={source}" for name, source in how.items())
        revision = f"REVISIONS.append(Revision({tuple(map(next_name, events))}{arguments}))\n"
        self.before("domain/record/versions.py", "@dataclass(frozen=True)\nclass StoredVersion", revision)

    def play(self, *commands, table="NEXT"):
        """Import commands, and give their events."""
        lines = "".join(json.dumps(command | {"table": table}) + "\n" for command in commands)
        ran = self.attempt("import", "-", "--json", stdin=lines)
        assert ran.returncode == 0, ran.stdout + ran.stderr
        return [event for line in ran.stdout.splitlines() for event in json.loads(line)["events"]]

    def rows(self, report):
        return json.loads(self.run("report", report, "--json"))["rows"]

    def tests_of_the_surface(self):
        command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "tests/upgrade/test_surface.py"]
        return subprocess.run(command, cwd=ROOT, env=self.environment, capture_output=True, encoding="utf-8")
