"""What proxies, monitors and generated clients expect of a server."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from cutbook.api.routes.openapi import document
from tests.support.play import PASS, bet, hand, opening
from tests.support.programs import need, program
from tests.support.room import open_room
from tests.support.served import problem, serving

ROOT = Path(__file__).parents[2]
GENERATORS = ROOT / ".venv/generator"
FUND = {"type": "fund_bank", "amount": 100}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    proxies = "localhost, 10.1.2.3/8, not a host"
    with serving(tmp_path_factory.mktemp("conventions"), CUTBOOK_TRUSTED_PROXIES=proxies) as running:
        yield running


def test_latency_is_labelled_by_route(served):
    served.play("L", opening())
    served.ask("clerk", "GET", "/tables/L")
    served.ask("auditor", "GET", "/reports/owed.csv")
    served.client.get("/floor")
    labels = set(re.findall('cutbook_request_seconds_count{route="(.*)"}', served.client.get("/metrics").text))
    routes = {f"/api/v1/{path}" for path in ("tables/{table}/batches", "tables/{table}", "reports/owed.{format}")}
    assert {*routes, "/floor"} <= labels and "other" not in labels


def test_a_proxy_is_trusted_by_its_host_name_and_one_that_is_unknown_is_reported(served):
    page = served.client.get("/sign-in", headers={"X-Forwarded-Proto": "https"})
    assert "Secure" in page.headers["set-cookie"]
    assert re.findall('"proxy":"([^"]*)"', served.log()) == ["not a host"]


@pytest.mark.parametrize("path", ["/healthz", "/readyz", "/metrics"])
def test_the_health_routes_take_head(served, path):
    assert served.client.head(path).status_code == 200


def test_compose_passes_every_setting_on_to_every_server():
    settings = {
        f"CUTBOOK_{name}" for name in re.findall(r'setting\(\s*"(\w+)"', (ROOT / "ops/settings.py").read_text())
    }
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    for name in ("cutbook", "cutbook-1", "cutbook-2"):
        assert settings - services[name]["environment"].keys() == {"CUTBOOK_KEYS"}  # which the image sets


def test_a_table_has_an_etag_that_if_match_takes_in_every_form(served):
    assert problem(served.send("E", opening(), If_Match="*")) == (412, "table_moved_on")
    tag = served.send("E", opening()).headers["etag"]
    assert served.ask("clerk", "GET", "/tables/E").headers["etag"] == tag
    for refused in (f"W/{tag}", '"1", "2"'):
        assert problem(served.send("E", FUND, If_Match=refused)) == (412, "table_moved_on")
    assert "without the W/" in served.send("E", FUND, If_Match=f"W/{tag}").json()["detail"]
    version = served.ask("clerk", "GET", "/tables/E").json()["version"]
    tag = served.send("E", FUND, If_Match=f'"{version}"').json()["etag"]
    for form in ("{}", '"1", {}', "*"):
        tag = served.send("E", FUND, If_Match=form.format(tag)).raise_for_status().headers["etag"]


@pytest.mark.parametrize(("first", "again"), [("a", '"a"'), ('"b"', "b"), ('c"\\', '"c\\"\\\\"')])
def test_a_key_is_the_same_with_quotes_or_without(served, first, again):
    table = f"K{first.encode().hex()}"
    served.play(table, opening())
    answer = served.send(table, FUND, key=first)
    assert served.send(table, FUND, key=again).json() == answer.json()
    assert problem(served.send(table, PASS, key=again)) == (422, "key_reused")


def test_a_key_that_was_stored_with_its_quotes_still_matches(served):
    with open_room(served.site.database, served.site.folder) as room:
        room.clock.now = None
        room.play(opening(), table="Q")
        room.play(FUND, table="Q", key='"both"')
        room.play(FUND | {"amount": 200}, table="Q", key="both")
        room.play(FUND, table="Q", key='"old"')
    for key, command in (
        ('"both"', FUND),
        ("both", FUND | {"amount": 200}),
        ('"old"', FUND | {"key": '"old"'}),
        ("old", FUND),
    ):
        assert served.send("Q", command, key=key).headers["idempotent-replayed"] == "true"


def test_the_document_has_distinct_titles_open_answers_no_default_and_a_schema_for_each_download():
    schemas = document()["components"]["schemas"]
    assert len({schema["title"] for schema in schemas.values()}) == len(schemas)
    assert '"default":' not in json.dumps(document())
    assert schemas["Rules"]["properties"]["cut_percent"]["description"].endswith("(Default: 25)")
    assert [name for name in ("Recorded", "BetPaid", "LiveTable") if "additionalProperties" in schemas[name]] == []
    assert schemas["Batch"]["additionalProperties"] is False
    answers = (
        one["responses"]["200"]["content"] for methods in document()["paths"].values() for one in methods.values()
    )
    assert all("schema" in kind for content in answers for kind in content.values())


CLIENTS_NIGHT = """
import importlib, io, json, pkgutil, sys
import generated.api
from generated import AuthenticatedClient, models
from generated.api.files import get_exports_journal, get_exports_play, post_imports
from generated.api.hands import get_hands_hand
from generated.api.reports import get_reports_revenue, get_reports_revenue_format
from generated.api.tables import get_events, get_tables_table, post_tables_table_batches, post_tables_table_commands
from generated.types import File

