"""Closing a gaming day, after which its figures never move."""

from datetime import date

from cutbook.api.service.access import Caller
from cutbook.api.service.proof import notary
from cutbook.api.service.service import Service
from cutbook.domain.house.site import ONE_DAY, DayClosed
from cutbook.domain.values import Value
from cutbook.projections.reports.revenue import REVENUE, RevenueQuery


class Closed(Value, frozen=True):
    closed: DayClosed
    checkpoint: str


def close_day(service: Service, caller: Caller, day: date) -> Closed:
    service.site().check_can_close(day, service.clock())
    notary.sign(service)  # A day that could not be signed for is not closed.
    with service.writing(caller) as (transaction, reader):
        transaction.site.check_can_close(day, transaction.now)
        previous = transaction.site.closed_through
        totals = REVENUE.make(reader, RevenueQuery(first_day=previous and previous + ONE_DAY, last_day=day)).totals
        closed = DayClosed(day, previous, hands=totals["hands"], staked=totals["staked"], revenue=totals["revenue"])
        transaction.add_to_site(caller, closed)
    return Closed(closed, notary.sign(service).note)
