from datetime import date, datetime, timedelta

import pytest

from cutbook.api.service.corrections import amending
from cutbook.api.service.house import closing
from cutbook.domain.corrections.amendments import Proposal
from cutbook.domain.corrections.change import BetChange, Change
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import RecordMispay
from cutbook.projections.exports.playlog import PlayQuery, play_log
from tests.support.play import CLOSE, PASS, STRIKE, bet, count, deal, expose, hand, mispay, opening
from tests.support.room import AUDITOR, CLERK, CONTROLLER, NOON, OTHER_SUPERVISOR, SUPERVISOR, of_type, refused


def test_a_strike_takes_back_the_payouts_the_split_and_the_pass(room):
    room.play(opening(), hand(bet("a", "Ben", 6000), bet("b", "Cho", 6000), cards=""))
    table, balances = room.table(), room.balances()
    assert of_type(room.play(expose("2h")), "bank_passed")
    with refused("second_person_needed", "supervisor"):
        room.play(STRIKE)
    with refused("not_permitted"):
        room.play(STRIKE, second=AUDITOR)
    room.play(STRIKE, second=SUPERVISOR)
    assert (room.table(), room.balances(), room.report("revenue").total) == (table, balances, 0)
    assert [(row.status, row.cut) for row in room.report("settlements").rows] == [("open", 0)]
    (exception,) = room.report("exceptions").rows
    assert (exception.kind, exception.person, exception.second) == ("strike", "clerk", "supervisor")
    assert [step.struck for step in room.replay().steps[-2:]] == [True, False]


def test_strikes_reach_back_through_the_hand_just_ended_and_no_further(room):
    played = hand(bet("a", "Ben", 500))
    room.play(opening(), played, played, deal())
    room.play([STRIKE] * 3)
    assert room.replay("M1.1.2").ended
    with refused("unknown_hand"):
        room.replay("M1.1.3")
    room.play([STRIKE] * len(played), by=SUPERVISOR)
    with refused("nothing_to_strike", "amending"):
        room.play(STRIKE, by=SUPERVISOR)
    assert of_type(room.play(deal()), "hand_started")[0]["hand"] == "M1.1.2"
    assert [row.hand for row in room.report("hands").rows] == ["M1.1.2", "M1.1.1"]
    assert room.findings() == []


def test_an_amendment_posts_its_difference_once_and_later_hands_stand(room):
    room.play(opening(), hand(bet("a", "Ben", 1000), cards="5h"), hand(bet("a", "Cho", 500), cards="5h"), PASS)
    table, before = room.table(), room.balances()
    assert room.what_if(cards={"5h": "2h"}).words[0] == "Ana (banker) owes Ben $17.50."
    assert room.amend(cards={"5h": "2h"}).difference.players == {"Ben": 1750, "Ana": -1875}
    assert room.table() == table
    assert room.balances() == {"players:Ana": -375, "players:Ben": 750, "players:Cho": -500, "revenue:cut": 125}
    supplement = room.report("settlements").rows[-1]
    assert (supplement.status, supplement.banker, supplement.house_share, supplement.banker_share) == (
        "supplement",
        "Ana",
        125,
        125,
    )
    with refused("nothing_changes"):
        room.amend(exposed=["2h"])
    assert room.amend(bets={"a": {"stake": 2000}}).difference.players == {"Ben": 750, "Ana": -875}
    room.amend(cards={"2h": "5h"}, bets={"a": {"stake": 1000}})
    assert (room.balances(), room.findings()) == (before, [])


