"""A real server, with someone of each role on its staff."""

import re
from contextlib import closing, contextmanager
from dataclasses import dataclass
from uuid import uuid4

import httpx

from cutbook.api.service.house import staffing
from cutbook.ops.simulation.processes import Server
from tests.support.room import ROLES, open_room
from tests.support.warm import WarmInstallation

PASSWORD = "correct horse battery"


@dataclass
class Served:
    site: WarmInstallation
    server: Server
    tokens: dict
    client: httpx.Client

    def ask(self, role, method, path, **options):
        headers = {"Authorization": f"Bearer {self.tokens[role]}"} if role else {}
        return self.client.request(method, f"/api/v1{path}", headers=headers | options.pop("headers", {}), **options)

    def send(self, table, command, role="clerk", key=None, **headers):
        route, body = ("batches", {"commands": command}) if isinstance(command, list) else ("commands", command)
        headers = {
            "Idempotency-Key": key or uuid4().hex,
            **{name.replace("_", "-"): value for name, value in headers.items()},
        }
        return self.ask(role, "POST", f"/tables/{table}/{route}", json=body, headers=headers)

    def play(self, table, *parts, role="clerk"):
        answer = self.send(table, [one for part in parts for one in (part if isinstance(part, list) else [part])], role)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def log(self):
        return self.server.log.read_text("utf-8")

    def metric(self, name):
        return float(re.search(f"^{name} (.*)", self.client.get("/metrics").text, re.M)[1])

    def browser(self, name, password=PASSWORD):
        client = httpx.Client(base_url=self.server.url, trust_env=False, timeout=30)
        form = {"name": name, "password": password, "csrf": csrf(client.get("/sign-in"))}
        client.signed_in = client.post("/sign-in", data=form)
        return client

    @contextmanager
    def another(self):
        """A second server on the same store."""
        with _started(self.site, self.tokens, "another.log") as served:
            yield served


def csrf(page):
    return re.search(r'name="csrf" content="(\w+)"', page.text)[1]


def problem(answer):
    assert answer.headers["content-type"] == "application/problem+json", answer.text
    assert answer.json()["status"] == answer.status_code
    return answer.status_code, answer.json()["code"]


@contextmanager
def serving(folder, database=None, passwords=False, **settings):
    site, tokens = WarmInstallation(database or str(folder / "store.db"), folder, **settings), {}
    with open_room(site.database, folder) as room:
        service, room.clock.now = room.service, None
        for role in ROLES:
            tokens[role] = staffing.issue(
                service, service.operator, staffing.add(service, service.operator, role, role), "token"
            ).secret
            if passwords:
                staffing.set_password(service, service.operator, role, PASSWORD)
    with _started(site, tokens, "server.log") as served:
        yield served


@contextmanager
def _started(site, tokens, log):
    with (
        closing(site.serve(site.folder / log)) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=30) as client,
    ):
        yield Served(site, server, tokens, client)
