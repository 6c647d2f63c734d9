"""Closing a gaming day, after which its figures never move."""

from collections import deque
from datetime import date

from cutbook.api.service.access import Caller
from cutbook.api.service.proof import notary
from cutbook.api.service.service import Service
from cutbook.domain.house.site import ONE_DAY, DayClosed
from cutbook.domain.values import Value
from cutbook.projections.log.chain import chained_rows
from cutbook.projections.models.postings import POSTINGS
from cutbook.projections.reader import Reader
from cutbook.projections.reports.revenue import REVENUE, RevenueQuery


class Closed(Value, frozen=True):
    closed: DayClosed
    checkpoint: str


def close_day(service: Service, caller: Caller, day: date) -> Closed:
    service.site().check_can_close(day, service.clock())
    notary.sign(service)  # A day that could not be signed for is not closed.
    with service.reading() as reader:
        _check_open_days(reader)
    with service.writing(caller) as (transaction, reader):
        transaction.site.check_can_close(day, transaction.now)
        previous = transaction.site.closed_through
        totals = REVENUE.make(reader, RevenueQuery(first_day=previous and previous + ONE_DAY, last_day=day)).totals
        closed = DayClosed(day, previous, hands=totals["hands"], staked=totals["staked"], revenue=totals["revenue"])
        transaction.add_to_site(caller, closed)
    return Closed(closed, notary.sign(service).note)


def _check_open_days(reader: Reader) -> None:
    """Signing hashes only what is new, so an edit made since a checkpoint passed over the play would go unseen."""
    sql = f"SELECT MIN(position + 0) FROM {POSTINGS} WHERE day > ?"
    ((first,),) = reader.database.select(sql, [str(reader.site.closed_through or date.min)])
    if first:
        deque(chained_rows(reader.log, first - 1), maxlen=0)
