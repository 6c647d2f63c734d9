"""One room after 200,000 events and after 2 million: what grows with the log, and what must not."""

import re
import subprocess
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

import psycopg

from cutbook.ops.bench.play import bodies, record_night
from cutbook.ops.bootstrap import open_service
from cutbook.ops.settings import Settings
from cutbook.ops.simulation.cluster import Cluster
from cutbook.ops.simulation.processes import PROGRAM, Installation, Server
from cutbook.ops.simulation.room import room
from cutbook.projections.models.hands import HANDS

SIZES = (200_000, 2_000_000)
HANDS_A_NIGHT, SAMPLES = 110, 200
_FIRST_NIGHT = datetime(2022, 1, 1, 18, tzinfo=UTC)


@dataclass
class _Store:
    name: str
    site: Installation
    nights: int

    def night(self, back: int) -> datetime:
        return _FIRST_NIGHT + timedelta(days=self.nights - 1 - back)


def _build(cluster: Cluster, folder: Path) -> list[_Store]:
    """The larger store is the smaller one, played on."""
    tables, stores, nights = room("scale"), list[_Store](), 0
    for size in SIZES:
        name = cluster.new_database(stores[-1].name) if stores else cluster.new_database()
        with open_service(Settings(cluster.url(name), folder), "write") as service:
            while service.log.size() < size:
                record_night(service, tables, HANDS_A_NIGHT, _FIRST_NIGHT + timedelta(days=nights))
                nights += 1
            service.projector.catch_up()
        cluster.execute("VACUUM ANALYZE", name)
        stores.append(_Store(name, Installation(cluster.url(name), folder), nights))
    cluster.execute("CHECKPOINT")
    return stores


def _requests(stores: list[_Store]) -> Iterator[str]:
    def month(store: _Store, n: int) -> str:
        return f"/reports/revenue?from={store.night(29).date()}&to={store.night(0).date()}"

    def search(store: _Store, n: int) -> str:
        return f"/hands?table=M1&around={store.night(n * 7 % store.nights) + timedelta(hours=1):%Y-%m-%dT%H:%M:%S}"

    asked: dict[str, Callable[[_Store, int], str]] = {
        "one hand's replay": lambda store, n: f"/hands/M1.{n * 7 % store.nights + 1}.{n % HANDS_A_NIGHT + 1}",
        "a search by table and time": search,
        "a search by player": lambda store, n: "/hands?player=Ana&limit=50",
        "a month's revenue": month,
        "recording a command": lambda store, n: "/tables/NEW/commands",
    }
    commands = bodies("NEW", 0, SAMPLES)
    with ExitStack() as stack:
        tokens = [f"Bearer {store.site.token('supervisor')}" for store in stores]
        servers: list[Server] = [stack.enter_context(closing(store.site.serve())) for store in stores]
        for what, path in asked.items():
            times: list[list[float]] = [[] for _ in stores]
            for n in range(SAMPLES):
                method, body = ("POST", commands[n]) if what.startswith("recording") else ("GET", None)
                for store, server, token, found in zip(stores, servers, tokens, times, strict=True):
                    began = perf_counter()
                    status, answer = server.ask(
                        method, f"/api/v1{path(store, n)}", body, Authorization=token, Idempotency_Key=str(n)
                    )
                    found.append(perf_counter() - began)
                    if status != 200:
                        raise RuntimeError(answer.decode())
            small, large = (median(found) * 1000 for found in times)
            yield f"{what}: {small:.1f} ms, then {large:.1f} ms; ratio {large / small:.2f}"


def _watched(site: Installation, *arguments: str) -> tuple[float, float]:
    """The seconds that a command takes, and its peak memory in MiB."""
    began, peak = perf_counter(), 0
    process = subprocess.Popen(
        [*PROGRAM, *arguments], env=site.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    while process.poll() is None:
        with suppress(OSError, IndexError):
            peak = int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[0])
        sleep(0.05)
    if process.returncode:
        raise RuntimeError(f"cutbook {arguments[0]} failed")
    return perf_counter() - began, peak / 1024


def _read_and_hash(url: str) -> float:
    """With the bare driver."""
    began, after = perf_counter(), 0
    sql = "SELECT * FROM events WHERE notification_id > %s ORDER BY notification_id LIMIT 2000"
    with psycopg.connect(url) as connection:
        while rows := connection.execute(sql, [after]).fetchall():
            for row in rows:
                sha256(row[3]).digest()
            after = rows[-1][4]
    return perf_counter() - began


def _sizes(store: _Store) -> str:
    sql = f"""SELECT pg_total_relation_size('events'), pg_database_size(current_database()),
        (SELECT SUM(length(state)) FROM events), (SELECT COUNT(*) FROM events), (SELECT COUNT(*) FROM {HANDS})"""
    with psycopg.connect(store.site.database) as connection:
        log, whole, stored, events, hands = connection.execute(sql).fetchall()[0]
    figures = f"{stored / hands:,.0f} of events, {log / hands:,.0f} with indexes, {whole / hands:,.0f} with read models"
    return f"bytes a hand ({events / hands:.1f} events): {figures}"


def measure(cluster: Cluster, folder: Path) -> Iterator[str]:
    stores = _build(cluster, folder)
    yield _sizes(stores[-1])
    yield from _requests(stores)
    backup, runs = str(folder / "backup.jsonl"), dict[str, list[tuple[float, float]]]()
    for store in stores:
        empty = Installation(cluster.url(cluster.new_database()), folder)
        for site, *arguments in (
            (store.site, "verify"),
            (store.site, "rebuild"),
            (store.site, "export", "log", "--output", backup),
            (empty, "restore", backup),
        ):
            runs.setdefault(arguments[0], []).append(_watched(site, *arguments))
    seconds, floor = runs["verify"][-1][0], _read_and_hash(stores[-1].site.database)
    yield f"verify: {seconds:.0f} s; reading and hashing the same rows: {floor:.1f} s; ratio {seconds / floor:.1f}"
    for name, ((_, small), (seconds, large)) in runs.items():
        yield f"peak memory of {name}: {small:.0f}, then {large:.0f} MiB; ratio {large / small:.2f} ({seconds:.0f} s)"
