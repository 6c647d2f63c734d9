"""A command that says where it belongs is refused anywhere else."""

from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table.state import Table


def hand_for(table: Table, command: c.AnyCommand) -> str:
    """The hand that a command would belong to now."""
    starts_one = isinstance(command, c.Shuffle) and table.hand is None
    return table.name_of_hand(table.hands + starts_one)


def check_place(table: Table, strikable_entry: int | None, command: c.AnyCommand, meant: c.MeantFor) -> None:
    if meant.entry and not isinstance(command, c.Strike):
        raise Refusal("invalid", "Only an undo is meant for an entry.", field="meant_for")
    if meant.hand not in (None, here := hand_for(table, command)):
        instead = "no hand has started" if here.endswith(".0") else f"would go into hand {here}"
        raise Refusal("wrong_place", f"This was meant for hand {meant.hand}, but {instead}.")
    if meant.banker not in (None, table.banker):
        holder = table.banker or "nobody"
        raise Refusal("wrong_place", f"This was meant for the bank of {meant.banker}, but {holder} holds the bank.")
    if meant.entry not in (None, strikable_entry):
        raise Refusal("wrong_place", "The entry that this undo was meant for is not the latest. Nothing is struck.")
