from random import Random

import pytest

from cutbook.domain.games import GAMES
from cutbook.domain.values import Rules
from cutbook.ops.simulation.table import SimulatedTable
from tests.support.pile_play import on_pile, pile_hand, pile_opening
from tests.support.play import PASS, bet, deal, expose, hand, opening
from tests.support.room import NOON, refused

CLOSE_BETS = {"type": "close_bets"}
CIRCLE = {"kind": "circle", "on": "2", "stake": 1000}


def amended(room, **change):
    """What the approver reads, and what each player gains."""
    gains = room.what_if(**change).difference.players
    room.amend(**change)
    assert room.findings() == []
    return room.replay().amendments[-1].changed, gains


@pytest.mark.parametrize("game", GAMES)
def test_no_change_gives_no_difference(room, game):
    room.play(list(SimulatedTable("M1", game, Rules(added_cards=True), Random(1)).night(40, NOON.replace(hour=7))))
    for number in range(1, 41):
        result = room.what_if(f"M1.1.{number}")
        assert (result.decided, result.first_difference, result.difference.players) == (True, None, {})


def test_a_player_who_sat_down_after_the_shuffle_can_have_bet(room):
    room.play(opening(), hand(bet("a", "Ben", 500), cards="Kc 2h"))
    missed = {"m": {"player": "Eve", **CIRCLE}}
    with refused("version_refused", "Eve's bet m is refused. Eve has no seat"):
        room.amend(bets=missed)
    with refused("version_refused", "Seat 2 is taken"):
        room.amend(bets=missed, seated={"Eve": 2})
    # Seat 5 is on the banker's right, and the recorded cut still stands.
    assert amended(room, bets=missed, seated={"Eve": 5}) == (
        [
            "Eve, not recorded as seated, really took seat 5 in time to bet.",
            "Bet m, Eve's $10 circle on 2, was placed but not recorded.",
        ],
        {"Eve": 3000, "Ana": -3000},
    )


def test_a_player_who_was_seated_too_late_in_the_record_is_seated_once(room):
    eve = {"type": "seat_player", "player": "Eve", "seat": 5}
    room.play(opening(), deal(), bet("a", "Ben", 500), CLOSE_BETS, eve, expose("Kc 2h"))
    assert amended(room, bets={"a": {"player": "Eve"}}, seated={"Eve": 5}) == (
        [
            "Eve, recorded as taking seat 5 later, really took seat 5 in time to bet.",
            "Bet a, Ben's $5 criss-cross, 2 against 5, was really Eve's.",
        ],
        {"Eve": 500, "Ben": -500},
    )


def test_a_seat_needs_a_deal_and_a_bankers_pile_needs_piles(room):
    room.play(opening(), deal()[:2], PASS)
    with refused("invalid", "No cards were dealt"):
        room.what_if(seated={"Eve": 5})
    with refused("invalid", "No piles were dealt"):
        room.what_if(banker_pile=1)


@pytest.mark.parametrize(("card", "gains"), [("2c", {"Ben": 1000, "Ana": -1000}), ("Kh", {})])
def test_another_bankers_pile_needs_its_own_card_which_may_be_the_one_recorded(room, card, gains):
    room.play(pile_opening(), pile_hand(on_pile("a", "Ben", 500, 1), banker_pile=2, cards={2: "Kh", 1: "9s"}))
    with refused("undecided", "Waiting for pile 3"):
        room.amend(banker_pile=3)
    with refused("version_refused", "must be an open one"):
        room.amend(banker_pile=1)
    words, gained = amended(room, banker_pile=3, piles={"3": card})
    assert (words[0], gained) == ("The banker's pile, pile 2, was really pile 3.", gains)


def test_a_bankers_pile_that_was_never_named_stays_when_another_pile_opens(room):
    bets = on_pile("a", "Ben", 500, 1), on_pile("b", "Cho", 700, 2)
    room.play(pile_opening(), pile_hand(*bets, cards={3: "9h", 1: "Ks", 2: "4d"}))
    assert amended(room, bets={"b": None}) == (
        ["Bet b, Cho's $7 on pile 2, was never placed."],
        {"Cho": 700, "Ana": -700},
    )


