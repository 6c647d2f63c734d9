import json
import re
from contextlib import closing
from datetime import timedelta

import pytest

from cutbook.api.service.house import staffing
from cutbook.ops.simulation.processes import PROGRAM, Installation, Server
from tests.support.play import PASS, bet, hand, opening, play_log
from tests.support.room import ADMIN, refused
from tests.support.warm import WarmInstallation

PLAY = play_log(opening(), hand(bet("a", "Ben", 1000)), [PASS])


def test_a_dry_run_answers_every_line_and_writes_nothing(site, tmp_path):
    ran = site.attempt("import", "-", "--dry-run", "--json", stdin=f"nonsense\n\n{PLAY}")
    answers = list(map(json.loads, ran.stdout.splitlines()))
    assert (ran.returncode, answers[0]["error"]["code"], answers[1]["line"], len(answers)) == (1, "malformed", 3, 15)
    assert list(tmp_path.iterdir()) == []


def test_a_file_is_recorded_whole_and_once(database, tmp_path):
    site = WarmInstallation(database, tmp_path)
    assert site.attempt("import", "-", stdin=PLAY + play_log([bet("b", "Ben", 1)])).returncode == 1
    assert json.loads(site.run("report", "settlements", "--json"))["rows"] == []
    assert "Recorded 14 commands" in site.attempt("import", "-", stdin=PLAY).stdout
    assert "recorded already" in site.attempt("import", "-", stdin=PLAY).stdout
    keyed = play_log([opening()[-1] | {"key": "once"}])
    assert "1 command had been recorded already" in site.attempt("import", "-", stdin=keyed * 2).stdout
    site.run("rebuild")
    revenue = json.loads(site.run("report", "revenue", "--json"))
    assert (revenue["total"], revenue["rows"][0]["revenue"]) == (125, 125)
    assert json.loads(site.run("replay", "M1.1.1", "--json"))["steps"][0]["entered_by"].startswith("os:")


@pytest.mark.parametrize(
    ("arguments", "settings", "status", "words"),
    [
        (["replay", "M1.1.9"], {}, 1, "There is no hand M1.1.9"),
        (["replay", "\udcff"], {}, 1, "is not a hand's name"),
        (["import", "absent.jsonl"], {}, 1, "absent.jsonl: No such file"),
        (["verify"], {}, 1, "There is no Cutbook store"),
        (["staff", "token", "nobody"], {}, 1, "nobody named"),
        (["staff", "add", "Ana", "--role", "boss"], {}, 2, "boss"),
        (["report", "revenue", "--from", "March"], {}, 2, "must be a date"),
        (["report", "revenue", "--player", "Ana"], {}, 2, "does not take '--player'"),
        (["rebuild"], {"CUTBOOK_TIMEZONE": "Mars/Olympus"}, 2, "CUTBOOK_TIMEZONE must be"),
        (["migrate"], {"CUTBOOK_DB": "no/such/folder.db"}, 1, "unable to open"),
        (["migrate"], {"CUTBOOK_DB": "mysql://u:hunter2@h/db"}, 2, "CUTBOOK_DB must be"),
    ],
)
def test_a_refusal_names_its_cause_with_no_traceback(site, arguments, settings, status, words):
    site.environment |= settings
    ran = site.attempt(*arguments)
    assert (ran.returncode, ran.stdout, words in ran.stderr) == (status, "", True), ran.stderr
    assert not re.search("Traceback|hunter2", ran.stderr)


@pytest.mark.long
def test_a_seed_gives_the_same_play_log_and_it_imports_and_verifies(site, tmp_path):
    log = site.run("simulate", "--hands", 250, "--seed", 4, "--output", "-")
    cold = Installation(site.database, tmp_path)  # A fork would share the order of its sets.
    assert log == cold.run("simulate", "--hands", 250, "--seed", 4, "--output", "-")
    assert "in 750 new hands" in site.attempt("import", "-", stdin=log).stdout
    (tmp_path / "kept.txt").write_bytes(site.run("checkpoint").replace("\n", "\r\n").encode("utf-16"))
    assert "750 hands: no findings" in site.run("verify", "--checkpoint", "kept.txt", "--key", site.run("key"))
    assert {row["reason"] for row in json.loads(site.run("report", "tenures", "--json"))["rows"]} >= {
        "exhausted",
        "banker_left",
    }


@pytest.mark.long
def test_the_demo_has_its_material_verifies_and_cannot_be_mixed_with_real_play(site, tmp_path):
    with closing(Server([*PROGRAM, "demo"], site.environment, tmp_path / "demo.log")):
        printed = (tmp_path / "demo.log").read_text()
        demo = WarmInstallation(re.search(r"CUTBOOK_DB=(\S+)", printed)[1], tmp_path)
        kinds = {row["kind"] for row in json.loads(demo.run("report", "exceptions", "--json"))["rows"]}
        assert kinds >= {"strike", "amendment", "mispay", "variance"}
        assert "no findings" in demo.run("verify")
        assert "never mixed" in demo.attempt("import", "-", stdin=PLAY).stderr
    assert (re.search(r"auditor +\S{14}", printed) is not None, list(tmp_path.glob("*.db"))) == (True, [])


def test_a_session_and_a_link_expire_and_a_link_works_once_and_cancels_the_one_before(room):
    service = room.service
    staffing.add(service, ADMIN, "Ana", "clerk")
    with refused("staff_exists"):
        staffing.add(service, ADMIN, " ana", "auditor")
    stale, link = (staffing.issue(service, ADMIN, "Ana", "link").secret for _ in range(2))
    assert (service.identify(link, "session"), service.identify(stale, "link")) == (None, None)
    session = staffing.choose_password(service, service.identify(link, "link"), "long enough to use")
    assert (service.identify(link, "link"), service.identify(session, "session").name) == (None, "Ana")
    room.clock.now += timedelta(hours=12)
    assert service.identify(session, "session") is None
