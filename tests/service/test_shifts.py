"""Shifts, in every report; and the handover of one."""

from datetime import UTC, datetime, timedelta

import pytest

from cutbook.api.service.corrections import disputes
from cutbook.projections.reports import REPORTS
from cutbook.projections.views.unfinished import handover
from tests.support.drops import DAY, WIN, a_tenure, count_drop, drops, later, name_shifts, pull
from tests.support.play import CLOSE, count, mispay, opening
from tests.support.room import AUDITOR, NOON, SUPERVISOR, refused

THREE = {"day": "06:00", "swing": "14:00", "grave": "22:00"}


def revenue(room, **query):
    return [(row.gaming_day, row.shift, row.revenue) for row in room.report("revenue", by="shift", **query).rows]


def test_a_site_that_names_no_shifts_has_one(room):
    a_tenure(room)
    assert (revenue(room), drops(room, "shift")) == ([(DAY, "day", 600)], [("day",)])


def test_an_entrys_shift_goes_by_when_it_was_played_and_a_change_moves_none(either_room):
    room = either_room
    name_shifts(room, **THREE)
    room.play(opening(100_000, hand_fee=100), WIN)
    later(room, hours=14)  # 02:00, on the same gaming day
    room.play([one | {"at": (NOON + timedelta(hours=2)).isoformat()} for one in WIN], WIN)
    before = revenue(room)
    assert before == [(DAY, shift, 100) for shift in THREE]
    later(room, minutes=1)
    name_shifts(room, early="06:00", late="18:00")
    room.play(WIN)
    room.rebuild()
    assert sorted(revenue(room)) == sorted([*before, (DAY, "late", 100)])
    assert revenue(room, shift="GRAVE") == [(DAY, "grave", 100)]


def test_a_shift_goes_by_the_clock_on_the_wall_when_that_goes_back(rooms):
    room = rooms("la.db", timezone="America/Los_Angeles")
    name_shifts(room, evening="18:00", dawn="02:00")
    moments = [datetime(2026, 11, 1, hour, 30, tzinfo=UTC) for hour in (8, 9, 10)]  # 01:30, 01:30 again, and 02:30
    assert list(map(room.service.site().shift_of, moments)) == ["evening", "evening", "dawn"]


@pytest.mark.parametrize("shifts", [{"day": "06:00", "Day": "14:00"}, {"a": "06:00", "b": "6:00"}, {"a": "24:00"}])
def test_shifts_differ_in_name_and_start(room, shifts):
    with refused("invalid"):
        name_shifts(room, **shifts)


def test_a_box_pulled_a_little_into_the_next_shift_is_the_last_ones(room):
    name_shifts(room, **THREE)
    a_tenure(room)
    room.play(opening(), table="M2")
    later(room, hours=2, minutes=5)
    assert [pull(room), pull(room, "M2")] == ["D1", "D2"]
    assert drops(room, "table", "shift") == [("M1", "day"), ("M2", "day")]


ASKED = {"statement": {"player": "Ben"}, "player-activity": {"player": "Ben"}, "staff-activity": {"person": "clerk"}}
ASKED |= {"large-funding": {"over": 100}}


@pytest.mark.parametrize("name", REPORTS)
def test_every_report_is_filtered_and_grouped_by_shift(room, name):
    name_shifts(room, **THREE)
    for session in (1, 2):
        room.play(opening(100_000, hand_fee=100), WIN, mispay("a", 4100), CLOSE)
        room.propose(f"M1.{session}.1", bets={"a": {"stake": 800}})
        disputes.open_case(room.service, AUDITOR, disputes.Claim(hand=f"M1.{session}.1", claimant="Ben", claim="short"))
        count_drop(room, pull(room), 500)
        later(room, hours=4)
    grouped = room.report(name, by="shift", **ASKED.get(name, {})).rows
    assert {row.shift for row in grouped} == (set() if name in ("integrity", "roles") else {"day", "swing"})
    for shift in THREE:
        narrowed = room.report(name, shift=shift, **ASKED.get(name, {})).rows
        assert len(narrowed) == len([row for row in grouped if row.shift == shift])
    with refused("invalid", "They are: day, swing, grave"):
        room.report(name, shift="night", **ASKED.get(name, {}))


def test_the_handover_has_the_banks_boxes_debts_cases_and_unpulled_drops(room):
    room.play(opening(100_000, hand_fee=100), WIN, mispay("a", 4100))
    room.play(count("box", 900), second=SUPERVISOR)
    disputes.open_case(room.service, AUDITOR, disputes.Claim(hand="M1.1.1", claimant="Ben", claim="short"))
    with room.reading() as reader:
        sheet = handover(reader)
    assert [(one.banker, one.bank, one.cutter, one.box, one.box_variance) for one in sheet.tables] == [
        ("Ana", 95_900, "Lee", 1000, -100)
    ]
    assert [(one.kind, one.subject, one.amount) for one in sheet.unfinished] == [
        ("not_pulled", "M1", 100),
        ("debt", "M1.1.1", 100),
        ("case", "C1", None),
    ]
