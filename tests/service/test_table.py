"""A table's play as the service records and shows it. The rules themselves are tested in `tests/domain`."""

import pytest

from tests.support.play import CLOSE, PASS, bet, deal, expose, hand, opening
from tests.support.room import of_type, refused


def test_the_odd_chip_goes_to_the_banker(room):
    room.play(opening(chip=25), hand(bet("a", "Ben", 500), bet("b", "Cho", 500), bet("c", "Dev", 500)))
    (split,) = of_type(room.play(PASS), "cutter_settled")
    assert (split["house_share"], split["banker_share"]) == (175, 200)


def test_a_failing_bank_pays_in_order_and_a_returned_bet_is_not_cut(room):
    events = room.play(opening(), hand(bet("c", "Dev", 3000), bet("a", "Ben", 6000), bet("b", "Cho", 6000)))
    assert [(one["bet"], one["paid"]) for one in of_type(events, "bet_paid")] == [("a", 6000), ("b", 4000)]
    assert [(one["bet"], one["amount"]) for one in of_type(events, "house_cut_taken")] == [("a", 1500), ("b", 1000)]
    assert [one["bet"] for one in of_type(events, "bet_returned")] == ["c"]
    assert "paid $40 of $60: the bank ran out, and an equal stake was placed earlier" in room.words()
    assert [(one.action, one.amount, one.cut) for one in room.live().last.payments] == [
        ("pay", 6000, 1500),
        ("pay", 4000, 1000),
        ("return", 3000, 0),
    ]


def test_the_replay_explains_a_card_of_the_wrong_colour(room):
    room.play(opening(), deal()[:2])
    room.play({"type": "deal_layout", "cards": ["7s", "7c", "Kh", "Ad", "3c"]}, bet("d", "Ben", 1000, "K", "A"))
    room.play({"type": "close_bets"}, expose("Ah"))
    said = "A♥ is the same colour as A♦ and the 7s are paired, so it decides only criss-cross bets without the 7s"
    assert said in room.words()


def test_a_refusal_says_what_the_table_is_waiting_for(room):
    room.play(opening(), deal(cuts="Ben")[:2])
    with refused("wrong_last_cut", "Seat 4 (Dev) cuts last"):
        room.play(deal()[2])


def test_the_live_table_offers_only_what_is_legal(room):
    room.play(opening(), deal(), bet("a", "Ben", 500))
    legal = {one.type: one for one in room.live().legal}
    assert set(legal) == {
        *("place_bet", "withdraw_bet", "close_bets", "void_hand", "fund_bank"),
        *("seat_player", "unseat_player", "strike", "note_irregularity"),
    }
    assert (legal["unseat_player"].players, len(legal["place_bet"].terms)) == (("Cho", "Dev"), 20)


def test_bets_decided_before_the_end_of_the_hand_are_listed_in_paying_order(room):
    bets = bet("a", "Ben", 500), bet("b", "Cho", 900), bet("c", "Dev", 700, "5", "2"), bet("d", "Ben", 100, "Q", "6")
    room.play(opening(pay_at="end_of_hand"), hand(*bets))
    assert [(one.action, one.bet) for one in room.live().to_settle] == [("collect", "c"), ("pay", "b"), ("pay", "a")]


def test_unturned_piles_and_dead_cards_are_recorded_as_unseen(room):
    room.play({"type": "open_table", "game": "banker_and_broker"}, opening()[1:])
    events = room.play(
        deal()[:2],
        {"type": "deal_piles"},
        {"type": "place_bet", "player": "Ben", "kind": "pile", "pile": 2, "stake": 500},
        {"type": "close_bets", "banker_pile": 1},
        [{"type": "expose", "card": card, "pile": pile} for pile, card in ((1, "9c"), (2, "9h"))],
    )
    assert of_type(events, "piles_dealt")[0]["dead_cards_unseen"] == 1
    assert of_type(events, "hand_completed")[0]["unseen_piles"] == [3, 4]
    assert "9♥ ties with the banker's 9♣, and the banker wins ties" in room.words()


def test_a_table_opens_again_as_its_next_session_with_any_game(room):
    room.play(opening(), CLOSE, {"type": "open_table", "game": "ace_deuce_jack"}, opening()[1:3])
    events = room.play({"type": "appoint_banker", "player": "Ana"}, opening()[-1], deal()[0])
    assert of_type(events, "hand_started")[0]["hand"] == "M1.2.1"


def test_a_hand_fee_comes_from_the_bankers_pocket(room):
    room.play(opening(hand_fee=200), hand(bet("a", "Ben", 500), cards="5h"), deal(cards="2s 5d Qh Qc"))
    assert room.balances() == {"banks:M1": 10_500, "players:Ana": -10_200, "players:Ben": -500, "revenue:fees": 200}


@pytest.mark.parametrize(
    ("command", "code", "words"),
    [
        ({"type": "fund_bank", "amount": 5.0}, "invalid", "'amount' must be a whole number"),
        ({"type": "fund_bank", "amount": True}, "invalid", "whole number"),
        ({"type": "fund_bank", "amount": 10**12 + 1}, "invalid", "or less"),
        ({"type": "fund_bank", "amount": 500, "pile": 1}, "invalid", "has no field 'pile'"),
        ({"type": "dance"}, "invalid", "'type' cannot be 'dance'"),
        ({"type": "resume_session", "reason": "x"}, "invalid", "'type' cannot be"),
        ({"type": "seat_player", "player": "a\x1b[2J", "seat": 9}, "invalid", "cannot be printed"),
        ({"type": "seat_player", "player": "x" * 65, "seat": 9}, "invalid", "64 characters"),
        (bet("a\n", "Ben", 500), "invalid", "cannot be printed"),
        (bet("a", "Ben", 500) | {"pile": 1}, "wrong_terms", "nothing else"),
        (bet("a", "Ben", 500, on=2), "invalid", "must be text"),
        (PASS | {"at": "2026-03-10T12:00:00"}, "invalid", "offset"),
        (PASS | {"at": "2026-03-10T12:06:00Z"}, "wrong_time", "future"),
        (PASS | {"at": "0001-01-01T00:00:00+14:00"}, "wrong_time", "1970"),
    ],
)
def test_bad_input_is_refused_in_plain_words_and_changes_nothing(room, command, code, words):
    room.play(opening(), deal())
    size = room.service.log.size()
    with refused(code, words):
        room.play(command)
    assert room.service.log.size() == size


def test_a_hand_takes_a_thousand_bets_and_no_more(room):
    room.play(opening(), deal(), [bet(f"b{n}", "Ben", 100, "5", "2") for n in range(1000)])
    with refused("too_large", "1000 bets"):
        room.play(bet("more", "Ben", 100))
    assert len(of_type(room.play({"type": "close_bets"}, expose("2h")), "bet_collected")) == 1000
    assert room.findings() == []
