"""What a drop should hold, who may count it, and what becomes of a variance."""

from datetime import timedelta

import pytest

from cutbook.api.service.access import Caller
from cutbook.api.service.corrections.voiding import void_session
from cutbook.api.service.house import counting, policies, pulling
from cutbook.projections.drop_boxes import DropBoxes
from cutbook.projections.views.count_sheet import count_sheet
from cutbook.projections.views.feed import FeedQuery, feed
from tests.support.drops import (
    DAY,
    FIRST,
    SECOND,
    WIN,
    a_tenure,
    close,
    count_drop,
    drops,
    entry,
    later,
    pull,
    sign_off,
    tally,
)
from tests.support.play import CLOSE, PASS, STRIKE, count, opening
from tests.support.room import ADMIN, AUDITOR, CLERK, CONTROLLER, NOON, SUPERVISOR, plain, refused


def sheet(room, drop="D1"):
    with room.reading() as reader:
        return count_sheet(reader, drop, with_figures=True)


def test_a_drop_is_the_fees_and_the_settled_shares_between_two_pulls(either_room):
    room = either_room
    room.play(opening(100_000, hand_fee=100), WIN)
    pull(room)  # The cut is still in the Cutter's box.
    later(room, minutes=10)
    room.play(WIN, PASS)
    assert drops(room, "drop", "expected", "status") == [("D1", 100, "not_counted"), (None, 1100, "not_pulled")]
    room.play(CLOSE)
    pull(room)
    count_drop(room, "D2", 1075)
    assert drops(room) == [("D1", 100, None, None), ("D2", 1100, 1075, -25)]
    assert drops(room, "expected", "counted", "variance", "not_counted", by="table") == [(1200, 1075, -25, 100)]
    behind = [(row.hand, row.tenure, row.amount) for row in room.report("drop-contents", drop="D2").rows]
    assert behind == [("M1.1.2", None, 100), (None, "M1.1-1", 1000)]
    assert (room.report("revenue").total, room.balances()["variances:M1:drop"], room.findings()) == (1200, -25, [])
    room.rebuild()
    assert drops(room) == [("D1", 100, None, None), ("D2", 1100, 1075, -25)]


def test_a_pull_entered_afterwards_splits_the_play_by_its_time(room):
    room.play(opening(100_000, hand_fee=100), WIN)
    later(room, minutes=30)
    room.play(WIN, WIN)
    pull(room)
    pull(room, at=NOON + timedelta(minutes=10))
    assert sorted(drops(room, "drop", "expected")) == [("D1", 200), ("D2", 100)]


def test_a_missed_pull_splits_a_counted_drop_only_if_that_is_confirmed(room):
    room.play(opening(100_000, hand_fee=100), WIN)
    later(room, minutes=30)
    room.play(WIN)
    count_drop(room, pull(room), 100)
    with refused("already_counted", "within drop D1"):
        pull(room, at=NOON + timedelta(minutes=10))
    pull(room, at=NOON + timedelta(minutes=10), splits_a_counted_drop=True)
    assert drops(room) == [("D2", 100, None, None), ("D1", 100, 100, 0)]
    assert (sheet(room).figures.expected_when_counted, room.report("exceptions", kind="drop_split").rows != []) == (
        200,
        True,
    )


def test_a_strike_takes_its_chips_from_the_box_that_is_on_the_table_then(room):
    a_tenure(room)
    pull(room)
    later(room, minutes=1)
    room.play(STRIKE, second=SUPERVISOR)
    room.play(WIN, PASS)
    assert drops(room, "drop", "expected") == [("D1", 600), (None, -500 + 100 + 1000)]


def test_a_shortage_in_the_cutters_box_is_expected_to_be_missing_from_the_drop(room):
    room.play(opening(), WIN)
    room.play(count("box", 800), second=SUPERVISOR)
    room.play(PASS)
    count_drop(room, pull(room), 300)
    assert drops(room) == [("D1", 300, 300, 0)]
    assert [(row.kind, row.cutters, row.variance) for row in room.report("variances").rows] == [("box", ["Lee"], -200)]
    assert room.report("revenue").total == 500


