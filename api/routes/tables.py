"""The list of tables, and the feed of events."""

from typing import Annotated

from fastapi import Depends
from msgspec import Meta

from cutbook.api.routes.dependencies import InBody, InQuery, Permitted, TableInPath
from cutbook.api.routes.route import api_router
from cutbook.api.service.access import Can
from cutbook.api.service.recording import unsent_play
from cutbook.api.web.context import Call
from cutbook.domain.house.tablets import UnsentPlayNoted
from cutbook.domain.values import Value
from cutbook.projections.reports.debts import tables_with_open_mispays
from cutbook.projections.views import live
from cutbook.projections.views.feed import Feed, FeedQuery, PageSize, feed

router = api_router("Tables")


class TablesQuery(Value, frozen=True):
    after: Annotated[str, Meta(max_length=64, description="The name of the last table seen")] = ""
    limit: PageSize = 100


class Tables(Value, frozen=True):
    tables: list[live.TableSummary]
    next: str | None


@router.get("/tables")
def list_tables(
    call: Annotated[Call, Depends(Permitted(Can.READ))], query: Annotated[TablesQuery, Depends(InQuery(TablesQuery))]
) -> Tables:
    """List the tables, by name."""
    with call.service.reading() as reader:
        names = [name for name in reader.tables() if name > query.after]
        mispaid = tables_with_open_mispays(reader)
        page = [live.summary(reader, name, mispaid) for name in names[: query.limit]]
    return Tables(page, page[-1].table if len(names) > query.limit else None)


@router.get("/events")
def events(
    call: Annotated[Call, Depends(Permitted(Can.READ))], query: Annotated[FeedQuery, Depends(InQuery(FeedQuery))]
) -> Feed:
    """The log's events in order, a page at a time."""
    with call.service.reading(read_models=False) as reader:
        return feed(reader.log, query, only_play=not call.caller.can(Can.REPORT))


@router.put("/tables/{table}/unsent")
def note_unsent_play(
    call: Annotated[Call, Depends(Permitted(Can.RECORD))],
    table: TableInPath,
    body: Annotated[unsent_play.UnsentPlay, Depends(InBody(unsent_play.UnsentPlay))],
) -> UnsentPlayNoted:
    """Say that a tablet holds play which it cannot send, or no longer does. The close of a day lists it."""
    return unsent_play.note_unsent(call.service, call.caller, table, body)
