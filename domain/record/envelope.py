"""The stored format, version 1. docs/format.md is its specification; what is written here must open for ever."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, datetime
from hashlib import sha256
from typing import Literal, get_args

import msgspec
from msgspec import Raw

from cutbook.domain.corrections.amendments import CorrectionEvent
from cutbook.domain.corrections.cases import CaseEvent
from cutbook.domain.house.site import SiteEvent
from cutbook.domain.house.staff import StaffEvent
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import AnyCommand
from cutbook.domain.table.events import TableEvent
from cutbook.domain.values import Value

AnyEvent = TableEvent | CorrectionEvent | CaseEvent | SiteEvent | StaffEvent
Via = Literal["api", "console", "command_line", "import", "late"]

NAMES = {kind: f"{kind.__struct_config__.tag}.v1" for kind in get_args(AnyEvent)}
NO_HASH = bytes(32)
SITE, STAFF = "site", "staff"

_NO_COMMAND = Raw(b"null")
_WRAPPER = b'{"hash":"%b","body":%b}'
_HASH, _BODY = slice(9, 73), slice(82, -1)
_POSITION = re.compile(rb'{"position":([0-9]{1,18}),')


def session_stream(table: str, session: int) -> str:
    return f"table/{table}/{session}"


def corrections_stream(hand: str) -> str:
    return f"hand/{hand}"


def case_stream(case: str) -> str:
    return f"case/{case}"


def stream_of_hand(hand: str) -> str:
    table, session, _ = hand.split(".")
    return session_stream(table, int(session))


class Stamp(Value, frozen=True, omit_defaults=True):
    """Who made an entry, when, and with what command. It is stored once, with the first of the entry's events."""

    by: str
    via: Via
    at: datetime
    recorded: datetime
    day: date
    events: int
    own_day: date | None = None  # the gaming day of `at`, if that had closed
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
        """The hash that the row claims."""
        try:
            return bytes.fromhex(self.stored[_HASH].decode())
        except ValueError:
            return NO_HASH

    def follows(self, previous: bytes) -> bool:
        return self.stored == _sealed(previous, self.stream, self.version, self.name, self.stored[_BODY])[1]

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
            return _decode_command(self.stamp.command)
        except msgspec.MsgspecError as error:
            raise damaged(self.rows[0], f"its command cannot be read ({error})") from None


encode = msgspec.json.Encoder().encode
_decode_body = msgspec.json.Decoder(Body).decode
_decode_command: Callable[[Raw], AnyCommand] = msgspec.json.Decoder(AnyCommand).decode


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


def claimed_position(stored: bytes) -> int:
    found = _POSITION.match(stored, _BODY.start)
    return int(found[1]) if found else 0


def read(row: Row) -> Body:
    try:
        body = _decode_body(row.stored[_BODY])
        if NAMES[type(body.event)] == row.name:
            return body
        problem = f"it holds a {body.event.type}"
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        problem = f"it cannot be read ({error})"
    if row.name not in NAMES.values():
        raise Refusal("unknown_event", f"This Cutbook does not know {row}. A later release may have written it.")
    raise damaged(row, problem)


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
