"""python -m cutbook.ops.mutants, from the top of a checkout. `docs/testing.md` describes it."""

import os
import sys
from argparse import ArgumentParser
from pathlib import Path

from cutbook.ops.mutants import layout, report, verdicts

REQUIRED_PERCENT = 90


def main() -> int:
    parser = ArgumentParser(prog="python -m cutbook.ops.mutants")
    parser.add_argument("only", nargs="*", help="files, folders or patterns to mutate, such as domain/table")
    parser.add_argument("--survivors", action="store_true", help="keep earlier kills, though the tests have changed")
    parser.add_argument("--diffs", action="store_true", help="show each unexplained survivor within its function")
    parser.add_argument("--children", type=int, default=os.cpu_count() or 1, help="how many mutants to try at once")
    asked = parser.parse_args()

    checkout = Path.cwd()
    files = layout.files_to_mutate(checkout, asked.only)
    if not files:
        parser.error(f"nothing there is mutated: choose from {', '.join(layout.MUTATED)}")
    scratch = layout.lay_out(checkout, files)
    mutants = verdicts.try_mutants(scratch, files, layout.digest_of_tests(checkout), asked.survivors, asked.children)

    for line in report.lines(files, mutants, report.explained(checkout), asked.diffs):
        print(line)
    killed = sum(mutant.killed for mutant in mutants)
    return int(100 * killed < REQUIRED_PERCENT * len(mutants))


if __name__ == "__main__":
    sys.exit(main())
