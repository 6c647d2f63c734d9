import json
import re
import resource
import socket
import subprocess
import sys
from base64 import b64encode
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx
import pytest

from cutbook.api.console import ROUTERS
from cutbook.api.routes.openapi import document
from tests.support.play import CLOSE, PASS, STRIKE, bet, deal, hand, mispay, opening
from tests.support.room import ROLES
from tests.support.served import PASSWORD, csrf, problem, serving

# Who may use each route, written out apart from the product's own table. The first pattern that fits decides.
ALLOWED = {
    r"\S+ /(staff|policies|set-up)|PUT /(shifts|denominations)": "admin",
    r"PATCH /ledger-accounts": "controller",
    r"\S+ /drops/.*/counts?$": "controller counter",
    r"POST /drops/": "supervisor controller",
    r"POST /drops|POST .*/pulls": "clerk supervisor controller counter",
    r"GET /(drops|shifts)": "clerk supervisor auditor controller reader counter",
    r"POST /handover": "supervisor",
    r"GET /(days|handover|variances|ledger-accounts)": "supervisor auditor controller reader",
    r"\S+ .*/(gap|unsent)$": "clerk supervisor",
    r"POST /(days|close|terms|.*/erasure)": "controller",
    r"POST /players/.*/bars": "supervisor",
    r"POST /players$": "clerk supervisor cage",
    r"GET /(players(?!/sheet)|cards)": "clerk supervisor auditor controller reader cage",
    r"\S+ /(players|cards)": "supervisor controller cage",
    r"\S+ /imports?(/progress)?$|POST .*/(approv|mispays$|correction|payment|review)": "supervisor",
    r"POST /tables/.*/void": "clerk supervisor auditor controller",
    r"POST /(sessions|checkpoints|proof|verification)": "supervisor auditor controller",
    r"POST /cases": "supervisor auditor",
    r"POST /tables|POST .*/(mispays|debts)|\S+ /floor/open": "clerk supervisor",
    r"POST .*/(amendments|reject)": "clerk supervisor auditor",
    r"\S+ /(reports|cases|exports|books|slips|close|sessions|terms)": "supervisor auditor controller reader",
    r"\S+ /(checkpoints|proof|verification|losses)|.*/evidence": "supervisor auditor controller reader",
    r"\S+ /(tables|events|hands|imports/template|floor|pit|search|owed)": "clerk supervisor auditor controller reader",
    r"\S+ /(password|sign-out)?$": " ".join(ROLES),
}
OPEN_TO_ALL = {
    *(f"{method} /{path}" for method in ("GET", "POST") for path in ("sign-in", "setup", "welcome")),
    *("GET /docs", "GET /offline.js"),
}
EXAMPLES = {"hand": "X.1.1", "case": "C99", "format": "csv", "day": "2999-01-01", "name": "nobody"}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("http"), passwords=True) as running:
        yield running


def allowed(route):
    return next(roles for pattern, roles in ALLOWED.items() if re.match(pattern, route)).split()


def filled(path):
    return re.sub(r"{(\w+)}", lambda found: EXAMPLES.get(found[1], "1"), path)


def test_every_route_of_the_api_with_every_role_and_with_none(served):
    for path, methods in document()["paths"].items():
        for method in map(str.upper, methods):
            route = path.removeprefix("/api/v1")
            assert problem(served.ask(None, method, filled(route))) == (401, "not_signed_in"), route
            method = "HEAD" if route.endswith("/live") else method  # A stream would never end.
            for role in ROLES:
                answer, may = served.ask(role, method, filled(route)), role in allowed(f"{method} {route}")
                assert (answer.status_code != 403, answer.status_code < 500) == (may, True), (role, method, route)
                assert may or method == "HEAD" or problem(answer) == (403, "not_permitted")


def test_every_page_of_the_console_with_every_role_and_with_none(served):
    every = {f"{method} {route.path}" for router in ROUTERS for route in router.routes for method in route.methods}
    routes = sorted(every - OPEN_TO_ALL, key=lambda route: (route == "POST /sign-out", route))
    for method, path in map(str.split, routes):
        answer = served.client.request(method, filled(path), headers={"Accept": "text/html"})
        assert (answer.status_code, answer.headers["location"][:8]) == (303, "/sign-in"), path
    for role in ROLES:
        client = served.browser(role)
        token = csrf(client.get("/password"))
        for method, path in map(str.split, routes):
            if method == "POST":
                assert problem(client.post(filled(path))) == (403, "forged_request"), path
            answer = client.request(method, filled(path), **({"data": {"csrf": token}} if method == "POST" else {}))
            denied = "not_permitted" in answer.text
            assert (not denied, answer.status_code < 500) == (role in allowed(f"{method} {path}"), True), (role, path)
        assert problem(client.get("/password")) == (401, "not_signed_in")


