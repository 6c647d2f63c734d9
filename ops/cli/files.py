"""Files in and out."""

import shutil
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated, Literal

import typer

from cutbook.api.service.imports.files.reading import read_play
from cutbook.api.service.imports.files.template import template_csv, template_xlsx
from cutbook.api.service.imports.importing import import_play
from cutbook.api.service.imports.options import Options
from cutbook.api.service.imports.outcome import Outcome
from cutbook.api.service.imports.summary import Summary
from cutbook.api.service.proof import backup, notary, origins
from cutbook.api.service.service import Service
from cutbook.domain.money import Currency
from cutbook.domain.refusal import Refusal
from cutbook.ops.bootstrap import open_service
from cutbook.ops.cli.common import (
    AsJson,
    FirstDay,
    Input,
    LastDay,
    Output,
    Text,
    opened,
    options,
    plain_table,
    print_json,
    progress,
    reading,
    seekable,
    settings,
    write,
)
from cutbook.ops.stores import is_url
from cutbook.projections.directory import with_names
from cutbook.projections.exports.journal import journal
from cutbook.projections.exports.ledger import ledger, ledger_csv
from cutbook.projections.exports.playlog import PlayQuery, play_log
from cutbook.projections.log.database import Unavailable
from cutbook.projections.proof.pack import check_pack
from cutbook.projections.rebuilding import rebuild
from cutbook.projections.reports.report import Period

app = typer.Typer()
export = typer.Typer(no_args_is_help=True, help="Write the books, the play, an evidence pack or a backup.")
_MOST_SITTINGS = 1000


@app.command("import")
def import_file(
    file: Input,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Preview it, and record nothing.")] = False,
    as_json: AsJson = False,
    dates: Annotated[Literal["dmy", "mdy"] | None, typer.Option(help="How to read 03/04/2026.")] = None,
    decimal_mark: Annotated[Literal["point", "comma"] | None, typer.Option(help="How to read 1.000.")] = None,
    repeated_hour: Annotated[Literal["first", "second"] | None, typer.Option(help="When the clocks go back.")] = None,
    worksheet: Annotated[Text, typer.Option(help="Which worksheet, if several hold play.")] = None,
    encoding: Annotated[Text, typer.Option(help="Of a text file, such as windows-1251.")] = None,
    allow_gaps: Annotated[
        bool, typer.Option("--allow-gaps", help="A table stood open for a day with no play.")
    ] = False,
    record_anyway: Annotated[
        bool, typer.Option("--record-anyway", help="Record play that differs from what is recorded, as an exception.")
    ] = False,
) -> None:
    """Record a play log (JSON Lines) or a play sheet (CSV or xlsx): all of it, or none."""
    chosen = Options(dates, decimal_mark, repeated_hour, worksheet, encoding, allow_gaps, record_anyway)
    with (
        seekable(file) as source,
        open_service(settings(), "read" if dry_run else "write") as service,
        TemporaryFile("w+", encoding="utf-8") as held,
    ):

        def tell(outcome: Outcome) -> None:
            if not as_json:
                for problem in outcome.causes:
                    print(problem, file=sys.stdout if dry_run else sys.stderr)
            elif outcome.problems or dry_run:
                print_json(_answer(outcome))
            else:  # Events are not shown as recorded until they are.
                print_json(_answer(outcome), held)

        site = service.settings.over(service.site())
        with progress("Checking" if dry_run else "Importing", "lines") as shown:
            summary = import_play(
                service, service.operator, read_play(source, file.name, site, chosen), dry_run, tell, shown, site.clock
            )
        if change := summary.clock_change:
            would = f"Importing this would change the store's clock to {change.now}. It is {change.was}."
            print(change if summary.recorded else would, file=sys.stderr)
        if summary.recorded:
            held.seek(0)
            shutil.copyfileobj(held, sys.stdout)
            with (
                progress("Projecting", "events") as shown,
                suppress(Unavailable),
            ):  # It is recorded; any reader catches up.
                service.projector.catch_up(shown)
    if not as_json and (dry_run or summary.recorded):
        print("\n" * bool(summary.mistakes), end="")
        print(*summary.notes(), sep="\n", end="\n\n")
        _print_sittings(summary)
        _print_money(summary, site.currency)
    elif summary.layout.encoding_assumed:
        print(next(summary.notes()), file=sys.stderr)
    print(summary.verdict, file=sys.stderr if as_json or (summary.refused and not dry_run) else sys.stdout)
    raise typer.Exit(1 if summary.refused else 0)


def _answer(outcome: Outcome) -> dict[str, object]:
    if outcome.problems:
        others = {"other_errors": outcome.problems[1:]} if outcome.problems[1:] else {}
        return {"line": outcome.line, "error": outcome.problems[0], **others}
    more = {"already_recorded": outcome.already, "warnings": outcome.warnings}
    return {"line": outcome.line, "events": outcome.events, **{name: value for name, value in more.items() if value}}


def _print_sittings(summary: Summary) -> None:
    for one in summary.sittings[:_MOST_SITTINGS]:
        times = f", {one.start:%a %Y-%m-%d %H:%M} to {one.end:%a %Y-%m-%d %H:%M}" if one.start and one.end else ""
        print(f"Table {one.table}, from line {one.line}{times}\n  {one.words}")
    if more := summary.sittings[_MOST_SITTINGS:]:
        print(f"And {len(more):,} more, of which {sum(one.is_new for one in more):,} have new play.")
    print(end="\n" * bool(summary.sittings))


