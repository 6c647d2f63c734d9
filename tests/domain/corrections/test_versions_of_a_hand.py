"""A change to a hand, and that version decided again. It must be what the table would have recorded."""

import pytest

from cutbook.domain.corrections.change import changed_script
from cutbook.domain.corrections.hand_cash import HandCash
from cutbook.domain.corrections.rerun import rerun
from cutbook.domain.table import commands as c
from tests.support.deciding import refusal
from tests.support.hand_files import Played, change, command, stake, won, won_with_a_cut
from tests.support.pile_play import on_pile, pile_hand, pile_opening
from tests.support.play import MISDEAL, bet, deal, expose, hand, mispay, opening

BEN, CHO = bet("a", "Ben", 1000), bet("b", "Cho", 500)
CLOSE_BETS, ADD = {"type": "close_bets"}, {"type": "add_to_layout"}
LEGS = [{"kind": "circle", "on": "2", "stake": 100}, {"kind": "circle", "on": "5", "stake": 200}]


def version(played, **changed):
    recorded = played.file.played
    return rerun(recorded.opening, recorded.script, change(**changed))


def script(*parts):
    return tuple(command(one) for part in parts for one in (part if isinstance(part, list) else [part]))


def stopped(run):
    return run.stopped.code, run.stopped.message


def added(placed):
    return {"bets": {placed["bet"]: {name: value for name, value in placed.items() if name not in ("type", "bet")}}}


def seat(player, number):
    return {"type": "seat_player", "player": player, "seat": number}


def piles(*bets, **hand):
    return Played(pile_opening(), pile_hand(*bets, **hand))


def bens_pile_wins():
    return piles(on_pile("a", "Ben", 1000, 1), banker_pile=2, cards={2: "5h", 1: "9c"})


def test_a_hand_with_no_change_is_the_record():
    played = won()
    run = version(played)
    assert (run.stopped, run.script, run.events) == (None, played.file.played.script, played.file.played.events)
    assert (run.opening.bank, run.table.bank, run.banker_pile) == (10_000, 9000, None)
    assert [move.before for move in run.moves] == [step.before for step in played.history().steps]


@pytest.mark.parametrize(
    ("changed", "as_if"),
    [
        ({"cards": {"2H": "5♥"}}, hand(BEN, CHO, cards="Kh 5h")),
        ({"cards": {"Qh": "Jh"}}, [*deal(cards="2s 5d Jh 6c"), BEN, CHO, CLOSE_BETS, *expose("Kh 2h")]),
        ({"layout": ["5d", "2s", "Qh", "7c"]}, [*deal(cards="5d 2s Qh 7c"), BEN, CHO, CLOSE_BETS, *expose("Kh 2h")]),
        ({"exposed": ["Jh", "Kh", "3c", "5h"]}, hand(BEN, CHO, cards="Jh Kh 3c 5h")),
        ({"exposed": ["5h", "Kh", "3c"]}, hand(BEN, CHO, cards="5h")),
        (stake(700), hand(BEN | {"stake": 700}, CHO, cards="Kh 2h")),
        ({"bets": {"a": None}}, hand(CHO, cards="Kh 2h")),
        ({"bets": {"a": {"kind": "criss_cross", "against": "6"}}}, hand(BEN | {"against": "6"}, CHO, cards="Kh 2h")),
        ({"bets": {"a": {"kind": "circle", "on": "2"}}}, hand(bet("a", "Ben", 1000, against=None), CHO, cards="Kh 2h")),
        (
            {"bets": {"a": {"kind": "monte_carlo", "legs": LEGS}}},
            hand(
                {"type": "place_bet", "bet": "a", "player": "Ben", "kind": "monte_carlo", "legs": LEGS},
                CHO,
                cards="Kh 2h",
            ),
        ),
        (added(bet("m", "Dev", 300)), hand(BEN, CHO, bet("m", "Dev", 300), cards="Kh 2h")),
        (
            {"seated": {"Eve": 5}, **added(bet("m", "Eve", 300))},
            hand(seat("Eve", 5), BEN, CHO, bet("m", "Eve", 300), cards="Kh 2h"),
        ),
    ],
)
def test_a_change_comes_to_the_commands_that_should_have_been_recorded(changed, as_if):
    run = version(won(BEN, CHO), **changed)
    assert (run.stopped, run.script) == (None, script(as_if))


