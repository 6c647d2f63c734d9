"""Revenue at a glance, the reports, and the Cutter's slip."""

from datetime import timedelta
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from msgspec.structs import replace

from cutbook.api.console.grids import bars, fields, grid
from cutbook.api.console.pages import Visit, Visiting, url
from cutbook.api.service.access import Can
from cutbook.api.service.imports.files.times import read_around
from cutbook.domain.house.particulars import is_id
from cutbook.domain.refusal import Refusal
from cutbook.projections import people
from cutbook.projections.log.database import Unavailable
from cutbook.projections.reports import REPORTS, path_of, report_named
from cutbook.projections.reports.report import AMOUNT_FILTERS, Period
from cutbook.projections.reports.revenue import REVENUE, RevenueQuery
from cutbook.projections.views.slip import slips

router = APIRouter()
PAGE = 50
_USUAL_DAYS = {
    "revenue": 30,
    "integrity": 30,
    "exceptions": 7,
    "settlements": 1,
    "tenures": 1,
    "sessions": 30,
    "drop": 7,
    "drop-contents": 0,
    "variances": 30,
    "large-funding": 30,
}  # back from today
GLANCE = (
    *("gaming_day", "table", "game", "hands", "staked", "cut_taken", "cut_expected"),
    *("revenue", "not_from_cards", "month_to_date"),
)


@router.get("/books")
async def books(visit: Annotated[Visit, Depends(Visiting(Can.REPORT))]) -> Response:
    return await visit.context.reports.run(partial(_overview, visit), visit.request)


def _overview(visit: Visit) -> Response:
    period = visit.read(Period)
    with visit.service.reading() as reader:
        today = reader.site.day_of(reader.now)
        first = period.first_day or (None if period.last_day else today - timedelta(_USUAL_DAYS["revenue"]))
        query = RevenueQuery(first_day=first, last_day=period.last_day)
        filters = {"from": str(first or ""), "to": str(period.last_day or "")}
        grids = {
            by: grid(REVENUE, REVENUE.make(reader, replace(query, by=by)), reader.site.currency, filters, GLANCE)
            for by in ("day", "table", "game")
        }
        month = REVENUE.make(reader, RevenueQuery(first_day=today.replace(day=1), by="month")).total
    return visit.show("books", grids=grids, bars=bars, filters=filters, month=month)


@router.get("/search")
async def search(visit: Annotated[Visit, Depends(Visiting(Can.READ))]) -> Response:
    return await report(visit, "hands")


@router.get("/owed")
async def owed(visit: Annotated[Visit, Depends(Visiting(Can.READ))]) -> Response:
    """A clerk records payments, and so needs the list of what each hand's page already shows them."""
    return await report(visit, "owed")


@router.get("/cases")
async def cases(visit: Annotated[Visit, Depends(Visiting(Can.REPORT))]) -> Response:
    return await report(visit, "cases")


@router.get("/reports/{name}")
async def report(visit: Annotated[Visit, Depends(Visiting(Can.REPORT))], name: str) -> Response:
    if name not in REPORTS:
        raise Refusal("not_found", "There is no such report.")
    return await visit.context.lane_for(name).run(partial(_report_page, visit, name), visit.request)


def _report_page(visit: Visit, name: str) -> Response:
    kind = report_named(name, rulings=visit.caller.can(Can.REPORT))
    asked, table, refused = fields(kind, visit.service.site()), None, None
    filters = {field.name: text for field in asked if (text := visit.text(field.name))}
    with visit.service.reading() as reader:
        if name in _USUAL_DAYS and not visit.form:
            visit.form["from"] = filters["from"] = str(reader.site.day_of(reader.now) - timedelta(_USUAL_DAYS[name]))
        try:
            if "around" in filters:
                filters["around"] = read_around(filters["around"], reader.now.astimezone(reader.site.zone))
            filters |= {one: str(visit.amount(one)) for one in AMOUNT_FILTERS if one in filters}
            table = grid(
                kind, kind.make(reader, visit.read(kind.query, **filters, limit=PAGE)), reader.site.currency, filters
            )
        except Unavailable:
            raise
        except Refusal as refusal:
            refused = refusal
        shown = visit.form | {name: people.to_type(reader, text) for name, text in visit.form.items() if is_id(text)}
    files = {suffix: url(f"/api/v1{path_of(name)}.{suffix}", **filters) for suffix in ("csv", "xlsx")}
    files["signed"] = url(f"/api/v1/reports/{name}/signed", **filters)
    return visit.show(
        "report", name=name, kind=kind, fields=asked, table=table, refused=refused, shown=shown, files=files, page=PAGE
    )


@router.get("/slips/{tenure}")
def slip(visit: Annotated[Visit, Depends(Visiting(Can.REPORT))], tenure: str) -> Response:
    with visit.service.reading() as reader:
        found = slips(reader, tenure)
        names = reader.directory.names(one.settlement.banker for one in found)
    return visit.show("slip", slips=found, names=names, now=reader.now)
