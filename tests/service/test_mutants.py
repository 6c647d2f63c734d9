"""The measure of the tests: what it mutates, what it counts as killed, and what it takes as explained."""

from pathlib import Path

import pytest

from cutbook.ops.mutants import layout, report
from cutbook.ops.mutants.verdicts import Mutant

CHECKOUT = Path(__file__).parents[2]
FILE = Path("domain/money.py")
DECORATED = """
from functools import cache

@cache
def fresh():
    return object()

class Bank:
    @property
    def held(self):
        return 500
"""


def mutant(status, becomes="a < b"):
    return Mutant(FILE, "covers", status, f"--- a\n+++ b\n@@ -1 +1 @@\n def covers():\n-    a <= b\n+    {becomes}")


def test_the_domain_and_the_permission_checks_are_mutated_or_the_part_that_is_named():
    everything = layout.files_to_mutate(CHECKOUT, [])
    outside = [file.name for file in everything if file.parts[0] != "domain"]
    assert (FILE in everything, outside) == (True, ["access.py", "second_person.py"])
    assert {file.parent for file in layout.files_to_mutate(CHECKOUT, ["domain/table/"])} == {Path("domain/table")}


def test_a_decorated_function_is_laid_out_without_its_decorator_and_behaves_as_before():
    source, made = layout.undecorated(DECORATED), {}
    exec(source, made)
    assert ("@" in source, made["fresh"]() is made["fresh"](), made["Bank"]().held) == (False, True, 500)


@pytest.mark.parametrize("status", ["survived", "no tests", "not checked", "suspicious"])
def test_only_a_mutant_that_a_test_noticed_is_killed(status):
    assert not mutant(status).killed


def test_an_explained_survivor_is_not_listed_but_still_counts():
    mutants = [mutant("killed"), mutant("survived"), mutant("no tests", "None")]
    explained = {("domain/money.py::covers", change) for change in ("a <= b => a < b", "c => d")}
    assert [line.strip() for line in report.lines([FILE], mutants, explained, diffs=False) if line] == [
        '[["domain/money.py::covers"]]',
        '"a <= b => None", # no tests',
        "Explained in tests/survivors.toml, but no longer a survivor: domain/money.py::covers: c => d",
        "1/3      33.3%  domain/money.py",
        "1/3      33.3%  killed in all. Of 2 survivors, 1 are not explained.",
    ]
