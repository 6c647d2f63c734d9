"""Banker and Broker, and Ace-Deuce-Jack. Ana holds a bank of $100 against Ben and Cho, so there are three piles."""

from itertools import pairwise

import pytest

from cutbook.domain.games import GAMES
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from tests.support.deciding import (
    ADD,
    CLOSE_BETS,
    at_table,
    command,
    let_stand,
    monte_carlo,
    no_ace_deuce_jack,
    pile_deal,
    turn,
)
from tests.support.pile_play import on_pile, pile_hand, pile_opening
from tests.support.play import MISDEAL, bet, deal

BEN, CHO = on_pile("a", "Ben", 500, 1), on_pile("b", "Cho", 300, 2)
SHUFFLE, CUT, DEAL = pile_deal()


def dealt(*bets, game="banker_and_broker"):
    return at_table(pile_opening(game), pile_deal(), *bets)


def turned(*bets, banker=None):
    """Bets have closed, and the banker has pile 3."""
    return at_table(pile_opening(), pile_hand(*bets, banker_pile=3), [turn(3, banker)] if banker else [])


def with_players(number):
    more = [command("seat_player", player=f"P{seat}", seat=seat) for seat in range(4, number + 1)]
    return at_table(pile_opening(), more, SHUFFLE, CUT)


@pytest.mark.parametrize(
    ("players", "asked", "piles"), [(3, None, 3), (3, 4, 4), (6, 7, 7), (7, None, 7), (9, None, 7)]
)
def test_there_is_a_pile_for_each_player_but_the_banker_plus_one_or_two_and_seven_at_most(players, asked, piles):
    assert with_players(players).play(DEAL | {"piles": asked}) == [e.PilesDealt(piles, dead_cards_unseen=1)]


def test_any_other_number_of_piles_is_refused():
    with_players(3).refuses(DEAL | {"piles": 5}, "wrong_piles", "This deal makes 3 or 4 piles, not 5.", "piles")
    with_players(8).refuses(DEAL | {"piles": 6}, "wrong_piles", "This deal makes 7 piles, not 6.", "piles")


def test_ace_deuce_jack_sets_three_cards_aside_and_makes_three_piles():
    table = at_table(pile_opening("ace_deuce_jack"), SHUFFLE, CUT)
    table.refuses(DEAL | {"piles": 4}, "wrong_piles", "This deal makes 3 piles, not 4.", "piles")
    assert table.play(DEAL) == [e.PilesDealt(3, dead_cards_unseen=3)]


@pytest.mark.parametrize(("game", "left"), [("banker_and_broker", 4), ("ace_deuce_jack", 2)])
def test_a_deal_takes_its_dead_cards_from_the_bottom_of_the_pack(game, left):
    pack = ["2s", "3s", "4s", "5s", "6s"]
    assert (GAMES[game].moves.deal_from(pack), pack) == (c.DealPiles(), ["2s", "3s", "4s", "5s", "6s"][:left])


def test_these_games_have_nothing_of_montes():
    with_players(3).refuses(deal()[2], "not_in_this_game", "Banker and Broker has no layout.")
    turned(BEN).refuses(ADD, "not_in_this_game", "Banker and Broker has no layout.")
    dealt().refuses(bet("a", "Ben", 100), "not_in_this_game", "Banker and Broker has no criss_cross bet.")
    dealt().refuses(monte_carlo("m", "Ben", BEN, BEN), "not_in_this_game", "Banker and Broker has no monte_carlo bet.")


def test_a_bet_is_on_one_of_the_piles_and_leaves_one_open():
    table = dealt(BEN, CHO)
    table.refuses(on_pile("c", "Ben", 100, 4), "wrong_pile", "Name a pile from 1 to 3.", "pile")
    table.refuses(on_pile("c", "Ben", 100, 3), "no_open_pile", "Pile 3 must stay open for the banker.", "pile")
    assert table.play(on_pile("c", "Ben", 100, 2))[0].bet == "c"


def test_a_late_bet_is_not_on_the_bankers_pile():
    late = let_stand(on_pile("c", "Cho", 100, 3))
    turned(BEN).refuses(late, "no_open_pile", "Pile 3 must stay open for the banker.", "pile")


def test_the_stakes_on_the_table_never_exceed_the_bank():
    table = dealt(BEN, CHO)
    table.refuses(on_pile("c", "Ben", 9201, 1), "not_covered", "The bank covers a bet of $92 at most.", "stake")
    table.play(on_pile("c", "Ben", 9200, 1), let_stand(on_pile("d", "Ben", 500, 1)))
    table.refuses(on_pile("e", "Ben", 100, 1), "not_covered", "The bank covers a bet of $0 at most.", "stake")


def test_the_banker_names_an_open_pile_unless_only_one_is_open_or_there_is_no_bet():
    why = "The banker's pile must be an open one: 2 or 3."
    dealt(BEN).refuses(CLOSE_BETS, "wrong_pile", why, "pile")
    dealt(BEN).refuses(CLOSE_BETS | {"banker_pile": 1}, "wrong_pile", why, "pile")
    assert dealt(BEN).play(CLOSE_BETS | {"banker_pile": 2}) == [e.BetsClosed(2)]
    assert dealt(BEN, CHO).play(CLOSE_BETS) == [e.BetsClosed(3)]
    assert dealt().play(CLOSE_BETS) == [e.BetsClosed(), e.HandVoided("M1.1.1", "no_bets", unseen_piles=(1, 2, 3))]


