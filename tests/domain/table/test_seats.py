"""Opening and closing a table, its seats, and choosing a banker."""

import pytest

from cutbook.domain.money import Currency
from cutbook.domain.table import events as e
from cutbook.domain.values import Position, Rules
from tests.support.deciding import CLOSE_BETS, at_table, command, refusal
from tests.support.pile_play import pile_opening
from tests.support.play import CLOSE, bet, deal, expose, opening

SEATED = opening()[:5]
PILES_SEATED = pile_opening()[:4]


def seat(player, number):
    return command("seat_player", player=player, seat=number)


def leave(player):
    return command("unseat_player", player=player)


def cut_for_bank(**cards):
    return command("cut_for_bank", cards=cards)


def test_a_table_opens_with_the_rule_books_defaults_stored_in_full():
    defaults = Rules(
        min_bet=100,
        chip=1,
        cut_percent=25,
        house_percent=50,
        deal_limit=None,
        pay_at="each_card",
        losses_fund_payouts=True,
        added_cards=False,
        hand_fee=0,
    )
    opened = at_table().play(command("open_table", game="monte_bank", cutter="Lee", currency="USD"))
    assert opened == [e.TableOpened("M1", 1, "USD", "monte_bank", defaults, 1, "Lee")]


@pytest.mark.parametrize("game", ["banker_and_broker", "ace_deuce_jack"])
def test_the_other_games_ignore_montes_rules_and_need_no_cutter(game):
    montes = {"cut_percent": 40, "pay_at": "end_of_hand", "losses_fund_payouts": False, "added_cards": True}
    table = at_table(command("open_table", game=game, rules=montes | {"min_bet": 500}))
    rules = Rules(min_bet=500, cut_percent=0)
    assert table.table.position == Position(table="M1", session=1, currency="USD", game=game, rules=rules)


def test_monte_needs_a_cutter():
    at_table().refuses(
        command("open_table", game="monte_bank"), "cutter_needed", "Monte Bank needs a Cutter.", "cutter"
    )


def test_a_table_is_not_opened_twice():
    at_table(SEATED).refuses(SEATED[0], "table_open", "Table M1 is open already.")


def test_play_in_another_currency_is_refused():
    in_dollars = SEATED[0] | {"currency": "USD"}
    table = at_table(currency=Currency("JPY", 0))
    table.refuses(in_dollars, "wrong_currency", "This play is in USD, but the store is in JPY.")


def test_a_table_speaks_in_its_stores_currency():
    table = at_table(opening(min_bet=500)[:-1], currency=Currency("JPY", 0))
    table.refuses(command("fund_bank", amount=499), "bank_too_small", "The bank must be ¥500 at least.")


def test_a_closed_table_takes_nothing_but_an_opening_which_starts_its_next_session():
    table = at_table(opening(), deal(), CLOSE)
    assert (table.table.open, table.table.seats) == (False, {})
    with refusal("table_closed", "Table M1 is not open."):
        table.play(seat("Ana", 1))
    table.play(SEATED[0])
    assert table.table.position == Position(table="M1", session=2, currency="USD", cutter="Lee")


def test_a_table_with_no_banker_just_closes_and_forgets_a_tie():
    table = at_table(SEATED, cut_for_bank(Ana="As", Ben="Ah", Cho="2c", Dev="3c"))
    assert (table.play(CLOSE), table.table.tied) == ([e.TableClosed()], ())


def test_a_player_holds_one_seat_a_seat_one_player_and_the_cutter_none():
    table = at_table(SEATED)
    table.refuses(seat("Ben", 9), "already_seated", "Ben has seat 2 already.", "player")
    table.refuses(seat("Eve", 2), "seat_taken", "Seat 2 is taken.", "seat")
    table.refuses(seat("Lee", 9), "cutter_cannot_play", "Lee is the Cutter, who does not play.", "player")
    assert table.play(seat("Eve", 9)) == [e.PlayerSeated("Eve", 9)]


def test_left_is_the_next_higher_seat_and_right_the_next_lower_wrapping_round():
    table = at_table(SEATED[0], seat("Cho", 99), seat("Ana", 1), seat("Dev", 98), seat("Ben", 2)).table
    assert [table.left_of(player) for player in ("Ana", "Ben", "Dev", "Cho")] == ["Ben", "Dev", "Cho", "Ana"]
    assert [table.right_of(player) for player in ("Ana", "Ben", "Dev", "Cho")] == ["Cho", "Ana", "Ben", "Dev"]