def test_a_new_kind_keeps_the_supervisors_reason_for_letting_the_bet_stand():
    reason = {"let_stand": "a regular"}
    run = version(won(BEN | reason), bets={"a": {"kind": "circle", "on": "2"}})
    assert run.script[3] == command(bet("a", "Ben", 1000, against=None) | reason)


@pytest.mark.parametrize(("changed", "kept"), [(None, []), ({"stake": 700}, [CHO | {"stake": 700}])])
def test_a_withdrawal_goes_with_its_bet(changed, kept):
    withdrawal = {"type": "withdraw_bet", "bet": "b"}
    run = version(won(CHO, withdrawal, BEN), bets={"b": changed})
    assert run.script == script(hand(*kept, *[withdrawal] * len(kept), BEN, cards="Kh 2h"))


def test_further_cards_come_before_a_misdeal():
    run = version(Played(opening(), hand(BEN, cards="Kh"), MISDEAL), exposed=["Kh", "Jh"])
    assert run.script == script(hand(BEN, cards="Kh Jh"), MISDEAL)


def test_fewer_cards_leave_the_misdeal_in_its_place():
    run = version(Played(opening(), hand(BEN, cards="Kh Jh"), MISDEAL), exposed=[])
    assert run.script == script(hand(BEN, cards=""), MISDEAL)


def test_a_layout_that_was_recorded_as_void_can_be_given_its_bets_and_cards():
    played = Played(opening(), deal(cards="2s 5d 6h 6c"))
    assert version(played, cards={"6h": "Qh"}, exposed=["2h"], **added(BEN)).script == script(hand(BEN))
    assert version(played, cards={"6h": "Qh"}).script == script(deal())
    assert version(played).banker_pile is None
    assert version(played, seated={"Eve": 5}).script == script(deal(cards="2s 5d 6h 6c"))


@pytest.mark.parametrize(
    ("on", "against", "place"), [("k", "5", 7), ("5", "K", 7), ("J", "K", 10), ("J", "5", 10), ("2", "5", 4)]
)
def test_a_missed_bet_on_an_added_card_is_placed_once_that_card_is_on_the_layout(on, against, place):
    cards = [*expose("Kh"), ADD, CLOSE_BETS, *expose("Jh"), ADD, CLOSE_BETS, *expose("2h")]
    recorded = Played(opening(added_cards=True), hand(BEN, cards=""), cards).file.played.script
    missed = bet("m", "Cho", 500, on, against)
    assert changed_script(recorded, change(**added(missed))) == [*recorded[:place], command(missed), *recorded[place:]]


def test_a_missed_bet_on_a_card_of_the_new_layout_does_not_wait_for_that_rank_to_be_added():
    recorded = script(hand(BEN, cards="Kh"), ADD, CLOSE_BETS, expose("2h"))
    missed = bet("m", "Cho", 500, "K", "5")
    assert changed_script(recorded, change(cards={"Qh": "Kd"}, **added(missed))).index(command(missed)) == 4


def test_a_seat_that_was_recorded_too_late_moves_to_just_after_the_deal():
    played = Played(opening(), hand(BEN, cards="Kh"), seat("Fay", 6), seat("Eve", 5), expose("2h"))
    run = version(played, seated={"Eve": 7})
    assert run.script == script(hand(seat("Eve", 7), BEN, cards="Kh"), seat("Fay", 6), expose("2h"))


