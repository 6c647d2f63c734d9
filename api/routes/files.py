"""Files in and out."""

from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Annotated

from fastapi import Depends, Response
from msgspec.structs import replace

from cutbook.api.routes.dependencies import InQuery, Permitted, SheetFormat
from cutbook.api.routes.route import api_router, files_of
from cutbook.api.service.access import Can
from cutbook.api.service.imports.files.layout import Layout
from cutbook.api.service.imports.files.reading import ENCODINGS, read_play
from cutbook.api.service.imports.files.template import template_csv, template_xlsx
from cutbook.api.service.imports.importing import import_play
from cutbook.api.service.imports.line import Problem
from cutbook.api.service.imports.options import Choice, NeedsChoice, Options, without_advice
from cutbook.api.service.imports.outcome import LineOutcome
from cutbook.api.service.imports.summary import ImportedSitting
from cutbook.api.web.bodies import LARGEST_UPLOAD, chunks, download
from cutbook.api.web.context import Call
from cutbook.api.web.plain_words import without_options
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value
from cutbook.projections.exports.file_names import name_of_export
from cutbook.projections.exports.journal import journal
from cutbook.projections.exports.ledger import ledger, ledger_csv
from cutbook.projections.exports.playlog import PlayQuery, play_log
from cutbook.projections.log.cancellation import check_cancellation
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import Period

router = api_router("Files")
MOST_PROBLEMS = 5000
_FILE = {"schema": {"type": "string", "format": "binary", "minLength": 1}}
UPLOAD = {"requestBody": {"required": True, "content": {"application/octet-stream": _FILE}}}


class ImportQuery(Options, frozen=True):
    dry_run: bool = False


class Imported(Value, frozen=True):
    """`moved` is the money by kind, and `accounts` what each account gains.

    `problems` leaves out those that follow from another. `notes` say in words how the file was read, and who is new.
    `assumed` is a choice that was made for want of an option. `names` are of the registered players in `accounts`.
    """

    recorded: bool
    verdict: str
    new: int
    already: int
    refused: int
    moved: dict[str, int]
    accounts: dict[str, int]
    problems: list[Problem]
    sittings: list[ImportedSitting] = []
    new_players: list[str] = []
    layout: Layout | None = None
    notes: list[str] = []
    assumed: Choice | None = None
    names: dict[str, str] = {}


class ImportProgress(Value, frozen=True):
    """`done` is 0 while the file is being read, and both are 0 when no import is under way."""

    done: int
    total: int


@asynccontextmanager
async def uploaded(call: Call) -> AsyncIterator[IO[bytes]]:
    with TemporaryFile() as file:
        async for chunk in chunks(call.request, LARGEST_UPLOAD):
            file.write(chunk)
        if not file.tell():
            raise Refusal("bad_file", "The file is empty.")
        yield file


@router.post("/imports", openapi_extra=UPLOAD)
async def import_file(
    call: Annotated[Call, Depends(Permitted(Can.SUPERVISE))],
    query: Annotated[ImportQuery, Depends(InQuery(ImportQuery))],
) -> Imported:
    """Preview or import a play log or a play sheet: all of it, or none."""
    async with uploaded(call) as file:
        # An import goes on if its client leaves, or one that outlasts a proxy's patience could never be recorded.
        wanted_by = call.request if query.dry_run else None
        return await call.context.long_work.run(partial(_import, call, file, query), wanted_by)


def _import(call: Call, file: IO[bytes], query: ImportQuery) -> Imported:
    problems: list[Problem] = []

    def tell(outcome: LineOutcome) -> None:
        problems.extend(outcome.causes[: MOST_PROBLEMS - len(problems)])

    def progress(done: int, total: int) -> None:
        check_cancellation()  # Reading the file does not touch the store, which would.
        call.context.imports[call.caller.name] = (done, total)

    try:
        play = read_play(file, "upload.csv", call.service.site(), query)
        done = import_play(call.service, call.caller, play, query.dry_run, tell, progress)
    except NeedsChoice as refusal:
        if call.caller.via != "console":
            raise
        problems = for_the_console(call, [Problem(refusal.code, refusal.message, 0, choice=refusal.choice)])
        return Imported(
            False, "Nothing is recorded: the file can be read in more than one way.", 0, 0, 1, {}, {}, problems
        )
    finally:
        call.context.imports.pop(call.caller.name, None)
    return Imported(
        recorded=done.recorded,
        verdict=done.verdict,
        new=done.new,
        already=done.already,
        refused=done.refused,
        moved=dict(done.moved),
        accounts={name: gain for name, gain in sorted(done.accounts.items()) if gain},
        problems=for_the_console(call, problems),
        sittings=done.sittings,
        new_players=list(done.new_players.values()),
        layout=done.layout,
        notes=list(done.notes()),
        assumed=ENCODINGS if done.layout.encoding_assumed else None,
        names=done.names,
    )


def for_the_console(call: Call, problems: list[Problem]) -> list[Problem]:
    """If it is the console that asks."""
    if call.caller.via != "console":
        return problems
    return [replace(one, message=(without_advice if one.choice else without_options)(one.message)) for one in problems]


@router.get("/imports/progress")
def import_progress(call: Annotated[Call, Depends(Permitted(Can.SUPERVISE))]) -> ImportProgress:
    """How far your own import has got, in lines."""
    return ImportProgress(*call.context.imports.get(call.caller.name, (0, 0)))


@router.get("/imports/template.{format}", responses=files_of("csv", "xlsx"))
def template(call: Annotated[Call, Depends(Permitted(Can.READ))], format: SheetFormat) -> Response:
    """A blank play sheet. The workbook has a worked hand too, on a worksheet that is never recorded."""
    return download(f"blank-play-sheet.{format}", [template_csv() if format == "csv" else template_xlsx()])


@router.get("/exports/journal", responses=files_of("journal"))
async def export_journal(
    call: Annotated[Call, Depends(Permitted(Can.REPORT))], query: Annotated[Period, Depends(InQuery(Period))]
) -> Response:
    """The books, as an hledger journal."""
    return await _export(call, "journal", "journal", query, lambda reader: map(str.encode, journal(reader, query)))


@router.get("/exports/ledger", responses=files_of("csv"))
async def export_ledger(
    call: Annotated[Call, Depends(Permitted(Can.REPORT))], query: Annotated[Period, Depends(InQuery(Period))]
) -> Response:
    """One balanced entry for each closed day, for the general ledger."""
    return await _export(
        call, "ledger", "csv", query, lambda reader: [ledger_csv(ledger(reader, query), reader.site.currency)]
    )


@router.get("/exports/play", responses=files_of("jsonl"))
async def export_play(
    call: Annotated[Call, Depends(Permitted(Can.REPORT))], query: Annotated[PlayQuery, Depends(InQuery(PlayQuery))]
) -> Response:
    """A hand, a session or a period, as a play log."""
    return await _export(call, "play-log", "jsonl", query, lambda reader: play_log(reader, query))


async def _export(
    call: Call, what: str, suffix: str, query: Period, parts: Callable[[Reader], Iterable[bytes]]
) -> Response:
    def made() -> Response:
        with call.service.reading() as reader:
            return download(f"{name_of_export(what, query, reader)}.{suffix}", parts(reader))

    return await call.context.long_work.run(made, call.request)
