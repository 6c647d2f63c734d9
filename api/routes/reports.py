"""The reports, and the close of a day."""

from datetime import date
from typing import Any, Literal

from fastapi import Response
from msgspec.structs import replace

from cutbook.api.routes.endpoint import Routes
from cutbook.api.service.access import Can, power_to_read
from cutbook.api.service.house import closing
from cutbook.api.web.bodies import report_file
from cutbook.api.web.context import Call
from cutbook.projections.reports import REPORTS, path_of
from cutbook.projections.reports.report import Query, Report, ReportDefinition

routes = Routes("Reports")
USUAL_PAGE = 100


def _add(name: str, kind: ReportDefinition) -> None:
    path, power = path_of(name), power_to_read(name)

    def page(call: Call, query: Query) -> Report[Any]:
        with call.service.reading(call.caller, power) as reader:
            return kind.make(reader, replace(query, limit=query.limit or USUAL_PAGE))

    def file(call: Call, format: Literal["csv", "xlsx"], query: Query) -> Response:
        with call.service.reading(call.caller, power) as reader:
            return report_file(name, kind, kind.make(reader, query), format)

    page.__doc__ = f"{kind.title}, a page at a time.\n\n{kind.note}"
    file.__doc__ = f"{kind.title}, whole, as a file for a spreadsheet."
    typed: Any = Report
    routes(f"GET {path}", power, types={"query": kind.query, "return": typed[kind.row]})(page)
    routes(f"GET {path}.{{format}}", power, files=["csv", "xlsx"], types={"query": kind.query})(file)


for _name, _kind in REPORTS.items():
    _add(_name, _kind)


@routes("POST /days/{day}/close", Can.CLOSE_DAY)
def close_day(call: Call, day: date) -> closing.Closed:
    """Close a gaming day, and every day before it, for good. A checkpoint is signed."""
    return closing.close_day(call.service, call.caller, day)