def test_an_aside_that_no_longer_applies_is_left_out():
    lost_first = bet("b", "Cho", 500, on="6", against="Q")
    played = Played(opening(), hand(BEN, lost_first, cards="Qd"), mispay("b", 500), expose("2h"))
    assert version(played, bets={"b": None}).script == script(hand(BEN, cards="Qd 2h"))


def test_a_what_if_is_played_under_its_own_rules():
    run = version(won_with_a_cut(hand_fee=100), rules={"cut_percent": 10})
    assert (HandCash.of(run.events).cut, run.opening.rules.cut_percent, run.opening.rules.hand_fee) == (400, 10, 100)


@pytest.mark.parametrize(
    ("changed", "code", "field", "message"),
    [
        ({"piles": {"1": "2h"}}, "invalid", None, "No piles were dealt in this hand."),
        ({"banker_pile": 1}, "invalid", None, "No piles were dealt in this hand."),
        ({"cards": {"7h": "3c", "4h": "3d"}}, "unknown_card", None, "4h was not seen in this hand, as it now stands."),
        ({"cards": {"Kh": "9H"}}, "unknown_card", "cards", "9♥ is not in this game's pack."),
        ({"exposed": ["2h", "9h"]}, "unknown_card", "cards", "9♥ is not in this game's pack."),
        ({"rules": {"cut_percent": 101}}, "invalid", "cut_percent", "'cut_percent' must be 100 or less."),
        ({"seated": {"BEN": 9}}, "invalid", None, "Ben has a seat in this hand. If that is who you mean, spell it so."),
        ({"seated": {"EVE": 9}}, "invalid", None, "Eve has a seat in this hand. If that is who you mean, spell it so."),
        *(
            (
                {"bets": {"m": missed}},
                "unknown_bet",
                None,
                "This hand has no bet m. To add it, give its player and kind.",
            )
            for missed in (None, {"player": "Cho"}, {"kind": "circle"})
        ),
    ],
)
def test_a_change_must_be_to_something_that_the_hand_has(changed, code, field, message):
    with refusal(code, message, field):
        version(won(BEN, seat("Eve", 5)), **changed)


def test_a_hand_with_no_deal_has_no_layout_or_late_seat_to_change():
    played = Played(opening(), deal()[:2], MISDEAL)
    with refusal("invalid", "No layout was dealt in this hand."):
        version(played, layout=[])
    with refusal("invalid", "No cards were dealt in this hand."):
        version(played, seated={"Eve": 5})


@pytest.mark.parametrize(
    ("changed", "moves", "message"),
    [
        (stake(50), 3, "Ben's bet a is refused. The smallest stake is $1."),
        ({"cards": {"Kh": "Qh"}}, 5, "the card Q♥ is refused. Q♥ has been seen already."),
        ({"cards": {"5d": "2s"}}, 2, "the layout is refused. 2♠ has been seen already."),
        ({"layout": ["2s"]}, 2, "the layout is refused. The layout needs four cards."),
        ({"seated": {"Eve": 2}}, 3, "Eve's seat is refused. Seat 2 is taken."),
    ],
)
def test_a_version_stops_at_what_the_rules_refuse(changed, moves, message):
    run = version(won(), **changed)
    assert (*stopped(run), len(run.moves)) == ("version_refused", f"In this version {message}", moves)
    assert run.opening == won().file.played.opening


def test_no_card_is_guessed_for_a_version_that_is_left_open():
    undecided = "The cards that were seen do not decide this version: they leave"
    run = version(won(BEN, CHO), cards={"2h": "Jh"})
    assert stopped(run) == ("undecided", f"{undecided} a, b open. Waiting for the next card.")
    assert run.table.hand.exposed == ("Kh", "Jh")
    run = version(Played(opening(), deal(cards="2s 5d 6h 6c")), cards={"6h": "Qh"})
    assert stopped(run) == ("undecided", f"{undecided} the hand open. Waiting for bets, or for them to close.")


def test_a_piles_card_is_changed_where_it_lies():
    run = version(bens_pile_wins(), cards={"9c": "3c"})
    assert (run.script[-1], run.banker_pile, HandCash.of(run.events).winnings) == (c.Expose("3c", 1), 2, {"Ben": -1000})


