"""The register and the terms, in a browser."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.browser import look
from tests.support.pit import Pit, at_table, bet_by_chips
from tests.support.play import CLOSE, bet, hand, opening
from tests.support.served import PASSWORD, serving

pytestmark = pytest.mark.long


def register(served, name, card=None):
    return served.ask("clerk", "POST", "/players", json={"name": name, "card": card}).json()["player"]


def bar(served, player):
    served.ask("supervisor", "POST", f"/players/{player}/bars", json={"reason": "marked the cards"}).raise_for_status()


def seats(served, table):
    return list(served.ask("clerk", "GET", f"/tables/{table}").json()["scene"]["seats"])


def swipe(pit, card):
    """A card reader types the number and Enter, at once."""
    expect(pit.dialog.locator("[name=player]")).to_be_focused()
    pit.page.keyboard.type(f";{card}?\n")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_two_players_of_one_name_are_seated_and_a_barred_one_is_refused(screens, served):
    first, second = register(served, "John Smith", "00417"), register(served, "John Smith", "9902")
    bar(served, register(served, "Johnny <b>x</b>", "5555"))
    pit = at_table(screens, served, "TWO", opening()[0])
    pit.tap("Seat")
    swipe(pit, "00417")
    pit.tap("Seat")
    pit.answer(player="john smith")
    expect(pit.dialog.get_by_role("alert")).to_have_text("Tap the one that you mean, or New player.")
    pit.dialog.locator("[name=player]").fill("joh")
    expect(pit.dialog.get_by_role("button", name="John Smith #0417")).to_be_disabled()
    pit.touch(pit.dialog.get_by_role("button", name="Johnny"))
    expect(pit.dialog.get_by_role("alert")).to_have_text(
        "Johnny <b>x</b> is barred, and cannot be seated. Call a supervisor."
    )
    pit.fits()
    swipe(pit, "1234")
    expect(pit.dialog.get_by_role("alert")).to_contain_text("No player has that card")
    pit.dialog.locator("[name=player]").fill("smi jo")
    pit.touch(pit.dialog.get_by_role("button", name="John Smith #9902"))
    pit.seat("Wanda Walk-In")
    pit.tap("Ah", "2h", "3h", "Fund the bank")
    pit.answer(amount="100")
    pit.tap("Shuffle and cut", "2s", "5d", "Qh", "6c")
    bet_by_chips(pit, 2, 1000, "2 against 5")
    pit.tap("close bets", "2h")
    pit.expect_to_pay("Pay John Smith #9902 $10")
    pit.settle()
    assert seats(served, "TWO")[:2] == [first, second]
    assert "Wanda" not in served.ask("auditor", "GET", "/events?limit=1000").text
    served.ask("supervisor", "PATCH", f"/players/{second}", json={"name": "Jack Smith"})
    expect(pit.page.locator(".seat span")).to_have_text(["John Smith", "Jack Smith", "Wanda Walk-In"])
    assert "marked" not in pit.page.content()
    for path in ("/floor", "/hands/TWO.1.1", "/hands/TWO.1.1/what-if?edit=bet/1", "/search?table=TWO"):
        pit.page.goto(path)
        expect(pit.page.locator("main")).to_contain_text("John Smith")
        assert "p_" not in pit.page.locator("body").inner_text(), path


def test_offline_a_bar_is_refused_and_a_walk_in_is_seated_through_a_reload(screens, served):
    regular = register(served, "Rita Regular", "3001")
    bar(served, register(served, "Barry Barred", "3002"))
    served.play("OFF", opening(players=(regular, "Ben")), CLOSE)
    pit = at_table(screens, served, "OFF", opening()[0])
    pit.wait_for_the_roll("Barry Barred")
    pit.go_offline()
    pit.page.reload()
    pit.tap("Seat")
    swipe(pit, "3002")
    expect(pit.dialog.get_by_role("alert")).to_contain_text("Barry Barred is barred")
    pit.answer(player="barry  barred")
    expect(pit.dialog.get_by_role("alert")).to_contain_text("Barry Barred is barred")
    pit.dialog.locator("[name=player]").fill("")
    pit.touch(pit.dialog.get_by_role("button", name="Rita Regular"))
    pit.seat("Olga Offline")
    pit.page.reload()
    expect(pit.page.locator(".seat span")).to_have_text(["Rita Regular", "Olga Offline"])
    pit.network.answers_to_lose = 1
    pit.go_online()
    pit.settle()
    (olga,) = served.ask("clerk", "GET", "/players/search?like=olga").json()["players"]
    assert seats(served, "OFF") == [regular, olga["player"]]


def test_a_bar_that_an_offline_tablet_never_heard_of_loses_no_play(screens, served):
    player = register(served, "Late Bar", "4001")
    served.play("LATE", opening(players=(player, "Ben")), CLOSE)
    pit = at_table(screens, served, "LATE", opening()[0])
    pit.wait_for_the_roll("Late Bar")
    pit.go_offline()
    bar(served, player)
    pit.seat("4001")
    pit.seat("Ben")
    pit.go_online()
    expect(pit.dialog).to_contain_text("Late Bar is barred")
    pit.answer(name="supervisor", password=PASSWORD)
    pit.settle()
    (row,) = served.ask("auditor", "GET", "/reports/exceptions?table=LATE").json()["rows"]
    assert (seats(served, "LATE"), row["kind"], row["second"]) == ([player, "Ben"], "barred_player", "supervisor")


def test_a_duplicate_is_merged_and_the_player_is_barred_and_erased(screens, served):
    kept, twin = register(served, "Maria Quillfeather", "8001"), register(served, "Quilfeather, Maria")
    for player in (kept, twin):
        served.play("DUP", opening(players=("Ana", player, "Dev")), hand(bet("a", player, 1000)), CLOSE)
    page = screens("supervisor", "/players/duplicates")
    look(page)
    page.get_by_role("row", name="Quilfeather").get_by_role("button", name="One person").click()
    expect(page.locator("main")).not_to_contain_text("Quilfeather")
    page.goto("/players?like=8001")
    look(page)
    page.get_by_role("link", name="Maria Quillfeather").click()
    expect(page.locator("#same")).to_contain_text("Quilfeather, Maria")
    page.get_by_label("Reason, which no clerk sees").fill("self-excluded")
    press(page, "Bar this player")
    expect(page.locator("h1")).to_contain_text("barred")
    look(page)
    office = screens("controller", f"/players/{kept}")
    expect(office.get_by_role("listitem")).to_have_text(["a bar has yet to end", re.compile("is kept until")])
    office.get_by_role("link", name="All that they did").click()
    expect(office.locator("tfoot")).to_contain_text("$15.00")
    look(office)
    page.get_by_text("Lift this bar").click()
    page.get_by_label("Why it is lifted").fill("it ran its course")
    press(page, "Lift it")
    expect(page.locator("h1")).not_to_contain_text("barred")
    served.ask("admin", "PATCH", "/policies", json={"retention_years": 0})
    office.goto(f"/players/{kept}")
    office.get_by_label("Reason, which stays on the record").fill("she asked")
    press(office, "Erase")
    Pit(office).answer()
    expect(office.locator("h1")).to_contain_text("Erased player")
    office.goto("/reports/statement?player=" + twin)
    expect(office.locator("tfoot")).to_contain_text("$15.00")
    assert "feather" not in office.content() + served.site.run("export", "log") + served.log()
    assert "no findings" in served.site.run("verify")


def test_a_sheet_of_players_is_previewed_and_loaded(screens):
    page = screens("supervisor", "/players/sheet")
    sheet = {"name": "players.csv", "mimeType": "text/csv", "buffer": b"Name,Card\nSheila Sheet,6001\n"}
    page.get_by_label("Sheet of players").set_input_files(sheet)
    press(page, "Preview")
    expect(page.locator("#outcome")).to_contain_text("Would register 1 new player")
    look(page)
    press(page, "Load them")
    expect(page.locator("#outcome")).to_contain_text("Registered 1 new player")


@pytest.fixture
def new_site(tmp_path):
    with serving(tmp_path, passwords=True) as running:
        yield running


def test_a_site_is_set_up_and_a_table_is_opened_by_choosing_it_and_its_cutter(screens, new_site):
    admin, controller, clerk = (screens(role, url=new_site.server.url) for role in ("admin", "controller", "clerk"))
    look(admin)
    admin.get_by_label("Time zone").fill("america/los angeles")
    press(admin, "Set the clock")
    Pit(admin).answer()
    expect(admin.get_by_label("Time zone")).to_have_value("America/Los_Angeles")
    admin.locator("form", has_text="staff in a seat").get_by_role("button", name="Turn on").click()
    controller.get_by_role("link", name="Terms").click()
    for label, text in {
        "Name of the terms": "Monte $5",
        "Tables": "M1, M2",
        "Minimum bet": "5",
        "Longest tenure": "1",
    }.items():
        controller.get_by_label(label).fill(text)
    press(controller, "Approve")
    expect(controller.get_by_role("row", name="M1, M2")).to_contain_text("minimum bet $5")
    look(controller)
    admin.reload()
    expect(admin.locator("h2 .tag")).to_have_text(["done", "done", "done", "one shift", "some are off"])

    clerk.get_by_role("link", name="Open a table").click()
    look(clerk)
    clerk.get_by_label("M2 ·").check()
    clerk.get_by_label("Cutter, for Monte Bank").select_option("cutter")
    press(clerk, "Open the table")
    pit = Pit(clerk)
    pit.seat("Clerk")
    expect(pit.dialog).to_contain_text("Clerk takes a seat, and has the name of a member of staff")
    press(clerk, "Cancel it")
    pit.settle()
    clerk.goto("/floor/open")
    clerk.get_by_text("Another table, other rules").click()
    for label, text in {
        "Table": "m1",
        "Cutter": "CUTTER",
        "Minimum bet": "5",
        "Cut on the first card (%)": "100",
    }.items():
        clerk.locator("details").get_by_label(label, exact=True).fill(text)
    press(clerk, "Open the table on these rules")
    expect(clerk.get_by_role("alert")).to_contain_text(
        "needs a supervisor's approval: the table departs from its terms"
    )
    clerk.get_by_label("Supervisor's name").fill("supervisor")
    clerk.get_by_label("Their password").fill(PASSWORD)
    press(clerk, "Open the table on these rules")
    expect(clerk).to_have_url(re.compile("/pit/M1$"))
    rows = new_site.ask("auditor", "GET", "/reports/exceptions?person=clerk").json()["rows"]
    assert [(row["kind"], row["second"]) for row in rows] == [("other_terms", "supervisor")]


def test_the_floor_is_alerted_to_an_overlong_tenure_though_nothing_is_recorded(screens, new_site):
    terms = {"name": "Monte", "tables": ["M1"], "game": "monte_bank", "tenure_minutes": 1, "from": "2026-01-01"}
    new_site.ask("controller", "POST", "/terms", json=terms).raise_for_status()
    floor = screens("clerk", "/floor", url=new_site.server.url)
    began = (datetime.now(UTC) - timedelta(seconds=57)).isoformat()
    new_site.play("M1", [command | {"at": began} for command in opening()])
    expect(floor.locator(".tile")).to_contain_text("Banker over the time limit", timeout=30_000)


def test_a_swipe_never_presses_the_big_button_and_no_slip_seats_the_wrong_person(screens, served):
    register(served, "Sam Swipe", "30003")
    bar(served, register(served, "Boris Barrow"))
    pit = at_table(screens, served, "SWIPE", opening())
    pit.page.keyboard.type("30003\n")
    expect(pit.dialog.get_by_role("button", name="Sam Swipe")).to_be_visible()
    pit.page.keyboard.type("30003")
    expect(pit.dialog.locator("[name=player]")).to_have_value("30003")
    for typed, why in (("303", "No player has that card"), ("lee", "is the Cutter"), ("Boris Barrow", "is barred")):
        pit.answer(player=typed)
        expect(pit.dialog.get_by_role("alert")).to_contain_text(why)
    expect(pit.dialog.locator(".found button")).to_have_text(["Boris Barrowbarred"])
    assert served.ask("clerk", "GET", "/tables/SWIPE").json()["scene"]["hand"] is None


def test_terms_are_changed_from_the_row_that_was_pressed_and_a_change_to_come_is_called_off(screens, new_site):
    for day, least in (("2026-01-01", 500), ("2999-01-05", 1000), ("2999-01-20", 2000)):
        terms = {"name": "Monte", "tables": ["M1"], "game": "monte_bank", "rules": {"min_bet": least}, "from": day}
        new_site.ask("controller", "POST", "/terms", json=terms).raise_for_status()
    page = screens("controller", "/terms", url=new_site.server.url)
    for row, least in (("to 2999-01-04", "5.00"), ("from 2999-01-05", "10.00")):
        page.get_by_role("row", name=row).get_by_role("link", name="Change").click()
        expect(page.get_by_label("Minimum bet")).to_have_value(least)
    expect(page.get_by_label("From gaming day")).to_have_value("2999-01-05")
    page.get_by_role("row", name="from 2999-01-05").get_by_role("button", name="Call off").click()
    Pit(page).answer()
    expect(page.get_by_role("row", name="from 2026-01-01 to 2999-01-19")).to_contain_text("minimum bet $5")
    expect(page.get_by_role("row", name="to come")).to_contain_text("minimum bet $20")
