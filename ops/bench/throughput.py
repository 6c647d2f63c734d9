"""Durable commands over HTTP, on PostgreSQL: flat out beside the baseline, and at a floor's real pace."""

import asyncio
import re
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from cutbook.ops.bench.play import bodies
from cutbook.ops.simulation.cluster import Cluster
from cutbook.ops.simulation.processes import Installation, Server

TABLES, COMMANDS, ROUNDS = 32, 300, 5
PACED_TABLES, PACED_SECONDS = (200, 600), 30
_UNLIMITED = {"CUTBOOK_RATE_LIMIT": "1000000"}  # One token stands in for every clerk.


async def _table(port: int, token: str, name: str, commands: list[bytes], delay: float | None) -> list[float]:
    """Send a table's commands over one connection: back to back, or one a second after a `delay`."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    head = f"POST /api/v1/tables/{name}/commands HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {token}\r\n".encode()
    waits, began = [], perf_counter()
    for number, body in enumerate(commands):
        due = perf_counter()
        if delay is not None:  # Timed from when it was due, so that a stall is not hidden by sending less.
            due = began + delay + number
            await asyncio.sleep(max(0.0, due - perf_counter()))
        writer.write(b"%bIdempotency-Key: %032x\r\nContent-Length: %d\r\n\r\n%b" % (head, number, len(body), body))
        headers = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(re.findall(rb"content-length: (\d+)", headers)[0]))
        if not headers.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(answer.decode())
        waits.append(perf_counter() - due)
    writer.close()
    return waits


def _send(server: Server, token: str, tables: dict[str, list[bytes]], paced: bool = False) -> list[float]:
    async def together() -> list[list[float]]:
        delays = [n / len(tables) if paced else None for n in range(len(tables))]
        sending = (
            _table(server.port, token, *table, delay) for table, delay in zip(tables.items(), delays, strict=True)
        )
        return await asyncio.wait_for(asyncio.gather(*sending), 300)

    return [wait for waits in asyncio.run(together()) for wait in waits]


def measure(cluster: Cluster, folder: Path) -> Iterator[str]:
    ours = Installation(cluster.url(cluster.new_database()), folder, **_UNLIMITED)
    theirs = Installation(cluster.url(cluster.new_database()), folder)
    token, rates = ours.token("supervisor"), (list[float](), list[float]())
    plain = [sys.executable, "-m", "cutbook.ops.bench.baseline"]
    with (
        closing(ours.serve(folder / "requests.log")) as product,
        closing(Server(plain, theirs.environment)) as baseline,
    ):
        for round_ in range(ROUNDS):
            tables = {f"R{round_}T{n}": bodies(f"R{round_}T{n}", n, COMMANDS) for n in range(TABLES)}
            for server, found in zip((product, baseline), rates, strict=True):
                began = perf_counter()
                _send(server, token, tables)
                if server is product:  # The clock runs until the read models have caught up too.
                    product.ask("GET", "/api/v1/hands?limit=1", Authorization=f"Bearer {token}")
                found.append(TABLES * COMMANDS / (perf_counter() - began))
        rate, usual = map(median, rates)
        yield f"commands a second, {TABLES} tables: {rate:,.0f}; one INSERT: {usual:,.0f}; ratio {rate / usual:.2f}"
        for count in PACED_TABLES:
            tables = {f"P{count}T{n}": bodies(f"P{count}T{n}", n, PACED_SECONDS) for n in range(count)}
            cuts = quantiles((1000 * wait for wait in _send(product, token, tables, paced=True)), n=100)
            yield f"{count} tables, a command a second each: p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms"
