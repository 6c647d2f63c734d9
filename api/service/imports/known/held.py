"""What a table holds already, as commands that a file can be laid beside."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from cutbook.domain.corrections.history import plain_command, standing
from cutbook.domain.record.envelope import Entry
from cutbook.domain.record.streams import session_stream
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.projections.reader import Reader


class HeldStep(NamedTuple):
    """One that comes of a correction has no `position`, and no time."""

    command: c.AnyCommand
    position: int = 0
    at: datetime | None = None
    imported: bool = False


@dataclass
class HeldPart:
    """A hand and what follows it until the next; or, with no `hand`, what comes before the first."""

    hand: str | None = None
    steps: list[HeldStep] = field(default_factory=list)
    ends: int | None = None  # how many of the steps are the hand's own
    corrected: list[list[HeldStep]] = field(default_factory=list)

    @property
    def versions(self) -> list[list[HeldStep]]:
        """The latest first. A sheet that has any of them has this hand."""
        return [*self.corrected[::-1], self.steps]


@dataclass
class HeldSession:
    table: str
    number: int
    parts: list[HeldPart]
    start: datetime
    end: datetime
    open: bool

    @property
    def name(self) -> str:
        return f"{self.table}.{self.number}"

    def hand_starts(self) -> Iterator[datetime]:
        return (part.steps[0].at for part in self.parts[1:] if part.steps[0].at)


def held_session(reader: Reader, table: str, number: int) -> HeldSession:
    parts = [HeldPart()]
    times = []
    is_open = True
    for entry in standing(reader.log.stream(session_stream(table, number))):
        if isinstance(first := entry.events[0], e.HandStarted):
            parts.append(HeldPart(first.hand))
        parts[-1].steps.append(HeldStep(_in_full(entry), entry.position, entry.stamp.at, entry.stamp.via == "import"))
        if any(isinstance(event, e.HandCompleted | e.HandVoided) for event in entry.events):
            parts[-1].ends = len(parts[-1].steps)
        times.append(entry.stamp.at)
        is_open = not isinstance(entry.events[-1], e.TableClosed)
    for part in parts[1:]:
        _add_corrections(reader, part)
    return HeldSession(table, number, parts, times[0], max(times), is_open)


def _in_full(entry: Entry) -> c.AnyCommand:
    """With what the rules chose where the command left it out."""
    command = plain_command(entry)
    first = entry.events[0]
    match command, first:
        case c.DealPiles(), e.PilesDealt():
            return replace(command, piles=first.piles)
        case c.CloseBets(), e.BetsClosed():
            return replace(command, banker_pile=first.banker_pile)
        case c.Expose(), e.CardExposed():
            return replace(command, pile=first.pile)
    return command


def _add_corrections(reader: Reader, part: HeldPart) -> None:
    corrections = reader.corrections(part.hand or "").state
    found = [HeldStep(c.RecordMispay(one.bet, one.paid, one.reason, one.cut)) for one in corrections.found]
    own = part.steps[: part.ends]
    afterwards = part.steps[part.ends or len(part.steps) :]
    scripts = [own] if found else []
    scripts += [[own[0], *map(HeldStep, one.script[1:])] for one in corrections.amendments]
    part.corrected = [[*script, *found, *afterwards] for script in scripts]
