from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfoNotFoundError

import pytest
from msgspec.structs import replace

from cutbook.domain.house import zones
from cutbook.domain.house.day_close import AccountCodesSet, DayClosed, OutstandingNoted
from cutbook.domain.house.drops import DenominationsSet
from cutbook.domain.house.losses import LogWentBack, LossReviewed, LostEntry
from cutbook.domain.house.policies import FigureSet, PolicySet
from cutbook.domain.house.sessions import ImportedAnyway, OpenedBeside, SessionVoided
from cutbook.domain.house.site import ClockSet, OriginContinued, SigningKeyAdded, Site, StoreCreated
from cutbook.domain.house.tablets import TapsNoted, UnsentPlayNoted
from cutbook.domain.house.terms import DepartureNoted
from cutbook.domain.money import Currency
from cutbook.domain.table.events import TableClosed
from tests.support.deciding import refusal
from tests.support.hand_files import DAY, NOON


def site_after(*events):
    return Site().after(events)


def closed_through(day):
    return site_after(DayClosed(day, None, hands=0, staked=0, revenue=0))


def lost(position, stream="table/M1/1"):
    return LostEntry(position, f"hash {position}", stream, None, "clerk", NOON, None, "a card")


def test_a_site_begins_as_its_store_was_created():
    site = site_after(StoreCreated(1, "cutbook/one", "JPY", "Asia/Tokyo", time(5, 30), demo=True, decimals=0))
    assert site == Site("cutbook/one", Currency("JPY", 0), "Asia/Tokyo", time(5, 30), demo=True)
    assert str(site.clock) == "Asia/Tokyo, with days starting at 05:30"


def test_a_site_keeps_every_key_and_its_latest_origin_and_codes():
    site = site_after(SigningKeyAdded("first"), OriginContinued("two", "one", 7), SigningKeyAdded("second"))
    assert (site.origin, site.public_keys) == ("two", ("first", "second"))
    codes = site.after([AccountCodesSet({"cut": "4000"}), AccountCodesSet({"fees": "4100"})]).account_codes
    assert codes == {"fees": "4100"}


def test_notes_change_nothing_and_another_streams_event_is_a_fault():
    notes = TapsNoted("M1", None, ()), ImportedAnyway("M1", 2, "M1.1"), OutstandingNoted((), 0, 0)
    assert site_after(*notes, DepartureNoted("M1", 1, "other_terms")) == Site()
    with pytest.raises(TypeError, match=r"^table_closed does not happen to a site$"):
        site_after(TableClosed())


def test_each_policy_is_off_until_it_is_turned_on():
    one, other = "supervisor_for_departures", "close_needs_disputes_settled"
    site = site_after(PolicySet(one, on=True), PolicySet(other, on=True), PolicySet(other, on=True))
    assert (Site().policies, site.policies, site.evolve(PolicySet(one, on=False)).policies) == (
        (),
        (one, other),
        (other,),
    )


def test_a_figure_is_the_usual_one_until_the_site_chooses():
    figures = ("retention_years", "funding_threshold", "drop_tolerance")
    assert list(map(Site().figure, figures)) == [5, 1_000_000, 0]
    assert Site(currency=Currency("JPY", 0)).figure("funding_threshold") == 10_000
    chosen = site_after(FigureSet("retention_years", 0), FigureSet("drop_tolerance", 500))
    assert list(map(chosen.figure, figures)) == [0, 1_000_000, 500]


@pytest.mark.parametrize(("decimals", "scale"), [(0, 1), (2, 1), (3, 10), (4, 100)])
def test_the_usual_denominations_run_from_a_thousand_units_to_a_quarter(decimals, scale):
    site = Site(currency=Currency("XXX", decimals))
    dollars = (1000, 500, 100, 50, 25, 20, 10, 5, 1, 0.5, 0.25)
    assert site.denominations == tuple(int(one * 100) * scale for one in dollars)
    assert site.evolve(DenominationsSet((500, 100))).denominations == (500, 100)


def test_a_gaming_day_begins_at_its_hour_on_the_wall_though_the_clocks_change():
    """Los Angeles goes from UTC-8 to UTC-7 early on 8 March 2026."""
    site = site_after(ClockSet("America/Los_Angeles", time(4)))
    assert site.start_of(date(2026, 3, 7)) == datetime(2026, 3, 7, 12, tzinfo=UTC)
    assert site.day_of(datetime(2026, 3, 8, 10, 59, tzinfo=UTC)) == date(2026, 3, 7)
    assert site.day_of(datetime(2026, 3, 8, 11, tzinfo=UTC)) == date(2026, 3, 8)


