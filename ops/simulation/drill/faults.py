"""The fault drill: real processes fail in every way that is planned for, while clerks keep recording."""

import resource
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from cutbook.ops.simulation.cluster import Cluster
from cutbook.ops.simulation.drill.floor import Floor, Outcome, at_work
from cutbook.ops.simulation.drill.relay import APPEND, PROJECTORS_POSITION, Relay
from cutbook.ops.simulation.processes import Installation

LONGEST_FREEZE = 15  # seconds for which a frozen server may stop play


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
        floor = stack.enter_context(at_work(site, Floor(servers, token, outcome)))

        def restart() -> None:
            cluster.stop()
            floor.until_unavailable()
            cluster.start()

        def kill_projector() -> None:
            which = floor.random.randrange(2)
            relays[which].just_before(PROJECTORS_POSITION, servers[which].kill)
            servers[which].start()

        def freeze_the_locks_holder() -> None:
            which = floor.random.randrange(2)
            try:
                relays[which].just_before(APPEND, servers[which].freeze)
                if floor.time_outage("servers frozen with the lock", servers[1 - which]) > LONGEST_FREEZE:
                    outcome.problems.append(f"a frozen server stopped play for more than {LONGEST_FREEZE} s")
            finally:
                servers[which].thaw()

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
            if not round_ % 10:
                floor.suffer("hung connections", hang)
                floor.suffer("servers frozen with the lock", freeze_the_locks_holder)
    return site, lambda: cluster.execute(f"DROP DATABASE {name} WITH (FORCE)")


def _on_sqlite(folder: Path, rounds: int, outcome: Outcome) -> tuple[Installation, Callable[[], None]]:
    path = folder / "drill.db"
    site = Installation(str(path), folder)
    token = site.token("clerk")
    with closing(site.serve()) as server, at_work(site, Floor([server], token, outcome)) as floor:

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


def drill(cluster: Cluster, folder: Path, rounds: int, outcome: Outcome) -> None:
    kept, backup = folder / "kept.txt", folder / "backup.jsonl"
    for site, destroy in (_on_postgres(cluster, folder, rounds, outcome), _on_sqlite(folder, rounds, outcome)):
        site.run("verify")
        kept.write_text(site.run("checkpoint"), "utf-8")
        site.run("export", "log", "--output", backup)
        destroy()
        restored = Installation(cluster.url(cluster.new_database()), folder)
        restored.run("restore", backup)
        restored.run("verify", "--checkpoint", kept)
