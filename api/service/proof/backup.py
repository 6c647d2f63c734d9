"""The whole log with its stored bytes, out to a file and back into an empty store of either kind."""

from collections.abc import Iterator
from itertools import islice
from typing import IO

import msgspec

from cutbook.domain.house.site import FORMAT, another_format
from cutbook.domain.parsing import encode
from cutbook.domain.record import envelope
from cutbook.domain.record.envelope import Row
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value
from cutbook.projections.log.application import Log
from cutbook.projections.log.streams import PAGE
from cutbook.projections.progress import Progress, unwatched
from cutbook.projections.proof.checkpoints import stored_checkpoints
from cutbook.projections.saved_text import encoding_of, lines_of

LONGEST_LINE = 16 * 2**20


class _Header(Value, frozen=True, tag="cutbook-log"):
    format: int
    events: int
    checkpoints: int


class _Event(Value, frozen=True, tag="event"):
    position: int
    stream: str
    version: int
    name: str
    stored: str


class _Checkpoint(Value, frozen=True, tag="checkpoint"):
    signed: int
    note: str


_decode = msgspec.json.Decoder(_Header | _Event | _Checkpoint).decode


def export_log(log: Log, progress: Progress = unwatched) -> Iterator[bytes]:
    with log.database.reading():
        size, (checkpoints,) = log.size(), log.database.select("SELECT COUNT(*) FROM checkpoints")[0]
        yield encode(_Header(FORMAT, size, checkpoints)) + b"\n"
        for row in log.rows():
            stored = row.stored.decode(errors="replace")
            yield encode(_Event(row.position, row.stream, row.version, row.name, stored)) + b"\n"
            if not row.position % PAGE:
                progress(row.position, size)
        for signed, note in stored_checkpoints(log.database):
            yield encode(_Checkpoint(signed, note)) + b"\n"


def restore(log: Log, file: IO[bytes], progress: Progress = unwatched) -> int:
    """Load a backup whole, or not at all. Its chain is checked on the way in."""
    lines = _lines(file)
    header = next(lines, None)
    if not isinstance(header, _Header):
        raise Refusal("bad_backup", "That is not a file that `cutbook export log` wrote.")
    if header.format != FORMAT:
        raise another_format("backup", header.format)
    with log.database.writing("log"):
        if size := log.size():
            raise Refusal("store_not_empty", f"A backup is restored into an empty store, and this has {size} events.")
        entries = envelope.entries(_rows(lines, header.events))
        while batch := list(islice(entries, PAGE // 2)):
            log.append(batch)
            progress(batch[-1].rows[-1].position, header.events)
        number = 0
        for number, line in enumerate(lines, 1):
            if not isinstance(line, _Checkpoint) or not 0 <= line.signed < 2**62 or "\0" in line.note:
                raise Refusal("bad_backup", "The backup has more after its events than checkpoints.")
            log.database.insert("checkpoints", [(number, line.signed, line.note)])
        if number != header.checkpoints:
            raise Refusal(
                "bad_backup", f"The backup has {number} of its {header.checkpoints} checkpoints: it is cut short."
            )
    return header.events


def _lines(file: IO[bytes]) -> Iterator[object]:
    for number, line in enumerate(lines_of(file, encoding_of(file) or "utf-8", LONGEST_LINE), 1):
        try:
            if line.strip():
                yield _decode(line)
        except (msgspec.MsgspecError, UnicodeError, RecursionError):
            raise Refusal("bad_backup", f"Line {number} is not a line that `cutbook export log` wrote.") from None


def _rows(lines: Iterator[object], events: int) -> Iterator[Row]:
    previous = envelope.NO_HASH
    for position in range(1, events + 1):
        line = next(lines, None)
        if not isinstance(line, _Event) or line.position != position:
            raise Refusal(
                "bad_backup", f"The backup lacks event {position} of {events}: it is cut short, or was edited."
            )
        row = Row(position, line.stream, line.version, line.name, line.stored.encode())
        if not row.follows(previous):
            raise Refusal("bad_backup", f"The backup's chain is broken at {row}.")
        previous = row.hash
        yield row
