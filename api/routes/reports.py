"""The reports, and the close of a day."""

from collections.abc import Callable
from datetime import date
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Response
from msgspec.structs import replace

from cutbook.api.routes.dependencies import InPath, InQuery, Permitted, SheetFormat
from cutbook.api.routes.route import api_router, files_of
from cutbook.api.service.access import Can
from cutbook.api.service.house import closing
from cutbook.api.service.proof import notary
from cutbook.api.web.bodies import download
from cutbook.api.web.context import Call
from cutbook.domain.money import Currency
from cutbook.projections.exports.file_names import name_of_report
from cutbook.projections.exports.tabular import as_csv, as_xlsx
from cutbook.projections.reader import Reader
from cutbook.projections.reports import REPORTS, path_of, report_named
from cutbook.projections.reports.report import Query, Report, ReportDefinition
from cutbook.projections.views.day_sheet import DaySheet, day_sheet
from cutbook.projections.views.unfinished import Handover, handover

router = api_router("Reports")
USUAL_PAGE = 100
View = TypeVar("View")
Reporting = Annotated[Call, Depends(Permitted(Can.REPORT))]
DayInPath = Annotated[date, Depends(InPath("day", date))]


def _add(name: str, definition: ReportDefinition) -> None:
    permitted = Depends(Permitted(Can.READ if name == "hands" else Can.REPORT))  # A clerk may look for a hand.
    asked = Depends(InQuery(definition.query))

    def made(call: Call, query: Query) -> tuple[Report[Any], Currency]:
        with call.service.reading() as reader:
            return report_named(name, rulings=call.caller.can(Can.REPORT)).make(reader, query), reader.site.currency

    async def page(call: Annotated[Call, permitted], query: Annotated[Query, asked]) -> Report[Any]:
        paged = replace(query, limit=query.limit or USUAL_PAGE)
        return await call.context.lane_for(name).run(lambda: made(call, paged)[0], call.request)

    async def file(call: Annotated[Call, permitted], format: SheetFormat, query: Annotated[Query, asked]) -> Response:
        def written() -> Response:
            report, currency = made(call, query)
            write = as_csv if format == "csv" else as_xlsx
            return download(
                f"{name_of_report(name, report)}.{format}", [write(report, definition.columns(report), currency)]
            )

        return await call.context.long_work.run(written, call.request)

    async def signed(call: Reporting, query: Annotated[Query, asked]) -> Response:
        def sealed() -> Response:
            report, page = notary.signed_report(call.service, definition, query)
            return download(f"{name_of_report(name, report)}_signed.html", [page])

        return await call.context.long_work.run(sealed, call.request)

    typed: Any = Report
    path, paged = path_of(name), f"{definition.title}, a page at a time.\n\n{definition.note}"
    router.get(path, response_model=typed[definition.row], description=paged)(page)
    whole = f"{definition.title}, whole, as a file for a spreadsheet."
    router.get(f"{path}.{{format}}", responses=files_of("csv", "xlsx"), description=whole)(file)
    sealed = f"{definition.title}, whole, as a signed page that `cutbook verify` checks."
    router.get(f"/reports/{name}/signed", responses=files_of("html"), description=sealed)(signed)


for _name, _definition in REPORTS.items():
    _add(_name, _definition)


@router.post("/days/{day}/close")
def close_day(call: Annotated[Call, Depends(Permitted(Can.CLOSE_DAY))], day: DayInPath) -> closing.Closed:
    """Close a gaming day, and every day before it, for good. A checkpoint is signed."""
    return closing.close_day(call.service, call.caller, day)


@router.get("/days/{day}/unfinished")
async def before_the_close(call: Reporting, day: DayInPath) -> closing.BeforeTheClose:
    """What is unfinished on an open day and those before it, and how far the log is verified."""
    return await _read(call, lambda reader: closing.before_the_close(reader, day))


@router.get("/days/{day}")
async def read_day_sheet(call: Reporting, day: DayInPath) -> DaySheet:
    """A closed day's sheet: its revenue, drops and ledger entry, what was outstanding, and its checkpoint."""
    return await _read(call, lambda reader: day_sheet(reader, day))


@router.get("/handover")
async def read_handover(call: Reporting) -> Handover:
    """For the end of a shift: the banks and boxes on the tables, and all that is unfinished."""
    return await _read(call, handover)


async def _read(call: Call, view: Callable[[Reader], View]) -> View:
    def made() -> View:
        with call.service.reading() as reader:
            return view(reader)

    return await call.context.reports.run(made, call.request)
