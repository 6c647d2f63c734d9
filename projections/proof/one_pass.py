"""One pass over the log, or over a part of it, in bounded memory, reading only.

A part takes on trust what the store says of the log before it. That is sound once the parts before it are verified.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from cutbook.domain.aggregate import Aggregate
from cutbook.domain.corrections.events import PointsBack
from cutbook.domain.house.drops import Drop
from cutbook.domain.house.site import DayClosed, OriginContinued, SessionVoided, SigningKeyAdded, Site
from cutbook.domain.record import envelope
from cutbook.domain.record.checkpoint import Checkpoint
from cutbook.domain.record.envelope import FORGED, Entry, Row
from cutbook.domain.record.merkle import Frontier
from cutbook.domain.record.streams import PLAYERS, SITE, STAFF, table_of_stream
from cutbook.domain.record.versions import NAMES
from cutbook.domain.refusal import LaterRelease, Refusal
from cutbook.domain.table.events import HandStarted
from cutbook.domain.values import Value
from cutbook.projections.log.aggregates import NO_PLAYERS, NO_SITE, NO_STAFF, Aggregates
from cutbook.projections.log.application import Log
from cutbook.projections.log.database import Unavailable
from cutbook.projections.log.streams import PAGE, StreamState
from cutbook.projections.models import of_a_later_release, tree
from cutbook.projections.models.house_cash import HOUSE_CASH
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS
from cutbook.projections.progress import Progress
from cutbook.projections.proof.blame import Blame
from cutbook.projections.proof.causes import Causes, Remedy
from cutbook.projections.proof.checkpoints import CheckpointCheck
from cutbook.projections.proof.comparison import Comparison
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.mismatches import mismatches
from cutbook.projections.proof.redecide_corrections import redecide_correction
from cutbook.projections.proof.redecide_drops import DropCheck
from cutbook.projections.proof.tables import Tables
from cutbook.projections.proof.walk import Fault, Stretch, Walk
from cutbook.projections.reader import history_from
from cutbook.projections.views.words import counted


class Verdict(Value, frozen=True):
    """`covered` is how many events, from the first, a checkpoint vouches for. `advice` says what to do, if anything.

    The first `since` events were taken as verified, and the other counts leave them out.
    """

    events: int
    hands: int
    checkpoints: int
    covered: int
    findings: int
    causes: int = 0
    advice: str | None = None
    since: int = 0


class Part(Value, frozen=True):
    """The events `after` one position, `upto` another or else to the end; with the auditor's checkpoints and keys.

    The stored snapshots, the staff and the players can be checked only from the first event. One part does that.
    """

    kept: Sequence[Checkpoint]
    keys: Sequence[str]
    after: int = 0
    upto: int | None = None
    checks_snapshots: bool = True


def site_at(log: Log, position: int) -> StreamState[Site]:
    current = NO_SITE
    for entry in takewhile(lambda entry: entry.position <= position, log.stream(SITE) if position else ()):
        current = current.after(entry)
    return current


class Pass:
    def __init__(self, log: Log, found: Callable[[Finding], None], part: Part) -> None:
        self._log, self._part, after = log, part, part.after
        self._walk, self._tables, self._aggregates = Walk(log, after, part.upto), Tables(log, after), Aggregates(log)
        self._causes = Causes(found)
        self._blame = Blame(log, self._causes)
        self._checkpoints = CheckpointCheck(log.database, part.kept, self._causes, self._blame, after, part.upto)
        self._comparison = Comparison(log, self._causes, self._blame, after)
        self._findings: list[Finding] = []  # of the entry being checked
        self.frontier, self._hands, self._parting = Frontier.of(tree.subtrees(log), after), 0, ""
        self._house: dict[str, StreamState[Any]] = {SITE: site_at(log, after), STAFF: NO_STAFF, PLAYERS: NO_PLAYERS}
        self._causes.currency = self._site.currency
        self._days = defaultdict[str, Counter[str]](Counter)
        self._drops = DropCheck(log, after)

    @property
    def _site(self) -> Site:
        site: Site = self._house[SITE].state
        return site

    @property
    def _trusted_keys(self) -> Sequence[str]:
        return self._part.keys or self._site.public_keys

    def run(self, progress: Progress) -> Verdict:
        size = self._log.size()
        for stretch in self._walk:
            for row in stretch.rows:
                self._comparison.expected[tree.TREE] += tree.grow(self.frontier, row)
                if not row.position % PAGE:
                    progress(row.position, size)
            self._check_stretch(stretch)
            self._checkpoints.reach(self.frontier, self._trusted_keys)
            if self._walk.later:
                self._comparison.expected.clear()
            else:
                self._comparison.compare_if_due(stretch)
        self._checkpoints.finish(self.frontier.size, size, self._trusted_keys)
        if self._walk.later:
            return self._verdict()
        if self._part.upto:
            self._comparison.compare(self._part.upto)
        else:
            self._comparison.finish(size)
        if self._part.checks_snapshots:
            if self._part.upto:
                self._aggregates.staff()  # to find that the rest of them makes sense too
                self._aggregates.players()
            self._comparison.compare_snapshots(self._site.currency)
        return self._verdict()

    def _verdict(self) -> Verdict:
        causes, checkpoints = self._causes, self._checkpoints
        with_findings = f"with {counted(causes.findings, 'finding')}"
        if later := self._walk.later:
            checked = f"The hashes and checkpoints were checked, {with_findings}"
            raise LaterRelease(later.unknown, f"{checked}, but not the play from there on. Verify with that release.")
        if table := of_a_later_release(self._log.database.tables()):
            advice = f"The log was checked, {with_findings}, but not that table. Verify with that release."
            raise LaterRelease(f"the table {table}", advice)
        return Verdict(
            events=self.frontier.size - self._part.after,
            hands=self._hands,
            checkpoints=checkpoints.checked,
            covered=checkpoints.covered,
            findings=causes.findings,
            causes=causes.count,
            advice=causes.advice and self._parting + self._advice(causes.advice),
            since=self._part.after,
        )

    def _advice(self, remedy: str) -> str:
        if not self._part.after or remedy == Remedy.RESTORE.value:
            return remedy
        return (
            f"The first {self._part.after:,} events were not read. Verify the whole store to learn what to do: "
            "run `cutbook verify`, or press Verify now on Proof."
        )

    def _check_stretch(self, stretch: Stretch) -> None:
        faults, in_doubt = [self._located(fault, stretch) for fault in stretch.faults], False
        if faults and (skipped := stretch.fault("version")):
            self._tables.doubt(skipped.row.stream)
        if stretch.entry:
            in_doubt = self._check_entry(stretch.entry)
        elif self._walk.later:
            self._note_key(stretch.rows)
        else:
            for row in stretch.rows:
                self._tables.lose(row)
        if faults and (edited := stretch.fault("edited")):
            self._tables.doubt(edited.row.stream)
        if faults or self._findings:
            self._blame.report(stretch, faults, self._findings, in_doubt)
            self._findings = []

    def _located(self, fault: Fault, stretch: Stretch) -> Finding:
        if fault.kind == "missing" and not stretch.rows:
            return Finding(fault.check, fault.message, fault.since)
        hand = self._tables.hand_of(stretch.rows[0], or_before=fault.kind == "version")
        if fault.kind == "missing":
            return replace(Finding.at(stretch.rows[0], fault.check, fault.message, hand), event=fault.since, name=None)
        return Finding.at(fault.row, fault.check, fault.message, hand)

    def _note_key(self, rows: Sequence[Row]) -> None:
        """After something that a later release wrote, checkpoints still need the keys that sign them."""
        if rows and rows[0].name == NAMES[SigningKeyAdded]:
            with suppress(Refusal):
                self._house[SITE] = self._house[SITE].after(*envelope.entries(rows))

    def _check_entry(self, entry: Entry) -> bool:
        """Says whether what the entry rests on was in doubt."""
        if self._site.is_closed(entry.stamp.day):
            message = f"it is booked on {entry.stamp.day}, which had been closed"
            self._findings.append(Finding.at(entry.rows[0], "days", message, self._tables.hand_of(entry.rows[0])))
        in_doubt = False
        try:
            if table_of_stream(entry.stream):
                findings, before, after, in_doubt = self._tables.check(entry, self._site)
                self._findings += findings
                self._hands += type(entry.events[0]) is HandStarted
                if before and after:
                    self._expect(entry, before, after)
            else:
                was, now = self._check_other(entry)
                self._expect(entry, was, now)
                if isinstance(was, Drop):
                    self._findings += self._drops.check(entry, was, self._site.figure("drop_tolerance"))
                self._causes.currency = self._site.currency
        except Unavailable:
            raise
        except FORGED as error:
            if not self._walk.stops_at(error):
                self._findings.append(Finding.at(entry.rows[0], "rules", f"it makes no sense here: {error}"))
                return True
        return in_doubt

    def _expect(self, entry: Entry, before: Aggregate, after: Aggregate) -> None:
        """Work out what the read models, its drop and the close of its day should have for an entry."""
        movements, cash = self._comparison.expected[TENURE_MOVEMENTS], self._comparison.expected[HOUSE_CASH]
        known, known_cash = len(movements), len(cash)
        self._comparison.expected.fold(entry, before, after, self._site.currency)
        self._drops.follow(cash[known_cash:])
        for movement in movements[known:]:
            day = self._days[movement.day]
            day["hands"] += movement.hands
            day["staked"] += movement.staked
            day["revenue"] += movement.house_share + movement.fees

    def _check_other(self, entry: Entry) -> tuple[Aggregate, Aggregate]:
        first = entry.events[0]
        if isinstance(first, DayClosed):
            self._check_close(entry.rows[0], first)
        elif isinstance(first, SessionVoided):
            self._check_void(entry, first)
        elif isinstance(first, OriginContinued):
            self._parting = (
                f"The log says that it parted from {first.previous} after event {first.shared:,}. A later checkpoint "
                "of that origin shows the loss, and a key that was replaced needs both given. For anything else: "
            )
        elif isinstance(first, PointsBack):
            earlier = list(self._log.stream(entry.stream, upto=entry.version - 1))
            history = history_from(self._log, first.hand, first.starts, self._site.currency)
            self._findings += redecide_correction(history, earlier, entry)
        elif entry.stream in (STAFF, PLAYERS) and self._part.after:
            return Aggregate(), Aggregate()  # No read model looks at their states.
        known = self._house.get(entry.stream)
        current = (known or self._aggregates.of_stream(entry.stream, self._site.currency, entry.version - 1)).after(
            entry
        )
        if known:
            self._house[entry.stream] = current
        return current.before, current.state

    def _check_void(self, entry: Entry, void: SessionVoided) -> None:
        name, stamp = f"{void.table}.{void.session}", entry.stamp
        faults = {
            "has no second person": stamp.second in (None, stamp.by),
            "is its second": name in self._site.voided,
            "comes before its close": not self._tables.is_closed(
                void.table, void.session, entry.position, self._site.currency
            ),
        }
        self._findings += [
            Finding.at(entry.rows[0], "rules", f"the void of session {name} {one}") for one in faults if faults[one]
        ]

    def _check_close(self, row: Row, closed: DayClosed) -> None:
        totals = self._played_before_this_part(closed.day)
        for day in [day for day in self._days if date.fromisoformat(day) <= closed.day]:
            totals.update(self._days.pop(day))
        names = ("hands", "staked", "revenue")
        recorded, played = {name: getattr(closed, name) for name in names}, {name: totals[name] for name in names}
        if recorded != played:
            self._findings.append(
                Finding.at(row, "days", f"in the close of {closed.day}").of(mismatches(recorded, played))
            )

    def _played_before_this_part(self, through: date) -> Counter[str]:
        """On the days that are still open."""
        if not self._part.after:
            return Counter()
        sql = f"""SELECT SUM(hands), SUM(staked), SUM(house_share + fees) FROM {TENURE_MOVEMENTS}
            WHERE day > ? AND day <= ? AND position + 0 <= ?"""  # The + keeps it on the index of days.
        bounds = [str(self._site.closed_through or ""), str(through), self._part.after]
        ((hands, staked, revenue),) = self._log.database.select(sql, bounds)
        return Counter(hands=hands or 0, staked=staked or 0, revenue=revenue or 0)