def test_the_approver_is_told_when_moving_a_bet_moves_the_bankers_pile(room):
    bets = on_pile("a", "Ben", 500, 1), on_pile("b", "Cho", 700, 2)
    room.play(pile_opening(), pile_hand(*bets, cards={3: "9h", 1: "Ks", 2: "4d"}))
    assert amended(room, bets={"b": {"pile": 3}}) == (
        [
            "Bet b, Cho's $7 on pile 2, was really Cho's $7 on pile 3.",
            "The banker's pile, pile 3, was really pile 2.",
        ],
        {"Cho": 1400, "Ana": -1400},
    )


@pytest.mark.parametrize(
    ("play", "missed", "rest", "code"),
    [
        ([*opening(), *hand(cards="")], {"player": "Ben", **CIRCLE}, {"exposed": ["Kc", "2h"]}, "undecided"),
        (
            [*pile_opening(), *pile_hand()],
            {"player": "Ben", "kind": "pile", "pile": 1, "stake": 3000},
            {"piles": {"1": "Ks", "3": "4d"}, "banker_pile": 3},
            "version_refused",
        ),
        (
            [*pile_opening("ace_deuce_jack"), *pile_hand()],
            {"player": "Ben", "kind": "no_ace_deuce_jack", "stake": 3000},
            {"piles": {"1": "Ks", "2": "9h", "3": "4d"}},
            "undecided",
        ),
    ],
    ids=list(GAMES),
)
def test_a_hand_voided_for_having_no_bet_can_have_had_one(room, play, missed, rest, code):
    room.play(play)
    with refused(code):
        room.amend(bets={"m": missed})
    assert amended(room, bets={"m": missed}, **rest)[1] == {"Ben": 3000, "Ana": -3000}


def test_a_layout_wrongly_recorded_as_void_can_have_been_played(room):
    room.play(opening(), deal(cards="2s 5d Qh Qc"))
    change = {"cards": {"Qc": "6c"}, "bets": {"m": {"player": "Ben", **CIRCLE}}, "exposed": ["Kc", "2h"]}
    assert amended(room, **change) == (
        [
            "Bet m, Ben's $10 circle on 2, was placed but not recorded.",
            "Card 4 of the layout, Q♣, was really 6♣.",
            "The cards exposed, recorded as none, were really K♣ 2♥.",
        ],
        {"Ben": 3000, "Ana": -3000},
    )


def test_a_missed_bet_on_an_added_card_is_placed_when_bets_reopen(room):
    added = [{"type": "add_to_layout"}, CLOSE_BETS]
    room.play(opening(added_cards=True), hand(bet("a", "Ben", 500), cards="Kc"), added, expose("Kh 2h"))
    missed = {"player": "Cho", "kind": "criss_cross", "on": "K", "against": "Q", "stake": 300}
    assert amended(room, bets={"m": missed})[1] == {"Cho": 300, "Ana": -300}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"bets": {"a": {"stake": 2000}}}, "Bet a, Ben's $10 circle on 2, was really $20."),
        (
            {"bets": {"a": {"kind": "doubler", "side": "top"}}},
            "Bet a, Ben's $10 circle on 2, was really Ben's $10 doubler on the top.",
        ),
        (
            {"bets": {"a": {"kind": "monte_carlo", "legs": [CIRCLE, CIRCLE | {"on": "5", "stake": 250}]}}},
            "Bet a, Ben's $10 circle on 2, was really Ben's Monte Carlo ($10 circle on 2; $2.50 circle on 5).",
        ),
        (
            {"bets": {"a": {"stake": 50, "let_stand": "his last chip"}}},
            "Bet a, Ben's $10 circle on 2, was really $0.50. It is let stand: his last chip",
        ),
        ({"cards": {"2H": "5♥"}}, "Exposed card 2, 2♥, was really 5♥."),
        ({"exposed": ["2h"]}, "The cards exposed, recorded as K♣ 2♥, were really 2♥."),
        ({"layout": ["2s", "2d", "Qh", "6c", "5d"]}, "The layout, 2♠ 5♦ Q♥ 6♣, was really 2♠ 2♦ Q♥ 6♣ 5♦."),
    ],
)
def test_the_approver_reads_the_old_value_and_the_new(room, change, words):
    room.play(opening(), hand(bet("a", "Ben", 1000, "2", None), cards="Kc 2h"))
    assert amended(room, **change)[0] == [words]


def test_a_later_amendments_old_value_is_the_earlier_ones_new_value(room):
    room.play(opening(), hand(bet("a", "Ben", 1000, "2", None)))
    room.amend(bets={"a": {"stake": 2000}})
    assert amended(room, bets={"a": {"stake": 1500}})[0] == ["Bet a, Ben's $20 circle on 2, was really $15."]
