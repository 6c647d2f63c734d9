"""Pulling a table's drop box, which takes two people; and withdrawing a pull that was entered wrongly."""

from collections import Counter
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Any

from msgspec import Meta

from cutbook.api.service.access import Caller, Can
from cutbook.api.service.recording.retries import first_event
from cutbook.api.service.recording.second_person import require_second
from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.api.service.service import Service
from cutbook.domain.house.drops import Drop, DropEvent, DropPulled, PullWithdrawn
from cutbook.domain.house.shifts import ShiftName
from cutbook.domain.house.site import ONE_DAY, Site
from cutbook.domain.record.streams import drop_stream
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Name, Value
from cutbook.projections.drop_boxes import EVER, DropBoxes, Span
from cutbook.projections.log.application import scoped_key
from cutbook.projections.log.streams import StreamState
from cutbook.projections.models.house_cash import CashMovement
from cutbook.projections.models.instants import instant, moment
from cutbook.projections.models.sessions import SESSIONS
from cutbook.projections.models.timekeeping import DRIFT
from cutbook.projections.reader import Reader

_TWICE_WITHIN = timedelta(minutes=5)
_INTO_THE_NEXT_SHIFT = timedelta(minutes=30)  # that an empty box is still taken for the one before's
_LONGEST_UNASKED = timedelta(days=7)  # that a first pull reaches back without being told to

Moment = Annotated[datetime, Meta(tz=True)]


class Pull(Value, frozen=True):
    """`at` is now, if it is left out. The `shift` and `gaming_day` are then those in which most went into the box.

    `since` is for a table's first pull: when its box was last emptied. `label` is whatever is written on the box.
    A time that is within a drop which has been counted is refused, without `splits_a_counted_drop`.
    """

    at: Moment | None = None
    shift: ShiftName | None = None
    gaming_day: date | None = None
    since: Moment | None = None
    label: Name | None = None
    splits_a_counted_drop: bool = False


def pull(
    service: Service, caller: Caller, second: Caller | None, table: str, asked: Pull, key: str | None = None
) -> DropPulled:
    """The same `key` again gives the first answer."""
    key = key and scoped_key(table, f"pull/{key}")
    with service.writing(caller) as (transaction, reader):
        if key and (first := first_event(transaction, key)):
            return _as_before(first, asked)
        name = f"D{reader.log.count_streams(drop_stream('D')) + 1}"
        pulled = _decide_pull(reader, name, table, asked)
        caller = transaction.authorise(caller)
        second = second and transaction.authorise(second)
        witness = require_second(caller, second, Can.PULL, if_none="A drop box is pulled by two people.")
        if pulled.left_out and not any(one and one.can(Can.SIGN_OFF) for one in (caller, second)):
            left_out = f"That leaves {reader.site.currency.spoken(pulled.left_out)} of earlier play in no drop"
            raise Refusal(
                "second_person_needed", f"{left_out}, so one of the two must be a supervisor or a controller."
            )
        unpulled = reader.aggregates.drop(name)
        book_to_drop(transaction, unpulled, caller, pulled, at=pulled.pulled, second=witness, key=key)
    return pulled


def withdraw(service: Service, caller: Caller, drop: str, reason: str) -> PullWithdrawn:
    """What it held is then in the table's next drop."""
    with service.writing(caller) as (transaction, reader):
        current = reader.drop(drop)
        withdrawn = current.state.withdraw(reason)
        book_to_drop(transaction, current, caller, withdrawn)
    return withdrawn


def book_to_drop(
    transaction: WriteTransaction,
    current: StreamState[Drop],
    caller: Caller,
    *events: DropEvent,
    if_closed: date | None = None,
    **stamped: Any,
) -> None:
    """On the drop's own gaming day. If that has closed, on the open day or another given, pointing back."""
    own = current.state.after(events).pull
    site = transaction.site
    stamped |= {"day": own.gaming_day, "own_day": None, "shift": own.shift}
    if site.is_closed(own.gaming_day):
        stamped |= {"day": if_closed or site.open_day(transaction.now), "own_day": own.gaming_day}
    transaction.add(current, caller, *events, **stamped)


def _as_before(first: object, asked: Pull) -> DropPulled:
    if isinstance(first, DropPulled) and asked.label == first.label and asked.at in (None, first.pulled):
        return first
    raise Refusal("key_reused", "That key has been used at this table for something else. Use a new key.", field="key")


