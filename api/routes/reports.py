"""The reports, and the close of a day."""

from datetime import date
from typing import Annotated, Any

from fastapi import Depends, Response
from msgspec.structs import replace

from cutbook.api.routes.dependencies import InPath, InQuery, Permitted, SheetFormat
from cutbook.api.routes.route import api_router, files_of
from cutbook.api.service.access import Can
from cutbook.api.service.house import closing
from cutbook.api.service.proof import notary
from cutbook.api.web.bodies import download, file_stem, report_file
from cutbook.api.web.context import Call
from cutbook.domain.money import Currency
from cutbook.projections.reports import REPORTS, path_of, report_named
from cutbook.projections.reports.report import Query, Report, ReportDefinition

router = api_router("Reports")
USUAL_PAGE = 100


def _add(name: str, kind: ReportDefinition) -> None:
    permitted = Depends(Permitted(Can.READ if name == "hands" else Can.REPORT))  # A clerk may look for a hand.
    asked = Depends(InQuery(kind.query))

    def made(call: Call, query: Query) -> tuple[Report[Any], Currency]:
        with call.service.reading() as reader:
            return report_named(name, rulings=call.caller.can(Can.REPORT)).make(reader, query), reader.site.currency

    async def page(call: Annotated[Call, permitted], query: Annotated[Query, asked]) -> Report[Any]:
        paged = replace(query, limit=query.limit or USUAL_PAGE)
        return await call.context.lane_for(name).run(lambda: made(call, paged)[0], call.request)

    async def file(call: Annotated[Call, permitted], format: SheetFormat, query: Annotated[Query, asked]) -> Response:
        return await call.context.long_work.run(
            lambda: report_file(name, kind, *made(call, query), format), call.request
        )

    async def signed(call: Annotated[Call, Depends(Permitted(Can.REPORT))], query: Annotated[Query, asked]) -> Response:
        def sealed() -> Response:
            report, page = notary.signed_report(call.service, kind, query)
            return download(f"{file_stem(name, report)}_signed.html", [page])

        return await call.context.long_work.run(sealed, call.request)

    typed: Any = Report
    path, paged = path_of(name), f"{kind.title}, a page at a time.\n\n{kind.note}"
    router.get(path, response_model=typed[kind.row], description=paged)(page)
    whole = f"{kind.title}, whole, as a file for a spreadsheet."
    router.get(f"{path}.{{format}}", responses=files_of("csv", "xlsx"), description=whole)(file)
    sealed = f"{kind.title}, whole, as a signed page that `cutbook verify` checks."
    router.get(f"/reports/{name}/signed", responses=files_of("html"), description=sealed)(signed)


for _name, _kind in REPORTS.items():
    _add(_name, _kind)


@router.post("/days/{day}/close")
def close_day(
    call: Annotated[Call, Depends(Permitted(Can.CLOSE_DAY))], day: Annotated[date, Depends(InPath("day", date))]
) -> closing.Closed:
    """Close a gaming day, and every day before it, for good. A checkpoint is signed."""
    return closing.close_day(call.service, call.caller, day)
