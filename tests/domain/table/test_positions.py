"""A table put into a position that the record did not lead to: after a gap, carried over, or resumed for late play."""

from datetime import UTC, datetime

import pytest

from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.values import Limits, Position
from tests.support.deciding import at_table, command, refusal, typed
from tests.support.pile_play import pile_opening
from tests.support.play import CLOSE, PASS, bet, count, deal, hand, mispay, opening

BEGAN, ENDED = datetime(2026, 3, 10, 9, tzinfo=UTC), datetime(2026, 3, 10, 10, tzinfo=UTC)
SEATS = {"Eve": 7, "Ana": 1, "Ben": 9}
FOUND = {"seats": SEATS, "banker": "Ana", "bank": 4000, "box": 300}
GAP = command("record_gap", began=BEGAN.isoformat(), ended=ENDED.isoformat(), reason="no paper", **FOUND)
CARRY = command("carry_over", **FOUND)
NO_BANKER = {"banker": None, "bank": 0, "box": 0}
MONTE, PILES = opening()[0], pile_opening()[0]
RESUME = c.ResumeSession("the tablet came back")


def after_a_hand():
    return at_table(opening(), hand(bet("a", "Ben", 1000)))


def test_a_gap_records_the_table_as_it_was_found_and_as_the_record_had_it():
    (gap,) = after_a_hand().play(GAP | {"banker": "Eve", "fees": 200, "house_share": 150})
    was = {"banker_was": "Ana", "bank_was": 9000, "box_was": 250}
    assert gap == e.GapRecorded(
        BEGAN, ENDED, SEATS, "Eve", 4000, 300, fees=200, house_share=150, reason="no paper", **was
    )


def test_a_gap_is_timed_when_it_ended():
    assert typed(GAP | {"at": BEGAN.isoformat()})[0].at == ENDED


def test_after_a_gap_the_same_bankers_tenure_goes_on_and_earlier_counts_and_hands_are_closed():
    table = after_a_hand()
    table.play(count("box", 200), count("bank", 8000), GAP)
    position = Position(
        table="M1", session=1, currency="USD", cutter="Lee", hands=1, tenure=1, deals=1, funded=True, **FOUND
    )
    assert (table.table.position, list(table.table.seats)) == (position, ["Ana", "Eve", "Ben"])
    table.refuses(mispay("a", 1100), "no_hand", "No hand is in play.")
    table.refuses(command("restate_bank", reason="x"), "not_counted", "Two people must count the bank first.")


@pytest.mark.parametrize(
    ("found", "banker", "tenure", "funded"),
    [
        ({"banker": "Eve", "bank": 1}, "Eve", 2, True),
        ({"banker": "Eve", "bank": 0}, "Eve", 2, False),
        ({"bank": 0}, "Ana", 1, True),
        (NO_BANKER, None, 1, False),
    ],
)
def test_after_a_gap_another_banker_begins_a_tenure(found, banker, tenure, funded):
    table = at_table(opening(), GAP | found).table
    assert (table.banker, table.tenure, table.funded) == (banker, tenure, funded)


def test_a_gap_ends_a_tie():
    tie = command("cut_for_bank", cards={"Ana": "2s", "Ben": "2h"})
    assert at_table(opening()[:3], tie, GAP | NO_BANKER).table.tied == ()


def test_a_gap_is_between_hands_ends_after_it_began_and_leaves_whole_chips():
    table = at_table(opening(chip=100))
    why = "A gap must end after it began. Check its dates and times."
    table.refuses(GAP | {"ended": GAP["began"]}, "wrong_time", why, "began")
    for cash in ("bank", "box"):
        table.refuses(GAP | {cash: 150}, "not_whole_chips", "$1.50 cannot be made from chips of $1.", "amount")
    table.play(deal()[0])
    table.refuses(GAP, "hand_in_play", "Finish hand M1.1.1, or void it as a misdeal, before a gap.")


def test_a_gap_has_no_share_of_a_cut_where_there_is_no_cutter():
    table, gap = at_table(PILES), GAP | {"box": 0}
    table.refuses(
        gap | {"house_share": 1}, "no_cutter", "This table has no Cutter, so no share of a cut.", "house_share"
    )
    assert table.play(gap | {"fees": 200})[0].fees == 200