def _decide_pull(reader: Reader, name: str, table: str, asked: Pull) -> DropPulled:
    boxes = DropBoxes(reader.database)
    at = _checked_time(reader, table, asked.at or reader.now)
    _check_not_twice(reader, boxes, table, at)
    since = _last_emptied(boxes, table, at, asked.since)
    before = boxes.pull_next_to(table, instant(at), "before")
    span = Span(table, before.pulled if before else instant(since) if since else EVER, instant(at))
    held = boxes.contents(span)
    if span.after == EVER and held and at - moment(held[0].at) > _LONGEST_UNASKED:
        first = f"This is the first pull at {table}, whose play goes back to {reader.local(held[0].at):%d %b %Y}"
        raise Refusal("ambiguous", f"{first}. Say when its box was last emptied, in 'since'.", field="since")
    day, shift = _day_and_shift(reader.site, held, at, asked)
    earliest = reader.site.day_of(moment(held[0].at) if held else at) - ONE_DAY
    if not earliest <= day <= reader.site.day_of(at):
        days = f"from {earliest} to {reader.site.day_of(at)}"
        raise Refusal("invalid", f"This drop cannot be of {day}. Its gaming day is {days}.", field="gaming_day")
    earlier = boxes.total(Span(table, EVER, span.after)) if asked.since else 0
    splits = _counted_drop_split(reader, span, asked)
    return DropPulled(name, table, at, day, shift, since, asked.label, left_out=earlier, splits=splits)


def _counted_drop_split(reader: Reader, span: Span, asked: Pull) -> str | None:
    boxes = DropBoxes(reader.database)
    later = boxes.pull_next_to(span.table, span.upto, "after")
    if later is None or boxes.drop(later.drop_name).variance is None:
        return None
    if not asked.splits_a_counted_drop:
        within = f"That time is within drop {later.drop_name}, which has been counted, so its variance would change"
        advice = "Check the time. If it is right, say so with 'splits_a_counted_drop'"
        raise Refusal("already_counted", f"{within}. {advice}.", field="splits_a_counted_drop")
    return later.drop_name


def _checked_time(reader: Reader, table: str, at: datetime) -> datetime:
    ((opened,),) = reader.database.select(f"SELECT MIN(at) FROM {SESSIONS} WHERE table_name = ?", [table])
    if opened is None:
        raise Refusal("unknown_table", f"Table {table} has never been opened.")
    if at > reader.now + DRIFT:
        raise Refusal("wrong_time", "That time has not come yet. Enter a pull once it has been made.", field="at")
    if at < moment(opened):
        first = f"{reader.local(opened):%d %b %Y, %H:%M}"
        raise Refusal("wrong_time", f"Table {table} first opened after that, on {first}.", field="at")
    return at.astimezone(UTC)


def _check_not_twice(reader: Reader, boxes: DropBoxes, table: str, at: datetime) -> None:
    for other in filter(None, (boxes.pull_next_to(table, instant(at), side) for side in ("before", "after"))):
        between = Span(table, *sorted((other.pulled, instant(at))))
        if abs(moment(other.pulled) - at) <= _TWICE_WITHIN and not boxes.contents(between):
            known = f"at {reader.local(other.pulled):%H:%M}, as drop {other.drop_name}"
            raise Refusal("already_done", f"The box of {table} was pulled {known}.")


def _last_emptied(boxes: DropBoxes, table: str, at: datetime, given: datetime | None) -> datetime | None:
    """Every pull keeps the first one's, in case that is withdrawn."""
    first = boxes.pull_next_to(table, EVER, "after")
    if given is None:
        return moment(first.since) if first and first.since is not None and first.since < instant(at) else None
    if first and first.pulled < instant(at):
        raise Refusal("invalid", "This box was last emptied at its pull before, so give no other time.", field="since")
    if not moment(0) <= given < at:
        raise Refusal("wrong_time", "The box must have been emptied before this pull, and from 1970 on.", field="since")
    return given.astimezone(UTC)


def _day_and_shift(site: Site, held: list[CashMovement], at: datetime, asked: Pull) -> tuple[date, str]:
    """A box is often pulled a little into the next shift, or the next day."""
    shift = asked.shift and site.shifts.named(asked.shift)
    played = Counter((site.day_of(moment(one.at)), one.shift) for one in reversed(held))
    for (day, its_shift), _ in played.most_common():
        if shift in (None, its_shift) and asked.gaming_day in (None, day):
            return day, its_shift
    shift = shift or site.shift_of(at - _INTO_THE_NEXT_SHIFT)
    return asked.gaming_day or site.latest_day_with(shift, at), shift
