"""Each count that was over or short, of a drop, a Cutter's box or a bank; with those who had the cash in their care."""

from collections.abc import Iterator
from datetime import date, datetime
from typing import Literal

from cutbook.domain.names import folded
from cutbook.domain.values import Label, Name
from cutbook.projections.drop_boxes import DropBoxes
from cutbook.projections.models.counts import COUNTS, TableCount
from cutbook.projections.reader import Reader
from cutbook.projections.reports.drops import drops_of
from cutbook.projections.reports.report import Balance, Money, Query, ReportDefinition, ReportRow, where
from cutbook.projections.views.slip import answerable_for

Counted = Literal["drop_or_box", "drop", "box", "bank"]
"""What was counted. A variance in a drop or a box is the house's, and one in a bank is its banker's."""


class VarianceQuery(Query, frozen=True):
    table: Label | None = None
    cutter: Name | None = None
    clerk: Name | None = None
    kind: Counted = "drop_or_box"


class VarianceRow(ReportRow, frozen=True, kw_only=True):
    """A drop's `cutters` and `clerks` are all who cut or recorded what went into it.

    A box's `cutters` are all who held it since it was last counted. Its clerk, or a bank's, entered the count.
    """

    gaming_day: date
    at: datetime
    table: str
    kind: str
    drop: str | None = None
    tenure: str | None = None
    cutters: list[str]
    clerks: list[str]
    expected: Balance
    counted: Balance
    variance: Money


def variances(reader: Reader, query: VarianceQuery) -> list[VarianceRow]:
    return [
        row
        for row in sorted((*_of_drops(reader, query), *_at_tables(reader, query)), key=lambda row: row.at)
        if row.kind in query.kind.split("_or_")
        if query.cutter is None or folded(query.cutter) in map(folded, row.cutters)
        if query.clerk is None or folded(query.clerk) in map(folded, row.clerks)
    ]


def _of_drops(reader: Reader, query: VarianceQuery) -> Iterator[VarianceRow]:
    boxes = DropBoxes.as_of(reader.database, query.last_day)
    for one in drops_of(boxes, query, query.table):
        if one.variance:
            yield VarianceRow(
                gaming_day=date.fromisoformat(one.last.own_day),
                shift=one.last.shift,
                at=reader.local(one.last.pulled),
                table=one.span.table,
                kind="drop",
                drop=one.name,
                cutters=boxes.cutters(one.span),
                clerks=boxes.clerks(one.span),
                expected=one.expected,
                counted=one.expected + one.variance,
                variance=one.variance,
            )


def _at_tables(reader: Reader, query: VarianceQuery) -> Iterator[VarianceRow]:
    """A void session's are left out, or count as the reverse in a later period."""
    condition, parameters = where(query.days, table_name=query.table, shift=query.shift)
    standing = f"SELECT origin FROM {COUNTS} WHERE {condition} GROUP BY origin HAVING SUM(variance) <> 0"
    sql = f"SELECT * FROM {COUNTS} WHERE {condition} AND origin IN ({standing}) ORDER BY position, n"
    for one in map(TableCount._make, reader.database.select(sql, parameters * 2)):
        of_a_box = one.of_what == "box"
        yield VarianceRow(
            gaming_day=date.fromisoformat(one.day),
            shift=one.shift,
            at=reader.local(one.at),
            table=one.table_name,
            kind=one.of_what,
            tenure=one.tenure,
            cutters=answerable_for(reader, one) if of_a_box else [],
            clerks=[one.entered_by],
            expected=one.expected,
            counted=one.counted,
            variance=one.variance,
        )


VARIANCES = ReportDefinition(
    "Variances",
    VarianceQuery,
    VarianceRow,
    variances,
    "A shortage in a Cutter's box is allowed for in its drop, so is listed once. Banks are a kind apart, "
    "since their variances are the bankers'. A name is a lead, not a verdict.",
    total="variance",
)
