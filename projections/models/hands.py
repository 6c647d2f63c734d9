"""Where and when each hand starts."""

from collections.abc import Iterator
from typing import NamedTuple

from cutbook.domain.table import events as e
from cutbook.domain.table.state import Table
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrence


class HandStart(NamedTuple):
    """`version` is that of the hand's first event in its session's stream."""

    position: int
    day: str
    shift: str
    at: int
    table_name: str
    game: str
    hand: str
    banker: str
    cutter: str | None
    version: int
    sign: int
    n: int = 0


HANDS = ReadModel(
    name="hands",
    version=4,
    row=HandStart,
    indexes=("(hand)", "(at)", "(day)", "(table_name, at)", "(banker, at)", "(cutter, at)", "(hand) WHERE sign = -1"),
    unversioned="hands",
)
NOT_STRUCK = f"""h.sign = 1 AND NOT EXISTS (
    SELECT 1 FROM {HANDS} s WHERE s.hand = h.hand AND s.version = h.version AND s.sign = -1)"""
"""The condition, on a row called `h`, that its hand stands."""


@HANDS.fold
def _started(event: e.HandStarted, happened: Occurrence[Table]) -> Iterator[HandStart]:
    yield HandStart(
        position=happened.position,
        day=happened.day,
        shift=happened.shift,
        at=happened.at,
        table_name=happened.table,
        game=happened.after.game,
        hand=event.hand,
        banker=happened.after.dealer,
        cutter=happened.after.cutter,
        version=happened.version,
        sign=happened.sign,
    )
