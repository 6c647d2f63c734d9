"""A floor at work through a drill, and what came of it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from statistics import median
from threading import Event
from time import monotonic, sleep

import msgspec

from cutbook.ops.bootstrap import open_service
from cutbook.ops.settings import Settings
from cutbook.ops.simulation.drill.clerks import LONGEST_OUTAGE, Clerk
from cutbook.ops.simulation.processes import Installation, Server

CLERKS, SLOWEST_503 = 6, 5.0


@dataclass
class Outcome:
    faults: Counter[str] = field(default_factory=Counter)
    acknowledged: int = 0
    unavailable: list[float] = field(default_factory=list)
    outages: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    problems: list[str] = field(default_factory=list)

    def lines(self) -> Iterator[str]:
        yield f"{self.faults.total()} faults: " + ", ".join(f"{count} {name}" for name, count in self.faults.items())
        yield f"{self.acknowledged:,} commands acknowledged"
        yield f"{len(self.unavailable):,} answers of 503, the slowest after {max(self.unavailable, default=0):.1f} s"
        for name, times in self.outages.items():
            yield f"{name}: play resumed in {min(times):.1f} to {max(times):.1f} s; median {median(times):.1f}"
        yield from self.problems or ["none lost, none doubled, none in part; every store verified"]


class Floor:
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

    def time_outage(self, name: str, server: Server) -> float:
        """How long it is from now until the server records again."""
        began, path = monotonic(), f"/api/v1/tables/AFTER{self.outcome.faults.total()}/commands"
        opening = b'{"type": "open_table", "game": "ace_deuce_jack"}'
        self._until(lambda: server.ask("POST", path, opening, Authorization=self.token, Idempotency_Key="1")[0] == 200)
        self.outcome.outages[name].append(seconds := monotonic() - began)
        return seconds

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
def at_work(site: Installation, floor: Floor) -> Iterator[Floor]:
    for clerk in floor.clerks:
        clerk.start()
    try:
        yield floor
    finally:
        floor.enough.set()
    for clerk in floor.clerks:
        clerk.join()
    with open_service(Settings(site.database), "audit") as service:
        if service.site().losses:
            floor.outcome.problems.append("a server saw the log go back")
        for clerk in floor.clerks:
            floor.outcome.problems += clerk.faults_in(service.log)
            floor.outcome.acknowledged += len(clerk.acknowledged)
            floor.outcome.unavailable += clerk.unavailable
            if max(clerk.unavailable, default=0) > SLOWEST_503:
                floor.outcome.problems.append(f"a 503 to {clerk.table} took more than {SLOWEST_503} s")
