"""The drop and the close, over HTTP and on the command line."""

import csv
import io
import json
import re
from html import unescape

import pytest

from tests.support import drops
from tests.support.drops import WIN
from tests.support.play import CLOSE, bet, hand, opening
from tests.support.room import SUPERVISOR
from tests.support.served import problem, serving


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("drops")) as running:
        yield running


def pull(served, table):
    served.play(table, opening(hand_fee=100), WIN, CLOSE)
    second = {"Cutbook-Second": f"Bearer {served.tokens['counter']}"}
    return served.ask("clerk", "POST", f"/tables/{table}/pulls", json={}, headers=second).json()


def test_a_night_goes_from_the_pull_to_the_ledger(served):
    assert served.site.run("shifts", "all night=06:00").split() == ["06:00", "all", "night"]
    pulled = pull(served, "M1")
    drop, day = f"/drops/{pulled['drop']}", pulled["gaming_day"]

    def report():
        (row,) = served.ask("controller", "GET", "/reports/drop?table=M1").json()["rows"]
        return [row[name] for name in ("gaming_day", "shift", "table", "expected", "counted", "variance")]

    assert report() == [day, "all night", "M1", 600, None, None]
    count = {"pieces": {"100": 5}, "loose": 50}
    outcomes = [served.ask(role, "POST", f"{drop}/counts", json=count).json() for role in ("counter", "controller")]
    assert [one["outcome"] for one in outcomes] == ["waiting_for_second", "agreed"]
    assert report() == [day, "all night", "M1", 600, 550, -50]
    assert served.ask("clerk", "GET", drop).json()["figures"] is None
    assert "Variances not signed off: D1" in served.site.run("close-day", day, "--dry-run")
    assert problem(served.ask("controller", "POST", f"{drop}/sign-off", json={"reason": "?"})) == (403, "own_entry")
    assert served.ask("supervisor", "POST", f"{drop}/sign-off", json={"reason": "?"}).json()["variance"] == -50
    assert problem(served.ask("auditor", "GET", f"/days/{day}")) == (409, "day_open")
    assert served.ask("controller", "POST", f"/days/{day}/close").json()["outstanding"] == []
    printed = served.site.run("export", "ledger", "--from", day, "--to", day)
    assert printed.splitlines() == served.ask("auditor", "GET", "/exports/ledger").text.splitlines()
    assert [
        (row["date"], row["account"], row["debit"], row["credit"]) for row in csv.DictReader(io.StringIO(printed))
    ] == [
        (day, "assets:cash_counted", "5.50", "0.00"),
        (day, "expenses:over_and_short", "0.50", "0.00"),
        (day, "revenue:cut", "0.00", "5.00"),
        (day, "revenue:fees", "0.00", "1.00"),
    ]
    (row,) = json.loads(served.site.run("report", "revenue", "--by", "shift", "--json"))["rows"]
    assert (row["gaming_day"], row["shift"], row["revenue"]) == (day, "all night", 600)


def test_a_counter_can_read_nothing_from_which_to_work_out_what_is_expected(served):
    drop = pull(served, "M2")["drop"]
    for path in ("/reports/drop", "/reports/revenue", "/tables/M2", "/hands/M2.1.1", "/events", "/handover"):
        assert problem(served.ask("counter", "GET", path)) == (403, "not_permitted")
    assert served.ask("counter", "GET", f"/drops/{drop}").json()["figures"] is None


@pytest.mark.parametrize("role", ["clerk", "supervisor", "auditor", "admin", "reader", "cage"])
def test_only_counters_and_controllers_count(served, role):
    assert problem(served.ask(role, "POST", "/drops/D1/counts", json={"pieces": {}})) == (403, "not_permitted")


def test_a_bar_leads_to_its_count_though_the_drop_changed_after_its_day_closed(rooms, tmp_path):
    room = rooms()
    room.play(opening(hand_fee=100), WIN, CLOSE)
    played = room.clock.now.isoformat()
    drops.later(room, minutes=5)
    drops.count_drop(room, drops.pull(room), 600)
    drops.later(room, days=1)
    drops.close(room)
    room.play([one | {"at": played} for one in hand(bet("a", "Ben", 100), cards="5h")], late=1, by=SUPERVISOR)
    with serving(tmp_path, passwords=True) as served:
        controller = served.browser("controller")
        chart = controller.get("/variances?from=2026-03-01&to=2026-03-12").text
        link = re.search(r'href="(/reports/variances[^"]*from=2026-03-10[^"]*)"', chart)[1]
        assert "D1" in controller.get(unescape(link)).text
