"""A request is let in by one role, which may have changed by the time that it takes the log's lock."""

from datetime import timedelta

import pytest

from cutbook.api.service.access import Can
from cutbook.api.service.house import registering, staffing
from tests.support.drops import FIRST, WIN, later, pull
from tests.support.play import STRIKE, opening
from tests.support.players import bar, hire, register
from tests.support.room import ADMIN, CLERK, refused


def demoted(room, to):
    """A supervisor, as a request knew them just before their role was changed."""
    hire(room, Sol="supervisor")
    known = room.service.identify(staffing.issue(room.service, ADMIN, "Sol", "token").secret, "token")
    staffing.change(room.service, ADMIN, "Sol", role=to)
    return known


def test_a_second_person_who_is_no_longer_a_supervisor_approves_no_strike(room):
    room.play(opening(), WIN)
    with refused("not_permitted", "A clerk cannot do a supervisor's work"):
        room.play(STRIKE, second=demoted(room, to="clerk"))


@pytest.mark.parametrize("is_second", [False, True])
def test_someone_who_is_no_longer_a_supervisor_leaves_no_play_out_of_a_drop(room, is_second):
    room.play(opening(100_000, hand_fee=100), WIN)
    later(room, days=30)
    room.play(WIN)
    sol = demoted(room, to="clerk")
    by, second = (CLERK, sol) if is_second else (sol.permitted_to(Can.PULL), FIRST)
    with refused("second_person_needed", "leaves $1 of earlier play in no drop"):
        pull(room, by=by, second=second, since=room.clock.now - timedelta(hours=8))


def test_someone_who_is_no_longer_a_supervisor_tells_nobody_apart_from_a_barred_player(room):
    barred, namesake = register(room, "Ben Ito"), register(room, "Ben Ito")
    bar(room, barred)
    sol = demoted(room, to="cage").permitted_to(Can.KEEP_REGISTER)
    with refused("not_permitted", "That player has a bar"):
        registering.tell_apart(room.service, sol, barred, namesake)
