"""The survivors that nobody has explained, and the score."""

import json
import tomllib
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from cutbook.ops.mutants.verdicts import Mutant

EXPLANATIONS = "tests/survivors.toml"


def explained(checkout: Path) -> set[tuple[str, str]]:
    """The place and the change of each survivor that has a reason."""
    places = tomllib.loads((checkout / EXPLANATIONS).read_text(encoding="utf-8"))
    return {
        (place, change)
        for place, explanations in places.items()
        for explanation in explanations
        if explanation.get("why")
        for change in explanation["changes"]
    }


def lines(
    files: Sequence[Path], mutants: Sequence[Mutant], explained: set[tuple[str, str]], diffs: bool
) -> Iterator[str]:
    survivors = [mutant for mutant in mutants if not mutant.killed]
    unexplained = [mutant for mutant in survivors if (mutant.place, mutant.change) not in explained]
    for place, found in groupby(unexplained, key=lambda mutant: mutant.place):
        yield f'\n[["{place}"]]'
        for mutant in found:
            status = "" if mutant.status == "survived" else f" # {mutant.status}"
            yield mutant.diff if diffs else f"    {json.dumps(mutant.change, ensure_ascii=False)},{status}"

    yield ""
    for place, change in sorted(explained - {(mutant.place, mutant.change) for mutant in survivors}):
        if Path(place.partition("::")[0]) in files:
            yield f"Explained in {EXPLANATIONS}, but no longer a survivor: {place}: {change}"
    for mutant in mutants:
        if mutant.status == "timeout":
            yield f"Killed by running out of time: {mutant.place}: {mutant.change}"

    for file, found in groupby(mutants, key=lambda mutant: mutant.file):
        yield _score(list(found), file.as_posix())
    if mutants:
        yield _score(mutants, f"killed in all. Of {len(survivors)} survivors, {len(unexplained)} are not explained.")


def _score(mutants: Sequence[Mutant], of_what: str) -> str:
    killed = sum(mutant.killed for mutant in mutants)
    return f"{killed:>5}/{len(mutants):<5} {killed / len(mutants):>6.1%}  {of_what}"
