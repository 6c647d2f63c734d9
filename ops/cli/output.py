"""What a command prints: JSON, a table, a file, and its progress."""

import os
import re
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread
from typing import IO

from cutbook.api.service.proof.keyring import sync_folder
from cutbook.domain.parsing import encode
from cutbook.domain.refusal import Refusal
from cutbook.ops.settings import Settings
from cutbook.projections.log.progress import Progress


def print_json(value: object, file: IO[str] | None = None) -> None:
    print(encode(value).decode(), file=file)


def plain_table(header: list[str], rows: list[list[str]], right: list[bool]) -> str:
    """Columns that are never cut or wrapped, so that every figure can be read and searched for."""
    lines = [[re.sub(r"[\t\r\n]", " ", text) for text in row] for row in (header, *rows)]
    widths = [max(len(row[index]) for row in lines) for index in range(len(header))]
    lines.insert(1, ["-" * width for width in widths])
    padded = (zip(row, widths, right, strict=True) for row in lines)
    return "\n".join("  ".join(t.rjust(w) if figure else t.ljust(w) for t, w, figure in row).rstrip() for row in padded)


def write(parts: Iterable[bytes], output: Path | None, private: bool = False) -> None:
    """To standard output, or to a file that appears only once it is whole. Only its owner can read a `private` one."""
    if output is None or str(output) == "-":
        _fill(sys.stdout.buffer, parts, private)
        return
    store = Path(Settings.read(os.environ).database)
    if output.exists() and store.is_file() and output.samefile(store):
        raise Refusal("usage", f"{output} is the store itself.")
    if output.exists() and not output.is_file():
        with output.open("wb") as device:
            _fill(device, parts, private)
        return
    partial = output.with_name(f"{output.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(0o600 if private else 0o666, exist_ok=False)
        with partial.open("wb") as file:
            _fill(file, parts, private)
            os.fsync(file.fileno())
        partial.replace(output)
        sync_folder(output.parent)
    finally:
        partial.unlink(missing_ok=True)


def _fill(file: IO[bytes], parts: Iterable[bytes], private: bool) -> None:
    if private and os.name == "posix" and stat.S_ISREG(os.fstat(file.fileno()).st_mode):
        with suppress(PermissionError):  # Somebody else's file keeps the mode that they gave it.
            os.fchmod(file.fileno(), 0o600)
    file.writelines(parts)
    file.flush()


@contextmanager
def progress(what: str, unit: str) -> Iterator[Progress]:
    """Long work shows its progress on standard error: in place on a terminal, and otherwise a line now and then.

    A thread of its own prints it, since the work may hold the log's lock, and a terminal or a pager can stop reading.
    """
    terminal = sys.stderr.isatty()
    finished = Event()
    state: str | None = None

    def note(done: int, total: int) -> None:
        nonlocal state
        state = f"{done:,} of {total:,} {unit} ({100 * done // total}%)" if done and total else f"{total:,} {unit} read"

    def show() -> None:
        pause, shown = 0.5, False
        with suppress(OSError):
            while not finished.wait(pause):
                if state:
                    pause, shown = 0.1 if terminal else 5, True
                    line = f"\r\x1b[K{what}: {state}" if terminal else f"{what}: {state}\n"
                    print(line, end="", file=sys.stderr, flush=True)
            if terminal and shown:
                print("\r\x1b[K", end="", file=sys.stderr, flush=True)

    printer = Thread(target=show, name="progress", daemon=True)
    printer.start()
    try:
        yield note
    finally:
        finished.set()
        printer.join()
