"""What wraps an event in the log: its stamp, its position and its hash. docs/format.md is the specification."""

import re
from binascii import unhexlify
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from hashlib import sha256
from typing import Literal

import msgspec
from msgspec import Raw

from cutbook.domain.house.shifts import ALL_DAY
from cutbook.domain.parsing import encode
from cutbook.domain.record.stored_values import StoredReader, is_about_something_new
from cutbook.domain.record.versions import NAMES, VERSIONS, AnyEvent
from cutbook.domain.refusal import LaterRelease, Refusal
from cutbook.domain.table.commands import AnyCommand
from cutbook.domain.table.events import TableEvent
from cutbook.domain.values import Value

Via = Literal["api", "console", "command_line", "import", "late"]

NO_HASH = bytes(32)

# What evolving a forged event can raise. Whoever checks a record must report it and go on.
FORGED = (Refusal, LookupError, TypeError, ValueError, AttributeError, ArithmeticError)

_UNREADABLE = (msgspec.MsgspecError, UnicodeError, RecursionError, LookupError, TypeError)
_NO_COMMAND = Raw(b"null")
_WRAPPER = b'{"hash":"%b","body":%b}'
_HASH, _BODY = slice(9, 73), slice(82, -1)
_POSITION = re.compile(rb'{"position":([0-9]{1,18}),')


class Stamp(Value, frozen=True, omit_defaults=True):
    """Who made an entry, when, and with what command. It is stored once, with the first of the entry's events."""

    by: str
    via: Via
    at: datetime
    recorded: datetime
    day: date
    events: int
    own_day: date | None = None  # the gaming day of `at`, if that had closed
    shift: str = ALL_DAY
    second: str | None = None
    key: str | None = None
    batch: int = 1
    command: Raw = _NO_COMMAND  # left undecoded until it is wanted: loading a table does not need it


class Body(Value, frozen=True, omit_defaults=True):
    position: int
    entry: int
    event: AnyEvent
    stamp: Stamp | None = None


class Row(Value, frozen=True, gc=False):
    """One event exactly as it is stored."""

    position: int
    stream: str
    version: int
    name: str
    stored: bytes

    @property
    def hash(self) -> bytes:
        return claimed_hash(self.stored)

    def follows(self, previous: bytes) -> bool:
        return self.stored == _sealed(previous, self.stream, self.version, self.name, self.stored[_BODY])[1]

    def hash_after(self, previous: bytes) -> bytes:
        """The hash that it should have."""
        return _sealed(previous, self.stream, self.version, self.name, self.stored[_BODY])[0]

    def __str__(self) -> str:
        return f"event {self.position} ({self.name}, {self.stream} version {self.version})"


class Entry(Value, frozen=True):
    """The events of one command, which are stored all together or not at all."""

    stamp: Stamp
    events: tuple[AnyEvent, ...]
    rows: Sequence[Row]

    @property
    def stream(self) -> str:
        return self.rows[0].stream

    @property
    def version(self) -> int:
        return self.rows[0].version

    @property
    def position(self) -> int:
        return self.rows[0].position

    @property
    def table_events(self) -> tuple[TableEvent, ...]:
        """The events of an entry that is known to be in a session's stream."""
        return self.events  # type: ignore[return-value]

    @property
    def command(self) -> AnyCommand:
        try:
            command: AnyCommand = _COMMANDS.read(self.stamp.command)
        except _UNREADABLE as error:
            raise _refusal_for(self.rows[0], "its command", error) from None
        return command


_BODIES = StoredReader(Body)
_COMMANDS = StoredReader(AnyCommand)


def damaged(row: Row, problem: str) -> Refusal:
    return Refusal("damaged_log", f"The log is damaged at {row}: {problem}. Run `cutbook verify`.")


def seal(previous: bytes, position: int, stream: str, version: int, stamp: Stamp, events: Sequence[AnyEvent]) -> Entry:
    """Chain an entry after the hash `previous`. `position` and `version` are those of its first event."""
    rows = []
    for offset, event in enumerate(events):
        name, body = NAMES[type(event)], encode(Body(position + offset, position, event, None if offset else stamp))
        previous, stored = _sealed(previous, stream, version + offset, name, body)
        rows.append(Row(position + offset, stream, version + offset, name, stored))
    return Entry(stamp, tuple(events), rows)


def _sealed(previous: bytes, stream: str, version: int, name: str, body: bytes) -> tuple[bytes, bytes]:
    digest = sha256(previous + f"{stream}\n{version}\n{name}\n".encode() + body).digest()
    return digest, _WRAPPER % (digest.hex().encode(), body)


def claimed_hash(stored: bytes) -> bytes:
    try:
        return unhexlify(stored[_HASH])
    except (ValueError, TypeError):
        return NO_HASH


def claimed_position(stored: bytes) -> int:
    found = _POSITION.match(stored, _BODY.start)
    return int(found[1]) if found else 0


def read(row: Row) -> Body:
    """A row's body, with its event in today's shape whatever version it was stored at."""
    if (version := VERSIONS.get(row.name)) is None:
        raise LaterRelease(str(row))
    try:
        body: Body = _BODIES.read(version.upcast(row.stored[_BODY]))
    except _UNREADABLE as error:
        raise _refusal_for(row, "it", error) from None
    if type(body.event) is not version.event:
        raise damaged(row, f"it holds a {body.event.type}")
    return body


def _refusal_for(row: Row, part: str, error: Exception) -> Refusal:
    if is_about_something_new(error):
        return LaterRelease(f"part of {row} ({error})")
    return damaged(row, f"{part} cannot be read ({error})")


def entries(rows: Iterable[Row]) -> Iterator[Entry]:
    """Group rows, which must begin and end with whole entries."""
    remaining = iter(rows)
    for first in remaining:
        body = read(first)
        if body.stamp is None:
            raise damaged(first, "the start of its entry is missing")
        if body.stamp.events == 1:
            yield Entry(body.stamp, (body.event,), [first])
            continue
        group, events = [first], [body.event]
        for _ in range(body.stamp.events - 1):
            row = next(remaining, None)
            if row is None or (more := read(row)).entry != body.entry or row.stream != first.stream:
                raise damaged(first, "the rest of its entry is missing")
            group.append(row)
            events.append(more.event)
        yield Entry(body.stamp, tuple(events), group)
