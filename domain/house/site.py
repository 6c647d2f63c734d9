"""The Site aggregate: a store's currency, clock and keys, and where the rest of the house's settings stand."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from cutbook.domain.aggregate import Aggregate, Event
from cutbook.domain.house.day_close import AccountCodesSet, DayClosed, LedgerAccount, OutstandingNoted
from cutbook.domain.house.drops import DenominationsSet
from cutbook.domain.house.losses import LogWentBack, LossReviewed, LostEntry
from cutbook.domain.house.policies import Figure, FigureSet, Policy, PolicySet
from cutbook.domain.house.sessions import ImportedAnyway, OpenedBeside, SessionVoided
from cutbook.domain.house.shifts import ALL_DAY, Shift, ShiftBook, ShiftsSet
from cutbook.domain.house.tablets import TapsNoted, UnsentPlayNoted
from cutbook.domain.house.terms import DepartureNoted, TermsApproved, TermsBook
from cutbook.domain.house.zones import zone_named
from cutbook.domain.money import USD, Currency
from cutbook.domain.record.streams import table_of_stream
from cutbook.domain.refusal import Refusal

ONE_DAY = timedelta(days=1)


class StoreCreated(Event, frozen=True, tag="store_created"):
    format: int
    origin: str
    currency: str
    timezone: str
    day_starts: time
    demo: bool
    decimals: int


class ClockSet(Event, frozen=True, tag="clock_set"):
    timezone: str
    day_starts: time

    def __str__(self) -> str:
        return f"{self.timezone}, with days starting at {self.day_starts:%H:%M}"


class SigningKeyAdded(Event, frozen=True, tag="signing_key_added"):
    public_key: str


class OriginContinued(Event, frozen=True, tag="origin_continued"):
    """Checkpoints are signed as `origin` from here on. The first `shared` events are those of `previous` too."""

    origin: str
    previous: str
    shared: int


SiteEvent = (
    StoreCreated
    | ClockSet
    | SigningKeyAdded
    | DayClosed
    | PolicySet
    | LogWentBack
    | LossReviewed
    | OriginContinued
    | TapsNoted
    | OpenedBeside
    | ImportedAnyway
    | SessionVoided
    | FigureSet
    | TermsApproved
    | DepartureNoted
    | ShiftsSet
    | DenominationsSet
    | AccountCodesSet
    | UnsentPlayNoted
    | OutstandingNoted
)


class Site(Aggregate, frozen=True):
    origin: str = ""
    currency: Currency = USD
    timezone: str = "UTC"
    day_starts: time = time(6)
    demo: bool = False
    closed_through: date | None = None
    public_keys: tuple[str, ...] = ()
    policies: tuple[Policy, ...] = ()  # those that are on
    losses: tuple[LogWentBack, ...] = ()  # those that nobody has reviewed
    beside: dict[str, OpenedBeside] = {}  # the latest at each table
    voided: tuple[str, ...] = ()  # sessions, as in M1.3
    figures: dict[Figure, int] = {}
    terms: TermsBook = TermsBook()
    shifts: ShiftBook = ShiftBook()
    chosen_denominations: tuple[int, ...] = ()
    account_codes: dict[LedgerAccount, str] = {}
    unsent: tuple[UnsentPlayNoted, ...] = ()

    def evolve(self, event: Event) -> "Site":
        match event:
            case StoreCreated():
                currency = Currency(event.currency, event.decimals)
                return Site(event.origin, currency, event.timezone, event.day_starts, event.demo)
            case ClockSet():
                return replace(self, timezone=event.timezone, day_starts=event.day_starts)
            case SigningKeyAdded():
                return replace(self, public_keys=(*self.public_keys, event.public_key))
            case DayClosed():
                return replace(self, closed_through=event.day)
            case PolicySet():
                others = tuple(policy for policy in self.policies if policy != event.policy)
                return replace(self, policies=(*others, event.policy) if event.on else others)
            case LogWentBack():
                return replace(self, losses=(*self.losses, event))
            case LossReviewed():
                return replace(self, losses=())
            case OriginContinued():
                return replace(self, origin=event.origin)
            case OpenedBeside():
                return replace(self, beside=self.beside | {event.table: event})
            case SessionVoided():
                return replace(self, voided=(*self.voided, f"{event.table}.{event.session}"))
            case FigureSet():
                return replace(self, figures=self.figures | {event.figure: event.value})
            case TermsApproved():
                return replace(self, terms=self.terms.after(event))
            case ShiftsSet():
                return replace(self, shifts=self.shifts.after(event))
            case DenominationsSet():
                return replace(self, chosen_denominations=event.denominations)
            case AccountCodesSet():
                return replace(self, account_codes=event.codes)
            case UnsentPlayNoted():
                rest = tuple(one for one in self.unsent if (one.table, one.tablet) != (event.table, event.tablet))
                return replace(self, unsent=(*rest, event) if event.entries else rest)
            case TapsNoted() | ImportedAnyway() | DepartureNoted() | OutstandingNoted():
                return self
        raise TypeError(f"{event.type} does not happen to a site")

    @property
    def zone(self) -> ZoneInfo:
        return zone_named(self.timezone)

    @property
    def clock(self) -> ClockSet:
        return ClockSet(self.timezone, self.day_starts)

    def figure(self, figure: Figure) -> int:
        unit: int = 10**self.currency.decimals
        usual: dict[Figure, int] = {"retention_years": 5, "funding_threshold": 10_000 * unit, "drop_tolerance": 0}
        return self.figures.get(figure, usual[figure])

    @property
    def denominations(self) -> tuple[int, ...]:
        """The largest first."""
        usual = (100_000, 50_000, 10_000, 5000, 2500, 2000, 1000, 500, 100, 50, 25)
        return self.chosen_denominations or tuple(one * 10 ** max(self.currency.decimals - 2, 0) for one in usual)

    def shifts_at(self, moment: datetime) -> ShiftsSet:
        return self.shifts.in_force(moment) or ShiftsSet((Shift(ALL_DAY, self.day_starts),), moment)

    def shift_of(self, moment: datetime) -> str:
        in_force = self.shifts.in_force(moment)
        return in_force.at(moment.astimezone(self.zone).time()).name if in_force else ALL_DAY

    def latest_day_with(self, shift: str, moment: datetime) -> date:
        """The gaming day on which a shift had last begun."""
        day, order = self.day_of(moment), [one.name for one in self.shifts_at(moment).shifts]
        is_to_come = shift in order and order.index(shift) > order.index(self.shift_of(moment))
        return day - ONE_DAY if is_to_come else day

    def day_of(self, moment: datetime) -> date:
        """The gaming day of a moment, by the clock on the wall."""
        local = moment.astimezone(self.zone)
        return local.date() - ONE_DAY if local.time() < self.day_starts else local.date()

    def start_of(self, day: date) -> datetime:
        return datetime.combine(day, self.day_starts, self.zone)

    def is_closed(self, day: date) -> bool:
        return self.closed_through is not None and day <= self.closed_through

    def open_day(self, now: datetime) -> date:
        """Where whatever belongs to a closed day is booked instead."""
        return max(self.day_of(now), (self.closed_through or date.min) + ONE_DAY)

    def current_session(self, table: str, highest: int) -> int:
        """The one that the table is playing, or last played. It has the `highest` number unless that was beside it."""
        beside = self.beside.get(table)
        return beside.live if beside and beside.session == highest else highest

    def highest_session(self, table: str, current: int) -> int:
        return max(current, self.beside[table].session) if table in self.beside else current

    def open_beside(self, table: str, live: int) -> OpenedBeside:
        return OpenedBeside(table, self.highest_session(table, live) + 1, live)

    def is_void(self, hand: str) -> bool:
        return hand.rpartition(".")[0] in self.voided

    def check_not_void(self, session: str) -> None:
        if session in self.voided:
            raise Refusal("session_void", f"Session {session} is void: it should never have been recorded.")

    @property
    def lost_entries(self) -> list[LostEntry]:
        return [entry for loss in self.losses for entry in loss.entries]

    def lost_at(self, table: str) -> list[LostEntry]:
        return [entry for entry in self.lost_entries if table_of_stream(entry.stream) == table]

    def news_in(self, loss: LogWentBack) -> LogWentBack | None:
        """Each server notices a loss for itself. This is what no other has told of already."""
        known = {entry.hash for entry in self.lost_entries}
        entries = tuple(entry for entry in loss.entries if entry.hash not in known)
        return replace(loss, entries=entries) if entries else None

    def review_losses(self, entries_seen: int, reason: str) -> LossReviewed:
        if not self.losses:
            raise Refusal("already_done", "No loss is waiting to be reviewed.")
        if entries_seen != len(self.lost_entries):
            raise Refusal("invalid", f"{len(self.lost_entries)} lost entries are listed now. Look at them again first.")
        return LossReviewed(reason)

    def check_can_close(self, day: date, now: datetime) -> None:
        if self.is_closed(day):
            raise Refusal("day_closed", f"Every day through {self.closed_through} is closed already.")
        if day.year < 1970:
            raise Refusal("invalid", "No play is recorded before 1970.")
        if day > self.day_of(now):
            raise Refusal("day_not_begun", f"{day} has not begun. The gaming day is now {self.day_of(now)}.")