@pytest.mark.parametrize(("at_cage", "expected"), [(False, 600 + 500), (True, 600)])
def test_the_houses_debt_goes_through_the_box_unless_it_is_settled_at_the_cage(room, at_cage, expected):
    a_tenure(room)
    room.amend(bets={"a": {"stake": 8000}})
    room.settle(None, at_cage=at_cage)
    assert drops(room, "expected") == [(expected,)]


def test_late_play_joins_the_drop_of_its_time_and_lapses_a_sign_off(room):
    room.play(opening(100_000, hand_fee=100), WIN, CLOSE)
    later(room, hours=1)
    count_drop(room, pull(room), 1000)
    sign_off(room, "D1")
    assert drops(room, "variance", "status") == [(400, "signed_off")]
    at = (NOON + timedelta(minutes=5)).isoformat()
    room.play([one | {"at": at} for one in WIN], late=1, by=SUPERVISOR)
    assert drops(room, "expected", "variance", "status") == [(1200, -200, "needs_sign_off")]
    with refused("drop_moved_on", "now $2 short"):
        sign_off(room, "D1", variance=400)
    assert (sign_off(room, "D1", variance=-200).variance, room.findings()) == (-200, [])


def test_a_void_session_leaves_the_drop_of_its_own_time(room):
    room.play(opening(100_000, hand_fee=100), WIN, CLOSE)
    pull(room)
    later(room, hours=1)
    void_session(room.service, CONTROLLER, SUPERVISOR, "M1", 1, "entered twice")
    assert drops(room, "drop", "expected") == [("D1", 0)]


def test_a_pull_takes_two_people_a_table_and_a_time_that_has_been(room):
    a_tenure(room)
    for code, asked in {
        "second_person_needed": {"second": None},
        "own_entry": {"second": CLERK},
        "not_permitted": {"second": AUDITOR},
        "unknown_table": {"table": "M9"},
        "wrong_time": {"at": NOON + timedelta(hours=1)},
        "invalid": {"shift": "swing"},
    }.items():
        with refused(code):
            pull(room, **asked)
    assert (pull(room, key="k"), pull(room, key="k")) == ("D1", "D1")
    with refused("already_done", "as drop D1"):
        pull(room)
    with refused("key_reused"):
        pull(room, key="k", label="another box")


def test_the_first_pull_at_an_old_table_asks_when_its_box_was_last_emptied(room):
    room.play(opening(100_000, hand_fee=100), WIN)
    later(room, days=30)
    room.play(WIN, WIN)
    with refused("ambiguous", "goes back to 10 Mar 2026"):
        pull(room)
    with refused("second_person_needed", "leaves $1 of earlier play in no drop"):
        pull(room, second=FIRST, since=room.clock.now - timedelta(hours=8))
    pull(room, since=room.clock.now - timedelta(hours=8))
    assert [row.amount for row in room.report("exceptions", kind="left_out_of_drop").rows] == [100]
    assert drops(room, "expected", "status") == [(100, "before_first_pull"), (200, "not_counted")]


def test_a_withdrawn_pull_gives_what_it_held_to_the_next(room):
    a_tenure(room)
    pulling.withdraw(room.service, SUPERVISOR, pull(room), "the wrong table")
    with refused("pull_withdrawn"):
        tally(room, "D1", 600)
    count_drop(room, pull(room), 600)
    with refused("already_counted", "Order a recount first"):
        pulling.withdraw(room.service, SUPERVISOR, "D2", "again")
    assert (drops(room), room.findings()) == ([("D2", 600, 600, 0)], [])


