import json
from datetime import UTC, datetime, timedelta
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from cutbook.domain.values import Rules
from cutbook.ops.simulation.table import TABLE_NAMES, SimulatedTable
from tests.support.browser import look
from tests.support.pile_play import on_pile, pile_hand, pile_opening
from tests.support.play import bet, deal, expose, hand, mispay, opening
from tests.support.room import plain

pytestmark = pytest.mark.long
X = "<b>x</b>"
PLAYERS = (X, "O'Neil, Jr", " a  b ", "=1+1", "José", "A&B #1", '"Doc"')
SHAPES = {
    "monte_bank": {"circle", "criss_cross", "doubler", "monte_carlo", "card_added", "layout", "no_bets", "withdrawn"},
    "banker_and_broker": {"pile", "no_bets", "withdrawn", "ace_turned"},
    "ace_deuce_jack": {"no_ace_deuce_jack", "no_bets", "withdrawn"},
}


def tap(page, name, role="link", side=None):
    """Tap something that leads to another address."""
    within = page.get_by_role("region", name=side) if side else page
    with page.expect_navigation():
        within.get_by_role(role, name=name).first.click()


def press(page, name):
    tap(page, name, "button")


def change_in(page):
    return json.loads(parse_qs(urlsplit(page.url).query).get("change", ["{}"])[0])


def add_bet(page, player, on, stake):
    tap(page, "Add a missed bet")
    page.get_by_role("combobox", name="Player").select_option(player)
    page.get_by_role("combobox", name="On").select_option(label=on)
    page.get_by_role("textbox", name="Stake").fill(stake)
    press(page, "Save")


def propose(page):
    page.get_by_label("Why the record is wrong").fill("on camera")
    press(page, "Propose as an amendment")


def approve(served, name, number=1):
    assert served.ask("supervisor", "POST", f"/hands/{name}/amendments/{number}/approval").status_code == 200


def hands_of_every_shape(served, game):
    """Of a simulated night, the shortest hand to have each kind of bet and each kind of ending."""
    name = TABLE_NAMES[game]
    table = SimulatedTable(name, game, Rules(added_cards=True), Random(2), PLAYERS)
    night, hands, words = plain(list(table.night(120, datetime.now(UTC) - timedelta(days=1)))), {}, []
    for start in range(0, len(night), 100):
        for event in served.play(name, night[start : start + 100])["events"]:
            if event["type"] == "hand_started":
                words = hands[event["hand"]] = []
            words += [event.get(field) for field in ("type", "kind", "cause", "reason")]
    shortest_first = sorted(hands, key=lambda one: len(hands[one]))
    return sorted({next(one for one in shortest_first if shape in hands[one]) for shape in SHAPES[game]})


def check_untouched(page, served, name):
    steps = served.ask("auditor", "GET", f"/hands/{name}").json()["steps"]
    events = [event for step in steps for event in step["events"]]
    bets = sum(event["type"] == "bet_placed" for event in events)
    cards = sum(len(event["cards"]) if event["type"] == "layout_dealt" else "card" in event for event in events)
    page.goto(f"/hands/{name}/what-if")
    version = page.get_by_role("region", name="The other version")
    expect(page.locator(".bet-lines a")).to_have_count(2 * bets)
    expect(version.locator("a.card:not(.back)")).to_have_count(cards)
    card_editors, bet_editors = (
        version.locator(links).evaluate_all("links => links.map((link) => link.href)")
        for links in ("a.card:not(.back)", ".bet-lines a")
    )
    for editor in {*card_editors[:1], *card_editors[-1:], *bet_editors}:
        page.goto(editor)
        with page.expect_navigation():
            page.locator("dialog :is(button.primary, [aria-current])").click()
        assert (change_in(page), "edit" in page.url) == ({}, False), editor
    expect(page.locator("#result")).to_have_text("No step differs No money changes hands.")


@pytest.mark.parametrize("game", SHAPES)
def test_every_card_and_bet_is_shown_and_saving_it_untouched_changes_nothing(screens, served, game):
    page = screens("auditor")
    for name in hands_of_every_shape(served, game):
        check_untouched(page, served, name)