def test_the_bankers_pile_is_turned_first_and_then_each_pile_with_a_bet_once():
    table = turned(BEN)
    table.refuses(turn(None, "9c"), "wrong_pile", "Name a pile from 1 to 3.", "pile")
    table.refuses(turn(1, "9c"), "wrong_pile", "The banker's pile, 3, is turned first.", "pile")
    assert table.play(turn(3, "9c")) == [e.CardExposed("9c", pile=3)]
    assert table.table.hand.piles == (None, None, "9c")
    table.refuses(turn(3, "9d"), "wrong_pile", "Pile 3 has been turned already.", "pile")
    table.refuses(turn(2, "9d"), "no_bet_on_pile", "Pile 2 has no bet, so it is not turned.", "pile")


def test_the_bankers_ace_collects_every_bet_and_ends_the_hand():
    assert turned(BEN, CHO).play(turn(3, "As")) == [
        e.CardExposed("As", pile=3, lost=("a", "b")),
        e.BetCollected("a", "Ben", 500),
        e.BetCollected("b", "Cho", 300),
        e.HandCompleted("M1.1.1", bank=10_800, unseen_piles=(1, 2)),
    ]


def test_each_pile_is_settled_at_once_higher_winning_evens_and_equal_losing():
    table = turned(BEN, CHO, banker="9c")
    won = [e.CardExposed("Tc", pile=2, won=("b",)), e.BetPaid("b", "Cho", 300, due=300, paid=300)]
    assert table.play(turn(2, "Tc")) == won
    lost = [e.CardExposed("9s", pile=1, lost=("a",)), e.BetCollected("a", "Ben", 500)]
    assert table.play(turn(1, "9s")) == [*lost, e.HandCompleted("M1.1.1", bank=10_200)]


@pytest.mark.parametrize(("low", "high"), list(pairwise("23456789TJQKA")))
def test_each_rank_beats_the_one_below_up_to_the_ace(low, high):
    assert turned(BEN, banker=f"{low}s").play(turn(1, f"{high}h"))[0].won == ("a",)


def test_a_lower_card_loses():
    assert turned(BEN, banker="Ts").play(turn(1, "9h"))[0].lost == ("a",)


def test_a_player_whose_pile_shows_an_ace_takes_the_bank_however_many_bets_they_had_there():
    table = turned(BEN, CHO, on_pile("c", "Cho", 100, 2), banker="9c")
    events = table.play(turn(2, "As"), turn(1, "2s"))
    assert events[-1] == e.BankPassed("Ana", "Cho", "ace_turned", returned=10_100)


def test_several_players_with_aces_cut_for_the_bank():
    table = turned(BEN, CHO, banker="9c")
    events = table.play(turn(1, "As"), turn(2, "Ah"))
    assert events[-1] == e.BankPassed("Ana", None, "ace_turned", returned=9200, tied=("Ben", "Cho"))
    assert table.table.tied == ("Ben", "Cho")


def test_an_ace_takes_no_bank_for_a_player_who_has_left_or_in_a_void_hand():
    for ending in ([command("unseat_player", player="Ben"), turn(2, "2s")], MISDEAL):
        table = turned(BEN, CHO, banker="9c")
        table.play(turn(1, "As"), ending)
        assert (table.table.hand, table.table.banker) == (None, "Ana")


def test_ace_deuce_jack_has_one_bet_and_no_bankers_pile():
    table = dealt(no_ace_deuce_jack("a", "Ben", 500), game="ace_deuce_jack")
    table.refuses(CHO, "not_in_this_game", "Ace-Deuce-Jack has no pile bet.")
    on_one = no_ace_deuce_jack("b", "Ben", 500) | {"pile": 1}
    table.refuses(on_one, "wrong_terms", "A no_ace_deuce_jack bet takes 'stake', and nothing else.")
    table.refuses(CLOSE_BETS | {"banker_pile": 1}, "not_in_this_game", "Ace-Deuce-Jack has no banker's pile.")


@pytest.mark.parametrize("rank", "A23456789TJQK")
def test_after_the_third_pile_all_bets_lose_to_any_ace_deuce_or_jack_and_otherwise_win_evens(rank):
    for first, last in ((f"{rank}s", "Kh"), ("Kh", f"{rank}s")):
        table = dealt(no_ace_deuce_jack("a", "Ben", 500), CLOSE_BETS, game="ace_deuce_jack")
        assert table.play(turn(3, first), turn(1, "7d")) == [e.CardExposed(first, pile=3), e.CardExposed("7d", pile=1)]
        exposed, _, completed = table.play(turn(2, last))
        if rank in ("A", "2", "J"):
            assert (exposed, completed.bank) == (e.CardExposed(last, pile=2, lost=("a",)), 10_500)
        else:
            assert (exposed, completed.bank) == (e.CardExposed(last, pile=2, won=("a",)), 9500)