for module in pkgutil.walk_packages(generated.api.__path__, "generated.api."):
    importlib.import_module(module.name)
url, token, commands = sys.argv[1:]
client = AuthenticatedClient(url, token, raise_on_unexpected_status=True, httpx_args={"trust_env": False})
batch = models.Batch.from_dict({"commands": json.loads(commands)})
post_tables_table_batches.sync("G", client=client, body=batch, idempotency_key="1")
bet = models.PlaceBet.from_dict({"type": "place_bet", "player": "Ben", "kind": "circle", "on": "2", "stake": 500})
refusal = post_tables_table_commands.sync("G", client=client, body=bet, idempotency_key="2")
imported = post_imports.sync(client=client, body=File(io.BytesIO(b"{nonsense")))
workbook = get_reports_revenue_format.sync(models.GetReportsRevenueFormatFormat.XLSX, client=client)
print(json.dumps([
    type(refusal).__name__,
    type(imported.problems[0]).__name__,
    get_tables_table.sync("G", client=client).banker,
    get_hands_hand.sync("G.1.1", client=client).hand,
    type(get_events.sync(client=client, limit=1000).events[-1].event).__name__,
    get_reports_revenue.sync(client=client, table="G").total,
    workbook.payload.read(2).decode(),
    json.loads(get_exports_play.sync(client=client, table="G").payload.readline())["type"],
    "revenue:cut" in get_exports_journal.sync(client=client),
]))
"""


@pytest.mark.long
def test_a_client_that_is_generated_without_a_warning_records_reads_and_downloads(served, tmp_path):
    tools = GENERATORS / "bin"
    need(tools.exists(), "openapi-python-client")
    (tmp_path / "openapi.json").write_bytes(served.client.get("/openapi.json").content)
    options = "--path openapi.json --meta none --output-path generated --fail-on-warning"
    commands = json.dumps([*opening(), *hand(bet("a", "Ben", 1000)), PASS])
    for command in (
        [tools / "openapi-python-client", "generate", *options.split()],
        [tools / "python", "-c", CLIENTS_NIGHT, served.server.url, served.tokens["supervisor"], commands],
    ):
        ran = subprocess.run(
            command, cwd=tmp_path, env=os.environ | {"PATH": str(tools)}, capture_output=True, text=True
        )
        assert ran.returncode == 0, (ran.stdout + ran.stderr)[-3000:]
    expected = ["Problem", "LineProblem", "Ben", "G.1.1", "BankPassed", 125, "PK", "open_table", True]
    assert json.loads(ran.stdout) == expected


@pytest.mark.long
def test_a_typescript_client_compiles_strictly_with_every_optional_field_left_out_and_runs(served, tmp_path):
    modules = GENERATORS / "node_modules"
    need(modules.exists(), "openapi-typescript")
    (tmp_path / "node_modules").symlink_to(modules)
    (tmp_path / "openapi.json").write_bytes(served.client.get("/openapi.json").content)
    shutil.copy(Path(__file__).with_name("generated_client.mts"), tmp_path / "client.mts")
    night = "import {night} from './client.mjs'; console.log(JSON.stringify(await night(...process.argv.slice(1))))"
    for command in (
        [modules / ".bin/openapi-typescript", "openapi.json", "--output", "api.d.ts"],
        [modules / ".bin/tsc", "--strict", "--target", "es2023", "--module", "nodenext", "client.mts"],
        [program("node"), "--input-type=module", "--eval", night, served.server.url, served.tokens["supervisor"]],
    ):
        ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert ran.returncode == 0, (ran.stdout + ran.stderr)[-3000:]
    assert json.loads(ran.stdout) == [[1500], "no_hand", -1625, "Ben", "T.1.1"]
