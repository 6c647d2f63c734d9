"""Funding the bank, the banker's limits, and the bank passing."""

import pytest

from cutbook.domain.table import events as e
from cutbook.domain.values import Limits, Position, Rules
from tests.support.deciding import CLOSE_BETS, at_table, command, pile_deal
from tests.support.pile_play import pile_opening
from tests.support.play import CLOSE, MISDEAL, PASS, bet, count, deal, expose, hand, opening

BANKER_LEAVES = command("unseat_player", player="Ana")


def fund(amount):
    return command("fund_bank", amount=amount)


def limits(least, most):
    return command("set_limits", min_bet=least, max_bet=most)


def test_the_bank_is_funded_to_the_minimum_bet_at_least_and_then_by_any_whole_chips():
    table = at_table(opening(min_bet=500, chip=25)[:-1])
    table.refuses(fund(475), "bank_too_small", "The bank must be $5 at least.")
    table.refuses(fund(510), "not_whole_chips", "$5.10 cannot be made from chips of $0.25.", "amount")
    assert table.play(fund(500), fund(25)) == [e.BankFunded("Ana", 500), e.BankFunded("Ana", 25)]
    assert table.table.bank == 525


def test_only_a_banker_funds_or_passes_the_bank():
    for asked in (fund(500), PASS):
        at_table(opening()[:5]).refuses(asked, "no_banker", "The table has no banker.")


def test_the_bank_is_added_to_during_a_hand_until_bets_first_close():
    table = at_table(opening(), deal(), bet("a", "Ben", 500), fund(100), CLOSE_BETS)
    table.refuses(fund(100), "bets_closed", "The bank cannot be added to once bets have closed.")
    assert table.table.bank == 10_100


def test_a_bank_has_a_largest_size():
    table = at_table(opening()[0], command("carry_over", seats={"Ana": 1}, banker="Ana", bank=10**15 - 1), fund(1))
    table.refuses(fund(1), "too_large", "A bank may be funded to $10,000,000,000,000 at most.")


@pytest.mark.parametrize(("least", "most"), [(100, 100), (101, 999_999)])
def test_limits_run_from_the_tables_minimum_up_and_need_not_be_within_the_bank(least, most):
    table = at_table(pile_opening())
    assert table.play(limits(least, most)) == [e.LimitsSet(least, most)]
    assert table.table.limits == Limits(least, most)


@pytest.mark.parametrize(("least", "most"), [(99, 500), (500, 499)])
def test_other_limits_are_refused(least, most):
    why = "The minimum must be $1 or more, and the maximum no less than the minimum."
    at_table(pile_opening()).refuses(limits(least, most), "wrong_limits", why, "min_bet")


def test_limits_are_set_between_hands_with_a_funded_bank_and_never_in_monte():
    asked = limits(100, 500)
    at_table(pile_opening(), pile_deal()).refuses(asked, "hand_in_play", "Limits are set between hands.")
    at_table(pile_opening()[:-1]).refuses(asked, "bank_too_small", "Ana must fund the bank first.")
    at_table(opening()).refuses(asked, "not_in_this_game", "Monte Bank has no banker's limits.")


def test_limits_lapse_when_the_bank_passes():
    assert at_table(pile_opening(), limits(200, 500), PASS).table.limits is None


def test_a_banker_who_passes_takes_back_the_bank_and_one_who_has_not_funded_declines():
    table = at_table(opening())
    assert table.play(PASS) == [e.BankPassed("Ana", "Ben", "voluntary", returned=10_000)]
    assert table.play(PASS) == [e.BankPassed("Ben", "Cho", "declined", returned=0)]


def test_a_new_banker_starts_with_nothing_of_the_last_ones():
    table = at_table(opening(), hand(bet("a", "Ben", 1000)), count("box", 200), count("bank", 8000), PASS)
    seats = {"Ana": 1, "Ben": 2, "Cho": 3, "Dev": 4}
    assert table.table.position == Position(
        table="M1", session=1, currency="USD", rules=Rules(), cutter="Lee", seats=seats, hands=1, banker="Ben", tenure=2
    )
    assert table.table.bank_counted is None


def test_a_banker_who_leaves_passes_the_bank_first():
    passed = e.BankPassed("Ana", "Ben", "banker_left", returned=10_000)
    assert at_table(opening()).play(BANKER_LEAVES) == [passed, e.PlayerUnseated("Ana")]


def test_with_nobody_else_seated_the_bank_passes_to_nobody():
    table = at_table(opening(players=("Ana", "Ben")), command("unseat_player", player="Ben"))
    assert table.play(PASS) == [e.BankPassed("Ana", None, "voluntary", returned=10_000)]
    assert (table.table.tenure, table.table.tied) == (1, ())


def test_closing_voids_a_begun_hand_splits_the_box_and_passes_the_bank_to_nobody():
    table = at_table(opening(), hand(bet("a", "Ben", 1000)), deal())
    assert table.play(CLOSE) == [
        e.HandVoided("M1.1.2", "bank_passed"),
        e.CutterSettled("Ana", "Lee", house_share=125, banker_share=125),
        e.BankPassed("Ana", None, "table_closed", returned=9000),
        e.TableClosed(),
    ]
    assert (table.table.bank, table.table.box) == (0, 0)


@pytest.mark.parametrize("asked", [PASS, CLOSE, BANKER_LEAVES], ids=lambda asked: asked["type"])
def test_the_bank_never_passes_by_command_while_a_bet_is_unsettled(asked):
    table = at_table(opening(), deal(), bet("a", "Ben", 500))
    table.refuses(asked, "unsettled_bets", "The bank cannot pass while a bet is unsettled.")


@pytest.mark.parametrize(
    ("rules", "house", "banker"),
    [({}, 187, 188), ({"chip": 25}, 175, 200), ({"house_percent": 100}, 375, 0), ({"house_percent": 0}, 0, 375)],
)
def test_the_houses_share_is_rounded_down_to_a_whole_chip(rules, house, banker):
    table = at_table(opening(**rules), hand(bet("a", "Ben", 1500)))
    assert table.play(PASS)[0] == e.CutterSettled("Ana", "Lee", house_share=house, banker_share=banker)


def test_a_bank_left_with_exactly_the_minimum_bet_plays_on():
    table = at_table(opening(bank=1000), hand(bet("a", "Ben", 900), cards="Kc"))
    assert table.play(expose("2h"))[-1] == e.HandCompleted("M1.1.1", bank=100)
    assert table.play(deal()[0])[0].hand == "M1.1.2"


def test_a_bank_left_one_cent_below_the_minimum_bet_is_exhausted():
    table = at_table(opening(bank=1000), hand(bet("a", "Ben", 901), cards="Kc"))
    assert table.play(expose("2h"))[-1] == e.BankPassed("Ana", "Ben", "exhausted", returned=99)


def test_the_bank_passes_after_as_many_completed_hands_as_agreed_and_void_ones_do_not_count():
    lost = hand(bet("a", "Ben", 100), cards="5h")
    table = at_table(opening(deal_limit=2), lost, deal(), MISDEAL)
    assert table.table.banker == "Ana"
    assert table.play(lost)[-1] == e.BankPassed("Ana", "Ben", "deal_limit", returned=10_200)


def test_exhaustion_is_the_reason_before_the_deal_limit():
    assert at_table(opening(bank=500, deal_limit=1)).play(hand(bet("a", "Ben", 500)))[-1].reason == "exhausted"
