"""Recording play, and watching it."""

import asyncio
import re
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from cutbook.api.routes.endpoint import Number, Routes
from cutbook.api.service.access import Can
from cutbook.api.service.recording.recorder import LONGEST_BATCH, Recorded, Recorder, Submission, without_envelope
from cutbook.api.web.context import Call, note
from cutbook.api.web.identity import DEADLINE, SECOND_PERSON, run_with_deadline, second_person
from cutbook.domain.parsing import is_printable
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import Command
from cutbook.domain.values import Label, Reason, Value
from cutbook.projections.log.database import Unavailable
from cutbook.projections.views import live
from cutbook.projections.views.feed import Feed, FeedQuery, PageSize, feed

routes = Routes("Tables")
_RECORDING = ("Idempotency-Key", "If-Match", SECOND_PERSON)


class Batch(Value, frozen=True):
    commands: Annotated[list[Command], Meta(min_length=1, max_length=LONGEST_BATCH)]


class LatePlay(Batch, frozen=True):
    reason: Reason


class TablesQuery(Value, frozen=True):
    after: Annotated[str, Meta(max_length=64, description="The name of the last table seen")] = ""
    limit: PageSize = 100


class Tables(Value, frozen=True):
    tables: list[live.TableSummary]
    next: str | None


@routes("POST /tables/{table}/commands", Can.RECORD, headers=_RECORDING)
async def record_command(call: Call, table: Label, body: Command) -> Recorded:
    """Record one command. The answer comes once its events are durable."""
    return await _record(call, table, [body], _key(call, body.key))


@routes("POST /tables/{table}/batches", Can.RECORD, headers=_RECORDING)
async def record_batch(call: Call, table: Label, body: Batch) -> Recorded:
    """Record several commands, all of them or none."""
    return await _record(call, table, body.commands, _key(call))


@routes("POST /tables/{table}/sessions/{session}/late-play", Can.RECORD, headers=["Idempotency-Key", SECOND_PERSON])
async def record_late_play(call: Call, table: Label, session: Number, body: LatePlay) -> Recorded:
    """Enter play that missed its session's close. The session resumes where it stood, and closes again.

    A supervisor enters it, or approves it as the second person.
    """
    key = _key(call)
    commands = tuple(without_envelope(command, table, key) for command in body.commands)
    submission = Submission(call.caller, table, commands, key, await second_person(call))

    def record() -> tuple[Recorded, bool]:
        with call.service.writer.transaction() as transaction:
            recorder = Recorder(transaction)
            recorder.expect([submission])
            return recorder.record_late(submission, session, body.reason)

    return _counted(call, submission, *await run_with_deadline(record))


@routes("GET /tables", Can.READ)
def list_tables(call: Call, query: TablesQuery) -> Tables:
    """List the tables, by name."""
    with call.service.reading(call.caller, Can.READ) as reader:
        names = [name for name in reader.tables() if name > query.after]
        page = [live.summary(reader, name) for name in names[: query.limit]]
    return Tables(page, page[-1].table if len(names) > query.limit else None)


@routes("GET /tables/{table}", Can.READ)
def live_table(call: Call, table: Label) -> live.LiveTable:
    """A table as it lies, what was just collected and paid, and the commands that are legal next."""
    with call.service.reading(call.caller, Can.READ, projections=False) as reader:
        return live.live_table(reader, table)


@routes("GET /events", Can.READ)
def events(call: Call, query: FeedQuery) -> Feed:
    """The log's events in order, a page at a time."""
    with call.service.reading(call.caller, Can.READ, projections=False) as reader:
        return feed(reader.log, query)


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
    if version is not None and not re.fullmatch('[0-9]{1,18}|"[0-9]{1,18}"', version):
        raise Refusal("invalid", "If-Match is the table's version, a whole number.")
    stored, seen = (
        tuple([without_envelope(command, table, key) for command in commands]),
        int(version.strip('"')) if version else None,
    )
    submission = Submission(call.caller, table, stored, key, await second_person(call), seen)
    try:
        async with asyncio.timeout(DEADLINE):
            answer = await asyncio.wrap_future(call.context.committer.submit(submission))
    except TimeoutError:
        raise Unavailable("no answer in time") from None
    return _counted(call, submission, *answer)


def _counted(call: Call, submission: Submission, answer: Recorded, repeated: bool) -> Recorded:
    note(call.request, command=submission.commands[0].type, outcome="repeated" if repeated else "recorded")
    if repeated:
        call.headers["Idempotent-Replayed"] = "true"
    for command in () if repeated else submission.commands:
        call.context.metrics.commands.labels(command.type).inc()
    return answer
