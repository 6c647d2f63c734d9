"""Each report's page."""

from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from fastapi import APIRouter, Response

from cutbook.api.console.addresses import url
from cutbook.api.console.filters import filters_of
from cutbook.api.console.grids import grid
from cutbook.api.console.visits import Reading, Reporting, Visit
from cutbook.api.service.access import Can
from cutbook.api.service.imports.files.times import read_around
from cutbook.domain.house.particulars import is_id
from cutbook.domain.names import known_table
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.database import Unavailable
from cutbook.projections.players import people
from cutbook.projections.reader import Reader
from cutbook.projections.reports import REPORTS, path_of, report_named
from cutbook.projections.reports.report import AMOUNT_FILTERS

router = APIRouter()
PAGE = 50


@dataclass(frozen=True)
class _Page:
    """With nothing asked, it begins `usual_days` before today. It may need one of some filters, as its `subject`."""

    usual_days: int | None = None
    subject: tuple[str, ...] = ()
    if_empty: str = "There is nothing for this period. Choose another, or come back once play has been recorded."


_PAGES = {
    "revenue": _Page(usual_days=30),
    "exceptions": _Page(usual_days=7),
    "settlements": _Page(usual_days=1),
    "tenures": _Page(usual_days=1),
    "sessions": _Page(usual_days=30),
    "drop": _Page(usual_days=7),
    "drop-contents": _Page(usual_days=0),
    "statement": _Page(subject=("player", "account")),
    "player-activity": _Page(subject=("player",)),
    "staff-activity": _Page(subject=("person",)),
    "variances": _Page(usual_days=30, if_empty="No count was over or short in this period."),
    "large-funding": _Page(usual_days=30, if_empty="Nobody put that much into banks in any gaming day of this period."),
    "integrity": _Page(
        usual_days=30,
        if_empty="No leads: nothing in this period is more than luck explains. "
        "A longer period can show less blatant patterns.",
    ),
    "hands": _Page(
        if_empty="No hand matches. Widen the time, or clear a box. Hands appear here as soon as they are recorded."
    ),
    "cases": _Page(if_empty="There is no such case. To open one, find the hand under Search."),
    "owed": _Page(
        if_empty="Nothing is owed. A debt comes from a mispay or an amendment, and is settled on its hand's page."
    ),
    "mispays": _Page(if_empty="No mispay is open. One is recorded at the table, and settled on its hand's page."),
    "pending-amendments": _Page(if_empty="Nothing is waiting. An amendment is proposed from a hand's What if page."),
}


@router.get("/search")
async def search(visit: Reading) -> Response:
    return await report(visit, "hands")


@router.get("/owed")
async def owed(visit: Reading) -> Response:
    """A clerk records payments, and so needs the list of what each hand's page already shows them."""
    return await report(visit, "owed")


@router.get("/cases")
async def cases(visit: Reporting) -> Response:
    return await report(visit, "cases")


@router.get("/reports/{name}")
async def report(visit: Reporting, name: str) -> Response:
    if name not in REPORTS:
        raise Refusal("not_found", "There is no such report.")
    return await visit.context.lane_for(name).run(partial(_report_page, visit, name), visit.request)


def _report_page(visit: Visit, name: str) -> Response:
    definition, page = report_named(name, rulings=visit.caller.can(Can.REPORT)), _PAGES.get(name, _Page())
    table, refused, files = None, None, {}
    with visit.service.reading() as reader:
        filters = filters_of(definition, reader.site)
        asked = {one.name: text for one in filters if (text := visit.text(one.name))}
        typed = asked or _usual_period(visit, reader, page)
        if "drop" in typed:  # One drop is shown whole, whatever the form still holds.
            typed = {field: text for field, text in typed.items() if field not in ("from", "table", "only")}
        try:
            given = _as_the_api_takes_them(visit, reader, typed)
            query = visit.read(definition.query, **dict.fromkeys(asked) | given, limit=PAGE)
            table = grid(definition, definition.make(reader, query), reader.site.currency, given)
            files = _files(name, given)
        except Unavailable:
            raise
        except Refusal as refusal:
            refused = refusal
        shown = {field: people.to_type(reader, text) if is_id(text) else text for field, text in typed.items()}
    return visit.show(
        "report",
        name=name,
        title=definition.title,
        filters=filters,
        typed=typed,
        shown=shown,
        table=table,
        refused=refused,
        lacks_subject=bool(page.subject) and typed.keys().isdisjoint(page.subject),
        if_empty=page.if_empty,
        files=files,
        page_size=PAGE,
    )


def _usual_period(visit: Visit, reader: Reader, page: _Page) -> dict[str, str]:
    """Whoever has sent the form with every box empty means all days."""
    if page.usual_days is None or "show" in visit.form:
        return {}
    return {"from": str(reader.site.day_of(reader.now) - timedelta(page.usual_days))}


def _as_the_api_takes_them(visit: Visit, reader: Reader, typed: dict[str, str]) -> dict[str, str]:
    given = typed | {field: str(visit.amount(field)) for field in AMOUNT_FILTERS if field in typed}
    if "table" in typed:  # A search takes a table in any case, and hands it on as it was typed.
        given["table"] = known_table(typed["table"], reader.tables())
    if "around" in typed:
        given["around"] = read_around(typed["around"], reader.now.astimezone(reader.site.zone))
    return given


def _files(name: str, given: dict[str, str]) -> dict[str, str]:
    return {
        "csv": url(f"/api/v1{path_of(name)}.csv", **given),
        "xlsx": url(f"/api/v1{path_of(name)}.xlsx", **given),
        "signed": url(f"/api/v1/reports/{name}/signed", **given),
    }