def test_an_amendment_needs_a_second_person_and_freezes_its_hand(room):
    room.play(opening(), hand(bet("a", "Ben", 1000)))
    change = Change(bets={"a": BetChange(stake=2000)})
    amending.propose(room.service, SUPERVISOR, "M1.1.1", Proposal(change, "camera"))
    assert [row.hand for row in room.report("pending-amendments").rows] == ["M1.1.1"]
    with refused("own_entry"):
        amending.approve(room.service, SUPERVISOR, "M1.1.1", 1)
    with refused("amendment_pending"):
        amending.propose(room.service, AUDITOR, "M1.1.1", Proposal(change, "camera"))
    with refused("nothing_to_strike", "Amend it instead"):
        room.play(STRIKE, by=SUPERVISOR)
    with refused("not_permitted"):
        amending.reject(room.service, AUDITOR, "M1.1.1", 1, "no")
    amending.approve(room.service, OTHER_SUPERVISOR, "M1.1.1", 1)
    with refused("not_pending"):
        amending.approve(room.service, OTHER_SUPERVISOR, "M1.1.1", 1)
    assert room.report("pending-amendments").rows == []


def test_an_amendment_that_the_cards_do_not_decide_needs_the_further_cards(room):
    room.play(opening(), hand(bet("a", "Ben", 1000)))
    with refused("undecided", "leave a open"):
        room.amend(cards={"2h": "Kh"})
    assert room.amend(exposed=["Kh", "5c"]).difference.players["Ben"] == -1750


@pytest.mark.parametrize(("how", "keeper"), [("repaid", "players:Ana"), ("written_off", "players:Ben")])
def test_a_mispay_keeps_both_figures_and_stays_open_until_it_is_settled(room, how, keeper):
    room.play(opening(bank=50_000), hand(bet("a", "Ben", 2500, "2", None), cards="Kc 2h"), mispay("a", 10_000))
    assert room.table().bank == room.balances()["banks:M1"] == 40_000
    assert [(row.hand, row.overpaid) for row in room.report("mispays").rows] == [("M1.1.1", 2500)]
    assert "paid $100 on bet a, where $75 was due" in room.words()
    with refused("not_permitted"):
        amending.settle_mispay(room.service, CLERK, "M1.1.1", "a", "written_off", "gone home")
    held = room.balances()[keeper]
    amending.settle_mispay(room.service, SUPERVISOR, "M1.1.1", "a", how, "done")
    assert (room.report("mispays").rows, room.balances()[keeper], "mispays:Ben" in room.balances()) == (
        [],
        held + 2500,
        False,
    )
    with refused("already_done"):
        amending.settle_mispay(room.service, SUPERVISOR, "M1.1.1", "a", how, "done")


def test_a_mispay_found_after_the_bank_has_passed_is_its_bankers(room):
    room.play(opening(), hand(bet("a", "Ben", 1000), cards="Kc 2h"), PASS, {"type": "fund_bank", "amount": 700})
    room.play(mispay("a", 600))
    assert (room.table().bank, room.balances()["players:Ana"], room.balances()["mispays:Ben"]) == (700, -600, -400)


def test_a_supervisor_lets_a_late_or_oversized_bet_stand_and_it_is_noted(room):
    room.play(opening(), deal())
    with refused("second_person_needed"):
        room.play(bet("a", "Ben", 50) | {"let_stand": "last chips"})
    room.play(
        bet("a", "Ben", 50) | {"let_stand": "last chips"}, {"type": "close_bets"}, expose("Qs"), second=SUPERVISOR
    )
    with refused("not_on_layout"):
        room.play(bet("b", "Cho", 500, "Q", "6") | {"let_stand": "called in time"}, by=SUPERVISOR)
    room.play(bet("b", "Cho", 500) | {"let_stand": "called in time"}, by=SUPERVISOR)
    room.play({"type": "note_irregularity", "kind": "flashed_card", "note": "the K of clubs"})
    kinds = [row.detail.partition(":")[0] for row in room.report("exceptions").rows]
    assert kinds == ["outside limits", "late bet", "flashed card"]


