"""A file's play, parted into sittings: what it has for one table from an opening, or its first line, to a close."""

from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from typing import NamedTuple

from cutbook.api.service.imports.line import Line
from cutbook.domain.table import commands as c


class LineInFile(NamedTuple):
    ordinal: int
    line: Line


@dataclass(slots=True)
class Sitting:
    """A line that is timed before the `start` does not move it."""

    table: str
    first: LineInFile
    last: LineInFile
    start: datetime | None = None
    end: datetime | None = None
    has_bets: bool = False
    carried: c.CarryOver | None = None  # straight after its opening, as in an export from part-way through a session
    digest: bytes = b""

    @property
    def in_a_sheet(self) -> bool:
        return self.first.line.in_a_sheet

    @property
    def opens(self) -> bool:
        return isinstance(self.first.line.command, c.OpenTable)

    @property
    def closes(self) -> bool:
        return isinstance(self.last.line.command, c.CloseTable)


class Sittings:
    def __init__(self) -> None:
        self.all: list[Sitting] = []
        self._latest: dict[str, int] = {}

    def add(self, ordinal: int, line: Line, written: bytes) -> int | None:
        """Give the number of the line's sitting."""
        if (command := line.command) is None or command.table is None:
            return None
        number = self._latest.get(command.table)
        if number is None or isinstance(command, c.OpenTable) or self.all[number].closes:
            number = self._latest[command.table] = len(self.all)
            self.all.append(Sitting(command.table, LineInFile(ordinal, line), LineInFile(ordinal, line)))
        sitting = self.all[number]
        if isinstance(command, c.CarryOver) and isinstance(sitting.last.line.command, c.OpenTable):
            sitting.carried = command
        sitting.last = LineInFile(ordinal, line)
        sitting.digest = sha256(sitting.digest + written).digest()
        sitting.has_bets |= isinstance(command, c.PlaceBet)
        if command.at:
            sitting.start = sitting.start or command.at
            sitting.end = max(sitting.end or command.at, command.at)
        return number
