"""What all reports share: a period, typed rows, totals and pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from typing import Annotated, Any, Generic, Literal, TypeVar, get_args, get_type_hints

from msgspec import Meta, field
from msgspec.structs import fields, replace

from cutbook.domain.house.shifts import ShiftName
from cutbook.domain.house.site import ONE_DAY, Site
from cutbook.domain.money import Currency
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value
from cutbook.projections.models.entries import ENTRIES
from cutbook.projections.models.exceptions import EXCEPTIONS
from cutbook.projections.models.instants import instant
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS
from cutbook.projections.reader import Reader
from cutbook.projections.reports.player_names import players_in, with_names
from cutbook.projections.reports.wording import column_title, filter_title, plain, value_in_words
from cutbook.projections.views.feed import PageSize

AMOUNT_FILTERS = ("amount", "amount_near", "over")
_NO_FILTERS = ("first_day", "last_day", "limit", "offset")
_DAYS_NAMED = 5
_EARLIEST, _LATEST = date(1969, 1, 1), date(9000, 1, 1)
_MINOR_UNITS = "In the currency's minor unit"
Money = Annotated[int, Meta(description=_MINOR_UNITS, extra={"money": True, "summed": True})]
MoneyIfAny = Annotated[int, Meta(description=_MINOR_UNITS, extra={"money": True, "summed": True, "optional": True})]
RareMoney = Annotated[int, Meta(description=_MINOR_UNITS, extra={"money": True, "summed": True, "rare": True})]
Balance = Annotated[int, Meta(description=_MINOR_UNITS, extra={"money": True})]
Tally = Annotated[int, Meta(extra={"summed": True})]


class ReportRow(Value, frozen=True, kw_only=True):
    """`shift` is given where the report is by shift."""

    shift: str | None = None


Row = TypeVar("Row", bound=ReportRow)


class Period(Value, frozen=True, kw_only=True):
    first_day: Annotated[date, Meta(description="The first gaming day")] | None = field(default=None, name="from")
    last_day: Annotated[date, Meta(description="The last gaming day")] | None = field(default=None, name="to")

    def __post_init__(self) -> None:
        if self.first_day and self.last_day and self.first_day > self.last_day:
            raise Refusal("invalid", f"The period runs backwards, from {self.first_day} to {self.last_day}.")

    @property
    def days(self) -> tuple[str, str]:
        return str(self.first_day or date.min), str(self.last_day or date.max)


class Query(Period, frozen=True, kw_only=True):
    shift: ShiftName | None = None
    by: Literal["shift"] | None = None
    limit: PageSize | None = None
    offset: Annotated[int, Meta(ge=0, le=10**9)] = 0

    @property
    def asks_about_shifts(self) -> bool:
        return self.shift is not None or self.by == "shift"

    def label(self, shift: str) -> str | None:
        """A row names its shift only if the query is about shifts."""
        return shift if self.asks_about_shifts else None


class NearName(Value, frozen=True):
    """A value to try for one `field` of the query."""

    field: str
    name: str


class ShiftTotals(Value, frozen=True):
    shift: str
    rows: int
    totals: dict[str, int]


class Report(Value, Generic[Row], frozen=True):
    """`total` and `totals` are for the whole period; `next_offset` leads to the next page of `rows`.

    `booked_elsewhere` are the gaming days outside the period on which its play, or a correction to it, was booked.
    `near_names` are offered where a name that was searched for found nothing. `filters` are the query's others.
    `names` has today's name for each player in the rows who is registered, or is linked to someone who is.
    A report by shift has the totals of each in `shifts`.
    """

    title: str
    first_day: date | None = field(name="from")
    last_day: date | None = field(name="to")
    closed_through: date | None
    made_at: datetime
    currency: str
    timezone: str
    demo: bool
    note: str
    total: int | None
    totals: dict[str, int]
    rows: list[Row]
    next_offset: int | None
    booked_elsewhere: list[date]
    near_names: list[NearName]
    filters: dict[str, str] = {}
    names: dict[str, str] = {}
    shifts: list[ShiftTotals] = []

    @property
    def period(self) -> str:
        if self.first_day and self.first_day == self.last_day:
            return f"Gaming day {self.first_day}"
        ends = [f"{word} {day}" for word, day in (("from", self.first_day), ("to", self.last_day)) if day]
        return f"Gaming days {' '.join(ends)}" if ends else "All gaming days"

    @property
    def filters_in_words(self) -> dict[str, str]:
        return {name: value_in_words(name, with_names(name, value, self.names)) for name, value in self.filters.items()}

    @property
    def heading(self) -> str:
        closed = f" Days are closed through {self.closed_through}." if self.closed_through else ""
        demo = " Demo data: simulated play." * self.demo
        filters = "".join(f"{filter_title(name)}: {value}. " for name, value in self.filters_in_words.items())
        return (
            f"{filters}{self.period}. Made {self.made_at:%Y-%m-%d %H:%M %Z}. Amounts in {self.currency}.{closed}{demo}"
        )

    def shown(self, row: Row, column: "Column") -> Any:
        """A row's value, with today's name for any player in it."""
        value = getattr(row, column.name)
        return value if column.as_recorded or not self.names else with_names(column.name, value, self.names)


@dataclass(frozen=True)
class Column:
    """In an `optional` one, 0 means that no amount was given. One `as_recorded` has a player's id, not their name.

    A `rare` one is left out of a report with no rows.
    """

    name: str
    money: bool = False
    summed: bool = False
    optional: bool = False
    as_recorded: bool = False
    rare: bool = False

    @property
    def title(self) -> str:
        return column_title(self.name) + " as recorded" * self.as_recorded

    @property
    def csv_header(self) -> str:
        """Programs find the column by this, so it does not follow the `title`."""
        return plain(self.name).capitalize() + " as recorded" * self.as_recorded


@cache
def columns_of(row: type) -> list[Column]:
    found = []
    for name, hint in get_type_hints(row, include_extras=True).items():
        marks = (meta for one in (hint, *get_args(hint)) for meta in getattr(one, "__metadata__", ()))
        extra: dict[str, bool] = next((meta.extra for meta in marks if meta.extra), {})
        found.append(Column(name, **{"rare": name == "shift", **extra}))
    if "gaming_day" in (names := [one.name for one in found]):  # A shift is part of a day, so comes after it.
        found.insert(names.index("gaming_day"), found.pop(0))
    return found


@dataclass(frozen=True)
class ReportDefinition:
    """A report that can be asked for. One that `pages_itself` gives only the rows asked for, and one more.

    `withheld` are the choices in its query that it refuses. `about` is a note that depends on the query.
    `shifts` says what its `rows` do about shifts: they are `narrowed` to the query's, and so are asked for each in
    turn; or are each `labelled` with their own, and are narrowed and put in order here; or are `grouped` already.
    """

    title: str
    query: type[Query]
    row: type[ReportRow]
    rows: Callable[[Reader, Any], Sequence[Any]]
    note: str = ""
    total: str | None = None
    pages_itself: bool = False
    shifts: Literal["narrowed", "labelled", "grouped"] = "narrowed"
    near_names: Callable[[Reader, Any], list[NearName]] = lambda reader, query: []
    withheld: tuple[str, ...] = ()
    by_time_played: bool = False  # and not by the day booked
    about: Callable[[Reader, Any], str] = lambda reader, query: ""

    def make(self, reader: Reader, query: Query) -> Report[Any]:
        site = reader.site
        query = replace(query, shift=query.shift and site.shifts.named(query.shift))
        rows = self._rows(reader, query)
        totals = self._totals(rows)
        start = 0 if self.pages_itself else query.offset
        end = start + query.limit if query.limit else len(rows)
        elsewhere = [] if self.by_time_played else _booked_elsewhere(reader, query)
        page = list(rows[start:end])
        filters = _filters_of(query, site.currency)
        notes = [self.about(reader, query), self.note, _also_booked_on(elsewhere)]
        return Report(
            title=self.title,
            first_day=query.first_day,
            last_day=query.last_day,
            closed_through=site.closed_through,
            made_at=reader.now.astimezone(site.zone).replace(microsecond=0),
            currency=site.currency.code,
            timezone=site.timezone,
            demo=site.demo,
            note=" ".join(filter(None, notes)),
            total=totals.get(self.total or ""),
            totals=totals,
            rows=page,
            next_offset=query.offset + end - start if end < len(rows) else None,
            booked_elsewhere=elsewhere,
            near_names=[] if rows else self.near_names(reader, query),
            filters=filters,
            names=reader.directory.names(players_in(page, filters)),
            shifts=self._shift_totals(site, rows) if query.by == "shift" and not self.pages_itself else [],
        )

    def _rows(self, reader: Reader, query: Query) -> Sequence[Any]:
        if self.shifts == "labelled" and query.asks_about_shifts:
            rows = [row for row in self.rows(reader, query) if query.shift in (None, row.shift)]
            if query.by is None:
                return [replace(row, shift=None) for row in rows]
            return [row for shift in reader.site.shifts.names for row in rows if row.shift == shift]
        if self.shifts == "narrowed" and query.by == "shift":
            return self._each_shift_in_turn(reader, query)
        return self.rows(reader, query)

    def _each_shift_in_turn(self, reader: Reader, query: Query) -> list[Any]:
        skipped = query.offset if self.pages_itself else 0
        from_the_top = replace(query, by=None, offset=0, limit=query.limit and query.limit + skipped)
        return [
            replace(row, shift=shift)
            for shift in ([query.shift] if query.shift else reader.site.shifts.names)
            for row in self.rows(reader, replace(from_the_top, shift=shift))
        ][skipped:]

    def _totals(self, rows: Sequence[Any]) -> dict[str, int]:
        summed = [] if self.pages_itself else [column for column in columns_of(self.row) if column.summed]
        figures = {one: [figure for row in rows if (figure := getattr(row, one.name)) is not None] for one in summed}
        return {one.name: sum(given) for one, given in figures.items() if given or not one.rare}

    def _shift_totals(self, site: Site, rows: Sequence[Any]) -> list[ShiftTotals]:
        parts = {shift: [row for row in rows if row.shift == shift] for shift in site.shifts.names}
        return [ShiftTotals(shift, len(own), self._totals(own)) for shift, own in parts.items() if own]

    def columns(self, report: Report[Any]) -> list[Column]:
        """The columns worth showing: those that are not empty in every row."""
        every = columns_of(self.row)
        given = [one for one in every if any(getattr(row, one.name) is not None for row in report.rows)]
        return given or [one for one in every if not one.rare]


def _filters_of(query: Query, currency: Currency) -> dict[str, str]:
    own = [(one, getattr(query, one.name)) for one in fields(query) if one.name not in _NO_FILTERS]
    given = {one.encode_name: value for one, value in own if value not in (None, one.default)}
    return {name: currency.spoken(value) if name in AMOUNT_FILTERS else str(value) for name, value in given.items()}


def _booked_elsewhere(reader: Reader, period: Period) -> list[date]:
    if not (period.first_day or period.last_day):
        return []
    outside = "WHERE for_day BETWEEN ? AND ? AND day || '' NOT BETWEEN ? AND ?"
    sql = f"SELECT day FROM {TENURE_MOVEMENTS} {outside} UNION SELECT day FROM {EXCEPTIONS} {outside} ORDER BY 1"
    return [date.fromisoformat(day) for (day,) in reader.database.select(sql, period.days * 4)]


def _also_booked_on(days: list[date]) -> str:
    more = f" and {len(days) - _DAYS_NAMED} more days" * (len(days) > _DAYS_NAMED)
    named = ", ".join(map(str, days[:_DAYS_NAMED]))
    return f"Play of this period, or a correction to it, was booked outside it: on {named}{more}." * bool(days)


def where(days: tuple[str, str], **equal: object) -> tuple[str, list[object]]:
    """A condition on the days and on each column that is given a value, with its parameters."""
    tests = {f"{column} = ?": value for column, value in equal.items()}
    # An open end is left out, or the database would take the index on days for a useful one.
    tests |= {test: day for test, day in zip(("day >= ?", "day <= ?"), days, strict=True) if day not in Period().days}
    given = {test: value for test, value in tests.items() if value is not None}
    return " AND ".join(given) or "1 = 1", list(given.values())


def played_in(site: Site, period: Period) -> tuple[int, int]:
    """The instant at which the period begins, and that at which the day after it does."""
    first = min(max(period.first_day or date.min, _EARLIEST), _LATEST)
    last = min(max(period.last_day or date.max, _EARLIEST), _LATEST)
    return instant(site.start_of(first)), instant(site.start_of(last + ONE_DAY))


def shift_label(reader: Reader, query: Query, position: int) -> str | None:
    """That of an event's entry. It is not looked up unless the query is about shifts."""
    if not query.asks_about_shifts:
        return None
    sql = f"SELECT shift FROM {ENTRIES} WHERE position <= ? ORDER BY position DESC LIMIT 1"
    return str(reader.database.select(sql, [position])[0][0])


def as_day(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None
