"""The course of a hand: shuffle, cut, deal, the close of bets, and the cards."""

import pytest

from cutbook.domain.money import USD
from cutbook.domain.table import events as e
from cutbook.domain.table.state import Table
from cutbook.domain.table.waiting import waiting_for
from cutbook.domain.values import Position
from tests.support.deciding import CLOSE_BETS, at_table, command, pile_deal, refusal, turn
from tests.support.pile_play import on_pile, pile_hand, pile_opening
from tests.support.play import MISDEAL, bet, deal, expose, hand, opening

SHUFFLE, CUT, DEAL = deal()
TWO = opening(players=("Ana", "Dev"))
DEV_LEAVES = command("unseat_player", player="Dev")
A_TIE = command("cut_for_bank", cards={"Ana": "2s", "Ben": "3s", "Cho": "2h", "Dev": "4s"})


def by(player, asked):
    return asked | {"player": player}


def test_the_first_shuffle_starts_a_hand_with_all_that_is_needed_to_replay_it():
    table = at_table(TWO)
    assert table.table.hand_name is None
    before = table.table
    position = Position(
        table="M1",
        session=1,
        currency="USD",
        cutter="Lee",
        seats={"Ana": 1, "Dev": 2},
        banker="Ana",
        tenure=1,
        funded=True,
        bank=10_000,
    )
    assert table.play(by("Dev", SHUFFLE)) == [e.HandStarted("M1.1.1", position), e.Shuffled("Dev")]
    assert table.play(SHUFFLE) == [e.Shuffled("Ana")]
    assert (table.table.hand_name, Table.at(position, USD)) == ("M1.1.1", before)


def test_a_hand_needs_a_funded_bank_and_two_seated_players():
    at_table(opening()[:-1]).refuses(SHUFFLE, "bank_too_small", "Ana must fund the bank before the shuffle.")
    at_table(TWO, DEV_LEAVES).refuses(SHUFFLE, "too_few_players", "Two players at least must be seated.")
    at_table(TWO, SHUFFLE, CUT, DEV_LEAVES).refuses(DEAL, "too_few_players", "Two players at least must be seated.")


def test_only_a_seated_player_shuffles_or_cuts():
    for asked in (SHUFFLE, CUT):
        at_table(opening(), SHUFFLE).refuses(by("Eve", asked), "not_seated", "Eve has no seat at this table.", "player")


def test_the_banker_shuffles_last():
    table = at_table(opening(), SHUFFLE, by("Ben", SHUFFLE))
    table.refuses(CUT, "banker_shuffles_last", "The pack cannot be cut until the banker has shuffled last.")


def test_in_monte_the_banker_does_not_cut_and_the_player_on_the_right_cuts_last():
    table = at_table(opening(), SHUFFLE)
    table.refuses(by("Ana", CUT), "banker_cannot_cut", "The banker does not cut.", "player")
    assert table.play(CUT, by("Ben", CUT)) == [e.PackCut("Dev"), e.PackCut("Ben")]
    table.refuses(DEAL, "wrong_last_cut", "The last cut must be by the player on the banker's right.")


def test_in_the_other_games_anyone_cuts():
    assert at_table(pile_opening(), SHUFFLE, by("Ana", CUT), command("deal_piles")).table.hand.phase == "betting"


@pytest.mark.parametrize(
    ("so_far", "asked", "why"),
    [
        ([SHUFFLE, CUT], SHUFFLE, "Nobody shuffles after the first cut."),
        (deal(), CUT, "The cards have been dealt."),
        ([SHUFFLE], DEAL, "The deal comes once, after the cut."),
        (deal(), DEAL, "The deal comes once, after the cut."),
        ([SHUFFLE, CUT], CLOSE_BETS, "Bets are not open."),
        (hand(bet("a", "Ben", 500), cards=""), CLOSE_BETS, "Bets are not open."),
        (deal(), expose("2h"), "No card is exposed until bets have closed."),
        (deal(), command("add_to_layout"), "Only a card that has just been exposed can be added."),
    ],
)
def test_each_step_comes_in_its_turn(so_far, asked, why):
    at_table(opening(), so_far).refuses(asked, "out_of_turn", why)


