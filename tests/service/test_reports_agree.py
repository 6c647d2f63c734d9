"""What is struck, late, relieved or across a day's end counts once, and in one place, in every report."""

from datetime import UTC, date, datetime, timedelta

import pytest
from msgspec.structs import replace

from cutbook.api.console.grids import grid
from cutbook.domain.money import USD
from cutbook.domain.parsing import encode
from cutbook.projections.reports import REPORTS
from cutbook.projections.reports.integrity import Lead
from tests.support.drops import close_today
from tests.support.play import CLOSE, PASS, STRIKE, bet, deal, hand, mispay, opening
from tests.support.room import NOON, SUPERVISOR

MISDEAL = {"type": "void_hand", "reason": "dropped"}
RELIEF = {"type": "relieve_cutter", "cutter": "Marta"}
WIN = hand(bet("a", "Ben", 4000))


def kinds(room, **query):
    return [(row.kind, row.hand, row.amount) for row in room.report("exceptions", **query).rows]


def at(moment, commands):
    return [command | {"at": moment.isoformat()} for command in commands]


def links(room, name, **query):
    cells = grid(REPORTS[name], room.report(name, **query), USD, {}).rows
    return [(row[0].text, row[0].link) for row in cells]


def test_a_struck_mispay_or_misdeal_is_no_exception_anywhere(room):
    room.play(opening(), deal(), MISDEAL, STRIKE, WIN[3:], mispay("a", 5000), STRIKE, by=SUPERVISOR)
    assert {kind for kind, _, _ in kinds(room)} == {"strike"}
    assert [(row.kind, row.count) for row in room.report("exceptions-by-person").rows] == [("strike", 2)]
    assert [room.report("hands", exception=kind).rows for kind in ("mispay", "misdeal")] == [[], []]
    assert (room.report("hands").rows[0].exceptions, room.report("mispays").rows, room.owed()) == (["strike"], [], [])


def test_no_row_links_to_a_hand_whose_start_was_struck(room):
    room.play(opening(), deal(), bet("a", "Ben", 500), [STRIKE] * 4)
    assert {
        row.hand
        for name, query in (("exceptions", {}), ("statement", {"player": "Ben"}))
        for row in room.report(name, **query).rows
    } == {None}
    room.play(hand(bet("a", "Cho", 700)))
    assert [(row.players, row.exceptions) for row in room.report("hands").rows] == [(["Cho"], [])]
    assert room.report("hands", player="Ben").rows == []


def test_a_late_hand_is_one_late_entry_for_what_was_staked(room):
    room.play(opening(), WIN, CLOSE)
    room.play(at(NOON, hand(bet("a", "Cho", 700))), late=1, by=SUPERVISOR)
    assert kinds(room) == [("late_entry", "M1.1.2", 700)]


@pytest.mark.parametrize(("minutes", "late"), [(15, False), (16, True)])
def test_a_hand_recorded_over_fifteen_minutes_after_it_was_played_is_late_unless_imported(room, minutes, late):
    room.play(opening())
    room.clock.now += timedelta(minutes=minutes)
    room.play(at(NOON, WIN))
    room.clock.now += timedelta(hours=1)
    next_hand = at(NOON + timedelta(minutes=1), WIN)
    room.take("\n".join(encode(one | {"table": "M1"}).decode() for one in next_hand), "play.jsonl")
    assert (kinds(room), len(room.report("hands").rows)) == ([("late_entry", "M1.1.1", 4000)] * late, 2)


def test_play_from_a_device_whose_clock_was_reset_is_recorded_and_listed(room):
    play = [*at(NOON, opening()), *at(datetime(2001, 1, 1, 0, 5, tzinfo=UTC), [*WIN, CLOSE])]
    assert room.take("\n".join(encode(one | {"table": "M1"}).decode() for one in play), "play.jsonl")[0].recorded
    assert kinds(room) == [("before_opening", "M1.1.1", 4000)]
    tonight = room.report("revenue", start="2026-03-10")
    assert (tonight.total, tonight.booked_elsewhere, "on 2000-12-31" in tonight.note) == (0, [date(2000, 12, 31)], True)


def test_a_stores_clock_that_goes_back_is_an_exception(room):
    room.play(opening())
    room.clock.now -= timedelta(minutes=10)
    room.play(opening(), table="M2")
    assert (kinds(room), room.findings()) == ([("clock_went_back", None, 0)], [])


