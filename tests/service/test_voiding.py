"""Two people void a session that should never have been recorded. It stays visible, and its postings are reversed."""

from datetime import date, timedelta

import pytest

from cutbook.api.service.corrections import disputes, voiding
from cutbook.api.service.house import closing
from cutbook.api.service.proof import notary
from cutbook.domain.house.sessions import SessionVoided
from cutbook.ops.simulation.bad_night.agreement import asking, check_reports, figures_through
from cutbook.projections.exports.playlog import PlayQuery, play_log
from tests.support.play import CLOSE, PASS, STRIKE, bet, count, hand, mispay, opening
from tests.support.room import ADMIN, AUDITOR, CLERK, CONTROLLER, SUPERVISOR, refused
from tests.support.sheets import field

WIN = hand(bet("a", "Ben", 1000))


def void(room, session=1, by=CONTROLLER, second=SUPERVISOR):
    return voiding.void_session(room.service, by, second, "M1", session, "recorded twice")


def test_a_doubled_night_is_found_and_reversed_on_the_open_day_and_its_closed_day_stays(either_room):
    room = either_room
    room.clock.now += timedelta(days=30)
    room.take(field("night.csv"))
    once = room.balances()
    room.take(field("corrected.csv"), record_anyway=True)
    closing.close_day(room.service, CONTROLLER, day := date(2026, 3, 14))
    assert [(row.session, row.overlaps) for row in room.report("sessions", only="overlapping").rows] == [
        ("M1.1", "M1.2"),
        ("M1.2", "M1.1"),
    ]
    with room.reading() as reader:
        closed = figures_through(asking(reader), day)
    void(room, 2)
    room.rebuild()
    with room.reading() as reader:
        assert figures_through(asking(reader), day) == closed
        check_reports(asking(reader))
        assert b'"stake":4400' not in b"".join(play_log(reader, PlayQuery()))
    assert (room.balances(), room.findings()) == (once, [])
    assert [(str(row.gaming_day), row.revenue, row.from_other_days) for row in room.report("revenue").rows] == [
        ("2026-03-14", 1050, 0),
        ("2026-04-09", -550, -550),
    ]
    last = room.report("statement", account="revenue:cut").rows[-1]
    assert (last.what, last.hand) == ("void session of 2026-03-14: cutter settled", "M1.2.1")
    assert room.report("revenue", to="2026-03-14").booked_elsewhere == [date(2026, 4, 9)]
    assert sorted((row.hand, row.outcome) for row in room.report("hands").rows) == [
        ("M1.1.1", "completed"),
        ("M1.2.1", "void session"),
    ]
    assert ("VOID" in room.words("M1.2.1"), room.report("sessions", only="overlapping").rows) == (True, [])
    (listed,) = room.report("exceptions", kind="session_voided").rows
    assert (listed.person, listed.second) == ("controller", "supervisor")


@pytest.mark.parametrize("days", [0, 1])
def test_all_that_a_session_posted_is_reversed_with_its_strikes_late_play_and_corrections(room, days):
    room.play(opening(hand_fee=50), WIN, STRIKE, WIN[-1], mispay("a", 1500), count("bank", 100), second=SUPERVISOR)
    room.play(hand(bet("a", "Cho", 2000), cards="5h"), CLOSE)
    room.play(WIN, [PASS], late=1, by=SUPERVISOR)
    room.amend("M1.1.2", cards={"5h": "2h"})
    room.settle("Ben", "written_off")
    assert room.owed()
    room.clock.now += timedelta(days=days)
    void(room)
    assert (room.balances(), room.owed(), room.replay("M1.1.2").owed) == ({}, [], [])
    totals, today = room.report("revenue").totals, room.report("revenue", start=str(room.clock.now.date())).totals
    assert set((totals | {"from_other_days": 0}).values()) == {0}
    assert today["from_other_days"] == today["revenue"]
    assert {row.kind for row in room.report("exceptions").rows} >= {"mispay", "variance", "amendment", "strike"}
    assert room.report("integrity", start=str(room.clock.now.date())).rows == []
    closing.close_day(room.service, CONTROLLER, room.clock.now.date())
    with room.reading() as reader:
        check_reports(asking(reader))
    assert room.findings() == []


def test_a_void_points_back_at_the_day_played_though_that_had_closed_before_the_import(room):
    room.clock.now += timedelta(days=30)
    closing.close_day(room.service, CONTROLLER, date(2026, 3, 14))
    room.take(field("night.csv"))
    room.amend(bets={"1": {"stake": 4400}})
    void(room)
    assert "reversing $5.50 of revenue" in room.report("sessions").rows[0].voided
    assert (room.report("revenue").totals["from_other_days"], room.report("integrity").rows) == (0, [])


def test_a_void_takes_two_people_one_a_supervisor_and_a_closed_session(room):
    room.play(opening(), WIN)
    with refused("table_open"):
        void(room)
    room.play(CLOSE)
    for code, by, second in (
        ("second_person_needed", SUPERVISOR, None),
        ("own_entry", SUPERVISOR, SUPERVISOR),
        ("not_permitted", CLERK, AUDITOR),
        ("not_permitted", SUPERVISOR, ADMIN),
    ):
        with refused(code):
            void(room, by=by, second=second)
    with refused("unknown_session"):
        void(room, 2)
    void(room, by=SUPERVISOR, second=CLERK)
    with refused("already_done"):
        void(room)


def test_open_work_or_the_houses_cash_keeps_a_session_from_being_voided(room):
    for _ in range(3):
        room.play(opening(), WIN, CLOSE)
    disputes.open_case(room.service, AUDITOR, disputes.Claim(hand="M1.1.1", claimant="Ben", claim="short"))
    room.propose("M1.2.1", cards={"2h": "5h"})
    room.amend("M1.3.1", cards={"2h": "5h"})
    room.settle("Ben", "paid_by_house", "M1.3.1")
    for session, code in enumerate(("case_open", "amendment_pending", "cash_paid"), 1):
        with refused(code):
            void(room, session)


def test_nothing_more_is_recorded_in_a_void_session(room):
    room.play(opening(), WIN, mispay("a", 1500), CLOSE)
    void(room)
    for attempt in (
        lambda: room.propose(cards={"2h": "5h"}),
        lambda: room.settle("Ben"),
        lambda: room.play(WIN, late=1, by=SUPERVISOR),
        lambda: notary.evidence(room.service, "M1.1.1"),
    ):
        with refused("session_void"):
            attempt()


@pytest.mark.parametrize("name", ["night.csv", "yen-session.jsonl"])
def test_a_file_whose_session_is_void_imports_again_once(room, name):
    room.clock.now += timedelta(days=30)
    room.take(field(name), name)
    for session in (1, 2):
        void(room, session)
        assert [room.take(field(name), name)[0].hands for _ in range(2)] == [1, 0]
    assert room.report("revenue").total == 500


def test_the_verifier_finds_a_void_by_one_person_of_a_session_that_is_open(room):
    room.play(opening(), WIN)
    with room.service.writer.transaction() as transaction:
        transaction.add_to_site(SUPERVISOR, SessionVoided("M1", 1, "forged"))
    assert [finding.message for finding in room.findings()] == [
        f"the void of session M1.1 {fault}" for fault in ("has no second person", "comes before its close")
    ]
