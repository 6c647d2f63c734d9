"""The floor, a table's pit screen, and what their scripts ask for."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse
from msgspec import Meta

from cutbook.api.console.addresses import go
from cutbook.api.console.opening import cutters_of
from cutbook.api.console.templating import money_format
from cutbook.api.console.visits import Reading, Visit
from cutbook.api.service.access import Can
from cutbook.domain.games import GAMES
from cutbook.domain.house.site import ONE_DAY, Site
from cutbook.domain.names import known_table
from cutbook.domain.parsing import convert, encode
from cutbook.domain.values import Label, Value
from cutbook.projections.log.recent_hands import recent_entries
from cutbook.projections.reports.cases import PENDING
from cutbook.projections.reports.debts import tables_with_open_mispays
from cutbook.projections.reports.exceptions import ExceptionQuery, exceptions
from cutbook.projections.reports.report import Query
from cutbook.projections.views import live
from cutbook.projections.views.meanwhile import recorded_since, version_at

router = APIRouter()
LAST_HANDS = 10
_TITLES = {name: game.title for name, game in GAMES.items()}


class _LastSeen(Value, frozen=True):
    """The first release's taps know a `position` in the log, in place of the session's `version`."""

    session: Annotated[int, Meta(ge=1, le=10**9)]
    version: Annotated[int, Meta(ge=0, le=10**9)] = 0
    position: Annotated[int, Meta(ge=1, le=10**18)] | None = None


def _for_scripts(visit: Visit, site: Site) -> dict[str, object]:
    caller = visit.caller
    powers = {"me": caller.name, "records": caller.can(Can.RECORD), "supervises": caller.can(Can.SUPERVISE)}
    return {"titles": _TITLES, "money": money_format(site), "timezone": site.timezone, **powers}


@router.get("/floor")
def floor(visit: Reading) -> Response:
    with visit.service.reading() as reader:
        mispaid, supervises = tables_with_open_mispays(reader), visit.caller.can(Can.SUPERVISE)
        tables = [live.summary(reader, name, mispaid) for name in reader.tables()]
        pending = PENDING.rows(reader, Query()) if supervises else []
        since = reader.site.day_of(reader.now) - ONE_DAY
        repairs = convert({"from": str(since), "kind": "repaired_tap"}, ExceptionQuery)
        repaired = len(exceptions(reader, repairs)) if supervises else 0
        names = reader.directory.names(table.banker for table in tables if table.banker)
    setup = {"tables": tables, "names": names, "made": reader.now, **_for_scripts(visit, reader.site)}
    return visit.show("floor", pending=pending, repaired=repaired, since=since, setup=setup)


@router.get("/pit/{table}")
def pit(visit: Reading, table: str) -> Response:
    with visit.service.reading(read_models=False) as reader:
        if reader.latest_session(table).last is None and (known := known_table(table, reader.tables())) != table:
            return go(f"/pit/{known}")
        view = live.live_table(reader, table)
        names = reader.directory.names(view.scene.seats)
    cutters = cutters_of(visit.service.staff()) if visit.caller.can(Can.RECORD) else []
    setup = {"view": view, "names": names, "cutters": cutters, **_for_scripts(visit, reader.site)}
    return visit.show("pit", view=view, setup=setup)


@router.get("/pit/{table}/hands")
def last_hands(visit: Reading, table: str) -> Response:
    """The events of each entry that stands in the last hands, for the pit's script."""
    with visit.service.reading(read_models=False) as reader:
        entries = recent_entries(reader.log, reader.latest_session(table), LAST_HANDS)
    return Response(encode([entry.events for entry in entries]), media_type="application/json")


@router.get("/pit/{table}/meanwhile")
def meanwhile(visit: Reading, table: str) -> Response:
    """What has been recorded since a version of a session, for the pit's script."""
    table, seen = convert(table, Label), visit.read(_LastSeen)
    with visit.service.reading(read_models=False) as reader:
        version = version_at(reader.log, table, seen.session, seen.position) if seen.position else seen.version
        entries = recorded_since(reader.log, table, seen.session, version)
    return Response(encode(entries), media_type="application/json")


@router.get("/offline.js")
def offline_worker() -> Response:
    """A service worker looks after only the addresses beside it and below, so this one cannot be under /static."""
    return FileResponse(Path(__file__).parent / "static" / "offline.js", media_type="text/javascript")