def test_no_figure_is_given_out_until_two_people_agree(room):
    a_tenure(room)
    assert (tally(room, pull(room), 7777), tally(room, "D1", 5555)) == ("waiting_for_second",) * 2  # put right
    with room.reading() as reader:
        shown = plain([sheet(room), [item.event for item in feed(reader.log, FeedQuery(), only_play=False).events]])
    assert "'pieces'" not in str(shown) and "55" not in str(shown[0]["history"][-1]["words"])
    assert (shown[0]["figures"], shown[0]["counted_by"]) == (None, ["Ines"])
    assert [row.person for row in room.report("exceptions", kind="count_replaced").rows] == ["Ines"]
    assert tally(room, "D1", 600, SECOND) == "differed"
    with refused("counts_differ", "counted afresh"):
        tally(room, "D1", 600, SECOND, attempt=1)
    assert (sheet(room).counted_by, drops(room)) == ([], [("D1", 600, None, None)])
    with refused("invalid", "$0.05 is not among the denominations"):
        counting.count(room.service, FIRST, "D1", counting.OwnCount({5: 1}))
    count_drop(room, "D1", 600)
    with refused("already_counted", "by Ines and Omar"):
        tally(room, "D1", 600, CONTROLLER)
    with refused("unknown_drop"):
        tally(room, "D2", 600)


@pytest.mark.parametrize("name", ["clerk", "LEE"])
def test_whoever_recorded_or_cut_at_a_table_neither_counts_nor_signs_off_its_drop(room, name):
    a_tenure(room)
    pull(room)
    with refused("own_entry", "recorded or cut at table M1"):
        tally(room, "D1", 600, Caller(name, "controller", "api"))
    count_drop(room, "D1", 500)
    with refused("own_entry", "recorded or cut at table M1"):
        sign_off(room, "D1", Caller(name, "controller", "api"))


@pytest.mark.parametrize(
    ("counted", "status"), [(500, "counted"), (700, "counted"), (499, "needs_sign_off"), (701, "needs_sign_off")]
)
def test_a_variance_above_the_tolerance_is_signed_off_by_a_third_person(room, counted, status):
    policies.set_figures(room.service, ADMIN, policies.SiteFigures(drop_tolerance=100))
    a_tenure(room)
    with refused("not_counted"):
        sign_off(room, pull(room))
    count_drop(room, "D1", counted)
    assert drops(room, "status") == [(status,)]
    with refused("nothing_changes" if status == "counted" else "own_entry"):
        sign_off(room, "D1", FIRST)
    if status != "counted":
        sign_off(room, "D1")
        with refused("already_done"):
            sign_off(room, "D1")


def test_a_recount_takes_back_the_first_counts_variance_and_is_signed_off_whatever_it_finds(room):
    a_tenure(room)
    count_drop(room, pull(room), 6000)
    with refused("own_entry"):
        counting.order_recount(room.service, FIRST, "D1", "a nought too many")
    counting.order_recount(room.service, CONTROLLER, "D1", "a nought too many")
    count_drop(room, "D1", 600)
    assert drops(room, "variance", "status") == [(0, "needs_sign_off")]
    sign_off(room, "D1")
    assert (drops(room, "variance", "status"), room.findings()) == ([(0, "signed_off")], [])
    assert "variances:M1:drop" not in room.balances()


def test_verify_works_the_expected_figure_out_again(room, monkeypatch):
    a_tenure(room)
    honest = DropBoxes.drop
    with monkeypatch.context() as crooked:  # It expects just what the thief has left.
        crooked.setattr(DropBoxes, "drop", lambda *asked: honest(*asked)._replace(expected=100))
        count_drop(room, pull(room), 100)
    (finding,) = room.findings()
    assert "expected" in str(finding) and "drop" in str(finding)


def test_a_count_after_the_close_is_booked_on_the_open_day_and_points_back(either_room):
    room, next_day = either_room, DAY + timedelta(1)
    a_tenure(room)
    pull(room)
    later(room, days=1)
    close(room)
    as_closed = drops(room, to=str(DAY)), entry(room)
    count_drop(room, "D1", 550)
    close(room, next_day)
    assert (drops(room, to=str(DAY)), entry(room)) == as_closed
    assert as_closed == (
        [("D1", 600, None, None)],
        {"Not yet counted": 600, "The house's share of the cut": -500, "Hand fees": -100},
    )
    assert drops(room, "gaming_day", "variance", "booked_on", start=str(next_day)) == [(DAY, -50, next_day)]
    assert entry(room, next_day) == {
        "Cash counted, for 2026-03-10": 550,
        "Not yet counted, for 2026-03-10": -600,
        "Over and short, in drops for 2026-03-10": 50,
    }
