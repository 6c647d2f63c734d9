"""What there is to pull and to count. It has no amounts, so that the count stays blind."""

from datetime import date, datetime

from cutbook.domain.house.site import ONE_DAY
from cutbook.domain.values import Value
from cutbook.projections.drop_boxes import EVER, DropBoxes, DropStatus, StandingDrop
from cutbook.projections.reader import Reader
from cutbook.projections.views.unfinished import unfinished_drops


class BoxOnTable(Value, frozen=True):
    """`in_use_since` is when the first thing went in after its last pull. It is null if nothing has."""

    table: str
    open: bool
    last_pulled: datetime | None
    in_use_since: datetime | None


class PulledDrop(Value, frozen=True):
    drop: str
    table: str
    gaming_day: date
    shift: str
    label: str | None
    pulled: datetime
    status: DropStatus
    counted_by: list[str]


class CountRoom(Value, frozen=True):
    """`drops` are those that wait for a count or a signature, and any others of today and yesterday."""

    boxes: list[BoxOnTable]
    drops: list[PulledDrop]
    denominations: tuple[int, ...]


def count_room(reader: Reader, *, with_counted: bool) -> CountRoom:
    site = reader.site
    boxes = DropBoxes(reader.database)
    recent = boxes.drops("day >= ?", [str(site.day_of(reader.now) - ONE_DAY)])
    found = {one.name: one for one in (*unfinished_drops(reader), *recent)}.values()
    drops = [_pulled(reader, one) for one in found if with_counted or one.status == "not_counted"]
    return CountRoom([_on_table(reader, boxes, table) for table in reader.tables()], drops, site.denominations)


def _on_table(reader: Reader, boxes: DropBoxes, table: str) -> BoxOnTable:
    span = boxes.unpulled(table)
    first = boxes.first_cash_at(span)
    return BoxOnTable(
        table,
        reader.latest_session(table).state.table.open,
        last_pulled=None if span.after == EVER else reader.local(span.after),
        in_use_since=None if first is None else reader.local(first),
    )


def _pulled(reader: Reader, one: StandingDrop) -> PulledDrop:
    drop = reader.drop(one.name).state
    pull = drop.pull
    when = reader.local(one.span.upto)
    return PulledDrop(pull.drop, pull.table, pull.gaming_day, pull.shift, pull.label, when, one.status, [*drop.tallies])
