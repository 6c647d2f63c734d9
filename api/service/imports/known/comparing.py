"""Comparing a file with what its tables already hold for those times."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from functools import cache, lru_cache, partial
from itertools import count, islice

from msgspec.structs import replace

from cutbook.api.service.imports.known import differences
from cutbook.api.service.imports.known.alignment import Alignment, align
from cutbook.api.service.imports.known.differences import Conflict
from cutbook.api.service.imports.known.held import HeldSession, held_session
from cutbook.api.service.imports.known.plan import Plan
from cutbook.api.service.imports.known.sameness import CLOCKS_DIFFER
from cutbook.api.service.imports.known.twins import twins
from cutbook.api.service.imports.sittings import Sitting
from cutbook.api.service.imports.spool import Spool, Spooled
from cutbook.domain.house.site import Site
from cutbook.domain.table import commands as c
from cutbook.projections.log.application import scoped_key
from cutbook.projections.models.hands import HANDS
from cutbook.projections.models.instants import instant
from cutbook.projections.reader import Reader
from cutbook.projections.reports.sessions import SessionSpan, session_spans

_CLOCKS_DIFFER_AT_MOST = timedelta(hours=1)
_NEAR_THE_DAYS_START = timedelta(hours=3)
_USES_THE_BANK = (c.Shuffle, c.FundBank, c.PassBank)


class FileComparison:
    def __init__(self, reader: Reader, spool: Spool) -> None:
        self._reader, self._spool = reader, spool
        self._spans = cache(self._spans_by_day)
        self._held = lru_cache(8)(partial(held_session, reader))
        self._claimed = set[str]()  # the sessions that a sitting has been found to be
        self._taken = set[int]()  # the positions of the entries that a line has

    def by_keys(self, sitting: Sitting) -> Plan:
        """This very file is known by the keys that it was given, without reading its sessions."""
        attempt = self.attempt_for(sitting)
        first, last = (None, None) if sitting.first.line.key else self._sessions_with_keys(sitting, attempt)
        return Plan(matches=int(last.rpartition(".")[2]) if first and last else None, attempt=attempt)

    def attempt_for(self, sitting: Sitting, least: int = 0) -> int:
        """The first whose keys no void session has taken."""
        voided = self._reader.site.voided
        return next(n for n in count(least) if not (voided and set(self._sessions_with_keys(sitting, n)) & set(voided)))

    def _sessions_with_keys(self, sitting: Sitting, attempt: int) -> Iterator[str | None]:
        """Where its first line, and its last, are recorded."""
        log = self._reader.log
        for ordinal, line in (sitting.first, sitting.last):
            keys = [scoped_key(sitting.table, key) for key in self._spool.keys_of(ordinal, line, attempt)]
            rows = (next(log.rows(position - 1, position)) for position in log.positions_of_keys(keys).values())
            yield next((row.stream.removeprefix("table/").replace("/", ".") for row in rows), None)

    def _spans_by_day(self, table: str) -> dict[date | None, list[SessionSpan]]:
        """Each under the days of its start and its end. One that is open, or is longer than that, is under None."""
        site = self._reader.site
        by_day = defaultdict[date | None, list[SessionSpan]](list)
        for span in session_spans(self._reader, table):
            days = {site.day_of(span.opened), site.day_of(span.closed or span.opened)}
            for day in days if span.closed and max(days) - min(days) <= timedelta(1) else {None}:
                if span.name not in site.voided:
                    by_day[day].append(span)
        return by_day

    def nearby(self, sitting: Sitting) -> list[int]:
        """The sessions that a sitting could be, or could overlap."""
        if not (sitting.start and sitting.end and (spans := self._spans(sitting.table))):
            return []
        site, start = self._reader.site, sitting.start
        days = set(
            map(site.day_of, (start - _NEAR_THE_DAYS_START, start, sitting.end, sitting.end + _NEAR_THE_DAYS_START))
        )
        numbers = {span.session for day in days for span in spans[day]}
        numbers |= {span.session for span in spans[None] if site.day_of(span.opened) in days}
        if not sitting.opens:
            numbers |= {span.session for span in spans[None] if span.opened <= start <= (span.closed or start)}
        sql = f"SELECT hand FROM {HANDS} WHERE table_name = ? AND at BETWEEN ? AND ?"
        hands = self._reader.database.select(sql, [sitting.table, instant(start), instant(sitting.end)])
        numbers |= {int(hand.split(".")[1]) for (hand,) in hands if not site.is_void(hand)}
        return sorted(numbers)

    def compare(self, sitting: Sitting, lines: list[Spooled], numbers: list[int], plan: Plan) -> None:
        site = self._reader.site
        sessions = [self._held(sitting.table, number) for number in numbers]
        whole = sitting.opens and not sitting.carried
        alignments = [align(lines, one) for one in sessions if not (whole and one.name in self._claimed)]
        overlapping = (one for one in alignments if _is_of_its_time(sitting, one))
        best = max(
            overlapping, key=lambda one: (not one.differences, len(one.known), -one.session.number), default=None
        )
        if best and sitting.first.line.key and self._goes_by_its_keys(sitting, lines, best):
            return
        plan.known = best.known if best else {}
        self._taken.update(plan.known.values())
        if best and best.differences:
            conflicts = self._conflicts_within(sitting, lines, best)
        elif not best and (same := next((one for one in alignments if whole and _has_its_cards(lines, one)), None)):
            conflicts = [differences.in_its_hour(site, same.session, lines[0])]
        else:
            conflicts = list(islice(self._conflicts_elsewhere(lines, best, sessions), 1))
        if conflicts:
            plan.problems = {one.ordinal: one.problem for one in conflicts}
            plan.differs_from = conflicts[0].differs_from
        elif best:
            plan.matches = best.session.number
            self._claimed.add(best.session.name)

    def _goes_by_its_keys(self, sitting: Sitting, lines: list[Spooled], found: Alignment) -> bool:
        """A log's line is there if its key is, though it has been struck. A new key on a bet or two is a new bet."""
        if not found.differences:
            return not sitting.opens and not _has_its_cards(lines, found)
        line = found.differences[0].at.line
        log = self._reader.log
        positions = log.positions_of_keys([scoped_key(sitting.table, line.key or "")]).values()
        held = (next(log.entries(position - 1, page=20)) for position in positions)
        return any(replace(entry.command, table=sitting.table, key=line.key) == line.command for entry in held)

    def _conflicts_within(self, sitting: Sitting, lines: list[Spooled], found: Alignment) -> list[Conflict]:
        """A second page with an opening of its own does not lack the first page's hands, but may repeat the last."""
        site, session = self._reader.site, found.session
        if found.differences[0].out_of_step == "lacking" and not _has_a_known_hand(lines, found):
            for twin in twins(lines, [session], self._taken) if sitting.start != session.start else ():
                return [differences.with_a_twin(site, twin)]
        may_follow = not sitting.opens and sitting.start == session.end
        return [differences.in_play(site, session, one, may_follow) for one in found.differences]

    def _conflicts_elsewhere(
        self, lines: list[Spooled], best: Alignment | None, sessions: list[HeldSession]
    ) -> Iterator[Conflict]:
        """For play that agrees with its session, or has none: what seems new may be recorded elsewhere."""
        site = self._reader.site
        new = best.new if best else lines
        is_a_sheet = lines[0].line.in_a_sheet
        if best and is_a_sheet:
            yield from (differences.in_its_day(site, *found) for found in _on_another_day(site, lines, best))
        if is_a_sheet:
            yield from (differences.with_a_twin(site, twin) for twin in twins(new, sessions, self._taken))
        if is_a_sheet and not best and (later := _overtaken_by(lines[0], sessions)):
            yield differences.before_later_play(site, lines[0], *later)
        starts = [(one, command.at) for one in new if isinstance(command := one.line.command, c.Shuffle) and command.at]
        if best and starts:
            (first_line, first) = starts[0]
            (_, last) = starts[-1]
            for other in sessions:
                if other is not best.session and any(first <= at <= last for at in other.hand_starts()):
                    yield differences.in_its_hour(site, other, first_line, same_play=False)


