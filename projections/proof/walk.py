"""Reading the log an entry at a time, with its hashes and versions checked, and going on past what cannot be read."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cutbook.domain.record import envelope
from cutbook.domain.record.envelope import Body, Entry, Row, Stamp
from cutbook.domain.refusal import LaterRelease, Refusal
from cutbook.projections.log.application import Log
from cutbook.projections.log.recorder import BEYOND
from cutbook.projections.log.streams import PAGE

_STREAMS_REMEMBERED = 2000
_CHECKS = {"missing": "chain", "edited": "chain", "moved": "chain", "version": "versions", "partial": "entry"}


class Fault(NamedTuple):
    """`since` is the first position at which whatever is wrong can lie."""

    kind: Literal["missing", "edited", "moved", "version", "partial"]
    row: Row
    message: str
    since: int

    @property
    def check(self) -> str:
        return _CHECKS[self.kind]


@dataclass(slots=True)
class WalkedEntry:
    """The rows of one entry, or what is left of them. Where whole entries are missing, it has only that fault."""

    rows: list[Row] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    entry: Entry | None = None

    def fault(self, *kinds: str) -> Fault | None:
        return next((fault for fault in self.faults if fault.kind in kinds), None)


class Walk:
    """From something that a `later` release wrote, each row is given by itself, and is not read."""

    def __init__(self, log: Log, after: int, upto: int | None) -> None:
        self._log = log
        self._rows = log.rows(after or -BEYOND, upto)
        self._position, self._renumbered_by = after, 0
        self._hashes: tuple[bytes, ...] = (log.hash_at(after) if after else envelope.NO_HASH,)
        self._versions: dict[str, int] = {}
        self._chain_holds = True
        self.later: LaterRelease | None = None

    def __iter__(self) -> Iterator[WalkedEntry]:
        walked = WalkedEntry()
        bodies: list[Body | None] = []
        for row in self._rows:
            gap = self._gap_before(row)
            faults = self._check(row, after_gap=bool(gap))
            body = self._read(row)
            starts = self.later or (body and body.stamp)
            if gap:  # It belongs to an entry that it has cut short, if there is one.
                walked.faults.append(gap)
            if starts and (walked.rows or gap):
                yield self._ended(walked, bodies)
                walked, bodies = WalkedEntry(), []
            walked.rows.append(row)
            walked.faults += faults
            bodies.append(body)
            stamp = _stamp(bodies)
            if self.later or len(bodies) == (stamp.events if stamp else PAGE):
                yield self._ended(walked, bodies)
                walked, bodies = WalkedEntry(), []
        if walked.rows:
            yield self._ended(walked, bodies)

    def stops_at(self, error: Exception) -> bool:
        """In a chain that has been broken, what is not known is taken for more of the damage."""
        if isinstance(error, LaterRelease) and self._chain_holds:
            self.later = error
        return self.later is not None

    def _gap_before(self, row: Row) -> Fault | None:
        first = max(self._position, 0) + 1
        last = row.position - 1
        if first > last:
            return None
        self._chain_holds = False
        events = f"event {first} is" if first == last else f"events {first} to {last} are"
        return Fault("missing", row, f"{events} missing", first)

    def _check(self, row: Row, after_gap: bool) -> list[Fault]:
        faults, hashes = [], self._hashes
        self._hashes = (row.hash,)
        self._position = row.position
        if not (after_gap or row.follows(hashes[0]) or any(map(row.follows, hashes[1:]))):
            faults.append(Fault("edited", row, "its hash does not match: it was edited or inserted", row.position))
            self._hashes += (row.hash_after(hashes[0]),)  # If only its hash was edited, the next event follows this.
        if (claimed := envelope.claimed_position(row.stored)) != row.position:
            if (
                claimed and row.position - claimed != self._renumbered_by
            ):  # Events that were renumbered together are one fault.
                faults.append(Fault("moved", row, f"it was written as event {claimed}", row.position))
            elif not claimed and not faults:
                faults.append(Fault("edited", row, "it does not say which event it is", row.position))
        self._renumbered_by = row.position - claimed
        self._chain_holds &= not faults
        if fault := self._check_version(row):
            faults.append(fault)
        return faults

    def _check_version(self, row: Row) -> Fault | None:
        last = self._versions.pop(row.stream, 0)
        if isinstance(row.version, int):
            self._versions[row.stream] = row.version
        if len(self._versions) > _STREAMS_REMEMBERED:
            del self._versions[next(iter(self._versions))]
        if row.version == last + 1:
            return None
        before = self._log.version_before(row.stream, row.version) if isinstance(row.version, int) else None
        before = before if before and before.position < row.position else None
        last = last or (before.version if before else 0)
        if row.version == last + 1:
            return None
        message = f"the record of {row.stream} goes from version {last} to version {row.version}"
        return Fault("version", row, message, before.position if before else 0)

    def _read(self, row: Row) -> Body | None:
        try:
            return None if self.later else envelope.read(row)
        except Refusal as refusal:
            self.stops_at(refusal)
            return None

    def _ended(self, walked: WalkedEntry, bodies: list[Body | None]) -> WalkedEntry:
        if self.later or not bodies:
            return walked
        rows = walked.rows
        stamp = _stamp(bodies)
        first = bodies[0]
        if first and stamp and stamp.events == len(rows) == 1:  # as most are
            walked.entry = Entry(stamp, (first.event,), rows)
            return walked
        events = [
            body.event
            for row, body in zip(rows, bodies, strict=True)
            if first and body and body.entry == first.entry and row.stream == rows[0].stream
        ]
        if stamp and stamp.events == len(events) == len(rows):
            walked.entry = Entry(stamp, tuple(events), rows)
        elif None in bodies:
            unread = rows[bodies.index(None)]
            walked.faults.append(Fault("partial", unread, "it cannot be read", unread.position))
        else:
            message = f"{'part' if stamp else 'the start'} of its entry is missing"
            walked.faults.append(Fault("partial", rows[0], message, rows[0].position))
        return walked


def _stamp(bodies: list[Body | None]) -> Stamp | None:
    return bodies[0].stamp if bodies[0] else None
