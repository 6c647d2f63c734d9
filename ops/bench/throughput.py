"""Durable commands over HTTP, on PostgreSQL, flat out beside the baseline."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter

from cutbook.ops.bench.play import bodies
from cutbook.ops.bench.wire import UNLIMITED, Wire
from cutbook.ops.simulation.cluster import Cluster
from cutbook.ops.simulation.processes import Installation, Server

TABLES, COMMANDS, ROUNDS = 32, 300, 5


async def _send(port: int, token: str, tables: dict[str, list[bytes]]) -> None:
    async def play(table: str) -> None:
        with closing(await Wire.to(port, token)) as wire:
            for number, command in enumerate(tables[table]):
                await wire.record(table, number, command)

    await asyncio.wait_for(asyncio.gather(*map(play, tables)), 300)


def measure(cluster: Cluster, folder: Path) -> Iterator[str]:
    ours = Installation(cluster.url(cluster.new_database()), folder, **UNLIMITED)
    theirs = Installation(cluster.url(cluster.new_database()), folder)
    token = ours.token("supervisor")
    rates = (list[float](), list[float]())
    plain = [sys.executable, "-m", "cutbook.ops.bench.baseline"]
    with (
        closing(ours.serve(folder / "requests.log")) as product,
        closing(Server(plain, theirs.environment)) as baseline,
    ):
        for round_ in range(ROUNDS):
            tables = {f"R{round_}T{n}": bodies(f"R{round_}T{n}", n, COMMANDS) for n in range(TABLES)}
            for server, found in zip((product, baseline), rates, strict=True):
                began = perf_counter()
                asyncio.run(_send(server.port, token, tables))
                if server is product:  # The clock runs until the read models have caught up too.
                    product.ask("GET", "/api/v1/hands?limit=1", Authorization=f"Bearer {token}")
                found.append(TABLES * COMMANDS / (perf_counter() - began))
    rate, usual = map(median, rates)
    yield f"commands a second, {TABLES} tables: {rate:,.0f}; one INSERT: {usual:,.0f}; ratio {rate / usual:.2f}"
