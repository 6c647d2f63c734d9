"""A hand that was voided so that its table could close, and that late play takes up again."""

import pytest

from cutbook.domain.corrections.interrupted import returned_by_void, start_again, was_interrupted
from cutbook.domain.table.commands import ResumeSession
from cutbook.domain.table.events import BetReturned
from cutbook.domain.table.session import decide
from tests.support.hand_files import Played, command, won
from tests.support.pile_play import on_pile, pile_hand, pile_opening
from tests.support.play import CLOSE, MISDEAL, PASS, STRIKE, bet, deal, expose, hand, mispay, opening

BEN = bet("a", "Ben", 1000)


def again(played):
    played.play(CLOSE)
    _, resumed = decide(played.session, ResumeSession("offline"))
    return start_again(played.history(), resumed, "offline")


def misdealt(*commands):
    return Played(opening(), *commands, MISDEAL)


def typed(commands):
    return list(map(command, commands))


def test_a_hand_that_the_close_itself_voided_was_interrupted():
    played = Played(opening(), deal())
    assert was_interrupted(played.session.table, ["shuffle"])
    assert again(played) == typed(deal())


@pytest.mark.parametrize(
    ("late", "goes_on"),
    [
        (["expose"], True),
        (["seat_player", "strike", "shuffle"], True),
        (["shuffle", "cut"], False),
        (["pass_bank"], False),
    ],
)
def test_a_misdeal_was_an_interruption_only_if_the_late_play_needs_its_hand(late, goes_on):
    assert was_interrupted(misdealt(deal()).session.table, late) is goes_on


def test_no_hand_was_interrupted_if_it_was_completed_or_the_bank_has_passed_or_none_was_dealt():
    for played in (won(), misdealt(deal()).play(PASS), Played(opening())):
        assert not was_interrupted(played.session.table, ["expose"])


def test_the_hand_starts_again_with_its_cards_and_only_the_bets_that_the_void_returned():
    settled = bet("b", "Cho", 500, on="6", against="Q")
    played = misdealt(hand(BEN, settled, cards="Kh Qd"), mispay("b", 500), expose("Jh"), STRIKE)
    assert returned_by_void(played.history()) == [BetReturned("a", "Ben", 1000, "hand_voided")]
    assert again(played) == typed(hand(BEN, cards="Kh Qd"))


def test_a_hand_that_was_void_by_the_rules_is_not_played_again():
    assert again(Played(opening(), deal(cards="2s 5d 6h 6c"))) == []


@pytest.mark.parametrize(("label", "left"), [("m", "m-2"), ("x" + "m" * 63, "m" * 62 + "-2")])
def test_what_is_left_of_a_monte_carlo_becomes_a_plain_bet_with_a_label_that_fits(label, left):
    legs = [{"kind": "criss_cross", "on": on, "against": against, "stake": 500} for on, against in ("6Q", "25")]
    combination = {"type": "place_bet", "bet": label, "player": "Cho", "kind": "monte_carlo", "legs": legs}
    assert again(misdealt(hand(combination, cards="Qd"))) == typed(hand(bet(left, "Cho", 500), cards="Qd"))
    assert again(misdealt(hand(combination, cards="Kd"))) == typed(hand(combination, cards="Kd"))


def test_the_seats_go_back_to_those_of_the_hand():
    def seat(player, number):
        return {"type": "seat_player", "player": player, "seat": number}

    def leave(player):
        return {"type": "unseat_player", "player": player}

    played = misdealt(deal()).play(leave("Cho"), seat("Eve", 3), leave("Ben"), seat("Ben", 7))
    assert again(played) == typed([leave("Eve"), leave("Ben"), seat("Ben", 2), seat("Cho", 3), *deal()])


def test_a_bet_that_the_bank_covered_then_stands_though_it_has_since_paid_out():
    large = bet("a", "Ben", 9000)
    played = misdealt(hand(large, bet("b", "Cho", 5000, on="6", against="Q"), cards="Kh 6d"))
    assert again(played) == typed(hand(large | {"let_stand": "offline"}, cards="Kh 6d"))


def test_a_pile_whose_bets_were_settled_is_not_turned_again_and_the_banker_keeps_their_pile():
    bets = on_pile("a", "Ben", 1000, 1), on_pile("b", "Cho", 500, 3)
    fourth = {"type": "seat_player", "player": "Dev", "seat": 4}
    played = Played(pile_opening(), pile_hand(*bets, cards={2: "5h", 1: "9c"}), fourth, MISDEAL)
    unseat = {"type": "unseat_player", "player": "Dev"}
    assert again(played) == typed([unseat, *pile_hand(bets[1], banker_pile=2, cards={2: "5h"}), fourth])
