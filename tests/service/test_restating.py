"""When the record and the cash have parted: a count at a relief, a bank restated, and a gap."""

from datetime import timedelta

import pytest

from cutbook.api.service.access import Caller
from cutbook.projections.exports.playlog import PlayQuery, play_log
from cutbook.projections.views.count_sheet import count_sheet
from cutbook.projections.views.slip import slips
from tests.support.drops import WIN, close, count_drop, drops, entry, later, pull
from tests.support.play import CLOSE, PASS, STRIKE, bet, count, deal, hand, mispay, opening
from tests.support.play import play_log as play_log_of
from tests.support.room import CLERK, NOON, SUPERVISOR, of_type, refused

RESTATE = {"type": "restate_bank", "reason": "a funding was never keyed"}
OTHER_CLERK = Caller("other", "clerk", "api")


def gap(**found):
    times = {"began": NOON.isoformat(), "ended": (NOON + timedelta(minutes=20)).isoformat()}
    usual = {"seats": {"Ana": 1, "Ben": 2, "Dev": 4}, "banker": "Ana", "bank": 9000, "box": 1400, "fees": 700}
    return {"type": "record_gap", "reason": "the tablet died", **times, **usual, **found}


def exceptions(room, kind):
    return [row.amount for row in room.report("exceptions", kind=kind).rows]


def test_a_bank_that_is_restated_pays_what_it_really_holds(either_room):
    room, large = either_room, hand(bet("b", "Cho", 100_000))
    room.play(opening(55_000), WIN)
    room.play(count("bank", 150_000), second=OTHER_CLERK)
    with refused("second_person_needed"):
        room.play(RESTATE)
    (restated,) = room.play(RESTATE, second=SUPERVISOR)
    assert (restated.was, restated.bank, room.table().bank_variance) == (51_000, 150_000, 0)
    assert [one["paid"] for one in of_type(room.play(large), "bet_paid")] == [100_000]
    room.play(CLOSE)
    books = room.balances()
    assert books["players:Ana"] == -104_000 + 13_000  # What she lost, less her half of the cuts: the $990 was her own.
    assert ("suspense" in books, exceptions(room, "bank_restated"), room.findings()) == (False, [99_000], [])


def test_a_bank_is_restated_only_between_hands_to_a_count_that_still_holds(room):
    room.play(opening(), WIN)
    for code, before in [
        ("not_counted", []),
        ("nothing_changes", [count("bank", 6000)]),
        ("not_counted", [count("bank", 7000), {"type": "fund_bank", "amount": 100}]),
        ("hand_in_play", [count("bank", 7000), *deal()]),
    ]:
        with refused(code):
            room.play(before, RESTATE, by=SUPERVISOR, second=CLERK)
    room.play(count("bank", 7000), RESTATE, by=SUPERVISOR, second=CLERK)
    with refused("nothing_to_strike"):
        room.play(STRIKE, by=SUPERVISOR)


@pytest.mark.parametrize("recount", [[count("bank", 7000), RESTATE], [gap()]])
def test_the_hand_before_a_recount_is_still_replayed_and_amended(room, recount):
    room.play(opening(), WIN)
    later(room, minutes=20)
    room.play(recount, count("box", 1000), deal()[0], STRIKE, by=SUPERVISOR, second=CLERK)
    assert room.replay().steps[-1].scene.hand
    room.amend(bets={"a": {"stake": 2000}})
    assert (room.replay().bank_notice, room.findings()) == (None, [])


def test_a_gap_takes_the_table_as_it_is_found_and_its_revenue_is_shown_apart(either_room):
    room = either_room
    room.play(opening(hand_fee=100), WIN)
    later(room, minutes=25)
    room.play(gap(house_share=300), second=SUPERVISOR)
    table = room.table()
    assert (table.seats, table.bank, table.box, table.tenure) == ({"Ana": 1, "Ben": 2, "Dev": 4}, 9000, 1400, 1)
    room.play(CLOSE)
    (row,) = room.report("revenue").rows
    assert (row.hand_fees, row.house_share, row.not_from_cards, row.revenue) == (100, 700, 1000, 1800)
    count_drop(room, pull(room), 1800)
    assert (drops(room, "variance"), exceptions(room, "gap"), room.findings()) == ([(0,)], [1000], [])
    close(room)
    assert entry(room)["Revenue not derived from cards"] == -1000


def test_a_gap_takes_two_people_of_whom_one_is_a_supervisor(room):
    room.play(opening())
    later(room, minutes=20)
    for code, by, second in [
        ("second_person_needed", SUPERVISOR, None),
        ("not_permitted", CLERK, OTHER_CLERK),
        ("own_entry", SUPERVISOR, SUPERVISOR),
    ]:
        with refused(code):
            room.play(gap(), by=by, second=second)
    room.play(gap(banker="Ben"), by=SUPERVISOR, second=CLERK)
    assert (room.table().banker, room.table().tenure) == ("Ben", 2)


