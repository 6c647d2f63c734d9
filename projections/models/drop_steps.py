"""Each step of each drop, with the drop as that step left it."""

from collections.abc import Iterator
from typing import NamedTuple

from cutbook.domain.house.drops import Drop, DropCounted, DropEvent, RecountOrdered, needs_sign_off
from cutbook.projections.books import variance_booked
from cutbook.projections.models.instants import instant
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrence


class DropStep(NamedTuple):
    """`day` is that on which the step is booked, and `own_day` the drop's. `kind` is the type of its event.

    A drop is `unfinished` until it is counted and, if need be, signed off. The last two figures are this step's own.
    """

    position: int
    day: str
    kind: str
    drop_name: str
    table_name: str
    own_day: str
    shift: str
    pulled: int
    since: int | None
    counted: int | None
    tolerance: int | None
    signed_for: int | None
    unfinished: int
    cash_booked: int
    variance_booked: int
    n: int = 0


DROP_STEPS = ReadModel(
    name="drop_steps",
    version=1,
    row=DropStep,
    indexes=("(drop_name, position)", "(table_name, pulled)", "(day)", "(own_day)"),
)


@DROP_STEPS.fold
def _stepped(event: DropEvent, happened: Occurrence[Drop]) -> Iterator[DropStep]:
    drop, pull, count = happened.after, happened.after.pull, happened.after.count
    to_sign = count and needs_sign_off(variance=count.variance, tolerance=count.tolerance, signed_for=drop.signed_for)
    cash = event.counted if isinstance(event, DropCounted | RecountOrdered) else 0
    yield DropStep(
        position=happened.position,
        day=happened.day,
        kind=event.type,
        drop_name=pull.drop,
        table_name=pull.table,
        own_day=pull.gaming_day.isoformat(),
        shift=pull.shift,
        pulled=instant(pull.pulled),
        since=instant(pull.since) if pull.since else None,
        counted=count.counted if count else None,
        tolerance=count.tolerance if count else 0,
        signed_for=drop.signed_for,
        unfinished=int(not drop.withdrawn and (count is None or bool(to_sign))),
        cash_booked=-cash if isinstance(event, RecountOrdered) else cash,
        variance_booked=variance_booked(event),
    )
