from datetime import UTC, date, datetime, time

import pytest

from cutbook.domain.house.shifts import Shift, ShiftsSet, name_shifts
from cutbook.domain.house.site import Site
from tests.support.deciding import refusal


def at(day, hour, minute=0):
    return datetime(2026, 3, day, hour, minute, tzinfo=UTC)


def shifts(**starts):
    return tuple(Shift(name, time(hour)) for name, hour in starts.items())


THREE = ShiftsSet(shifts(early=6, swing=14, grave=22), since=at(10, 12))
TWO = ShiftsSet(shifts(long=8, grave=20), since=at(20, 15))
SITE = Site().after([THREE, TWO])


def test_a_site_that_names_no_shifts_has_one_all_day():
    site = Site(day_starts=time(4))
    assert (site.shift_of(at(10, 3)), site.shifts.names, site.shifts.named("DAY")) == ("day", ["day"], "day")
    assert site.shifts_at(at(10, 3)) == ShiftsSet(shifts(day=4), at(10, 3))


def test_a_shift_runs_until_the_next_starts_and_the_last_runs_past_midnight():
    moments = at(11, 13, 59), at(11, 14), at(11, 22), at(12, 5, 59), at(12, 6)
    assert list(map(SITE.shift_of, moments)) == ["early", "swing", "grave", "grave", "early"]


def test_shifts_go_by_the_clock_on_the_wall():
    assert Site(timezone="Asia/Tokyo").evolve(THREE).shift_of(at(11, 5)) == "swing"


def test_a_change_moves_no_earlier_play_and_play_from_before_any_takes_the_latest():
    assert list(map(SITE.shift_of, (at(20, 14, 59), at(20, 15), at(1, 15)))) == ["swing", "long", "long"]


@pytest.mark.parametrize(("shift", "day"), [("early", 11), ("swing", 11), ("grave", 10), ("long", 11)])
def test_a_shift_that_is_still_to_come_today_last_began_yesterday(shift, day):
    assert SITE.latest_day_with(shift, at(11, 15)) == date(2026, 3, day)


def test_every_shift_that_there_has_been_can_be_named_in_any_case():
    assert SITE.shifts.named(" SWING") == "swing"
    with refusal("invalid", "There is no shift 'tea'. They are: long, grave, early, swing, day.", "shift"):
        SITE.shifts.named("tea")


def test_shifts_are_kept_in_the_order_of_the_gaming_day_and_under_their_known_spellings():
    typed = [Shift(" late  night", time(2)), Shift("SWING", time(14)), Shift("Early", time(6))]
    named = name_shifts(typed, known=["swing"], day_starts=time(6), now=at(10, 12))
    assert (str(named), named.since) == ("Early from 06:00, swing from 14:00, late night from 02:00", at(10, 12))


@pytest.mark.parametrize(
    ("starts", "message"),
    [
        ({"day": 6, "Day": 14}, "Two shifts have the same name."),
        ({"a": 6, "b": 6}, "Two shifts start at the same time."),
    ],
)
def test_shifts_differ_in_name_and_start(starts, message):
    with refusal("invalid", message, "shifts"):
        name_shifts(shifts(**starts), [], time(6), at(10, 12))
