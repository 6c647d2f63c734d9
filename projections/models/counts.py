"""The counts of a bank or of a Cutter's box, at the table."""

from collections.abc import Iterator
from typing import NamedTuple

from cutbook.domain.table import events as e
from cutbook.domain.table.state import Table
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrence


class TableCount(NamedTuple):
    """`of_what` is the bank or the box. A void session's reversal has the `origin` of the count that it reverses."""

    position: int
    origin: int
    day: str
    shift: str
    at: int
    table_name: str
    tenure: str
    cutter: str | None
    of_what: str
    expected: int
    counted: int
    variance: int
    entered_by: str
    second: str | None
    sign: int
    n: int = 0


COUNTS = ReadModel(name="counts", version=1, row=TableCount, indexes=("(day)", "(tenure)"), reversed_by_a_void=True)


@COUNTS.fold
def _counted(event: e.CashCounted, happened: Occurrence[Table]) -> Iterator[TableCount]:
    table, stamp, sign = happened.before, happened.entered, happened.sign
    yield TableCount(
        position=happened.position,
        origin=happened.origin,
        day=happened.day,
        shift=happened.shift,
        at=happened.at,
        table_name=table.table,
        tenure=table.tenure_name,
        cutter=table.cutter,
        of_what=event.of,
        expected=event.expected * sign,
        counted=event.counted * sign,
        variance=event.variance * sign,
        entered_by=stamp.by,
        second=stamp.second,
        sign=sign,
    )
