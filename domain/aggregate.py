"""Events, and the aggregates whose states they make."""

from collections.abc import Sequence
from typing import Self

from cutbook.domain.values import Value


class Event(Value, frozen=True, omit_defaults=True, tag_field="type"):
    """Tags and fields are stored, so a change to either needs a revision in `record/versions.py`."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Aggregate(Value, frozen=True):
    """The state of one stream. There are seven: Session, Corrections, Case, Drop, Site, Staff and Players."""

    def evolve(self, event: Event) -> Self:
        raise NotImplementedError

    def after(self, events: Sequence[Event]) -> Self:
        """The state after the events of one entry."""
        state = self
        for event in events:
            state = state.evolve(event)
        return state
