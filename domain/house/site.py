"""The Site aggregate: a store's currency, clock, closed days, signing keys, policies, terms, losses and voids."""

from datetime import date, datetime, time, timedelta
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from msgspec import Meta
from msgspec.structs import replace

from cutbook.domain.aggregate import Aggregate, Event
from cutbook.domain.house.terms import DepartureNoted, TermsApproved, TermsBook
from cutbook.domain.house.zones import zone_named
from cutbook.domain.money import USD, Currency
from cutbook.domain.record.streams import table_of_stream
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Name, Reason, Value

FORMAT = 1
ONE_DAY = timedelta(days=1)

Policy = Literal["second_person_for_mispay_write_off", "supervisor_for_departures"]
"""A control that would refuse what a release accepted, and so is off until an admin turns it on."""

Figure = Literal["retention_years", "funding_threshold"]
"""A number that a site may choose."""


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


class DayClosed(Event, frozen=True, tag="day_closed"):
    """Closes every day up to `day`. The figures are for the days after `previous`."""

    day: date
    previous: date | None
    hands: int
    staked: int
    revenue: int


class PolicySet(Event, frozen=True, tag="policy_set"):
    policy: Policy
    on: bool


class FigureSet(Event, frozen=True, tag="figure_set"):
    figure: Figure
    value: int


class LostEntry(Value, frozen=True):
    """`words` tell it as a replay did, since its events are gone. For play, `command` is the JSON of its command."""

    position: int
    hash: str
    stream: str
    hand: str | None
    entered_by: str
    at: datetime
    command: str | None
    words: str


class LogWentBack(Event, frozen=True, tag="log_went_back"):
    """A server had seen events `first` to `last`, which the log no longer has. `entries` are those that it can name."""

    first: int
    last: int
    entries: tuple[LostEntry, ...]


class LossReviewed(Event, frozen=True, tag="loss_reviewed"):
    reason: str


Fate = Literal["dropped", "replaced", "inserted", "moved", "sent_anyway", "taken_over"]


class TapNote(Value, frozen=True):
    """What became of a tap, in the tablet's own words.

    `commands` is their JSON, as text, since the rules may never have accepted them.
    """

    at: Annotated[datetime, Meta(tz=True)]
    tapped_by: Name
    fate: Fate
    words: Reason
    commands: Annotated[str, Meta(max_length=20_000)]


class TapsNoted(Event, frozen=True, tag="taps_noted"):
    """Taps that were not recorded just as they were tapped. It is the site's event: their session may have closed."""

    table: str
    reason: str | None
    notes: tuple[TapNote, ...]


class OpenedBeside(Event, frozen=True, tag="opened_beside"):
    """A session from paper takes the table's next number, while the `live` one stays open and stays the table's own."""

    table: str
    session: int
    live: int


class ImportedAnyway(Event, frozen=True, tag="imported_anyway"):
    """Play was imported into a session, though it `differs_from` other play of the same table and time."""

    table: str
    session: int
    differs_from: str


class SessionVoided(Event, frozen=True, tag="session_voided"):
    """A session should never have been recorded. All its postings, and those of its corrections, are reversed."""

    table: str
    session: int
    reason: str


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
            case TapsNoted() | ImportedAnyway() | DepartureNoted():
                return self
        raise TypeError(f"{event.type} does not happen to a site")

    @property
    def zone(self) -> ZoneInfo:
        return zone_named(self.timezone)

    @property
    def clock(self) -> ClockSet:
        return ClockSet(self.timezone, self.day_starts)

    def figure(self, figure: Figure) -> int:
        usual = {"retention_years": 5, "funding_threshold": 10_000 * 10**self.currency.decimals}
        return self.figures.get(figure, int(usual[figure]))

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


def another_format(what: str, found: object) -> Refusal:
    later = isinstance(found, int) and found > FORMAT
    advice = " A later release wrote it: use that release." * later
    return Refusal("wrong_format", f"This {what} is of format {found}, and this Cutbook reads format {FORMAT}.{advice}")
