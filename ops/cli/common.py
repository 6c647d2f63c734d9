"""What the commands share: their usual options, and opening the store."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Annotated, Any

import typer
from msgspec.structs import fields

from cutbook.api.service.service import Service
from cutbook.domain.parsing import convert
from cutbook.domain.refusal import Refusal
from cutbook.ops.bootstrap import Access, open_service
from cutbook.ops.cli.output import progress
from cutbook.ops.settings import Settings
from cutbook.projections.log.database import patiently
from cutbook.projections.reader import Reader

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
FirstDay = Annotated[str | None, typer.Option("--from", metavar="DAY", help="The first gaming day, as 2026-11-01.")]
LastDay = Annotated[str | None, typer.Option("--to", metavar="DAY", help="The last gaming day.")]
Output = Annotated[Path | None, typer.Option("--output", "-o", dir_okay=False, help="Write to this file.")]
Input = Annotated[
    Path, typer.Argument(metavar="FILE", dir_okay=False, allow_dash=True, help="A file, or - for standard input.")
]
TableOption = Annotated[str | None, typer.Option(metavar="NAME", help="One table, as M1.")]
Worksheet = Annotated[str | None, typer.Option(metavar="NAME", help="Which worksheet to read, if several would do.")]
Encoding = Annotated[str | None, typer.Option(metavar="NAME", help="A text file's encoding, such as windows-1251.")]
Text = str | None


def settings() -> Settings:
    return Settings.read(os.environ)


@contextmanager
def opened(access: Access) -> Iterator[Service]:
    """For a command that records no play, and so goes by the store's clock whatever the settings say."""
    with open_service(settings(), access) as service:
        if access != "audit" and service.settings.over(site := service.site()) != site:
            print(
                f"CUTBOOK_TIMEZONE and CUTBOOK_DAY_STARTS are not used here: the store's clock is {site.clock}. "
                "Only `serve` and `import` change it.",
                file=sys.stderr,
            )
        yield service


@contextmanager
def reading() -> Iterator[Reader]:
    with opened("read") as service, ExitStack() as stack:
        with progress("Catching up", "events") as shown:
            patiently(lambda: service.projector.catch_up(shown))
        yield patiently(lambda: stack.enter_context(service.reading()))


def options(kind: Any, given: dict[str, object]) -> Any:
    """The options that were given, as a value of `kind`."""
    given = {name: value for name, value in given.items() if value is not None}
    if unknown := sorted(given.keys() - {field.encode_name for field in fields(kind)}):
        raise Refusal("usage", f"This does not take '--{unknown[0]}'.")
    try:
        return convert(given, kind, from_text=True)
    except Refusal as refusal:
        raise Refusal("usage", refusal.message, field=refusal.field) from None


@contextmanager
def seekable(path: Path) -> Iterator[IO[bytes]]:
    with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
        if file.seekable():
            yield file
            return
        with TemporaryFile() as copy:
            shutil.copyfileobj(file, copy)
            copy.seek(0)
            yield copy
