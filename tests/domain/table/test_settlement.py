"""Collecting, paying and the cut. The layout is 2♠ 5♦ Q♥ 6♣, and a bet is on the 2 against the 5 unless it says."""

import pytest

from cutbook.domain.table import events as e
from tests.support.deciding import at_table, doubler, monte_carlo
from tests.support.play import MISDEAL, bet, deal, expose, hand, opening


def closed_on(*bets, **rules):
    return at_table(opening(**rules), hand(*bets, cards=""))


def settled(table, cards):
    """What follows the last of the cards."""
    *earlier, last = expose(cards)
    table.play(earlier)
    return table.play(last)[1:]


def paid(label, player, stake, due=None, short=0):
    return e.BetPaid(label, player, stake, due=due or stake, paid=(due or stake) - short)


def test_losers_are_collected_as_placed_and_then_winners_paid_by_stake_with_equal_stakes_as_placed():
    table = closed_on(
        bet("a", "Ben", 300, "2", None),
        bet("b", "Cho", 100, "5", "2"),
        bet("c", "Dev", 500),
        bet("d", "Ben", 200, "Q", None),
        doubler("e", "Cho", 500, "top"),
    )
    assert settled(table, "Kc 2h") == [
        e.BetCollected("b", "Cho", 100),
        e.BetCollected("d", "Ben", 200),
        paid("c", "Dev", 500),
        paid("e", "Cho", 500),
        paid("a", "Ben", 300, due=900),
        e.HandCompleted("M1.1.1", bank=8400),
    ]
    assert (table.table.last_hand.phase, table.table.deals, table.table.box) == ("completed", 1, 0)


def test_each_leg_is_ranked_and_settled_as_a_bet_of_its_own():
    table = closed_on(monte_carlo("m", "Ben", bet("x", "Ben", 200), bet("x", "Ben", 600)), bet("a", "Cho", 400))
    assert settled(table, "Kc 2h")[:3] == [paid("m.2", "Ben", 600), paid("a", "Cho", 400), paid("m.1", "Ben", 200)]


def test_a_hand_goes_on_until_its_last_bet_is_decided():
    table = closed_on(bet("a", "Ben", 500, "5", "2"), bet("b", "Cho", 700, "Q", "6"))
    assert settled(table, "2h") == [e.BetCollected("a", "Ben", 500)]
    assert settled(table, "Qs") == [paid("b", "Cho", 700), e.HandCompleted("M1.1.1", bank=9800)]


def test_the_cut_follows_each_payout_on_the_first_card_and_comes_from_the_winnings_not_the_bank():
    table = closed_on(bet("a", "Ben", 400, "2", None), bet("b", "Cho", 1000))
    assert settled(table, "2h") == [
        paid("b", "Cho", 1000),
        e.HouseCutTaken("b", "Cho", 250),
        paid("a", "Ben", 400, due=1200),
        e.HouseCutTaken("a", "Ben", 300),
        e.HandCompleted("M1.1.1", bank=7800),
    ]
    assert table.table.box == 550


@pytest.mark.parametrize(
    ("stake", "rules", "cuts"),
    [
        (199, {}, [49]),
        (1100, {"chip": 100}, [200]),
        (300, {"chip": 100}, []),
        (1000, {"cut_percent": 10}, [100]),
        (1000, {"cut_percent": 0}, []),
    ],
)
def test_a_cut_is_rounded_down_to_a_whole_chip_and_a_cut_of_nothing_is_not_recorded(stake, rules, cuts):
    events = settled(closed_on(bet("a", "Ben", stake), **rules), "2h")
    assert [one.amount for one in events if isinstance(one, e.HouseCutTaken)] == cuts


def test_only_a_bet_that_the_first_card_won_counts_as_won_on_it():
    bets = bet("a", "Ben", 100), bet("b", "Ben", 100, "5", "2"), bet("c", "Ben", 100, "Q", "6")
    table = closed_on(*bets)
    for card in ("2h", "Qs"):
        table.play(expose(card))
        played = table.table.latest_hand
        assert [played.won_on_first_card(one) for one in played.bets] == [True, False, False]


