"""The fault drill: real processes fail in every way that is planned for, while clerks keep recording."""

import resource
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from threading import Event
from time import monotonic, sleep

import msgspec

from cutbook.ops.bootstrap import open_service
from cutbook.ops.settings import Settings
from cutbook.ops.simulation.cluster import Cluster
from cutbook.ops.simulation.drill.clerks import LONGEST_OUTAGE, Clerk
from cutbook.ops.simulation.drill.relay import Relay
from cutbook.ops.simulation.processes import Installation, Server

CLERKS, SLOWEST_503 = 6, 5.0


@dataclass
class Outcome:
    faults: Counter[str] = field(default_factory=Counter)
    acknowledged: int = 0
    unavailable: list[float] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def lines(self) -> Iterator[str]:
        yield f"{self.faults.total()} faults: " + ", ".join(f"{count} {name}" for name, count in self.faults.items())
        yield f"{self.acknowledged:,} commands acknowledged"
        yield f"{len(self.unavailable):,} answers of 503, the slowest after {max(self.unavailable, default=0):.1f} s"
        yield from self.problems or [
            "none lost, none doubled, none in part; verified, and verified again once restored"
        ]


class _Floor:
    """Clerks at work on some servers, and the faults that need no more than those."""

    def __init__(self, servers: list[Server], token: str, outcome: Outcome) -> None:
        self.servers, self.token, self.outcome = servers, f"Bearer {token}", outcome
        self.enough, self.random = Event(), Random(1)
        self.clerks = [Clerk(number, servers, self.token, self.enough) for number in range(CLERKS)]

    def suffer(self, name: str, fault: Callable[[], None]) -> None:
        """After each fault, every table must get going again with nobody's help."""
        sleep(self.random.random() / 4)
        fault()
        self.outcome.faults[name] += 1
        marks = [len(clerk.acknowledged) + 3 for clerk in self.clerks]
        self._until(lambda: all(len(one.acknowledged) >= mark for one, mark in zip(self.clerks, marks, strict=True)))

    def until_unavailable(self) -> None:
        seen = sum(len(clerk.unavailable) for clerk in self.clerks)
        self._until(lambda: sum(len(clerk.unavailable) for clerk in self.clerks) >= seen + CLERKS)

    def kill_one(self) -> None:
        server = self.random.choice(self.servers)
        server.kill()
        server.start()

    def race(self) -> None:
        """Through two processes at once: two clerks with one version, and then one command with one key."""
        table = f"RACE{self.outcome.faults.total()}"

        def send(server: Server, key: str, command: dict[str, object], **headers: str) -> tuple[int, bytes]:
            path, body = f"/api/v1/tables/{table}/commands", msgspec.json.encode(command)
            return server.ask("POST", path, body, Authorization=self.token, Idempotency_Key=key, **headers)

        with ThreadPoolExecutor(2) as pool:
            opening: dict[str, object] = {"type": "open_table", "game": "ace_deuce_jack"}
            opened = set(pool.map(lambda server: send(server, "open", opening), self.servers))
            version = str(msgspec.json.decode(next(iter(opened))[1]).get("version"))

            def seat(n: int) -> int:
                return send(
                    self.servers[n], str(n), {"type": "seat_player", "player": str(n), "seat": n + 1}, If_Match=version
                )[0]

            statuses = sorted(pool.map(seat, (0, 1)))
        if len(opened) != 1 or statuses != [200, 412]:
            self.outcome.problems.append(f"a race was answered {opened} and {statuses}")

    def _until(self, holds: Callable[[], bool]) -> None:
        deadline = monotonic() + LONGEST_OUTAGE
        while not holds():
            if failures := [clerk.failure for clerk in self.clerks if clerk.failure] or monotonic() > deadline:
                raise RuntimeError(f"The floor did not recover: {failures}")
            sleep(0.02)


@contextmanager
def _at_work(site: Installation, floor: _Floor) -> Iterator[_Floor]:
    for clerk in floor.clerks:
        clerk.start()
    try:
        yield floor
    finally:
        floor.enough.set()
    for clerk in floor.clerks:
        clerk.join()
    with open_service(Settings(site.database), "audit") as service:
        for clerk in floor.clerks:
            floor.outcome.problems += clerk.faults_in(service.log)
            floor.outcome.acknowledged += len(clerk.acknowledged)
            floor.outcome.unavailable += clerk.unavailable


def _on_postgres(
    cluster: Cluster, folder: Path, rounds: int, outcome: Outcome
) -> tuple[Installation, Callable[[], None]]:
    name = cluster.new_database()
    site, role = Installation(cluster.url(name), folder, CUTBOOK_SERVICE_PASSWORD="drill"), f"{name}_service"
    site.run("migrate", "--service-role", role)
    token = site.token("clerk")
    with ExitStack() as stack:
        relays = [stack.enter_context(closing(Relay(cluster.port))) for _ in range(2)]
        sites = [
            Installation(cluster.url(name, role, relay.port), folder, CUTBOOK_CHECKPOINT_SECONDS="5")
            for relay in relays
        ]
        servers = [stack.enter_context(closing(one.serve())) for one in sites]
        floor = stack.enter_context(_at_work(site, _Floor(servers, token, outcome)))

        def restart() -> None:
            cluster.stop()
            floor.until_unavailable()
            cluster.start()

        def kill_projector() -> None:
            which = floor.random.randrange(2)
            relays[which].in_mid_batch(servers[which].kill)
            servers[which].start()

        def hang() -> None:
            for relay in relays:
                relay.flowing.clear()
            floor.until_unavailable()
            for relay in relays:
                relay.flowing.set()

        for round_ in range(rounds):
            floor.suffer("races", floor.race)
            floor.suffer("SIGKILLs", floor.kill_one)
            floor.suffer("PostgreSQL crashes", restart)
            floor.suffer("lost commit replies", floor.random.choice(relays).lose_a_commits_reply)
            floor.suffer("projectors killed in mid-batch", kill_projector)
            if not round_ % 6:
                floor.suffer("hung connections", hang)
    return site, lambda: cluster.execute(f"DROP DATABASE {name} WITH (FORCE)")


def _on_sqlite(folder: Path, rounds: int, outcome: Outcome) -> tuple[Installation, Callable[[], None]]:
    path = folder / "drill.db"
    site = Installation(str(path), folder)
    token = site.token("clerk")
    with closing(site.serve()) as server, _at_work(site, _Floor([server], token, outcome)) as floor:

        def fill_the_disk() -> None:
            with closing(sqlite3.connect(path, timeout=10)) as connection:
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (100_000, usual[1]))
            floor.until_unavailable()
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)

        for _ in range(rounds):
            floor.suffer("SQLite files that cannot grow", fill_the_disk)
            floor.suffer("SIGKILLs", floor.kill_one)
    return site, path.unlink


def drill(cluster: Cluster, folder: Path, rounds: int) -> Outcome:
    outcome, kept, backup = Outcome(), folder / "kept.txt", folder / "backup.jsonl"
    for site, destroy in (_on_postgres(cluster, folder, rounds, outcome), _on_sqlite(folder, rounds, outcome)):
        site.run("verify")
        kept.write_text(site.run("checkpoint"), "utf-8")
        site.run("export", "log", "--output", backup)
        destroy()
        restored = Installation(cluster.url(cluster.new_database()), folder)
        restored.run("restore", backup)
        restored.run("verify", "--checkpoint", kept)
    if max(outcome.unavailable) > SLOWEST_503:
        outcome.problems.append(f"a 503 took more than {SLOWEST_503} s")
    return outcome
