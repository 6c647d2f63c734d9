"""Recording play."""

from collections.abc import Collection, Sequence
from typing import Annotated

from fastapi import Depends
from msgspec import Meta

from cutbook.api.routes.dependencies import InBody, InPath, Number, Permitted, TableInPath
from cutbook.api.routes.preconditions import IF_MATCH, KEY, if_match, key_and_spellings
from cutbook.api.routes.route import LeanRoute, api_router
from cutbook.api.service.access import Can
from cutbook.api.service.recording.late_play import record_late
from cutbook.api.service.recording.submission import LONGEST_BATCH, Answer, Recorded, Submission, without_envelope
from cutbook.api.web.context import Call, note
from cutbook.api.web.deadlines import run_with_deadline, wait_with_deadline
from cutbook.api.web.identity import SECOND_PERSON, second_person
from cutbook.domain.table.commands import Command
from cutbook.domain.values import Reason, Value

router = api_router("Tables", LeanRoute)
Recording = Annotated[Call, Depends(Permitted(Can.RECORD, from_memory=True))]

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


@router.post("/tables/{table}/commands", openapi_extra={"parameters": [KEY, IF_MATCH, _SECOND]})
async def record_command(
    call: Recording, table: TableInPath, body: Annotated[Command, Depends(InBody(Command))]
) -> Recorded:
    """Record one command. The answer comes once its events are durable."""
    return await _record(call, table, [body], body.key)


@router.post("/tables/{table}/batches", openapi_extra={"parameters": [KEY, IF_MATCH, _SECOND]})
async def record_batch(call: Recording, table: TableInPath, body: Annotated[Batch, Depends(InBody(Batch))]) -> Recorded:
    """Record several commands, all of them or none."""
    return await _record(call, table, body.commands)


@router.post("/tables/{table}/sessions/{session}/late-play", openapi_extra={"parameters": [KEY, _SECOND]})
async def record_late_play(
    call: Recording,
    table: TableInPath,
    session: Annotated[int, Depends(InPath("session", Number))],
    body: Annotated[LatePlay, Depends(InBody(LatePlay))],
) -> Recorded:
    """Enter play that missed its session's close. The session resumes where it stood, and closes again.

    A supervisor enters it, or approves it as the second person.
    """
    submission = await _submission(call, table, body.commands)

    def record() -> Answer:
        with call.service.writer.transaction() as transaction:
            return record_late(transaction, submission, session, body.reason)

    return _counted(call, submission, await run_with_deadline(record))


async def _record(call: Call, table: str, commands: Sequence[Command], key_in_body: str | None = None) -> Recorded:
    submission = await _submission(call, table, commands, key_in_body, if_match(call.request))
    recorded = _counted(call, submission, await wait_with_deadline(call.context.committer.submit(submission)))
    call.headers["ETag"] = recorded.etag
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


def _counted(call: Call, submission: Submission, answer: Answer) -> Recorded:
    recorded, repeated = answer
    note(call.request, command=submission.commands[0].type, outcome="repeated" if repeated else "recorded")
    if repeated:
        call.headers["Idempotent-Replayed"] = "true"
    for command in () if repeated else submission.commands:
        call.context.metrics.commands.labels(command.type).inc()
    return recorded
