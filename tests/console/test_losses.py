import pytest
from playwright.sync_api import expect

from tests.support.browser import intercept, look
from tests.support.play import bet, hand, opening
from tests.support.served import problem, serving
from tests.support.tampering import raw
from tests.support.waiting import eventually

pytestmark = pytest.mark.long
X = "<b>x</b>"
FUND = {"type": "fund_bank", "amount": 100}


def test_an_open_pit_says_that_the_log_went_back_until_a_supervisor_has_seen_to_it(served, screens):
    served.play("M1", opening(players=("Ana", X, "Dev")), hand(bet("a", X, 1000)))
    pit, floor = screens("clerk", "/pit/M1"), screens("supervisor", "/floor")
    with raw(served.site.database) as store, raw(":memory:") as earlier:
        store.backup(earlier)
        served.play("M1", hand(bet("a", X, 2000)))
        served.ask("admin", "PATCH", "/staff/auditor", json={"active": False}).raise_for_status()
        expect(pit.locator("#game")).to_contain_text("hand 2")
        earlier.backup(store)
    eventually(lambda: served.metric("cutbook_lost_entries") == 7)
    expect(pit.get_by_role("alert")).to_contain_text("has lost 6 entries")
    expect(pit.locator("#game")).to_contain_text("hand 1")
    look(pit)
    floor.get_by_role("link", name="See what was lost").click()
    for words in ("It is paid $20", "Staff changed: auditor, deactivated"):
        expect(floor.get_by_role("table")).to_contain_text(words)
    look(floor)
    floor.get_by_label("What was done about them").fill("entered again")
    floor.get_by_role("button", name="End the warning").click()
    expect(floor.get_by_text("No loss is waiting")).to_be_visible()
    expect(pit.get_by_role("alert")).to_have_count(0)


def test_a_tap_made_on_lost_play_is_refused_though_the_table_has_that_version_again(screens, tmp_path):
    with serving(tmp_path, passwords=True) as served, raw(served.site.database) as store, raw(":memory:") as earlier:
        served.play("M1", opening())
        pit = screens("clerk", "/pit/M1", served.server.url)
        store.backup(earlier)
        lost = served.play("M1", [FUND] * 3)
        expect(pit.locator("#felt")).to_contain_text("$103")
        intercept(pit, "**/api/**", lambda route: route.abort())
        pit.locator("#dock .primary").click()
        earlier.backup(store)
        eventually(lambda: served.metric("cutbook_lost_entries") == 3)
        assert served.play("M1", [FUND] * 2)["version"] == lost["version"]
        assert problem(served.send("M1", FUND, If_Match=lost["etag"])) == (412, "table_moved_on")
        pit.unroute("**/api/**")
        expect(pit.locator("#ledger")).to_contain_text("The record of table M1 has gone back")
        expect(pit.locator("#felt")).to_contain_text("$102")