def test_each_tap_sends_only_what_changed_and_can_be_taken_back(screens, served):
    legs = [{"kind": "doubler", "side": "top", "stake": 300}, {"kind": "circle", "on": "Q", "stake": 200}]
    carlo = {"type": "place_bet", "bet": "c", "player": "Dev", "kind": "monte_carlo", "legs": legs}
    bets = bet("a", X, 1000), bet("b", "Cho", 400, "5", "2"), carlo
    served.play("T1", opening(players=("Ana", X, "Cho", "Dev")), hand(*bets, cards="Kc 5h"))
    page = screens("auditor", "/hands/T1.1.1/what-if")
    tap(page, f"Change 2: $10 v 5 {X}", side="The record")
    page.get_by_role("textbox", name="Stake").fill("twenty")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("'twenty' is not an amount")
    look(page)
    page.get_by_role("textbox", name="Stake").fill("20")
    press(page, "Save")
    assert change_in(page) == {"bets": {"a": {"stake": 2000}}}
    tap(page, "Change 5 of hearts", side="The other version")
    look(page)
    press(page, "2♥")
    assert change_in(page) == {"bets": {"a": {"stake": 2000}}, "cards": {"5h": "2h"}}
    expect(page.locator("#result")).to_contain_text(f"Ana (banker) owes {X} $30.")
    expect(page.locator(".bet-lines a.changed")).to_contain_text(["loses $10", "wins $20"])
    look(page)
    page.set_viewport_size({"width": 768, "height": 1024})
    look(page)
    tap(page, "Take back Bet a")
    assert change_in(page) == {"cards": {"5h": "2h"}}
    tap(page, "Change 2 of hearts")
    press(page, "5♥")
    assert change_in(page) == {}
    tap(page, "Bet c")
    page.get_by_role("combobox", name="On, leg 2").select_option(label="No such leg")
    press(page, "Save")
    assert change_in(page) == {"bets": {"c": legs[0]}}
    page.go_back()
    assert change_in(page) == {}
    tap(page, "Change king of clubs")
    press(page, "There was no such card")
    tap(page, "Bet b")
    press(page, "It was never placed")
    assert change_in(page) == {"exposed": ["5h"], "bets": {"b": None}}
    tap(page, "Add an exposed card")
    page.get_by_label("It came").select_option(label="before 5♥")
    press(page, "K♣")
    assert change_in(page) == {"bets": {"b": None}}


def test_a_bet_that_another_layout_refuses_is_kept_as_it_was_until_it_is_changed(screens, served):
    served.play("T2", opening(), hand(bet("a", "Ben", 1000), cards="5h"))
    page = screens("auditor", "/hands/T2.1.1/what-if")
    tap(page, "Change 2 of spades")
    press(page, "7♠")
    expect(page.locator("#result")).to_contain_text("Ben's bet a is refused. There is no 2 on the layout.")
    tap(page, "Bet a", side="The other version")
    press(page, "Save")
    assert change_in(page) == {"cards": {"2s": "7s"}}
    tap(page, "Bet a", side="The other version")
    page.get_by_role("combobox", name="On").select_option(label="criss-cross, 7 against 5")
    press(page, "Save")
    assert change_in(page) == {"cards": {"2s": "7s"}, "bets": {"a": {"on": "7"}}}


def test_a_player_who_sat_down_after_the_shuffle_can_be_given_a_bet(screens, served):
    eve = {"type": "seat_player", "player": "Eve", "seat": 5}
    served.play("T3", opening(), deal(), eve, bet("a", "Ben", 500), {"type": "close_bets"}, expose("Kc 2h"))
    page = screens("auditor", "/hands/T3.1.1/what-if")
    add_bet(page, "Eve", "circle on 2", "10")
    tap(page, "Seat a player")
    page.get_by_label("Player", exact=True).fill("BEN")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("Ben has a seat in this hand")
    page.get_by_label("Player", exact=True).fill("O'Neil, Jr")
    look(page)
    press(page, "Save")
    add_bet(page, "O'Neil, Jr", "doubler on the top", "4")
    expect(page.locator("#result .owed")).to_contain_text(["owes Eve $30.", "owes O'Neil, Jr $4."])
    assert change_in(page)["seated"] == {"O'Neil, Jr": 6}
    expect(page.locator(".beside tbody tr").last.locator("td")).to_contain_text(["2♥", "2♥"])


