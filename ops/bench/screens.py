"""From a tap to both of its table's screens, with the floor watched too: one server process, on each store."""

import asyncio
import json
import resource
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from statistics import quantiles
from time import perf_counter

from cutbook.ops.bench.memory import peak_mib
from cutbook.ops.bench.play import bodies
from cutbook.ops.bench.wire import UNLIMITED, Refused, Wire
from cutbook.ops.simulation.cluster import Cluster
from cutbook.ops.simulation.processes import Installation

TAP_EVERY = 9  # seconds
TAPS_AT = {25: 24, 500: 10, 1000: 7, 2000: 5}  # tables, and taps at each
_OPENING = 12  # commands, after which a table has been opened and is about to play


class _Table:
    def __init__(self, number: int, taps: int) -> None:
        self.name = f"T{number}"
        self._random = Random(number)
        self._commands = list(enumerate(bodies(self.name, number, _OPENING + number % 15 + taps)))
        self._before = self._commands[:-taps]
        self._taps = self._commands[-taps:]

    async def set_up(self, port: int, token: str, closing_all: ExitStack) -> None:
        with closing(await Wire.to(port, token)) as pit:
            for key, command in self._before:
                await pit.record(self.name, key, command)
        self._screens = [closing_all.enter_context(closing(await Wire.to(port, token))) for _ in range(2)]
        for screen in self._screens:
            await screen.watch(f"/tables/{self.name}")
            await screen.next_version()

    async def play(self, pit: Wire, began: float) -> list[float]:
        """A tap falls anywhere in its nine seconds. It is timed from when it was due, so a stall is not hidden."""
        waits = []
        for turn, (key, command) in enumerate(self._taps):
            due = began + (turn + self._random.random()) * TAP_EVERY
            await asyncio.sleep(due - perf_counter())
            version = json.loads(await pit.record(self.name, key, command))["version"]
            for screen in self._screens:
                while await screen.next_version() < version:
                    pass
            waits.append(perf_counter() - due)
        return waits


async def _floor(port: int, token: str, count: int, taps: int) -> list[float]:
    tables = [_Table(number, taps) for number in range(count)]
    few_at_once = asyncio.Semaphore(64)

    async def set_up(table: _Table) -> None:
        async with few_at_once:
            await table.set_up(port, token, closing_all)

    async def watch_the_floor() -> None:
        while True:
            await floor.next_version()

    with ExitStack() as closing_all:
        await asyncio.gather(*map(set_up, tables))
        # Not before now: setting up can take longer than the server keeps an idle connection.
        floor, *pits = [closing_all.enter_context(closing(await Wire.to(port, token))) for _ in range(1 + count)]
        await floor.watch("/floor")
        closing_all.callback(asyncio.create_task(watch_the_floor()).cancel)
        began = perf_counter() + 2
        playing = (table.play(pit, began) for table, pit in zip(tables, pits, strict=True))
        played = await asyncio.wait_for(asyncio.gather(*playing), 600)
    return [1000 * wait for waits in played for wait in waits]


def measure(cluster: Cluster, folder: Path) -> Iterator[str]:
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    for store in ("PostgreSQL", "SQLite"):
        fewest = 0.0
        for count, taps in TAPS_AT.items():
            address = cluster.url(cluster.new_database()) if store == "PostgreSQL" else str(folder / f"{count}.db")
            site = Installation(address, folder, **UNLIMITED)
            token = site.token("supervisor")
            size = f"{store}, {count:,} tables and {2 * count:,} screens"
            with closing(site.serve(folder / "requests.log")) as server:
                try:
                    cuts = quantiles(asyncio.run(_floor(server.port, token, count, taps)), n=100)
                except (asyncio.IncompleteReadError, Refused) as error:
                    yield f"{size}: not carried. {error if isinstance(error, Refused) else 'A stream was ended.'}"
                    break
                memory = peak_mib(server.process.pid)
            fewest = fewest or cuts[98]
            figures = f"p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, ratio {cuts[98] / fewest:.2f}; {memory:.0f} MiB"
            yield f"{size}, {count * taps:,} taps: {figures}"