def test_a_zone_comes_from_the_pinned_data_and_only_otherwise_from_the_system():
    assert repr(zones.zone_named("Asia/Tokyo")) == "zoneinfo.ZoneInfo(key='Asia/Tokyo')"
    assert zones.zone_named("Asia/Tokyo") is not zones.ZoneInfo("Asia/Tokyo")
    with pytest.raises(ZoneInfoNotFoundError):
        zones.zone_named("Mars/Olympus")


def test_what_belongs_to_a_closed_day_is_booked_on_the_first_that_is_open():
    assert (Site().is_closed(DAY), Site().open_day(NOON)) == (False, DAY)
    assert closed_through(date(2026, 3, 1)).open_day(NOON) == DAY
    site = closed_through(DAY)
    assert [site.is_closed(date(2026, 3, day)) for day in (9, 10, 11)] == [True, True, False]
    assert site.open_day(NOON) == date(2026, 3, 11)


def test_a_day_is_closed_once_and_only_when_it_has_begun():
    Site().check_can_close(DAY, NOON)
    Site().check_can_close(date(1970, 1, 1), NOON)
    with refusal("day_closed", "Every day through 2026-03-10 is closed already."):
        closed_through(DAY).check_can_close(date(2026, 3, 9), NOON)
    with refusal("day_not_begun", "2026-03-11 has not begun. The gaming day is now 2026-03-10."):
        Site().check_can_close(date(2026, 3, 11), NOON)
    with refusal("invalid", "No play is recorded before 1970."):
        Site().check_can_close(date(1969, 12, 31), NOON)


def test_a_session_from_paper_takes_the_next_number_while_the_live_one_stays_the_tables_own():
    site = site_after(Site().open_beside("M1", live=3), OpenedBeside("M2", 9, 8))
    assert site.open_beside("M1", live=3) == OpenedBeside("M1", session=5, live=3)
    assert [site.current_session(*asked) for asked in (("M1", 4), ("M1", 5), ("M3", 4))] == [3, 5, 4]
    assert [site.highest_session(*asked) for asked in (("M1", 3), ("M1", 5), ("M3", 3))] == [4, 5, 3]


def test_a_void_covers_the_hands_of_its_session_alone():
    site = site_after(SessionVoided("M1", 1, "twice"), SessionVoided("M2", 1, "twice"))
    assert [site.is_void(hand) for hand in ("M1.1.7", "M2.1.1", "M1.11.1", "M1.2.1")] == [True, True, False, False]
    site.check_not_void("M1.2")
    with refusal("session_void", "Session M1.1 is void: it should never have been recorded."):
        site.check_not_void("M1.1")


def test_unsent_play_is_the_latest_word_from_each_tablet_about_each_table():
    first = UnsentPlayNoted("M1", "blue", 3, NOON)
    others = replace(first, tablet="red"), replace(first, table="M2")
    site = site_after(first, *others, more := replace(first, entries=5))
    assert (site.unsent, site.evolve(replace(first, entries=0)).unsent) == ((*others, more), others)


def test_a_loss_is_told_of_once_however_many_servers_notice_it():
    first = LogWentBack(5, 6, (lost(5), lost(6, "staff")))
    site = site_after(first)
    assert site.news_in(first) is None
    assert site.news_in(LogWentBack(5, 7, (*first.entries, lost(7)))) == LogWentBack(5, 7, (lost(7),))
    assert (site.lost_at("M1"), site.lost_at("M2")) == ([lost(5)], [])


def test_a_review_is_of_all_the_lost_entries_that_are_listed():
    site = site_after(LogWentBack(5, 5, (lost(5),)), LogWentBack(6, 6, (lost(6),)))
    with refusal("invalid", "2 lost entries are listed now. Look at them again first."):
        site.review_losses(1, "entered again")
    reviewed = site.review_losses(2, "entered again")
    assert (reviewed, site.evolve(reviewed)) == (LossReviewed("entered again"), Site())
    with refusal("already_done", "No loss is waiting to be reviewed."):
        site.evolve(reviewed).review_losses(0, "entered again")