def test_a_hand_voided_for_having_no_bet_takes_a_bet_a_bankers_pile_and_cards(screens, served):
    served.play("T4", pile_opening(), pile_hand())
    page = screens("auditor", "/hands/T4.1.1/what-if")
    add_bet(page, "Ben", "pile 1", "5")
    tap(page, "Name the banker's pile")
    look(page)
    press(page, "Pile 3")
    expect(page.locator("#result")).to_contain_text("Waiting for pile 3 to be turned")
    for pile, card in ((1, "K♠"), (3, "10♦")):
        tap(page, f"Change pile {pile}", side="The other version")
        press(page, card)
    propose(page)
    supervisor = screens("supervisor", "/hands/T4.1.1")
    for words in (
        "Bet missed1, Ben's $5 on pile 1, was placed but not recorded.",
        "The banker's pile, not recorded, was really pile 3.",
        "Pile 3, not recorded as turned, really showed 10♦.",
        "Ana (banker) owes Ben $5.",
    ):
        expect(supervisor.get_by_text(words).first).to_be_visible()


def test_a_turned_piles_card_is_changed_alone(screens, served):
    served.play("T5", pile_opening(), pile_hand(on_pile("a", "Ben", 500, 1), banker_pile=2, cards={2: "Kh", 1: "9s"}))
    page = screens("auditor", "/hands/T5.1.1/what-if")
    tap(page, "Name the banker's pile")
    press(page, "Pile 2")
    tap(page, "Change king of hearts")
    press(page, "8♥")
    assert change_in(page) == {"cards": {"Kh": "8h"}}
    expect(page.locator("#result")).to_contain_text("The card of pile 2, K♥, was really 8♥.")


def test_back_and_reload_cannot_add_a_missed_bet_twice(screens, served):
    served.play("T6", opening(), hand(bet("a", "Ben", 500), cards="Kc 2h"))
    page, left_open = screens("auditor", "/hands/T6.1.1/what-if"), screens("supervisor")
    add_bet(page, "Cho", "circle on 2", "10")
    page.reload()
    page.go_back()
    page.go_forward()
    assert list(change_in(page)["bets"]) == ["missed1"]
    left_open.goto(page.url)
    propose(page)
    page.go_back()
    expect(page.locator("#waiting")).to_contain_text("Amendment 1 is waiting for approval")
    expect(page.locator("#result form")).to_have_count(0)
    approve(served, "T6.1.1")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("before the hand's latest amendment")
    expect(page.locator("main form, .felt")).to_have_count(0)
    look(page)
    left_open.get_by_label("Why the record is wrong").fill("again")
    with left_open.expect_response("**/amendments") as answer:
        left_open.get_by_role("button", name="Propose").click()
    assert answer.value.json()["code"] == "hand_moved_on"
    tap(page, "Start from the hand as it stands")
    expect(page.locator("#amended")).to_contain_text("Bet missed1, Cho's $10 circle on 2, was placed but not recorded.")
    expect(page.get_by_role("region", name="The record").locator(".bet-lines a")).to_have_count(2)


def test_the_page_says_what_would_be_left_owed_and_takes_that_the_cash_was_right(screens, served):
    served.play("T7", opening(), hand(bet("a", "Ben", 1000), cards="Kc 2h"), mispay("a", 2500))
    page = screens("auditor", "/hands/T7.1.1/what-if")
    tap(page, "Bet a")
    page.get_by_role("textbox", name="Stake").fill("20")
    press(page, "Save")
    expect(page.locator("#result .owed")).to_contain_text(["Ben is due $10 more.", "Ben owes Ana (banker) $5."])
    page.get_by_label("The cash was right").check()
    propose(page)
    assert served.ask("auditor", "GET", "/hands/T7.1.1").json()["amendments"][0]["cash_was_right"] is True


def test_other_house_rules_are_compared_and_never_proposed(screens, served):
    served.play("T8", opening(), hand(bet("a", "Ben", 1000)))
    page = screens("auditor", "/hands/T8.1.1/what-if")
    tap(page, "Other house rules")
    page.get_by_label("Cut (%)").fill("10")
    look(page)
    press(page, "Save")
    assert change_in(page) == {"rules": {"cut_percent": 10}}
    expect(page.locator("#result")).to_contain_text("The cut: 10%, instead of 25%.")
    expect(page.locator("#result .owed").first).to_have_text("Ana (banker) owes Ben $1.50.")
    expect(page.locator("#result form")).to_have_count(0)


