"""Every report, in every grouping and filter, must add up to the same books."""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import date
from typing import Any, get_args

from msgspec.structs import asdict

from cutbook.ops.simulation.bad_night.night import agree
from cutbook.projections.reader import Reader
from cutbook.projections.reports import REPORTS
from cutbook.projections.reports.report import Report
from cutbook.projections.reports.revenue import NO_CUTTER, Grouping

_OF_A_DAY = ("revenue", "settlements", "tenures", "trial-balance", "exceptions", "owed", "mispays", "drop", "variances")
Ask = Callable[..., Report[Any]]


def asking(reader: Reader) -> Ask:
    return lambda name, **query: REPORTS[name].make(reader, REPORTS[name].query(**query))


def figures_through(ask: Ask, day: date) -> dict[str, list[Any]]:
    """What must never move once the day has closed. A `detail` has today's names in it."""
    reports = {name: ask(name, last_day=day).rows for name in _OF_A_DAY}
    return {name: [asdict(row) | {"detail": None} for row in rows] for name, rows in reports.items()}


def check_reports(ask: Ask) -> Counter[str]:
    """Give each account's balance."""
    books = Counter({row.account: row.closing for row in ask("trial-balance").rows})
    agree("the sum of the trial balance", books.total(), 0)
    revenue = {by: ask("revenue", by=by) for by in get_args(Grouping)}
    agree("revenue", revenue["day"].total, books["revenue:cut"] + books["revenue:fees"] + books["revenue:gaps"])
    for by, report in revenue.items():
        agree(f"revenue by {by}", report.totals, revenue["day"].totals)
    for by in ("table", "game", "cutter"):
        for row in revenue[by].rows:
            narrowed = ask("revenue", by="hand", **{by: getattr(row, by)}).totals
            agree(f"revenue of {getattr(row, by)}", narrowed, {name: getattr(row, name) or 0 for name in narrowed})
    agree("settlements", ask("settlements").total, books["revenue:cut"])
    for row in revenue["cutter"].rows:
        if row.cutter != NO_CUTTER:
            agree(f"settlements of {row.cutter}", ask("settlements", cutter=row.cutter).total, row.house_share)
    agree("hands in tenures", ask("tenures").totals["hands"], revenue["day"].totals["hands"])
    for account in books:
        if account.startswith("players:"):
            agree(f"the statement of {account}", ask("statement", account=account).total, books[account])
    hands = ask("hands").rows
    exceptions = ask("exceptions").rows
    for figure, name in (("staked", "staked"), ("cut", "cut_taken")):
        agree(f"{name} in search", sum(getattr(row, figure) for row in hands), revenue["day"].totals[name])
    agree("exceptions by person", ask("exceptions-by-person").totals["count"], len(exceptions))
    linked = {row.hand for row in (*exceptions, *revenue["hand"].rows) if row.hand}
    agree("links to hands that do not exist", linked - {row.hand for row in hands}, set())
    _check_days(ask, revenue["day"].rows)
    _check_shifts(ask)
    return books


def _check_days(ask: Ask, days: Iterable[Any]) -> None:
    counted = set[str]()
    for row in days:
        day = {"first_day": row.gaming_day, "last_day": row.gaming_day}
        by_hand = ask("revenue", by="hand", **day)
        agree(
            f"revenue of {row.gaming_day}", by_hand.totals, {name: getattr(row, name) or 0 for name in by_hand.totals}
        )
        booked = [one for one in ask("trial-balance", **day).rows if one.account.startswith("revenue:")]
        agree(f"revenue booked on {row.gaming_day}", sum(one.closing - one.opening for one in booked), row.revenue)
        agree(f"settlements of {row.gaming_day}", ask("settlements", **day).total, row.house_share)
        ended = {one.hand for one in by_hand.rows if one.hands > 0} - counted
        agree(f"hands of {row.gaming_day} not found", ended - {one.hand for one in ask("hands", **day).rows}, set())
        counted |= ended


def _check_shifts(ask: Ask) -> None:
    for name in ("revenue", "drop", "drop-contents", "variances", "settlements", "tenures", "exceptions-by-person"):
        whole = ask(name)
        by_shift = ask(name, by="shift")
        agree(f"{name} by shift", by_shift.totals, whole.totals)
        for part in by_shift.shifts:
            agree(f"{name} of the {part.shift} shift", ask(name, shift=part.shift).totals, part.totals)
    agree("what went into the drops", ask("drop-contents").total, ask("drop").total)
