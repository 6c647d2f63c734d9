"""One closed gaming day, as it closed."""

from datetime import date, datetime

from msgspec.structs import replace

from cutbook.domain.house.day_close import OutstandingNoted
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value
from cutbook.projections.exports.ledger import LedgerLine, ledger
from cutbook.projections.models.closes import closed_at
from cutbook.projections.proof.stored_checkpoints import first_checkpoint_over
from cutbook.projections.reader import Reader
from cutbook.projections.reports.drops import DROP, DropQuery, DropRow
from cutbook.projections.reports.report import Period, Report
from cutbook.projections.reports.revenue import REVENUE, RevenueQuery, RevenueRow
from cutbook.projections.views.unfinished import names_in, noted_in


class DaySheet(Value, frozen=True):
    """`noted` is null for a day that was closed before closes noted what was outstanding.

    `checkpoint` is the first that was signed over the close. `names` are today's, for the players in what was noted.
    """

    day: date
    closed_at: datetime
    closed_by: str
    by_shift: Report[RevenueRow]
    by_table: Report[RevenueRow]
    drops: Report[DropRow]
    ledger: list[LedgerLine]
    noted: OutstandingNoted | None
    checkpoint: str | None
    names: dict[str, str]


def day_sheet(reader: Reader, day: date) -> DaySheet:
    if (position := closed_at(reader.database, day)) is None:
        raise Refusal("day_open", f"{day} has not been closed, so it has no day sheet yet.")
    close = reader.log.entry_holding(position)
    revenue = RevenueQuery(first_day=day, last_day=day)
    noted = noted_in(close)
    return DaySheet(
        day=day,
        closed_at=close.stamp.recorded.astimezone(reader.site.zone),
        closed_by=close.stamp.by,
        by_shift=REVENUE.make(reader, replace(revenue, by="shift")),
        by_table=REVENUE.make(reader, replace(revenue, by="table")),
        drops=DROP.make(reader, DropQuery(first_day=day, last_day=day)),
        ledger=ledger(reader, Period(first_day=day, last_day=day)),
        noted=noted,
        checkpoint=first_checkpoint_over(reader.database, close),
        names=names_in(reader, list(noted.outstanding)) if noted else {},
    )
