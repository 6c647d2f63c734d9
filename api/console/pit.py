"""The floor, a table's pit screen, and the page that imports play from paper."""

from pathlib import Path
from typing import Annotated

from anyio import from_thread
from fastapi import APIRouter, Depends, Response
from fastapi.responses import FileResponse
from msgspec import Meta

from cutbook.api.console.pages import Visit, Visiting, go
from cutbook.api.service.access import Can
from cutbook.api.service.recording.submission import Submission
from cutbook.api.web.context import note
from cutbook.api.web.deadlines import wait_with_deadline
from cutbook.domain.games import GAMES
from cutbook.domain.house.site import ONE_DAY, Site
from cutbook.domain.parsing import convert, encode
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import OpenTable
from cutbook.domain.values import Label, Rules, Value
from cutbook.projections.log.recent_hands import recent_entries
from cutbook.projections.reports.cases import PENDING
from cutbook.projections.reports.debts import tables_with_open_mispays
from cutbook.projections.reports.exceptions import ExceptionQuery, exceptions
from cutbook.projections.reports.report import Query
from cutbook.projections.views import live
from cutbook.projections.views.meanwhile import recorded_since

router = APIRouter()
LAST_HANDS = 10
_TITLES = {name: game.title for name, game in GAMES.items()}


class _LastSeen(Value, frozen=True):
    session: Annotated[int, Meta(ge=1, le=10**9)]
    version: Annotated[int, Meta(ge=0, le=10**9)]


def money_format(site: Site) -> dict[str, object]:
    """What a script needs to write an amount as the server does."""
    return {"symbol": site.currency.symbol, "decimals": site.currency.decimals}


def _for_scripts(visit: Visit, site: Site) -> dict[str, object]:
    caller = visit.caller
    powers = {"me": caller.name, "records": caller.can(Can.RECORD), "supervises": caller.can(Can.SUPERVISE)}
    return {"titles": _TITLES, "money": money_format(site), **powers}


@router.get("/floor")
def floor(visit: Annotated[Visit, Depends(Visiting(Can.READ))]) -> Response:
    with visit.service.reading() as reader:
        mispaid, supervises = tables_with_open_mispays(reader), visit.caller.can(Can.SUPERVISE)
        tables = [live.summary(reader, name, mispaid) for name in reader.tables()]
        pending = PENDING.rows(reader, Query()) if supervises else []
        since = reader.site.day_of(reader.now) - ONE_DAY
        repairs = convert({"from": str(since), "kind": "repaired_tap"}, ExceptionQuery)
        repaired = len(exceptions(reader, repairs)) if supervises else 0
    setup = {"tables": tables, "made": reader.now, **_for_scripts(visit, reader.site)}
    return visit.show("floor", pending=pending, repaired=repaired, since=since, setup=setup)


@router.get("/floor/open")
def open_form(visit: Annotated[Visit, Depends(Visiting(Can.RECORD))]) -> Response:
    """A table opens again as it last was, unless that is changed."""
    with visit.service.reading(read_models=False) as reader:
        name = convert(visit.text("table"), Label) if visit.text("table") else ""
        return visit.show("open-table", last=reader.latest_session(name).state.table)


@router.post("/floor/open")
def open_table(visit: Annotated[Visit, Depends(Visiting(Can.RECORD))]) -> Response:
    amounts = {name: visit.amount(name) for name in ("min_bet", "chip", "hand_fee")}
    ticks = {name: name in visit.form for name in ("losses_fund_payouts", "added_cards")}
    command = visit.read(OpenTable, rules=None, at=None, key=None)
    if command.table is None:
        raise Refusal("invalid", "Give the table a name, such as M1.")
    note(visit.request, table=command.table)
    cutter = command.cutter if GAMES[command.game].rules.needs_cutter else None
    opening = OpenTable(command.game, cutter, visit.read(Rules, **amounts, **ticks))
    answer = visit.context.committer.submit(Submission(visit.caller, command.table, (opening,)))
    from_thread.run(wait_with_deadline, answer)
    return go(f"/pit/{command.table}")


@router.get("/pit/{table}")
def pit(visit: Annotated[Visit, Depends(Visiting(Can.READ))], table: str) -> Response:
    with visit.service.reading(read_models=False) as reader:
        view = live.live_table(reader, table)
    return visit.show("pit", view=view, setup={"view": view, **_for_scripts(visit, reader.site)})


@router.get("/pit/{table}/hands")
def last_hands(visit: Annotated[Visit, Depends(Visiting(Can.READ))], table: str) -> Response:
    """The events of each entry that stands in the last hands, for the pit's script."""
    with visit.service.reading(read_models=False) as reader:
        entries = recent_entries(reader.log, reader.latest_session(table), LAST_HANDS)
    return Response(encode([entry.events for entry in entries]), media_type="application/json")


@router.get("/pit/{table}/meanwhile")
def meanwhile(visit: Annotated[Visit, Depends(Visiting(Can.READ))], table: str) -> Response:
    """What has been recorded since a version of a session, for the pit's script."""
    seen = visit.read(_LastSeen)
    with visit.service.reading(read_models=False) as reader:
        entries = recorded_since(reader.log, convert(table, Label), seen.session, seen.version)
    return Response(encode(entries), media_type="application/json")


@router.get("/import")
def import_form(visit: Annotated[Visit, Depends(Visiting(Can.SUPERVISE))]) -> Response:
    return visit.show("import", setup={"money": money_format(visit.service.site())})


@router.get("/offline.js")
def offline_worker() -> Response:
    """A service worker looks after only the addresses beside it and below, so this one cannot be under /static."""
    return FileResponse(Path(__file__).parent / "static" / "offline.js", media_type="text/javascript")
