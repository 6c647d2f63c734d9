"""Approved terms, and what departs from them."""

from datetime import timedelta

import pytest

from cutbook.api.service.house import policies, registering, staffing
from cutbook.projections.views.terms import terms_list
from tests.support.play import CLOSE, PASS, STRIKE, bet, hand, opening, play_log
from tests.support.players import approve_terms, bar, exceptions, hire, register, seat
from tests.support.room import ADMIN, AUDITOR, CONTROLLER, NOON, OTHER_SUPERVISOR, SUPERVISOR, refused

CROOKED = opening(players=("ROBIN", "Ben"), cut_percent=100, house_percent=0)
RELIEF = {"type": "relieve_cutter", "cutter": "A Friend"}


@pytest.fixture
def house(either_room):
    hire(either_room, Lee="cutter", Robin="clerk")
    approve_terms(either_room)
    return either_room


def test_with_no_terms_nothing_departs_nor_does_play_from_before_the_first(room):
    hire(room, Robin="clerk")
    room.play(CROOKED, CLOSE)
    approve_terms(room, start="2026-03-11")
    room.play(CROOKED)
    assert exceptions(room) == []


def test_a_clerks_own_terms_and_own_bank_are_exceptions(house):
    house.play(opening(), CLOSE)
    assert exceptions(house) == []
    house.play(CROOKED, RELIEF)
    house.play(opening()[0], table="M9")
    assert [detail for _, detail in exceptions(house)] == [
        "in session M1.2, the table departs from its terms, Monte: the cut is 100%, not 25%; "
        "the house's share is 0%, not 50%",
        "in session M1.2, ROBIN takes a seat, and has the name of a member of staff",
        "in session M1.2, the Cutter, A Friend, is not on the staff",
        "in session M9.1, the table has no approved terms",
    ]
    assert house.findings() == []


def test_staff_are_known_in_a_seat_by_a_registered_name_or_a_link_until_they_leave(house):
    walk_in, linked = register(house, "robin"), register(house, "Robin Patel")
    house.play(opening(), seat(linked, 6))
    registering.link(house.service, SUPERVISOR, linked, "Robin")
    house.play(opening(), seat(walk_in), seat(linked, 6), table="M2")
    staffing.change(house.service, ADMIN, "Robin", active=False)
    house.play(seat(walk_in))
    assert [row.table for row in house.report("exceptions", kind="staff_in_seat").rows] == ["M2", "M2"]


def test_by_policy_a_departure_needs_a_supervisor_and_the_approved_does_not(house):
    policies.set_policy(house.service, ADMIN, "supervisor_for_departures", on=True)
    house.play(opening())
    size = house.service.log.size()
    for command, table in ((CROOKED[0], "M2"), (seat("Robin"), "M1"), (RELIEF, "M1")):
        with refused("second_person_needed", "This needs a supervisor's approval: "):
            house.play(command, table=table)
    with refused("not_permitted"):
        house.play(RELIEF, second=AUDITOR)
    assert house.service.log.size() == size
    house.play(RELIEF, second=SUPERVISOR, key="once")
    house.play(RELIEF, key="once")
    house.play(seat("Robin"), by=SUPERVISOR)
    house.take(play_log([CROOKED[0]], table="M2"), "play.jsonl")
    listed = [(row.kind, row.second) for row in house.report("exceptions").rows[1:]]
    assert listed == [("cutter_not_on_staff", "supervisor"), ("staff_in_seat", None), ("other_terms", None)]


def test_terms_hold_by_the_day_played_and_a_later_approval_replaces_them_from_its_day(room):
    hire(room, Lee="cutter")
    approve_terms(room, tables=("M1", "m1", "M2"))
    approve_terms(room, "High", rules={"min_bet": 2500})
    approve_terms(room, " MONTE ", rules={"min_bet": 500}, start="2026-03-12")
    approve_terms(room, "Piles", ("B1",), "banker_and_broker", rules={"cut_percent": 10})
    with refused("already_done"):
        approve_terms(room, "Piles", ("B1",), "banker_and_broker")
    room.play({"type": "open_table", "game": "banker_and_broker"}, table="B1")
    room.clock.now += timedelta(days=2)
    for min_bet, days_ago in ((100, 1), (2500, 1), (500, 0), (2500, 0), (500, 1), (100, 0)):
        at = {"at": (room.clock.now - timedelta(days=days_ago)).isoformat()}
        room.play(opening(min_bet=min_bet)[0] | at, CLOSE | at)
    assert [detail[:15] for _, detail in exceptions(room, kind="other_terms")] == ["in session M1.5", "in session M1.6"]
    approve_terms(room, "High", ())
    with room.reading() as reader:
        listed = [(one.name, one.status, str(one.last_day), one.tables) for one in terms_list(reader).terms]
    assert listed[1:] == [
        ("Monte", "in_force", "None", ("M1",)),
        ("High", "past", "2026-03-11", ("M1",)),
        ("Monte", "past", "2026-03-11", ("M1", "M2")),
    ]