@pytest.mark.parametrize(
    ("code", "found"),
    [
        ("wrong_time", {"ended": NOON.isoformat()}),
        ("not_seated", {"banker": "Cho"}),
        ("no_banker", {"banker": None}),
        ("seat_taken", {"seats": {"Ana": 1, "Ben": 1}}),
        ("cutter_cannot_play", {"seats": {"Ana": 1, "Lee": 2}}),
    ],
)
def test_a_gap_leaves_a_table_that_could_be(room, code, found):
    room.play(opening())
    later(room, minutes=20)
    with refused(code):
        room.play(gap(**found), second=SUPERVISOR)


def minutes(number):
    return (NOON + timedelta(minutes=number)).isoformat()


def test_a_gap_is_not_booked_twice_nor_over_a_hand_nor_on_a_mistyped_day(room):
    room.play(opening())
    later(room, minutes=20)
    room.play(gap(), second=SUPERVISOR)
    later(room, minutes=10)
    room.play(WIN, CLOSE)
    later(room, minutes=30)
    room.play(opening(), deal()[0], STRIKE)
    later(room, minutes=1)
    for code, words, began, ended in [
        ("already_done", "is recorded already", 5, 25),
        ("wrong_time", "Hand M1.1.1 was recorded within", 20, 50),
        ("wrong_time", "a day at most", -3000, 0),
        ("wrong_time", "over a day after", -3000, -2900),
    ]:
        with refused(code, words):
            room.play(gap(began=minutes(began), ended=minutes(ended)), second=SUPERVISOR)
    room.play(gap(began=minutes(30), ended=minutes(61)), second=SUPERVISOR)
    assert room.report("revenue").totals["not_from_cards"] == 1400


def test_a_mistyped_gap_is_undone_by_a_supervisor_and_leaves_its_own_drop(room):
    room.play(opening(hand_fee=100), WIN)
    before = room.table()
    later(room, minutes=20)
    room.play(gap(fees=70_000, banker="Ben"), second=SUPERVISOR)
    pull(room)
    with refused("second_person_needed"):
        room.play(STRIKE)
    room.play(STRIKE, second=SUPERVISOR)
    assert (room.table(), drops(room, "drop", "expected")) == (before, [("D1", 100)])
    room.play(mispay("a", 4100), gap(), second=SUPERVISOR)
    assert (drops(room, "drop", "expected"), exceptions(room, "gap")) == ([("D1", 800)], [700])
    assert (room.report("revenue").total, room.owed(), room.findings()) == (800, [("Ben", "Ana", 100)], [])


def test_paper_for_the_time_of_a_gap_is_not_imported_unless_that_is_insisted_on(room):
    room.play(opening())
    later(room, minutes=20)
    room.play(gap(), CLOSE, second=SUPERVISOR)
    paper = play_log_of([one | {"at": minutes(10)} for one in (*opening(), *WIN, CLOSE)])
    summary, lines = room.take(paper, "paper.jsonl")
    assert not summary.recorded and "would count twice" in str([line.problems for line in lines])
    summary, lines = room.take(paper, "paper.jsonl", record_anyway=True)
    assert summary.recorded, [line.problems for line in lines]


def test_a_play_log_goes_on_from_the_restated_bank(room, rooms):
    room.play(opening(), WIN)
    room.play(count("bank", 50_000), RESTATE, hand(bet("b", "Cho", 40_000)), CLOSE, by=SUPERVISOR, second=CLERK)
    with room.reading() as reader:
        log = b"".join(play_log(reader, PlayQuery()))
    assert (copy := rooms("copy.db")).take(log, "play.jsonl")[0].recorded
    assert copy.balances() == room.balances()


def test_a_slip_has_the_cash_that_was_counted_and_each_cutters_part(room):
    def relief(cutter):
        return {"type": "relieve_cutter", "cutter": cutter}

    room.play(opening(100_000), WIN, count("box", 800), relief("Marta"), second=SUPERVISOR)
    room.play(
        WIN,
        WIN,
        count("box", 2800),
        relief("Otis"),
        WIN,
        relief("Pia"),
        WIN,
        count("box", 4700),
        PASS,
        second=SUPERVISOR,
    )
    with room.reading() as reader:
        (slip,) = slips(reader, "M1.1-1")
    assert (slip.settlement.cut, slip.cash, slip.into_the_drop) == (5000, 4700, 2200)
    assert [(one.cutter, one.cut, one.variance) for one in slip.cutters] == [
        ("Lee", 1000, -200),
        ("Marta", 2000, 0),
        ("Otis", 1000, None),
        ("Pia", 1000, None),
    ]
    assert [row.cutters for row in room.report("variances").rows] == [["Lee"], ["Otis", "Pia"]]
    count_drop(room, pull(room), 2200)
    with room.reading() as reader:
        parts = count_sheet(reader, "D1", with_figures=True).figures.parts
    assert {one.cutter: one.box_variance for one in parts} == {"Pia": 0, "Lee": -200, "Marta": 0, "Otis or Pia": -100}
    assert "a box of $10, which was counted $2 short" in room.words("M1.1.1")
