"""A real primary and its standby, which is not synchronous, and so can be behind."""

import json
import re
from contextlib import closing

import pytest

from cutbook.ops.simulation.cluster import Cluster, postgres_programs
from tests.support.play import PASS, bet, hand, opening, play_log
from tests.support.programs import need
from tests.support.served import csrf, problem, serving
from tests.support.tampering import raw
from tests.support.waiting import eventually
from tests.support.warm import WarmInstallation

pytestmark = pytest.mark.long
WIN, LOSS = hand(bet("a", "Ben", 1000)), hand(bet("a", "Ben", 3000), cards="Kc 5h")


class Pair:
    def __init__(self, primary, standby):
        self.primary, self.standby = primary, standby
        self.url = f"postgresql://owner@127.0.0.1:{standby.port},127.0.0.1:{primary.port}/postgres"

    def catch_up(self):
        with raw(self.primary.url("postgres")) as primary, raw(self.standby.url("postgres")) as standby:
            written = primary.execute("SELECT pg_current_wal_lsn()").fetchone()
            eventually(lambda: standby.execute("SELECT pg_last_wal_replay_lsn() >= %s", written).fetchone()[0])

    def leave_the_standby_behind(self):
        self.catch_up()
        self.standby.stop()

    def fail_over(self):
        self.primary.stop()
        self.standby.start()
        self.standby.promote()


@pytest.fixture
def pair():
    need(postgres_programs(), "PostgreSQL's server")
    with closing(Cluster()) as primary, closing(Cluster(primary)) as standby:
        yield Pair(primary, standby)


def ready(*servers):
    eventually(lambda: all(one.client.get("/readyz").status_code == 200 for one in servers))


def test_after_a_failover_that_loses_a_hand_no_server_decides_from_it_and_each_says_what_was_lost(pair, tmp_path):
    with serving(tmp_path, pair.url, passwords=True) as first, first.another() as second:
        first.play("M1", opening(), WIN)
        kept = first.ask("clerk", "GET", "/tables/M1").json()
        pair.leave_the_standby_behind()
        lost = first.play("M1", WIN)["version"]
        first.server.freeze()  # so that the other carries the log past its head before it can notice
        try:
            pair.fail_over()
            ready(second)
            assert second.play("M2", opening(), WIN)["version"] > lost
            second.ask("admin", "PATCH", "/staff/controller", json={"active": False}).raise_for_status()
        finally:
            first.server.thaw()
        ready(first)
        assert first.ask("clerk", "GET", "/tables/M1").json()["bank"] == kept["bank"]
        assert problem(first.ask("controller", "GET", "/tables")) == (401, "not_signed_in")
        played = first.send("M1", LOSS, If_Match=str(kept["version"])).json()
        assert played["events"][-1]["bank"] == kept["bank"] + 3000

        eventually(lambda: first.metric("cutbook_lost_entries") == second.metric("cutbook_lost_entries") == len(WIN))
        assert first.metric("cutbook_log_went_back") == 1
        (said,) = [json.loads(line) for line in first.log().splitlines() if '"log_went_back"' in line]
        assert (said["level"], said["last"], len(said["lost"])) == ("critical", lost, len(WIN))
        warnings = [second.ask("clerk", "GET", f"/tables/{name}").json()["warning"] for name in ("M1", "M2")]
        assert (f"has lost {len(WIN)} entries" in warnings[0], warnings[1]) == (True, None)
        assert "has gone back" in second.send("M1", PASS, If_Match=str(lost)).text
        assert "log_went_back" not in second.ask("clerk", "GET", "/events?limit=1000").text

        supervisor = second.browser("supervisor")
        assert "The record has gone back" in supervisor.get("/floor").text
        page = supervisor.get("/losses")
        assert all(words in page.text for words in ("M1.1.2", "It is paid $10"))
        review = {"reason": "entered again", "entries": len(WIN)}
        assert problem(second.ask("supervisor", "POST", "/losses/review", json=review | {"entries": 1}))[0] == 422
        supervisor.post("/losses/review", data=review | {"csrf": csrf(page)})
        assert "The record has gone back" not in supervisor.get("/floor").text
        exceptions = first.ask("auditor", "GET", "/reports/exceptions").json()["rows"]
        assert [row["kind"] for row in exceptions] == ["log_went_back", "loss_reviewed"]
    assert "no findings" in first.site.run("verify")


def test_a_lone_server_drops_what_was_lost_and_signs_again_only_under_a_new_origin(pair, tmp_path):
    with serving(tmp_path, pair.url, passwords=True) as served:
        version = served.play("M1", opening())["version"]
        pair.leave_the_standby_behind()
        served.play("M1", WIN)
        old = served.site.run("checkpoint").splitlines()[0]
        pair.fail_over()
        ready(served)
        assert served.send("M1", LOSS, If_Match=str(version)).status_code == 200
        eventually(lambda: served.metric("cutbook_signing_stopped"))
        assert "No day can be closed" in served.browser("controller").get("/books").text
        assert problem(served.ask("auditor", "POST", "/checkpoints")) == (409, "inconsistent_log")
        assert served.site.run("checkpoint", "--new-origin").startswith(f"{old}.after-")
        eventually(lambda: not served.metric("cutbook_signing_stopped"))
        assert served.ask("auditor", "POST", "/checkpoints").status_code == 200


def test_nothing_is_acknowledged_even_to_a_retry_until_a_synchronous_standby_has_it(pair, tmp_path):
    pair.primary.execute("ALTER SYSTEM SET synchronous_standby_names = '*'")
    pair.primary.execute("SELECT pg_reload_conf()")
    with serving(tmp_path, pair.primary.url("postgres")) as served:
        pair.leave_the_standby_behind()
        assert problem(served.send("M1", opening(), key="k")) == (503, "store_unavailable")
        pair.primary.stop()
        pair.primary.start()  # The commit that was waiting is now there for all to see.
        eventually(lambda: served.ask("clerk", "GET", "/tables/M1").status_code == 200)
        for answer in (served.send("M1", opening(), key="k"), served.client.get("/readyz")):
            assert problem(answer) == (503, "store_unavailable")
        pair.standby.start()
        ready(served)
        assert served.send("M1", opening(), key="k").headers["idempotent-replayed"] == "true"


def test_verify_reports_and_every_export_run_on_a_standby(pair, tmp_path):
    primary, standby = WarmInstallation(pair.url, tmp_path), WarmInstallation(pair.standby.url("postgres"), tmp_path)
    assert primary.attempt("import", "-", stdin=play_log(opening(), WIN, [PASS])).returncode == 0
    pair.catch_up()
    assert "no checkpoint covers" in standby.attempt("export", "evidence", "M1.1.1").stderr
    primary.run("checkpoint")
    primary.run("migrate")
    pair.catch_up()
    for command in ("verify", "export log", "export journal", "export play", "export evidence M1.1.1"):
        there, here = (re.sub("; Made .* UTC", "", site.run(*command.split())) for site in (standby, primary))
        assert there == here, command
    assert json.loads(standby.run("report", "revenue", "--json"))["total"] == 125
    assert "read-only" in standby.attempt("staff", "add", "Pat", "--role", "clerk").stderr
    primary.run("staff", "add", "Pat", "--role", "clerk")
    pair.catch_up()
    behind = standby.attempt("export", "journal")
    assert (behind.returncode, behind.stdout, "this is a standby" in behind.stderr) == (1, "", True)
