"""What each drop box should have held, what it did, and the settlements and fees behind that."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime
from typing import Literal

from msgspec.structs import replace

from cutbook.domain.house.drops import DropName
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Label
from cutbook.projections.drop_boxes import EVER, DropBoxes, DropStatus, Span, StandingDrop
from cutbook.projections.log.recorder import BEYOND
from cutbook.projections.models.house_cash import CashMovement
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import Money, Query, ReportDefinition, ReportRow, as_day, where

_WHAT = {
    "house_share": "house's share of the cut",
    "hand_fee": "hand fee",
    "box_variance": "variance of the Cutter's box",
    "gap": "taken in a gap in the record",
    "debt": "the house's debt, paid or collected",
}


class DropQuery(Query, frozen=True):
    by: Literal["drop", "day", "shift", "table"] = "drop"  # type: ignore[assignment]
    table: Label | None = None
    status: DropStatus | None = None


class DropRow(ReportRow, frozen=True, kw_only=True):
    """`counted` and `variance` are null until it is counted. Until then, what is expected is also `not_counted`.

    A drop that was counted after its day had closed says on which day that is `booked_on`.
    What has not been pulled goes by the day booked, and is `for_day` if it was played on another.
    """

    gaming_day: date | None
    table: str | None
    drop: str | None = None
    pulled: datetime | None = None
    expected: Money
    counted: Money | None = None
    variance: Money | None = None
    not_counted: Money
    status: DropStatus | None = None
    booked_on: date | None = None
    for_day: date | None = None


class ContentsQuery(Query, frozen=True):
    drop: DropName | None = None
    table: Label | None = None
    only: Literal["not_pulled", "before_first_pull"] | None = None


class ContentsRow(ReportRow, frozen=True):
    at: datetime
    gaming_day: date
    table: str
    what: str
    tenure: str | None
    hand: str | None
    cutter: str | None
    entered_by: str
    amount: Money


def drop_rows(reader: Reader, query: DropQuery) -> list[DropRow]:
    boxes, shifts = DropBoxes.as_of(reader.database, query.last_day), reader.site.shifts.names
    rows = [*(drop_row(reader, one) for one in drops_of(boxes, query, query.table)), *_in_no_drop(reader, boxes, query)]
    rows = [row for row in rows if query.status in (None, row.status)]
    rows.sort(key=lambda row: (row.gaming_day, shifts.index(row.shift or ""), row.table))
    return rows if query.by == "drop" else _grouped(rows, query.by)


def drops_of(boxes: DropBoxes, query: Query, table: str | None) -> list[StandingDrop]:
    """Those of the period, and those of earlier days for which something was booked in it."""
    condition, parameters = where(Query().days, table_name=table, shift=query.shift)
    days = "(own_day BETWEEN ? AND ? OR day BETWEEN ? AND ?)"
    return boxes.drops(f"{condition} AND {days}", [*parameters, *query.days, *query.days])


def drop_row(reader: Reader, one: StandingDrop) -> DropRow:
    last = one.last
    return DropRow(
        gaming_day=date.fromisoformat(last.own_day),
        shift=last.shift,
        table=last.table_name,
        drop=one.name,
        pulled=reader.local(last.pulled),
        expected=one.expected,
        counted=last.counted,
        variance=one.variance,
        not_counted=one.expected if last.counted is None else 0,
        status=one.status,
        booked_on=None if one.counted_on == last.own_day else as_day(one.counted_on),
    )


def _in_no_drop(reader: Reader, boxes: DropBoxes, query: DropQuery) -> Iterator[DropRow]:
    condition, parameters = where(query.days, shift=query.shift)
    for table in [query.table] if query.table else reader.tables():
        for status, span in boxes.in_no_drop(table):
            within, bounds = boxes.within(span)
            sql = f"""SELECT day, shift, for_day, SUM(amount) {within} AND {condition}
                GROUP BY 1, 2, 3 HAVING SUM(amount) <> 0 ORDER BY MIN(position + 0)"""
            for day, shift, for_day, amount in reader.database.select(sql, [*bounds, *parameters]):
                row = DropRow(gaming_day=as_day(day), shift=shift, table=table, expected=amount, not_counted=amount)
                yield replace(row, status=status, for_day=as_day(for_day))


def _grouped(rows: list[DropRow], by: str) -> list[DropRow]:
    groups = defaultdict[DropRow, list[DropRow]](list)
    for row in rows:
        day, table = (None, row.table) if by == "table" else (row.gaming_day, None)
        shift = row.shift if by == "shift" else None
        groups[DropRow(gaming_day=day, shift=shift, table=table, expected=0, not_counted=0)].append(row)
    summed = []
    for group, own in groups.items():
        counted = [row for row in own if row.counted is not None]
        figures = {name: sum(getattr(row, name) for row in own) for name in ("expected", "not_counted")}
        figures |= {name: sum(getattr(row, name) for row in counted) for name in ("counted", "variance") if counted}
        summed.append(replace(group, **figures))
    return sorted(summed, key=lambda row: row.table or "")


def contents(reader: Reader, query: ContentsQuery) -> list[ContentsRow]:
    boxes = DropBoxes.as_of(reader.database, query.last_day)
    if query.drop and (query.table or query.only or query.first_day):
        raise Refusal("invalid", "One drop is shown whole. Give it with no table, 'from' or 'only'.", field="drop")
    if query.drop:
        reader.drop(query.drop)
        found = boxes.contents(boxes.drop(query.drop).span, *where(Query().days, shift=query.shift))
    else:
        tables = [query.table] if query.table else reader.tables()
        spans = [span for table in tables for span in _spans(boxes, table, query.only)]
        found = [one for span in spans for one in boxes.contents(span, *where(query.days, shift=query.shift))]
    return [contents_row(reader, one) for one in sorted(found, key=lambda one: (one.at, one.position))]


def _spans(boxes: DropBoxes, table: str, only: str | None) -> list[Span]:
    return [span for kind, span in boxes.in_no_drop(table) if kind == only] if only else [Span(table, EVER, BEYOND)]


def contents_row(reader: Reader, one: CashMovement) -> ContentsRow:
    undone = {"struck": "struck: ", "void": "void session: "}.get(one.undoes or "", "")
    of_the_box = one.kind in ("house_share", "box_variance")
    return ContentsRow(
        at=reader.local(one.at),
        gaming_day=date.fromisoformat(one.day),
        table=one.table_name,
        what=undone + _WHAT[one.kind],
        tenure=one.tenure if of_the_box else None,
        hand=None if of_the_box else reader.standing_hand(one.hand, one.position),
        cutter=one.cutter,
        entered_by=one.entered_by,
        amount=one.amount,
    )


DROP = ReportDefinition(
    "The drop",
    DropQuery,
    DropRow,
    drop_rows,
    "A period that has closed is shown as it closed. A drop that is counted afterwards is listed again, on the day on "
    "which that is booked. A variance never changes revenue.",
    total="expected",
    shifts="grouped",
)
DROP_CONTENTS = ReportDefinition(
    "What went into the drop boxes",
    ContentsQuery,
    ContentsRow,
    contents,
    "By the time played. A settlement's slip has the hands behind it.",
    total="amount",
)
