"""A throwaway PostgreSQL server on loopback, for the tests, the benchmarks and the drill."""

import os
import shutil
import subprocess
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

import psycopg

from cutbook.ops.simulation.ports import free_port


def postgres_programs() -> Path | None:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    found = shutil.which("initdb") or (debian[-1] if debian else None)
    return Path(found).resolve().parent if found else None


def postgres_user() -> str | None:
    """PostgreSQL will not run as root."""
    return "nobody" if os.geteuid() == 0 else None


def folder_for_postgres() -> Path:
    folder = Path(mkdtemp(prefix="cutbook-pg-"))
    if user := postgres_user():
        shutil.chown(folder, user)
    return folder


class Cluster:
    """It has PostgreSQL's own default settings, so every commit goes to the disk. With a `primary`, it is a standby."""

    def __init__(self, primary: "Cluster | None" = None) -> None:
        if (programs := postgres_programs()) is None:
            raise SystemExit("This needs PostgreSQL's server programs (initdb and pg_ctl).")
        self._programs, self._folder = programs, folder_for_postgres()
        self.port, self._numbers = free_port(), count(1)
        if primary:
            source = f"--dbname={primary.url('postgres')}"
            self._run("pg_basebackup", source, "--write-recovery-conf", "--checkpoint=fast", "--no-sync")
        else:
            self._run("initdb", "--username=owner", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        self.start()

    def start(self) -> None:
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--wait", "--log", str(self._folder / "log"), "-o", options)

    def stop(self) -> None:
        """As in a crash: there is no clean shutdown."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def promote(self) -> None:
        self._run("pg_ctl", "promote", "--wait")

    def close(self) -> None:
        try:
            if (self._folder / "data/postmaster.pid").exists():
                self.stop()
        finally:
            shutil.rmtree(self._folder)

    def url(self, database: str, user: str = "owner", port: int | None = None) -> str:
        return f"postgresql://{user}@127.0.0.1:{port or self.port}/{database}"

    def new_database(self, like: str = "template0") -> str:
        name = f"store{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {like}")
        return name

    def execute(self, sql: str, database: str = "postgres") -> None:
        with psycopg.connect(self.url(database), autocommit=True) as connection:
            connection.execute(sql.encode())

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._programs / program), "--pgdata", str(self._folder / "data"), *arguments]
        subprocess.run(command, user=postgres_user(), cwd=self._folder, check=True, stdout=subprocess.DEVNULL)