def _print_money(summary: Summary, currency: Currency) -> None:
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
    file: Annotated[Path | None, typer.Argument(dir_okay=False, help="NAME.xlsx or NAME.csv.")] = None,
    example: Annotated[bool, typer.Option("--example", help="A CSV with the worked hand, to look at.")] = False,
) -> None:
    """Write a blank play sheet; with no file, as CSV to standard output. A workbook has a worked hand beside it."""
    if file and file.is_file():
        raise Refusal("usage", f"{file} exists, and may have play typed in it. Choose another name.")
    write([template_xlsx() if file and file.suffix.lower() == ".xlsx" else template_csv(example)], file)


@app.command()
def restore(
    file: Input,
    keep_origin: Annotated[
        bool, typer.Option("--keep-origin", help="For a move: this backup was taken after the old store's last use.")
    ] = False,
) -> None:
    """Load what `cutbook export log` wrote into an empty store of either kind. For a drill, see `verify --backup`."""
    if not is_url(address := settings().database):
        with suppress(FileExistsError):  # As private as its backup, since both hold password hashes.
            Path(address).touch(0o600, exist_ok=False)
    with opened("write") as service:
        events = load_backup(service, file)
        behind = notary.why_signing_has_stopped(service)
        if keep_origin and not behind:
            origins.take_over(service)
        if (site := service.site()).public_keys and not service.keyring.path(site.origin).exists():
            print(origins.missing_key(service, site.origin), file=sys.stderr)
    print(f"Restored {events:,} events. Check them with `cutbook verify`.")
    if behind:
        print(f"{'It cannot keep the origin. ' * keep_origin}{behind}", file=sys.stderr)
    elif keep_origin:
        print("This store signs as the old one did. Never use the old one, or a later backup of it.", file=sys.stderr)
    else:
        print("This is a copy: once it has events of its own, it signs under a new origin.", file=sys.stderr)
    raise typer.Exit(1 if keep_origin and behind else 0)


def load_backup(service: Service, file: Path) -> int:
    with seekable(file) as source, progress("Restoring", "events") as shown:
        events = backup.restore(service.log, source, shown)
    if origin := service.site().origin:
        origins.mark_as_copy(service, origin, events)
    with progress("Projecting", "events") as shown:
        try:
            rebuild(service.database, shown)
        except Refusal:
            print(f"Loaded {events:,} events, so that they can be examined.", file=sys.stderr)
            raise
    return events


@export.command("journal")
def export_journal(first_day: FirstDay = None, last_day: LastDay = None, output: Output = None) -> None:
    """The books, as an hledger journal."""
    period = options(Period, {"from": first_day, "to": last_day})
    with reading() as reader:
        write((text.encode() for text in journal(reader, period)), output)


@export.command("ledger")
def export_ledger(first_day: FirstDay = None, last_day: LastDay = None, output: Output = None) -> None:
    """One balanced entry for each closed day, as CSV for the general ledger."""
    period = options(Period, {"from": first_day, "to": last_day})
    with reading() as reader:
        write([ledger_csv(ledger(reader, period), reader.site.currency)], output)
        closed = reader.site.closed_through
    if closed is None or (period.last_day or period.first_day or closed) > closed:
        print(
            f"Only closed days have an entry, and {f'the last is {closed}' if closed else 'there is none'}.",
            file=sys.stderr,
        )


@export.command("play")
def export_play(
    hand: Annotated[Text, typer.Option(help="One hand, as M1.3.17.")] = None,
    session: Annotated[Text, typer.Option(help="One session, as M1.3.")] = None,
    table: Text = None,
    first_day: FirstDay = None,
    last_day: LastDay = None,
    output: Output = None,
) -> None:
    """A hand, a session or a period, as a play log that imports with the same outcomes."""
    query = options(PlayQuery, {"hand": hand, "session": session, "table": table, "from": first_day, "to": last_day})
    with reading() as reader:
        write(play_log(reader, query), output)


@export.command("evidence")
def export_evidence(
    subject: Annotated[str, typer.Argument(help="A hand (M1.3.17) or a case (C4).")], output: Output = None
) -> None:
    """An evidence pack: a printable page that `cutbook verify` can check anywhere."""
    hand, case = (subject, None) if "." in subject else (None, subject)
    with opened("read") as service:
        pack = notary.evidence(service, hand, case)
        write([pack], output)
        if findings := check_pack(pack, service.site().public_keys).findings:
            print(f"WARNING: this pack will not verify: {findings[0]}. Run `cutbook verify`.", file=sys.stderr)


@export.command("log")
def export_log(
    output: Output = None,
    for_auditor: Annotated[bool, typer.Option("--for-auditor", help="Leave the password hashes out.")] = False,
) -> None:
    """The whole log and the register: the backup. It holds password hashes, so keep it as safe as the store."""
    with opened("audit") as service, service.database.reading(), progress("Exporting", "events") as shown:
        in_use, in_all = backup.passwords_in_the_log(service.log) if for_auditor else ([], 0)
        if in_use:
            cause = f"The first release put the hashes of these people's passwords in the log: {', '.join(in_use)}."
            raise Refusal("holds_a_secret", f"{cause} Have each choose a different password, and then export again.")
        write(backup.export_log(service.log, shown, with_passwords=not for_auditor), output, private=True)
    if in_all:
        print(
            f"Old password hashes, which are in the log and cannot be left out: {in_all:,}. None is in use here.",
            file=sys.stderr,
        )
