"""What comes from outside is checked, and refused in plain words."""

from datetime import date
from typing import Annotated, Any, Literal

import pytest
from msgspec import Meta

from cutbook.domain.parsing import convert, parse
from cutbook.domain.table import commands as c
from cutbook.domain.values import Amount, CaseName, HandName, Label, Side, Value
from tests.support.deciding import command, doubler, monte_carlo, refusal
from tests.support.play import MISDEAL, PASS, bet, count, mispay

FUND, SEAT, OPEN = (
    command("fund_bank"),
    command("seat_player", player="Ana", seat=1),
    command("open_table", game="monte_bank"),
)
A_BET, A_DOUBLER = bet("a", "Ben", 100), doubler("a", "Ben", 100, "top")
CARRY = command("carry_over", seats={})
SIDES = "The choices are: bottom, left, right, top."
MONEY = "must be a whole number, in the currency's minor unit."
A_TIME = "must be a time with its offset, as in 2026-11-01T23:05:00-08:00."
TOO_DEEP = "too_large", "JSON may be nested 10 deep at most."


class Sides(Value, frozen=True):
    by_side: dict[Side, int] = {}
    by_name: dict[str, c.Command] = {}
    commands: Annotated[tuple[c.Command, ...], Meta(min_length=1, description="In order")] = ()


def test_json_becomes_a_checked_value():
    assert parse(b'{"type": "fund_bank", "amount": 500}', c.Command) == c.FundBank(500)


def test_numbers_come_as_text_only_from_a_url_or_a_form():
    assert convert("500", Amount, from_text=True) == 500
    assert convert({"500": 2}, dict[int, int]) == {500: 2}
    with refusal("invalid", f"The entry {MONEY}"):
        convert("500", Amount)


@pytest.mark.parametrize(
    ("given", "field", "words"),
    [
        (FUND, "amount", "The entry needs 'amount'."),
        (PASS | {"pile": 1}, "pile", "The entry has no field 'pile'."),
        (OPEN | {"rules": {"tax": 1}}, "rules", "'rules' has no field 'tax'."),
        ([], None, "The entry must be a JSON object."),
        (FUND | {"amount": 5.0}, "amount", f"'amount' {MONEY}"),
        (FUND | {"amount": True}, "amount", f"'amount' {MONEY}"),
        (A_BET | {"stake": "5"}, "stake", f"'stake' {MONEY}"),
        (count("box", 0.5), "counted", f"'counted' {MONEY}"),
        (OPEN | {"rules": {"hand_fee": 0.5}}, "rules", f"'rules.hand_fee' {MONEY}"),
        (FUND | {"amount": 0}, "amount", "'amount' must be 1 or more."),
        (SEAT | {"seat": 1.5}, "seat", "'seat' must be a whole number."),
        (SEAT | {"player": 7}, "player", "'player' must be text, in quotes."),
        (SEAT | {"player": " "}, "player", "'player' must not be blank."),
        (SEAT | {"player": "x" * 65}, "player", "'player' may have 64 characters at most."),
        (PASS | {"key": ""}, "key", "'key' must not be blank."),
        (OPEN | {"currency": "$"}, "currency", "'currency' must have 3 characters at least."),
        (OPEN | {"rules": {"added_cards": 1}}, "rules", "'rules.added_cards' must be true or false."),
        (command("deal_layout", cards="2s"), "cards", "'cards' must be a list."),
        (command("deal_layout", cards=["2s"] * 53), "cards", "'cards' may have 52 items at most."),
        (command("deal_layout", cards=["2s", 5]), "cards", "'cards[1]' must be text, in quotes."),
        (CARRY | {"seats": {"Ana": 0}}, "seats", "'seats[...]' must be 1 or more."),
        (PASS | {"at": "noon"}, "at", f"'at' {A_TIME}"),
        (PASS | {"at": "2026-03-10T12:00:00"}, "at", f"'at' {A_TIME}"),
        (A_BET | {"bet": "a b"}, "bet", "'bet' must be up to 64 letters, digits, - and _."),
        (mispay("a b", 1), "bet", "'bet' must be a bet's label or a leg's, as in b or b.2."),
        (
            PASS | {"meant_for": {"hand": "7"}},
            "meant_for",
            "'meant_for.hand' must be a hand's name, as in M1.3.17, or M1.3.0 before the first.",
        ),
        (A_DOUBLER | {"side": "middle"}, "side", f"'side' cannot be 'middle'. {SIDES}"),
        (A_DOUBLER | {"side": "x - at `y"}, "side", f"'side' cannot be 'x - at `y'. {SIDES}"),
        (monte_carlo("m", "Ben", A_BET, A_DOUBLER | {"side": "up"}), "legs", f"'legs[1].side' cannot be 'up'. {SIDES}"),
        (
            command("note_irregularity", kind="circle", note="x"),
            "kind",
            "'kind' cannot be 'circle'. The choices are: flashed_card, late_bet, other, outside_limits.",
        ),
    ],
)
def test_a_command_is_refused_for_the_field_that_is_wrong(given, field, words):
    with refusal("invalid", words, field):
        convert(given, c.Command)


