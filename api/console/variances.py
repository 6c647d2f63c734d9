"""Variances over time: one chart for each table, shift, Cutter or clerk."""

from collections import defaultdict
from datetime import date, timedelta
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Response

from cutbook.api.console.grids import Bar
from cutbook.api.console.pages import Visit, Visiting, url
from cutbook.api.service.access import Can
from cutbook.projections.reports.report import Period
from cutbook.projections.reports.variances import VARIANCES, Counted, VarianceQuery, VarianceRow

router = APIRouter()
_USUAL_DAYS, _MOST_BARS, _MOST_CHARTS = 13, 31, 40


class _Asked(Period, frozen=True):
    by: Literal["table", "shift", "cutter", "clerk"] = "table"
    kind: Counted = "drop_or_box"


@router.get("/variances")
async def variances(visit: Annotated[Visit, Depends(Visiting(Can.REPORT))]) -> Response:
    return await visit.context.reports.run(partial(_charts, visit), visit.request)


def _charts(visit: Visit) -> Response:
    asked = visit.read(_Asked)
    with visit.service.reading() as reader:
        last = asked.last_day or max(reader.site.open_day(reader.now), asked.first_day or date.min)
        first = asked.first_day or date.fromordinal(max(last.toordinal() - _USUAL_DAYS, 1))
        report = VARIANCES.make(reader, VarianceQuery(first_day=first, last_day=last, kind=asked.kind))
    groups = defaultdict[str, list[VarianceRow]](list)
    for row in report.rows:
        names = {"table": [row.table], "shift": [row.shift], "cutter": row.cutters, "clerk": row.clerks}
        for name in names[asked.by]:
            groups[name].append(row)
    shortest_first = sorted(groups.items(), key=lambda group: sum(min(row.variance, 0) for row in group[1]))
    spans = _spans(min([first, *(row.gaming_day for row in report.rows)]), last)
    charts = {name: _bars(rows, spans, asked.kind, **{asked.by: name}) for name, rows in shortest_first[:_MOST_CHARTS]}
    return visit.show(
        "variances",
        asked=asked,
        period={"from": first, "to": last},
        report=report,
        whole=_bars(report.rows, spans, asked.kind),
        charts=charts,
        groups=groups,
    )


def _spans(first: date, last: date) -> list[tuple[date, date]]:
    """The days of each bar: one, unless the period is long."""
    days = (last - first).days + 1
    each = -(-days // _MOST_BARS)
    return [(first + timedelta(n), first + timedelta(min(n + each, days) - 1)) for n in range(0, days, each)]


def _bars(rows: list[VarianceRow], spans: list[tuple[date, date]], kind: str, **whose: str) -> list[Bar]:
    bars = []
    for first, last in spans:
        found = [row.variance for row in rows if first <= row.gaming_day <= last]
        link = url("/reports/variances", **{"from": first, "to": last}, kind=kind, **whose) if found else None
        short, over = sum(min(one, 0) for one in found), sum(max(one, 0) for one in found)
        bars.append(Bar(str(first) if first == last else f"{first} to {last}", f"{first:%d %b}", link, (short, over)))
    return bars
