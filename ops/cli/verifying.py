"""Verifying a store, a backup, an evidence pack or a signed report."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from cutbook.api.service.service import Service
from cutbook.domain.record.checkpoint import LONGEST_NOTE, Checkpoint, check_public_key
from cutbook.domain.refusal import Refusal
from cutbook.ops.bootstrap import open_service
from cutbook.ops.cli.backups import load_backup
from cutbook.ops.cli.common import (
    AsJson,
    opened,
    seekable,
)
from cutbook.ops.cli.output import print_json, progress
from cutbook.ops.settings import Settings
from cutbook.projections.proof.causes import Cause, Summary
from cutbook.projections.proof.comparison import not_yet_made
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.pack import check_pack
from cutbook.projections.proof.signed_report import LARGEST_SIGNED, SignedReport, check_report, report_in
from cutbook.projections.proof.verifier import verify as verify_store
from cutbook.projections.proof.workers import cores
from cutbook.projections.saved_text import text_of, tidied
from cutbook.projections.views.words import counted

app = typer.Typer()
_LONGEST_NOTE_FILE = 2 * LONGEST_NOTE + 4  # bytes, if it was saved as UTF-16


@app.command()
def verify(
    pack: Annotated[
        Path | None,
        typer.Argument(
            metavar="PACK", dir_okay=False, help="An evidence pack or a signed report, in place of the store."
        ),
    ] = None,
    checkpoints: Annotated[
        list[Path] | None,
        typer.Option(
            "--checkpoint",
            metavar="FILE",
            help="Hold the log against a checkpoint kept elsewhere, or a signed report. Give any number.",
        ),
    ] = None,
    keys: Annotated[
        list[str] | None,
        typer.Option(
            "--key", metavar="KEY", help="The house's public key, or a file with it. A pack or a report needs it."
        ),
    ] = None,
    as_json: AsJson = False,
    everything: Annotated[
        bool, typer.Option("--all", help="List every finding, and not only the first few of each cause.")
    ] = False,
    backup: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Check this backup, in a store that is thrown away.")
    ] = None,
    since: Annotated[
        Path | None,
        typer.Option(dir_okay=False, help="Check only what came after this checkpoint, which has been verified."),
    ] = None,
) -> None:
    """Check the record, and decide every hand again.

    It checks the whole store, unless it is given a backup, an evidence pack or a signed report. It changes nothing,
    and exits with 1 if anything is wrong.
    """
    trusted = list(map(_public_key, keys or ()))
    if pack and (checkpoints or since):
        raise typer.BadParameter("a pack carries its own checkpoint", param_hint="--since" if since else "--checkpoint")
    if pack and backup:
        raise typer.BadParameter("give a pack or a backup, not both", param_hint="--backup")
    kept = [_checkpoint_in(path, trusted) for path in checkpoints or ()]
    verified = _checkpoint_in(since, trusted) if since else None
    if pack:
        findings = _verify_pack(pack, trusted, as_json)
    else:
        with _scratch_copy(backup) if backup else opened("audit") as service:
            findings = _verify_store(service, kept, trusted, verified, as_json, everything)
    raise typer.Exit(1 if findings else 0)


@contextmanager
def _scratch_copy(backup: Path) -> Iterator[Service]:
    """It has a folder of keys of its own, so nothing of the live store's is touched."""
    with (
        seekable(backup) as source,
        TemporaryDirectory(prefix="cutbook-drill-") as folder,
        open_service(Settings(str(Path(folder, "restored.db")), Path(folder)), "write") as service,
    ):
        load_backup(service, source)
        yield service


def _verify_pack(pack: Path, keys: list[str], as_json: bool) -> int:
    with pack.open("rb") as file:
        data = file.read(LARGEST_SIGNED + 1)  # enough to tell that it is too large
    text = text_of(data)
    if signed := report_in(text):
        return _verify_report(check_report(text, signed, keys), signed, as_json)
    findings, told, words, case = check_pack(data, keys, text)
    verified = "Verified: this is in the house's signed log, and follows from the cards."
    _print_checked(findings, [*words, "", verified], {"replay": told, "case": case}, as_json)
    return len(findings)


