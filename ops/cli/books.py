"""The reports, and the search for a hand."""

import shlex
import sys
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from cutbook.api.service.imports.files.amounts import read_typed_amount
from cutbook.api.service.imports.files.times import read_around
from cutbook.api.service.proof import notary
from cutbook.domain.games import GAMES
from cutbook.domain.money import Currency
from cutbook.domain.parsing import encode
from cutbook.domain.refusal import Refusal
from cutbook.ops.cli.common import (
    AsJson,
    FirstDay,
    LastDay,
    Output,
    TableOption,
    Text,
    opened,
    options,
    reading,
)
from cutbook.ops.cli.output import plain_table, write
from cutbook.projections.exports.tabular import as_csv, as_lines, as_xlsx
from cutbook.projections.reader import Reader
from cutbook.projections.reports import REPORTS
from cutbook.projections.reports.report import Column, Period, Report

app = typer.Typer()
Format = Annotated[
    Literal["text", "json", "csv", "xlsx", "signed"] | None,
    typer.Option(
        metavar="NAME", help="text, json, csv, xlsx or signed. By default, as --output ends; .html is signed."
    ),
]
Limit = Annotated[int | None, typer.Option(metavar="NUMBER", help="Rows in a page.")]
Offset = Annotated[int | None, typer.Option(metavar="NUMBER", help="Rows to pass over.")]
ShiftOption = Annotated[Text, typer.Option(metavar="NAME", help="One shift, as `cutbook shifts` names it.")]
GameOption = Annotated[Text, typer.Option(metavar="NAME", help=f"One of: {', '.join(GAMES)}.")]
PlayerOption = Annotated[Text, typer.Option(metavar="NAME", help="A player's name, card number or id.")]
BankerOption = Annotated[Text, typer.Option(metavar="NAME", help="The player who had the bank.")]
CutterOption = Annotated[Text, typer.Option(metavar="NAME", help="Who took the house's cut.")]


@app.command()
def report(
    name: Annotated[str, typer.Argument(metavar="REPORT", help=f"One of: {', '.join(REPORTS)}.")],
    first_day: FirstDay = None,
    last_day: LastDay = None,
    by: Annotated[
        Text,
        typer.Option(
            metavar="WHAT",
            help="Group any report by shift. "
            "Revenue also by day, month, table, game, cutter or hand; the drop by day or table.",
        ),
    ] = None,
    shift: ShiftOption = None,
    table: TableOption = None,
    game: GameOption = None,
    cutter: CutterOption = None,
    clerk: Annotated[Text, typer.Option(metavar="NAME", help="Variances: who recorded the play.")] = None,
    drop: Annotated[Text, typer.Option(metavar="NAME", help="Drop contents: one drop, as D17.")] = None,
    banker: BankerOption = None,
    tenure: Annotated[Text, typer.Option(metavar="NAME", help="One banker's time with the bank, as M1.3-2.")] = None,
    player: PlayerOption = None,
    account: Annotated[
        Text, typer.Option(metavar="NAME", help="Statement: an account of the trial balance, in place of a player.")
    ] = None,
    person: Annotated[Text, typer.Option(metavar="NAME", help="A member of staff.")] = None,
    kind: Annotated[
        Text,
        typer.Option(
            metavar="WHAT", help="Exceptions: strike, amendment, mispay and so on. Variances: drop, box or bank."
        ),
    ] = None,
    status: Annotated[
        Text,
        typer.Option(
            metavar="WHAT",
            help="Cases: unfinished, open, upheld, denied, withdrawn or all. "
            "The drop: not_pulled, not_counted, counted, needs_sign_off, signed_off or before_first_pull.",
        ),
    ] = None,
    only: Annotated[
        Text,
        typer.Option(
            metavar="WHAT",
            help="Sessions: overlapping or void. Staff activity: entry, approval, count or sign-in. "
            "Drop contents: not_pulled or before_first_pull.",
        ),
    ] = None,
    over: Annotated[
        Text, typer.Option(metavar="AMOUNT", help="Large funding: the threshold, in currency units.")
    ] = None,
    limit: Limit = None,
    offset: Offset = None,
    as_json: AsJson = False,
    format: Format = None,
    output: Output = None,
) -> None:
    """Print a report, for all gaming days or for a period. Each takes only the filters that suit it."""
    if name not in REPORTS:
        raise Refusal("usage", f"There is no report {name!r}. They are: {', '.join(REPORTS)}.")
    given: dict[str, object] = {"from": first_day, "to": last_day, "limit": limit, "offset": offset, "by": by}
    given |= {"table": table, "game": game, "cutter": cutter, "banker": banker, "tenure": tenure, "player": player}
    given |= {"account": account, "person": person, "kind": kind, "status": status, "only": only}
    given |= {"shift": shift, "clerk": clerk, "drop": drop}
    if over is not None:
        with reading() as reader:
            given["over"] = over and read_typed_amount(over, reader.site.currency)
    _show(name, given, "json" if as_json else format, output)


