"""The table's rules with no store: given some commands, when another comes, then these events or this refusal."""

from contextlib import contextmanager

import pytest

from cutbook.domain.money import USD
from cutbook.domain.parsing import convert
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import Command
from cutbook.domain.table.session import Session, decide


@contextmanager
def refusal(code, message, field=None):
    """The very refusal: its code, all of its words, and the field that it blames."""
    with pytest.raises(Refusal) as caught:
        yield
    found, expected = (caught.value.code, caught.value.message, caught.value.field), (code, message, field)
    assert found == expected, f"{found} is not {expected}"


def typed(*commands):
    """Commands as a client sends them, or lists of them, as one list of values."""
    flat = (one for command in commands for one in (command if isinstance(command, list) else [command]))
    return [convert(one, Command) if isinstance(one, dict) else one for one in flat]


class TableInPlay:
    def __init__(self, currency=USD):
        self.session = Session.unopened("M1", currency)

    @property
    def table(self):
        return self.session.table

    def play(self, *commands):
        """Gives the events of all the commands."""
        decided = []
        for command in typed(*commands):
            events, self.session = decide(self.session, command)
            decided += events
        return decided

    def refuses(self, command, code, message, field=None):
        with refusal(code, message, field):
            self.play(command)


def at_table(*commands, currency=USD):
    table = TableInPlay(currency)
    table.play(*commands)
    return table