@pytest.mark.parametrize(
    ("given", "kind", "field", "words"),
    [
        ("7", CaseName, None, "It must be a case's name, as in C12."),
        ("M1", HandName, None, "It must be a hand's name, as in M1.3.17."),
        ("M 1", Label | None, None, "It must be up to 64 letters, digits, - and _."),
        ("7", Annotated[str, Meta(pattern="^x$")], None, "It is not written as it should be."),
        ("7", Annotated[str, Meta(pattern="^x$", examples=["x"])], None, "It is not written as it should be."),
        ("7", Annotated[int, Meta(description="A count")], None, "It must be a whole number."),
        ("March", date, None, "It must be a date, as in 2026-11-01."),
        ("7", float, None, "It is not valid: Expected `float`, got `str`."),
        (3, Literal[1, 2], None, "It cannot be 3. The choices are: 1, 2."),
        ({"type": "x"}, c.Cut | c.Shuffle, "type", "'type' cannot be 'x'. The choices are: cut, shuffle."),
        ({"amount": "5"}, c.FundBank, "amount", f"'amount' {MONEY}"),
        ({"commands": []}, Sides, "commands", "'commands' must not be empty."),
        ({"commands": [PASS, FUND | {"amount": ""}]}, Sides, "commands", f"'commands[1].amount' {MONEY}"),
        ({"by_name": {"a": PASS, "b": FUND | {"amount": ""}}}, Sides, "by_name", f"'by_name[...].amount' {MONEY}"),
        ({"by_side": {"top": 1, "up": 1}}, Sides, "by_side", f"'by_side' cannot be 'up'. {SIDES}"),
    ],
)
def test_the_words_come_from_the_type_that_was_expected(given, kind, field, words):
    with refusal("invalid", words, field):
        convert(given, kind, called="It")


def test_a_refusal_repeats_only_the_start_of_a_long_mistake():
    with refusal("invalid", f"The entry cannot be '{'x' * 199}. {SIDES}"):
        convert("x" * 1000, Side)
    with refusal("invalid", f"The entry has no field '{'x' * 186}.", "x" * 1000):
        convert(PASS | {"x" * 1000: 1}, c.Command)
    with refusal("invalid", f"'{'x' * 64}' holds a character that cannot be printed.", "x" * 1000):
        convert({"x" * 1000: "\0"}, Any)


@pytest.mark.parametrize(
    ("given", "field", "least", "most"),
    [
        (FUND, "amount", 1, 10**12),
        (SEAT, "seat", 1, 99),
        (command("deal_piles"), "piles", 1, 7),
        (CARRY, "bank", 0, 10**15),
        (CARRY, "hands", 0, 10**8),
    ],
)
def test_a_number_is_accepted_up_to_each_of_its_limits(given, field, least, most):
    for limit, beyond, words in ((least, least - 1, "more"), (most, most + 1, "less")):
        assert getattr(convert(given | {field: limit}, c.Command), field) == limit
        with refusal("invalid", f"'{field}' must be {limit} or {words}.", field):
            convert(given | {field: beyond}, c.Command)


@pytest.mark.parametrize(
    ("rule", "least", "most"),
    [
        *((rule, 1, 10**12) for rule in ("min_bet", "chip", "deal_limit")),
        *((rule, 0, 100) for rule in ("cut_percent", "house_percent")),
        ("hand_fee", 0, 10**12),
    ],
)
def test_a_house_rule_is_accepted_up_to_each_of_its_limits(rule, least, most):
    for limit, beyond, words in ((least, least - 1, "more"), (most, most + 1, "less")):
        assert getattr(convert(OPEN | {"rules": {rule: limit}}, c.Command).rules, rule) == limit
        with refusal("invalid", f"'rules.{rule}' must be {limit} or {words}.", "rules"):
            convert(OPEN | {"rules": {rule: beyond}}, c.Command)


@pytest.mark.parametrize(
    ("given", "field"),
    [
        (SEAT | {"player": "a\x1b[2J"}, "player"),
        (SEAT | {"player": "a\nb"}, "player"),
        (SEAT | {"player": "a\u202eb"}, "player"),
        (MISDEAL | {"reason": "a\0"}, "reason"),
        (CARRY | {"seats": {"a\0": 1}}, "seats"),
        (CARRY | {"tied": ["a\ud800"]}, "tied"),
        ("\x7f", None),
    ],
)
def test_text_that_cannot_be_printed_is_refused_wherever_it_is(given, field):
    with refusal("invalid", f"'{field or 'The text'}' holds a character that cannot be printed.", field):
        convert(given, c.Command)


def test_a_reason_may_have_lines_and_tabs():
    assert convert(MISDEAL | {"reason": "one\r\n\ttwo"}, c.Command).reason == "one\r\n\ttwo"


@pytest.mark.parametrize(("opens", "closes"), [("[", "]"), ('{"a":', "}")])
def test_json_is_nested_ten_deep_at_most(opens, closes):
    assert parse(f"{opens * 10}1{closes * 10}", Any)
    for depth in (11, 100_000):
        with refusal(*TOO_DEEP):
            parse(f"{opens * depth}1{closes * depth}", Any)


def test_what_is_not_json_is_malformed():
    with refusal("malformed", "This is not JSON in UTF-8 (Input data was truncated)."):
        parse(b"{", Any)
