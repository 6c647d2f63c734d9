"""The site that a store belongs to: its currency, its clock, its closed days and its signing keys."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from cutbook.domain.refusal import Refusal
from cutbook.domain.table.events import Event
from cutbook.domain.values import Value

FORMAT = 1
ONE_DAY = timedelta(days=1)


class StoreCreated(Event, frozen=True, tag="store_created"):
    format: int
    origin: str
    currency: str
    timezone: str
    day_starts: time
    demo: bool


class ClockSet(Event, frozen=True, tag="clock_set"):
    timezone: str
    day_starts: time


class SigningKeyAdded(Event, frozen=True, tag="signing_key_added"):
    public_key: str


class DayClosed(Event, frozen=True, tag="day_closed"):
    """Closes every day up to `day`. The figures are for the days after `previous`."""

    day: date
    previous: date | None
    hands: int
    staked: int
    revenue: int


SiteEvent = StoreCreated | ClockSet | SigningKeyAdded | DayClosed


class Site(Value, frozen=True):
    origin: str = ""
    currency: str = "USD"
    timezone: str = "UTC"
    day_starts: time = time(6)
    demo: bool = False
    closed_through: date | None = None
    public_keys: tuple[str, ...] = ()

    def evolve(self, event: Event) -> "Site":
        match event:
            case StoreCreated():
                return Site(event.origin, event.currency, event.timezone, event.day_starts, event.demo)
            case ClockSet():
                return replace(self, timezone=event.timezone, day_starts=event.day_starts)
            case SigningKeyAdded():
                return replace(self, public_keys=(*self.public_keys, event.public_key))
            case DayClosed():
                return replace(self, closed_through=event.day)
        raise TypeError(f"{event.type} does not happen to a site")

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    def day_of(self, moment: datetime) -> date:
        """The gaming day of a moment, by the clock on the wall."""
        local = moment.astimezone(self.zone)
        return local.date() - ONE_DAY if local.time() < self.day_starts else local.date()

    def is_closed(self, day: date) -> bool:
        return self.closed_through is not None and day <= self.closed_through

    def open_day(self, now: datetime) -> date:
        """Where whatever belongs to a closed day is booked instead."""
        return max(self.day_of(now), (self.closed_through or date.min) + ONE_DAY)

    def check_can_close(self, day: date, now: datetime) -> None:
        if self.is_closed(day):
            raise Refusal("day_closed", f"Every day through {self.closed_through} is closed already.")
        if day.year < 1970:
            raise Refusal("invalid", "No play is recorded before 1970.")
        if day > self.day_of(now):
            raise Refusal("day_not_begun", f"{day} has not begun. The gaming day is now {self.day_of(now)}.")
