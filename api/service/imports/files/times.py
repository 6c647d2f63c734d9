"""Dates and times as people type them, in the site's time zone. One that can be read two ways is refused."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

from cutbook.api.service.imports.options import Choice, NeedsChoice
from cutbook.domain.refusal import Refusal

_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
_CLOCK = re.compile(
    r"(?:^|(?<=[ t]))(?P<hour>[0-9]{1,2})(?=[:h]|\.[0-9]{2}(?![.0-9]*[/-])(?!\.[0-9]{4})| ?[ap]\.?m)"
    r"(?:[:h.](?P<minute>[0-9]{2})(?::(?P<second>[0-9]{2})(?:[.,](?P<fraction>[0-9]{1,9}))?)?)?"
    r" ?(?:(?P<half>[ap])\.?m\.?)? ?(?P<offset>z|utc|gmt|[+-][0-9]{2}(?::?[0-9]{2})?)?$"
)
_SERIAL_ZERO = datetime(1899, 12, 30)  # noqa: DTZ001 (a spreadsheet's days have no zone)


def read_when(cell: object, dates: str | None = None) -> tuple[date | None, time | None]:
    """The date and the time in a cell, which may hold either or both."""
    if isinstance(cell, timedelta):
        cell = cell / timedelta(days=1)
    if isinstance(cell, int | float) and not isinstance(cell, bool):
        if not (0 <= cell < 1 or 25569 <= cell < 109575):  # the years 1970 to 2199
            raise _unreadable(cell)
        moment = _SERIAL_ZERO + timedelta(seconds=round(cell * 86400))
        return None if cell < 1 else moment.date(), None if cell >= 1 and cell == int(cell) else moment.time()
    if isinstance(cell, datetime):
        day, time_of_day = (
            read_when((cell - _SERIAL_ZERO) / timedelta(days=1)) if cell.year > 1900 else (None, cell.time())
        )
        return day, time() if time_of_day is None else time_of_day
    if isinstance(cell, date):
        return cell, None
    if isinstance(cell, time):
        return None, cell
    text = _WEEKDAY.sub("", " ".join(str(cell)[:100].lower().split()))
    try:
        if clock := _CLOCK.search(text):
            before = re.sub(r"(?:t|,? at|,)?\s*$", "", text[: clock.start()], count=1) if clock.start() else ""
            return _date(before, dates, cell) if before else None, _time(clock)
        return _date(text, dates, cell), None
    except (ValueError, OverflowError):
        raise _unreadable(cell) from None


def read_around(text: str, local_now: datetime) -> str:
    """A time that someone remembers. One without a date is the latest that the clock showed."""
    day, clock = read_when(text)
    if clock is None:
        raise Refusal("bad_time", f"'{text[:40]}' needs a time of day too, as in 2026-11-01 23:05.")
    latest = local_now.date() - timedelta(days=clock.replace(tzinfo=None) > local_now.time())
    return datetime.combine(day or latest, clock).isoformat()


def in_zone(day: date, clock: time, zone: tzinfo, repeated_hour: str | None = None) -> datetime:
    if not 1970 <= day.year < 2200:
        raise _unreadable(day)
    naive = datetime.combine(day, clock)
    if clock.tzinfo:
        return naive.astimezone(UTC)
    first, second = (naive.replace(tzinfo=zone, fold=fold).astimezone(UTC) for fold in (0, 1))
    if first > second:
        raise Refusal("bad_time", f"There was no {naive:%H:%M} on {day}: the clocks went forward.")
    if first != second and repeated_hour is None:
        offsets = " or ".join(f"{one.astimezone(zone):%H:%M%z}" for one in (first, second))
        choice = Choice("repeated_hour", {"first": "Before the clocks went back", "second": "After they went back"})
        advice = f"Write {offsets}, or set --repeated-hour to first or second."
        raise NeedsChoice(f"{naive:%H:%M} came twice on {day}.", advice, choice)
    return second if repeated_hour == "second" else first


def _unreadable(cell: object) -> Refusal:
    return Refusal("bad_time", f"'{str(cell)[:40]}' is not a date or a time. Write it as in 2026-11-01 23:05.")


def _time(clock: re.Match[str]) -> time:
    hour, zone = int(clock["hour"]), None
    if clock["half"]:
        if not 1 <= hour <= 12:
            raise ValueError
        hour = hour % 12 + 12 * (clock["half"] == "p")
    if offset := clock["offset"]:
        digits = re.sub("[^0-9]", "", offset).ljust(4, "0")
        zone = timezone(timedelta(hours=int(digits[:2]), minutes=int(digits[2:])) * (-1 if offset[0] == "-" else 1))
    microseconds = int((clock["fraction"] or "0").ljust(6, "0")[:6])
    return time(hour, int(clock["minute"] or 0), int(clock["second"] or 0), microseconds, zone)


def _date(text: str, dates: str | None, cell: object) -> date:
    if re.fullmatch("[0-9]{8}", text):
        return date.fromisoformat(text)
    first, second, last = re.split("[ ,./-]+", re.sub("(?<=[0-9])(?:st|nd|rd|th)", "", text).strip(" ,."))
    if len(first) == 4 and first.isdigit():
        return date(int(first), _month(second), int(last))
    if len(last) not in (2, 4):
        raise ValueError
    year = int(last) + 2000 * (len(last) == 2)
    readings = {}
    named = not (first.isdigit() and second.isdigit())
    for order, day, month in (("dmy", first, second), ("mdy", second, first)):
        if named or dates in (None, order):
            with suppress(ValueError):
                readings[order] = date(year, _month(month), int(day))
    if dates and not (readings or named):
        problem = f"'{str(cell)[:40]}' is not a date in the order that was chosen, {dates}."
        raise Refusal("bad_time", f"{problem} Check it, or choose the other order.")
    choice = Choice("dates", {order: f"{one.day} {one:%B %Y}" for order, one in readings.items()})
    if readings and not (named or dates) and re.fullmatch("[2-3][0-9]-[01][0-9]-[0-3][0-9]", text):
        raise NeedsChoice(
            f"'{cell}' could begin or end with its year.", "Write the year in full, or set --dates.", choice
        )
    if len(days := sorted(set(readings.values()))) > 1:
        both = " or ".join(f"{one.day} {one:%B %Y}" for one in days)
        raise NeedsChoice(f"'{cell}' could be {both}.", "Set --dates to dmy or mdy.", choice)
    (reading,) = days
    return reading


def _month(text: str) -> int:
    return next((n for n, name in enumerate(_MONTHS, 1) if len(text) >= 3 and name.startswith(text)), 0) or int(text)
