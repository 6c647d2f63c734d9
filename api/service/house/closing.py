"""Closing a gaming day, after which its figures never move."""

from datetime import date

from cutbook.api.service.access import Caller
from cutbook.api.service.house.counting import book_reworked
from cutbook.api.service.proof import notary
from cutbook.api.service.proof.verification import Verified, stored_run
from cutbook.api.service.service import Service
from cutbook.domain.house.day_close import (
    DayClosed,
    OutstandingNoted,
    Unfinished,
    check_may_close_over,
    preventing_a_close,
)
from cutbook.domain.house.site import ONE_DAY
from cutbook.domain.values import Value
from cutbook.projections.log.chain import check_chain
from cutbook.projections.models.postings import POSTINGS
from cutbook.projections.reader import Reader
from cutbook.projections.reports.revenue import REVENUE, RevenueQuery
from cutbook.projections.views.unfinished import names_in, unfinished


class Closed(Value, frozen=True):
    closed: DayClosed
    checkpoint: str
    outstanding: tuple[Unfinished, ...]


class BeforeTheClose(Value, frozen=True):
    """What a close through `day` would record. By the site's policies, it is refused if any is `in_the_way`.

    The log has so many `events`. `names` has today's name for each registered player.
    """

    day: date
    outstanding: list[Unfinished]
    in_the_way: list[Unfinished]
    events: int
    verified: Verified | None
    names: dict[str, str]

    @property
    def events_verified(self) -> int:
        return self.verified.events if self.verified else 0


def before_the_close(reader: Reader, day: date) -> BeforeTheClose:
    reader.site.check_can_close(day, reader.now)
    latest = stored_run(reader.database).as_of(reader.log, reader.now).shown
    outstanding = unfinished(reader, day)
    if latest.status == "findings":
        outstanding.append(Unfinished("findings", "the log"))
    in_the_way = preventing_a_close(outstanding, reader.site.policies)
    return BeforeTheClose(
        day, outstanding, in_the_way, reader.log.size(), latest.verified, names_in(reader, outstanding)
    )


def close_day(service: Service, caller: Caller, day: date) -> Closed:
    service.site().check_can_close(day, service.clock())
    notary.sign(service)  # A day that could not be signed for is not closed.
    with service.reading() as reader:
        _check_open_days(reader)
        # A rehearsal. It loads every table, and refuses what it can, while nobody is kept waiting for the lock.
        _check_nothing_in_the_way(reader, day)
    with service.writing(caller) as (transaction, reader):
        found = _check_nothing_in_the_way(reader, day)
        book_reworked(transaction, reader, caller, day)
        previous = transaction.site.closed_through
        totals = REVENUE.make(reader, RevenueQuery(first_day=previous and previous + ONE_DAY, last_day=day)).totals
        closed = DayClosed(day, previous, hands=totals["hands"], staked=totals["staked"], revenue=totals["revenue"])
        noted = OutstandingNoted(tuple(found.outstanding), found.events, found.events_verified)
        transaction.add_to_site(caller, closed, noted)
    return Closed(closed, notary.sign(service).note, noted.outstanding)


def _check_nothing_in_the_way(reader: Reader, day: date) -> BeforeTheClose:
    found = before_the_close(reader, day)
    check_may_close_over(found.in_the_way)
    return found


def _check_open_days(reader: Reader) -> None:
    """Signing hashes only what is new, so an edit made since a checkpoint passed over the play would go unseen."""
    sql = f"SELECT MIN(position + 0) FROM {POSTINGS} WHERE day > ?"
    ((first,),) = reader.database.select(sql, [str(reader.site.closed_through or date.min)])
    if first:
        check_chain(reader.log, first - 1)