def test_the_same_key_gives_the_first_answer_and_another_body_is_refused(served):
    served.play("K", opening(), deal())
    first, again = (served.send("K", bet("a", "Ben", 5000), key="one") for _ in range(2))
    assert (again.content, again.headers["idempotent-replayed"]) == (first.content, "true")
    assert problem(served.send("K", bet("a", "Ben", 6000), key="one")) == (422, "key_reused")
    assert problem(served.send("K", bet("b", "Ben", 500) | {"key": "two"}, key="three")) == (422, "invalid")
    assert problem(served.ask("clerk", "POST", "/tables/K/commands", json=PASS)) == (400, "key_required")
    version = first.json()["version"]
    assert served.send("K", bet("b", "Ben", 500), If_Match=str(version)).status_code == 200
    assert problem(served.send("K", bet("c", "Ben", 500), If_Match=str(version))) == (412, "table_moved_on")
    assert len(served.ask("auditor", "GET", "/tables/K").json()["scene"]["hand"]["bets"]) == 2


def test_a_notice_in_a_tables_etag_stops_no_command_gap_or_late_play(served):
    def etag():
        return served.ask("clerk", "GET", "/tables/OWED").headers["ETag"]

    def late_play(after):
        body = {"commands": hand(bet("a", "Ben", 100)), "reason": "offline", "after": after}
        path = "/tables/OWED/sessions/1/late-play"
        return served.ask("supervisor", "POST", path, json=body, headers={"Idempotency-Key": "late"})

    play = *opening(), *hand(bet("a", "Ben", 1000)), mispay("a", 1500)
    at = datetime.now(UTC) - timedelta(minutes=10)
    recorded, first = served.play("OWED", [one | {"at": at.isoformat()} for one in play]), etag()
    assert first != recorded["etag"]
    clerk = served.browser("clerk")
    gap = {"began": f"{at + timedelta(minutes=2):%Y-%m-%dT%H:%M}", "reason": "the tablet fell"}
    gap |= {"seat_1": "Ana", "seat_2": "Ben", "seat_4": "Dev", "banker": "1", "bank": "85", "box": "0", "fees": "0"}
    gap |= {"second": "supervisor", "second_password": PASSWORD, "csrf": csrf(clerk.get("/pit/OWED/gap"))}
    answer = clerk.post("/pit/OWED/gap", data=gap | {"etag": first})
    assert etag() != first, answer.text
    assert served.send("OWED", CLOSE, If_Match=etag()).status_code == 200
    assert problem(late_play(first)) == (412, "table_moved_on")
    assert late_play(etag()).status_code == 200


def test_a_second_person_proves_who_they_are(served):
    served.play("S", opening(), hand(bet("a", "Ben", 500)))

    def basic(name, password):
        return "Basic " + b64encode(f"{name}:{password}".encode()).decode()

    for proof in ("Bearer wrong", "supervisor", basic("supervisor", "not the password")):
        assert problem(served.send("S", STRIKE, Cutbook_Second=proof)) == (403, "wrong_password")
    assert served.send("S", STRIKE, Cutbook_Second=basic("supervisor", PASSWORD)).status_code == 200
    assert served.ask("auditor", "GET", "/hands/S.1.1").json()["steps"][-1]["second"] == "supervisor"


def test_a_token_is_stored_hashed_and_stops_working_when_revoked_from_another_process(served):
    served.ask("admin", "POST", "/staff", json={"name": "Temp", "role": "clerk"})
    issued = served.ask("admin", "POST", "/staff/Temp/tokens").json()
    served.tokens["temp"] = issued["secret"]
    served.play("R", opening(), role="temp")
    served.site.run("staff", "revoke", "Temp", issued["id"])
    assert problem(served.send("R", CLOSE, role="temp")) == (401, "not_signed_in")
    served.tokens["temp"] = served.site.run("staff", "token", "Temp").strip()
    served.ask("admin", "PATCH", "/staff/Temp", json={"active": False})
    assert problem(served.ask("temp", "GET", "/tables")) == (401, "not_signed_in")
    backup = served.site.run("export", "log")
    assert "credential_revoked" in backup
    assert not any(secret in backup + served.log() for secret in (issued["secret"], PASSWORD, *served.tokens.values()))


def test_the_feed_pages_through_every_event_and_withholds_digests(served):
    served.play("F", opening(), hand(bet("a", "Ben", 500)))
    events, after = [], 0
    while page := served.ask("auditor", "GET", f"/events?after={after}&limit=3").json()["events"]:
        events, after = events + page, page[-1]["position"]
    assert [event["position"] for event in events] == list(range(1, len(events) + 1))
    assert {event["event"].get("digest") for event in events} == {None, "withheld"}
    assert (events[-1]["name"], events[-1]["entered_by"]) == ("hand_completed.v1", "clerk")


