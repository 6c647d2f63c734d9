"""All the commands. The exit status is 0 when done, 1 when refused or when a check failed, and 2 for wrong usage."""

import errno
import logging
import os
import sys
from io import TextIOWrapper
from typing import Annotated

import typer

from cutbook.domain.refusal import Refusal
from cutbook.ops.cli import (
    backups,
    books,
    closing,
    exports,
    hands,
    importing,
    players,
    running,
    signing,
    simulate,
    staff,
    verifying,
)
from cutbook.ops.logs import log_to_stderr
from cutbook.projections.log.database import Unavailable

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for _module in (running, backups, importing, hands, books, closing, signing, verifying, simulate):
    app.add_typer(_module.app)
app.add_typer(exports.app, name="export")
app.add_typer(players.app, name="players")
app.add_typer(staff.app, name="staff")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version  # slow to import, and seldom needed

        print(f"cutbook {version('cutbook')}")
        raise typer.Exit


@app.callback()
def cutbook(
    context: typer.Context,
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """An audit and ledger service for player-banked card games.

    CUTBOOK_DB names the store: a SQLite file (cutbook.db if it is not set) or a postgresql:// URL. To look around,
    run `cutbook demo`. Each command has a --help of its own.
    """
    if context.invoked_subcommand != "serve":  # A command says for itself, in plain words, that its store has gone.
        logging.getLogger("psycopg").setLevel(logging.ERROR)


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    log_to_stderr()
    try:
        app(prog_name="cutbook")
    except Unavailable as error:
        sys.exit(f"cutbook: The store is not available: {error.cause}")
    except Refusal as refusal:
        print(f"cutbook: {refusal}", file=sys.stderr)
        sys.exit(2 if refusal.code in ("bad_setting", "usage") else 1)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        unnamed = "The output, or the temporary folder (TMPDIR)" if error.errno == errno.ENOSPC else "A file"
        sys.exit(f"cutbook: {error.filename or unnamed}: {error.strerror or error}.")