def test_a_count_takes_two_people_and_its_variance_is_never_absorbed(room):
    room.play(opening(), hand(bet("a", "Ben", 4000)))
    for code, second, witnessed in (
        ("second_person_needed", None, 900),
        ("own_entry", CLERK, 900),
        ("counts_differ", SUPERVISOR, 1000),
    ):
        with refused(code):
            room.play(count("box", 900, witnessed), second=second)
    counts = room.play(count("box", 900), count("box", 900), count("bank", 6100), second=SUPERVISOR)
    assert [event.variance for event in counts] == [-100, 0, 100]
    assert room.live().alerts == ["Bank $1 over", "Box $1 short"]
    with refused("nothing_to_strike"):
        room.play(STRIKE, by=SUPERVISOR)
    (handed,) = room.play({"type": "relieve_cutter", "cutter": "Marta"})
    room.play(PASS)
    balances = room.balances()
    assert (handed.box, balances["revenue:cut"], balances["variances:M1:box"], balances["variances:M1:bank"]) == (
        1000,
        500,
        -100,
        100,
    )
    by_cutter = [(row.cutter, row.cut_taken, row.revenue) for row in room.report("revenue", by="cutter").rows]
    assert by_cutter == [("Lee", 1000, 0), ("Marta", 0, 500)]


def test_the_command_line_cannot_stand_in_for_a_second_person(room):
    room.play(opening(), hand(bet("a", "Ben", 4000)))
    for command in (STRIKE, count("bank", 6000)):
        with refused("second_person_needed", "cannot stand in"):
            room.play(command, by=room.service.operator, second=SUPERVISOR)


def test_play_that_missed_the_close_is_entered_late_with_both_times_on_the_open_day(room):
    room.play(opening(), deal(), CLOSE)
    room.clock.now = NOON + timedelta(days=1)
    closing.close_day(room.service, CONTROLLER, NOON.date())
    room.play(opening(bank=700))
    queued = [*hand(bet("a", "Ben", 1000))[3:], *hand(bet("a", "Cho", 2000))]
    queued = [command | {"at": NOON.isoformat()} for command in queued]
    with refused("second_person_needed"):
        room.play(queued, late=1, key="k")
    assert room.play(queued, late=1, key="k", by=SUPERVISOR) == room.play(queued, late=1, key="k", by=SUPERVISOR)
    step = room.replay("M1.1.3").steps[-1]
    assert (step.via, step.at, step.recorded) == ("late", NOON, room.clock.now)
    assert [(row.gaming_day.day, row.revenue, row.from_other_days) for row in room.report("revenue").rows] == [
        (11, 375, 375),
    ]
    assert {(row.kind, row.for_day) for row in room.report("exceptions").rows} == {("late_entry", NOON.date())}
    assert (room.table().session, room.table().bank, room.balances()["banks:M1"], room.findings()) == (2, 700, 700, [])
    with refused("table_open"):
        room.play(queued, late=2, by=SUPERVISOR)


def test_both_of_the_hours_that_repeat_in_autumn_are_on_one_gaming_day_in_order(rooms):
    room = rooms(timezone="America/Los_Angeles")
    room.clock.now = datetime.fromisoformat("2026-11-02T12:00:00Z")
    room.play(opening(hand_fee=100))
    for at in (
        "2026-11-01T01:30:00-07:00",
        "2026-11-01T01:30:00-08:00",
        "2026-11-01T05:59:59-08:00",
        "2026-11-01T06:00:00-08:00",
    ):
        room.play([command | {"at": at} for command in hand(bet("a", "Ben", 100))])
    assert [(row.gaming_day, row.hands, row.month_to_date) for row in room.report("revenue").rows if row.hands] == [
        (date(2026, 10, 31), 3, 300),
        (date(2026, 11, 1), 1, 100),
    ]
    assert [row.hand for row in room.report("hands", around="2026-11-01T01:30:00", within=5).rows] == [
        "M1.1.2",
        "M1.1.1",
    ]


def test_a_day_closes_once_and_not_before_it_has_begun(room):
    room.play(opening(), hand(bet("a", "Ben", 4000)))
    assert room.report("revenue").total == 0, "the cut is still in the box"
    with refused("day_not_begun"):
        closing.close_day(room.service, CONTROLLER, date(2026, 3, 11))
    done = closing.close_day(room.service, CONTROLLER, NOON.date())
    assert (done.closed.hands, done.closed.staked, done.checkpoint.split()[1]) == (
        1,
        4000,
        str(room.service.log.size()),
    )
    with refused("day_closed"):
        closing.close_day(room.service, CONTROLLER, date(2026, 3, 9))
    room.play(PASS)
    assert [(row.gaming_day.day, row.revenue) for row in room.report("revenue").rows] == [(10, 0), (11, 500)]
    assert [(row.status, row.in_box) for row in room.report("settlements", to="2026-03-10").rows] == [("open", 1000)]


