"""The log's stored bytes and what is kept beside them, out to a file and back into an empty store of either kind."""

from collections.abc import Iterator
from itertools import islice
from typing import IO, Annotated, TypeVar

import msgspec
from msgspec import Meta
from msgspec.structs import astuple

from cutbook.domain.house.particulars import Particulars
from cutbook.domain.parsing import encode
from cutbook.domain.record import envelope
from cutbook.domain.record.envelope import Row
from cutbook.domain.record.format import check_format
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value
from cutbook.projections.log import passwords
from cutbook.projections.log.aggregates import Aggregates
from cutbook.projections.log.application import Log
from cutbook.projections.log.later_releases import stored_format
from cutbook.projections.log.progress import Progress, unwatched
from cutbook.projections.log.recorder import BEYOND
from cutbook.projections.log.streams import PAGE
from cutbook.projections.players.register import REGISTER, Register, RegisterRow
from cutbook.projections.proof.stored_checkpoints import stored_checkpoints
from cutbook.projections.saved_text import encoding_of, lines_of

LONGEST_LINE = 16 * 2**20


class _Header(Value, frozen=True, omit_defaults=True, tag="cutbook-log"):
    format: int
    events: int
    checkpoints: int
    register: int = 0
    passwords: int = 0


class _Event(Value, frozen=True, tag="event"):
    position: int
    stream: str
    version: int
    name: str
    stored: str


class _Checkpoint(Value, frozen=True, tag="checkpoint"):
    signed: int
    note: str


class _Registered(Value, frozen=True, tag="register"):
    position: Annotated[int, Meta(ge=1, le=2**62)]
    player: str
    salt: str
    name: str
    card: str
    notes: str


class _Password(Value, frozen=True, tag="password"):
    hash: str


_Line = TypeVar("_Line", _Registered, _Password)
_decode = msgspec.json.Decoder(_Header | _Event | _Checkpoint | _Registered | _Password).decode


def export_log(log: Log, progress: Progress = unwatched, with_passwords: bool = True) -> Iterator[bytes]:
    """A store that has not been upgraded gives a backup of its own format, with nothing beside its log."""
    with log.database.reading():
        tables = log.database.tables()
        registered = log.database.select(f"SELECT COUNT(*) FROM {REGISTER}")[0][0] if REGISTER in tables else 0
        hashes = passwords.all_hashes(log.database) if with_passwords and passwords.PASSWORDS in tables else []
        size = log.size()
        (checkpoints,) = log.database.select("SELECT COUNT(*) FROM checkpoints")[0]
        yield encode(_Header(stored_format(log.database), size, checkpoints, registered, len(hashes))) + b"\n"
        for row in log.rows():
            stored = row.stored.decode(errors="replace")
            yield encode(_Event(row.position, row.stream, row.version, row.name, stored)) + b"\n"
            if not row.position % PAGE:
                progress(row.position, size)
        for entry in Register(log.database).between(-BEYOND) if registered else ():
            yield (
                encode(_Registered(entry.position, entry.player, entry.salt, entry.name, entry.card, entry.notes))
                + b"\n"
            )
        yield from (encode(_Password(hashed)) + b"\n" for hashed in hashes)
        for signed, note in stored_checkpoints(log.database):
            yield encode(_Checkpoint(signed, note)) + b"\n"


def passwords_in_the_log(log: Log) -> tuple[list[str], int]:
    """Who still signs in with a password whose hash the first release put in the log; and how many it has in all."""
    with log.database.reading():
        members = Aggregates(Log(log.database, snapshots=False)).staff().state.members.values()
        hashes = [one.digest for one in passwords.hashes_in(log)]
    exposed = {*hashes, *map(passwords.digest_of, hashes)}
    return [one.name for one in members if one.password in exposed], len(hashes)


def check_is_one(file: IO[bytes]) -> None:
    """By its first line, so that no store need be made for the wrong file."""
    _header(_lines(file))


def restore(log: Log, file: IO[bytes], progress: Progress = unwatched) -> int:
    """Load a backup whole, or not at all. Its chain is checked on the way in."""
    lines = _lines(file)
    header = _header(lines)
    with log.database.writing("log"):
        if size := log.size():
            raise Refusal("store_not_empty", f"A backup is restored into an empty store, and this has {size} events.")
        entries = envelope.entries(_rows(lines, header.events))
        while batch := list(islice(entries, PAGE // 2)):
            log.append(batch)
            progress(batch[-1].rows[-1].position, header.events)
        _restore_beside(log, lines, header)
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


def _header(lines: Iterator[object]) -> _Header:
    header = next(lines, None)
    if not isinstance(header, _Header):
        raise Refusal("bad_backup", "That is not a file that `cutbook export log` wrote.")
    check_format("backup", header.format)
    return header


def _restore_beside(log: Log, lines: Iterator[object], header: _Header) -> None:
    """Whether the register is as the log says is for the verifier, so that an edited one can be examined."""
    entries = _next(lines, _Registered, header.register, "rows of the register")
    last = 0
    while page := list(islice(entries, PAGE)):
        if any(
            one.position <= before for one, before in zip(page, [last, *(one.position for one in page)], strict=False)
        ):
            raise Refusal("bad_backup", "The rows of the backup's register are out of order: it was edited.")
        log.database.check_holds(page)
        Register(log.database).add(
            RegisterRow.of(one.position, one.player, one.salt, Particulars(one.name, one.card, one.notes))
            for one in page
        )
        last = page[-1].position
    for hashed in {line.hash for line in _next(lines, _Password, header.passwords, "passwords")}:
        passwords.keep(log.database, hashed)


def _next(lines: Iterator[object], kind: type[_Line], count: int, what: str) -> Iterator[_Line]:
    for number in range(count):
        line = next(lines, None)
        if not isinstance(line, kind) or any("\0" in str(field) for field in astuple(line)):
            raise Refusal(
                "bad_backup", f"The backup has {number} of its {count} {what}: it is cut short, or was edited."
            )
        yield line


def _lines(file: IO[bytes]) -> Iterator[object]:
    for number, line in enumerate(lines_of(file, encoding_of(file) or "utf-8", LONGEST_LINE), 1):
        try:
            if line.strip():
                yield _decode(line)
        except (msgspec.MsgspecError, UnicodeError, RecursionError):
            cause = ": the backup is cut short there, or is damaged" if number > 1 else ""
            message = f"Line {number} is not a line that `cutbook export log` wrote{cause}."
            raise Refusal("bad_backup", message) from None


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
