"""Holding the register against the commitments in the log."""

from collections.abc import Iterator
from functools import cached_property

from cutbook.domain.house.players import Committing, PlayerErased
from cutbook.domain.record.envelope import Entry, Row
from cutbook.domain.record.streams import PLAYERS
from cutbook.projections.log.application import Log
from cutbook.projections.log.damage import readable
from cutbook.projections.players.register import REGISTER, Register, RegisterRow
from cutbook.projections.proof.finding import Finding


class RegisterCheck:
    """A finding never quotes the register, since findings are stored and a name must stay erasable."""

    def __init__(self, log: Log, tables: dict[str, list[str]]) -> None:
        self._log = log
        self._register = Register(log.database) if tables.get(REGISTER) == list(RegisterRow._fields) else None
        self._expected: dict[int, tuple[Row, Committing]] = {}
        self._erasures: list[tuple[Row, str]] = []

    def expect(self, entry: Entry) -> None:
        for row, event in zip(entry.rows, entry.events, strict=True):
            if isinstance(event, Committing):
                self._expected[row.position] = (row, event)
            elif isinstance(event, PlayerErased):
                self._erasures.append((row, event.player))

    def findings(self, after: int, upto: int) -> Iterator[Finding]:
        """For a stretch of the log, all of whose entries have been expected."""
        expected = self._expected
        erasures = self._erasures
        self._expected = {}
        self._erasures = []
        for found in self._register.between(after, upto) if self._register else ():
            if found.position not in expected:
                yield Finding("register", "the register has an entry that the log does not vouch for", found.position)
                continue
            row, event = expected.pop(found.position)
            if not _is_as_committed(found, event):
                yield Finding.at(row, "register", f"the register's entry for {event.player} has been edited")
        for row, event in expected.values():
            if event.player not in self._erased:
                yield Finding.at(row, "register", f"the register's entry for {event.player} is gone, with no erasure")
        for row, player in erasures:
            if self._register and self._register.history([player]):
                yield Finding.at(row, "register", f"{player} was erased, but the register still has an entry")

    @cached_property
    def _erased(self) -> set[str]:
        bodies = map(readable, self._log.back_through(PLAYERS, (PlayerErased,)))
        return {body.event.player for body in bodies if body and isinstance(body.event, PlayerErased)}


def _is_as_committed(found: RegisterRow, event: Committing) -> bool:
    said = found.particulars
    return (
        all(isinstance(text, str) for text in found[1:])
        and found == RegisterRow.of(found.position, event.player, found.salt, said)
        and said.commitment(event.player, found.salt) == event.commitment
    )
