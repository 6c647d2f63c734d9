"""What is owed, as docs/corrections.md has it. Ana is the banker, and the house is None."""

import pytest
from msgspec.structs import replace

from cutbook.domain.corrections.cash import cash_at_the_table, gaps, unrecorded_in_bank
from cutbook.domain.corrections.debts import Account, Debt, DebtMove, moves_of_debt
from cutbook.domain.corrections.events import DebtChanged
from cutbook.domain.corrections.hand_cash import BetCash, HandCash
from cutbook.domain.table import events as e
from tests.support.hand_files import DAY, HAND, STARTS, Played, stake, won, won_with_a_cut
from tests.support.play import MISDEAL, PASS, bet, hand, mispay, opening

TWO_BETS = bet("a", "Ben", 1000), bet("b", "Ben", 1000)


def changed(player="Ben", **figures):
    return DebtChanged(HAND, STARTS, DAY, "Ana", player, **figures)


def test_an_amendment_in_a_players_favour_is_owed_by_the_banker():
    played = won()
    assert played.amend(**stake(2000))[1:] == (changed(gap=-1000),)
    assert played.file.debts == [Debt("Ben", debtor="Ana", creditor="Ben", amount=1000)]


def test_one_cent_too_much_is_owed_by_the_player():
    assert won().play(mispay("a", 1001)).file.debts == [Debt("Ben", debtor="Ben", creditor="Ana", amount=1)]


def test_nothing_is_owed_if_the_cash_was_right():
    played = won_with_a_cut()
    (approved,) = played.amend(**stake(8000), cash_was_right=True)
    assert (approved.cash, played.owed) == ("was_right", [])


def test_an_amendment_of_the_first_release_counts_as_paid():
    played = won_with_a_cut()
    approved, *_ = played.amend(**stake(8000))
    played.corrections.pop()
    played.add(replace(approved, cash="paid"))
    assert not any(gaps(played.file.played, played.file.corrections).values())


def test_a_mispay_closes_when_an_amendment_makes_it_right():
    played = won().play(mispay("a", 2000))
    assert played.amend(**stake(2000))[1:] == (changed(gap=-1000, mispays_closed={"a": 1000}),)
    assert played.file.accounts["Ben"] == Account()


def test_a_mispay_at_the_table_closes_at_once_if_an_amendment_made_it_right_before():
    played = won()
    played.amend(**stake(2000))
    played.play(mispay("a", 2000))
    assert played.corrections[-1].events == (changed(mispays_closed={"a": 1000}),)
    assert played.file.accounts["Ben"] == Account()


@pytest.mark.parametrize("write_off", [Played.settle, Played.settle_mispay])
def test_a_write_off_is_reversed_when_it_turns_out_that_nothing_was_owed(write_off):
    played = won().play(mispay("a", 2000))
    write_off(played, how="written_off")
    assert played.file.accounts["Ben"] == Account(gap=1000, settled=1000, written_off=1000)
    assert played.amend(**stake(2000))[1:] == (changed(gap=-1000, write_off_reversed=1000),)
    assert played.file.accounts["Ben"] == Account()


@pytest.mark.parametrize("repay", [Played.settle, Played.settle_mispay])
def test_a_mispay_that_was_repaid_is_owed_back_when_it_turns_out_to_have_been_right(repay):
    played = won().play(mispay("a", 2000))
    repay(played)
    played.amend(**stake(2000))
    assert (played.owed, played.file.accounts["Ben"]) == ([("Ana", "Ben", 1000)], Account(settled=1000))


def test_a_mispay_stays_open_for_what_an_amendment_does_not_explain():
    played = won().play(mispay("a", 2500))
    played.amend(**stake(2000))
    assert (played.owed, played.file.accounts["Ben"]) == ([("Ben", "Ana", 500)], Account(500, mispays={"a": 500}))


def test_an_amendment_that_was_paid_is_owed_back_when_the_hand_is_amended_back():
    played = won()
    played.amend(**stake(2000))
    played.settle()
    played.amend(**stake(1000))
    assert played.owed == [("Ben", "Ana", 1000)]


@pytest.mark.parametrize(
    ("amended_to", "reversed_", "owed"),
    [(1400, 400, []), (2500, 1000, [("Ana", "Ben", 500)]), (700, 0, [("Ben", "Ana", 300)])],
)
def test_a_write_off_stands_as_far_as_the_debt_that_it_waived(amended_to, reversed_, owed):
    played = won().play(mispay("a", 2000))
    played.settle(how="written_off")
    _, change = played.amend(**stake(amended_to))
    assert (change.write_off_reversed, played.owed) == (reversed_, owed)


def test_a_part_written_off_stands_while_that_much_was_owed():
    played = won().play(mispay("a", 2000))
    played.settle(how="written_off", amount=300, owed=1000, banker_owes=False)
    _, change = played.amend(**stake(1500))
    assert (change.write_off_reversed, played.owed) == (0, [("Ben", "Ana", 200)])


