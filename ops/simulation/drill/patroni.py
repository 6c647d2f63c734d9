"""Three nodes of PostgreSQL under Patroni and etcd, on loopback, with the settings that the Compose profile uses."""

import json
import os
import secrets
import shutil
import signal
import subprocess
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from importlib.resources import files
from pathlib import Path
from time import monotonic, sleep

from cutbook.ops.simulation.cluster import folder_for_postgres, postgres_programs, postgres_user
from cutbook.ops.simulation.ports import free_port

LONGEST_REPAIR = 300  # seconds


def has_patroni() -> bool:
    return bool(postgres_programs() and shutil.which("patroni") and shutil.which("etcd"))


def _start(command: list[str], folder: Path, log: str, settings: dict[str, str]) -> subprocess.Popen[bytes]:
    environment = {"PATH": f"{postgres_programs()}:{os.defpath}", "HOME": str(folder), **settings}
    with (folder / log).open("ab") as file:
        program = [shutil.which(command[0]) or command[0], *command[1:]]
        return subprocess.Popen(program, env=environment, cwd=folder, user=postgres_user(), stdout=file, stderr=file)


class Node:
    """Patroni, and the PostgreSQL that it runs."""

    def __init__(self, name: str, folder: Path, etcd: str, password: str) -> None:
        self.name, self.port, self._api, self._folder = name, free_port(), free_port(), folder
        self._settings = {
            "PATRONI_NAME": name,
            "PATRONI_ETCD_HOSTS": etcd,
            "PATRONI_POSTGRESQL_DATA_DIR": str(folder / name),
            "PATRONI_POSTGRESQL_PGPASS": str(folder / f"{name}.pgpass"),
            **{f"PATRONI_{user}_PASSWORD": password for user in ("SUPERUSER", "REPLICATION")},
            **{
                f"PATRONI_{part}_{address}": f"127.0.0.1:{port}"
                for part, port in (("RESTAPI", self._api), ("POSTGRESQL", self.port))
                for address in ("LISTEN", "CONNECT_ADDRESS")
            },
        }
        self._frozen: list[int] = []
        self.start()

    def start(self) -> None:
        self._patroni = _start(["patroni", "patroni.yml"], self._folder, f"{self.name}.log", self._settings)

    def kill(self) -> None:
        """As when its machine loses power."""
        self.freeze()
        self._signal(self._frozen, signal.SIGKILL)
        self._patroni.wait()

    def freeze(self) -> None:
        """Patroni and the postmaster stop first, so that neither starts another process meanwhile."""
        parents = [self._patroni.pid] * (self._patroni.poll() is None)
        with suppress(OSError, IndexError):
            postmaster = int((self._folder / self.name / "postmaster.pid").read_text().split()[0])
            if Path(f"/proc/{postmaster}/cwd").resolve() == (self._folder / self.name).resolve():
                parents.append(postmaster)
        self._signal(parents, signal.SIGSTOP)
        self._frozen = [*parents, *(child for parent in parents for child in _children_of(parent))]
        self._signal(self._frozen, signal.SIGSTOP)

    def thaw(self) -> None:
        self._signal(self._frozen, signal.SIGCONT)

    def status(self) -> dict[str, object]:
        """Empty unless PostgreSQL is running."""
        connection = HTTPConnection("127.0.0.1", self._api, timeout=2)
        try:
            connection.request("GET", "/health")
            answer = connection.getresponse()
            return dict(json.load(answer)) if answer.status == 200 else {}
        except (OSError, HTTPException):
            return {}
        finally:
            connection.close()

    def _signal(self, processes: list[int], number: int) -> None:
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process, number)


def _children_of(parent: int) -> list[int]:
    found = []
    for status in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if int(status.read_text().rpartition(")")[2].split()[1]) == parent:
                found.append(int(status.parent.name))
    return found


class PatroniCluster:
    def __init__(self) -> None:
        if not has_patroni():
            raise SystemExit("This needs PostgreSQL's server programs, Patroni and etcd.")
        self._folder, self.password = folder_for_postgres(), secrets.token_hex(12)
        (self._folder / "patroni.yml").write_bytes(files("cutbook.ops").joinpath("failover/patroni.yml").read_bytes())
        peers = {f"etcd-{n}": f"http://127.0.0.1:{free_port()}" for n in (1, 2, 3)}
        clients = {name: f"127.0.0.1:{free_port()}" for name in peers}
        self._etcd = [self._start_etcd(name, peers, f"http://{clients[name]}") for name in peers]
        etcd = ",".join(clients.values())
        self.nodes = [Node(f"postgres-{n}", self._folder, etcd, self.password) for n in (1, 2, 3)]

    def url(self, user: str = "cutbook_owner", nodes: list[Node] | None = None) -> str:
        hosts = ",".join(f"127.0.0.1:{node.port}" for node in nodes or self.nodes)
        return f"postgresql://{user}:{self.password}@{hosts}/cutbook"

    def whole(self) -> tuple[Node, Node]:
        """Wait until both standbys follow the primary; and give it, with the one that is synchronous."""
        deadline = monotonic() + LONGEST_REPAIR
        while monotonic() < deadline:
            statuses = {node: node.status() for node in self.nodes}
            following = [node for node, status in statuses.items() if len(_standbys_of(status)) == 2]
            synchronous = [node for node, status in statuses.items() if status.get("sync_standby")]
            if len(following) == len(synchronous) == 1 and all(statuses.values()):
                return following[0], synchronous[0]
            sleep(0.5)
        logs = (f"{node.name}:\n{(self._folder / f'{node.name}.log').read_text()[-2000:]}" for node in self.nodes)
        raise RuntimeError("\n".join(["The cluster did not become whole.", *logs]))

    def close(self) -> None:
        for node in self.nodes:
            node.kill()
        for process in self._etcd:
            process.kill()
            process.wait()
        shutil.rmtree(self._folder)

    def _start_etcd(self, name: str, peers: dict[str, str], client: str) -> subprocess.Popen[bytes]:
        settings = {
            "ETCD_NAME": name,
            "ETCD_ENABLE_V2": "true",  # docs/failover.md says why
            "ETCD_INITIAL_CLUSTER": ",".join(f"{peer}={url}" for peer, url in peers.items()),
            **dict.fromkeys(("ETCD_LISTEN_PEER_URLS", "ETCD_INITIAL_ADVERTISE_PEER_URLS"), peers[name]),
            **dict.fromkeys(("ETCD_LISTEN_CLIENT_URLS", "ETCD_ADVERTISE_CLIENT_URLS"), client),
        }
        return _start(["etcd"], self._folder, f"{name}.log", settings)


def _standbys_of(status: dict[str, object]) -> list[object]:
    listed = status.get("replication")
    return [one for one in listed if one["state"] == "streaming"] if isinstance(listed, list) else []
