"""Telling new damage to the log from what only follows from damage that has been found already."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date

from cutbook.domain.house.day_close import DayClosed
from cutbook.domain.record.streams import SITE, STAFF, table_of_stream
from cutbook.projections.log.application import Log
from cutbook.projections.proof.causes import Advice, Causes
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.play_check import only_amounts
from cutbook.projections.proof.walk import WalkedEntry

_REMEMBERED = 1000


@dataclass(frozen=True)
class _Damage:
    """It shows at events `first` to `last`. Unless it `breaks_chain`, what was changed may lie before them.

    It is `contained` if no event seems to have been added, taken away or moved.
    """

    cause: int
    first: int
    last: int
    stream: str | None = None
    hand: str | None = None
    day: date | None = None
    breaks_chain: bool = False
    leaves_gap: bool = False
    contained: bool = False

    def may_reach(self, position: int) -> bool:
        return self.first <= position or (self.stream is not None and not self.breaks_chain)


class Blame:
    def __init__(self, log: Log, causes: Causes) -> None:
        self._log, self._causes = log, causes
        self._damage = deque[_Damage](maxlen=_REMEMBERED)

    def report(self, walked: WalkedEntry, faults: list[Finding], findings: list[Finding], in_doubt: bool) -> None:
        """`faults` are those of the walk, in its order. `findings` are what was then found in the entry."""
        if walked.faults:
            self._report_faults(walked, faults, findings)
        elif cause := self._explaining(walked, findings, in_doubt):
            for finding in findings:
                self._causes.tell(finding, cause, follows=True)
        else:
            cause = self._causes.new(Advice.RESTORE)
            for finding in findings:
                self._causes.tell(finding, cause, follows=False)
            self._remember(cause, walked, findings, contained=only_amounts(findings))

    def note_unplaced(self, cause: int, first: int, last: int) -> None:
        """Something has changed among these events, though each of them seems right."""
        self._damage.append(_Damage(cause, first, last))

    def between(self, first: int, last: int) -> int | None:
        return self._latest(lambda damage: damage.first <= last and damage.last >= first)

    def for_stream(self, stream: str) -> int | None:
        return self._latest(lambda damage: damage.stream == stream or not damage.contained)

    def for_short_log(self, with_gaps: bool) -> int | None:
        """What would leave the log with too few events. A gap does not move its last position."""
        return self._latest(lambda damage: not damage.contained and (with_gaps or not damage.leaves_gap))

    def for_rows_of(self, position: int) -> int | None:
        """What would make the rows that are derived from an event differ."""
        if not self._damage:
            return None
        streams = [row.stream for row in self._log.rows(position - 1, position)]
        return (
            self.between(position, position)
            or self._latest(lambda damage: damage.may_reach(position) and damage.stream in streams)
            or self._latest(lambda damage: damage.may_reach(position) and not damage.contained)
        )

    def _report_faults(self, walked: WalkedEntry, faults: list[Finding], findings: list[Finding]) -> None:
        """What is said of the very events that break the chain is the cause; the rest of their entry follows."""
        broken = {finding.event for finding in faults if finding.check == "chain"}
        earlier = self._next_to(walked) or (None if broken else self._before_version(walked))
        cause = earlier.cause if earlier else self._causes.new(Advice.RESTORE)
        for finding in (*faults, *findings):
            if earlier:  # Only the next event of its stream can say whose an entry was that is missing whole.
                follows = not (earlier.stream is None and finding.check == "versions")
            elif broken:
                follows = finding.event not in broken or finding.check in ("versions", "sessions")
            else:
                follows = finding is not faults[0]
            self._causes.tell(finding, cause, follows)
        if earlier and earlier.stream is None:
            self._damage[self._damage.index(earlier)] = replace(
                earlier, stream=walked.rows[0].stream, hand=faults[0].hand
            )
        elif not earlier or walked.fault("version", "partial"):
            contained = not walked.fault("missing", "moved", "version", "partial")
            self._remember(cause, walked, faults, contained, earlier)

    def _next_to(self, walked: WalkedEntry) -> _Damage | None:
        """An event that is replaced, hash and all, unlinks the one after it; one that is spoiled, its whole entry."""
        if not self._damage or not walked.rows or walked.fault("missing"):
            return None
        damage = self._damage[-1]
        first = walked.rows[0].position
        edited = {fault.row.position for fault in walked.faults if fault.kind == "edited"}
        kept_its_hash = damage.breaks_chain and damage.contained
        explained = set() if kept_its_hash else {first}
        return damage if damage.last == first - 1 and edited <= explained and damage.stream else None

    def _before_version(self, walked: WalkedEntry) -> _Damage | None:
        """Where the chain broke since the stream's previous event. A gap that no stream has claimed is likeliest."""
        if (fault := walked.fault("version")) is None:
            return None
        since = [damage for damage in self._damage if damage.last >= fault.since]
        breaks = [damage for damage in since if damage.breaks_chain or damage.stream == fault.row.stream]
        return next((damage for damage in breaks if damage.stream is None), breaks[-1] if breaks else None)

    def _explaining(self, walked: WalkedEntry, findings: list[Finding], in_doubt: bool) -> int | None:
        """The earlier damage, if any, that would make an entry look wrong though it is as it was written."""
        stream = walked.rows[0].stream
        first = walked.entry and walked.entry.events[0]
        finding = findings[0]

        def explains(damage: _Damage) -> bool:
            if damage.first == 1:  # The store's first event gives its currency.
                return True
            if isinstance(first, DayClosed):
                counted = damage.breaks_chain if damage.stream == SITE else damage.stream != STAFF
                return counted and (damage.day is None or (first.previous or date.min) < damage.day)
            if finding.check == "days":
                return damage.stream == SITE
            if finding.check == "sessions":
                return not damage.contained
            if table_of_stream(stream) is not None:
                return in_doubt and damage.stream == stream
            if in_doubt and (damage.breaks_chain or not damage.contained):  # What it rests on could not be read.
                return True
            return damage.stream == stream or (finding.hand is not None and damage.hand == finding.hand)

        return self._latest(explains)

    def _remember(
        self, cause: int, walked: WalkedEntry, findings: list[Finding], contained: bool, earlier: _Damage | None = None
    ) -> None:
        positions = [row.position for row in walked.rows]
        if gap := walked.fault("missing"):
            positions += [gap.since, gap.row.position - 1]
        damage = _Damage(
            cause,
            first=min(positions),
            last=max(positions),
            stream=walked.rows[0].stream if walked.rows else None,
            hand=findings[0].hand,
            day=walked.entry.stamp.day if walked.entry else None,
            breaks_chain=earlier.breaks_chain if earlier else bool(walked.fault("missing", "edited", "moved")),
            leaves_gap=earlier.leaves_gap if earlier else bool(gap),
            contained=contained,
        )
        self._damage.append(damage)

    def _latest(self, explains: Callable[[_Damage], bool]) -> int | None:
        return next((damage.cause for damage in reversed(self._damage) if explains(damage)), None)