def test_a_pile_whose_bet_has_moved_is_not_turned_and_the_new_one_needs_its_card():
    moved = {"bets": {"a": {"pile": 3}}}
    assert version(bens_pile_wins(), **moved).stopped.code == "undecided"
    run = version(bens_pile_wins(), piles={"3": "Kd"}, **moved)
    assert run.script == script(pile_hand(on_pile("a", "Ben", 1000, 3), banker_pile=2, cards={2: "5h", 3: "Kd"}))


def test_another_bankers_pile_is_turned_first_and_each_pile_keeps_its_card():
    run = version(bens_pile_wins(), banker_pile=3, piles={"3": "Kd"})
    assert run.script == script(pile_hand(on_pile("a", "Ben", 1000, 1), banker_pile=3, cards={3: "Kd", 1: "9c"}))


def test_the_bankers_pile_may_be_one_that_was_turned_between_others():
    bets = on_pile("a", "Ben", 1000, 1), on_pile("b", "Cho", 500, 3)
    played = piles(*bets, cards={2: "5h", 1: "9c", 3: "Kd"})
    run = version(played, banker_pile=1, bets={"a": {"pile": 2}})
    assert run.script[-4:] == (c.CloseBets(1), c.Expose("9c", 1), c.Expose("5h", 2), c.Expose("Kd", 3))


def test_no_pile_is_turned_while_the_bankers_card_is_unknown():
    run = version(bens_pile_wins(), banker_pile=3)
    assert (run.stopped.code, run.script[-1]) == ("undecided", c.CloseBets(3))


def test_a_hand_that_was_void_before_any_pile_was_turned_is_void_under_another_bankers_pile():
    played = piles(on_pile("a", "Ben", 1000, 1), banker_pile=2).play(MISDEAL)
    assert version(played, banker_pile=3).script[-2:] == script(CLOSE_BETS | {"banker_pile": 3}, MISDEAL)


def test_the_card_that_was_recorded_for_the_wrong_pile_may_be_given_to_the_bankers():
    run = version(bens_pile_wins(), banker_pile=3, piles={"3": "5h"})
    assert (run.stopped, run.script[-2:]) == (None, (c.Expose("5h", 3), c.Expose("9c", 1)))


@pytest.mark.parametrize("changed", [{"banker_pile": 3, "piles": {"3": "9c"}}, {"cards": {"9c": "5h"}}])
def test_one_card_is_not_in_two_piles_that_are_turned(changed):
    run = version(bens_pile_wins(), **changed)
    assert (run.stopped.code, run.stopped.message.endswith("has been seen already.")) == ("version_refused", True)


def test_a_pile_that_was_turned_is_not_given_a_second_card():
    run = version(bens_pile_wins(), bets={"a": {"pile": 3}}, piles={"2": "Kd"})
    assert stopped(run) == (
        "version_refused",
        "In this version the card K♦ is refused. Pile 2 has been turned already.",
    )


def test_the_only_open_pile_stays_the_bankers_when_a_version_opens_another():
    played = piles(on_pile("a", "Ben", 1000, 1), on_pile("b", "Cho", 500, 3), cards={2: "5h", 1: "9c", 3: "Kd"})
    run = version(played, bets={"b": None})
    assert run.script == script(pile_hand(on_pile("a", "Ben", 1000, 1), banker_pile=2, cards={2: "5h", 1: "9c"}))


def test_a_bankers_pile_that_has_a_bet_is_refused():
    refused = "In this version the step 'close bets' is refused. The banker's pile must be an open one:"
    assert stopped(version(bens_pile_wins(), bets={"a": {"pile": 2}})) == ("version_refused", f"{refused} 1 or 3.")
    no_bets = version(piles(), **added(on_pile("m", "Ben", 1000, 1)))
    assert stopped(no_bets) == ("version_refused", f"{refused} 2 or 3.")