def test_the_cut_expected_comes_from_the_exact_odds_and_a_void_layout_is_no_exception(room):
    room.play(opening(bank=10**8), deal(cards="2s 5d Qh Qc"), hand(bet("a", "Ben", 1_553_800, "2", None), cards="5h"))
    assert (room.report("revenue").totals["cut_expected"], room.report("exceptions").rows) == (94_500, [])


def test_a_mispay_can_be_entered_late_and_its_key_belongs_to_one_session(room):
    room.play(opening(), hand(bet("a", "Ben", 1000), cards="Kc 2h"), CLOSE, opening(), CLOSE)
    room.play(mispay("a", 1500), late=1, key="k", by=SUPERVISOR)
    assert (room.balances()["mispays:Ben"], room.replay().mispays[0].paid, room.findings()) == (500, 1500, [])
    with refused("key_reused"):
        room.play(mispay("a", 1500), late=2, key="k", by=SUPERVISOR)


def test_late_play_after_a_tie_and_a_period_that_cuts_a_session_short_both_export(room, rooms):
    def on(day, *commands):
        return [command | {"at": f"2026-03-0{day}T12:00:00Z"} for command in commands]

    played, tie = hand(bet("a", "Ben", 1000)), {"Ana": "Ah", "Ben": "As", "Cho": "3h", "Dev": "4h"}
    room.play(on(1, *opening(), *played), on(2, *played, CLOSE))
    room.play(on(1, *opening()[:5], {"type": "cut_for_bank", "cards": tie}, CLOSE))
    again = {"type": "cut_for_bank", "cards": {"Ana": "2h", "Ben": "Kh"}}
    room.play(on(1, again, opening()[-1], *played), late=2, by=SUPERVISOR)
    with room.reading() as reader:
        log = b"".join(play_log(reader, PlayQuery(last_day=date(2026, 3, 1))))
    summary, _ = rooms("fresh.db").take(log, "play.jsonl")
    assert (summary.recorded, summary.hands, summary.accounts["players:Ben"]) == (True, 2, 1500)


def test_a_mispay_found_the_next_day_is_booked_then_against_its_banker(rooms):
    room = rooms(currency="EUR")
    room.play(opening(), hand(bet("a", "Ben", 1000), cards="Kc 2h"), hand(bet("a", "Cho", 500), cards="5h"))
    room.clock.now += timedelta(days=1)
    amending.find_mispay(room.service, SUPERVISOR, "M1.1.1", RecordMispay("a", 1500, "camera"))
    with refused("already_done"):
        amending.find_mispay(room.service, SUPERVISOR, "M1.1.1", RecordMispay("a", 1500, "camera"))
    (row,) = room.report("exceptions").rows
    assert (row.hand, row.for_day, row.detail) == ("M1.1.1", NOON.date(), "€15 paid to Ben, €10 due: camera")
    assert (room.table().bank, room.balances()["players:Ana"], room.report("mispays").total) == (9500, -10_500, 500)
    amending.settle_mispay(room.service, CLERK, "M1.1.1", "a", "repaid", "at the cage")
    assert (room.balances()["players:Ana"], room.report("mispays").rows, room.findings()) == (-10_000, [], [])


def test_a_hand_named_in_another_letter_case_is_pointed_out(room):
    room.play(opening(), deal())
    with refused("unknown_hand", "There is no hand m1.1.1. Did you mean M1.1.1?"):
        room.replay("m1.1.1")
    with pytest.raises(Refusal, match=r"m1\.1\.2\.$"):
        room.replay("m1.1.2")