def _on_another_day(site: Site, lines: list[Spooled], found: Alignment) -> Iterator[tuple[Spooled, str, datetime]]:
    """Paper and a tablet may put a hand on either side of the day's start. Two imports have no clocks to differ."""
    steps = {step.position: step for part in found.session.parts for step in part.steps}
    for one in lines:
        typed = one.line.command.at if one.line.command else None
        held = steps.get(found.known.get(one.ordinal, 0))
        if not (typed and held and held.at) or site.day_of(typed) == site.day_of(held.at):
            continue
        if held.imported or abs(typed - held.at) > _CLOCKS_DIFFER_AT_MOST:
            yield one, found.session.name, held.at


def _overtaken_by(first: Spooled, sessions: list[HeldSession]) -> tuple[str, datetime] | None:
    """Play with no opening would go on in the open session, whose bank must not have been used since."""
    command = first.line.command
    if command is None or command.at is None or isinstance(command, c.OpenTable):
        return None
    parts = [part for one in sessions if one.open and one.start <= command.at for part in one.parts]
    for part in parts:
        for step in part.steps:
            if isinstance(step.command, _USES_THE_BANK) and step.at and step.at - command.at > CLOCKS_DIFFER:
                starts_a_hand = part.hand and step is part.steps[0]
                return f"hand {part.hand}" if starts_a_hand else f"the '{step.command.type.replace('_', ' ')}'", step.at
    return None


def _has_a_known_hand(lines: list[Spooled], found: Alignment) -> bool:
    return any(isinstance(one.line.command, c.Expose) and one.ordinal in found.known for one in lines)


def _has_its_cards(lines: list[Spooled], found: Alignment) -> bool:
    return not found.differences and _has_a_known_hand(lines, found)


def _is_of_its_time(sitting: Sitting, found: Alignment) -> bool:
    """One session may open as another closes, and paper may fill a gap in which a session has no play."""
    session = found.session
    start = sitting.start
    end = sitting.end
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
