"""One pass over the log, or over a part of it, in bounded memory, reading only.

A part takes on trust what the store says of the log before it. That is sound once the parts before it are verified.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from cutbook.domain.aggregate import Aggregate
from cutbook.domain.corrections.events import PointsBack
from cutbook.domain.house.day_close import DayClosed
from cutbook.domain.house.drops import Drop
from cutbook.domain.house.sessions import SessionVoided
from cutbook.domain.house.site import OriginContinued, SigningKeyAdded, Site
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
from cutbook.projections.log.hand_history import history_from
from cutbook.projections.log.progress import Progress
from cutbook.projections.log.streams import PAGE, StreamState
from cutbook.projections.models import of_a_later_release, tree
from cutbook.projections.models.house_cash import HOUSE_CASH
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS
from cutbook.projections.proof.blame import Blame
from cutbook.projections.proof.causes import Advice, Causes
from cutbook.projections.proof.checkpoint_check import CheckpointCheck
from cutbook.projections.proof.close_check import CloseCheck
from cutbook.projections.proof.comparison import Comparison
from cutbook.projections.proof.drop_check import DropCheck
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.play_check import PlayCheck
from cutbook.projections.proof.redecide_corrections import redecide_correction
from cutbook.projections.proof.walk import Fault, Walk, WalkedEntry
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
        self._walk = Walk(log, after, part.upto)
        self._play = PlayCheck(log, after)
        self._aggregates = Aggregates(log)
        self._causes = Causes(found)
        self._blame = Blame(log, self._causes)
        self._checkpoints = CheckpointCheck(log.database, part.kept, self._causes, self._blame, after, part.upto)
        self._comparison = Comparison(log, self._causes, self._blame, after)
        self._findings: list[Finding] = []  # of the entry being checked
        self.frontier = Frontier.of(tree.subtrees(log), after)
        self._hands = 0
        self._advice_on_a_parting = ""
        self._house: dict[str, StreamState[Any]] = {SITE: site_at(log, after), STAFF: NO_STAFF, PLAYERS: NO_PLAYERS}
        self._causes.currency = self._site.currency
        self._closes = CloseCheck(log.database, after)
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
        for walked in self._walk:
            for row in walked.rows:
                self._comparison.expected[tree.TREE] += tree.grow(self.frontier, row)
                if not row.position % PAGE:
                    progress(row.position, size)
            self._check_walked(walked)
            self._checkpoints.reach(self.frontier, self._trusted_keys)
            if self._walk.later:
                self._comparison.expected.clear()
            else:
                self._comparison.compare_if_due(walked)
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
            advice=causes.advice and self._advice_on_a_parting + self._advice(causes.advice),
            since=self._part.after,
        )

    def _advice(self, advice: str) -> str:
        if not self._part.after or advice == Advice.RESTORE.value:
            return advice
        return (
            f"The first {self._part.after:,} events were not read. Verify the whole store to learn what to do: "
            "run `cutbook verify`, or press Verify now on Proof."
        )

    def _check_walked(self, walked: WalkedEntry) -> None:
        faults = [self._located(fault, walked) for fault in walked.faults]
        in_doubt = False
        if faults and (skipped := walked.fault("version")):
            self._play.doubt(skipped.row.stream)
        if walked.entry:
            in_doubt = self._check_entry(walked.entry)
        elif self._walk.later:
            self._note_key(walked.rows)
        else:
            for row in walked.rows:
                self._play.lose(row)
        if faults and (edited := walked.fault("edited")):
            self._play.doubt(edited.row.stream)
        if faults or self._findings:
            self._blame.report(walked, faults, self._findings, in_doubt)
            self._findings = []

    def _located(self, fault: Fault, walked: WalkedEntry) -> Finding:
        if fault.kind == "missing" and not walked.rows:
            return Finding(fault.check, fault.message, fault.since)
        hand = self._play.hand_of(walked.rows[0], or_before=fault.kind == "version")
        if fault.kind == "missing":
            return replace(Finding.at(walked.rows[0], fault.check, fault.message, hand), event=fault.since, name=None)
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
            self._findings.append(Finding.at(entry.rows[0], "days", message, self._play.hand_of(entry.rows[0])))
        in_doubt = False
        try:
            if table_of_stream(entry.stream):
                findings, before, after, in_doubt = self._play.check(entry, self._site)
                self._findings += findings
                self._hands += type(entry.events[0]) is HandStarted
                if before and after:
                    self._expect(entry, before, after)
            else:
                was, now = self._check_away_from_a_table(entry)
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
        movements = self._comparison.expected[TENURE_MOVEMENTS]
        cash = self._comparison.expected[HOUSE_CASH]
        known_movements = len(movements)
        known_cash = len(cash)
        self._comparison.expected.fold(entry, before, after, self._site.currency)
        self._drops.follow(cash[known_cash:])
        self._closes.follow(movements[known_movements:])

    def _check_away_from_a_table(self, entry: Entry) -> tuple[Aggregate, Aggregate]:
        first = entry.events[0]
        if isinstance(first, DayClosed):
            self._findings += self._closes.check(entry.rows[0], first, self._site.closed_through)
        elif isinstance(first, SessionVoided):
            self._findings += self._play.check_void(entry, first, self._site)
        elif isinstance(first, OriginContinued):
            self._advice_on_a_parting = (
                f"The log says that it parted from {first.previous} after event {first.shared:,}. A later checkpoint "
                "of that origin shows the loss, and a key that was replaced needs both given. For anything else: "
            )
        elif isinstance(first, PointsBack):
            earlier = list(self._log.stream(entry.stream, upto=entry.version - 1))
            history = history_from(self._log, first.hand, first.starts, self._site.currency)
            self._findings += redecide_correction(history, earlier, entry)
        elif entry.stream in (STAFF, PLAYERS) and self._part.after:
            return Aggregate(), Aggregate()  # No read model looks at their states.
        if known := self._house.get(entry.stream):
            current = self._house[entry.stream] = known.after(entry)
        else:
            current = self._aggregates.of_stream(entry.stream, self._site.currency, entry.version - 1).after(entry)
        return current.before, current.state
