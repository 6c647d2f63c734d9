"""Comparing a file with what its tables already hold for those times, to make a plan for each sitting."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cache, lru_cache, partial
from itertools import count, islice

from msgspec.structs import replace

from cutbook.api.service.imports.known import differences
from cutbook.api.service.imports.known.alignment import Alignment, align
from cutbook.api.service.imports.known.differences import Conflict
from cutbook.api.service.imports.known.held import HeldSession, held_session
from cutbook.api.service.imports.known.twins import twins
from cutbook.api.service.imports.line import Problem
from cutbook.api.service.imports.sittings import Sitting
from cutbook.api.service.imports.spool import Spool, Spooled
from cutbook.domain.house.site import Site
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.projections.log.application import scoped_key
from cutbook.projections.models.hands import HANDS
from cutbook.projections.models.instants import instant
from cutbook.projections.reader import Reader
from cutbook.projections.reports.sessions import SessionSpan, session_spans

_CLOCKS_AGREE = timedelta(hours=1)


@dataclass
class Plan:
    """For one sitting. `known` and `problems` are by a line's place in the file; `known` has positions in the log.

    Its new lines go on in the session that it `matches`. If it `differs_from` one, it is recorded whole or not at all.
    """

    known: dict[int, int] = field(default_factory=dict)
    problems: dict[int, Problem] = field(default_factory=dict)
    matches: int | None = None
    differs_from: str | None = None
    attempt: int = 0

    def problem_of(self, one: Spooled) -> Problem | None:
        """In a sitting that differs, every line that is not recorded waits on the first that does."""
        if not self.problems or one.place in self.problems or one.place in self.known:
            return self.problems.get(one.place)
        first = next(iter(self.problems.values()))
        return replace(one.line.problem(Refusal(first.code, first.message)), follows=first.line)


def plans_for(reader: Reader, spool: Spool, anyway: bool) -> list[Plan]:
    comparison = _Comparison(reader, spool)
    plans = list(map(comparison.by_keys, spool.sittings))
    nearby = {
        n: found for n, one in enumerate(spool.sittings) if not plans[n].matches and (found := comparison.nearby(one))
    }
    for number, lines in _lines_of(spool, set(nearby)):
        comparison.compare(spool.sittings[number], lines, nearby[number], plans[number])
    for number, earlier in _twice_in_the_file(reader, spool.sittings):
        place, line = spool.sittings[number].first
        if not plans[number].matches:
            plans[number].problems = {place: differences.in_the_file_twice(line, earlier.first[1])}
            plans[number].differs_from = f"line {earlier.first[1].number} of the same file"
    for sitting, plan in zip(spool.sittings, plans, strict=True):
        if plan.problems and anyway:
            plan.known, plan.problems, plan.attempt = {}, {}, comparison.attempt_for(sitting, plan.attempt + 1)
    return plans


def _lines_of(spool: Spool, wanted: set[int]) -> Iterator[tuple[int, list[Spooled]]]:
    """Each sitting as it ends, so that only those under way are in memory."""
    gathered = defaultdict[int, list[Spooled]](list)
    for one in (one for chunk in (spool.chunks() if wanted else ()) for one in chunk):
        if one.sitting is not None and one.sitting in wanted:
            gathered[one.sitting].append(one)
            if one.place == spool.sittings[one.sitting].last[0]:
                yield one.sitting, gathered.pop(one.sitting)


def _twice_in_the_file(reader: Reader, sittings: list[Sitting]) -> Iterator[tuple[int, Sitting]]:
    """A sheet's sessions do not overlap. A log's may, as an export has late play, so only an exact copy counts."""
    earlier = defaultdict[tuple[str, date], list[Sitting]](list)
    for number, one in enumerate(sittings):
        if one.opens and one.has_bets and one.start and one.end and not one.first[1].key:
            others = earlier[one.table, reader.site.day_of(one.start)]
            for other in others:
                overlaps = other.start and other.end and one.start < other.end and other.start < one.end
                if other.digest == one.digest or (one.first[1].letters and (overlaps or _retyped(one, other))):
                    yield number, other
                    break
            others.append(one)


def _retyped(one: Sitting, other: Sitting) -> bool:
    return one.start == other.start and other.start != other.end


class _Comparison:
    def __init__(self, reader: Reader, spool: Spool) -> None:
        self._reader, self._spool = reader, spool
        self._spans = cache(self._spans_by_day)
        self._held = lru_cache(8)(partial(held_session, reader))
        self._claimed = set[str]()  # the sessions that a sitting has been found to be
        self._taken = set[int]()  # the positions of the entries that a line has

    def by_keys(self, sitting: Sitting) -> Plan:
        """This very file is known by the keys that it was given, without reading its sessions."""
        attempt = self.attempt_for(sitting)
        first, last = (None, None) if sitting.first[1].key else self._sessions_with_keys(sitting, attempt)
        return Plan(matches=int(last.rpartition(".")[2]) if first and last else None, attempt=attempt)

    def attempt_for(self, sitting: Sitting, least: int = 0) -> int:
        """The first whose keys no void session has taken."""
        voided = self._reader.site.voided
        return next(n for n in count(least) if not (voided and set(self._sessions_with_keys(sitting, n)) & set(voided)))

    def _sessions_with_keys(self, sitting: Sitting, attempt: int) -> Iterator[str | None]:
        """Where its first line, and its last, are recorded."""
        log = self._reader.log
        for place, line in (sitting.first, sitting.last):
            keys = [scoped_key(sitting.table, key) for key in self._spool.keys_of(place, line, attempt)]
            rows = (next(log.rows(position - 1, position)) for position in log.positions_of_keys(keys).values())
            yield next((row.stream.removeprefix("table/").replace("/", ".") for row in rows), None)

    def _spans_by_day(self, table: str) -> dict[date | None, list[SessionSpan]]:
        """Each under the days of its start and its end. One that is open, or is longer than that, is under None."""
        site, by_day = self._reader.site, defaultdict[date | None, list[SessionSpan]](list)
        for span in session_spans(self._reader, table):
            days = {site.day_of(span.opened), site.day_of(span.closed or span.opened)}
            for day in days if span.closed and max(days) - min(days) <= timedelta(1) else {None}:
                by_day[day] += [span] * (span.name not in site.voided)
        return by_day

    def nearby(self, sitting: Sitting) -> list[int]:
        """The sessions that a sitting could be, or could overlap."""
        if not (sitting.start and sitting.end and (spans := self._spans(sitting.table))):
            return []
        site, start = self._reader.site, sitting.start
        days = {site.day_of(start), site.day_of(sitting.end)}
        numbers = {span.session for day in days for span in spans[day]}
        numbers |= {span.session for span in spans[None] if site.day_of(span.opened) in days}
        if not sitting.opens:
            numbers |= {span.session for span in spans[None] if span.opened <= start <= (span.closed or start)}
        sql = f"SELECT hand FROM {HANDS} WHERE table_name = ? AND at BETWEEN ? AND ?"
        hands = self._reader.database.select(sql, [sitting.table, instant(start), instant(sitting.end)])
        numbers |= {int(hand.split(".")[1]) for (hand,) in hands if not site.is_void(hand)}
        return sorted(numbers)

    def compare(self, sitting: Sitting, lines: list[Spooled], numbers: list[int], plan: Plan) -> None:
        site, sessions = self._reader.site, [self._held(sitting.table, number) for number in numbers]
        whole = sitting.opens and not any(isinstance(one.line.command, c.CarryOver) for one in lines[:2])
        alignments = [align(lines, one) for one in sessions if not (whole and one.name in self._claimed)]
        overlapping = (one for one in alignments if _is_of_its_time(sitting, one))
        best = max(
            overlapping, key=lambda one: (not one.differences, len(one.known), -one.session.number), default=None
        )
        if best and sitting.first[1].key and self._goes_by_its_keys(sitting, lines, best):
            return
        plan.known = best.known if best else {}
        self._taken.update(plan.known.values())
        if best and best.differences:
            conflicts = [differences.in_play(site, best.session, one) for one in best.differences]
        elif not best and (same := next((one for one in alignments if whole and _has_its_cards(lines, one)), None)):
            conflicts = [differences.in_its_hour(site, same.session, lines[0])]
        else:
            conflicts = list(islice(self._conflicts_elsewhere(lines, best, sessions), 1))
        if conflicts:
            plan.problems, plan.differs_from = {one.place: one.problem for one in conflicts}, conflicts[0].differs_from
        elif best:
            plan.matches = best.session.number
            self._claimed.add(best.session.name)

    def _goes_by_its_keys(self, sitting: Sitting, lines: list[Spooled], found: Alignment) -> bool:
        """A log's line is there if its key is, though it has been struck. A new key on a bet or two is a new bet."""
        if not found.differences:
            return not sitting.opens and not _has_its_cards(lines, found)
        line, log = found.differences[0].at.line, self._reader.log
        positions = log.positions_of_keys([scoped_key(sitting.table, line.key or "")]).values()
        held = (next(log.entries(position - 1, page=20)) for position in positions)
        return any(replace(entry.command, table=sitting.table, key=line.key) == line.command for entry in held)

    def _conflicts_elsewhere(
        self, lines: list[Spooled], best: Alignment | None, sessions: list[HeldSession]
    ) -> Iterator[Conflict]:
        """For play that agrees with its session, or has none: what seems new may be recorded elsewhere."""
        site, new, is_a_sheet = self._reader.site, best.new if best else lines, bool(lines[0].line.letters)
        if best and is_a_sheet:
            yield from (differences.in_its_day(site, *found) for found in _on_another_day(site, lines, best))
        if is_a_sheet:
            yield from (differences.with_a_twin(site, twin) for twin in twins(new, sessions, self._taken))
        starts = [(one, command.at) for one in new if isinstance(command := one.line.command, c.Shuffle) and command.at]
        for other in sessions if best and starts else ():
            if (
                best
                and other is not best.session
                and any(starts[0][1] <= at <= starts[-1][1] for at in other.hand_starts())
            ):
                yield differences.in_its_hour(site, other, starts[0][0], same_play=False)


