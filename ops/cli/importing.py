"""Importing play from a file, and the blank sheet to type it into."""

import shutil
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Annotated, Literal

import typer

from cutbook.api.service.imports.files.reading import read_play
from cutbook.api.service.imports.files.template import template_csv, template_xlsx
from cutbook.api.service.imports.importing import import_play
from cutbook.api.service.imports.options import Options
from cutbook.api.service.imports.outcome import LineOutcome
from cutbook.api.service.imports.summary import ImportSummary
from cutbook.domain.money import Currency
from cutbook.domain.refusal import Refusal
from cutbook.ops.bootstrap import open_service
from cutbook.ops.cli.common import (
    AsJson,
    Encoding,
    Input,
    Worksheet,
    seekable,
    settings,
)
from cutbook.ops.cli.output import plain_table, print_json, progress, write
from cutbook.projections.log.database import Unavailable
from cutbook.projections.players.directory import with_names

app = typer.Typer()
_MOST_SITTINGS = 1000


@app.command("import")
def import_file(
    file: Input,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Preview it, and record nothing.")] = False,
    as_json: AsJson = False,
    dates: Annotated[Literal["dmy", "mdy"] | None, typer.Option(help="How to read 03/04/2026.")] = None,
    decimal_mark: Annotated[Literal["point", "comma"] | None, typer.Option(help="How to read 1.000.")] = None,
    repeated_hour: Annotated[
        Literal["first", "second"] | None,
        typer.Option(help="How to read a time that came twice, as the clocks went back."),
    ] = None,
    worksheet: Worksheet = None,
    encoding: Encoding = None,
    allow_gaps: Annotated[
        bool, typer.Option("--allow-gaps", help="Accept that a table stood open for a day or more with no play.")
    ] = False,
    record_anyway: Annotated[
        bool, typer.Option("--record-anyway", help="Record play that differs from what is recorded, as an exception.")
    ] = False,
) -> None:
    """Record the play in a file: all of it, or none.

    The file is a play sheet (CSV or xlsx) or a play log (JSON Lines). Play that is recorded already is passed over.
    """
    chosen = Options(dates, decimal_mark, repeated_hour, worksheet, encoding, allow_gaps, record_anyway)
    with (
        seekable(file) as source,
        open_service(settings(), "read" if dry_run else "write") as service,
        TemporaryFile("w+", encoding="utf-8") as held_back,
    ):
        site = service.settings.over(service.site())
        tell = partial(_print_answer, dry_run, held_back) if as_json else partial(_print_problems, dry_run)
        with progress("Checking" if dry_run else "Importing", "lines") as shown:
            play = read_play(source, file.name, site, chosen)
            summary = import_play(service, service.operator, play, dry_run, tell, shown, site.clock)
        if change := summary.clock_change:
            would = f"Importing this would change the store's clock to {change.now}. It is {change.was}."
            print(change if summary.recorded else would, file=sys.stderr)
        if summary.recorded:
            held_back.seek(0)
            shutil.copyfileobj(held_back, sys.stdout)
            with progress("Projecting", "events") as shown, suppress(Unavailable):  # Any reader would catch up.
                service.projector.catch_up(shown)
    if not as_json and (dry_run or summary.recorded):
        _print_summary(summary, site.currency)
    elif summary.layout.encoding_assumed:
        print(next(summary.notes()), file=sys.stderr)
    print(summary.verdict, file=sys.stderr if as_json or (summary.refused and not dry_run) else sys.stdout)
    raise typer.Exit(1 if summary.refused else 0)


def _print_problems(dry_run: bool, outcome: LineOutcome) -> None:
    for problem in outcome.causes:
        print(problem, file=sys.stdout if dry_run else sys.stderr)


def _print_answer(dry_run: bool, held_back: IO[str], outcome: LineOutcome) -> None:
    """Events are not shown as recorded until they are."""
    print_json(_answer(outcome), sys.stdout if outcome.problems or dry_run else held_back)


def _answer(outcome: LineOutcome) -> dict[str, object]:
    if outcome.problems:
        others = {"other_errors": outcome.problems[1:]} if outcome.problems[1:] else {}
        return {"line": outcome.line, "error": outcome.problems[0], **others}
    more = {"already_recorded": outcome.already, "warnings": outcome.warnings}
    return {"line": outcome.line, "events": outcome.events, **{name: value for name, value in more.items() if value}}


def _print_summary(summary: ImportSummary, currency: Currency) -> None:
    if summary.mistakes:
        print()
    print(*summary.notes(), "", sep="\n")
    _print_sittings(summary)
    _print_money(summary, currency)


def _print_sittings(summary: ImportSummary) -> None:
    for one in summary.sittings[:_MOST_SITTINGS]:
        times = f", {one.start:%a %Y-%m-%d %H:%M} to {one.end:%a %Y-%m-%d %H:%M}" if one.start and one.end else ""
        print(f"Table {one.table}, from line {one.line}{times}\n  {one.words}")
    if more := summary.sittings[_MOST_SITTINGS:]:
        print(f"And {len(more):,} more, of which {sum(one.is_new for one in more):,} have new play.")
    if summary.sittings:
        print()


def _print_money(summary: ImportSummary, currency: Currency) -> None:
    for header, amounts in (
        (["Money", "Amount"], summary.moved),
        (["Account", "Gains"], dict(sorted(summary.accounts.items()))),
    ):
        if rows := [
            [with_names(name, summary.names), currency.written(amount)] for name, amount in amounts.items() if amount
        ]:
            print(plain_table(header, rows, [False, True]), end="\n\n")


@app.command()
def template(
    file: Annotated[Path | None, typer.Argument(metavar="FILE", dir_okay=False, help="NAME.xlsx or NAME.csv.")] = None,
    example: Annotated[bool, typer.Option("--example", help="Put a worked hand in the CSV, to look at.")] = False,
) -> None:
    """Write a blank play sheet.

    With no file, it goes to standard output as CSV. A workbook has a worked hand too, on a worksheet of its own.
    """
    if file and file.is_file():
        raise Refusal("usage", f"{file} exists, and may have play typed in it. Choose another name.")
    write([template_xlsx() if file and file.suffix.lower() == ".xlsx" else template_csv(example)], file)
