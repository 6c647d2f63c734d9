"""The product as real processes."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from cutbook.ops.simulation.ports import free_port

PROGRAM = [sys.executable, "-m", "cutbook.ops.cli"]


class Installation:
    """A store with its folder of keys, and the command line pointed at them."""

    def __init__(self, database: str, folder: Path, **settings: str) -> None:
        self.database, self.folder = database, folder
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("CUTBOOK_")}
        self.environment = inherited | {"CUTBOOK_DB": database, "CUTBOOK_KEYS": str(folder / "keys"), **settings}

    def attempt(self, *arguments: object, stdin: str = "") -> subprocess.CompletedProcess[str]:
        command = [*PROGRAM, *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, cwd=self.folder, input=stdin, capture_output=True, encoding="utf-8"
        )

    def run(self, *arguments: object) -> str:
        ran = self.attempt(*arguments)
        if ran.returncode:
            raise RuntimeError(f"cutbook {arguments[0]} failed:\n{ran.stdout[-2000:]}{ran.stderr[-2000:]}")
        return ran.stdout

    def token(self, role: str) -> str:
        self.run("staff", "add", role, "--role", role)
        return self.run("staff", "token", role).strip()

    def serve(self, log: Path | None = None) -> "Server":
        return Server([*PROGRAM, "serve"], self.environment, log)


class Server:
    """A program that takes --port and answers /healthz. All that it prints goes to `log`."""

    def __init__(self, command: list[str], environment: dict[str, str], log: Path | None = None) -> None:
        self._command, self._environment, self.log = command, environment, log or Path(os.devnull)
        self.port, self.thawed = free_port(), 0.0
        self.url = f"http://127.0.0.1:{self.port}"
        self.start()

    def start(self) -> None:
        self.process = self._launch([*self._command, "--port", str(self.port)])
        deadline = time.monotonic() + 90
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError, HTTPException):
                if self.ask("GET", "/healthz")[0] == 200:
                    return
            time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()[-2000:]}")

    def _launch(self, command: list[str]) -> subprocess.Popen[bytes]:
        with self.log.open("ab") as log:
            return subprocess.Popen(command, env=self._environment, stdout=log, stderr=log)

    def ask(self, method: str, path: str, body: bytes | None = None, **headers: str) -> tuple[int, bytes]:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            connection.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
            answer = connection.getresponse()
            return answer.status, answer.read()
        finally:
            connection.close()

    def freeze(self) -> None:
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self) -> None:
        self.thawed = time.monotonic()
        self.process.send_signal(signal.SIGCONT)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def close(self) -> None:
        self.process.terminate()
        self.process.wait(30)