def test_a_write_off_is_reversed_by_no_more_than_the_correction_moves():
    """Ben had $5 too much on one bet, which is written off, and $5 too little on the other."""
    played = won(*TWO_BETS).play(mispay("a", 1500), mispay("b", 500))
    played.settle_mispay("written_off", "a")
    assert played.owed == [("Ana", "Ben", 500)]
    _, change = played.amend(**stake(1100))
    assert (change.write_off_reversed, played.owed) == (100, [("Ana", "Ben", 500)])


def test_when_the_house_paid_for_a_player_who_owed_nothing_the_banker_owes_it_back():
    played = won().play(mispay("a", 2000))
    played.settle(how="paid_by_house")
    assert played.file.accounts["Ben"] == Account(gap=1000, settled=1000, paid_for_player=1000)
    assert played.amend(**stake(2000))[1:] == (changed(gap=-1000, house_payment_reversed=1000),)
    assert (played.owed, played.file.accounts["Ben"]) == ([("Ana", None, 1000)], Account())


def test_when_the_house_paid_for_a_banker_who_owed_nothing_the_player_owes_the_banker_and_the_banker_the_house():
    played = won().play(mispay("a", 400))
    played.settle(how="paid_by_house")
    assert played.file.accounts["Ben"] == Account(gap=-600, settled=-600, paid_for_banker=-600)
    assert played.amend(**stake(400))[1:] == (changed(gap=600, house_payment_reversed=-600),)
    assert played.owed == [("Ben", "Ana", 600), ("Ana", None, 600)]
    assert played.file.accounts["Ben"] == Account(settled=-600)


@pytest.mark.parametrize(("amended_to", "payment"), [(1400, 0), (1401, 1), (1700, 300), (2500, 600)])
def test_a_write_off_is_reversed_before_the_houses_payment(amended_to, payment):
    played = won().play(mispay("a", 2000))
    played.settle(how="written_off", amount=400, owed=1000, banker_owes=False)
    played.settle(how="paid_by_house")
    _, change = played.amend(**stake(amended_to))
    assert change == changed(gap=1000 - amended_to, write_off_reversed=400, house_payment_reversed=payment)
    assert played.file.accounts["Ben"].paid_for_player == 600 - payment


def test_an_underpayment_that_is_found_after_the_house_paid_for_a_player_is_owed_to_the_house():
    played = won(*TWO_BETS).play(mispay("a", 2000))
    played.settle(how="paid_by_house")
    assert played.find_mispay(600, "b")[1:] == (changed(mispays_closed={"b": -400}, house_payment_reversed=400),)
    assert played.owed == [("Ana", None, 400)]


def test_a_write_off_and_the_houses_payment_together_are_reversed_by_no_more_than_the_correction_moves():
    """Ben had $6 too much in all, and $7 of it is waived, before an amendment gives him $5."""
    played = won(*TWO_BETS, bet("c", "Ben", 1000)).play(mispay("a", 1700), mispay("b", 500), mispay("c", 1400))
    played.settle(how="paid_by_house", amount=300, owed=600, banker_owes=False)
    played.settle_mispay("written_off", "c")
    _, change = played.amend(**stake(1500))
    assert (change.write_off_reversed, change.house_payment_reversed) == (400, 100)
    assert played.owed == [("Ana", "Ben", 100), ("Ana", None, 100)]


def test_the_houses_payment_stands_while_that_much_was_owed():
    played = won().play(mispay("a", 2000))
    played.settle(how="paid_by_house", amount=300, owed=1000, banker_owes=False)
    _, change = played.amend(**stake(1700))
    assert (change.house_payment_reversed, played.owed) == (0, [])


def test_mispays_close_in_the_order_of_their_labels():
    played = won(*TWO_BETS, bet("c", "Ben", 1000)).play(mispay("c", 1500), mispay("b", 1300), mispay("a", 1200))
    _, change = played.amend(**stake(1600))
    assert change.mispays_closed == {"a": 200, "b": 300, "c": 100}
    assert played.file.accounts["Ben"].open_mispays == {"c": 400}


def test_a_mispay_the_other_way_stays_open_while_the_rest_close():
    played = won(*TWO_BETS).play(mispay("a", 900), mispay("b", 1500))
    _, change = played.amend(**stake(1100, "b"))
    assert (change.mispays_closed, played.file.accounts["Ben"].mispays) == ({"b": 100}, {"a": -100, "b": 400})


def test_mispays_that_cancel_leave_nothing_to_settle():
    account = won(*TWO_BETS).play(mispay("a", 1500), mispay("b", 500)).file.accounts["Ben"]
    assert (account.mispays, account.open_mispays, account.overpaid) == ({"a": 500, "b": -500}, {}, 0)


def test_debts_are_listed_by_name_with_the_houses_last():
    played = won_with_a_cut(bet("a", "Dev", 4000), bet("b", "Ben", 400)).play(mispay("a", 4000) | {"cut": 0})
    played.play(mispay("b", 500))
    assert played.owed == [("Ben", "Ana", 100), ("Dev", "Ana", 1000), ("Ana", None, 500)]


