"""Mispays, irregularities, the Cutter's relief, counts, and restating a bank."""

import pytest

from cutbook.domain.table import events as e
from tests.support.deciding import at_table, command
from tests.support.pile_play import on_pile, pile_hand, pile_opening
from tests.support.play import MISDEAL, PASS, bet, count, deal, expose, hand, mispay, opening

RESTATE = command("restate_bank", reason="as counted")
NOT_COUNTED = "not_counted", "Two people must count the bank first."


def after_a_win(*more, **rules):
    """Ben has been paid $10, less a cut of $2.50. The bank has $90."""
    return at_table(opening(**rules), hand(bet("a", "Ben", 1000), *more))


def recorded(paid, from_bank=True, **cut):
    return e.MispayRecorded("M1.1.1", "a", "Ben", "Ana", 1000, paid, from_bank, "a chip too many", **cut)


def relieve(cutter):
    return command("relieve_cutter", cutter=cutter)


@pytest.mark.parametrize(("paid", "bank"), [(1200, 8800), (900, 9100), (0, 10_000)])
def test_the_bank_follows_the_cash_of_a_mispay_and_the_cut_stands(paid, bank):
    table = after_a_win()
    (wrong,) = table.play(mispay("a", paid))
    assert (wrong, wrong.overcut, wrong.overpaid) == (recorded(paid), 0, paid - 1000)
    assert (table.table.bank, table.table.box, table.table.hand) == (bank, 250, None)


def test_a_loser_was_due_nothing():
    table = at_table(opening(), hand(bet("a", "Ben", 1000), cards="5h"))
    table.refuses(mispay("a", 0) | {"cut": 0}, "nothing_changes", "$0 is what the record has as paid.")
    (wrong,) = table.play(mispay("a", 1000) | {"cut": 100})
    assert (wrong.due, wrong.cut_due, wrong.house_share, table.table.bank) == (0, 0, 50, 10_000)


def test_a_mispay_is_at_most_what_the_bank_held():
    table = after_a_win()
    table.refuses(mispay("a", 10_001), "not_covered", "The bank could have paid $100 at most.", "paid")
    table.play(mispay("a", 10_000))
    assert table.table.bank == 0


def test_once_the_bank_has_passed_a_mispay_moves_neither_the_new_bank_nor_the_box():
    table = after_a_win()
    table.play(PASS, command("fund_bank", amount=500))
    wrong = recorded(20_000, from_bank=False, cut=450, cut_due=250, house_share=100)
    assert table.play(mispay("a", 20_000) | {"cut": 450}) == [wrong]
    assert (table.table.bank, table.table.box) == (500, 0)


def test_a_mispay_is_not_from_a_bank_that_has_passed_to_nobody():
    table = after_a_win()
    table.play([command("unseat_player", player=player) for player in ("Ben", "Cho", "Dev")], PASS)
    assert table.play(mispay("a", 1200)) == [recorded(1200, from_bank=False)]


def test_a_mispay_is_for_a_settled_bet_of_the_latest_hand_once_in_whole_chips():
    table = after_a_win(bet("b", "Cho", 500, "Q", "6"), chip=50)
    table.refuses(mispay("z", 100), "unknown_bet", "Hand M1.1.1 has no bet z.", "bet")
    table.refuses(mispay("b", 100), "unsettled_bets", "Bet b has not been settled yet.")
    table.refuses(mispay("a", 1000), "nothing_changes", "$10 is what the record has as paid.")
    table.refuses(mispay("a", 1000) | {"cut": 250}, "nothing_changes", "$10 is what the record has as paid.")
    table.refuses(mispay("a", 1010), "not_whole_chips", "$10.10 cannot be made from chips of $0.50.", "amount")
    table.play(mispay("a", 1100))
    table.refuses(mispay("a", 1200), "already_done", "Bet a has a mispay recorded already.")
    table.play(expose("Qs"))
    table.refuses(mispay("a", 1200), "already_done", "Bet a has a mispay recorded already.")
    table.play(deal()[0])
    table.refuses(mispay("b", 100), "unknown_bet", "Hand M1.1.2 has no bet b.", "bet")


@pytest.mark.parametrize(("paid", "cut", "house", "overpaid"), [(2000, 500, 125, 750), (1000, 0, -125, 250)])
def test_the_box_follows_the_cut_that_was_really_taken(paid, cut, house, overpaid):
    table = after_a_win()
    (wrong,) = table.play(mispay("a", paid) | {"cut": cut})
    assert (wrong, wrong.overpaid) == (recorded(paid, cut=cut, cut_due=250, house_share=house), overpaid)
    assert table.table.box == cut


def test_the_houses_part_of_wrong_cuts_is_rounded_once_for_the_hand():
    table = after_a_win(bet("b", "Cho", 1000), bet("c", "Dev", 1000), house_percent=40)
    wrong = table.play([mispay(label, 1000) | {"cut": 251} for label in "abc"])
    assert [one.house_share for one in wrong] == [0, 0, 1]


