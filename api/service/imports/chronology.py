"""When each row of a sheet was played. A blank Date or Time is that of the row above."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta

from cutbook.api.service.imports.headings import Header
from cutbook.api.service.imports.options import Options
from cutbook.api.service.imports.times import in_zone, read_when
from cutbook.domain.house.site import Site
from cutbook.domain.refusal import Refusal

_LONGEST_STEP_BACK = timedelta(hours=6)
_PAST_MIDNIGHT = timedelta(hours=18)  # a step back that no table's night is as long as

Blame = Callable[[str, Refusal], None]


class Chronology:
    """`at` is the latest row's time. After a time that is refused it is None, and the rows below are not blamed."""

    def __init__(self, site: Site, options: Options, days_after_1900: int) -> None:
        self._site, self._options, self._days_after_1900 = site, options, days_after_1900
        self._day: date | None = None
        self._begun, self._latest = False, dict[str | None, datetime]()
        self.at: datetime | None = None

    def read(self, given: dict[str, object], header: Header, table: str | None, opens: bool, blame: Blame) -> None:
        first, self._begun, column = not self._begun, True, "date"
        try:
            day, clock = self._when(given.get("date"), header)
            column = "time"
            own_day, own_clock = self._when(given.get("time"), header)
            if day and own_day and day != own_day:
                raise Refusal("ambiguous", "The Date and the Time give different days.")
            clock = own_clock if own_clock is not None or clock == time() else clock  # as a bare date may be given
            above = self.at
            self._move_to(own_day or day, clock, header, first)
            if self.at:
                self._check_runs_forward(self.at, above, table, opens)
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

    def _check_runs_forward(self, at: datetime, above: datetime | None, table: str | None, opens: bool) -> None:
        """A date filled down past midnight, or a lost pm, would put play on the wrong gaming day.

        Sessions may come in any order, so an opening is refused only if it goes back within one date.
        """
        site, last = self._site, self._latest.get(table, at)
        self._latest[table] = at

        def goes_back_within_a_date(earlier: datetime) -> bool:
            return at < earlier and at.astimezone(site.zone).date() == earlier.astimezone(site.zone).date()

        if last - at > _LONGEST_STEP_BACK and (not opens or goes_back_within_a_date(last)):
            raise Refusal("ambiguous", "This is hours before the table's previous row. Check its date, and am or pm.")
        if opens and above and goes_back_within_a_date(above) and _is_another_night(site, at, above):
            message = "This has the date of the row above, but would be the night before. If it is past midnight,"
            raise Refusal("ambiguous", f"{message} give it the next date. If not, move that night's rows up.")


def _is_another_night(site: Site, at: datetime, above: datetime) -> bool:
    return above - at > (_LONGEST_STEP_BACK if site.day_of(at) < site.day_of(above) else _PAST_MIDNIGHT)