def test_an_amendment_that_changes_the_cut_and_the_fee_makes_a_debt_to_the_house():
    played = Played(opening(hand_fee=100), hand(bet("a", "Ben", 4000), cards=""), MISDEAL)
    assert played.amend(exposed=["2h"])[1:] == (changed(gap=-3000), changed(None, gap=-600))


def test_a_cut_that_was_really_taken_closes_with_the_amendment_that_makes_it_right():
    played = won_with_a_cut().play(mispay("a", 8000) | {"cut": 2000})
    assert played.owed == [("Ben", "Ana", 3000), (None, "Ana", 500)]
    assert played.file.accounts[None] == Account(gap=500, mispays={"a": 500})
    _, bens, houses = played.amend(**stake(8000))
    assert bens == changed(gap=-3000, mispays_closed={"a": 3000})
    assert houses == changed(None, gap=-500, mispays_closed={"a": 500}, cut_closed=1000)
    assert played.amend(**stake(4000))[2] == changed(None, gap=500)


def test_a_mispaid_cut_is_not_closed_while_the_house_still_owes_part_of_it():
    played = won_with_a_cut().play(mispay("a", 8000) | {"cut": 2000})
    assert played.amend(**stake(6000))[2] == changed(None, gap=-250, mispays_closed={"a": 250})


def test_the_houses_mispay_closes_against_a_payment_that_it_is_owed_back():
    """The house has $5 too much of the cut, and paid $5 for Cho, who turns out to have owed nothing."""
    played = won_with_a_cut(bet("a", "Ben", 4000), bet("b", "Cho", 1000, on="5", against="2"))
    played.play(mispay("a", 4000) | {"cut": 2000}, mispay("b", 500))
    played.settle("Cho", "paid_by_house")
    _, _, houses = played.correct_mispay(0, "b")
    assert houses == changed(None, mispays_closed={"a": 500}, cut_closed=1000)


def test_the_cash_was_right_covers_only_the_bets_that_its_amendment_changes():
    played = won(bet("a", "Ben", 1000), bet("b", "Cho", 1000), bet("c", "Dev", 1000), hand_fee=100)
    played.amend(**stake(3000, "b"))
    played.amend(bets={"a": {"stake": 2000}, "c": None}, cash_was_right=True)
    bets = {"a": BetCash("Ben", paid=2000), "b": BetCash("Cho", paid=1000), "c": BetCash("Dev")}
    assert cash_at_the_table(played.file.played, played.file.corrections) == HandCash(bets, fee=100)
    assert played.owed == [("Ana", "Cho", 2000)]


@pytest.mark.parametrize(("fee_was_paid", "owed"), [(True, []), (False, [("Ana", None, 100)])])
def test_the_cash_was_right_covers_the_fee_only_if_its_amendment_changes_that(fee_was_paid, owed):
    played = Played(opening(hand_fee=100), hand(bet("a", "Ben", 1000), cards="Kh"), MISDEAL)
    played.amend(exposed=["Kh", "2h"], cash_was_right=fee_was_paid)
    played.amend(**stake(2000), cash_was_right=True)
    assert played.owed == owed


def test_a_mispay_outranks_the_cash_was_right():
    played = won_with_a_cut().play(mispay("a", 7000))
    played.amend(**stake(8000), cash_was_right=True)
    assert played.owed == [("Ana", "Ben", 1000)]


def test_a_mispay_on_a_bet_that_was_returned_is_all_owed():
    played = Played(opening(), hand(bet("a", "Ben", 1000), cards="Kh"), MISDEAL, mispay("a", 1000))
    assert gaps(played.file.played, played.file.corrections) == {"Ben": 1000, None: 0}


def test_the_banker_has_no_debt_to_themselves():
    played = won()
    played.amend(**stake(2000))
    assert "Ana" not in gaps(played.file.played, played.file.corrections)


def test_only_what_is_entered_at_the_table_moves_the_bank():
    def unrecorded():
        return unrecorded_in_bank(played.file.played, played.file.corrections)

    played = won(*TWO_BETS, bet("c", "Cho", 1000, on="5", against="2"), bet("d", "Dev", 1000))
    played.play(mispay("a", 1500))
    assert unrecorded() == 0
    played.play(PASS, mispay("d", 1020))
    assert unrecorded() == -20
    played.find_mispay(1300, "b")
    assert unrecorded() == -320
    played.amend(**stake(3000, "c"), cash_was_right=True)
    assert unrecorded() == 1680


def test_a_hands_cash_is_what_was_collected_paid_cut_and_charged():
    played = won_with_a_cut(bet("a", "Ben", 4000), bet("b", "Ben", 700, on="5", against="2"), hand_fee=100)
    cash = HandCash.of((*played.file.played.events, e.HandFeeCharged("Ana", 50)))
    assert cash == HandCash({"a": BetCash("Ben", paid=4000, cut=1000), "b": BetCash("Ben", lost=700)}, fee=150)
    assert (cash.cut, cash.winnings, cash.bank_gain) == (1000, {"Ben": 2300}, -3300)


def test_a_debt_that_changes_with_no_payment_by_the_house_moves_no_account_of_the_houses():
    assert list(moves_of_debt(changed(gap=-1000))) == [DebtMove(player="Ben", gap=-1000)]