def test_a_cut_is_whole_chips_of_what_was_paid():
    table = after_a_win(chip=50)
    table.refuses(mispay("a", 500) | {"cut": 501}, "invalid", "The cut comes out of the $5 paid, so is no more.", "cut")
    table.refuses(
        mispay("a", 500) | {"cut": 10}, "not_whole_chips", "$0.10 cannot be made from chips of $0.50.", "amount"
    )
    assert table.play(mispay("a", 500) | {"cut": 500})[0].cut == 500


def test_only_monte_has_a_cut_to_get_wrong():
    table = at_table(pile_opening(), pile_hand(on_pile("a", "Ben", 500, 1), banker_pile=3, cards={3: "2s", 1: "9s"}))
    table.refuses(mispay("a", 600) | {"cut": 100}, "not_in_this_game", "Banker and Broker has no cut.")
    assert table.play(mispay("a", 600) | {"cut": 0})[0].overpaid == 100


def test_an_irregularity_is_noted_against_the_latest_hand():
    note = command("note_irregularity", kind="flashed_card", note="the bottom card showed")
    at_table(opening()).refuses(note, "no_hand", "No hand is in play.")
    assert after_a_win().play(note) == [e.IrregularityNoted("M1.1.1", "flashed_card", "the bottom card showed")]


def test_a_cutter_hands_the_box_over_between_hands_to_another_who_is_not_playing():
    table = after_a_win()
    table.refuses(relieve("Lee"), "nothing_changes", "Lee is the Cutter already.")
    table.refuses(relieve("Ben"), "cutter_cannot_play", "Ben is playing, so cannot be the Cutter.", "cutter")
    assert (table.play(relieve("Mo")), table.table.cutter) == ([e.CutterRelieved("Lee", "Mo", box=250)], "Mo")
    table.play(deal()[0])
    table.refuses(relieve("Lee"), "hand_in_play", "The Cutter is relieved between hands.")


def test_a_table_with_no_cutter_has_no_relief_and_no_box():
    table = at_table(pile_opening())
    table.refuses(relieve("Mo"), "no_cutter", "This table has no Cutter.")
    table.refuses(count("box", 0), "no_cutter", "This table has no Cutter, so no box.")
    assert table.play(count("bank", 10_000))[0].variance == 0


@pytest.mark.parametrize(("of", "held"), [("bank", 9000), ("box", 250)])
def test_a_count_changes_no_cash_and_a_recount_shows_only_what_has_gone_astray_since(of, held):
    table = after_a_win()
    assert table.play(count(of, held - 50), count(of, held - 70), count(of, held)) == [
        e.CashCounted(of, expected=held, counted=held - 50, variance=-50),
        e.CashCounted(of, expected=held - 50, counted=held - 70, variance=-20),
        e.CashCounted(of, expected=held - 70, counted=held, variance=70),
    ]
    assert (table.table.bank, table.table.box) == (9000, 250)


def test_cash_is_counted_by_two_who_agree_with_no_bet_on_the_table():
    table = at_table(opening(), deal())
    table.refuses(count("bank", 10_000, 9999), "counts_differ", "The two counts differ: both count again.")
    table.play(count("bank", 10_000), bet("a", "Ben", 500))
    table.refuses(count("bank", 10_000), "unsettled_bets", "Cash is counted with no bet on the table.")


def test_a_restated_bank_is_what_was_counted_and_the_last_hand_can_no_longer_move_it():
    table = after_a_win()
    table.play(count("bank", 8500))
    assert table.play(RESTATE) == [e.BankRestated("Ana", was=9000, bank=8500, reason="as counted")]
    table.refuses(RESTATE, *NOT_COUNTED)
    table.refuses(mispay("a", 1500), "no_hand", "No hand is in play.")
    assert table.play(count("bank", 8500)) == [e.CashCounted("bank", expected=8500, counted=8500, variance=0)]


def test_a_bank_that_was_never_funded_is_funded_by_being_restated():
    assert at_table(opening()[:-1], count("bank", 500), RESTATE).play(PASS)[0].reason == "voluntary"


@pytest.mark.parametrize(
    "before",
    [
        [],
        [count("box", 200)],
        [count("bank", 8500), command("fund_bank", amount=100)],
        [count("bank", 8500), mispay("a", 1100)],
        [count("bank", 8500), deal()[0], MISDEAL],
        [deal()[0], count("bank", 8500), MISDEAL],
    ],
)
def test_a_bank_is_restated_only_to_a_count_made_between_hands_and_not_touched_since(before):
    table = after_a_win()
    table.play(before)
    table.refuses(RESTATE, *NOT_COUNTED)


def test_a_bank_is_restated_between_hands_to_another_figure_in_whole_chips():
    table = at_table(opening(chip=50), count("bank", 10_000))
    table.refuses(RESTATE, "nothing_changes", "The bank was counted at $100, as it is recorded.")
    table.play(count("bank", 9990))
    table.refuses(RESTATE, "not_whole_chips", "$99.90 cannot be made from chips of $0.50.", "amount")
    table.play(deal()[0])
    table.refuses(RESTATE, "hand_in_play", "The bank is restated between hands.")
