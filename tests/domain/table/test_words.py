"""The reasons that a replay gives for each deal, card and result."""

import pytest

from cutbook.domain.games import GAMES, game_of
from cutbook.domain.table import events as e
from cutbook.domain.values import Terms
from tests.support.deciding import CLOSE_BETS, at_table, doubler, no_ace_deuce_jack, turn
from tests.support.pile_play import on_pile, pile_hand, pile_opening
from tests.support.play import bet, deal, expose, hand, opening

MONTE, BROKER, ACE_DEUCE_JACK = (GAMES[game].words for game in ("monte_bank", "banker_and_broker", "ace_deuce_jack"))
PLAIN, PAIR, TRIPLE = "2s 5d Qh 6c", "Js Jd Qh 6c 5d", "Js Jd Qh 6c Jh 5d"
SINGLES = "5♦ top right, Q♥ bottom left, 6♣ bottom right."
COLOUR_RULE = "for a bet that involves them, a single is matched only in"


def explained(table, cards):
    """What is said of the last of the cards."""
    table.play(cards[:-1])
    before = table.table
    return game_of(before).words.explain_card(before.hand, table.play(cards[-1])[0])


def why(table):
    ended = table.table.latest_hand
    return game_of(table.table).words.why(ended, ended.bets[0])


def test_each_kind_of_bet_is_described():
    assert MONTE.describe(Terms("circle", 100, "Q")) == "circle on Q"
    assert MONTE.describe(Terms("criss_cross", 100, "Q", "6")) == "criss-cross, Q against 6"
    assert MONTE.describe(Terms("doubler", 100, side="left")) == "doubler on the left"
    assert BROKER.describe(Terms("pile", 100, pile=2)) == "pile 2"
    assert ACE_DEUCE_JACK.describe(Terms("no_ace_deuce_jack", 100)) == "no ace, deuce or jack"


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        (PLAIN, f"The layout is 2♠ top left, {SINGLES}"),
        (PAIR, f"The layout is J♠ J♦ top left, {SINGLES} As the jacks are paired, {COLOUR_RULE} the other colour."),
        (TRIPLE, f"The layout is J♠ J♦ J♥ top left, {SINGLES} As the jacks are tripled, {COLOUR_RULE} its own colour."),
        ("2s 5d Qh Qc", "The deal is 2♠ 5♦ Q♥ Q♣: both bottom cards are queens."),
        ("2s 5d 5h Ac", "The deal is 2♠ 5♦ 5♥ A♣: a top card and a bottom card are both 5s."),
        ("As Ad Qh 6c Ah Ac", "The deal is A♠ A♦ Q♥ 6♣ A♥ A♣: all four aces are stacked."),
    ],
)
def test_a_layout_is_explained_with_its_colour_rule_or_why_it_is_void(cards, said):
    assert MONTE.explain_deal(at_table(opening(), deal()[:2]).play(deal(cards=cards)[2])[0]) == said


def test_a_deal_of_piles_says_what_was_set_aside():
    assert BROKER.explain_deal(e.PilesDealt(4, 1)) == "The bottom card is set aside unseen, and 4 piles are made."
    said = ACE_DEUCE_JACK.explain_deal(e.PilesDealt(3, 3))
    assert said == "The bottom 3 cards are set aside unseen, and 3 piles are made."


def test_a_deal_that_no_table_would_accept_can_still_be_shown():
    assert MONTE.explain_deal(e.LayoutDealt(("2s",), ())) == "The deal is 2♠: too short."
    assert MONTE.explain_deal(e.PilesDealt(3, 1)) == BROKER.explain_deal(e.LayoutDealt(("2s",), ())) == ""


@pytest.mark.parametrize(
    ("layout", "cards", "said"),
    [
        (PLAIN, "Kc", "K♣ matches nothing on the layout."),
        (PLAIN, "5h", "5♥ matches 5♦, and that place leaves the layout."),
        (PLAIN, "5h 5s", "5♠ decides nothing: the 5s have left the layout."),
        (PAIR, "Jc", "J♣ matches J♠ J♦, and that place leaves the layout."),
        (PAIR, "Jc 5h", "5♥ matches 5♦, and that place leaves the layout."),
        (
            PAIR,
            "5s",
            "5♠ is the other colour from 5♦ and the jacks are paired, so it matches, and 5♦ leaves the layout.",
        ),
        (
            TRIPLE,
            "5h",
            "5♥ is the same colour as 5♦ and the jacks are tripled, so it matches, and 5♦ leaves the layout.",
        ),
        (
            PAIR,
            "5h",
            "5♥ is the same colour as 5♦ and the jacks are paired, "
            "so it decides only criss-cross bets without the jacks.",
        ),
    ],
)
def test_a_monte_card_is_explained(layout, cards, said):
    table = at_table(opening(), deal(cards=layout), bet("a", "Ben", 100, "Q", "6"), CLOSE_BETS)
    assert explained(table, expose(cards)) == said


@pytest.mark.parametrize(
    ("placed", "card", "said"),
    [
        (bet("a", "Ben", 100, "Q", "6"), "Qs", "Q♠ matched the queens before the 6s"),
        (bet("a", "Ben", 100, "Q", "6"), "6s", "6♠ matched the 6s before the queens"),
        (bet("a", "Ben", 100, "5", None), "5s", "5♠ matched the 5s before the 2s, queens or 6s"),
        (doubler("a", "Ben", 100, "left"), "5s", "5♠ matched the 5s before the 2s or queens"),
    ],
)
def test_a_monte_result_names_the_place_that_was_matched_first(placed, card, said):
    assert why(at_table(opening(), hand(placed, cards=card))) == said


@pytest.mark.parametrize(
    ("card", "compared"),
    [
        ("Th", "10♥ is higher than the banker's 9♣"),
        ("8c", "8♣ is lower than the banker's 9♣"),
        ("9h", "9♥ ties with the banker's 9♣, and the banker wins ties"),
    ],
)
def test_a_pile_is_compared_with_the_bankers(card, compared):
    table = at_table(pile_opening(), pile_hand(on_pile("a", "Ben", 100, 1), banker_pile=3))
    assert explained(table, [turn(3, "9c")]) == "The banker's pile, 3, shows 9♣."
    assert (explained(table, [turn(1, card)]), why(table)) == (f"Pile 1 is turned: {compared}.", compared)


def test_the_bankers_ace_is_explained():
    table = at_table(pile_opening(), pile_hand(on_pile("a", "Ben", 100, 1), banker_pile=3))
    said = "The banker's pile, 3, shows A♣, which cannot be beaten, so the bank takes every bet."
    assert (explained(table, [turn(3, "Ac")]), why(table)) == (said, "the banker turned A♣")


@pytest.mark.parametrize(
    ("first", "last", "shown", "said"),
    [("Js", "2h", "2♥", "the piles showed J♠ 2♥"), ("Ks", "3h", "3♥", "none of K♠ 9♣ 3♥ is an ace, a deuce or a jack")],
)
def test_ace_deuce_jack_waits_for_the_third_pile_and_then_names_the_cards(first, last, shown, said):
    table = at_table(pile_opening("ace_deuce_jack"), pile_hand(no_ace_deuce_jack("a", "Ben", 100), cards={1: first}))
    assert explained(table, [turn(2, "9c")]) == "Pile 2 shows 9♣. Bets are decided once all three piles are turned."
    assert (explained(table, [turn(3, last)]), why(table)) == (f"Pile 3 shows {shown}.", said)
