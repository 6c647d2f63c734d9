"""The pit and the floor follow play as it is pushed, and say when they do not."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import intercept, look, sign_in
from tests.support.play import CLOSE, bet, deal, hand, opening
from tests.support.served import PASSWORD, serving
from tests.support.waiting import eventually

pytestmark = pytest.mark.long


def requests_of(page):
    asked = []
    page.on("request", lambda request: asked.append(f"{request.method} {request.url.split('/', 3)[3]}"))
    return asked


def test_a_tap_reaches_the_other_screen_and_neither_polls(served, screens):
    served.play("M1", opening())
    pit, watcher = screens("clerk", "/pit/M1"), screens("auditor", "/pit/M1")
    eventually(lambda: served.metric("cutbook_screens") == 2)
    watcher.wait_for_timeout(1000)
    asked = requests_of(watcher)
    pit.locator("#dock button.primary").click()
    expect(watcher.locator("#game")).to_contain_text("hand 1")
    expect(pit.locator("body")).to_have_attribute("data-waiting", "0")
    tapping = requests_of(pit)
    watcher.wait_for_timeout(2000)
    assert (asked, tapping) == ([], [])


def test_the_floor_follows_tables_and_amendments_without_a_reload(served, screens):
    floor = screens("supervisor", "/floor")
    served.play("F", opening(players=("<b>x</b>", "Ben", "Dev")), hand(bet("a", "Ben", 500), banker="<b>x</b>"))
    tile = floor.locator(".tile", has=floor.get_by_role("link", name="F", exact=True))
    expect(tile).to_contain_text("$95.00")
    expect(tile).to_contain_text("Banker <b>x</b>")
    served.ask("auditor", "POST", "/hands/F.1.1/amendments", json={"change": {"cards": {"2h": "5h"}}, "reason": "seen"})
    expect(floor.get_by_text("Amendments waiting for approval: 1")).to_be_visible()
    served.play("F", CLOSE)
    expect(tile.get_by_role("link", name="Open F again")).to_be_visible()
    look(floor)


@pytest.mark.parametrize("trouble", ["killed", "frozen"])
def test_screens_say_that_they_are_not_live_and_come_back_by_themselves(screens, tmp_path, trouble):
    with serving(tmp_path, passwords=True) as served:
        served.play("M1", opening())
        floor, pit = (screens("auditor", path, served.server.url) for path in ("/floor", "/pit/M1"))
        eventually(lambda: served.metric("cutbook_screens") == 2)
        served.server.kill() if trouble == "killed" else served.server.freeze()
        try:
            expect(floor.get_by_role("alert")).to_contain_text("Not live. The server, or its database, is not")
            expect(pit.locator("#link")).to_have_text("Offline")
            look(floor)
            floor.locator("#tiles").evaluate("tiles => { tiles.style.height = '4000px'; scrollTo(0, 2000) }")
            expect(floor.get_by_role("alert")).to_be_in_viewport()
        finally:
            served.server.start() if trouble == "killed" else served.server.thaw()
        served.play("M1", deal())
        for page in (floor, pit):
            expect(page.locator("#link")).to_have_text("Live")
        expect(floor.locator(".tile")).to_contain_text("betting")
        expect(pit.locator("#game")).to_contain_text("hand 1")
        eventually(lambda: served.metric("cutbook_screens") == 2)

        served.ask("admin", "PATCH", "/staff/auditor", json={"active": False})
        expect(floor.get_by_role("alert")).to_contain_text("Your sign-in has ended.")
        expect(pit.locator("dialog")).to_contain_text("Your sign-in has ended")


def test_screens_that_can_have_no_stream_ask_for_themselves(served, screens):
    served.play("N", opening())
    pages = [screens("auditor", "/search") for _ in range(2)]
    for page, path in zip(pages, ("/floor", "/pit/N"), strict=True):
        page.context.route("**/live", lambda route: route.abort())
        page.goto(path)
    served.play("N", {"type": "fund_bank", "amount": 7700}, deal())
    expect(pages[0].get_by_text("$177.00")).to_be_visible()
    expect(pages[1].locator("#game")).to_contain_text("hand 1")


def test_many_windows_of_one_browser_leave_a_connection_for_taps(served, screens):
    served.play("W", opening())
    first = screens("clerk", "/pit/W")
    windows = [first.context.new_page() for _ in range(7)]
    for window in windows:
        window.goto("/pit/W")
    first.locator("#dock button.primary").click()
    for window in windows:
        expect(window.locator("#game")).to_contain_text("hand 1")


def test_a_pit_takes_up_a_sign_in_made_in_another_tab(served, screens):
    served.play("T", opening())
    pit = screens("clerk", "/pit/T")
    other = pit.context.new_page()
    other.goto("/floor")
    other.get_by_role("button", name="Sign out").click()
    pit.get_by_role("button", name="Later").click()
    pit.locator("#dock button.primary").click()
    sign_in(other, "clerk", PASSWORD)
    expect(pit.locator("#link")).to_have_text("Live")
    eventually(lambda: served.ask("clerk", "GET", "/tables/T").json()["phase"] == "cutting")


def test_a_pit_is_made_afresh_for_someone_else_who_signs_in_in_another_tab(served, screens):
    served.play("U", opening())
    pit = screens("clerk", "/pit/U")
    other = pit.context.new_page()
    other.goto("/floor")
    other.get_by_role("button", name="Sign out").click()
    expect(pit.locator("dialog")).to_contain_text("Your sign-in has ended")
    sign_in(other, "supervisor", PASSWORD)
    expect(pit.locator("meta[name=person]")).to_have_attribute("content", "supervisor")
    expect(pit.locator("dialog")).to_have_count(0)


def test_a_pit_knows_a_stake_entered_elsewhere_and_says_when_its_own_tap_is_slow(served, screens):
    served.play("K", opening(), deal())
    pit = screens("clerk", "/pit/K")
    served.play("K", bet("a", "Ben", 1500))
    expect(pit.locator("#ledger")).to_contain_text("$15")
    pit.locator("#felt").get_by_role("button", name="Ben").first.click()
    expect(pit.locator("#dock")).to_contain_text("Ben: $15")
    held = []
    intercept(pit, "**/batches", lambda route: held.append(route))
    pit.get_by_role("button", name="Close bets").click()
    expect(pit.locator("#link")).to_have_text("Sending…")
    held[0].continue_()
    expect(pit.locator("#link")).to_have_text("Live")