def _verify_report(findings: list[Finding], signed: SignedReport, as_json: bool) -> int:
    words = [
        signed.title,
        signed.heading,
        f"{counted(signed.rows, 'row')}, made from the first {signed.events:,} events of the log.",
        "",
        "Verified: the house signed this, and nothing in it has been changed.",
        "Its figures are not worked out again. To hold the log against it, give it to --checkpoint.",
    ]
    _print_checked(findings, words, {"report": None if findings else signed.report}, as_json)
    return len(findings)


def _print_checked(findings: list[Finding], if_sound: list[str], contents: dict[str, object], as_json: bool) -> None:
    if as_json:
        for line in (*findings, {"findings": len(findings), **contents}):
            print_json(line)
    elif findings:
        print(*findings, f"NOT verified: {counted(len(findings), 'finding')}.", sep="\n")
    else:
        print(*if_sound, sep="\n")


def _verify_store(
    service: Service, kept: list[Checkpoint], keys: list[str], since: Checkpoint | None, as_json: bool, everything: bool
) -> int:
    summary = Summary()
    workers = cores() if cores() > 1 else 0
    found = print_json if as_json else _print_finding if everything else summary.add
    try:
        with progress("Verifying", "events") as shown:
            verdict = verify_store(service.database, found, kept, keys, shown, since, workers)
            unmade = not_yet_made(service.log)
    finally:  # What was found stands, even if no verdict can be given.
        for cause in summary.causes():
            _print_cause(cause)
    if unmade:
        print("This release's read models were not compared: `cutbook migrate` has yet to make them.", file=sys.stderr)
    if not verdict.events:
        print("This store is empty: nothing has been recorded in it, or restored into it.", file=sys.stderr)
    if since and since.size and not verdict.since:
        print("The store could not show that it begins with that checkpoint, so all was checked.", file=sys.stderr)
    if as_json:
        print_json(verdict)
    elif verdict.findings:
        if not everything and (unlisted := verdict.causes - len(summary.causes())):
            print(f"And {counted(unlisted, 'more cause')}; --all lists them.")
        print(f"NOT verified: {counted(verdict.causes, 'cause')}, with {counted(verdict.findings, 'finding')}.")
        print(verdict.advice)
    else:
        print(f"Verified {counted(verdict.events, 'event')} and {counted(verdict.hands, 'hand')}: no findings.")
        if verdict.since:
            print(f"They extend the checkpoint given. Its {verdict.since:,} events were not read again.")
        if verdict.checkpoints:
            print(f"Checkpoints matched: {verdict.checkpoints:,}, covering the first {verdict.covered:,} events.")
        if not kept and not since:
            print("No checkpoint kept elsewhere was given, so a log cut short or rewritten whole would not show.")
    return verdict.findings


def _print_cause(cause: Cause) -> None:
    print(f"Cause {cause.number}", *(f"  {finding}" for finding in cause.findings), sep="\n")
    if cause.followed:
        print(f"  {counted(cause.followed, 'more finding')} from this cause; --all lists every one.")


def _print_finding(finding: Finding) -> None:
    print(f"{'  Follows from cause' if finding.follows else 'Cause'} {finding.cause}: {finding}")


def _checkpoint_in(path: Path, keys: list[str]) -> Checkpoint:
    try:
        signed = report_in(text := _note_or_page(path))
        if signed and check_report(text, signed, keys or [signed.public_key]):
            raise Refusal("bad_checkpoint", "That report has been altered, or was signed with another key.")
        return Checkpoint.parse(signed.checkpoint if signed else tidied(text))
    except Refusal as refusal:
        raise Refusal(refusal.code, f"{path}: {refusal}") from None


def _note_or_page(path: Path) -> str:
    """A signed report may be large. Of any other file, no more is read than a checkpoint could fill."""
    with path.open("rb") as file:
        data = file.read(_LONGEST_NOTE_FILE)
        if b"<html" in data.replace(b"\0", b""):  # in UTF-16 too
            data += file.read(LARGEST_SIGNED + 1 - len(data))
    return text_of(data)


def _public_key(given: str) -> str:
    """The key itself, which has a + in it; or the name of a file."""
    if "+" not in given or Path(given[:250]).is_file():
        with Path(given).open("rb") as file:
            given = tidied(text_of(file.read(_LONGEST_NOTE_FILE)))
    check_public_key(given.strip())
    return given.strip()
