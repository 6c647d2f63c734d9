"""A table, or the whole floor, as it is now: asked for once, or pushed at each change."""

from contextlib import ExitStack
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Response
from msgspec import Raw

from cutbook.api.routes.dependencies import Permitted, TableInPath
from cutbook.api.routes.headers import IF_NONE_MATCH, already_has
from cutbook.api.routes.route import LeanRoute, api_router
from cutbook.api.service.access import Can
from cutbook.api.service.watching import EncodedView, Glance
from cutbook.api.web.context import Call
from cutbook.api.web.deadlines import run_with_deadline
from cutbook.api.web.event_streams import EventStream, event
from cutbook.api.web.lookout import Question
from cutbook.domain.parsing import encode
from cutbook.domain.refusal import Refusal
from cutbook.projections.projecting.projector import projected
from cutbook.projections.views import live

router = api_router("Tables", LeanRoute)
Watching = Annotated[Call, Depends(Permitted(Can.READ, from_memory=True))]
T = TypeVar("T")

_FLOOR_PACE = 0.25  # seconds between events
_EVENTS: dict[int | str, dict[str, Any]] = {200: {"content": {"text/event-stream": {"schema": {"type": "string"}}}}}


@router.get("/tables/{table}", response_model=live.LiveTable, openapi_extra={"parameters": [IF_NONE_MATCH]})
async def live_table(call: Watching, table: TableInPath) -> Response:
    """A table as it lies, what was just collected and paid, and the commands that are legal next."""
    await _load(call, table)
    view = await _view_of(call, table)
    if already_has(call.request, view.etag):
        return Response(status_code=304, headers={"ETag": view.etag})
    return Response(view.json, 200, {"ETag": view.etag}, "application/json")


@router.get("/tables/{table}/live", responses=_EVENTS)
async def watch_table(call: Watching, table: TableInPath) -> Response:
    """Server-sent events: the table at once, and at each change.

    Each `id` is the table's version, and each `data` is what asking for the table gives.
    """
    sent = None

    def news(glance: Glance) -> bytes | None:
        nonlocal sent
        view = _unless_refused(glance.views[table])
        was = sent
        sent = view.etag
        return None if sent == was else event(view.version, view.json)

    await _load(call, table)
    with ExitStack() as held:
        screen = held.enter_context(call.context.lookout.showing(table))
        await _view_of(call, table)
        return EventStream(call, screen, news, held.pop_all())


@router.get("/floor/live", responses=_EVENTS)
async def watch_floor(call: Watching) -> Response:
    """Server-sent events: every table's summary at once, and then those that have changed.

    Each `data` has `tables`, as in the list of tables; and `notices`, which changes when an amendment or an alarm may
    have. Each `id` is the log's size.
    """
    sent: dict[str, object] = {}
    noticed = None

    def news(glance: Glance) -> bytes | None:
        nonlocal sent, noticed
        alarms = ("!" if call.service.signing_stopped else "") + (
            "?" if call.context.background_verifier.has_findings else ""
        )
        notices = f"{glance.notices}{alarms}"
        changed = [Raw(_unless_refused(now)) for name, now in glance.summaries.items() if now != sent.get(name)]
        if not changed and notices == noticed:
            return None
        sent = dict(glance.summaries)
        noticed = notices
        return event(glance.mark.position, encode({"tables": changed, "notices": notices}))

    def whole_floor() -> Question:
        with call.service.reading() as reader:
            tables = reader.tables()
            for table in tables:
                reader.latest_session(table)
            return Question(tables=frozenset(tables), since=projected(reader.log))

    question = await call.context.reports.run(whole_floor, wanted_by=call.request)
    with ExitStack() as held:
        screen = held.enter_context(call.context.lookout.showing(None))
        for summary in (await _look(call, question)).summaries.values():
            _unless_refused(summary)
        return EventStream(call, screen, news, held.pop_all(), paced=_FLOOR_PACE)


async def _load(call: Call, table: str) -> None:
    """A table that is new to this process is read here, where no other screen waits for it."""

    def load() -> None:
        with call.service.reading(read_models=False) as reader:
            reader.latest_session(table)

    if not call.service.aggregates.has_loaded(table):
        await run_with_deadline(load)


async def _view_of(call: Call, table: str) -> EncodedView:
    return _unless_refused((await _look(call, Question(table))).views[table])


async def _look(call: Call, question: Question) -> Glance:
    """The caller was known from memory, so is checked here."""
    glance = await call.context.lookout.look(question)
    call.caller.as_of(glance.staff, call.service.clock())
    return glance


def _unless_refused(shown: T | Refusal) -> T:
    if isinstance(shown, Refusal):
        raise Refusal(shown.code, shown.message)
    return shown
