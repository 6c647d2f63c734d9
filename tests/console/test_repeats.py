"""Unsent play that another screen has recorded too is never sent again unremarked."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import intercept
from tests.support.pile_play import on_pile, pile_hand, pile_opening
from tests.support.pit import at_table, bank, bet_by_chips, commands_of, noted, play_a_hand, with_late_play_unapproved
from tests.support.play import CLOSE, MISDEAL, bet, count, deal, expose, hand, opening
from tests.support.served import PASSWORD, problem

pytestmark = pytest.mark.long
TWICE = "records it twice"


def test_what_both_tablets_recorded_is_marked_and_asked_about(screens, served):
    pit = at_table(screens, served, "R5", opening(), deal())
    pit.go_offline()
    pit.tap("Fund")
    pit.answer(amount="200")
    for _ in range(2):
        bet_by_chips(pit, 2, 1000, "2 against 5")
    served.play("R5", {"type": "fund_bank", "amount": 20_000}, bet("a", "Ben", 1000))
    pit.go_online()
    expect(pit.rows.filter(has_text="records it twice")).to_have_count(2)
    pit.fits()
    pit.tap("Send")
    expect(pit.dialog).to_contain_text(re.compile(r"Ana puts \$200 in the bank.*records it twice"))
    pit.touch(pit.dialog.get_by_role("button", name="Cancel"))
    pit.tap("Drop the repeats", "Send")
    pit.answer(reason="both tablets")
    pit.settle()
    assert (bank(served, "R5"), commands_of(served, "R5.1.1").count("place_bet")) == (30_000, 2)


def test_late_play_marks_a_bet_that_was_recorded_before_the_misdeal(screens, served):
    pit = at_table(screens, served, "T1", opening(), deal())
    pit.go_offline()
    bet_by_chips(pit, 2, 2500, "2 against 5")
    bet_by_chips(pit, 3, 1000, "2 against 5")
    pit.tap("close bets", "2h")
    served.play("T1", bet("a", "Ben", 2500), MISDEAL, CLOSE, role="supervisor")
    pit.go_online()
    expect(pit.ledger).to_contain_text("Recorded meanwhile, by supervisor: Ben bets $25, 2 against 5; Misdeal")
    expect(pit.rows.filter(has_text=TWICE)).to_contain_text(["Ben bets $25"])
    pit.fits()
    pit.tap("Enter as late play")
    expect(pit.dialog.get_by_text("1 entry would be on the record twice")).to_be_in_viewport()
    pit.fits()
    pit.touch(pit.dialog.get_by_role("button", name="Cancel"))
    pit.tap("Drop the repeats", "Enter as late play")
    pit.answer(reason="both tablets", name="supervisor", password=PASSWORD)
    pit.settle()
    expect(pit.ledger).to_contain_text("Ana takes back $65")
    assert len(noted(served, "T1")) == 1


def test_a_repeat_is_found_behind_a_count_and_is_noted_if_it_is_sent(screens, served):
    pit = at_table(screens, served, "T2", opening())
    pit.go_offline()
    pit.tap("Fund")
    pit.answer(amount="200")
    entered = [{"type": "fund_bank", "amount": 20_000}, count("bank", 30_000)]
    assert served.send("T2", entered, Cutbook_Second=f"Bearer {served.tokens['supervisor']}").is_success
    pit.go_online()
    expect(pit.rows).to_contain_text([TWICE])
    pit.tap("Send")
    pit.answer(reason="she put in two")
    pit.settle()
    assert bank(served, "T2") == 50_000
    assert "sent anyway: Ana puts $200 in the bank. Another screen has recorded the same." in noted(served, "T2")[0]


def test_an_entry_is_no_repeat_once_either_copy_is_undone(screens, served):
    pit = at_table(screens, served, "T3", opening(), deal())
    pit.go_offline()
    bet_by_chips(pit, 2, 1000, "2 against 5")
    bet_by_chips(pit, 3, 500, "2 against 5")
    bet_by_chips(pit, 4, 100, "2 against 5")
    pit.tap("Undo")
    pit.answer()
    served.play("T3", bet("c", "Dev", 100), bet("b", "Cho", 500), bet("a", "Ben", 1000))
    pit.go_online()
    expect(pit.rows.filter(has_text=TWICE)).to_contain_text(["Ben", "Cho"])
    expect(pit.rows.filter(has_text=TWICE)).to_have_count(2)
    pit.tap("entry 1", "Insert before", "Undo")
    pit.answer()
    pit.tap("Back to the list")
    expect(pit.rows.filter(has_text=TWICE)).to_have_text([re.compile("Cho bets")])


def test_a_repeated_shuffle_is_known_and_dropping_it_takes_back_its_move(screens, served):
    pit = at_table(screens, served, "T4", opening())
    pit.go_offline()
    play_a_hand(pit)
    play_a_hand(pit, stake=500)
    served.play("T4", hand(bet("a", "Ben", 2500)))
    pit.go_online()
    expect(pit.rows.filter(has_text="has recorded the same")).to_have_count(5)
    pit.fits()
    pit.tap("It belongs here")
    expect(pit.dialog).to_contain_text("Another screen has recorded 5 entries of hand 1 too")
    pit.fits()
    pit.answer()
    expect(pit.rows.last).to_contain_text("hand 3")
    pit.tap("entry 1", "Drop it")
    expect(pit.rows.last).to_contain_text("hand 2")
    pit.fits()
    pit.tap("Drop the repeats", "Send")
    pit.answer(reason="both tablets")
    pit.settle()
    assert (bank(served, "T4"), len(noted(served, "T4"))) == (7000, 5)


def test_nothing_is_sent_until_the_server_has_said_what_was_recorded_meanwhile(screens, served):
    pit = at_table(screens, served, "T5", opening(), deal())
    pit.go_offline()
    bet_by_chips(pit, 2, 1000, "2 against 5")
    served.play("T5", bet("a", "Ben", 1000))
    intercept(pit.page, "**/meanwhile?*", lambda route: route.abort())
    pit.go_online()
    expect(pit.ledger).to_contain_text("Asking the server what was recorded meanwhile")
    expect(pit.button("Send")).to_have_count(0)
    pit.page.unroute("**/meanwhile?*")
    expect(pit.rows).to_contain_text([TWICE])


def test_a_hand_is_known_by_its_cards_though_the_tablets_number_it_differently(screens, served):
    pit = at_table(screens, served, "T6", opening())
    pit.go_offline()
    pit.tap("Shuffle and cut", "7h", "3s", "Kd", "Kc", "Redeal", "2s", "5d", "Qh", "6c")
    bet_by_chips(pit, 2, 2500, "2 against 5")
    pit.tap("close bets", "2h")
    served.play("T6", hand(bet("a", "Ben", 2500)))
    pit.go_online()
    expect(pit.rows.filter(has_text=TWICE)).to_have_count(5)
    expect(pit.rows.first).not_to_contain_text("recorded the same")


def test_a_hand_that_the_reopened_table_has_is_a_repeat_as_late_play_and_in_the_open_session(screens, served):
    table = [{"type": "open_table", "game": "ace_deuce_jack"}, *opening()[1:5]]
    table += [{"type": "appoint_banker", "player": "Ana"}, opening()[-1]]
    dealt = [*deal()[:2], {"type": "deal_piles"}]
    pit = at_table(screens, served, "T7", table)
    pit.go_offline()
    pit.tap("Shuffle and cut", "Deal 3 piles")
    bet_by_chips(pit, 2, 1000, "no ace, deuce or jack")
    pit.tap("close bets", "9h", "8h", "Kh")
    staked = {"type": "place_bet", "player": "Ben", "kind": "no_ace_deuce_jack", "stake": 1000}
    turned = [card | {"pile": pile} for pile, card in enumerate(expose("9h 8h Kh"), 1)]
    served.play("T7", CLOSE, table, dealt, staked, {"type": "close_bets"}, turned, role="supervisor")
    pit.go_online()
    expect(pit.rows.filter(has_text=TWICE)).to_have_count(7)
    pit.tap("To the open session")
    pit.answer()
    expect(pit.ledger).to_contain_text("They have moved to session 2")
    expect(pit.rows.filter(has_text=TWICE)).to_have_count(7)


def test_a_monte_carlo_is_a_repeat_with_its_legs_in_any_order(screens, served):
    pit = at_table(screens, served, "T8", opening(), deal())
    pit.go_offline()
    pit.tap("seat 2", "combine", "2 chip 1000", "Bet: circle on 2", "2 chip 500", "Bet: Q against 6", "combine")
    legs = [
        {"kind": "criss_cross", "on": "Q", "against": "6", "stake": 500},
        {"kind": "circle", "on": "2", "stake": 1000},
    ]
    served.play("T8", {"type": "place_bet", "player": "Ben", "kind": "monte_carlo", "legs": legs})
    pit.go_online()
    expect(pit.rows).to_contain_text([TWICE])


def test_after_another_tablets_late_play_only_the_hands_that_it_had_are_repeats(screens, served):
    pit = at_table(screens, served, "T9", opening(), deal(cards="2d 5c 7s 4h"), bet("a", "Ben", 1000))
    pit.tap("close bets")
    pit.settle()
    pit.go_offline()
    pit.tap("2h")
    play_a_hand(pit, stake=500)
    pit.tap("Shuffle and cut", "2c", "5h", "Ks", "Jd")
    bet_by_chips(pit, 2, 500, "2 against 5")
    pit.tap("close bets", "2h")
    served.play("T9", MISDEAL, CLOSE, role="supervisor")
    late = {"commands": [*expose("2h"), *hand(bet("a", "Ben", 500))], "reason": "offline"}
    served.ask(
        "supervisor", "POST", "/tables/T9/sessions/1/late-play", json=late, headers={"Idempotency-Key": "late"}
    ).raise_for_status()
    pit.go_online()
    expect(pit.rows.filter(has_text="has recorded the same")).to_have_count(6)
    pit.tap("Drop the repeats", "entry 7", "It belongs here")
    expect(pit.dialog).not_to_contain_text("twice")
    pit.answer()
    pit.tap("Enter as late play")
    pit.answer(reason="both tablets", name="supervisor", password=PASSWORD)
    pit.settle()
    expect(pit.ledger).to_contain_text("Ana takes back $80")


def test_hands_stay_where_they_were_put_when_another_tablet_has_started_the_first_of_them(screens, served):
    pit = at_table(screens, served, "T10", opening())
    pit.go_offline()
    play_a_hand(pit)
    served.play("T10", deal(cards="2c 5h Ks Jd"), MISDEAL)
    pit.go_online()
    pit.tap("It belongs here")
    pit.answer()
    served.play("T10", deal()[:2])
    pit.tap("Drop the repeats", "Send")
    pit.answer(reason="both shuffled")
    pit.settle()
    assert (len(commands_of(served, "T10.1.2")), bank(served, "T10")) == (6, 7500)


@pytest.mark.parametrize(
    ("table", "cards", "marked"),
    [
        ("U1", {2: "9h", 1: "8s", 3: "4c"}, True),
        ("U2", {1: "9h", 2: "8s", 3: "4c"}, True),
        ("U3", {1: "Kd", 2: "9h", 3: "Qh"}, False),
    ],
)
def test_a_hand_of_piles_is_known_by_its_cards_in_any_order_but_not_by_one(screens, served, table, cards, marked):
    pit = at_table(screens, served, table, pile_opening("ace_deuce_jack"))
    pit.go_offline()
    pit.tap("Shuffle and cut", "Deal 3 piles")
    bet_by_chips(pit, 2, 1000, "no ace, deuce or jack")
    pit.tap("close bets", "8s", "9h", "4c")
    staked = {"type": "place_bet", "player": "Ben", "kind": "no_ace_deuce_jack", "stake": 1000}
    reopened = [CLOSE, *pile_opening("ace_deuce_jack")] * marked
    served.play(table, reopened, pile_hand(staked, cards=cards), role="supervisor")
    pit.go_online()
    expect(pit.ledger).to_contain_text("Recorded meanwhile")
    expect(pit.rows.filter(has_text="has recorded the same")).to_have_count(7 * marked)


def test_a_hand_of_piles_is_known_though_one_tablet_missed_a_bet_and_its_pile(screens, served):
    pit = at_table(screens, served, "U4", pile_opening())
    pit.go_offline()
    pit.tap("Shuffle and cut", "Deal 3 piles")
    bet_by_chips(pit, 2, 1000, "pile 2")
    pit.tap("close bets")
    pit.answer(pile="3")
    pit.tap("8s", "9h")
    bets = on_pile("a", "Ben", 1000, 2), on_pile("b", "Cho", 500, 1)
    played = pile_hand(*bets, banker_pile=3, cards={3: "8s", 1: "4c", 2: "9h"})
    served.play("U4", CLOSE, pile_opening(), played, role="supervisor")
    pit.go_online()
    expect(pit.rows.filter(has_text=TWICE).filter(has_text=re.compile("Ben bets|Pile"))).to_have_count(3)


@pytest.mark.parametrize(("table", "between"), [("U5", [CLOSE, *opening()]), ("U6", [])])
def test_a_hand_dealt_before_the_network_dropped_is_known_when_it_is_entered_again(screens, served, table, between):
    pit = at_table(screens, served, table, opening(), deal())
    pit.go_offline()
    bet_by_chips(pit, 2, 1000, "2 against 5")
    pit.tap("close bets", "2h")
    served.play(table, MISDEAL, between, hand(bet("a", "Ben", 1000)), role="supervisor")
    pit.go_online()
    expect(pit.rows.filter(has_text="has recorded the same")).to_have_count(3)


def test_late_play_that_waited_for_approval_is_checked_again_if_the_table_has_moved_on(screens, served):
    pit = with_late_play_unapproved(screens, served, "U7")
    pit.touch(pit.dialog.get_by_role("button", name="Later"))
    expect(pit.page.locator("#dock")).to_have_text("Late play waits for a supervisor.")
    served.play("U7", opening(), hand(bet("a", "Ben", 1000)), role="supervisor")
    pit.tap("Approve")
    expect(pit.dialog).to_contain_text("Supervisor's approval")
    expect(pit.dialog.locator(".refusal")).to_have_count(0)
    pit.answer(name="supervisor", password=PASSWORD)
    expect(pit.rows.filter(has_text=TWICE)).to_have_count(5)
    expect(pit.ledger).to_contain_text("enter it again")
    assert problem(served.ask("auditor", "GET", "/hands/U7.1.1")) == (404, "unknown_hand")


@pytest.mark.parametrize(("table", "layout", "status"), [("U8", "2c 5h Ks Jd", 200), ("U9", "2s 5d Qh 6c", 404)])
def test_late_play_goes_in_while_the_next_session_plays_on_unless_that_repeats_it(
    screens, served, table, layout, status
):
    pit = at_table(screens, served, table, opening())
    pit.go_offline()
    play_a_hand(pit, stake=1000)
    served.play(table, CLOSE, opening(), role="supervisor")
    pit.go_online()
    pit.tap("Enter as late play")
    served.play(table, deal(cards=layout), role="supervisor")
    expect(pit.ledger).to_contain_text(re.compile("Recorded meanwhile.*Dev cuts"))
    expect(pit.ledger).not_to_contain_text("Asking the server")
    pit.answer(name="supervisor", password=PASSWORD)
    if status == 200:
        pit.settle()
    else:
        expect(pit.dialog).to_contain_text("The table has changed again")
    assert served.ask("auditor", "GET", f"/hands/{table}.1.1").status_code == status
