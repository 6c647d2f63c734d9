"""The end of a shift and of a day: the handover, what is unfinished, the close, and the day sheet."""

from datetime import date
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Response

from cutbook.api.console.addresses import go, url
from cutbook.api.console.books import BRIEF_REVENUE
from cutbook.api.console.grids import grid
from cutbook.api.console.visits import Reporting, Supervising, Visit, Visiting
from cutbook.api.service.access import Can
from cutbook.api.service.house import cash_settings, closing
from cutbook.api.service.recording.unsent_play import give_up_unsent
from cutbook.domain.house.day_close import UNFINISHED_TITLES, Unfinished
from cutbook.domain.house.site import ONE_DAY
from cutbook.domain.parsing import convert
from cutbook.domain.values import Label, Value
from cutbook.projections.exports.ledger import ACCOUNTS
from cutbook.projections.reports.drops import DROP
from cutbook.projections.reports.revenue import REVENUE, RevenueQuery
from cutbook.projections.views.day_sheet import day_sheet
from cutbook.projections.views.unfinished import handover, how_far_verified, in_words

router = APIRouter()
Closing = Annotated[Visit, Depends(Visiting(Can.CLOSE_DAY))]


class _Closing(Value, frozen=True):
    """`shown` is the day whose unfinished work was on the page."""

    day: date
    shown: date | None = None


class _DayAsked(Value, frozen=True):
    day: date | None = None


def _where(item: Unfinished) -> str:
    """The page on which it is dealt with."""
    return {
        "open_table": f"/pit/{item.subject}",
        "hand_in_play": f"/hands/{item.subject}",
        "not_pulled": url("/drops", pull=item.subject),
        "not_counted": f"/drops/{item.subject}",
        "not_signed_off": f"/drops/{item.subject}",
        "unsent_play": "/handover",
        "lost_entries": "/losses",
        "findings": "/proof",
        "debt": f"/hands/{item.subject}#owed",
        "case": f"/cases/{item.subject}",
        "amendment": f"/hands/{item.subject}",
    }[item.kind]


_TO_LIST_UNFINISHED = {"titles": UNFINISHED_TITLES, "where": _where, "in_words": in_words, "how_far": how_far_verified}


@router.get("/handover")
async def handover_page(visit: Reporting) -> Response:
    return await visit.in_turn(_handover)


def _handover(visit: Visit) -> Response:
    with visit.service.reading() as reader:
        found = handover(reader)
    return visit.show("handover", handover=found, **_TO_LIST_UNFINISHED)


@router.post("/handover/unsent")
def give_up(visit: Supervising) -> Response:
    give_up_unsent(visit.service, visit.caller, convert(visit.text("table"), Label), visit.reason)
    return go("/handover")


@router.get("/close")
async def close_form(visit: Reporting) -> Response:
    return await visit.in_turn(_open_days)


def _open_days(visit: Visit) -> Response:
    with visit.service.reading() as reader:
        site, today = reader.site, reader.site.day_of(reader.now)
        first = site.closed_through and site.closed_through + ONE_DAY
        open_days = REVENUE.make(reader, RevenueQuery(first_day=first))
        earliest = first or (open_days.rows[0].gaming_day if open_days.rows else today)
        day = visit.read(_DayAsked).day or max(today - ONE_DAY, earliest)
        before = closing.before_the_close(reader, day) if (first or date.min) <= day <= today else None
    return visit.show(
        "close",
        table=grid(REVENUE, open_days, site.currency, {}, BRIEF_REVENUE),
        today=today,
        first=first,
        before=before,
        accounts=ACCOUNTS,
        codes=cash_settings.account_codes(visit.service).codes,
        **_TO_LIST_UNFINISHED,
    )


@router.post("/close")
def close_day(visit: Closing) -> Response:
    asked = visit.read(_Closing)
    if asked.shown not in (None, asked.day):
        visit.service.site().check_can_close(asked.day, visit.service.clock())
        return go(url("/close", day=asked.day))
    closing.close_day(visit.service, visit.caller, asked.day)
    return go(f"/days/{asked.day}")


@router.post("/close/accounts")
def set_account_codes(visit: Closing) -> Response:
    codes = {name: visit.text(name) or heading.usual_code for name, heading in ACCOUNTS.items()}
    cash_settings.set_account_codes(visit.service, visit.caller, convert({"codes": codes}, cash_settings.AccountCodes))
    return go("/close")


@router.get("/days")
def find_day(visit: Reporting) -> Response:
    return go(f"/days/{visit.read(_Closing).day}")


@router.get("/days/{day}")
async def day_page(visit: Reporting, day: str) -> Response:
    return await visit.in_turn(partial(_day_sheet, day=convert(day, date)))


def _day_sheet(visit: Visit, day: date) -> Response:
    with visit.service.reading() as reader:
        sheet, currency = day_sheet(reader, day), reader.site.currency
    period = {"from": str(day), "to": str(day)}
    revenue = ("shift", "table", "hands", "staked", "house_share", "hand_fees", "not_from_cards", "revenue")
    drop = ("gaming_day", "shift", "table", "drop", "expected", "counted", "variance", "status")
    grids = {
        "Revenue by shift": grid(REVENUE, sheet.by_shift, currency, period, revenue),
        "Revenue by table": grid(REVENUE, sheet.by_table, currency, period, revenue),
        "The drop": grid(DROP, sheet.drops, currency, period, drop),
    }
    return visit.show("day-sheet", sheet=sheet, grids=grids, period=period, now=reader.now, **_TO_LIST_UNFINISHED)
