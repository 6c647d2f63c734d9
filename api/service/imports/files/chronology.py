"""When each row of a sheet was played. A blank Date or Time is that of the row above."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta

from cutbook.api.service.imports.files.headings import Header
from cutbook.api.service.imports.files.times import in_zone, read_when
from cutbook.api.service.imports.options import Choice, NeedsChoice, Options
from cutbook.domain.house.site import Site
from cutbook.domain.refusal import Refusal

_LONGEST_BEFORE_THE_OPENING = timedelta(hours=2)
_LONGEST_STEP = timedelta(hours=6)
_LONGEST_NIGHT = timedelta(hours=18)

_BlameColumn = Callable[[str, Refusal], None]


class Chronology:
    """`at` is the latest row's time. After a time that is refused it is None, and the rows below are not blamed."""

    def __init__(self, site: Site, options: Options, days_after_1900: int) -> None:
        self._site = site
        self._options = options
        self._days_after_1900 = days_after_1900
        self._day: date | None = None
        self._begun = False
        self._latest = dict[str | None, datetime]()
        self._opened: dict[str | None, datetime | None] = {}
        self.at: datetime | None = None

    def read(
        self, given: dict[str, object], header: Header, table: str | None, opens: bool, blame: _BlameColumn
    ) -> None:
        first = not self._begun
        self._begun = True
        column = "date"
        try:
            day, clock = self._when(given.get("date"), header)
            column = "time"
            own_day, own_clock = self._when(given.get("time"), header)
            if day and own_day and day != own_day:
                raise Refusal("ambiguous", "The Date and the Time give different days.")
            clock = own_clock if own_clock is not None or clock == time() else clock  # as a bare date may be given
            above = self.at
            self._move_to(own_day or day, clock, header, first)
            if self.at and self.at != above:
                self._check_against_the_row_above(self.at, above, opens, dated=bool(own_day or day))
            if self.at:
                self._check_against_its_table(self.at, table, opens)
        except Refusal as refusal:
            self._day = self.at = None
            blame(column, refusal)

    def _when(self, cell: object, header: Header) -> tuple[date | None, time | None]:
        if cell is None:
            return None, None
        if isinstance(cell, int | float) and not isinstance(cell, bool) and cell >= 1:
            cell += self._days_after_1900
        return read_when(cell, self._options.dates or header.dates)

    def _move_to(self, day: date | None, clock: time | None, header: Header, first: bool) -> None:
        self._day = day or self._day
        if clock is not None and self._day:
            at = in_zone(self._day, clock, header.zone, self._options.repeated_hour)
            if not day and self.at and at < self.at:
                raise Refusal("ambiguous", f"{clock:%H:%M} is earlier than the row above. Give this row its date too.")
            self.at = at
        elif first or (day and self.at and self.at.astimezone(header.zone).date() != day):
            raise Refusal("bad_time", "This row needs its date and time, as in 2026-11-01 23:05.")

    def _check_against_the_row_above(self, at: datetime, above: datetime | None, opens: bool, dated: bool) -> None:
        """Sessions may come in any order, so an opening is refused only if its date may have been filled down."""
        if above is None:
            return
        another_night = self._site.day_of(at) != self._site.day_of(above)
        if not dated and another_night and at - above > _LONGEST_STEP:
            raise Refusal(
                "ambiguous", "This may be the night of the row above, or the next. Give this row its date too."
            )
        if opens:
            self._check_not_filled_down(at, above, _LONGEST_NIGHT)

    def _check_not_filled_down(self, opens: datetime, before: datetime, longest: timedelta) -> None:
        site = self._site
        on_one_date = opens.astimezone(site.zone).date() == before.astimezone(site.zone).date()
        if on_one_date and before - opens > (longest if site.day_of(opens) == site.day_of(before) else _LONGEST_STEP):
            message = "This has the date of a row above, but would be the night before. If it is past midnight,"
            raise Refusal("ambiguous", f"{message} give it the next date. If not, move that night's rows up.")

    def _check_against_its_table(self, at: datetime, table: str | None, opens: bool) -> None:
        """A date filled down past midnight or mistyped, or a lost pm, would put play on the wrong gaming day."""
        last = self._latest.pop(table, at)
        opened = at if opens else self._opened.pop(table, None)
        if opens:
            self._check_not_filled_down(at, last, 2 * _LONGEST_STEP)
        elif last - at > _LONGEST_STEP:
            raise Refusal("ambiguous", "This is hours before the table's previous row. Check its date, and am or pm.")
        if opened and opened - at > _LONGEST_BEFORE_THE_OPENING:
            raise Refusal("ambiguous", "This is hours before the table opened. Check its date, and am or pm.")
        if not (opens or self._options.allow_gaps):
            check_no_idle_day(at, last)
        self._latest[table], self._opened[table] = at, opened


def check_no_idle_day(at: datetime, last: datetime) -> None:
    if at - last >= timedelta(days=1):
        choice = Choice("allow_gaps", {"true": "The date is right: the table stood open"})
        cause = "This is a day or more after the table's last play. Check its date."
        raise NeedsChoice(cause, "If it is right, set --allow-gaps.", choice, field="at")