def test_a_clerk_reads_every_position_of_the_feed_but_no_case(served):
    served.play("W", opening(), hand(bet("a", "Ben", 500)))
    claim = {"hand": "W.1.1", "claimant": "Ben", "claim": "the clerk palmed a chip"}
    assert served.ask("auditor", "POST", "/cases", json=claim).is_success
    auditor, clerk = (served.ask(role, "GET", "/events?limit=1000") for role in ("auditor", "clerk"))
    assert ("palmed" in auditor.text, "palmed" in clerk.text) == (True, False)
    assert [one["hash"] for one in clerk.json()["events"]] == [one["hash"] for one in auditor.json()["events"]]
    assert not any(word in clerk.text for word in ("case_opened", "case/", "auditor"))


def test_a_clerk_cannot_tell_from_the_search_which_hands_had_goodwill(served):
    served.play("GW", opening(), hand(bet("a", "Ben", 500)))
    case = served.ask("auditor", "POST", "/cases", json={"hand": "GW.1.1", "claimant": "Ben", "claim": "rude"}).json()
    ruling = {"outcome": "upheld", "reason": "a regular", "goodwill": 500}
    assert served.ask("auditor", "POST", f"/cases/{case['case']}/ruling", json=ruling).is_success
    assert served.ask("supervisor", "POST", f"/cases/{case['case']}/payment").is_success
    for path in ("/hands?table=GW", "/hands.csv?table=GW"):
        assert ["goodwill" in served.ask(role, "GET", path).text for role in ("auditor", "clerk")] == [True, False]
    assert problem(served.ask("clerk", "GET", "/hands?exception=goodwill")) == (403, "not_permitted")
    assert ['"goodwill"' in served.browser(role).get("/search").text for role in ("auditor", "clerk")] == [True, False]


def test_a_report_shows_a_write_just_acknowledged_a_page_at_a_time(served):
    served.play("P", opening(), *[hand(bet("a", "Ben", 400))] * 3, PASS)
    page = served.ask("controller", "GET", "/reports/revenue?table=P&by=hand&limit=2").json()
    assert (page["total"], len(page["rows"]), page["next_offset"]) == (150, 2, 2)
    assert served.ask("controller", "GET", "/reports/revenue.csv?table=P&by=hand").text.count("\n") == 4


def test_each_request_is_one_line_in_the_log_and_is_counted(served):
    served.send("L", PASS, X_Request_ID="trace-1")
    metrics = served.client.get("/metrics").text
    (line,) = (json.loads(line) for line in served.log().splitlines() if "trace-1" in line)
    assert (line["person"], line["table"], line["outcome"], line["status"]) == ("clerk", "L", "table_closed", 409)
    assert 'cutbook_refusals_total{code="table_closed"}' in metrics
    assert all(
        f"cutbook_{name}" in metrics for name in ("commands", "request_seconds", "projection_lag", "checkpoint_age")
    )


def test_wrong_passwords_are_throttled_and_logged(served):
    served.ask("admin", "POST", "/staff", json={"name": "Guessed", "role": "clerk"})
    codes = [problem(served.browser("Guessed", f"guess {n}").signed_in)[1] for n in range(6)]
    assert codes == ["wrong_password"] * 5 + ["too_many_requests"]
    assert '"person":"Guessed","address":"127.0.0.1","event":"wrong_password"' in served.log()


def test_a_session_is_a_guarded_cookie_under_a_strict_policy(served):
    client = served.browser("clerk")
    assert re.search("HttpOnly; Max-Age=43200; .*SameSite=lax", client.signed_in.headers["set-cookie"])
    assert problem(client.post("/api/v1/tables/C/commands", json=PASS)) == (403, "forged_request")
    for page in map(client.get, ("/floor", "/docs", "/sign-in")):
        assert page.headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
        assert not re.search(r"(src|href)=\"(https?:)?//", page.text)