def test_between_hands_there_is_nothing_to_cut_or_void():
    for asked in (CUT, MISDEAL):
        at_table(opening()).refuses(asked, "no_hand", "No hand is in play.")


def test_closing_with_no_bet_voids_the_hand():
    table = at_table(opening(), deal())
    assert table.play(CLOSE_BETS) == [e.BetsClosed(), e.HandVoided("M1.1.1", "no_bets")]
    assert (table.table.hand, table.table.last_hand.phase) == (None, "void")


def test_a_card_is_of_the_games_pack_and_not_seen_in_this_hand():
    table = at_table(opening(), hand(bet("a", "Ben", 500), cards="Kc"))
    table.refuses(expose("2s"), "card_seen", "2♠ has been seen already.", "cards")
    table.refuses(expose("kC"), "card_seen", "K♣ has been seen already.", "cards")
    table.refuses(expose("10d"), "unknown_card", "10♦ is not in this game's pack.", "cards")
    table.refuses(expose("h7"), "unknown_card", "'h7' is not a card: write the rank, then the suit, as in 7h.", "cards")


def test_money_is_staked_once_a_card_has_been_exposed_against_it():
    table = at_table(opening(), hand(bet("a", "Ben", 500), bet("b", "Cho", 200), cards=""))
    assert table.table.hand.staked == 0
    table.play(expose("Kc"))
    assert table.table.hand.staked == 700


@pytest.mark.parametrize(
    ("so_far", "said"),
    [
        ([], "The table is closed."),
        (opening()[:2], "Waiting for players to sit down."),
        ([*TWO, SHUFFLE, DEV_LEAVES], "Waiting for players to sit down."),
        ([*TWO, SHUFFLE, CUT, DEV_LEAVES], "Waiting for players to sit down."),
        ([*TWO, *deal(), DEV_LEAVES], "Waiting for bets, or for them to close."),
        (opening()[:3], "Waiting for everyone seated to cut for the bank."),
        ([*opening()[:5], A_TIE], "Waiting for Ana and Cho to cut for the bank."),
        (pile_opening("ace_deuce_jack")[:4], "Waiting for a banker to be appointed."),
        (opening()[:-1], "Waiting for Seat 1 (Ana) to fund the bank."),
        (opening(bank=100), "Waiting for Seat 1 (Ana) to shuffle."),
        ([*opening(), by("Ben", SHUFFLE)], "Seat 1 (Ana) shuffles last."),
        ([*opening(), SHUFFLE], "Seat 4 (Dev) cuts last."),
        ([*opening(), SHUFFLE, CUT], "Waiting for the deal."),
        ([*pile_opening(), SHUFFLE], "Waiting for the cut."),
        ([*pile_opening(), *pile_deal()[:2]], "Waiting for the deal."),
        ([*opening(), *hand(bet("a", "Ben", 500), cards="")], "Waiting for the next card."),
    ],
)
def test_the_table_says_what_it_is_waiting_for(so_far, said):
    assert waiting_for(at_table(so_far).table) == said


def test_the_table_says_which_piles_it_is_waiting_for():
    table = at_table(pile_opening(), pile_hand(on_pile("a", "Ben", 100, 1), on_pile("b", "Cho", 100, 3)))
    assert waiting_for(table.table) == "Waiting for pile 2 to be turned."
    table.play(turn(2, "9c"))
    assert waiting_for(table.table) == "Waiting for pile 1 or 3 to be turned."


def test_a_refusal_ends_with_what_the_table_is_waiting_for():
    with refusal("out_of_turn", "The deal comes once, after the cut. Seat 4 (Dev) cuts last."):
        at_table(opening(), SHUFFLE).play(DEAL)
