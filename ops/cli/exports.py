"""The commands under `cutbook export`."""

import sys
from typing import Annotated

import typer

from cutbook.api.service.proof import backup, notary
from cutbook.domain.refusal import Refusal
from cutbook.ops.cli.common import (
    FirstDay,
    LastDay,
    Output,
    TableOption,
    Text,
    opened,
    options,
    reading,
)
from cutbook.ops.cli.output import progress, write
from cutbook.projections.exports.journal import journal
from cutbook.projections.exports.ledger import ledger, ledger_csv
from cutbook.projections.exports.playlog import PlayQuery, play_log
from cutbook.projections.log.application import Log
from cutbook.projections.log.chain import check_chain
from cutbook.projections.proof.pack import check_pack
from cutbook.projections.reports.report import Period

app = typer.Typer(no_args_is_help=True, help="Write the books, the play, an evidence pack or a backup.")


@app.command("journal")
def export_journal(first_day: FirstDay = None, last_day: LastDay = None, output: Output = None) -> None:
    """The books, as an hledger journal."""
    period = options(Period, {"from": first_day, "to": last_day})
    with reading() as reader:
        write((text.encode() for text in journal(reader, period)), output)


@app.command("ledger")
def export_ledger(first_day: FirstDay = None, last_day: LastDay = None, output: Output = None) -> None:
    """The general ledger's entries, as CSV. Each closed day has one."""
    period = options(Period, {"from": first_day, "to": last_day})
    with reading() as reader:
        write([ledger_csv(ledger(reader, period), reader.site.currency)], output)
        closed = reader.site.closed_through
    if closed is None or (period.last_day or period.first_day or closed) > closed:
        latest = f"the last is {closed}" if closed else "there is none"
        print(f"Only closed days have an entry, and {latest}.", file=sys.stderr)


@app.command("play")
def export_play(
    hand: Annotated[Text, typer.Option(metavar="NAME", help="One hand, as M1.3.17.")] = None,
    session: Annotated[Text, typer.Option(metavar="NAME", help="One session, as M1.3.")] = None,
    table: TableOption = None,
    first_day: FirstDay = None,
    last_day: LastDay = None,
    output: Output = None,
) -> None:
    """A hand, a session or a period, as a play log. It imports with the same outcomes."""
    query = options(PlayQuery, {"hand": hand, "session": session, "table": table, "from": first_day, "to": last_day})
    with reading() as reader:
        write(play_log(reader, query), output)


@app.command("evidence")
def export_evidence(
    subject: Annotated[str, typer.Argument(metavar="SUBJECT", help="A hand (M1.3.17) or a case (C4).")],
    output: Output = None,
) -> None:
    """An evidence pack for a hand or a case. It is a printable page that `cutbook verify` can check anywhere."""
    hand, case = (subject, None) if "." in subject else (None, subject)
    with opened("read") as service:
        pack = notary.evidence(service, hand, case)
        write([pack], output)
        if findings := check_pack(pack, service.site().public_keys).findings:
            print(f"WARNING: this pack will not verify: {findings[0]}. Run `cutbook verify`.", file=sys.stderr)


@app.command("log")
def export_log(
    output: Output = None,
    for_auditor: Annotated[bool, typer.Option("--for-auditor", help="Leave the password hashes out.")] = False,
) -> None:
    """A backup of the whole log and the register. It holds password hashes, so keep it as safe as the store."""
    with opened("audit") as service, service.database.reading(), progress("Exporting", "events") as shown:
        in_use, in_all = backup.passwords_in_the_log(service.log) if for_auditor else ([], 0)
        if in_use:
            cause = f"The first release put the hashes of these people's passwords in the log: {', '.join(in_use)}."
            raise Refusal("holds_a_secret", f"{cause} Have each choose a different password, and then export again.")
        write(backup.export_log(service.log, shown, with_passwords=not for_auditor), output, private=True)
        _warn_of_damage(service.log)
    if in_all:
        print(
            f"Old password hashes, which are in the log and cannot be left out: {in_all:,}. None is in use here.",
            file=sys.stderr,
        )


def _warn_of_damage(log: Log) -> None:
    """The backup is written all the same, as evidence."""
    try:
        check_chain(log)
    except Refusal as refusal:
        if refusal.code != "damaged_log":
            raise
        advice = "Keep your earlier backups, and run `cutbook verify`."
        print(f"WARNING: the log is damaged, so this backup cannot be restored. {advice}", file=sys.stderr)