def test_a_failing_bank_pays_what_is_left_returns_the_rest_and_passes():
    table = closed_on(
        bet("c", "Dev", 3000), bet("u", "Dev", 100, "Q", "6"), bet("a", "Ben", 6000), bet("b", "Cho", 6000)
    )
    assert settled(table, "2h") == [
        paid("a", "Ben", 6000),
        e.HouseCutTaken("a", "Ben", 1500),
        paid("b", "Cho", 6000, short=2000),
        e.HouseCutTaken("b", "Cho", 1000),
        e.BetReturned("c", "Dev", 3000, "bank_exhausted"),
        e.BetReturned("u", "Dev", 100, "bank_exhausted"),
        e.HandCompleted("M1.1.1", bank=0),
        e.CutterSettled("Ana", "Lee", house_share=1250, banker_share=1250),
        e.BankPassed("Ana", "Ben", "exhausted", returned=0),
    ]
    assert len(table.table.last_hand.bets) == 4


def test_a_bank_with_one_cent_left_plays_the_hand_out():
    table = closed_on(bet("a", "Ben", 9999), bet("b", "Cho", 500, "Q", "6"))
    assert settled(table, "Kc 2h") == [paid("a", "Ben", 9999)]
    assert settled(table, "Qs")[0] == paid("b", "Cho", 500, short=499)


LOSERS_AND_A_WINNER = bet("a", "Ben", 300, "5", "2"), bet("b", "Ben", 200, "5", "2"), bet("c", "Cho", 400, "2", None)


def test_stakes_collected_in_a_hand_pay_its_winners():
    events = settled(closed_on(*LOSERS_AND_A_WINNER, bank=1000), "Kc 2h")
    assert events[2:] == [paid("c", "Cho", 400, due=1200), e.HandCompleted("M1.1.1", bank=300)]


def test_without_that_rule_only_the_opening_bank_pays_and_spending_it_is_exhaustion():
    assert settled(closed_on(*LOSERS_AND_A_WINNER, bank=1000, losses_fund_payouts=False), "Kc 2h")[2:] == [
        paid("c", "Cho", 400, due=1200, short=200),
        e.HandCompleted("M1.1.1", bank=500),
        e.BankPassed("Ana", "Ben", "exhausted", returned=500),
    ]


def test_at_the_end_of_the_hand_the_highest_stake_of_all_is_paid_first_and_the_first_card_is_still_cut():
    table = closed_on(bet("a", "Ben", 400), bet("b", "Cho", 900, "Q", "6"), pay_at="end_of_hand")
    assert settled(table, "2h") == []
    assert settled(table, "Qs") == [
        paid("b", "Cho", 900),
        paid("a", "Ben", 400),
        e.HouseCutTaken("a", "Ben", 100),
        e.HandCompleted("M1.1.1", bank=8700),
    ]


def test_a_misdeal_settles_what_was_decided_and_returns_the_rest():
    bets = bet("u", "Dev", 100, "Q", "6"), bet("a", "Ben", 400), bet("b", "Cho", 300, "5", "2")
    table = closed_on(*bets, pay_at="end_of_hand")
    table.play(expose("Kc 2h"))
    assert table.play(MISDEAL) == [
        e.BetCollected("b", "Cho", 300),
        paid("a", "Ben", 400),
        e.BetReturned("u", "Dev", 100, "hand_voided"),
        e.HandVoided("M1.1.1", "misdeal", "the tablet is dead"),
    ]
    assert (table.table.bank, table.table.deals) == (9900, 0)


def test_a_misdeal_that_empties_the_bank_says_why_each_bet_came_back_and_passes_it():
    table = closed_on(
        bet("a", "Ben", 10_000), bet("b", "Cho", 500), bet("u", "Dev", 100, "Q", "6"), pay_at="end_of_hand"
    )
    table.play(expose("Kc 2h"))
    assert table.play(MISDEAL)[1:] == [
        e.BetReturned("b", "Cho", 500, "bank_exhausted"),
        e.BetReturned("u", "Dev", 100, "hand_voided"),
        e.HandVoided("M1.1.1", "misdeal", "the tablet is dead"),
        e.BankPassed("Ana", "Ben", "exhausted", returned=0),
    ]


def test_a_fee_is_charged_for_a_completed_hand_only_and_never_from_the_bank():
    table = closed_on(bet("a", "Ben", 500), hand_fee=200)
    assert settled(table, "5h")[1:] == [e.HandCompleted("M1.1.1", bank=10_500), e.HandFeeCharged("Ana", 200)]
    assert (table.play(deal(), MISDEAL)[-1].type, table.table.bank) == ("hand_voided", 10_500)
