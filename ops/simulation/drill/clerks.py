"""Clerks who keep recording through a drill, sending each command again until it is acknowledged."""

import json
from http.client import HTTPException
from random import Random
from threading import Event, Thread
from time import monotonic, sleep

from cutbook.domain.parsing import encode
from cutbook.domain.table.commands import Command
from cutbook.ops.simulation.processes import Server
from cutbook.ops.simulation.room import endless
from cutbook.projections.log.application import Log

MOST_COMMANDS, LONGEST_OUTAGE = 100_000, 120


class Clerk(Thread):
    def __init__(self, number: int, servers: list[Server], token: str, enough: Event) -> None:
        super().__init__(daemon=True)
        self.table, self._number, self._servers, self._token, self._enough = (
            f"T{number}",
            number,
            servers,
            token,
            enough,
        )
        self.acknowledged: list[tuple[Command, object]] = []
        self.unavailable: list[float] = []  # how long each 503 took, from a server that was not itself frozen
        self.failure: str | None = None
        self._random = Random(number)

    def run(self) -> None:
        for key, command in zip(range(MOST_COMMANDS), endless(self.table, self._number), strict=False):
            if self._enough.wait(0.03) or not self._record(str(key), command):
                return

    def _record(self, key: str, command: Command) -> bool:
        path, deadline = f"/api/v1/tables/{self.table}/commands", monotonic() + LONGEST_OUTAGE
        while (began := monotonic()) < deadline:
            try:
                server = self._random.choice(self._servers)
                status, body = server.ask("POST", path, encode(command), Authorization=self._token, Idempotency_Key=key)
            except (OSError, HTTPException):
                sleep(0.05)
                continue
            if status == 200:
                self.acknowledged.append((command, json.loads(body)["events"]))
                return True
            if status != 503:
                self.failure = f"{self.table} was answered {status}: {body!r}"
                return False
            self.unavailable.append(monotonic() - max(began, server.thawed))
            sleep(0.05)
        self.failure = f"{self.table} was never answered"
        return False

    def faults_in(self, log: Log) -> list[str]:
        """The log must hold exactly what was acknowledged: each command once, in order, with all of its events."""
        stored = [(entry.command, json.loads(encode(entry.events))) for entry in log.stream(f"table/{self.table}/1")]
        differs = (
            f"{self.table}: {len(self.acknowledged)} commands were acknowledged, and the log's {len(stored)} differ"
        )
        return [problem for problem in (self.failure, stored != self.acknowledged and differs) if problem]
