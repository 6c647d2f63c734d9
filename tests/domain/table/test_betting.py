"""Placing and withdrawing bets, and the limits on them."""

import pytest

from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.betting import bet_on
from cutbook.domain.values import Terms
from tests.support.deciding import CLOSE_BETS, at_table, command, doubler, let_stand, monte_carlo, pile_deal
from tests.support.pile_play import on_pile, pile_opening
from tests.support.play import bet, deal, expose, hand, opening

CIRCLE, TOP = bet("x", "Ben", 300, "Q", None), doubler("x", "Ben", 200, "top")
BOTH = monte_carlo("m", "Ben", CIRCLE, TOP)


def betting(**rules):
    return at_table(opening(**rules), deal())


def withdraw(label):
    return command("withdraw_bet", bet=label)


def test_a_plain_bet_is_its_own_leg():
    placed = betting().play(bet("a", "Ben", 500, "q", "6"))
    assert placed == [e.BetPlaced("a", "Ben", "criss_cross", 500, {"a": Terms("criss_cross", 500, "Q", "6")})]


def test_a_monte_carlo_bet_has_a_numbered_leg_for_each_part():
    legs = {"m.1": Terms("circle", 300, "Q"), "m.2": Terms("doubler", 200, side="top")}
    assert betting().play(BOTH) == [e.BetPlaced("m", "Ben", "monte_carlo", 500, legs)]


def test_terms_make_the_command_that_places_them():
    command = bet_on(Terms("criss_cross", 500, "Q", "6", "top", 2), "Ben", "a")
    assert command == c.PlaceBet("Ben", "criss_cross", bet="a", stake=500, on="Q", against="6", side="top", pile=2)


def test_any_seated_player_but_the_banker_bets_between_the_deal_and_the_close():
    table = at_table(opening(), deal()[:2])
    table.refuses(bet("a", "Ben", 500), "out_of_turn", "Bets are not open.")
    table.refuses(let_stand(bet("a", "Ben", 500)), "out_of_turn", "Bets are not open.")
    table.play(deal()[2])
    table.refuses(bet("a", "Ana", 500), "banker_cannot_bet", "The banker does not bet.", "player")
    table.refuses(bet("a", "Eve", 500), "not_seated", "Eve has no seat at this table.", "player")
    table.play(bet("a", "Ben", 500), CLOSE_BETS)
    table.refuses(bet("b", "Ben", 500), "out_of_turn", "Bets are not open.")


def test_a_label_is_unique_in_its_hand_withdrawn_bets_included():
    table = betting()
    table.play(bet("a", "Ben", 500), withdraw("a"))
    table.refuses(bet("a", "Cho", 500), "label_used", "This hand has had a bet a already.", "bet")


def test_a_bet_with_no_label_takes_its_number_in_the_hand_or_the_next_that_is_free():
    placed = betting().play([bet(label, "Ben", 100) for label in (None, "a", None, "5", None)])
    assert [one.bet for one in placed] == ["1", "a", "3", "5", "6"]


@pytest.mark.parametrize(
    "wrong", [{"legs": None}, {"legs": BOTH["legs"][:1]}, {"stake": 500}, {"on": "Q"}, {"side": "top"}, {"pile": 1}]
)
def test_a_monte_carlo_bet_has_two_or_more_legs_and_no_terms_of_its_own(wrong):
    betting().refuses(
        BOTH | wrong, "wrong_terms", "A monte_carlo bet takes two or more 'legs', each with its own stake."
    )


@pytest.mark.parametrize("wrong", [{"stake": None}, {"legs": BOTH["legs"]}, {"legs": []}])
def test_a_plain_bet_has_a_stake_and_no_legs(wrong):
    betting().refuses(CIRCLE | wrong, "wrong_terms", "A circle bet takes a 'stake', and no 'legs'.")


def test_each_stake_or_leg_is_whole_chips_and_the_minimum_at_least():
    table = betting(min_bet=225, chip=25)
    table.refuses(bet("a", "Ben", 510), "not_whole_chips", "$5.10 cannot be made from chips of $0.25.", "amount")
    table.refuses(BOTH, "below_minimum", "The smallest stake is $2.25.", "stake")
    table = betting()
    table.refuses(bet("a", "Ben", 99), "below_minimum", "The smallest stake is $1.", "stake")
    assert table.play(bet("a", "Ben", 100))[0].stake == 100


def test_a_monte_bet_is_at_most_the_bank_though_the_bets_together_may_exceed_it():
    table = betting(bank=499)
    table.refuses(bet("a", "Ben", 500), "not_covered", "The bank covers a bet of $4.99 at most.", "stake")
    table.refuses(BOTH, "not_covered", "The bank covers a bet of $4.99 at most.", "stake")
    assert [one.stake for one in table.play(bet("a", "Ben", 499), bet("b", "Cho", 499))] == [499, 499]


def test_a_stake_is_within_the_bankers_limits_to_the_cent():
    table = at_table(pile_opening(), command("set_limits", min_bet=200, max_bet=500), pile_deal())
    table.refuses(on_pile("a", "Ben", 199, 1), "below_minimum", "The smallest stake is $2.", "stake")
    table.refuses(on_pile("a", "Ben", 501, 1), "above_maximum", "The banker's largest stake is $5.", "stake")
    assert [one.stake for one in table.play(on_pile("a", "Ben", 200, 1), on_pile("b", "Ben", 500, 1))] == [200, 500]


@pytest.mark.parametrize(("stake", "kind"), [(99, "outside_limits"), (10_001, "outside_limits"), (500, "other")])
def test_a_bet_that_is_let_stand_is_noted(stake, kind):
    placed, noted = betting().play(let_stand(bet("a", "Ben", stake)))
    assert (placed.stake, noted) == (stake, e.IrregularityNoted("M1.1.1", kind, "called in time", "a"))


def test_a_late_bet_that_is_let_stand_cannot_be_withdrawn_and_was_not_there_for_the_first_card():
    table = at_table(opening(), hand(bet("a", "Ben", 500), cards="Kc"))
    assert table.play(let_stand(bet("b", "Cho", 500)))[1].kind == "late_bet"
    table.refuses(withdraw("b"), "bets_closed", "Bets have closed on b.")
    table.play(expose("Kd"))
    assert [one.label for one in table.table.hand.first_bets] == ["a"]


def test_a_bet_is_withdrawn_whole_until_bets_close_on_it():
    table = betting()
    table.play(bet("a", "Cho", 500), BOTH)
    table.refuses(withdraw("z"), "unknown_bet", "There is no bet z on the table.", "bet")
    returned = [e.BetReturned("m.1", "Ben", 300, "withdrawn"), e.BetReturned("m.2", "Ben", 200, "withdrawn")]
    assert table.play(withdraw("m")) == returned
    assert [one.label for one in table.table.hand.bets] == ["a"]
    table.refuses(withdraw("m"), "unknown_bet", "There is no bet m on the table.", "bet")
    table.play(CLOSE_BETS)
    table.refuses(withdraw("a"), "bets_closed", "Bets have closed on a.")


def test_a_hand_takes_a_thousand_bets_counting_each_leg():
    table, leg = betting(), Terms("circle", 100, "Q")
    table.play(
        [c.PlaceBet("Ben", "monte_carlo", legs=(leg,) * 50)] * 19, c.PlaceBet("Ben", "monte_carlo", legs=(leg,) * 49)
    )
    table.refuses(BOTH, "too_large", "A hand takes 1000 bets at most, counting each leg.")
    table.play(CIRCLE)
    assert len(table.table.hand.bets) == 1000