def test_a_player_alone_has_no_neighbour():
    table = at_table(SEATED[:2]).table
    assert (table.left_of("Ana"), table.right_of("Ana")) == (None, None)


def test_a_player_leaves_only_with_no_unsettled_bet():
    table = at_table(opening(), deal(), bet("a", "Ben", 500), bet("b", "Cho", 500, "Q", "6"))
    table.refuses(leave("Ben"), "unsettled_bets", "Ben cannot leave with a bet unsettled.")
    table.refuses(leave("Eve"), "not_seated", "Eve has no seat at this table.", "player")
    assert table.play(leave("Dev")) == [e.PlayerUnseated("Dev")]
    table.play(CLOSE_BETS, expose("2h"), leave("Ben"))
    assert table.table.seats == {"Ana": 1, "Cho": 3}


@pytest.mark.parametrize(("low", "high"), list(zip("A234567JQ", "234567JQK", strict=True)))
def test_the_lowest_card_takes_a_monte_bank(low, high):
    cards = {"Ana": f"{high}s", "Ben": f"{low}s"}
    cut = at_table(SEATED[:3]).play(cut_for_bank(**cards))
    assert cut == [e.CardsCutForBank(cards, ("Ben",)), e.BankerChosen("Ben")]


def test_the_highest_card_takes_the_bank_in_banker_and_broker_ace_high():
    assert at_table(PILES_SEATED, cut_for_bank(Ana="Ks", Ben="2s", Cho="As")).table.banker == "Cho"
    assert at_table(PILES_SEATED, cut_for_bank(Ana="9s", Ben="Ts", Cho="8s")).table.banker == "Ben"


def test_after_a_tie_only_the_tied_players_cut():
    table, cards = at_table(SEATED), {"Ana": "Kc", "Ben": "2h", "Cho": "3d", "Dev": "2s"}
    assert table.play(cut_for_bank(**cards)) == [e.CardsCutForBank(cards, ("Ben", "Dev"))]
    table.refuses(cut_for_bank(**cards), "wrong_players", "Give one card each for exactly these players: Ben, Dev.")
    table.play(cut_for_bank(Ben="Jh", Dev="7c"))
    assert (table.table.banker, table.table.tied, table.table.tenure_name) == ("Dev", (), "M1.1-1")


def test_a_tied_player_who_leaves_drops_out_and_the_last_one_left_takes_the_bank():
    table = at_table(SEATED, cut_for_bank(Ana="2c", Ben="2h", Cho="3d", Dev="2s"))
    assert table.play(leave("Ana")) == [e.PlayerUnseated("Ana")]
    assert table.play(leave("Dev")) == [e.PlayerUnseated("Dev"), e.BankerChosen("Ben")]


def test_a_cut_for_the_bank_needs_two_players_different_cards_of_the_pack_and_no_banker():
    at_table(SEATED[:2]).refuses(cut_for_bank(Ana="As"), "too_few_players", "Two players at least must be seated.")
    table = at_table(SEATED[:3])
    table.refuses(cut_for_bank(Ana="As", Ben="As"), "card_seen", "A♠ has been seen already.", "cards")
    table.refuses(cut_for_bank(Ana="As", Ben="9s"), "unknown_card", "9♠ is not in this game's pack.", "cards")
    table.play(cut_for_bank(Ana="as", Ben="2♠"))
    table.refuses(cut_for_bank(Ana="2s", Ben="As"), "has_banker", "Ana holds the bank.")


def test_a_banker_is_appointed_in_ace_deuce_jack_and_only_there():
    appoint = command("appoint_banker", player="Ben")
    at_table(SEATED).refuses(appoint, "not_in_this_game", "Monte Bank has no appointed banker: cut for the bank.")
    table = at_table(pile_opening("ace_deuce_jack")[:4])
    table.refuses(cut_for_bank(), "not_in_this_game", "Ace-Deuce-Jack has no cut for the bank: appoint the banker.")
    table.refuses(appoint | {"player": "Eve"}, "not_seated", "Eve has no seat at this table.", "player")
    assert table.play(appoint) == [e.BankerChosen("Ben")]
    table.refuses(appoint, "has_banker", "Ben holds the bank.")