def test_an_address_that_is_wrong_is_refused_with_its_cause(screens, served):
    served.play("T9", opening(), hand(bet("a", "Ben", 1000)))
    page = screens("auditor")
    for query, status, words in (
        ({"change": "{"}, 400, "not JSON"),
        ({"change": '{"layout": ["zz"]}'}, 409, "is not a card"),
        ({"change": '{"rules": {"colour": 1}}'}, 422, "has no field"),
        ({"change": '{"rules": {"min_bet": 99999999}}'}, 200, "must fund the bank"),
        ({"change": '{"bets": {"a": {"kind": "monte_carlo"}}}', "edit": "bet/a"}, 200, "two or more"),
        ({"change": '{"banker_pile": 2}'}, 422, "No piles were dealt"),
        ({"based_on": "x"}, 422, "must be a whole number"),
        ({"case": "C99"}, 404, "There is no case"),
        ({"edit": "exposed/2"}, 404, "no such card"),
        ({"edit": "pile/1"}, 404, "no such pile"),
        ({"edit": "bet/z"}, 404, "no such card or bet"),
        ({"edit": "exposed/1", "save": "1", "card": "9s"}, 200, "not in this game"),
        ({"edit": "bet", "save": "1", "player": "Ana"}, 200, "Choose whose bet"),
        ({"edit": "bet", "save": "1", "player": "Ben", "on-1": "circle-2", "stake-1": "0"}, 200, "give its stake"),
        ({"edit": "seat", "save": "1", "player": "Eve", "seat": "100"}, 200, "99 or less"),
    ):
        answer = page.request.get("/hands/T9.1.1/what-if", params=query)
        assert (answer.status, words in answer.text()) == (status, True), query


def test_a_case_is_upheld_on_its_own_hand_only_and_again_if_its_amendment_is_rejected(screens, served):
    served.play("U1", opening(), hand(bet("a", "Ben", 1000)), hand(bet("a", "Ben", 1000)))
    claim = {"hand": "U1.1.1", "claimant": "Ben", "claim": "It was twenty"}
    case = served.ask("auditor", "POST", "/cases", json=claim).json()["case"]
    page = screens("auditor")
    assert page.goto(f"/hands/U1.1.2/what-if?case={case}").status == 404
    expect(page.locator("main")).to_contain_text(f"Case {case} is not about hand U1.1.2")
    for number, cash_was_right in ((1, False), (2, True)):
        page.goto(f"/cases/{case}")
        tap(page, "Try the patron's version")
        tap(page, "Bet a")
        page.get_by_role("textbox", name="Stake").fill("20")
        press(page, "Save")
        expect(page.locator("#result [name=based_on]")).to_have_value("0")
        page.get_by_label("The cash was right").set_checked(cash_was_right)
        page.get_by_label("Reason for the ruling").fill("on camera")
        press(page, "Uphold with this version")
        path = f"/hands/U1.1.1/amendments/{number}/rejection"
        assert served.ask("supervisor", "POST", path, json={"reason": "look again"}).status_code == 200
    amendments = served.ask("auditor", "GET", "/hands/U1.1.1").json()["amendments"]
    assert [(one["case"], one["cash_was_right"]) for one in amendments] == [(case, False), (case, True)]


def test_the_ruler_and_the_approver_are_told_that_a_version_gives_the_claimant_nothing(screens, served):
    served.play("U2", opening(), hand(bet("a", "Ben", 1000), bet("b", "Cho", 500)))
    claim = {"hand": "U2.1.1", "claimant": "Ben", "claim": "It was twenty"}
    case = served.ask("auditor", "POST", "/cases", json=claim).json()["case"]
    warning = f"This gives nothing to Ben, who brought case {case}. It favours Cho"
    page = screens("auditor", f"/cases/{case}")
    tap(page, "Try the patron's version")
    tap(page, "Bet b")
    page.get_by_role("textbox", name="Stake").fill("20")
    press(page, "Save")
    expect(page.locator("#result")).to_contain_text(warning)
    page.get_by_label("Reason for the ruling").fill("on camera")
    press(page, "Uphold with this version")
    approver = screens("supervisor")
    for path in ("/hands/U2.1.1", f"/cases/{case}"):
        approver.goto(path)
        expect(approver.locator("main")).to_contain_text(warning)
        look(approver)
