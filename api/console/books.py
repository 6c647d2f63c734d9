"""Revenue at a glance, and the Cutter's slip."""

from datetime import timedelta

from fastapi import APIRouter, Response
from msgspec.structs import replace

from cutbook.api.console.charts import chart_of
from cutbook.api.console.grids import grid
from cutbook.api.console.visits import Reporting, Visit
from cutbook.projections.reports.report import Period
from cutbook.projections.reports.revenue import REVENUE, RevenueQuery
from cutbook.projections.views.slip import slips

router = APIRouter()
_USUAL_DAYS = 30
BRIEF_REVENUE = (
    *("gaming_day", "table", "game", "hands", "staked", "cut_taken", "cut_expected"),
    *("revenue", "not_from_cards", "month_to_date"),
)


@router.get("/books")
async def books(visit: Reporting) -> Response:
    return await visit.in_turn(_overview)


def _overview(visit: Visit) -> Response:
    period = visit.read(Period)
    with visit.service.reading() as reader:
        today = reader.site.day_of(reader.now)
        first = period.first_day or (None if period.last_day else today - timedelta(_USUAL_DAYS))
        query = RevenueQuery(first_day=first, last_day=period.last_day)
        filters = {"from": str(first or ""), "to": str(period.last_day or "")}
        grids = {
            by: grid(REVENUE, REVENUE.make(reader, replace(query, by=by)), reader.site.currency, filters, BRIEF_REVENUE)
            for by in ("day", "table", "game")
        }
        month = REVENUE.make(reader, RevenueQuery(first_day=today.replace(day=1), by="month")).total
    return visit.show("books", grids=grids, chart_of=chart_of, filters=filters, month=month)


@router.get("/slips/{tenure}")
def slip(visit: Reporting, tenure: str) -> Response:
    with visit.service.reading() as reader:
        found = slips(reader, tenure)
        names = reader.directory.names(one.settlement.banker for one in found)
    return visit.show("slip", slips=found, names=names, now=reader.now)
