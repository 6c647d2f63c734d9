"""Checks a whole store in one pass, in bounded memory, reading only."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import Any

from cutbook.domain.aggregate import Aggregate
from cutbook.domain.corrections.events import PointsBack
from cutbook.domain.house.site import DayClosed, SigningKeyAdded, Site
from cutbook.domain.record import envelope
from cutbook.domain.record.checkpoint import Checkpoint
from cutbook.domain.record.envelope import FORGED, Entry, Row
from cutbook.domain.record.merkle import Frontier
from cutbook.domain.record.streams import SITE, STAFF, session_stream, table_of_stream
from cutbook.domain.record.versions import NAMES
from cutbook.domain.refusal import LaterRelease, Refusal
from cutbook.domain.table.events import HandStarted, TableOpened
from cutbook.domain.table.session import Session
from cutbook.domain.table.state import Table
from cutbook.domain.values import Value
from cutbook.projections.log.aggregates import NO_SITE, NO_STAFF, Aggregates
from cutbook.projections.log.application import Log
from cutbook.projections.log.database import Database, Unavailable
from cutbook.projections.log.recorder import BEYOND
from cutbook.projections.log.streams import PAGE, StreamState
from cutbook.projections.models import of_a_later_release, tree
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS
from cutbook.projections.progress import Progress, unwatched
from cutbook.projections.proof.checkpoints import CheckpointCheck
from cutbook.projections.proof.comparison import Comparison
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.redecide import redecide
from cutbook.projections.proof.redecide_corrections import redecide_correction
from cutbook.projections.reader import history_from

_STREAMS_REMEMBERED = 2000


class Verdict(Value, frozen=True):
    """`covered` is how many events, from the first, a checkpoint vouches for."""

    events: int
    hands: int
    checkpoints: int
    covered: int
    findings: int


def verify(
    database: Database,
    found: Callable[[Finding], None],
    kept: Sequence[Checkpoint] = (),
    keys: Sequence[str] = (),
    progress: Progress = unwatched,
) -> Verdict:
    """Tell `found` of every finding. Checkpoints must be signed by one of `keys`, or else by a key in the log.

    From anything that a later release wrote, only hashes and checkpoints are checked; and no verdict is given.
    """
    with database.reading():
        return _Verifier(Log(database, snapshots=False), kept, keys).run(found, progress)


class _Verifier:
    def __init__(self, log: Log, kept: Sequence[Checkpoint], keys: Sequence[str]) -> None:
        self._log, self._keys = log, keys
        self._findings: list[Finding] = []
        self._checkpoints = CheckpointCheck(log.database, kept, self._findings)
        self._comparison = Comparison(log, self._findings)
        self._aggregates = Aggregates(log)
        self._frontier, self._hands = Frontier(), 0
        self._house: dict[str, StreamState[Any]] = {SITE: NO_SITE, STAFF: NO_STAFF}
        self._chain_holds = True
        self._later: LaterRelease | None = None
        self._open: dict[str, Session | None] = {}  # None: lost, until the next hand gives its opening position
        self._versions: dict[str, int] = {}
        self._days = defaultdict[str, Counter[str]](Counter)

    @property
    def _site(self) -> Site:
        site: Site = self._house[SITE].state
        return site

    def run(self, found: Callable[[Finding], None], progress: Progress) -> Verdict:
        size, count = self._log.size(), 0

        def report() -> None:
            nonlocal count
            count += len(self._findings)
            for finding in self._findings:
                found(finding)
            self._findings.clear()

        rows = self._rows(size, progress)
        for entry in self._entries(rows):
            try:
                self._check(entry)
            except Unavailable:
                raise
            except FORGED as error:
                if self._is_later_release(error):
                    break
                self._findings.append(Finding.at(entry.rows[0], "rules", f"it makes no sense here: {error}"))
            self._reach_checkpoints()
            self._comparison.compare_if_due(entry)
            if self._findings:
                report()
        self._reach_checkpoints()
        for row in rows:  # what is left after something that a later release wrote
            if row.name == NAMES[SigningKeyAdded]:
                with suppress(Refusal):
                    self._house[SITE] = self._house[SITE].after(*envelope.entries([row]))
            self._reach_checkpoints()
            self._comparison.expected.clear()
        self._checkpoints.finish(self._frontier.size)
        if not self._later:
            self._comparison.finish(size, self._site.currency)
        report()
        with_findings = f"with {count:,} finding{'s' * (count != 1)}"
        if self._later:
            checked = f"The hashes and checkpoints were checked, {with_findings}"
            raise LaterRelease(
                self._later.unknown, f"{checked}, but not the play from there on. Verify with that release."
            )
        if table := of_a_later_release(self._log.database.tables()):
            advice = f"The log was checked, {with_findings}, but not that table. Verify with that release."
            raise LaterRelease(f"the table {table}", advice)
        return Verdict(self._frontier.size, self._hands, self._checkpoints.checked, self._checkpoints.covered, count)

    def _reach_checkpoints(self) -> None:
        self._checkpoints.reach(self._frontier, self._keys or self._site.public_keys)

    def _is_later_release(self, error: Exception) -> bool:
        """In a chain that has been broken, what is not known is taken for more of the damage."""
        if isinstance(error, LaterRelease) and self._chain_holds:
            self._later = error
        return self._later is not None

    def _rows(self, size: int, progress: Progress) -> Iterator[Row]:
        previous, position = envelope.NO_HASH, 0
        for row in self._log.rows(after=-BEYOND):
            if row.position != position + 1:
                gap = (
                    f"event {position + 1} is"
                    if row.position == position + 2
                    else f"events {position + 1} to {row.position - 1} are"
                )
                self._fault(row, "chain", f"{gap} missing before it")
            elif not row.follows(previous):
                self._fault(row, "chain", "its hash does not match: it was edited, moved or inserted")
            if (claimed := envelope.claimed_position(row.stored)) != row.position:
                self._fault(row, "chain", f"it was written as event {claimed}")
            self._check_version(row)
            previous, position = row.hash, row.position
            self._comparison.expected[tree.TREE] += tree.grow(self._frontier, row)
            if not position % PAGE:
                progress(position, size)
            yield row

    def _check_version(self, row: Row) -> None:
        last = self._versions.pop(row.stream, None)
        if last is None and row.version != 1:
            before = self._log.version_before(row.stream, row.version) if isinstance(row.version, int) else None
            last = before.version if before and before.position < row.position else None
        if row.version != (last or 0) + 1:
            self._fault(row, "versions", f"it is version {row.version} of {row.stream}, after version {last or 0}")
        if isinstance(row.version, int):
            self._versions[row.stream] = row.version
        if len(self._versions) > _STREAMS_REMEMBERED:
            del self._versions[next(iter(self._versions))]

    def _entries(self, rows: Iterator[Row]) -> Iterator[Entry]:
        """As `envelope.entries`, but going on past what cannot be read."""
        group: list[tuple[Row, envelope.Body]] = []
        for row in rows:
            try:
                body = envelope.read(row)
            except Refusal as refusal:
                if self._is_later_release(refusal):
                    return
                self._lose(row, "it cannot be read")
                continue
            if group and body.entry != group[0][1].entry:
                self._lose(group[0][0], "part of its entry is missing")
                group = []
            if not group and body.stamp is None:
                self._lose(row, "the start of its entry is missing")
                continue
            group.append((row, body))
            if (stamp := group[0][1].stamp) and len(group) == stamp.events:
                yield Entry(stamp, tuple([body.event for _, body in group]), [row for row, _ in group])
                group = []
        if group:
            self._lose(group[0][0], "part of its entry is missing")

    def _check(self, entry: Entry) -> None:
        if self._site.is_closed(entry.stamp.day):
            self._fault(entry.rows[0], "days", f"it is booked on {entry.stamp.day}, which had been closed")
        before, after = self._check_play(entry) if table_of_stream(entry.stream) else self._check_other(entry)
        if before is None or after is None:
            return
        movements = self._comparison.expected[TENURE_MOVEMENTS]
        known = len(movements)
        self._comparison.expected.fold(entry, before, after, self._site.currency)
        for movement in movements[known:]:
            day = self._days[movement.day]
            day["hands"] += movement.hands
            day["staked"] += movement.staked
            day["revenue"] += movement.house_share + movement.fees

    def _check_play(self, entry: Entry) -> tuple[Session | None, Session | None]:
        before, first = self._session_before(entry), entry.events[0]
        if before is None:
            return None, None
        after, findings = redecide(before, entry)
        self._findings += findings
        self._hands += type(first) is HandStarted
        self._open[entry.stream] = after
        if after and not after.table.open:
            del self._open[entry.stream]
        return before, after

    def _session_before(self, entry: Entry) -> Session | None:
        first, stream = entry.events[0], entry.stream
        if session := self._open.get(stream):
            return session
        if isinstance(first, TableOpened):
            table, number = stream.split("/")[1], int(stream.split("/")[2])
            if number > 1 and not self._was_closed(session_stream(table, number - 1)):
                self._fault(entry.rows[0], "sessions", f"session {table}.{number - 1} is missing, or never closed")
            return Session.unopened(table, self._site.currency, number - 1)
        if isinstance(first, HandStarted):
            return Session(Table.at(first.opening, self._site.currency), entry.version - 1)
        if stream in self._open:
            return None
        resumed: Session = self._aggregates.of_stream(stream, self._site.currency, entry.version - 1).state
        return resumed

    def _was_closed(self, stream: str) -> bool:
        return not self._open.get(stream) and self._log.exists(stream)

    def _check_other(self, entry: Entry) -> tuple[Aggregate, Aggregate]:
        first = entry.events[0]
        if isinstance(first, DayClosed):
            self._check_close(entry.rows[0], first)
        elif isinstance(first, PointsBack):
            earlier = list(self._log.stream(entry.stream, upto=entry.version - 1))
            history = history_from(self._log, first.hand, first.starts, self._site.currency)
            self._findings += redecide_correction(history, earlier, entry)
        known = self._house.get(entry.stream)
        current = (known or self._aggregates.of_stream(entry.stream, self._site.currency, entry.version - 1)).after(
            entry
        )
        if known:
            self._house[entry.stream] = current
        return current.before, current.state

    def _check_close(self, row: Row, closed: DayClosed) -> None:
        totals = Counter[str]()
        for day in [day for day in self._days if date.fromisoformat(day) <= closed.day]:
            totals.update(self._days.pop(day))
        for name in ("hands", "staked", "revenue"):
            if getattr(closed, name) != totals[name]:
                self._fault(
                    row, "days", f"the close gives {name} {getattr(closed, name)}, but the play gives {totals[name]}"
                )

    def _lose(self, row: Row, message: str) -> None:
        self._fault(row, "entry", message)
        if table_of_stream(row.stream):
            self._open[row.stream] = None

    def _fault(self, row: Row, check: str, message: str) -> None:
        self._chain_holds &= check != "chain"
        session = self._open.get(row.stream)
        hand = session.table.hand_name if session else None
        if session and row.name.startswith("hand_started."):
            hand = f"{session.table.table}.{session.table.session}.{session.table.hands + 1}"
        self._findings.append(Finding.at(row, check, message, hand))