@pytest.mark.parametrize("asked", [GAP, CARRY], ids=["gap", "carried"])
def test_a_position_is_one_that_a_table_could_have(asked):
    table = at_table(MONTE)
    table.refuses(asked | {"seats": {"Ana": 1, "Ben": 1}}, "seat_taken", "Seat 1 is taken.", "seat")
    table.refuses(
        asked | {"seats": {"Lee": 1}}, "cutter_cannot_play", "Lee is the Cutter, who does not play.", "player"
    )
    table.refuses(asked | {"banker": "Cho"}, "not_seated", "Cho has no seat at this table.", "player")
    for cash in ("bank", "box"):
        table.refuses(asked | NO_BANKER | {cash: 100}, "no_banker", "A bank or a box needs a banker.")
    at_table(PILES).refuses(asked, "no_cutter", "This table has no Cutter, so no box.")


def test_play_goes_on_from_a_carried_position():
    table = at_table(MONTE)
    carried = e.PositionCarried(SEATS, "Ana", bank=4000, box=300, deals=2, hands=5, limits=None)
    assert table.play(CARRY | {"deals": 2, "hands": 5}) == [carried]
    position = Position(
        table="M1", session=1, currency="USD", cutter="Lee", hands=5, tenure=1, deals=2, funded=True, **FOUND
    )
    assert table.table.position == position


@pytest.mark.parametrize(("bank", "reason"), [(0, "declined"), (1, "voluntary")])
def test_a_carried_bank_is_funded_if_it_holds_anything(bank, reason):
    assert at_table(MONTE, CARRY | {"bank": bank}).play(PASS)[-1].reason == reason


def test_a_position_is_carried_only_to_a_table_that_has_just_opened():
    emptied = [*opening(players=("Ana", "Ben")), *(command("unseat_player", player=one) for one in ("Ben", "Ana"))]
    for so_far in (opening()[:2], emptied):
        at_table(so_far).refuses(
            CARRY, "cannot_carry", "A position can only be carried to a table that has just opened."
        )


def test_carried_limits_are_a_bankers_and_follow_the_rules_for_limits():
    table, carry = at_table(PILES), CARRY | {"box": 0, "limits": {"min_bet": 200, "max_bet": 500}}
    table.refuses(carry | NO_BANKER, "no_banker", "Limits need a banker.")
    at_table(MONTE).refuses(carry, "not_in_this_game", "Monte Bank has no banker's limits.")
    table.play(carry)
    assert table.table.limits == Limits(200, 500)


def test_a_carried_tie_is_between_two_or_more_seated_players_with_no_banker():
    table, why = at_table(MONTE), "A tie is between two or more seated players, with no banker."
    table.refuses(CARRY | {"tied": ["Eve", "Ben"]}, "wrong_players", why)
    for tied in (["Eve"], ["Eve", "Eve"], ["Eve", "Ben", "Cho"]):
        table.refuses(CARRY | NO_BANKER | {"tied": tied}, "wrong_players", why)
    table.play(CARRY | NO_BANKER | {"tied": ["Eve", "Ben"]})
    assert table.table.tied == ("Eve", "Ben")


def test_late_play_resumes_from_just_before_the_close_with_an_empty_box():
    table = after_a_hand()
    table.play(deal(), CLOSE)
    seats = {"Ana": 1, "Ben": 2, "Cho": 3, "Dev": 4}
    resumed = e.PositionCarried(
        seats, "Ana", bank=9000, box=0, deals=1, hands=2, limits=None, late_reason=RESUME.reason
    )
    assert table.play(RESUME) == [resumed]
    assert table.play(deal()[0])[0].hand == "M1.1.3"


def test_late_play_keeps_the_limits_or_the_tie_that_the_close_ended():
    limited = at_table(pile_opening(), command("set_limits", min_bet=200, max_bet=500), CLOSE, RESUME)
    tied = at_table(opening()[:3], command("cut_for_bank", cards={"Ana": "2s", "Ben": "2h"}), CLOSE, RESUME)
    assert (limited.table.limits, tied.table.tied) == (Limits(200, 500), ("Ana", "Ben"))


def test_only_a_closed_session_is_resumed():
    with refusal("table_open", "Late play is for a session that has closed. Record this as ordinary play."):
        at_table(opening(), count("bank", 10_000)).play(RESUME)
