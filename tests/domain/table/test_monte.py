"""Monte Bank: the layout, which card decides which bet, and added cards."""

import pytest

from cutbook.domain.games import GAMES
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.values import Place
from tests.support.deciding import ADD, CLOSE_BETS, at_table, command, doubler, let_stand, monte_carlo, turn
from tests.support.play import bet, deal, expose, hand, opening

PLAIN, PAIR, TRIPLE = "2s 5d Qh 6c", "2s 2d Qh 6c 5d", "2s 2d Qh 6c 2h 5d"
BETS = {
    "circle2": bet("circle2", "Ben", 100, "2", None),
    "circle5": bet("circle5", "Ben", 100, "5", None),
    "2v5": bet("2v5", "Ben", 100, "2", "5"),
    "5vQ": bet("5vQ", "Ben", 100, "5", "Q"),
    "Qv6": bet("Qv6", "Ben", 100, "Q", "6"),
    **{side: doubler(side, "Ben", 100, side) for side in ("top", "bottom", "left", "right")},
}
A_FIVE_MATCHES = "circle5 5vQ top right", "circle2 2v5 bottom left"


def cut_pack():
    return at_table(opening(), deal()[:2])


def played(layout, *bets, cards="", **rules):
    return at_table(opening(**rules), deal(cards=layout), *bets, CLOSE_BETS, expose(cards))


def labels(text):
    return tuple(text.split())


@pytest.mark.parametrize(("cards", "stack"), [(PLAIN, "2s"), (PAIR, "2s 2d"), (TRIPLE, "2s 2d 2h")])
def test_top_cards_of_one_rank_are_stacked_on_the_left_and_another_is_dealt(cards, stack):
    places = Place("2", labels(stack)), Place("5", ("5d",)), Place("Q", ("Qh",)), Place("6", ("6c",))
    assert cut_pack().play(deal(cards=cards)[2]) == [e.LayoutDealt(labels(cards), places)]


@pytest.mark.parametrize(
    "cards",
    [
        *("2s 5d Qh Qc", "2s 2d Qh Qc", "2s 5d 2h 6c", "2s 5d Qh 2c", "2s 5d 5h 6c", "2s 5d Qh 5c", "2s 2d 2h 6c"),
        *("2s 2d Qh 6c Qd", "2s 2d Qh 6c 2h 6d", "2s 2d Qh 6c 2h 2c"),
    ],
)
def test_a_layout_is_void_if_a_bottom_card_shares_a_rank_or_four_are_stacked(cards):
    assert cut_pack().play(deal(cards=cards)[2]) == [e.LayoutDealt(labels(cards), ()), e.HandVoided("M1.1.1", "layout")]


@pytest.mark.parametrize(
    ("cards", "code", "why"),
    [
        ("2s 5d Qh", "layout_incomplete", "The layout needs four cards."),
        ("2s 2d Qh 6c", "layout_incomplete", "The layout needs another card, as the top cards are stacked."),
        ("2s 2d Qh 6c 2h", "layout_incomplete", "The layout needs another card, as the top cards are stacked."),
        ("2s 5d Qh 6c Kd", "layout_too_long", "This deal ends after 4 cards, not 5."),
        ("2s 2d Qh Qc Kd", "layout_too_long", "This deal ends after 4 cards, not 5."),
        ("2s 2d Qh 6c 2h 2c Kd", "layout_too_long", "This deal ends after 6 cards, not 7."),
        ("2s 5d Qh 8c", "unknown_card", "8♣ is not in this game's pack."),
        ("2s 5d Qh 5♦", "card_seen", "5♦ has been seen already."),
    ],
)
def test_a_deal_has_just_the_cards_that_it_needs(cards, code, why):
    cut_pack().refuses(deal(cards=cards)[2], code, why, "cards")


def test_a_pack_gives_the_top_cards_from_its_bottom_and_the_bottom_cards_from_its_top():
    pack = ["Qh", "6c", "Ks", "7h", "5d", "2d", "2s"]
    assert (GAMES["monte_bank"].moves.deal_from(pack), pack) == (c.DealLayout(labels(PAIR)), ["Ks", "7h"])


