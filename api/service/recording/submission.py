"""What a client sends to a table, and what it is answered."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from cutbook.api.service.access import Caller
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table.session import Events
from cutbook.domain.values import Value
from cutbook.projections.log.application import scoped_key
from cutbook.projections.log.streams import Mark

LONGEST_BATCH = 500


class Recorded(Value, frozen=True, omit_defaults=True):
    """`version` and `etag` are the table's, after these events. Send one as If-Match to be refused if it moves on.

    There are `warnings` if a player or the table is known under another spelling.
    """

    events: Events
    version: int
    etag: str
    warnings: tuple[str, ...] = ()

    @classmethod
    def up_to(cls, mark: Mark, events: Events) -> "Recorded":
        return cls(events, mark.position, mark.etag)


class Answer(NamedTuple):
    recorded: Recorded
    repeated: bool  # whether this is a first answer, given again


@dataclass(frozen=True, slots=True)
class Submission:
    """`second` is a second person who has proved who they are; `if_match` has versions, ETags or `*`.

    `spellings` are the forms in which the key may have been stored, if there is more than one.
    """

    caller: Caller
    table: str
    commands: tuple[c.AnyCommand, ...]
    key: str | None = None
    second: Caller | None = None
    if_match: Collection[int | str] | None = None
    spellings: tuple[str, ...] = ()

    @property
    def scoped_key(self) -> str | None:
        return self.key and scoped_key(self.table, self.key)

    @property
    def known_as(self) -> list[str]:
        return [scoped_key(self.table, key) for key in self.spellings or [self.key] if key]

    def expects(self, table: Mark) -> bool:
        """As RFC 9110 has it, `*` is any table that has been opened."""
        if (wanted := self.if_match) is None:
            return True
        tagged = any(table.has_etag(one) for one in wanted if isinstance(one, str))
        return tagged or table.position in wanted or ("*" in wanted and table.position > 0)


def without_envelope(command: c.AnyCommand, table: str, key: str | None) -> c.AnyCommand:
    """A command as it is stored and compared: the table and the key are kept beside it."""
    if command.table is None and command.key is None:
        return command
    if command.table not in (None, table):
        raise Refusal("invalid", f"The command names table {command.table}, but was sent to {table}.")
    if command.key not in (None, key):
        raise Refusal("invalid", "The 'key' in the command must equal the Idempotency-Key header.")
    return msgspec.structs.replace(command, table=None, key=None)


def as_stored(command: c.AnyCommand) -> c.AnyCommand:
    """An opening's currency is only checked. The event has the store's."""
    return msgspec.structs.replace(command, currency=None) if isinstance(command, c.OpenTable) else command


def numbered(refusal: Refusal, number: int, *, of: int) -> Refusal:
    """The refusal of one command among several says which."""
    which = f"Command {number} of {of}: " if of > 1 else ""
    return Refusal(refusal.code, f"{which}{refusal}", field=refusal.field)
