"""What a client sends to a table, and what it is answered."""

from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from cutbook.api.service.access import Caller
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table.session import Events
from cutbook.domain.values import Value
from cutbook.projections.log.application import scoped_key

LONGEST_BATCH = 500


class Recorded(Value, frozen=True):
    """`version` is the table's, after these events. Send it as If-Match to be refused if the table moves on."""

    events: Events
    version: int


@dataclass(frozen=True, slots=True)
class Submission:
    """`second` is a second person who has proved who they are; `versions` are those at which the table may be.

    `spellings` are the forms in which the key may have been stored, if there is more than one.
    """

    caller: Caller
    table: str
    commands: tuple[c.AnyCommand, ...]
    key: str | None = None
    second: Caller | None = None
    versions: Container[int] | None = None
    spellings: tuple[str, ...] = ()

    @property
    def scoped_key(self) -> str | None:
        return self.key and scoped_key(self.table, self.key)

    @property
    def known_as(self) -> list[str]:
        return [scoped_key(self.table, key) for key in self.spellings or [self.key] if key]


def without_envelope(command: c.AnyCommand, table: str, key: str | None) -> c.AnyCommand:
    """A command as it is stored and compared: the table and the key are kept beside it."""
    if command.table is None and command.key is None:
        return command
    if command.table not in (None, table):
        raise Refusal("invalid", f"The command names table {command.table}, but was sent to {table}.")
    if command.key not in (None, key):
        raise Refusal("invalid", "The 'key' in the command must equal the Idempotency-Key header.")
    return msgspec.structs.replace(command, table=None, key=None)


class Answer(NamedTuple):
    recorded: Recorded
    repeated: bool  # whether this is a first answer, given again
