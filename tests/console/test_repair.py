"""Unsent play that no longer fits the table is put right, and nothing of it is lost or misplaced."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import UPRIGHT, intercept, look
from tests.support.pit import at_table, bank, bet_by_chips, commands_of, noted, play_a_hand
from tests.support.play import PASS, bet, deal, expose, hand, opening
from tests.support.served import PASSWORD

pytestmark = pytest.mark.long
OTHER_HAND = [*deal(cards="2c 5h Ks Jd"), bet("a", "Cho", 1000), {"type": "close_bets"}, *expose("5s")]


def test_dropping_a_card_never_puts_the_next_hands_card_in_its_place(screens, served):
    pit = at_table(screens, served, "R1", opening(), hand(bet("a", "Ben", 2500), cards=""))
    pit.go_offline()
    pit.tap("2h")
    play_a_hand(pit, "5h")
    served.play("R1", expose("Kc"))
    pit.go_online()
    expect(pit.ledger).to_contain_text(re.compile("Not recorded: 6 entries.*Recorded meanwhile.*Card K♣"))
    expect(pit.rows.first).to_contain_text(
        re.compile(r"Now: Pay Ben \$25\..*It showed: Pay Ben \$25 \(cut \$6.25, net \$18.75\)")
    )
    pit.fits()
    pit.tap("Drop it")
    expect(pit.rows.last).to_contain_text("meant for hand R1.1.2, but would go into hand R1.1.1")
    expect(pit.button("Send")).to_have_count(0)
    pit.page.reload()
    pit.fits()
    pit.tap("entry 1", "Keep it", "Send")
    expect(pit.dialog).to_contain_text("Now: Pay Ben $25.")
    pit.answer(reason="the king came first")
    pit.settle()
    assert (commands_of(served, "R1.1.1")[-2:], bank(served, "R1")) == (["expose"] * 2, 10_000)
    assert noted(served, "R1")[0].startswith(
        "tapped by clerk, and sent anyway: Card 2♥, in hand R1.1.1. Now: Pay Ben $25."
    )


def test_entries_are_changed_inserted_moved_and_dropped_and_each_is_noted(screens, served):
    pit = at_table(screens, served, "R2", opening(), deal())
    floor = screens("supervisor", "/floor")
    pit.go_offline()
    bet_by_chips(pit, 3, 500, "circle on 5")
    bet_by_chips(pit, 2, 1000, "2 against 5")
    bet_by_chips(pit, 4, 100, "circle on Q")
    pit.tap("withdraw 3", "close bets", "Kc", "Jc", "Undo")
    pit.answer()
    pit.tap("2h")
    served.play(
        "R2", bet("1", "Cho", 500, "5", None), bet("2", "Cho", 100, "Q", "6"), {"type": "withdraw_bet", "bet": "2"}
    )
    pit.go_online()
    expect(pit.rows).to_have_count(9)
    pit.tap("entry 1", "Drop it", "entry 2", "Change")
    expect(pit.bar).to_contain_text("Tap what replaces: Ben bets $10")
    pit.fits()
    bet_by_chips(pit, 2, 2500, "2 against 5")
    pit.tap("entry 7", "Insert before", "3d", "Back to the list", "entry 7", "Move down")
    expect(pit.rows.nth(7)).to_contain_text("Card 3♦")
    pit.fits()
    pit.tap("Send")
    pit.fits()
    pit.answer(reason="entered twice")
    pit.settle()
    steps = served.ask("auditor", "GET", "/hands/R2.1.1").json()["steps"]
    told = [step["command"].get("stake") or step["command"].get("card") or step["command"]["type"] for step in steps]
    assert told[6:] == [2500, 100, "withdraw_bet", "close_bets", "Kc", "3d", "Jc", "strike", "2h"]
    assert (steps[8]["events"][0]["player"], bank(served, "R2")) == ("Dev", 8000)
    assert noted(served, "R2") == [
        f"tapped by clerk, and {words} Reason: entered twice"
        for words in (
            "dropped: Cho bets $5, circle on 5, in hand R2.1.1.",
            "replaced: Ben bets $10, 2 against 5, in hand R2.1.1. In its place: Ben bets $25, 2 against 5.",
            "inserted: Card 3♦, in hand R2.1.1. It is put before Card J♣.",
            "sent anyway: Card 2♥, in hand R2.1.1. Now: Collect Cho $5. Pay Ben $25. The hand ends with $80 in the "
            "bank. It showed: Collect Cho $5. Pay Ben $10. The hand ends with $95 in the bank.",
        )
    ]
    floor.get_by_role("link", name=re.compile("Taps dropped or changed on tablets")).click()
    expect(floor.get_by_role("table")).to_contain_text("Cho bets $5")
    look(floor)


def test_hands_move_on_together_when_another_tablet_has_played_one_first(screens, served):
    pit = at_table(screens, served, "R3", opening())
    pit.go_offline()
    play_a_hand(pit)
    play_a_hand(pit, stake=500)
    served.play("R3", OTHER_HAND)
    pit.go_online()
    pit.tap("It belongs here")
    expect(pit.dialog).to_contain_text("tapped for hand 1, and will count in hand 2")
    pit.answer()
    pit.tap("Send")
    pit.answer(reason="theirs came first")
    pit.settle()
    assert (len(commands_of(served, "R3.1.3")), bank(served, "R3")) == (6, 8000)
    assert noted(served, "R3") == [
        "tapped by clerk, and moved: Shuffle and cut, in hand R3.1.2. It was tapped for hand R3.1.1. "
        "The same move takes the 9 entries after it. Reason: theirs came first"
    ]


def test_an_undo_sent_as_another_tablet_records_strikes_nothing(screens, served):
    pit = at_table(screens, served, "R4", opening(), hand(bet("a", "Ben", 100), cards="Kc"))
    pit.go_offline()
    pit.tap("Undo")
    pit.answer()
    served.play("R4", expose("Jc"))
    pit.go_online()
    expect(pit.rows).to_contain_text(["is not the latest. Nothing is struck"])
    expect(pit.page.locator("[data-key=Send]:enabled, [data-key='It belongs here']")).to_have_count(0)
    pit.tap("Drop it", "Send")
    pit.answer(reason="overtaken")
    pit.settle()
    assert (commands_of(served, "R4.1.1")[-1], len(noted(served, "R4"))) == ("expose", 1)


def test_a_note_that_the_server_refuses_is_no_dead_end(screens, served):
    pit = at_table(screens, served, "R6", opening(), deal())
    pit.go_offline()
    bet_by_chips(pit, 2, 1000, "2 against 5")
    served.play("R6", bet("a", "Ben", 1000))
    intercept(
        pit.page, "**/tap-notes", lambda route: route.fulfill(status=422, json={"code": "invalid", "detail": "No."})
    )
    pit.go_online()
    pit.tap("Drop it", "Send")
    pit.answer(reason="twice")
    expect(pit.page.get_by_role("alert")).to_contain_text("The note for a supervisor is not recorded. No.")
    pit.page.unroute("**/tap-notes")
    pit.tap("Try again")
    pit.settle()
    assert len(noted(served, "R6")) == 1


def test_a_move_that_changes_who_wins_needs_a_reason_and_is_noted_with_the_money(screens, served):
    pit = at_table(
        screens, served, "R7", opening(), hand(bet("a", "Cho", 1000), bet("b", "Ben", 100, "Q", "6"), cards="")
    )
    pit.go_offline()
    pit.tap("Kc", "2h", "5h")
    served.play("R7", expose("Jc"))
    pit.go_online()
    pit.tap("entry 3", "Move up", "Move down")
    expect(pit.button("Start again")).to_have_count(0)
    pit.tap("Move up", "Send")
    pit.fits()
    pit.answer(reason=" ")
    expect(pit.dialog).to_contain_text("The reason must not be blank")
    pit.answer(reason="the five came first")
    pit.settle()
    assert noted(served, "R7")[0] == (
        "tapped by clerk, and moved: Card 5♥, in hand R7.1.1. It was tapped after Card 2♥, and is put before it. "
        "Now: Collect Cho $10. It showed: nothing to pay. Reason: the five came first"
    )
    assert bank(served, "R7") == 11_000


def test_a_changed_card_is_noted_once_with_the_money_that_it_changes(screens, served):
    pit = at_table(screens, served, "R10", opening(), hand(bet("a", "Ben", 1000), cards="Kc"))
    pit.go_offline()
    pit.tap("2h")
    served.play("R10", expose("Jc"))
    pit.go_online()
    pit.tap("Change", "2d", "Change", "5h")
    expect(pit.rows).to_contain_text(
        [re.compile(r"Card 5♥.*inserted.*Now: Collect Ben \$10.*It showed: Pay Ben"), "Replaced"]
    )
    pit.fits()
    pit.tap("Send")
    expect(pit.dialog).to_contain_text("Now: Collect Ben $10")
    pit.answer(reason="it was the five")
    pit.settle()
    (note,) = noted(served, "R10")
    assert re.search(r"replaced: Card 2♥.*It showed: Pay Ben \$10.*In its place: Card 5♥. Now: Collect Ben \$10", note)


def test_starting_again_puts_every_entry_back_as_it_was_tapped(screens, served):
    pit = at_table(screens, served, "R8", opening())
    pit.go_offline()
    play_a_hand(pit, "Kc Jc 2h")
    served.play("R8", OTHER_HAND)
    pit.go_online()
    expect(pit.ledger).to_contain_text("Recorded meanwhile")
    as_tapped = pit.rows.all_inner_texts()
    pit.tap("It belongs here")
    pit.answer()
    pit.tap("entry 6", "Move up", "entry 3", "Drop it", "entry 4", "Insert before")
    for _ in range(25):  # more than there is room for between two entries
        bet_by_chips(pit, 3, 100, "2 against 5")
    pit.tap("Back to the list")
    pit.page.reload()
    pit.tap("Start again")
    pit.answer()
    expect(pit.rows).to_have_text(as_tapped, use_inner_text=True)


def test_a_hand_goes_to_the_banker_that_another_tablet_has_passed_the_bank_to(screens, served):
    pit = at_table(screens, served, "R9", opening())
    pit.go_offline()
    pit.tap("Shuffle and cut", "2s", "5d", "Qh", "6c")
    bet_by_chips(pit, 3, 1000, "2 against 5")
    pit.tap("close bets", "5h")
    served.play("R9", PASS)
    pit.go_online()
    expect(pit.rows.first).to_contain_text("Ben holds the bank. Waiting for Seat 2 (Ben) to fund the bank.")
    expect(pit.rows.last).to_contain_text("but no hand has started")
    pit.fits()
    pit.tap("Insert before", "Fund the bank")
    pit.answer(amount="200")
    pit.tap("Back to the list", "It belongs here")
    expect(pit.dialog).to_contain_text("will be booked to Ben")
    pit.answer()
    pit.tap("Send")
    pit.answer(reason="Ben had it")
    pit.settle()
    steps = served.ask("auditor", "GET", "/hands/R9.1.1").json()["steps"]
    assert ([step["command"]["player"] for step in steps[:2]], bank(served, "R9")) == (["Ben", "Ana"], 21_000)
    assert "tapped for the bank of Ana, and is booked to Ben. The same move takes the 4" in noted(served, "R9")[1]


def test_an_undo_that_is_inserted_asks_for_its_supervisor_once(screens, served):
    pit = at_table(screens, served, "ONCE", opening(), hand(bet("a", "Ben", 2500), cards=""))
    pit.go_offline()
    pit.tap("2h")
    served.play("ONCE", expose("5h"))
    pit.go_online()
    pit.tap("Insert before", "Undo")
    expect(pit.dialog.locator("[name=reason]")).to_be_visible()
    expect(pit.dialog.locator("[name=password]")).to_have_count(0)
    pit.answer()
    pit.tap("Back to the list", "Send")
    pit.answer(reason="the other tablet had the wrong card")
    pit.answer(name="supervisor", password=PASSWORD)
    pit.settle()
    assert bank(served, "ONCE") == 7500


def test_a_repair_fits_a_tablet_that_is_held_upright(screens, served):
    pit = at_table(screens, served, "TALL", opening(), hand(bet("a", "Ben", 2500), cards=""))
    pit.page.set_viewport_size(UPRIGHT)
    pit.go_offline()
    pit.tap("Kd", "2h")
    served.play("TALL", expose("5h"))
    pit.go_online()
    expect(pit.button("Drop all that do not fit")).to_be_visible()
    pit.fits()
