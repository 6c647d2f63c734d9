"""Serving, and looking after the store."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from cutbook.api.service.house.site_settings import SiteSettings
from cutbook.domain.record.format import FORMAT
from cutbook.ops.bootstrap import open_service, open_store
from cutbook.ops.cli.common import (
    opened,
    settings,
)
from cutbook.ops.cli.output import progress
from cutbook.ops.settings import Settings
from cutbook.ops.stores.upgrading import drop_superseded
from cutbook.projections.log.application import Log
from cutbook.projections.log.database import patiently
from cutbook.projections.projecting import rebuilding
from cutbook.projections.projecting.projector import Projector

app = typer.Typer()
Host = Annotated[str, typer.Option(metavar="ADDRESS", help="The address to listen on.")]
Port = Annotated[int, typer.Option(metavar="NUMBER", min=0, max=65535, help="The port; 0 takes any that is free.")]


@app.command()
def serve(host: Host = "127.0.0.1", port: Port = 8000) -> None:
    """Serve the console and the API."""
    from cutbook.ops import server  # The web framework is slow to import, and only these two commands need it.

    with server.listen(host, port) as listener, open_service(settings(), "write") as service:
        server.run(service, settings(), listener)


@app.command()
def demo(host: Host = "127.0.0.1", port: Port = 8000) -> None:
    """Serve a simulated week of a small card room. Its store is thrown away afterwards."""
    from cutbook.ops import server
    from cutbook.ops.simulation.clock import SettableClock
    from cutbook.ops.simulation.demo import fill

    with server.listen(host, port) as listener, TemporaryDirectory(prefix="cutbook-demo-") as folder:
        site = SiteSettings(timezone=settings().site.timezone or "America/Los_Angeles", demo=True)
        throwaway = Settings(database=str(Path(folder, "demo.db")), keys=Path(folder), site=site)
        clock = SettableClock()
        with open_service(throwaway, "write", clock) as service:
            passwords = fill(service, clock)
            welcome = ["This is a demo, of simulated play. Sign in with one of these names and its password:"]
            welcome += [f"  {name:<12}{password}" for name, password in passwords.items()]
            welcome += [f"For the command line: export CUTBOOK_DB={throwaway.database} CUTBOOK_KEYS={folder}"]
            server.run(service, throwaway, listener, welcome)


@app.command()
def migrate(
    service_role: Annotated[
        str | None,
        typer.Option(
            metavar="ROLE", help="Let this PostgreSQL role run the service. CUTBOOK_SERVICE_PASSWORD sets its password."
        ),
    ] = None,
) -> None:
    """Create the store's tables, or bring them up to date."""
    with open_store(settings(), "write") as store:
        if service_role:
            store.grant(service_role, os.environ.get("CUTBOOK_SERVICE_PASSWORD") or None)
        with progress("Filling the read models", "events") as shown:
            patiently(lambda: Projector(Log(store)).catch_up(shown))
        patiently(lambda: drop_superseded(store))
        events = Log(store).size()
    print(f"The store is ready, at format {FORMAT}. It has {f'{events:,} events' if events else 'nothing in it yet'}.")


@app.command()
def rebuild() -> None:
    """Make the reports' tables again from the log. It is safe while a server runs."""
    with opened("read") as service, progress("Rebuilding", "events") as shown:
        events = rebuilding.rebuild(service.database, shown)
    print(f"Rebuilt the read models from {events:,} events.")
