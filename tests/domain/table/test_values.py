"""Cards, money, names and refusals."""

import pickle
from decimal import Decimal

import pytest

from cutbook.domain import cards, names
from cutbook.domain.games import GAMES
from cutbook.domain.money import USD, Currency, unrecorded_decimals, whole_chips
from cutbook.domain.refusal import LaterRelease, Refusal
from tests.support.deciding import refusal


def test_monte_has_forty_cards_with_no_eight_nine_or_ten_and_the_other_games_fifty_two():
    full = {rank + suit for rank in "A23456789TJQK" for suit in "shdc"}
    assert [len(game.rules.pack) for game in GAMES.values()] == [40, 52, 52]
    assert set(GAMES["ace_deuce_jack"].rules.pack) == set(GAMES["banker_and_broker"].rules.pack) == full
    assert set(GAMES["monte_bank"].rules.pack) == {card for card in full if card[0] not in "89T"}


@pytest.mark.parametrize(
    ("typed", "stored"),
    [("7H", "7h"), ("q♠", "Qs"), ("10d", "Td"), ("A ♧", "Ac"), ("7♥\ufe0f", "7h"), ("No Card", "No Card")],
)
def test_a_card_has_one_stored_spelling(typed, stored):
    assert cards.tidy(typed) == stored


def test_hearts_and_diamonds_are_red():
    assert [card for card in cards.pack_of("7") if cards.is_red(card)] == ["7h", "7d"]


def test_cards_and_ranks_are_shown_as_people_say_them():
    assert cards.show_all(["Ts", "Ah", "7d", "Kc"]) == "10♠ A♥ 7♦ K♣"
    assert [cards.plural(rank) for rank in "A7TJQK"] == ["aces", "7s", "10s", "jacks", "queens", "kings"]


@pytest.mark.parametrize(
    ("amount", "percent", "chip", "share"), [(399, 25, 1, 99), (400, 25, 100, 100), (399, 25, 100, 0)]
)
def test_a_percentage_is_rounded_down_to_a_whole_chip(amount, percent, chip, share):
    assert whole_chips(amount * percent, chip) == share


def test_a_percentage_of_the_largest_bank_is_exact():
    assert whole_chips((10**15 - 1) * 99, 1) == 989_999_999_999_999


@pytest.mark.parametrize(
    ("currency", "amount", "written", "spoken"),
    [
        (USD, 125_000, "$1,250.00", "$1,250"),
        (USD, 370, "$3.70", "$3.70"),
        (USD, 0, "$0.00", "$0"),
        (USD, -1, "-$0.01", "-$0.01"),
        (Currency("JPY", 0), 1500, "¥1,500", "¥1,500"),
        (Currency("KWD", 3), 2000, "KWD 2.000", "KWD 2"),
        (Currency("CAD", 2), 500, "CA$5.00", "CA$5"),
        (Currency("XAF", 0), 500, "FCFA 500", "FCFA 500"),
    ],
)
def test_money_is_written_in_full_and_spoken_without_empty_decimals(currency, amount, written, spoken):
    assert (currency.written(amount), currency.spoken(amount)) == (written, spoken)


def test_a_currencys_sign_does_not_depend_on_where_the_server_is(monkeypatch):
    monkeypatch.setattr("babel.numbers.LC_MONETARY", "en_AU")
    assert Currency("AUD", 2).symbol == "A$"


def test_an_amount_is_a_number_of_minor_units():
    assert USD.in_units(2550) == Decimal("25.50")


def test_a_store_that_does_not_state_its_decimals_has_those_of_the_first_release():
    assert [unrecorded_decimals(code) for code in ("USD", "JPY", "COP", "HUF", "KWD", "CLF")] == [2, 0, 0, 0, 3, 4]


def test_spellings_that_differ_in_case_spacing_or_form_are_one_name_but_accents_tell_people_apart():
    assert names.folded(" JOSE\u0301   Strauß ") == names.folded("\uff2aosé strauss") == "josé strauss"
    assert names.unaccented("José Łøv O\u2019Neil") == "jose lov o'neil"


@pytest.mark.parametrize(
    ("typed", "opened", "planned", "meant"),
    [
        ("m1", ["B2", "M1"], [], "M1"),
        ("M1", ["B2"], ["m1"], "m1"),
        ("m1", ["M1", "m1"], [], "m1"),
        ("m1", ["M1"], ["m1"], "M1"),
        ("m2", ["M1"], [], "m2"),
    ],
)
def test_a_table_that_is_known_only_in_another_case_is_taken_for_that(typed, opened, planned, meant):
    assert names.known_table(typed, opened, planned) == meant


def test_nobody_takes_a_second_seat_under_another_spelling():
    names.check_one_spelling(["Ben", "Cho"], seated=["Ana", "Ben", "BEN"])
    for newcomers, seated in ((["ben"], ["Ana", "Ben"]), (["Ben", "ben"], ["Ana"])):
        with refusal("invalid", "Ben has a seat in this hand. If that is who you mean, spell it so."):
            names.check_one_spelling(newcomers, seated)


def test_a_refusal_reads_as_its_message_and_can_cross_between_processes():
    crossed = pickle.loads(pickle.dumps(Refusal("seat_taken", "Seat 2 is taken.", field="seat")))
    assert (crossed.code, str(crossed), crossed.field) == ("seat_taken", "Seat 2 is taken.", "seat")
    assert crossed.args == ("seat_taken", "Seat 2 is taken.")


def test_what_a_later_release_wrote_is_named():
    later = LaterRelease("an event", "Upgrade.")
    assert (later.unknown, str(later)) == (
        "an event",
        "A later release wrote an event, which this Cutbook cannot read. Upgrade.",
    )
