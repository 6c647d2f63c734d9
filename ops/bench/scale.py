"""One room after 200,000 events and after 2 million: what grows with the log, and what must not."""

import subprocess
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from hashlib import sha256
from itertools import count
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

import psycopg

from cutbook.api.service.proof import notary
from cutbook.domain.record.checkpoint import Checkpoint
from cutbook.ops.bench.memory import peak_mib
from cutbook.ops.bench.play import bodies, record_night
from cutbook.ops.bench.timing import in_turn, seconds
from cutbook.ops.bootstrap import open_service
from cutbook.ops.settings import Settings
from cutbook.ops.simulation.cluster import Cluster
from cutbook.ops.simulation.processes import PROGRAM, Installation
from cutbook.ops.simulation.room import room
from cutbook.projections.exports.tabular import as_csv, as_xlsx
from cutbook.projections.models.hands import HANDS
from cutbook.projections.proof.verifier import verify
from cutbook.projections.reports.accounts import STATEMENT, StatementQuery

SIZES = (200_000, 2_000_000)
HANDS_A_NIGHT, SAMPLES = 110, 100
_FIRST_NIGHT = datetime(2022, 1, 1, 18, tzinfo=UTC)


@dataclass
class _Store:
    name: str
    site: Installation
    nights: int
    before_last_night: Checkpoint

    @property
    def settings(self) -> Settings:
        return Settings(self.site.database, self.site.folder)

    def night(self, back: int) -> datetime:
        return _FIRST_NIGHT + timedelta(days=self.nights - 1 - back)


def _build(cluster: Cluster, folder: Path) -> list[_Store]:
    """The larger store is the smaller one, played on."""
    tables = room("scale")
    stores = list[_Store]()
    nights = 0
    for size in SIZES:
        name = cluster.new_database(stores[-1].name) if stores else cluster.new_database()
        with open_service(Settings(cluster.url(name), folder), "write") as service:
            signed = None
            while not signed:
                signed = notary.sign(service) if service.log.size() >= size else None
                record_night(service, tables, HANDS_A_NIGHT, _FIRST_NIGHT + timedelta(days=nights))
                nights += 1
            service.projector.catch_up()
        cluster.execute("VACUUM ANALYZE", name)
        stores.append(_Store(name, Installation(cluster.url(name), folder), nights, signed))
    cluster.execute("CHECKPOINT")
    return stores


def _what_is_new(stores: list[_Store]) -> str:
    """In this process: the time that Python takes to start would flatter the ratio."""

    def since(store: _Store) -> float:
        with open_service(store.settings, "audit") as service:
            began = perf_counter()
            verdict = verify(service.database, print, since=store.before_last_night)
            if verdict.findings or not verdict.since:
                raise RuntimeError(verdict)
            return perf_counter() - began

    return f"verify --since, a night's play: {in_turn([partial(since, store) for store in stores], 11)}"


def _requests(stores: list[_Store]) -> Iterator[str]:
    def month(path: str) -> Callable[[_Store, int], str]:
        return lambda store, n: f"/reports/{path}from={store.night(29).date()}&to={store.night(0).date()}"

    def search(store: _Store, n: int) -> str:
        return f"/hands?table=M1&around={store.night(n * 7 % store.nights) + timedelta(hours=1):%Y-%m-%dT%H:%M:%S}"

    asked: dict[str, Callable[[_Store, int], str]] = {
        "one hand's replay": lambda store, n: f"/hands/M1.{n * 7 % store.nights + 1}.{n % HANDS_A_NIGHT + 1}",
        "a search by table and time": search,
        "a search by player": lambda store, n: "/hands?player=Ana&limit=50",
        "a month's revenue": month("revenue?"),
        "a month's trial balance": month("trial-balance?"),
        "a month's statement": month("statement?player=Ana&"),
        "recording a command": lambda store, n: "/tables/NEW/commands",
    }
    commands = bodies("NEW", 0, SAMPLES)

    def asking(store: _Store, path: Callable[[_Store, int], str]) -> Callable[[], float]:
        numbers = count()
        (server, token) = servers[store.name]

        def ask() -> float:
            address = f"/api/v1{path(store, n := next(numbers))}"
            began = perf_counter()
            method, body = ("POST", commands[n]) if address.endswith("/commands") else ("GET", None)
            status, answer = server.ask(method, address, body, Authorization=token, Idempotency_Key=str(n))
            if status != 200:
                raise RuntimeError(answer.decode())
            return perf_counter() - began

        return ask

    with ExitStack() as stack:
        tokens = [f"Bearer {store.site.token('supervisor')}" for store in stores]
        servers = {
            store.name: (stack.enter_context(closing(store.site.serve())), token)
            for store, token in zip(stores, tokens, strict=True)
        }
        for what, path in asked.items():
            yield f"{what}: {in_turn([asking(store, path) for store in stores], SAMPLES)}"
        yield f"a month's integrity report: {in_turn([asking(store, month('integrity?')) for store in stores], 5)}"
        small, large = (peak_mib(server.process.pid) for server, _ in servers.values())
        yield f"peak memory of the server: {small:.0f}, then {large:.0f} MiB; ratio {large / small:.2f}"
        downloads = [asking(stores[0], month(f"statement.{kind}?player=Ana&")) for kind in ("csv", "xlsx")]
        yield f"downloading a month's statement as CSV, and as xlsx: {in_turn(downloads, 11)}"


def _writers(store: _Store) -> str:
    with open_service(store.settings, "read") as service, service.reading() as reader:
        report = STATEMENT.make(reader, StatementQuery(player="Ana", first_day=store.night(29).date()))
    given = (report, STATEMENT.columns(report), reader.site.currency)
    writers = [partial(seconds, partial(write, *given)) for write in (as_csv, as_xlsx)]
    return f"only writing its {len(report.rows):,} rows as CSV, and as xlsx: {in_turn([*writers], 11)}"


def _watched(site: Installation, *arguments: str) -> tuple[float, float]:
    """The seconds that a command takes, and its peak memory in MiB."""
    began, peak = perf_counter(), 0.0
    process = subprocess.Popen(
        [*PROGRAM, *arguments], env=site.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    while process.poll() is None:
        peak = max(peak, peak_mib(process.pid))
        sleep(0.05)
    if process.returncode:
        raise RuntimeError(f"cutbook {arguments[0]} failed")
    return perf_counter() - began, peak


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
    yield _what_is_new(stores)
    yield from _requests(stores)
    yield _writers(stores[0])
    backup = str(folder / "backup.jsonl")
    runs = dict[str, list[tuple[float, float]]]()
    for store in stores:
        empty = Installation(cluster.url(cluster.new_database()), folder)
        for site, *arguments in (
            (store.site, "verify"),
            (store.site, "rebuild"),
            (store.site, "export", "log", "--output", backup),
            (empty, "restore", backup),
        ):
            runs.setdefault(arguments[0], []).append(_watched(site, *arguments))
    taken = runs["verify"][-1][0]
    floor = median(_read_and_hash(stores[-1].site.database) for _ in range(3))
    yield f"verify: {taken:.0f} s; reading and hashing the same rows: {floor:.1f} s; ratio {taken / floor:.1f}"
    for name, ((_, small), (taken, large)) in runs.items():
        yield f"peak memory of {name}: {small:.0f}, then {large:.0f} MiB; ratio {large / small:.2f} ({taken:.0f} s)"
