"""When a player may be erased."""

from collections.abc import Sequence
from datetime import date, datetime

from cutbook.domain.house.players import Bar
from cutbook.domain.house.site import ONE_DAY, Site
from cutbook.domain.values import Value


class Ties(Value, frozen=True):
    """What the house still has to do with one person, under any of their ids and typed names."""

    bars: Sequence[Bar]
    seated_at: Sequence[str]
    open_cases: Sequence[str]
    hands_with_debts: Sequence[str]
    last_played: date | None


def obstacles(ties: Ties, site: Site, now: datetime) -> list[str]:
    """Why they cannot be erased now; nothing, if they can."""
    found = [] if all(bar.is_over(site, now) for bar in ties.bars) else ["a bar has yet to end"]
    found += [f"they have a seat at table {table}" for table in ties.seated_at]
    found += [f"case {case} is unfinished" for case in ties.open_cases]
    found += [f"a debt is open on hand {hand}" for hand in ties.hands_with_debts]
    years = site.figure("retention_years")
    if ties.last_played and site.day_of(now) < (free := _years_after(ties.last_played, years)):
        found.append(f"they last played on {ties.last_played}, so their entry is kept until {free}")
    return found


def _years_after(day: date, years: int) -> date:
    """From 29 February, it may be 1 March."""
    return day.replace(year=day.year + years, day=1) + (day.day - 1) * ONE_DAY
