"""Unsent play whose session has closed."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import sign_in
from tests.support.pit import at_table, bank, commands_of, noted, play_a_hand, with_late_play_unapproved
from tests.support.play import CLOSE, MISDEAL, bet, deal, hand, opening
from tests.support.served import PASSWORD

pytestmark = pytest.mark.long


def test_hands_queued_while_the_table_is_closed_elsewhere_are_entered_as_late_play(screens, served):
    pit = at_table(screens, served, "L1", opening())
    pit.go_offline()
    play_a_hand(pit, stake=1000)
    play_a_hand(pit, "", stake=1000)
    served.play("L1", CLOSE, opening(), role="supervisor")
    pit.go_online()
    expect(pit.ledger).to_contain_text(re.compile("Their session has closed.*must end with no bet unsettled"))
    pit.tap("Add at the end", "2h", "Back to the list", "Enter as late play")
    expect(pit.dialog).to_contain_text(
        re.compile(r"Ana took back \$100 at the close.*Ana takes back \$80.*house \$2.50")
    )
    pit.answer(name="supervisor", password=PASSWORD)
    pit.settle()
    step = served.ask("auditor", "GET", "/hands/L1.1.2").json()["steps"][-1]
    assert (step["via"], step["entered_by"], step["second"]) == ("late", "clerk", "supervisor")
    assert step["at"] < step["recorded"]
    expect(pit.button("Shuffle and cut")).to_be_visible()


def test_late_play_goes_on_with_the_bets_that_were_on_the_table(screens, served):
    bets = bet("a", "Ben", 2500), bet("b", "Cho", 1000, "Q", "6")
    pit = at_table(screens, served, "L2", opening(), hand(*bets, cards="Qs"))
    pit.go_offline()
    pit.tap("2h")
    play_a_hand(pit, "5h", stake=500)
    served.play("L2", MISDEAL, CLOSE, role="supervisor")
    pit.go_online()
    expect(pit.button("Enter as late play")).to_be_visible()
    pit.fits()
    pit.tap("Enter as late play")
    replaced = r"on as hand L2.1.2.*returned: Ben \$25.*split at the close stands.*took back \$90.*takes back \$70"
    expect(pit.dialog).to_contain_text(re.compile(replaced))
    pit.fits()
    pit.answer(name="supervisor", password=PASSWORD)
    pit.settle()
    expect(pit.ledger).to_contain_text("Ana takes back $70")
    assert commands_of(served, "L2.1.2") == [
        "shuffle",
        "cut",
        "deal_layout",
        "place_bet",
        "close_bets",
        *["expose"] * 2,
    ]


def test_play_is_parted_between_the_session_that_closed_and_the_one_that_is_open(screens, served):
    pit = at_table(screens, served, "L3", opening())
    pit.go_offline()
    play_a_hand(pit, stake=1000)
    play_a_hand(pit, "", stake=500)
    served.play("L3", CLOSE, opening(), role="supervisor")
    pit.go_online()
    expect(pit.ledger).to_contain_text("The table is open again, as session 2")
    pit.tap("entry 6")
    pit.fits()
    pit.tap("To the open session")
    pit.answer()
    expect(pit.rows).to_have_count(5)
    pit.tap("Enter as late play")
    pit.answer(name="supervisor", password=PASSWORD)
    expect(pit.ledger).to_contain_text("Not recorded: 4 entries. They have moved to session 2")
    pit.tap("Send")
    pit.answer(reason="after the break")
    pit.tap("2h")
    pit.settle()
    assert "in hand L3.2.1. It was tapped for hand L3.1.2. The same move takes the 3 entries" in noted(served, "L3")[0]
    assert [len(commands_of(served, name)) for name in ("L3.1.1", "L3.2.1")] == [6, 6]
    assert bank(served, "L3") == 9500


def test_late_play_takes_an_undo_in_the_hand_that_it_starts_again(screens, served):
    pit = at_table(screens, served, "L4", opening(), deal(), bet("a", "Ben", 1000), bet("b", "Cho", 500))
    pit.go_offline()
    pit.tap("Undo")
    pit.answer()
    pit.tap("close bets", "2h")
    served.play("L4", MISDEAL, CLOSE, role="supervisor")
    pit.go_online()
    pit.tap("It belongs here")
    pit.answer()
    pit.tap("Enter as late play")
    pit.answer(reason="offline", name="supervisor", password=PASSWORD)
    pit.settle()
    expect(pit.ledger).to_contain_text("Ana takes back $90")


def test_late_play_says_what_it_cannot_do_for_a_hand_that_ended_before_the_close(screens, served):
    pit = at_table(screens, served, "L5", opening(), hand(bet("a", "Ben", 1000), cards="Kc 2h"))
    pit.go_offline()
    pit.tap("Undo")
    pit.answer()
    pit.tap("2d", "Mispay")
    pit.answer(paid="5", reason="short")
    served.play("L5", CLOSE, role="supervisor")
    pit.go_online()
    expect(pit.rows.first).to_contain_text("amend that hand")
    expect(pit.rows.last).to_contain_text("Now: $10 was due. The difference is Ana's own, outside the bank.")
    pit.fits()


def test_late_play_that_is_taken_over_is_put_afresh_with_the_figures_that_it_replaces(screens, served):
    pit = with_late_play_unapproved(screens, served, "L6")
    figures = re.compile(r"Supervisor's approval.*took back \$100.*takes back \$90.*The tablet was offline")
    expect(pit.dialog).to_contain_text(figures)
    expect(pit.dialog.locator(".refusal")).to_be_visible()
    pit.fits()
    pit.touch(pit.dialog.get_by_role("button", name="Later"))
    pit.page.context.clear_cookies()
    pit.page.goto("/sign-in?next=/pit/L6")
    sign_in(pit.page, "supervisor", PASSWORD)
    expect(pit.page.locator("#dock")).to_contain_text("clerk tapped 5 entries")
    expect(pit.page.locator("#link")).to_have_text("5 unsent")
    pit.tap("Record them in my name")
    expect(pit.dialog).to_contain_text(figures)
    expect(pit.dialog.locator(".refusal")).to_have_count(0)
    pit.answer()
    pit.settle()
    assert (len(commands_of(served, "L6.1.1")), len(noted(served, "L6", "taps_taken_over"))) == (6, 1)


def test_a_repair_of_late_play_can_be_taken_back_until_it_is_approved_and_is_noted_only_then(screens, served):
    pit = at_table(screens, served, "L7", opening(), hand(bet("a", "Ben", 1000), cards=""))
    pit.go_offline()
    pit.tap("2h")
    play_a_hand(pit, stake=500)
    served.play("L7", MISDEAL, CLOSE, opening(), role="supervisor")
    pit.go_online()
    expect(pit.button("Enter as late play")).to_be_visible()
    as_tapped = pit.rows.all_inner_texts()
    pit.tap("Change", "5h", "entry 3", "To the open session")
    pit.answer()
    pit.page.reload()
    pit.tap("Enter as late play")
    pit.answer(reason="a five", name="supervisor", password="not this")
    expect(pit.dialog).to_contain_text(re.compile("Supervisor's approval.*Card 5♥.*Now: .*It showed: .*1 replaced"))
    pit.fits()
    pit.touch(pit.dialog.get_by_role("button", name="Later"))
    pit.tap("Put right", "Start again")
    pit.answer()
    expect(pit.rows).to_have_text(as_tapped, use_inner_text=True)
    assert noted(served, "L7") == []
    pit.tap("entry 6", "Change", "2d", "Enter as late play")
    pit.answer(reason="a diamond", name="supervisor", password=PASSWORD)
    pit.settle()
    (note,) = noted(served, "L7")
    assert ("replaced: Card 2♥, in hand L7.1.3." in note, len(commands_of(served, "L7.1.3"))) == (True, 6)


def test_a_wrong_password_is_not_told_of_again_after_a_reload(screens, served):
    pit = with_late_play_unapproved(screens, served, "L20")
    expect(pit.dialog.locator(".refusal")).to_be_visible()
    pit.page.reload()
    expect(pit.dialog).to_contain_text("Supervisor's approval")
    expect(pit.dialog.locator(".refusal")).to_have_count(0)


def test_a_changed_entry_counts_once_among_those_not_recorded(screens, served):
    pit = at_table(screens, served, "L21", opening())
    pit.go_offline()
    play_a_hand(pit, stake=1000)
    served.play("L21", CLOSE, role="supervisor")
    pit.go_online()
    expect(pit.ledger).to_contain_text("Not recorded: 5 entries")
    pit.tap("entry 5", "Change", "5h")
    expect(pit.rows).to_have_count(6)
    expect(pit.ledger).to_contain_text("Not recorded: 5 entries")
