"""Shifts: named spans of the gaming day."""

from collections.abc import Sequence
from datetime import datetime, time
from typing import Annotated

from msgspec import Meta

from cutbook.domain.aggregate import Event
from cutbook.domain.names import folded
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value

ALL_DAY = "day"
"""The one shift of a site that has named none."""

MOST_SHIFTS = 12
ShiftName = Annotated[str, Meta(max_length=24, pattern=r"\S", description="A shift's name")]


class Shift(Value, frozen=True):
    """It runs, by the clock on the wall, until the next one starts."""

    name: str
    starts: time


class ShiftsSet(Event, frozen=True, tag="shifts_set"):
    """For play from `since` on. Play from before any were named takes the latest, if it is recorded later."""

    shifts: tuple[Shift, ...]
    since: datetime

    def at(self, local: time) -> Shift:
        begun = [shift for shift in self.shifts if shift.starts <= local]
        return max(begun or self.shifts, key=lambda shift: shift.starts)

    def __str__(self) -> str:
        return ", ".join(f"{shift.name} from {shift.starts:%H:%M}" for shift in self.shifts)


class ShiftBook(Value, frozen=True):
    changes: tuple[ShiftsSet, ...] = ()

    def after(self, event: ShiftsSet) -> "ShiftBook":
        return ShiftBook((*self.changes, event))

    def in_force(self, moment: datetime) -> ShiftsSet | None:
        """None at a site that has never named any."""
        begun = [one for one in self.changes if one.since <= moment] or self.changes
        return begun[-1] if begun else None

    @property
    def names(self) -> list[str]:
        """All that an entry may have: today's first, in the order of the day."""
        named = (shift.name for one in reversed(self.changes) for shift in one.shifts)
        return list(dict.fromkeys((*named, ALL_DAY)))

    def named(self, typed: str) -> str:
        for name in self.names:
            if folded(name) == folded(typed):
                return name
        raise Refusal("invalid", f"There is no shift {typed!r}. They are: {', '.join(self.names)}.", field="shift")


def name_shifts(shifts: Sequence[Shift], known: Sequence[str], day_starts: time, now: datetime) -> ShiftsSet:
    """In the order of the gaming day. A name that is `known` keeps its spelling, so that its reports stay together."""
    spellings = {folded(name): name for name in known}
    shifts = [Shift(spellings.get(folded(one.name), " ".join(one.name.split())), one.starts) for one in shifts]
    if len({folded(one.name) for one in shifts}) < len(shifts):
        raise Refusal("invalid", "Two shifts have the same name.", field="shifts")
    if len({one.starts for one in shifts}) < len(shifts):
        raise Refusal("invalid", "Two shifts start at the same time.", field="shifts")
    return ShiftsSet(tuple(sorted(shifts, key=lambda one: (one.starts < day_starts, one.starts))), now)