def test_what_is_past_a_limit_is_refused_under_a_cap_on_memory(tmp_path):
    with serving(tmp_path, CUTBOOK_RATE_LIMIT="5") as served:
        pid = served.server.process.pid
        used = int(re.search(r"VmData:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024
        resource.prlimit(pid, resource.RLIMIT_DATA, (used + 2**27,) * 2)

        def post(content, route="commands"):
            return problem(
                served.ask("clerk", "POST", f"/tables/M1/{route}", content=content, headers={"Idempotency-Key": "k"})
            )

        legs = [{"kind": "circle", "on": "7", "stake": 100}] * 51
        assert post(b" " * (2**20 + 1)) == post(b" " * 2**20 for _ in range(200)) == (413, "too_large")
        assert post(b"[" * 500_000) == post(b"[" * 12 + b"]" * 12) == (413, "too_large")
        assert post(json.dumps({"commands": [PASS] * 501}), "batches") == (422, "invalid")
        assert post(json.dumps({"type": "place_bet", "player": "Ben", "kind": "monte_carlo", "legs": legs})) == (
            422,
            "invalid",
        )
        assert post(b"\xff") == post(b'{"type": "\\ud800"}') == post(b"") == (400, "malformed")
        assert problem(served.ask("clerk", "GET", "/events?limit=1001")) == (422, "invalid")
        for role in ("auditor", None):
            too_fast = next(
                answer for _ in range(500) if (answer := served.ask(role, "GET", "/tables")).status_code == 429
            )
            assert problem(too_fast) == (429, "too_many_requests")
            assert int(too_fast.headers["retry-after"]) >= 1
        assert served.ask("supervisor", "GET", "/tables").status_code == 200


def test_the_server_signs_periodically_and_stops_cleanly_on_sigterm(tmp_path):
    with serving(tmp_path, CUTBOOK_CHECKPOINT_SECONDS="1") as served:
        assert served.client.get("/readyz").status_code == 200
        assert any(served.ask("auditor", "GET", "/checkpoints/latest").status_code == 200 for _ in range(8000))
    assert served.server.process.returncode == 0
    assert "Traceback" not in served.log()


@pytest.mark.long
@pytest.mark.parametrize(
    ("role", "paths"), [("supervisor", "^(?!.*/(staff|days|live))"), ("admin", "/staff"), ("controller", "/days")]
)
def test_schemathesis_finds_no_fault_and_no_mismatch(tmp_path, database, role, paths):
    with serving(tmp_path, database) as served:
        served.play("M1", opening(), hand(bet("a", "Ben", 500)), deal())
        parameters = '[parameters]\n"path.hand" = "M1.1.1"\n"path.table" = "M1"\n' if "://" in database else ""
        refusals = '[checks.negative_data_rejection]\nexpected-statuses = ["4xx"]\n'
        (tmp_path / "schemathesis.toml").write_text(parameters + refusals)
        # What fits the schema can still be refused, by the rules of the game for one, so that check is left out.
        command = [
            Path(sys.executable).with_name("schemathesis"),
            "run",
            f"{served.server.url}/openapi.json",
            "--checks=all",
            "--exclude-checks=positive_data_acceptance",
        ]
        command += [
            "--header",
            f"Authorization: Bearer {served.tokens[role]}",
            "--include-path-regex",
            paths,
            "--seed",
            "1",
        ]
        command += [
            "--phases",
            "fuzzing",
            "--max-examples",
            "12",
            "--suppress-health-check",
            "all",
            "--generation-database",
            "none",
        ]
        ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stdout[-4000:]
        assert "Traceback" not in served.log()


def test_every_line_on_standard_error_is_json_with_its_requests_id(served):
    with socket.create_connection(("127.0.0.1", served.server.port)) as connection:
        connection.sendall(b"not HTTP\r\n\r\n")
        connection.recv(1000)
    with httpx.Client(base_url=served.server.url, trust_env=False, headers={"X-Request-ID": "trace-2"}) as client:
        client.post("/sign-in", data={"name": "x", "password": "y", "csrf": csrf(client.get("/sign-in"))})
    served.client.get("/healthz")
    welcome, _, logged = served.log().partition("Ctrl-C stops the server.\n")
    lines = list(map(json.loads, logged.splitlines()))
    assert "{" not in welcome
    assert {line["event"] for line in lines if line["request_id"] == "trace-2"} == {"request", "wrong_password"}
    assert [line["logger"] for line in lines if line["request_id"] is None] == ["uvicorn.error"]


def test_a_route_that_is_read_answers_head_and_names_its_methods(served):
    assert served.ask("clerk", "HEAD", "/tables").status_code == 200
    wrong = served.ask("admin", "PUT", "/staff")
    assert (problem(wrong), wrong.headers["allow"]) == ((405, "wrong_method"), "GET, HEAD, POST")


def test_a_permission_is_checked_again_as_the_write_takes_the_lock(served):
    served.ask("admin", "POST", "/staff", json={"name": "Moved", "role": "clerk"})
    served.tokens["moved"] = served.ask("admin", "POST", "/staff/Moved/tokens").json()["secret"]
    served.play("D", opening(), role="moved")
    served.site.run("staff", "change", "Moved", "--role", "auditor")  # which the server has yet to hear of
    assert problem(served.send("D", CLOSE, role="moved")) == (403, "not_permitted")


def test_a_pit_screen_is_found_by_its_tables_name_in_another_case(served):
    served.play("Case", opening())
    clerk = served.browser("clerk")
    assert clerk.get("/pit/cASE").headers.get("Location") == "/pit/Case"
    assert clerk.get("/pit/never").status_code == 404
    served.play("CASE", opening())
    assert [clerk.get(f"/pit/{name}").status_code for name in ("Case", "CASE")] == [200, 200]