def _on_another_day(site: Site, lines: list[Spooled], found: Alignment) -> Iterator[tuple[Spooled, str, datetime]]:
    """Paper and a tablet may put a hand on either side of the day's start, so only hours count."""
    times = {step.position: step.at for part in found.session.parts for step in part.steps}
    for one in lines:
        typed, held = one.line.command.at if one.line.command else None, times.get(found.known.get(one.place, 0))
        if typed and held and abs(typed - held) > _CLOCKS_AGREE and site.day_of(typed) != site.day_of(held):
            yield one, found.session.name, held


def _has_its_cards(lines: list[Spooled], found: Alignment) -> bool:
    return not found.differences and any(
        isinstance(one.line.command, c.Expose) and one.place in found.known for one in lines
    )


def _is_of_its_time(sitting: Sitting, found: Alignment) -> bool:
    """One session may open as another closes, and paper may fill a gap in which a session has no play."""
    session, start, end = found.session, sitting.start, sitting.end
    if start is None or end is None or end < session.start or session.end < start:
        return False
    goes_on_from_it = not sitting.opens or found.is_carried
    if goes_on_from_it and found.known and not found.differences:
        return True
    has_a_hand = any(start <= at <= end for at in session.hand_starts())
    if not sitting.opens:
        return has_a_hand and (start < session.end or bool(found.known))
    overlaps = session.start < end and start < session.end
    return start == session.start or (overlaps and (has_a_hand or not found.differences))
