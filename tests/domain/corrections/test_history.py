from datetime import timedelta

import pytest
from msgspec.structs import replace

from cutbook.domain.corrections.history import history_of, plain_command, standing
from cutbook.domain.money import USD
from cutbook.domain.table import commands as c
from cutbook.domain.table.session import MOST_STRIKES
from tests.support.deciding import refusal
from tests.support.hand_files import DAY, HAND, STARTS, Played, command, won
from tests.support.play import PASS, STRIKE, bet, count, deal, expose, hand, mispay, opening

A_HAND = hand(bet("a", "Ben", 1000), cards="Kh 2h")
ITS_TYPES = [one["type"] for one in A_HAND]
FUND = {"type": "fund_bank", "amount": 500}
NOTE = {"type": "note_irregularity", "kind": "other", "note": "a drink was spilt"}
RESTATE = {"type": "restate_bank", "reason": "as counted"}
FIRST = len(opening())  # The index of the first hand's first entry.


def types(steps):
    return [step.entry.command.type for step in steps]


def test_a_hand_is_replayed_alone_from_its_own_opening():
    played = won()
    first = played.history().played
    assert (first.name, first.starts, first.day, first.ended) == (HAND, STARTS, DAY, True)
    assert (first.opening.bank, first.script) == (10_000, tuple(map(command, A_HAND)))
    assert first.events == tuple(event for entry in played.entries[FIRST:] for event in entry.events)
    second = played.play(A_HAND).history(1)
    assert (second.name, second.opening.bank, second.steps[-1].after.bank) == ("M1.1.2", 9000, 8000)
    assert played.history().played == first


def test_a_hand_belongs_to_the_day_of_its_last_card():
    played = Played(opening(), A_HAND[:-1]).play(A_HAND[-1], day=DAY + timedelta(1))
    played.play(mispay("a", 2000), day=DAY + timedelta(2))
    assert played.history().played.day == DAY + timedelta(1)


@pytest.mark.parametrize("about_it", [[mispay("a", 2000)], [NOTE], [count("bank", 9500)], [STRIKE]])
def test_a_hand_ends_with_the_last_entry_about_it_and_the_rest_is_its_aftermath(about_it):
    history = won().play(FUND, about_it, FUND, A_HAND, A_HAND).history()
    assert types(history.steps) == [*ITS_TYPES, "fund_bank", about_it[0]["type"]]
    assert (types(history.aftermath), len(history.played.script)) == (["fund_bank"], len(A_HAND))


def test_nothing_after_a_restated_bank_is_about_the_hand_before():
    history = won().play(count("bank", 8000), RESTATE, count("bank", 8000)).history()
    assert types(history.aftermath) == ["restate_bank", "count_cash"]


def test_a_gap_that_was_struck_does_not_end_a_hand():
    times = {"began": "2026-03-10T10:00:00Z", "ended": "2026-03-10T11:00:00Z"}
    gap = {"type": "record_gap", **times, "seats": {"Ana": 1}, "reason": "no tablet", "bank": 0, "box": 0}
    assert list(won().play(gap, STRIKE, mispay("a", 2000)).history().played.mispays) == ["a"]


def test_a_struck_entry_stays_in_the_history_but_is_no_part_of_the_hand():
    history = Played(opening(), A_HAND[:-1], expose("5h"), STRIKE, expose("2h")).history()
    assert [(step.struck, step.stands) for step in history.steps[-3:]] == [(True, False), (False, False), (False, True)]
    assert history.played.script == tuple(map(command, A_HAND))


def test_a_hand_whose_last_card_is_struck_is_in_play_again():
    assert not won().play(STRIKE).history().played.ended


def test_a_hand_whose_start_was_struck_never_was():
    played = Played(opening(), deal()[0], STRIKE, A_HAND)
    with refusal("unknown_hand", "There is no such hand."):
        played.history(0)
    with refusal("unknown_hand", "There is no such hand."):
        history_of([], USD)
    assert played.history(1).name == HAND


def test_a_strike_may_reach_back_through_a_hand_that_had_started():
    played = won().play(deal()[0], STRIKE, STRIKE, expose("5h"))
    assert played.history().played.script[-1] == c.Expose("5h")


def test_a_start_is_still_struck_after_the_next_hand_has_started():
    """So the first hand's history must be read past the start of the third."""
    played = won().play(deal(), {"type": "close_bets"}, deal()[0], [STRIKE] * 5, mispay("a", 2000))
    assert list(played.history().played.mispays) == ["a"]


def test_no_more_is_read_than_the_start_of_the_third_hand_after():
    entries = iter(won().play(A_HAND * 3).entries[FIRST:])
    assert history_of(entries, USD).name == HAND
    assert len(list(entries)) == len(A_HAND) - 1


def test_a_history_that_does_not_begin_with_a_hand_is_damage():
    place = "event 1 (table_opened.v1, table/M1/1 version 1)"
    with refusal("damaged_log", f"The log is damaged at {place}: a hand should start here. Run `cutbook verify`."):
        history_of(won().entries, USD)


@pytest.mark.parametrize("between", [[], [count("bank", 9000)]])
def test_a_strike_of_any_but_the_latest_entry_that_stands_is_damage(between):
    strike = won().play(STRIKE).entries[-1]
    forged = replace(strike, events=(replace(strike.events[0], version=STARTS),))
    problem = "it strikes an entry that does not stand"
    with refusal("damaged_log", f"The log is damaged at {strike.rows[0]}: {problem}. Run `cutbook verify`."):
        history_of([*won().play(between).entries[FIRST:], forged], USD)


def test_a_hands_people_are_those_who_entered_or_approved_any_of_it():
    played = won().play(STRIKE, by="Pat", second="Sam").play(expose("2h")).play(PASS, by="Kim")
    assert played.history().people == {"clerk", "Pat", "Sam"}
    assert types(played.history().before(played.entries[-3].position).steps) == ITS_TYPES
    assert played.history().before(played.position).aftermath == ()


def test_a_plain_command_has_no_time_or_place_and_has_the_label_that_its_bet_was_given():
    placed = bet(None, "Ben", 1000) | {"at": "2026-03-10T11:00:00Z", "meant_for": {"hand": HAND}}
    assert plain_command(Played(opening(), deal(), placed).entries[-1]) == command(bet("1", "Ben", 1000))


def test_what_stands_is_what_was_not_struck_even_if_the_run_begins_with_a_strike():
    entries = Played(opening(), STRIKE, FUND, deal(), STRIKE, STRIKE).entries[FIRST:]
    assert [entry.command.type for entry in standing(entries)] == ["fund_bank", "shuffle"]


def test_an_entry_is_given_as_soon_as_no_strike_can_reach_it():
    fund, strike = Played(opening(), FUND, STRIKE).entries[-2:]
    assert list(standing([fund] * MOST_STRIKES + [strike] * MOST_STRIKES)) == []
    entries = iter([fund] * (MOST_STRIKES + 2))
    assert (next(standing(entries)), len(list(entries))) == (fund, 1)