@app.command()
def search(
    table: TableOption = None,
    around: Annotated[
        Text, typer.Option(metavar="TIME", help="A local time: '2026-11-01 23:00', or '11pm' for the latest.")
    ] = None,
    within: Annotated[
        int | None, typer.Option(metavar="MINUTES", help="Either side of that time; by default, 30.")
    ] = None,
    player: PlayerOption = None,
    player_like: Annotated[
        Text, typer.Option(metavar="TEXT", help="Part of a name, whatever its case or accents.")
    ] = None,
    banker: BankerOption = None,
    cutter: CutterOption = None,
    game: GameOption = None,
    shift: ShiftOption = None,
    amount: Annotated[
        Text, typer.Option(metavar="AMOUNT", help="A stake, payout or cut, in currency units: 25.50.")
    ] = None,
    amount_near: Annotated[
        Text, typer.Option(metavar="AMOUNT", help="An amount within 25% of this; the nearest first.")
    ] = None,
    exception: Annotated[
        Text,
        typer.Option(metavar="KIND", help="Hands with a strike, amendment, mispay, misdeal, late_entry and so on."),
    ] = None,
    first_day: FirstDay = None,
    last_day: LastDay = None,
    limit: Limit = 50,
    offset: Offset = None,
    as_json: AsJson = False,
    format: Format = None,
    output: Output = None,
) -> None:
    """Find a hand from what a patron remembers."""
    given: dict[str, object] = {"from": first_day, "to": last_day, "limit": limit, "offset": offset, "within": within}
    given |= {"table": table, "game": game, "player": player, "banker": banker, "exception": exception}
    given |= {"player_like": player_like, "cutter": cutter, "shift": shift}
    with reading() as reader:
        given["around"] = around and read_around(around, _end_of_period(reader, last_day))
        for name, typed in (("amount", amount), ("amount_near", amount_near)):
            given[name] = typed and read_typed_amount(typed, reader.site.currency)
    _show("hands", given, "json" if as_json else format, output)


def _end_of_period(reader: Reader, last_day: str | None) -> datetime:
    site, last = reader.site, options(Period, {"to": last_day}).last_day
    if last is None or last >= site.day_of(reader.now):
        return reader.now.astimezone(site.zone)
    return (site.start_of(last + timedelta(days=1)) - timedelta(seconds=1)).astimezone(site.zone)


def _show(name: str, given: dict[str, object], format: str | None, output: Path | None) -> None:
    kind = REPORTS[name]
    format = format or (output.suffix[1:].lower() if output else "text")
    if format in ("signed", "html"):
        with opened("write") as service:
            write([notary.signed_report(service, kind, options(kind.query, given))[1]], output)
        return
    with reading() as reader:
        made = kind.make(reader, options(kind.query, given))
    columns = kind.columns(made)
    if format == "xlsx" and output is None and sys.stdout.isatty():
        raise Refusal("usage", "A workbook needs a file: add --output NAME.xlsx.")
    if format == "json":
        write([encode(made), b"\n"], output)
    else:
        write([{"csv": as_csv, "xlsx": as_xlsx}.get(format, _as_page)(made, columns, reader.site.currency)], output)


def _as_page(report: Report[Any], columns: list[Column], currency: Currency) -> bytes:
    rows = as_lines(report, columns, currency)
    figures = [one.money or one.summed for one in columns]
    table = plain_table([one.title for one in columns], rows, figures) if rows else "There is nothing to show."
    more = f"There is more: add --offset {report.next_offset}." if report.next_offset else ""
    near = "\n".join(f"Try --{one.field.replace('_', '-')} {shlex.quote(one.name)}" for one in report.near_names)
    parts = [f"{report.title}\n{report.heading}", table, near, report.note, more]
    return "\n\n".join(filter(None, parts)).encode() + b"\n"
