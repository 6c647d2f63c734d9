"""The register of players."""

import sys
from typing import Annotated

import typer

from cutbook.api.service.imports.loading_players import load_players
from cutbook.api.service.imports.options import Options
from cutbook.domain.parsing import convert
from cutbook.domain.values import Name
from cutbook.ops.cli.common import (
    AsJson,
    Encoding,
    Input,
    Worksheet,
    opened,
    reading,
    seekable,
)
from cutbook.ops.cli.output import plain_table, print_json, progress
from cutbook.projections.views.look_up import look_up

app = typer.Typer(no_args_is_help=True, help="Load the register of players, and look in it.")

_MOST_FOUND = 50


@app.command()
def load(
    file: Input,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Preview it, and change nothing.")] = False,
    as_json: AsJson = False,
    worksheet: Worksheet = None,
    encoding: Encoding = None,
) -> None:
    """Register a sheet's players, or bring them up to date.

    The sheet is CSV or xlsx, with the column Name, and perhaps Card and Notes. Loading it again changes nothing.
    """
    options = Options(worksheet=worksheet, encoding=encoding)
    with (
        seekable(file) as source,
        opened("read" if dry_run else "write") as service,
        progress("Loading", "players") as shown,
    ):
        loaded = load_players(service, service.operator, source, options, dry_run, shown)
    if as_json:
        print_json(loaded)
    else:
        said = [*loaded.notes, *(loaded.problems or loaded.renamed), loaded.verdict]
        print(*said, sep="\n", file=sys.stderr if loaded.problems and not dry_run else sys.stdout)
    raise typer.Exit(1 if loaded.problems else 0)


@app.command()
def find(
    like: Annotated[str, typer.Argument(metavar="TEXT", help="A card number, or how words of a name begin.")],
    as_json: AsJson = False,
) -> None:
    """Look players up, registered or typed."""
    with reading() as reader:
        found = look_up(reader, convert(like, Name, called="What is looked for"), _MOST_FOUND)
    if as_json:
        print_json({"players": found})
        return
    rows = [
        [one.shown_as, " ".join(one.cards), one.player if one.registered else "typed", "barred" if one.barred else ""]
        for one in found
    ]
    print(plain_table(["Name", "Card", "Player", "Bar"], rows, [False] * 4) if rows else "Nobody is found.")
