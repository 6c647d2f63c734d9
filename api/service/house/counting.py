"""The count room: two blind counts of a drop, a third person's signature on its variance, and a recount."""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta

from cutbook.api.service.access import Caller
from cutbook.api.service.house.pulling import book_to_drop
from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.api.service.service import Service
from cutbook.domain.house.drops import CashTally, CountsDiffered, DropCounted, RecountOrdered, VarianceSignedOff
from cutbook.domain.house.site import Site
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Reason, Value
from cutbook.projections.drop_boxes import DropBoxes
from cutbook.projections.reader import Reader
from cutbook.projections.views.words import over_or_short


class OwnCount(CashTally, frozen=True):
    """`attempt` is the drop's, as you last saw it. With it, a count that is sent twice cannot begin another."""

    attempt: Annotated[int, Meta(ge=1, le=10**6)] | None = None


class CountTaken(Value, frozen=True):
    """If two counts have `differed`, both count again. There is a `count` once they have agreed."""

    outcome: Literal["waiting_for_second", "differed", "agreed"]
    count: DropCounted | None = None


class SignOff(Value, frozen=True):
    """`variance` is as you last saw it. If it has changed since, nothing is signed."""

    reason: Reason
    variance: Annotated[int, Meta(ge=-(10**18), le=10**18)] | None = None


def count(service: Service, caller: Caller, name: str, own: OwnCount) -> CountTaken:
    tally = CashTally({value: number for value, number in sorted(own.pieces.items()) if number}, own.loose)
    with service.writing(caller) as (transaction, reader):
        current = reader.drop(name)
        boxes = DropBoxes(reader.database)
        drop = current.state
        standing = boxes.drop(name)
        drop.check_may_count(caller.name, boxes.worked_it(standing.span, caller.name))
        if own.attempt not in (None, drop.attempt):
            raise Refusal("counts_differ", f"Drop {name} is being counted afresh. Look at it again first.")
        _check_denominations(reader.site, tally)
        tolerance = reader.site.figure("drop_tolerance")
        events = drop.take_count(caller.name, tally, expected=standing.expected, tolerance=tolerance)
        if drop.tallies.get(caller.name) == tally:  # a retry
            transaction.must_commit = True
        else:
            book_to_drop(transaction, current, caller, *events)
    if isinstance(last := events[-1], DropCounted):
        return CountTaken("agreed", last)
    return CountTaken("differed" if isinstance(last, CountsDiffered) else "waiting_for_second")


def _check_denominations(site: Site, tally: CashTally) -> None:
    if other := min(tally.pieces.keys() - set(site.denominations), default=None):
        listed = ", ".join(map(site.currency.spoken, site.denominations))
        message = f"{site.currency.spoken(other)} is not among the denominations, which are {listed}."
        raise Refusal("invalid", message, field="pieces")


def sign_off(service: Service, caller: Caller, name: str, asked: SignOff) -> VarianceSignedOff:
    with service.writing(caller) as (transaction, reader):
        current = reader.drop(name)
        boxes = DropBoxes(reader.database)
        standing = boxes.drop(name)
        worked_it = boxes.worked_it(standing.span, caller.name)
        signed = current.state.sign_off(caller.name, asked.reason, worked_it, expected=standing.expected)
        if asked.variance not in (None, signed.variance):
            now = over_or_short(signed.variance, reader.site.currency)
            raise Refusal("drop_moved_on", f"Drop {name} is now {now}. Look at it again first.", field="variance")
        book_to_drop(transaction, current, caller, signed)
    return signed


def order_recount(service: Service, caller: Caller, name: str, reason: str) -> RecountOrdered:
    with service.writing(caller) as (transaction, reader):
        current = reader.drop(name)
        ordered = current.state.order_recount(caller.name, reason)
        book_to_drop(transaction, current, caller, ordered)
    return ordered


def book_reworked(transaction: WriteTransaction, reader: Reader, caller: Caller, closing: date) -> None:
    """Before a close, book what late play, a void or another pull has done to the variances of counted drops."""
    for standing in DropBoxes(reader.database).touched_since(reader.site.closed_through):
        if standing.counted_on and standing.counted_on <= str(closing):
            current = reader.drop(standing.name)
            if (reworked := current.state.rework(expected=standing.expected)).change:
                book_to_drop(transaction, current, caller, reworked, if_closed=closing)
