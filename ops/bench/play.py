"""Simulated play to feed to a server or a store."""

from collections.abc import Iterator
from datetime import datetime
from heapq import merge
from itertools import islice
from random import Random

from cutbook.api.service.recording import Recorder, Submission, bare
from cutbook.api.service.service import Service
from cutbook.domain.commands import Command
from cutbook.domain.games import GAMES
from cutbook.domain.record import encode
from cutbook.domain.values import Rules
from cutbook.ops.simulator import PLAYERS, TABLE_NAMES, SimulatedTable

RULES = Rules(min_bet=500, chip=25)


def endless(name: str, number: int) -> Iterator[Command]:
    """One table's commands. Tables take the three games in turn."""
    table = SimulatedTable(name, list(GAMES)[number % len(GAMES)], RULES, Random(name))
    yield from table.open()
    while True:
        yield from table.hand()


def bodies(name: str, number: int, count: int) -> list[bytes]:
    return [encode(command) for command in islice(endless(name, number), count)]


def room(seed: object) -> list[SimulatedTable]:
    return [
        SimulatedTable(TABLE_NAMES[game], game, RULES, Random(f"{seed} {game}"), PLAYERS[index :: len(GAMES)])
        for index, game in enumerate(GAMES)
    ]


def record_night(service: Service, tables: list[SimulatedTable], hands: int, start: datetime) -> None:
    """Each command has a key, as it would over HTTP."""
    with service.writer.draft() as draft:
        recorder = Recorder(draft)
        for command in merge(*(table.night(hands, start) for table in tables), key=lambda one: one.at or start):
            table, key = command.table or "", f"{tables[0].random.getrandbits(128):032x}"
            recorder.record(Submission(service.operator, table, (bare(command, table, None),), key))