def test_monte_has_no_piles():
    table = cut_pack()
    table.refuses(command("deal_piles"), "not_in_this_game", "Monte Bank has no piles.")
    table.play(deal()[2], BETS["2v5"])
    on_a_pile = command("place_bet", player="Ben", kind="pile", pile=1, stake=100)
    table.refuses(on_a_pile, "not_in_this_game", "Monte Bank has no pile bet.")
    table.refuses(CLOSE_BETS | {"banker_pile": 1}, "not_in_this_game", "Monte Bank has no piles.")
    table.play(CLOSE_BETS)
    table.refuses(turn(1, "2h"), "not_in_this_game", "Monte Bank has no piles.")


@pytest.mark.parametrize(
    ("asked", "code", "why", "field"),
    [
        (
            BETS["circle2"] | {"against": "5"},
            "wrong_terms",
            "A circle bet takes 'on' and 'stake', and nothing else.",
            None,
        ),
        (BETS["top"] | {"pile": 1}, "wrong_terms", "A doubler bet takes 'side' and 'stake', and nothing else.", None),
        (
            BETS["2v5"] | {"against": None},
            "wrong_terms",
            "A criss_cross bet takes 'on' and 'against' and 'stake', and nothing else.",
            None,
        ),
        (bet("a", "Ben", 100, "Q", "q"), "wrong_terms", "A criss-cross is between two different places.", "against"),
        (bet("a", "Ben", 100, "K", "5"), "not_on_layout", "There is no K on the layout.", "on"),
        (bet("a", "Ben", 100, "5", "K"), "not_on_layout", "There is no K on the layout.", "against"),
    ],
)
def test_a_bet_has_its_own_terms_and_names_places_on_the_layout(asked, code, why, field):
    table = at_table(opening(), deal())
    table.refuses(asked, code, why, field)
    table.refuses(monte_carlo("m", "Ben", BETS["top"], asked), code, why, field)


@pytest.mark.parametrize(
    ("layout", "card", "matched", "won", "lost"),
    [
        (PLAIN, "Kc", False, "", ""),
        (PLAIN, "2h", True, "circle2 2v5 top left", "circle5 bottom right"),
        (PLAIN, "5h", True, *A_FIVE_MATCHES),
        (PLAIN, "5s", True, *A_FIVE_MATCHES),
        (PLAIN, "Qd", True, "Qv6 bottom left", "circle2 circle5 5vQ top right"),
        (PLAIN, "6s", True, "bottom right", "circle2 circle5 Qv6 top left"),
        # Beside a pair, the 5♦ needs the other colour, except against another single.
        (PAIR, "5s", True, *A_FIVE_MATCHES),
        (PAIR, "5h", False, "5vQ", ""),
        (PAIR, "6s", False, "", "Qv6"),
        (PAIR, "2c", True, "circle2 2v5 top left", "circle5 bottom right"),
        (PAIR, "2h", True, "circle2 2v5 top left", "circle5 bottom right"),
        # Beside a triple, it needs its own.
        (TRIPLE, "5h", True, *A_FIVE_MATCHES),
        (TRIPLE, "5c", False, "5vQ", ""),
        (TRIPLE, "2c", True, "circle2 2v5 top left", "circle5 bottom right"),
    ],
)
def test_a_card_decides_the_bets_for_or_against_the_place_that_it_matches(layout, card, matched, won, lost):
    exposed = played(layout, *BETS.values()).play(expose(card))[0]
    assert exposed == e.CardExposed(card, matched=matched, won=labels(won), lost=labels(lost))


def test_a_place_leaves_the_layout_once_and_any_colour_matches_after_the_stack_has_gone():
    table = played(PAIR, BETS["Qv6"])
    assert [table.play(expose(card))[0].matched for card in ("5h", "2c", "2h")] == [False, True, False]
    assert [place.matched for place in table.table.hand.places] == [True, False, False, False]
    assert table.play(expose("Qd"))[0].matched


def test_a_bet_is_decided_once_though_it_is_not_yet_paid():
    table = played(PLAIN, BETS["2v5"], BETS["Qv6"], cards="2h", pay_at="end_of_hand")
    assert table.play(expose("5h")) == [e.CardExposed("5h", matched=True)]