def test_a_settlement_belongs_to_the_cutter_who_made_it(room):
    room.play(opening(), WIN, RELIEF, WIN, PASS)
    assert [room.report("settlements", cutter=name).total for name in ("Lee", "Marta")] == [0, 1000]
    assert [(row.cutter, row.revenue) for row in room.report("revenue", by="cutter").rows] == [
        ("Lee", 0),
        ("Marta", 1000),
    ]


def test_a_strike_of_a_closed_days_settlement_points_back(room):
    room.play(opening(), WIN, PASS)
    close_today(room)
    room.play(STRIKE, by=SUPERVISOR)
    rows = room.report("settlements").rows
    assert [(row.status, row.house_share, row.for_day) for row in rows[:2]] == [
        ("settled", 500, None),
        ("struck", -500, NOON.date()),
    ]
    assert [(row.revenue, row.from_other_days) for row in room.report("revenue").rows] == [(500, 0), (-500, -500)]
    assert room.report("revenue", to="2026-03-10").booked_elsewhere == [date(2026, 3, 11)]


def test_search_and_revenue_put_a_hand_that_crosses_the_days_end_on_one_day(either_room):
    room = either_room
    room.clock.now = NOON.replace(hour=5, minute=59)
    room.play(opening(), WIN[:-1])
    room.clock.now += timedelta(minutes=2)
    room.play(WIN[-1])
    for day, hands in (("2026-03-09", 0), ("2026-03-10", 1)):
        found = room.report("hands", start=day, to=day).rows
        assert (len(found), room.report("revenue", start=day, to=day).totals["hands"]) == (hands, hands)
    assert str(found[0].gaming_day) == str(room.replay().gaming_day) == day


def test_the_cut_expected_is_the_same_in_every_grouping(room):
    for table in ("M1", "M2", "M3"):
        room.play(opening(), *[hand(bet("a", "Ben", 123), cards="5h")] * 3, table=table)
    assert len({room.report("revenue", by=by).totals["cut_expected"] for by in ("day", "table", "cutter", "hand")}) == 1


def test_revenue_by_cutter_names_and_links_the_games_without_one(room):
    seats = opening()[1:3]
    room.play({"type": "open_table", "game": "ace_deuce_jack", "rules": {"hand_fee": 100}}, seats, table="A1")
    start = [{"type": "appoint_banker", "player": "Ana"}, opening()[-1], *deal(cuts="Ben")[:2], {"type": "deal_piles"}]
    wager = {"type": "place_bet", "player": "Ben", "kind": "no_ace_deuce_jack", "stake": 500}
    cards = [{"type": "expose", "card": card, "pile": pile} for pile, card in enumerate(("3s", "4s", "5s"), 1)]
    room.play(start, wager, {"type": "close_bets"}, cards, table="A1")
    assert links(room, "revenue", by="cutter") == [("(no Cutter)", "/reports/revenue?cutter=%28no+Cutter%29&by=hand")]
    assert [row.hand for row in room.report("revenue", by="hand", cutter="(no Cutter)").rows] == ["A1.1.1"]


def test_an_integrity_row_about_a_cutter_opens_that_cutters_hands(room):
    lead = Lead("Cutter Lee", None, None, "Lee", "first-card wins", 90, "1", "30", 4, 0.01, "Worth a look")
    report = replace(room.report("integrity"), rows=[lead])
    assert grid(REPORTS["integrity"], report, USD, {}).rows[0][0].link == "/search?cutter=Lee"


def test_a_bankers_statement_ends_with_the_bank_that_they_still_hold(room):
    room.play(opening(), hand(bet("a", "Ben", 4000), cards="5h"))
    last = room.report("statement", player="Ana").rows[-1]
    assert (last.balance, last.on_the_table, "would make the balance $40" in last.what) == (-10_000, 14_000, True)
    room.play(PASS)
    assert room.report("statement", player="Ana").rows[-1].on_the_table is None


def test_a_relief_is_on_a_hands_page_even_before_the_first_hand(room):
    room.play(opening(), RELIEF, WIN, RELIEF | {"cutter": "Otis"}, WIN)
    assert ("Marta relieves Lee" in room.words(), "Otis relieves Marta" in room.words()) == (True, True)
    assert "relieves" not in room.words("M1.1.2")


def test_a_replays_last_step_shows_the_hands_own_banker(room):
    room.play(opening(bank=4000), WIN)
    room.amend(bets={"a": {"player": "Cho"}})
    told = room.replay()
    assert (room.table().banker, told.steps[-1].scene.banker, told.amended[-1].scene.banker) == ("Ben", "Ana", "Ana")
