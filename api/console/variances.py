"""Variances over time: one chart for each table, shift, Cutter or clerk."""

from collections import defaultdict
from datetime import date, timedelta
from typing import Literal, NamedTuple

from fastapi import APIRouter, Response

from cutbook.api.console.addresses import url
from cutbook.api.console.charts import Bar, Chart
from cutbook.api.console.visits import Reporting, Visit
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import Period
from cutbook.projections.reports.variances import VARIANCES, Counted, VarianceQuery, VarianceRow
from cutbook.projections.reports.variances import variances as variances_in

router = APIRouter()
_USUAL_DAYS, _MOST_BARS, _MOST_CHARTS = 13, 31, 40


class _Asked(Period, frozen=True):
    by: Literal["table", "shift", "cutter", "clerk"] = "table"
    kind: Counted = "drop_or_box"


class _Span(NamedTuple):
    first: date
    last: date
    listed_to: date


@router.get("/variances")
async def variances(visit: Reporting) -> Response:
    return await visit.in_turn(_charts)


def _charts(visit: Visit) -> Response:
    asked = visit.read(_Asked)
    with visit.service.reading() as reader:
        last = asked.last_day or max(reader.site.open_day(reader.now), asked.first_day or date.min)
        first = asked.first_day or date.fromordinal(max(last.toordinal() - _USUAL_DAYS, 1))
        report = VARIANCES.make(reader, VarianceQuery(first_day=first, last_day=last, kind=asked.kind))
        days = _spans(min([first, *(row.gaming_day for row in report.rows)]), last)
        spans = [_listed(reader, report.rows, *one, asked.kind, last) for one in days]
    groups = defaultdict[str, list[VarianceRow]](list)
    for row in report.rows:
        names = {"table": [row.table], "shift": [row.shift], "cutter": row.cutters, "clerk": row.clerks}
        for name in names[asked.by]:
            groups[name].append(row)
    most_short_first = sorted(groups.items(), key=lambda group: sum(min(row.variance, 0) for row in group[1]))
    kind: dict[str, str] = {"kind": asked.kind}
    charts = {name: _chart(rows, spans, kind | {asked.by: name}) for name, rows in most_short_first[:_MOST_CHARTS]}
    return visit.show(
        "variances",
        asked=asked,
        period={"from": first, "to": last},
        report=report,
        whole=_chart(report.rows, spans, kind),
        charts=charts,
        groups=groups,
    )


def _spans(first: date, last: date) -> list[tuple[date, date]]:
    """The days of each bar: one, unless the period is long."""
    days = (last - first).days + 1
    each = -(-days // _MOST_BARS)
    return [(first + timedelta(n), first + timedelta(min(n + each, days) - 1)) for n in range(0, days, each)]


def _listed(reader: Reader, rows: list[VarianceRow], first: date, last: date, kind: Counted, end: date) -> _Span:
    """A closed day lists its drops as they were. One that has changed since is in a list that runs to the `end`."""
    charted = [row for row in rows if first <= row.gaming_day <= last]
    own = variances_in(reader, VarianceQuery(first_day=first, last_day=last, kind=kind)) if charted else []
    has_them = {(row.at, row.variance) for row in charted} <= {(row.at, row.variance) for row in own}
    return _Span(first, last, listed_to=last if has_them else end)


def _chart(rows: list[VarianceRow], spans: list[_Span], filters: dict[str, str]) -> Chart:
    """Days on which no count was over or short have no bar."""
    bars = []
    for first, last, listed_to in spans:
        if found := [row.variance for row in rows if first <= row.gaming_day <= last]:
            link = url("/reports/variances", **filters, **{"from": first, "to": listed_to})
            short, over = sum(min(one, 0) for one in found), sum(max(one, 0) for one in found)
            bars.append(Bar(str(first) if first == last else f"{first} to {last}", link, (short, over)))
    return Chart(bars)