def test_an_added_card_reopens_bets_and_is_a_single_like_any_other():
    table = played(PLAIN, BETS["circle2"], BETS["Qv6"], cards="Kc", added_cards=True)
    assert table.play(ADD) == [e.CardAdded("Kc")]
    assert table.table.hand.places[4:] == (Place("K", ("Kc",)),)
    table.play(bet("for", "Cho", 100, "K", "5"), bet("against", "Cho", 100, "6", "K"), CLOSE_BETS)
    assert table.play(expose("Ks"))[0] == e.CardExposed("Ks", matched=True, won=("for",), lost=("against",))


def test_only_the_first_card_of_its_rank_is_added_once_and_only_where_the_house_allows():
    not_allowed = "This table's house rules do not allow added cards."
    played(PLAIN, BETS["Qv6"], cards="Kc").refuses(ADD, "cannot_add", not_allowed)
    table = played(PLAIN, BETS["Qv6"], added_cards=True)
    table.refuses(ADD, "cannot_add", "No card has been exposed yet.")
    table.play(expose("Kc Kd"))
    table.refuses(ADD, "cannot_add", "K♦ is not the first of the kings seen in this hand.")
    table.play(expose("2h"))
    table.refuses(ADD, "cannot_add", "2♥ is not the first of the 2s seen in this hand.")
    table.play(expose("Jc"), ADD, CLOSE_BETS)
    table.refuses(ADD, "cannot_add", "J♣ is on the layout already.")


ON_THE_KING = bet("k", "Cho", 100, "K", "5")
ONLY_WITH_AN_ADDED_CARD = "wrong_terms", "Only a plain criss-cross with an added card can be placed now."


@pytest.mark.parametrize(
    "asked", [BETS["2v5"], BETS["top"], bet("k", "Cho", 100, "K", None), monte_carlo("m", "Cho", *[ON_THE_KING] * 2)]
)
def test_reopened_bets_are_plain_criss_crosses_with_an_added_card(asked):
    table = played(PLAIN, BETS["Qv6"], cards="Kc", added_cards=True)
    table.play(ADD)
    table.refuses(asked, *ONLY_WITH_AN_ADDED_CARD)


def test_a_late_bet_may_be_of_any_kind_unless_it_is_on_an_added_card():
    table = played(PLAIN, BETS["Qv6"], cards="Kc", added_cards=True)
    table.play(ADD, CLOSE_BETS)
    table.refuses(let_stand(bet("k", "Cho", 100, "K", None)), *ONLY_WITH_AN_ADDED_CARD)
    placed = table.play(let_stand(ON_THE_KING), let_stand(BETS["circle2"]))[::2]
    assert [one.bet for one in placed] == ["k", "circle2"]


def test_a_bet_placed_after_a_card_is_on_places_that_are_still_on_the_layout():
    table = at_table(opening(added_cards=True), hand(BETS["Qv6"], cards="5h Kc"), ADD)
    table.refuses(ON_THE_KING, "not_on_layout", "The 5s are matched, and have left the layout.", "on")
    assert table.play(ON_THE_KING | {"against": "2"})[0].bet == "k"


def test_a_bet_placed_after_a_card_has_as_many_unseen_cards_to_win_as_to_lose():
    table = played(PAIR, BETS["Qv6"], cards="5h Kc", added_cards=True)
    table.play(ADD)
    table.refuses(ON_THE_KING, "unequal_chances", "3 unseen cards would win this bet, and 2 would lose it.", "on")
    assert table.play(ON_THE_KING | {"against": "2"})[0].bet == "k"  # The red kings, against the other two 2s.


def test_without_losses_to_fund_it_a_later_bet_is_covered_by_what_is_left_of_the_opening_bank():
    bets = bet("a", "Ben", 500, "5", "2"), BETS["Qv6"]
    table = played(PLAIN, *bets, cards="2h Kc", bank=1000, added_cards=True, losses_fund_payouts=False)
    table.play(ADD)
    table.refuses(ON_THE_KING | {"stake": 1001}, "not_covered", "The bank covers a bet of $10 at most.", "stake")
