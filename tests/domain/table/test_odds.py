"""The games' chances, against the rule book's exact figures and against small cases that can be worked out on paper."""

from fractions import Fraction

import pytest

from cutbook.domain.games import GAMES
from tests.support.deciding import at_table, doubler, no_ace_deuce_jack
from tests.support.pile_play import on_pile, pile_hand, pile_opening
from tests.support.play import MISDEAL, bet, deal, hand, opening

MONTE, BROKER, ACE_DEUCE_JACK = (GAMES[game].odds for game in ("monte_bank", "banker_and_broker", "ace_deuce_jack"))
WITH, WITHOUT = "criss-cross with the top left place", "criss-cross without the top left place"
CUTS = {
    "circle": Fraction(945, 15538),
    "doubler": Fraction(315, 7769),
    WITH: Fraction(315, 15538),
    WITHOUT: Fraction(649, 31076),
}
CIRCLE, TWO_FIVE = bet("circle", "Ben", 200, "2", None), bet("2v5", "Ben", 100)


def latest(*commands):
    return at_table(*commands).table.latest_hand


def test_counting_every_monte_deal_gives_the_rule_books_figures():
    assert MONTE.figures(25) == {
        "void deals": Fraction(16447, 45695),
        "plain layouts": Fraction(420, 457),
        "paired layouts": Fraction(35, 457),
        "tripled layouts": Fraction(2, 457),
        **{f"bank's edge, {sort}": 0 for sort in CUTS},
        **{f"cut, {sort}": cut for sort, cut in CUTS.items()},
    }
    assert MONTE.figures(10)["cut, circle"] == CUTS["circle"] * Fraction(10, 25)
    bets = CIRCLE, doubler("d", "Ben", 100, "top"), bet("5v2", "Ben", 100, "5", "2"), bet("Qv6", "Ben", 100, "Q", "6")
    dealt = latest(opening(), deal(), *bets)
    winnings = [MONTE.first_card_winnings(dealt, one.terms) for one in dealt.bets]
    assert winnings == [float(cut * 4) for cut in CUTS.values()]


def test_banker_and_broker_gives_the_bank_one_in_seventeen_and_two_piles_vary_together():
    assert BROKER.figures(25) == {"bank's edge": Fraction(1, 17)}
    dealt = latest(pile_opening(), pile_hand(*map(on_pile, "abc", ["Ben"] * 3, (100, 200, 400), (1, 1, 2))))
    # With k ranks above the banker's card, winners less losers is 8k - 51, whose square averages 905.
    together = (905 - 51) / (51 * 50)
    variance = 300**2 + 400**2 + 2 * 300 * 400 * together - (700 / 17) ** 2
    assert BROKER.moments(dealt, list(dealt.bets)) == pytest.approx((-700 / 17, variance))


def test_ace_deuce_jack_gives_the_bank_nine_in_eighty_five_and_all_bets_go_one_way():
    assert ACE_DEUCE_JACK.figures(25) == {"bank's edge": Fraction(9, 85)}
    bets = no_ace_deuce_jack("a", "Ben", 100), no_ace_deuce_jack("b", "Cho", 200)
    dealt = latest(pile_opening("ace_deuce_jack"), pile_hand(*bets))
    mean = -300 * 9 / 85
    assert ACE_DEUCE_JACK.moments(dealt, list(dealt.bets)) == pytest.approx((mean, 300**2 - mean**2))


@pytest.mark.parametrize(
    ("bets", "variance", "winning_cards"),
    [
        ([TWO_FIVE], 100**2, 3),
        ([CIRCLE], 3 * 200**2, 3),
        ([TWO_FIVE, bet("again", "Cho", 100), bet("more", "Dev", 300)], 500**2, 3),
        ([TWO_FIVE, bet("5v2", "Cho", 100, "5", "2")], 0, 6),
        ([TWO_FIVE, bet("Qv6", "Cho", 100, "Q", "6")], 2 * 100**2, 6),
        # Of the twelve cards that end the circle, three win both (3 x 1) and three lose both (-1 x -1).
        ([TWO_FIVE, CIRCLE], 100**2 + 3 * 200**2 + 2 * 100 * 200 * (3 * 3 + 3 * 1) / 12, 3),
    ],
)
def test_monte_bets_are_fair_and_vary_together_when_one_card_decides_both(bets, variance, winning_cards):
    dealt = latest(opening(), deal(), *bets)
    assert MONTE.moments(dealt, list(dealt.bets)) == pytest.approx((0, variance))
    assert MONTE.first_card_chance(dealt, list(dealt.bets)) == winning_cards / 36


def shapes(plain, paired, tripled):
    counts = {"void deals": 0, "plain layouts": plain, "paired layouts": paired, "tripled layouts": tripled}
    return [(name, count, 1) for name, count in counts.items()]


@pytest.mark.parametrize(
    ("played", "observed"),
    [
        ([deal()[0], MISDEAL], []),
        (deal(cards="2s 5d Qh Qc"), [("void deals", 1, 1)]),
        ([*deal(cards="2s 2d Qh 6c 5d"), TWO_FIVE, MISDEAL], shapes(0, 1, 0)),
        ([*deal(cards="2s 2d Qh 6c 2h 5d"), MISDEAL], shapes(0, 0, 1)),
    ],
)
def test_a_void_monte_hand_shows_only_the_shape_of_its_deal(played, observed):
    assert list(MONTE.observe(latest(opening(), played), 10_000)) == observed


def test_a_completed_monte_hand_shows_each_bets_result_and_cut_if_the_bank_could_pay_them_all():
    ended = latest(opening(), hand(CIRCLE, bet("5v2", "Cho", 100, "5", "2")))
    circle = [("bank's edge, circle", -600, 200), ("cut, circle", 150, 200)]
    criss_cross = [(f"bank's edge, {WITH}", 100, 100), (f"cut, {WITH}", 0, 100)]
    assert list(MONTE.observe(ended, 701)) == [*shapes(1, 0, 0), *circle, *criss_cross]
    assert list(MONTE.observe(ended, 700)) == shapes(1, 0, 0)


def test_a_completed_hand_of_piles_shows_each_bets_result_and_nothing_is_won_on_its_first_card():
    played = pile_hand(on_pile("a", "Ben", 500, 1), on_pile("b", "Cho", 300, 2), cards={3: "9c", 1: "Kd", 2: "2s"})
    ended = latest(pile_opening(), played)
    assert list(BROKER.observe(ended, 10_000)) == [("bank's edge", -500, 500), ("bank's edge", 300, 300)]
    assert list(BROKER.observe(latest(pile_opening(), played[:-1], MISDEAL), 10_000)) == []
    assert (
        BROKER.first_card_chance(ended, list(ended.bets)) == BROKER.first_card_winnings(ended, ended.bets[0].terms) == 0
    )
