"""What tablets say of play that they hold and cannot send. One that is offline can say nothing."""

from datetime import UTC, datetime
from typing import Annotated

from msgspec import Meta

from cutbook.api.service.access import Caller
from cutbook.api.service.service import Service
from cutbook.domain.house.tablets import UnsentPlayNoted
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Label, Reason, Value

MOST_TABLETS = 20  # at one table


class UnsentPlay(Value, frozen=True):
    """`since` is when the first of its `entries` was tapped. With no entries, the tablet holds nothing any more."""

    tablet: Label
    entries: Annotated[int, Meta(ge=0, le=10**6)]
    since: Annotated[datetime, Meta(tz=True)] | None = None


def note_unsent(service: Service, caller: Caller, table: str, told: UnsentPlay) -> UnsentPlayNoted:
    with service.transaction(caller) as transaction:
        transaction.check_was_opened(table)
        known = {one.tablet: one for one in transaction.site.unsent if one.table == table}
        if told.entries and len(known.keys() - {told.tablet}) >= MOST_TABLETS:
            raise Refusal("too_large", f"{MOST_TABLETS} tablets are known to hold play for this table already.")
        since = min(max(told.since or transaction.now, datetime(1970, 1, 2, tzinfo=UTC)), transaction.now)
        noted = UnsentPlayNoted(table, told.tablet, told.entries, since.astimezone(UTC))
        if told.entries != (known[told.tablet].entries if told.tablet in known else 0):
            transaction.add_to_site(caller, noted)
    return noted


def give_up_unsent(service: Service, caller: Caller, table: str, reason: Reason) -> list[UnsentPlayNoted]:
    """For a tablet that is lost or wiped, and so will never say that it is done."""
    with service.transaction(caller) as transaction:
        held = [one for one in transaction.site.unsent if one.table == table]
        if not held:
            raise Refusal("nothing_changes", f"No tablet is known to hold unsent play for table {table}.")
        given_up = [UnsentPlayNoted(table, one.tablet, 0, one.since, reason) for one in held]
        transaction.add_to_site(caller, *given_up)
    return given_up
