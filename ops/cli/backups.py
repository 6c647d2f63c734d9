"""Restoring a backup. `cutbook export log` writes one."""

import sys
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import IO, Annotated

import typer

from cutbook.api.service.proof import backup, notary, origins
from cutbook.api.service.service import Service
from cutbook.domain.refusal import Refusal
from cutbook.ops.cli.common import (
    Input,
    opened,
    seekable,
    settings,
)
from cutbook.ops.cli.output import progress
from cutbook.ops.stores import is_url
from cutbook.projections.projecting.rebuilding import rebuild

app = typer.Typer()


@app.command()
def restore(
    file: Input,
    keep_origin: Annotated[
        bool,
        typer.Option(
            "--keep-origin",
            help="Go on signing as the old store. Only if it has not been used since the backup, and never will be.",
        ),
    ] = False,
) -> None:
    """Load a backup into an empty store.

    `cutbook export log` writes the backup, from a store of either kind. To test one, run `cutbook verify --backup`.
    """
    with seekable(file) as source, _store_for(source) as service:
        events = load_backup(service, source)
        behind = notary.why_signing_has_stopped(service)
        if keep_origin and not behind:
            origins.take_over(service)
        if (site := service.site()).public_keys and not service.keyring.path(site.origin).exists():
            print(origins.missing_key(service, site.origin), file=sys.stderr)
    print(f"Restored {events:,} events. Check them with `cutbook verify`.")
    if behind:
        print(f"It cannot keep the origin. {behind}" if keep_origin else behind, file=sys.stderr)
    elif keep_origin:
        print("This store signs as the old one did. Never use the old one, or a later backup of it.", file=sys.stderr)
    else:
        print("This is a copy: once it has events of its own, it signs under a new origin.", file=sys.stderr)
    raise typer.Exit(1 if keep_origin and behind else 0)


def _store_for(source: IO[bytes]) -> AbstractContextManager[Service]:
    backup.check_is_one(source)
    if not is_url(address := settings().database):
        with suppress(FileExistsError):  # As private as its backup, since both hold password hashes.
            Path(address).touch(0o600, exist_ok=False)
    return opened("write")


def load_backup(service: Service, source: IO[bytes]) -> int:
    with progress("Restoring", "events") as shown:
        try:
            events = backup.restore(service.log, source, shown)
        except Refusal as refusal:
            if refusal.code != "bad_backup":
                raise
            raise Refusal(refusal.code, f"{refusal.message} Nothing is restored.") from None
    if origin := service.site().origin:
        origins.mark_as_copy(service, origin, events)
    with progress("Projecting", "events") as shown:
        try:
            rebuild(service.database, shown)
        except Refusal:
            print(f"Loaded {events:,} events, so that they can be examined.", file=sys.stderr)
            raise
    return events
