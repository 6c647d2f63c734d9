from playwright.sync_api import expect

from tests.support.browser import look
from tests.support.play import bet, hand, opening
from tests.support.tampering import raw
from tests.support.waiting import eventually

X = "<b>x</b>"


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
