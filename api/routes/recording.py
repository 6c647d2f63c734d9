"""Recording play."""

import asyncio
import re
from collections.abc import Sequence
from typing import Annotated

from fastapi import Depends
from msgspec import Meta

from cutbook.api.routes.dependencies import InBody, InPath, Number, Permitted, TableInPath
from cutbook.api.routes.route import LeanRoute, api_router
from cutbook.api.service.access import Can
from cutbook.api.service.recording.late_play import record_late
from cutbook.api.service.recording.submission import LONGEST_BATCH, Answer, Recorded, Submission, without_envelope
from cutbook.api.web.context import Call, note
from cutbook.api.web.identity import DEADLINE, SECOND_PERSON, run_with_deadline, second_person
from cutbook.domain.parsing import is_printable
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import Command
from cutbook.domain.values import Reason, Value
from cutbook.projections.log.database import Unavailable

router = api_router("Tables", LeanRoute)
Recording = Annotated[Call, Depends(Permitted(Can.RECORD, from_memory=True))]

_TABLE_VERSION = '[0-9]{1,18}|"[0-9]{1,18}"'
_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Required, unless a single command has its own key. The same again gives the first answer.",
    "schema": {"type": "string", "maxLength": 255},
}
_VERSION = {
    "name": "If-Match",
    "in": "header",
    "description": "The table's version as last seen. The request is refused if the table has moved on.",
    "schema": {"type": "string", "pattern": f"^({_TABLE_VERSION})$"},
}
_SECOND = {
    "name": SECOND_PERSON,
    "in": "header",
    "description": "Who approves or witnesses: Bearer and their token, or Basic and their name and password.",
    "schema": {"type": "string"},
}


class Batch(Value, frozen=True):
    commands: Annotated[list[Command], Meta(min_length=1, max_length=LONGEST_BATCH)]


class LatePlay(Batch, frozen=True):
    reason: Reason


@router.post("/tables/{table}/commands", openapi_extra={"parameters": [_KEY, _VERSION, _SECOND]})
async def record_command(
    call: Recording, table: TableInPath, body: Annotated[Command, Depends(InBody(Command))]
) -> Recorded:
    """Record one command. The answer comes once its events are durable."""
    return await _record(call, table, [body], _key(call, body.key))


@router.post("/tables/{table}/batches", openapi_extra={"parameters": [_KEY, _VERSION, _SECOND]})
async def record_batch(call: Recording, table: TableInPath, body: Annotated[Batch, Depends(InBody(Batch))]) -> Recorded:
    """Record several commands, all of them or none."""
    return await _record(call, table, body.commands, _key(call))


@router.post("/tables/{table}/sessions/{session}/late-play", openapi_extra={"parameters": [_KEY, _SECOND]})
async def record_late_play(
    call: Recording,
    table: TableInPath,
    session: Annotated[int, Depends(InPath("session", Number))],
    body: Annotated[LatePlay, Depends(InBody(LatePlay))],
) -> Recorded:
    """Enter play that missed its session's close. The session resumes where it stood, and closes again.

    A supervisor enters it, or approves it as the second person.
    """
    key = _key(call)
    commands = tuple(without_envelope(command, table, key) for command in body.commands)
    submission = Submission(call.caller, table, commands, key, await second_person(call))

    def record() -> Answer:
        with call.service.writer.transaction() as transaction:
            return record_late(transaction, submission, session, body.reason)

    return _counted(call, submission, await run_with_deadline(record))


def _key(call: Call, in_body: str | None = None) -> str:
    key = call.request.headers.get("idempotency-key")
    if key and not key.isascii():  # A header is read as Latin-1, and was most likely sent as UTF-8.
        key = key.encode("latin-1").decode(errors="backslashreplace")
    if not (key := key or in_body):
        raise Refusal("key_required", "Send an Idempotency-Key header, so that a retry is never recorded twice.")
    if len(key) > 255 or not is_printable(key):
        raise Refusal("invalid", "An Idempotency-Key is 1 to 255 printable characters.")
    return key


async def _record(call: Call, table: str, commands: Sequence[Command], key: str) -> Recorded:
    version = call.request.headers.get("if-match")
    if version is not None and not re.fullmatch(_TABLE_VERSION, version):
        raise Refusal("invalid", "If-Match is the table's version, a whole number.")
    stored = tuple([without_envelope(command, table, key) for command in commands])
    seen = int(version.strip('"')) if version else None
    submission = Submission(call.caller, table, stored, key, await second_person(call), seen)
    try:
        async with asyncio.timeout(DEADLINE):
            answer = await asyncio.wrap_future(call.context.committer.submit(submission))
    except TimeoutError:
        raise Unavailable("no answer in time") from None
    return _counted(call, submission, answer)


def _counted(call: Call, submission: Submission, answer: Answer) -> Recorded:
    recorded, repeated = answer
    note(call.request, command=submission.commands[0].type, outcome="repeated" if repeated else "recorded")
    if repeated:
        call.headers["Idempotent-Replayed"] = "true"
    for command in () if repeated else submission.commands:
        call.context.metrics.commands.labels(command.type).inc()
    return recorded
