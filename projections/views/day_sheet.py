"""One closed gaming day, as it closed."""

from datetime import date, datetime

from msgspec.structs import replace

from cutbook.domain.house.day_close import OutstandingNoted
from cutbook.domain.record.checkpoint import Checkpoint
from cutbook.domain.record.envelope import Entry
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value
from cutbook.projections.exports.ledger import LedgerLine, ledger
from cutbook.projections.models.closes import closed_at
from cutbook.projections.models.instants import instant
from cutbook.projections.reader import Reader
from cutbook.projections.reports.drops import DROP, DropQuery, DropRow
from cutbook.projections.reports.report import Period, Report
from cutbook.projections.reports.revenue import REVENUE, RevenueQuery, RevenueRow
from cutbook.projections.views.unfinished import names_in, noted_in

_A_DAY = 24 * 3600 * 10**6  # microseconds by which a server's clock may have gone back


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
        checkpoint=_first_checkpoint_over(reader, close),
        names=names_in(reader, list(noted.outstanding)) if noted else {},
    )


def _first_checkpoint_over(reader: Reader, close: Entry) -> str | None:
    sql = "SELECT number, note FROM checkpoints WHERE signed >= ? AND number > ? ORDER BY number LIMIT 200"
    since = instant(close.stamp.recorded) - _A_DAY
    last = 0
    while page := reader.database.select(sql, [since, last]):
        for _, note in page:
            if Checkpoint.parse(note).size >= close.rows[-1].position:
                return str(note)
        last = page[-1][0]
    return None
