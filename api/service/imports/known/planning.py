"""Making a plan for each sitting of a file, from the store and from the rest of the file."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from cutbook.api.service.imports.known import differences
from cutbook.api.service.imports.known.comparing import FileComparison
from cutbook.api.service.imports.known.gaps import check_against_gaps, gaps_during
from cutbook.api.service.imports.known.plan import Plan
from cutbook.api.service.imports.known.twins import repeats
from cutbook.api.service.imports.sittings import Sitting
from cutbook.api.service.imports.spool import Spool, Spooled
from cutbook.domain.refusal import Refusal
from cutbook.projections.reader import Reader


def plans_for(reader: Reader, spool: Spool, anyway: bool) -> list[Plan]:
    """Each sitting is held against the recorded sessions, the gaps, and the rest of the file, in that order."""
    comparison = FileComparison(reader, spool)
    sittings = spool.sittings
    plans = list(map(comparison.by_keys, sittings))
    unknown = {number for number, plan in enumerate(plans) if not plan.matches}

    nearby = {number: found for number in unknown if (found := comparison.nearby(sittings[number]))}
    for number, lines in _lines_of(spool, set(nearby)):
        comparison.compare(sittings[number], lines, nearby[number], plans[number])

    unrefused = (number for number in unknown if not plans[number].problems)
    gaps = {number: during for number in unrefused if (during := gaps_during(reader, sittings[number]))}
    for number, lines in _lines_of(spool, set(gaps)):
        check_against_gaps(reader, lines, gaps[number], plans[number])

    for number, earlier in _twice_in_the_file(reader, sittings):
        ordinal, line = sittings[number].first
        if not plans[number].matches:
            plans[number].problems = {ordinal: differences.in_the_file_twice(line, earlier.first.line)}
            plans[number].differs_from = f"line {earlier.first.line.number} of the same file"

    for sitting, plan in zip(sittings, plans, strict=True):
        if plan.problems and anyway:
            plan.known, plan.problems = {}, {}
            plan.attempt = comparison.attempt_for(sitting, plan.attempt + 1)

    for number, lines in _lines_of(spool, {number for number in unknown if sittings[number].in_a_sheet}):
        _check_repeats(lines, plans[number])
    return plans


def _check_repeats(lines: list[Spooled], plan: Plan) -> None:
    """No option records a page that was pasted twice. Any other repeat is only pointed out, since it may be meant."""
    found = [] if plan.problems else [one for one in repeats(lines) if one.at.ordinal not in plan.known]
    if pasted := next((one for one in found if one.pasted), None):
        message = f"This goes back to the hand of row {pasted.earlier}, with its time, cards and bets. Delete the copy."
        plan.problems = {pasted.at.ordinal: pasted.at.line.problem(Refusal("ambiguous", message), "time")}
    elif found:
        row = found[0].at.line.number
        more = f" {len(found) - 1:,} more hands repeat one too." if found[1:] else ""
        plan.warning = f"Check row {row}: its hand has the very cards and bets of row {found[0].earlier}.{more}"


def _lines_of(spool: Spool, wanted: set[int]) -> Iterator[tuple[int, list[Spooled]]]:
    """Each sitting as it ends, so that only those under way are in memory."""
    gathered = defaultdict[int, list[Spooled]](list)
    for one in (one for chunk in (spool.chunks() if wanted else ()) for one in chunk):
        if one.sitting is not None and one.sitting in wanted:
            gathered[one.sitting].append(one)
            if one.ordinal == spool.sittings[one.sitting].last.ordinal:
                yield one.sitting, gathered.pop(one.sitting)


def _twice_in_the_file(reader: Reader, sittings: list[Sitting]) -> Iterator[tuple[int, Sitting]]:
    """A sheet's sessions do not overlap. A log's may, as an export has late play, so only an exact copy counts."""
    earlier = defaultdict[tuple[str, date], list[Sitting]](list)
    for number, one in enumerate(sittings):
        if one.opens and one.has_bets and one.start and one.end and not one.first.line.key:
            others = earlier[one.table, reader.site.day_of(one.start)]
            for other in others:
                overlaps = other.start and other.end and one.start < other.end and other.start < one.end
                if other.digest == one.digest or (one.in_a_sheet and (overlaps or _retyped(one, other))):
                    yield number, other
                    break
            others.append(one)


def _retyped(one: Sitting, other: Sitting) -> bool:
    return one.start == other.start and other.start != other.end
