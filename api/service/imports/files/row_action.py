"""The command that a sheet's row stands for, as it is put together from one row or from several."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from cutbook.domain.parsing import convert
from cutbook.domain.table.commands import Command, CutForBank, SeatPlayer
from cutbook.domain.values import Terms


@dataclass
class RowAction:
    """`type` is a command's, or `leg`; it is None if the row names no action."""

    type: str | None = None
    _fields: dict[str, Any] = field(default_factory=dict)

    def check_alone(self) -> None:
        """A row that is part of a command answers for its own cells."""
        if self.type == "leg":
            convert(self._fields, Terms)
        elif self.type == "cut_for_bank":
            for player in self._fields["cards"]:
                convert({"player": player, "seat": 1}, SeatPlayer)
            convert(self._fields, CutForBank)

    def absorbs(self, other: "RowAction") -> bool:
        """A cut for the bank has a row for each player, and a Monte Carlo bet a row for each leg."""
        ours, theirs = self._fields, other._fields
        if other.type == "leg" and ours.get("kind") == "monte_carlo":
            ours.setdefault("legs", []).append(theirs)
        elif self.type == other.type == "cut_for_bank" and not theirs["cards"].keys() & ours["cards"]:
            ours["cards"] |= theirs["cards"]
        else:  # A row whose action cannot be read may be one of them, and the others are not blamed for that.
            return other.type is None and (self.type == "cut_for_bank" or ours.get("kind") == "monte_carlo")
        return True

    def commands(self, table: str | None, at: datetime | None, key: str | None) -> list[Command]:
        """One command; or, for a run of exposed cards in one cell, one for each."""
        fields = {"type": self.type, **self._fields, "table": table, "at": at and at.isoformat(), "key": key}
        if self.type != "expose":
            return [convert(fields, Command)]
        return [convert(fields | {"card": card}, Command) for card in fields.pop("cards")]
