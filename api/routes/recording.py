"""Recording play."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Annotated, Any, get_args

from fastapi import Depends
from msgspec import Meta
from msgspec.structs import replace

from cutbook.api.routes.dependencies import InBody, InPath, InQuery, Number, Permitted, TableInPath
from cutbook.api.routes.headers import IF_MATCH, KEY, SECOND, if_match, key_and_spellings, key_of
from cutbook.api.routes.route import LeanRoute, api_router
from cutbook.api.service.access import Can
from cutbook.api.service.corrections.voiding import void_session
from cutbook.api.service.recording.late_play import LONGEST_LATE_PLAY, record_late
from cutbook.api.service.recording.spelling import may_need_a_warning, warnings_on
from cutbook.api.service.recording.submission import LONGEST_BATCH, Answer, Recorded, Submission, without_envelope
from cutbook.api.service.recording.tap_notes import TapNotes, note_taps
from cutbook.api.web.context import Call, note
from cutbook.api.web.deadlines import run_with_deadline, wait_with_deadline
from cutbook.api.web.identity import second_person
from cutbook.domain.house.sessions import SessionVoided
from cutbook.domain.house.tablets import TapsNoted
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import Command
from cutbook.domain.values import Reason, Value
from cutbook.projections.log.database import Unavailable
from cutbook.projections.views import live, tablet
from cutbook.projections.views.resumption import resumption

router = api_router("Tables", LeanRoute)
Recording = Annotated[Call, Depends(Permitted(Can.RECORD, from_memory=True))]

_TYPES = {command.__struct_config__.tag for command in get_args(Command)}


class Batch(Value, frozen=True):
    commands: Annotated[list[Command], Meta(min_length=1, max_length=LONGEST_BATCH)]


class LatePlay(Value, frozen=True):
    commands: Annotated[list[Command], Meta(min_length=1, max_length=LONGEST_LATE_PLAY)]
    reason: Reason
    after: Annotated[str, Meta(max_length=200, description="The table's etag, as last seen")] | None = None


class Voiding(Value, frozen=True):
    reason: Reason


class LateQuery(Value, frozen=True):
    types: Annotated[str, Meta(max_length=500, description="The late commands' types, in order, with commas")] = ""


class LateStart(Value, frozen=True):
    """A void hand that is played on is `interrupted`, and takes the next number. `tablet` is the console's own."""

    interrupted: str | None
    replaces: list[str]
    scene: live.Scene
    tablet: Any


@router.post("/tables/{table}/commands", openapi_extra={"parameters": [KEY, IF_MATCH, SECOND]})
async def record_command(
    call: Recording, table: TableInPath, body: Annotated[Command, Depends(InBody(Command))]
) -> Recorded:
    """Record one command. The answer comes once its events are durable."""
    return await _record(call, table, [body], body.key)


@router.post("/tables/{table}/batches", openapi_extra={"parameters": [KEY, IF_MATCH, SECOND]})
async def record_batch(call: Recording, table: TableInPath, body: Annotated[Batch, Depends(InBody(Batch))]) -> Recorded:
    """Record several commands, all of them or none."""
    return await _record(call, table, body.commands)


@router.post("/tables/{table}/sessions/{session}/late-play", openapi_extra={"parameters": [KEY, SECOND]})
async def record_late_play(
    call: Recording,
    table: TableInPath,
    session: Annotated[int, Depends(InPath("session", Number))],
    body: Annotated[LatePlay, Depends(InBody(LatePlay))],
) -> Recorded:
    """Enter play that missed its session's close. The session resumes where it stood, and closes again.

    A supervisor enters it, or approves it as the second person.
    """
    submission = await _submission(call, table, body.commands, expected=[body.after] if body.after else None)

    def record() -> Answer:
        with call.service.writer.transaction() as transaction:
            return record_late(transaction, submission, session, body.reason)

    return _noted(call, submission, await run_with_deadline(record))


@router.get("/tables/{table}/sessions/{session}/late-play")
async def late_start(
    call: Annotated[Call, Depends(Permitted(Can.READ))],
    table: TableInPath,
    session: Annotated[int, Depends(InPath("session", Number))],
    query: Annotated[LateQuery, Depends(InQuery(LateQuery))],
) -> LateStart:
    """Where late play would begin, and which figures of the close it would replace."""
    types = query.types.split(",") if query.types else []
    if unknown := set(types) - _TYPES:
        raise Refusal("invalid", f"There is no command of type {min(unknown)!r}.", field="types")

    def look() -> LateStart:
        with call.service.reading(read_models=False) as reader:
            found = resumption(reader.log, reader.aggregates, table, session, types, "late play")
        interrupted = found.interrupted.name if found.interrupted else None
        scene = live.scene(found.session.table)
        return LateStart(interrupted, list(found.replaces()), scene, tablet.of_session(found.session))

    return await run_with_deadline(look)


@router.post("/tables/{table}/sessions/{session}/void", openapi_extra={"parameters": [SECOND]})
async def void(
    call: Annotated[Call, Depends(Permitted(Can.VOID))],
    table: TableInPath,
    session: Annotated[int, Depends(InPath("session", Number))],
    body: Annotated[Voiding, Depends(InBody(Voiding))],
) -> SessionVoided:
    """Void a closed session that should never have been recorded. It takes two people, one of them a supervisor."""
    second = await second_person(call)
    return await run_with_deadline(lambda: void_session(call.service, call.caller, second, table, session, body.reason))


@router.post("/tables/{table}/tap-notes", openapi_extra={"parameters": [KEY]})
async def record_tap_notes(
    call: Recording, table: TableInPath, body: Annotated[TapNotes, Depends(InBody(TapNotes))]
) -> TapsNoted:
    """Keep notes of taps that a tablet did not send just as they were tapped. Each is listed as an exception."""
    key = key_of(call.request)
    return await run_with_deadline(lambda: note_taps(call.service, call.caller, table, key, body))


async def _record(call: Call, table: str, commands: Sequence[Command], key_in_body: str | None = None) -> Recorded:
    submission = await _submission(call, table, commands, key_in_body, if_match(call.request))
    recorded = _noted(call, submission, await wait_with_deadline(call.context.committer.submit(submission)))
    call.headers["ETag"] = recorded.etag
    if call.caller.via == "api" and may_need_a_warning(recorded.events):  # The console uses the known spellings.
        with suppress(Unavailable):
            warnings = await run_with_deadline(lambda: warnings_on(call.service, recorded.events))
            return replace(recorded, warnings=warnings)
    return recorded


async def _submission(
    call: Call,
    table: str,
    commands: Sequence[Command],
    key_in_body: str | None = None,
    expected: Collection[int | str] | None = None,
) -> Submission:
    key, spellings = key_and_spellings(call.request, commands, key_in_body)
    stored = tuple([without_envelope(command, table, key) for command in commands])
    return Submission(call.caller, table, stored, key, await second_person(call), expected, spellings)


def _noted(call: Call, submission: Submission, answer: Answer) -> Recorded:
    """In the request's line of the log, the answer's headers and the metrics."""
    recorded, repeated = answer
    note(call.request, command=submission.commands[0].type, outcome="repeated" if repeated else "recorded")
    if repeated:
        call.headers["Idempotent-Replayed"] = "true"
    else:
        for command in submission.commands:
            call.context.metrics.commands.labels(command.type).inc()
    return recorded
