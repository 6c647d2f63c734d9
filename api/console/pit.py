"""The floor, a table's pit screen, and the page that imports play from paper."""

from pathlib import Path

from fastapi import Response
from fastapi.responses import FileResponse

from cutbook.api.console.pages import Pages, Visit, go
from cutbook.api.service.access import Can
from cutbook.api.service.recording.recorder import Submission
from cutbook.api.web.context import note
from cutbook.domain.games import GAMES
from cutbook.domain.house.site import Site
from cutbook.domain.money import decimals, symbol
from cutbook.domain.parsing import convert
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import OpenTable
from cutbook.domain.values import Label, Rules
from cutbook.projections.reports.exceptions import PENDING
from cutbook.projections.reports.report import Query
from cutbook.projections.views import live

pages = Pages()


def money_format(site: Site) -> dict[str, object]:
    """What a script needs to write an amount as the server does."""
    return {"symbol": symbol(site.currency), "decimals": decimals(site.currency)}


@pages("GET /floor", Can.READ)
def floor(visit: Visit) -> Response:
    with visit.service.reading(visit.caller, Can.READ) as reader:
        tables = sorted((live.summary(reader, name) for name in reader.tables()), key=lambda table: not table.open)
        pending = PENDING.rows(reader, Query()) if visit.caller.can(Can.SUPERVISE) else []
    return visit.show("floor", tables=tables, pending=pending)


@pages("GET /floor/open", Can.RECORD)
def open_form(visit: Visit) -> Response:
    """A table opens again as it last was, unless that is changed."""
    with visit.service.reading(visit.caller, Can.READ, projections=False) as reader:
        name = convert(visit.text("table"), Label) if visit.text("table") else ""
        return visit.show("open-table", last=reader.sessions.latest(name, reader.site.currency).session.table)


@pages("POST /floor/open", Can.RECORD)
def open_table(visit: Visit) -> Response:
    amounts = {name: visit.amount(name) for name in ("min_bet", "chip", "hand_fee")}
    ticks = {name: name in visit.form for name in ("losses_fund_payouts", "added_cards")}
    command = visit.read(OpenTable, rules=None, at=None, key=None)
    if command.table is None:
        raise Refusal("invalid", "Give the table a name, such as M1.")
    note(visit.request, table=command.table)
    cutter = command.cutter if GAMES[command.game].needs_cutter else None
    opening = OpenTable(command.game, cutter, visit.read(Rules, **amounts, **ticks))
    visit.context.committer.submit(Submission(visit.caller, command.table, (opening,))).result()
    return go(f"/pit/{command.table}")


@pages("GET /pit/{table}", Can.READ)
def pit(visit: Visit, table: str) -> Response:
    with visit.service.reading(visit.caller, Can.READ, projections=False) as reader:
        view = live.live_table(reader, table)
    titles = {name: game.title for name, game in GAMES.items()}
    powers = {
        "me": visit.caller.name,
        "records": visit.caller.can(Can.RECORD),
        "supervises": visit.caller.can(Can.SUPERVISE),
    }
    return visit.show(
        "pit", view=view, setup={"view": view, "titles": titles, "money": money_format(reader.site), **powers}
    )


@pages("GET /import", Can.SUPERVISE)
def import_form(visit: Visit) -> Response:
    return visit.show("import", setup={"money": money_format(visit.service.site())})


@pages.router.get("/offline.js")
def offline_worker() -> Response:
    """A service worker looks after only the addresses beside it and below, so this one cannot be under /static."""
    return FileResponse(Path(__file__).parent / "static" / "offline.js", media_type="text/javascript")
