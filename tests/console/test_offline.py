"""The pit without its network, and the tablet that it runs on."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import intercept, look
from tests.support.pit import Pit, at_table, bet_by_chips, commands_of, noted
from tests.support.play import CLOSE, STRIKE, bet, deal, expose, hand, opening
from tests.support.served import PASSWORD, serving

pytestmark = pytest.mark.long


def test_offline_play_is_judged_and_paid_at_the_tap_and_recorded_once(screens, served):
    pit = at_table(screens, served, "M1", opening())
    pit.go_offline()
    pit.tap("Shuffle and cut", "7s", "7c", "Kh", "Ad", "3c")
    bet_by_chips(pit, 2, 50_000, "circle on 7")
    expect(pit.page.get_by_role("alert")).to_contain_text("The bank covers a bet of $100 at most")
    pit.tap("seat 2")
    bet_by_chips(pit, 2, 10_000, "circle on 7")
    pit.page.reload()
    expect(pit.page.locator("#link")).to_have_text("Offline · 3 unsent")
    pit.tap("close bets", "7h")
    pit.expect_to_pay("Pay Ben $100 part $300 cut $25")
    expect(pit.ledger).to_contain_text(re.compile("Bank exhausted It passes to Ben.*unsent"))
    pit.fits()
    pit.tap("Fund the bank")
    pit.answer(amount="200")
    pit.tap("unsent")
    expect(pit.dialog.locator("li").first).to_contain_text("Ben puts $200 in the bank")
    pit.fits()
    pit.answer()
    pit.network.answers_to_lose = 2
    pit.go_online()
    pit.settle()
    expect(pit.ledger).not_to_contain_text("unsent")
    table = served.ask("clerk", "GET", "/tables/M1").json()
    assert (pit.network.answers_lost, table["banker"], table["bank"]) == (2, "Ben", 20_000)
    assert commands_of(served, "M1.1.1") == ["shuffle", "cut", "deal_layout", "place_bet", "close_bets", "expose"]


def test_aces_are_cut_for_offline_and_no_stray_tap_begins_the_cut(screens, served):
    bets = [{"type": "place_bet", "player": one, "kind": "pile", "pile": 1, "stake": 100} for one in ("Ben", "Dev")]
    dealt = [*deal()[:2], {"type": "deal_piles"}, *bets, {"type": "close_bets", "banker_pile": 2}]
    pit = at_table(screens, served, "B1", {"type": "open_table", "game": "banker_and_broker"}, opening()[1:], dealt)
    served.play("B1", {"type": "expose", "card": "9c", "pile": 2})
    expect(pit.ledger).to_contain_text("9♣")
    pit.go_offline()
    pit.tap("As")
    expect(pit.page.locator(".picker")).to_have_count(0)
    pit.fits()
    pit.tap("Cut for the bank", "4h", "Kd")
    expect(pit.ledger).to_contain_text("Dev takes the bank")
    pit.go_online()
    pit.settle()
    assert served.ask("clerk", "GET", "/tables/B1").json()["banker"] == "Dev"


def test_an_offline_undo_of_money_is_recorded_and_waits_for_a_supervisor_while_play_goes_on(screens, served):
    pit = at_table(screens, served, "M2", opening(), hand(bet("a", "Ben", 1000), cards=""))
    pit.go_offline()
    pit.tap("5h", "Undo")
    pit.answer()
    pit.tap("2h")
    pit.go_online()
    expect(pit.dialog).to_contain_text(
        re.compile(r"approval.*Card 5♥.*\$10 comes out of the bank.*Until this is approved it stands")
    )
    pit.fits()
    pit.touch(pit.dialog.get_by_role("button", name="Later"))
    pit.tap("Shuffle and cut")
    pit.fits()
    pit.tap("Approve")
    pit.answer(name="supervisor", password=PASSWORD)
    pit.settle()
    assert commands_of(served, "M2.1.1")[-3:] == ["expose", "strike", "expose"]


def test_the_clerk_is_told_if_the_server_settles_differently(screens, served):
    pit = at_table(screens, served, "M3", opening(), hand(bet("a", "Ben", 1000), cards=""))

    def pay_less(route):
        route.fulfill(body=route.fetch().text().replace('"paid":1000', '"paid":900'))

    intercept(pit.page, "**/batches", pay_less)
    pit.tap("2h")
    told = re.compile(r"differently.*The record: Pay Ben \$9 .*This tablet showed: Pay Ben \$10 ")
    expect(pit.dialog).to_contain_text(told)
    pit.page.reload()
    expect(pit.dialog).to_contain_text(told)
    pit.fits()
    pit.answer()
    expect(pit.dialog).to_have_count(0)


def test_one_confirmation_takes_over_all_of_another_clerks_entries(screens, served):
    pit = at_table(screens, served, "M4", opening())
    pit.page.context.clear_cookies()
    pit.tap("Shuffle and cut")
    expect(pit.dialog).to_contain_text("Your sign-in has ended")
    pit.fits()
    pit.touch(pit.dialog.get_by_role("button", name="Later"))
    pit.cards("2s 5d Qh 6c")
    bet_by_chips(pit, 2, 500, "circle on 2")
    expect(pit.bar).to_contain_text("Nothing is being recorded")
    pit.fits()
    pit.tap("Sign in again")
    pit.answer(name="supervisor", password=PASSWORD)
    expect(pit.page.get_by_role("alert")).to_contain_text("clerk tapped 3 entries")
    pit.fits()
    pit.tap("Record them in my name")
    pit.settle()
    steps = served.ask("auditor", "GET", "/hands/M4.1.1").json()["steps"]
    assert [step["entered_by"] for step in steps] == ["supervisor"] * 4
    assert noted(served, "M4", "taps_taken_over") == [
        "tapped by clerk, and taken over by supervisor: Shuffle and cut, in hand M4.1.1. "
        "Then 2 more, up to: Ben bets $5, circle on 2, in hand M4.1.1."
    ]


def test_a_form_keeps_what_was_typed_through_a_sign_in_that_has_ended(screens, served):
    page = screens("clerk", "/floor/open")
    page.get_by_label("Table", exact=True).fill("KEPT")
    page.get_by_label("Cutter").fill("Lee")
    page.get_by_label("Minimum bet").fill("0")
    page.context.clear_cookies()
    page.get_by_role("button", name="Open the table").click()
    expect(page.locator("dialog")).to_contain_text("Your sign-in has ended")
    look(page)
    Pit(page).answer(password=PASSWORD)
    expect(page.locator("form .refusal")).to_contain_text("has not been done yet")
    page.get_by_role("button", name="Open the table").click()
    expect(page.locator("form .refusal")).to_have_text("The minimum bet must be more than 0.")
    page.get_by_label("Minimum bet").fill("2")
    page.get_by_role("button", name="Open the table").click()
    expect(page).to_have_url(re.compile("/pit/KEPT"))


def test_the_floor_opens_offline_shows_what_is_unsent_and_sends_it(screens, served):
    served.play("M5", opening())
    pit = Pit(screens("clerk", "/floor"))
    pit.wait_until_kept()
    pit.page.goto("/pit/M5")
    pit.go_offline()
    pit.tap("Shuffle and cut", "2s", "5d", "Qh", "6c")
    pit.page.get_by_role("link", name="Floor").click()
    expect(pit.page.locator("#unsent")).to_contain_text("M5: 2 unsent on this tablet")
    expect(pit.page.locator("#link")).to_have_text("Not live")
    look(pit.page)
    pit.go_online()
    expect(pit.page.locator("#unsent")).to_contain_text("has been sent")
    assert commands_of(served, "M5.1.1") == ["shuffle", "cut", "deal_layout"]


def test_the_floor_opens_offline_with_the_latest_figures_that_the_tablet_has_seen(screens, served):
    served.play("F1", opening())
    served.play("F2", opening())
    pit = Pit(screens("clerk", "/floor"))
    tiles = [
        pit.page.locator(".tile", has=pit.page.get_by_role("link", name=name, exact=True)) for name in ("F1", "F2")
    ]
    pit.wait_until_kept()
    served.play("F1", {"type": "fund_bank", "amount": 1100})
    expect(tiles[0]).to_contain_text("$111.00")
    pit.page.goto("/pit/F2")
    served.play("F2", {"type": "fund_bank", "amount": 2200})
    expect(pit.page.locator("#bank")).to_have_text("$122")
    pit.go_offline()
    pit.page.get_by_role("link", name="Floor").click()
    expect(pit.page.locator("#link")).to_have_text("Not live")
    expect(tiles[0]).to_contain_text("$111.00")
    expect(tiles[1]).to_contain_text("$122.00")


def test_two_windows_of_one_tablet_lose_none_of_each_others_taps(screens, served):
    pit = at_table(screens, served, "M6", opening(), deal())
    other = Pit(pit.page.context.new_page())
    other.page.goto("/pit/M6")
    pit.go_offline()
    for number, window in enumerate([pit, other] * 2):
        expect(window.ledger.locator(".bets li")).to_have_count(number)
        bet_by_chips(window, 2, 100, "circle on 2")
    pit.go_online()
    pit.settle()
    assert commands_of(served, "M6.1.1")[3:] == ["place_bet"] * 4


def test_a_tap_that_the_tablet_has_no_room_for_is_refused_aloud(screens, served):
    pit = at_table(screens, served, "FULL", opening())
    pit.settle()
    pit.page.evaluate("""() => { for (let size = 2 ** 22; size >= 1; size /= 2) {
        try { for (let n = 0; ; n++) localStorage.setItem(`${size} ${n}`, "x".repeat(size)) } catch {} } }""")
    pit.tap("Shuffle and cut")
    expect(pit.page.get_by_role("alert")).to_contain_text("Not recorded. This tablet can keep no more")
    pit.page.evaluate("localStorage.removeItem(`${2 ** 22} 0`)")


def test_the_kept_page_opens_and_plays_while_the_server_hangs(screens, tmp_path):
    with serving(tmp_path, passwords=True) as served:
        served.play("M1", opening())
        pit = Pit(screens("clerk", "/pit/M1", served.server.url))
        pit.wait_until_kept()
        served.server.freeze()
        try:
            pit.page.reload()
            pit.tap("Shuffle and cut", "2s", "5d", "Qh", "6c")
        finally:
            served.server.thaw()
        pit.settle()
        assert commands_of(served, "M1.1.1") == ["shuffle", "cut", "deal_layout"]


@pytest.mark.parametrize("browser", ["whole"], indirect=True)
def test_the_pit_can_be_installed_and_asks_to_keep_its_storage(screens, served):
    pit = at_table(screens, served, "M7", opening())
    pit.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    pit.page.reload()
    pit.settle()
    errors = pit.page.context.new_cdp_session(pit.page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {one["errorId"] for one in errors} <= {"in-incognito"}
    assert pit.page.context.new_cdp_session(pit.page).send("Page.getAppManifest")["errors"] == []
    assert pit.page.evaluate("window.asked")


@pytest.mark.parametrize("missing", ["Array.prototype.toSorted", "AbortSignal.timeout"])
def test_a_browser_that_is_too_old_is_told_so(screens, served, missing):
    page = screens("clerk", "/search")
    served.play(table := missing[:5], opening())
    page.add_init_script(f"delete {missing}")
    for path in (f"/pit/{table}", "/floor"):
        page.goto(path)
        expect(page.get_by_role("alert")).to_contain_text("too old for Cutbook. Use Safari or iPadOS 16.4")
    look(page)


def first_release_entry(key, *commands, **more):
    timed = [command | {"at": "2026-01-01T20:00:00.000Z"} for command in commands]
    return {"key": key, "words": key, "by": "clerk", "commands": timed, "session": 1, **more}


def upgraded_with(screens, served, table, queue, view):
    page = screens("clerk", "/search")
    kept = {"queue": queue, "view": {name: value for name, value in view.items() if name not in ("etag", "tablet")}}
    for name, value in kept.items():
        page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"cutbook/{table}/{name}", json.dumps(value)]
        )
    page.goto(f"/pit/{table}")
    return Pit(page)


def test_taps_queued_by_the_first_release_are_each_recorded_once(screens, served):
    served.play("OLD", opening(), hand(bet("a", "Ben", 100)))
    view = served.ask("clerk", "GET", "/tables/OLD").json()
    queue = [first_release_entry("start", *deal()[:2], version=view["version"], tried=True)]
    queue += [first_release_entry(f"k{n}", one) for n, one in enumerate(hand(bet("a", "Ben", 10_000 - 100))[2:])]
    queue += [first_release_entry("fund", {"type": "fund_bank", "amount": 5000}, banker="Ben")]
    assert served.send("OLD", queue[0]["commands"], key="start").is_success  # and its answer was lost
    upgraded_with(screens, served, "OLD", queue, view).settle()
    assert commands_of(served, "OLD.1.2") == ["shuffle", "cut", "deal_layout", "place_bet", "close_bets", "expose"]
    table = served.ask("clerk", "GET", "/tables/OLD").json()
    assert (table["banker"], table["bank"]) == ("Ben", 5000)


def test_the_first_releases_new_banker_is_not_booked_to_the_old_one(screens, served):
    served.play("OLD2", opening())
    view = served.ask("clerk", "GET", "/tables/OLD2").json()
    fund = first_release_entry("fund", {"type": "fund_bank", "amount": 20_000}, banker="Ben", version=view["version"])
    pit = upgraded_with(screens, served, "OLD2", [fund], view)
    expect(pit.rows).to_contain_text(["meant for the bank of Ben, but Ana holds the bank"])
    pit.tap("Insert before", "Aces")
    pit.answer()
    pit.tap("Back to the list", "Send")
    pit.answer(reason="the bank had passed")
    pit.settle()
    table = served.ask("clerk", "GET", "/tables/OLD2").json()
    assert (table["banker"], table["bank"]) == ("Ben", 20_000)


def with_a_bet_that_the_first_release_tried(screens, served, table, *meanwhile, first=()):
    served.play(table, opening(), deal())
    view = served.ask("clerk", "GET", f"/tables/{table}").json()
    commands = [*first, bet("a", "Ben", 100)]
    queue = [first_release_entry(one["type"], one) for one in commands]
    queue[0] |= {"version": view["version"], "tried": True}
    served.play(table, *meanwhile, role="supervisor")
    pit = upgraded_with(screens, served, table, queue, served.ask("clerk", "GET", f"/tables/{table}").json())
    expect(pit.ledger).to_contain_text("Recorded meanwhile, by supervisor: Ben bets $1")
    return pit


def test_a_tap_of_the_first_release_is_known_for_a_repeat(screens, served):
    pit = with_a_bet_that_the_first_release_tried(screens, served, "OLD4", bet("b", "Ben", 100))
    expect(pit.rows).to_contain_text(["Sending it records it twice"])
    pit.tap("Drop the repeats", "Send")
    pit.answer(reason="a spare tablet had it")
    pit.settle()
    assert commands_of(served, "OLD4.1.1").count("place_bet") == 1


def test_a_tap_of_the_first_release_does_not_go_into_a_later_hand(screens, served):
    rest = bet("b", "Ben", 100, "5", "2"), {"type": "close_bets"}, expose("2h"), deal()
    pit = with_a_bet_that_the_first_release_tried(screens, served, "OLD5", *rest)
    expect(pit.rows).to_contain_text(["This was meant for hand OLD5.1.1, but would go into hand OLD5.1.2"])
    expect(pit.button("Send")).to_have_count(0)


def test_the_first_releases_later_hands_are_counted_by_their_shuffles(screens, served):
    first = [{"type": "close_bets"}, *deal()]
    pit = with_a_bet_that_the_first_release_tried(screens, served, "OLD7", bet("b", "Ben", 100), first=first)
    expect(pit.rows).to_contain_text(["hand 1 ·", *["hand 2 ·"] * 4])


def test_taps_of_the_first_release_from_an_undo_on_are_sent_only_with_a_reason(screens, served):
    pit = with_a_bet_that_the_first_release_tried(screens, served, "OLD6", bet("b", "Ben", 100), first=[STRIKE])
    pit.tap("Send")
    expect(pit.dialog).to_contain_text("its hand is not known")
    pit.answer(reason="the same bet")
    pit.settle()
    assert commands_of(served, "OLD6.1.1")[-2:] == ["strike", "place_bet"]
    assert ["its hand is not known" in one for one in noted(served, "OLD6")] == [True, True]


def test_late_play_that_the_first_release_was_sending_is_approved_and_entered(screens, served):
    served.play("OLD3", opening(), CLOSE)
    parts = [first_release_entry(f"k{n}", one) for n, one in enumerate(hand(bet("a", "Ben", 100)))]
    late = first_release_entry("late", late="offline", parts=parts, tried=True)
    pit = upgraded_with(screens, served, "OLD3", [late], served.ask("clerk", "GET", "/tables/OLD3").json())
    pit.answer(name="supervisor", password=PASSWORD)
    pit.settle()
    assert len(commands_of(served, "OLD3.1.1")) == 6


def test_a_page_that_lost_its_network_before_it_was_kept_is_kept_later(screens, served):
    pit = at_table(screens, served, "LATER", opening())
    pit.go_offline()
    pit.page.evaluate("caches.delete('cutbook /pit/LATER')")
    pit.go_online()
    pit.go_offline()
    pit.page.reload()
    expect(pit.button("Shuffle and cut")).to_be_visible()
