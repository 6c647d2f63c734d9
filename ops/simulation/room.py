"""The tables of a simulated room."""

from collections.abc import Iterator
from random import Random

from cutbook.domain.games import GAMES
from cutbook.domain.table.commands import Command
from cutbook.domain.values import GameName, Rules
from cutbook.ops.simulation.table import PLAYERS, TABLE_NAMES, SimulatedTable

RULES = Rules(min_bet=500, chip=25)


def endless(name: str, number: int) -> Iterator[Command]:
    """One table's commands. Tables take the three games in turn."""
    table = SimulatedTable(name, list(GAMES)[number % len(GAMES)], RULES, Random(name))
    yield from table.open()
    while True:
        yield from table.hand()


def table_of(game: GameName, seed: object, rules: Rules = RULES) -> SimulatedTable:
    """Each game has a table, and players, of its own."""
    players = PLAYERS[list(GAMES).index(game) :: len(GAMES)]
    return SimulatedTable(TABLE_NAMES[game], game, rules, Random(f"{seed} {game}"), players)


def room(seed: object) -> list[SimulatedTable]:
    return [table_of(game, seed) for game in GAMES]
