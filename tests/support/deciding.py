"""The table's rules with no store: given some commands, when another comes, then these events or this refusal."""

from contextlib import contextmanager

import pytest

from cutbook.domain.money import USD
from cutbook.domain.parsing import convert
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import Command
from cutbook.domain.table.session import Session, decide
from cutbook.domain.table.waiting import waiting_for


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
        """A rule's refusal ends by saying what the table is waiting for, which `message` leaves out."""
        with refusal(code, f"{message} {waiting_for(self.table)}", field):
            self.play(command)


def at_table(*commands, currency=USD):
    table = TableInPlay(currency)
    table.play(*commands)
    return table


def command(kind, /, **fields):
    return {"type": kind, **fields}


def let_stand(bet):
    return bet | {"let_stand": "called in time"}


def doubler(label, player, stake, side):
    return command("place_bet", bet=label, player=player, kind="doubler", stake=stake, side=side)


def monte_carlo(label, player, *bets):
    """Plain bets, as the legs of one."""
    legs = [{name: one[name] for name in one if name not in ("type", "bet", "player")} for one in bets]
    return command("place_bet", bet=label, player=player, kind="monte_carlo", legs=legs)


def no_ace_deuce_jack(label, player, stake):
    return command("place_bet", bet=label, player=player, kind="no_ace_deuce_jack", stake=stake)


def turn(pile, card):
    return command("expose", pile=pile, card=card)


def pile_deal():
    """At the table of `pile_opening`."""
    return [command("shuffle", player="Ana"), command("cut", player="Cho"), command("deal_piles")]


CLOSE_BETS = command("close_bets")
ADD = command("add_to_layout")