def test_an_overlong_tenure_alerts_the_floor_and_is_one_exception(house):
    def after(minutes, *commands):
        house.clock.now = NOON + timedelta(minutes=minutes)
        alerts = house.live().alerts
        if commands:
            house.play(*commands, second=SUPERVISOR)
        return "Banker over the time limit" in alerts

    approve_terms(house, tenure_minutes=60)
    house.play(opening())
    assert not after(30, PASS, STRIKE)  # A pass that is taken back starts no clock.
    approve_terms(house, tenure_minutes=500)  # The table keeps the terms that it opened with.
    assert not after(60, hand(bet("a", "Ben", 500)))
    assert after(61) and exceptions(house, kind="overlong_tenure") == []
    assert after(62, hand(bet("a", "Ben", 500))) and after(70, PASS)
    assert not after(130) and after(131, CLOSE)
    expected = [
        ("overlong_tenure", f"{banker} has held the bank since 2026-03-10 {since}, beyond the limit of 60 minutes")
        for banker, since in (("Ana", "12:00"), ("Ben", "13:10"))
    ]
    assert exceptions(house, kind="overlong_tenure") == expected
    assert house.findings() == []  # Its read models were made an entry at a time, and are checked in one pass.


def test_an_opening_that_is_timed_before_the_first_terms_is_held_to_todays(house):
    house.play(CROOKED[0] | {"at": (NOON - timedelta(days=6)).isoformat()})
    assert [kind for kind, _ in exceptions(house)] == ["other_terms"]


def test_terms_hold_for_a_table_in_any_case(house):
    house.play(opening(), table="m1")
    assert exceptions(house) == []


def test_no_supervisor_approves_their_own_seat(house):
    hire(house, supervisor="supervisor")
    policies.set_policy(house.service, ADMIN, "supervisor_for_departures", on=True)
    house.play(opening())
    for who in ({"by": SUPERVISOR}, {"second": SUPERVISOR}):
        with refused("own_entry", "their own seat"):
            house.play(seat("Supervisor"), **who)
    house.play(seat("Supervisor"), by=SUPERVISOR, second=OTHER_SUPERVISOR)


def test_a_seat_under_a_barred_players_name_is_an_exception_until_the_two_are_told_apart(room):
    bar(room, barred := register(room, "Boris Barrow", "777"))
    walk_in, with_a_card = register(room, "boris barrow"), register(room, "Boris Barrow", "778")
    room.play(opening(), seat(walk_in, 5), seat("BORIS BARROW", 6), seat("777", 7), seat(with_a_card, 8))
    with refused("not_permitted", "only a supervisor"):
        registering.tell_apart(room.service, CONTROLLER, barred, walk_in)
    registering.tell_apart(room.service, SUPERVISOR, barred, walk_in)
    room.play(opening(), seat(walk_in), table="M2")
    assert [kind for kind, _ in exceptions(room)] == ["barred_namesake"] * 3


def test_only_a_supervisor_parts_a_barred_players_names(room):
    room.play(opening())
    barred, other = register(room, "Boris Barrow"), register(room, "B Barrow")
    registering.merge(room.service, SUPERVISOR, barred, other)
    registering.link(room.service, SUPERVISOR, other, "Ben")
    bar(room, barred)
    for part, *whom in ((registering.unlink, other, "Ben"), (registering.undo_merge, barred)):
        with refused("not_permitted", "only a supervisor"):
            part(room.service, CONTROLLER, *whom)
        part(room.service, SUPERVISOR, *whom)
