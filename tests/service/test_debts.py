"""One debt a player a hand. Unless a test says otherwise, Ben's bet is recorded as $10 and wins evens, uncut."""

import pytest

from cutbook.api.service.corrections import amending
from cutbook.api.service.house import closing, policies
from cutbook.domain.corrections.amendments import Proposal
from cutbook.domain.corrections.change import BetChange, Change
from cutbook.domain.corrections.mispays import SeenMispay
from cutbook.domain.table.commands import RecordMispay
from tests.support.play import PASS, bet, deal, hand, mispay, opening
from tests.support.room import ADMIN, AUDITOR, CLERK, CONTROLLER, NOON, OTHER_SUPERVISOR, SUPERVISOR, refused

TWENTY = {"a": {"stake": 2000}}


@pytest.fixture
def won(room):
    room.play(opening(), hand(bet("a", "Ben", 1000), cards="Kc 2h"))
    return room


def amended(room):
    room.amend(bets=TWENTY)


def cash_was_right(room):
    room.amend(bets=TWENTY, cash_was_right=True)


def amended_back(room):
    room.amend(bets={"a": {"stake": 1000}})


def paid_20(room):
    room.play(mispay("a", 2000))


def paid_25(room):
    room.play(mispay("a", 2500))


def found_paid_20(room):
    amending.find_mispay(room.service, SUPERVISOR, "M1.1.1", RecordMispay("a", 2000, "camera"))


def corrected_to_15(room):
    amending.correct_mispay(room.service, SUPERVISOR, "M1.1.1", RecordMispay("a", 1500, "mistyped"))


def corrected_to_10(room):
    amending.correct_mispay(room.service, OTHER_SUPERVISOR, "M1.1.1", RecordMispay("a", 1000, "no mispay at all"))


def paid(room):
    room.settle("Ben")


def written_off(room):
    room.settle("Ben", "written_off")


def house_pays(room):
    room.settle("Ben", "paid_by_house")


def mispay_repaid(room):
    amending.settle_mispay(room.service, CLERK, "M1.1.1", "a", "repaid", "at the cage")


def mispay_written_off(room):
    amending.settle_mispay(room.service, SUPERVISOR, "M1.1.1", "a", "written_off", "gone home")


@pytest.mark.parametrize(
    ("steps", "owed", "bens", "mispay_is"),
    [
        ([amended], [("Ana", "Ben", 1000)], {"players:Ben": 2000}, None),
        ([cash_was_right], [], {"players:Ben": 2000}, None),
        ([paid_20, amended], [], {"players:Ben": 2000}, "closed"),
        ([amended, paid_20], [], {"players:Ben": 2000}, "closed"),
        ([amended, found_paid_20], [], {"players:Ben": 2000}, "closed"),
        ([paid_20, cash_was_right], [], {"players:Ben": 2000}, "closed"),
        ([paid_20, written_off, amended], [], {"players:Ben": 2000}, "closed"),
        ([paid_20, mispay_written_off, amended], [], {"players:Ben": 2000}, "closed"),
        ([paid_20, paid, amended], [("Ana", "Ben", 1000)], {"players:Ben": 2000}, "repaid"),
        ([paid_20, mispay_repaid, amended], [("Ana", "Ben", 1000)], {"players:Ben": 2000}, "repaid"),
        ([paid_25, amended], [("Ben", "Ana", 500)], {"players:Ben": 2000, "mispays:Ben": 500}, "open"),
        ([amended, paid_25], [("Ben", "Ana", 500)], {"players:Ben": 2000, "mispays:Ben": 500}, "open"),
        ([amended, paid, amended_back], [("Ben", "Ana", 1000)], {"players:Ben": 1000}, None),
        ([paid_25, corrected_to_15], [("Ben", "Ana", 500)], {"players:Ben": 1000, "mispays:Ben": 500}, "open"),
        ([found_paid_20, corrected_to_10], [], {"players:Ben": 1000}, "closed"),
        ([paid_25, written_off, corrected_to_15], [], {"players:Ben": 1500}, "closed"),
        ([paid_25, paid, corrected_to_15], [("Ana", "Ben", 1000)], {"players:Ben": 1000, "mispays:Ben": -1000}, "open"),
        ([amended, written_off], [], {"players:Ben": 1000}, None),
        ([amended, written_off, amended_back], [], {"players:Ben": 1000}, None),
        ([paid_20, house_pays], [], {"players:Ben": 2000}, "paid_by_house"),
        ([paid_20, house_pays, amended], [("Ana", "the house", 1000)], {"players:Ben": 2000}, "closed"),
        (
            [amended, house_pays, amended_back],
            [("Ben", "Ana", 1000), ("Ana", "the house", 1000)],
            {"players:Ben": 1000},
            None,
        ),
    ],
    ids=lambda value: (
        " ".join(one.__name__ for one in value) if isinstance(value, list) and value and callable(value[0]) else ""
    ),
)
def test_what_is_owed_is_the_gap_between_due_and_had(won, steps, owed, bens, mispay_is):
    for step in steps:
        step(won)
    assert won.owed() == [(one.debtor, one.creditor, one.amount) for one in won.replay().owed] == owed
    assert {account: held for account, held in won.balances().items() if account.endswith(":Ben")} == bens
    assert [one.status for one in won.replay().mispays] == [mispay_is] * bool(mispay_is)
    assert won.report("mispays").total == bens.get("mispays:Ben", 0)
    assert won.findings() == []


def test_a_house_payment_releases_the_debtor_and_is_an_expense_not_less_revenue(won):
    amended(won)
    house_pays(won)
    won.play(PASS)
    assert won.balances() == {"players:Ben": 2000, "players:Ana": -1000, "expenses:debts_paid": -1000}
    assert won.report("revenue").total == 0


def test_the_house_paying_for_each_side_in_turn_is_still_reversed_by_a_correction(won):
    won.amend(bets={"a": {"stake": 3000}})
    house_pays(won)
    amended(won)
    house_pays(won)
    won.settle(None)
    won.amend(bets={"a": {"stake": 3000}})
    assert (won.owed(), won.balances()["players:Ben"]) == ([("Ana", "the house", 1000)], 3000)


def test_a_debt_is_settled_in_parts_and_a_part_sent_twice_counts_once(won):
    amended(won)
    won.settle("Ben", amount=400, owed=1000, banker_owes=True, by=CLERK)
    with refused("hand_moved_on", "now $6"):
        won.settle("Ben", amount=400, owed=1000, banker_owes=True)
    with refused("more_than_owed", "Only $6"):
        won.settle("Ben", amount=700)
    with refused("invalid", "To settle a part"):
        won.settle("Ben", amount=100)
    with refused("nothing_owed"):
        won.settle("Cho")
    assert won.owed() == [("Ana", "Ben", 600)]
    written_off(won)
    with refused("nothing_owed"):
        paid(won)
    assert (won.owed(), won.balances()["players:Ben"], won.findings()) == ([], 1400, [])


@pytest.mark.parametrize("how", ["written_off", "paid_by_house"])
def test_a_waiver_needs_a_supervisor_who_did_not_propose_the_amendment(won, how):
    amending.approve(won.service, SUPERVISOR, "M1.1.1", won.propose(by=OTHER_SUPERVISOR, bets=TWENTY))
    with refused("not_permitted"):
        won.settle("Ben", how, by=CLERK)
    with refused("own_entry", "You proposed"):
        won.settle("Ben", how, by=OTHER_SUPERVISOR)
    assert won.settle("Ben", how, by=SUPERVISOR).amount == -1000


def test_writing_off_ones_own_mispay_is_refused_only_once_the_site_says_so(won):
    won.play(hand(bet("a", "Ben", 1000), cards="Kc 2h"), mispay("a", 2000), by=SUPERVISOR)
    found_paid_20(won)
    with refused("own_entry", "You entered the mispay"):
        won.settle("Ben", "paid_by_house", by=SUPERVISOR)
    mispay_written_off(won)
    for _ in range(2):
        policies.set_policy(won.service, ADMIN, "second_person_for_mispay_write_off", True)
    with refused("own_entry", "You entered the mispay"):
        won.settle("Ben", "written_off", "M1.1.2", by=SUPERVISOR)
    with refused("own_entry", "You entered the mispay"):
        amending.settle_mispay(won.service, SUPERVISOR, "M1.1.2", "a", "written_off", "gone")
    won.settle("Ben", "written_off", "M1.1.2")
    assert [row.person for row in won.report("exceptions", kind="policy_change").rows] == ["admin"]


def test_a_mispay_of_nothing_on_a_first_card_win_takes_its_cut_out_of_the_box(room):
    room.play(opening(), hand(bet("a", "Ben", 1000)), mispay("a", 0) | {"cut": 0})
    assert (room.table().bank, room.table().box, "boxes:M1" in room.balances()) == (10_000, 0, False)
    assert room.owed() == [("Ana", "Ben", 750), ("Ana", "the house", 125)]
    room.play(PASS)
    assert room.report("revenue").total == 0
    room.settle("Ben")
    room.settle(None)
    assert room.balances() == {"players:Ben": 750, "players:Ana": -875, "revenue:cut": 125}
    assert (room.report("revenue").total, room.report("settlements").total, room.findings()) == (125, 125, [])


def test_a_mispay_that_states_no_cut_leaves_it_standing_and_a_cut_is_no_more_than_was_paid(room):
    room.play(opening(), hand(bet("a", "Ben", 1000)))
    with refused("invalid", "comes out of the $2 paid"):
        room.play(mispay("a", 200) | {"cut": 250})
    room.play(mispay("a", 1200))
    assert (room.table().box, room.owed()) == (250, [("Ben", "Ana", 200)])


def test_a_mispay_and_an_amendment_of_one_odd_cut_leave_no_stray_chip(room):
    room.play(opening(chip=25), hand(bet("a", "Ben", 500)), mispay("a", 1000) | {"cut": 250})
    room.amend(bets={"a": {"stake": 1000}})
    room.play(PASS)
    assert (room.owed(), room.balances()["players:Ben"], room.report("revenue").total) == ([], 750, 125)


def test_a_sheet_can_give_a_mispays_cut(room):
    room.play(opening(), hand(bet("a", "Ben", 1000)))
    sheet = "Table,Time,Action,Bet,Amount,Note,Mispay cut\nM1,2026-03-10 12:00,mispay,a,20,two chips,$5\n"
    assert (room.take(sheet)[0].recorded, room.table().box) == (True, 500)


def test_what_was_owed_at_a_days_close_stays_so_when_it_is_paid_later(won):
    amended(won)
    closing.close_day(won.service, CONTROLLER, NOON.date())
    paid(won)
    assert (won.owed(to="2026-03-10"), won.owed()) == ([("Ana", "Ben", 1000)], [])
    assert (won.owed(to="2026-03-10", player="ben", table="m1"), won.owed(to="2026-03-10", player="Cho")) == (
        [("Ana", "Ben", 1000)],
        [],
    )


def test_a_retried_batch_with_a_mispay_on_an_amended_hand_gives_its_first_answer(won):
    amended(won)
    batch = [mispay("a", 2000), *deal()]
    assert won.play(batch, key="k") == won.play(batch, key="k")
    assert (won.owed(), won.findings()) == ([], [])


def test_the_approver_is_told_what_an_amendment_leaves_owed(won):
    paid_25(won)
    won.propose(bets=TWENTY)
    assert won.replay().amendments[0].words == [
        "Ben is due $10 more.",
        "$10 of the mispay on bet a is closed.",
        "That leaves: Ben owes Ana (banker) $5.",
    ]


def test_an_amendment_made_before_another_was_approved_is_refused(won):
    amended(won)
    stale = Proposal(Change(bets={"a": BetChange(stake=500)}), "camera", based_on=0)
    with refused("hand_moved_on"):
        amending.propose(won.service, AUDITOR, "M1.1.1", stale)


def test_a_mistyped_mispay_is_corrected_once_and_by_another_supervisor(won):
    with refused("unknown_bet", "no mispay on bet a"):
        corrected_to_15(won)
    found_paid_20(won)
    with refused("own_entry", "another supervisor must correct it"):
        corrected_to_15(won)
    corrected_to_10(won)
    with refused("nothing_changes"):
        corrected_to_10(won)
    assert "The mispay on bet a is corrected from $20 to $10: no mispay at all" in won.words()
    listed = [(row.kind, row.amount) for row in won.report("exceptions").rows]
    assert listed == [("mispay", 1000), ("mispay_corrected", -1000)]


def test_a_page_that_saw_the_debt_run_the_other_way_settles_nothing(won):
    for step in (amended, paid, amended_back):
        step(won)
    with refused("hand_moved_on", "the other way"):
        won.settle("Ben", owed=1000, banker_owes=True)
    with refused("invalid", "which way"):
        won.settle("Ben", owed=1000)
    won.settle("Ben", owed=1000, banker_owes=False)
    assert won.owed() == []


def test_two_mispays_to_one_player_that_cancel_are_not_left_open(room):
    room.play(opening(), hand(bet("a", "Ben", 1000), bet("b", "Ben", 1000, "5", "2"), cards="Kc 2h"))
    room.play(mispay("a", 0), mispay("b", 1000))
    assert (room.owed(), room.report("mispays").rows) == ([], [])
    assert [one.status for one in room.replay().mispays] == ["closed", "closed"]


def test_a_mispay_on_a_bet_that_an_amendment_added_is_refused_for_that_cause(won):
    won.amend(bets={"z": {"player": "Cho", "kind": "criss_cross", "on": "2", "against": "5", "stake": 500}})
    with refused("unknown_bet", "added by an amendment"):
        amending.find_mispay(won.service, SUPERVISOR, "M1.1.1", RecordMispay("z", 200, "camera"))


def test_a_mispay_that_has_been_corrected_since_it_was_seen_is_not_corrected_again(won):
    won.play(mispay("a", 4000))
    seen = SeenMispay(was_paid=4000)
    amending.correct_mispay(won.service, SUPERVISOR, "M1.1.1", RecordMispay("a", 1500, "mistyped"), seen)
    with refused("hand_moved_on", "to $15"):
        amending.correct_mispay(won.service, OTHER_SUPERVISOR, "M1.1.1", RecordMispay("a", 1200, "mistyped"), seen)


def test_a_statement_tells_a_mispay_from_its_correction(won):
    won.play(mispay("a", 4000))
    corrected_to_15(won)
    rows = won.report("statement", account="mispays:Ben").rows
    assert [(row.what, row.amount) for row in rows] == [("mispay recorded", 3000), ("mispay corrected", -2500)]


def test_a_hand_says_how_to_put_a_bank_in_play_right_and_doing_so_leaves_the_books_true(won):
    won.play(mispay("a", 9000))
    assert won.replay().bank_notice is None
    corrected_to_15(won)
    assert "recorded $75 too low" in won.replay().bank_notice
    won.play({"type": "fund_bank", "amount": 7500})
    assert (won.balances()["banks:M1"], won.balances()["players:Ana"]) == (10_000 - 1500, -10_000)
    won.play(PASS)
    assert won.replay().bank_notice is None


def test_a_bank_that_really_paid_more_than_was_keyed_is_said_to_be_too_high(won):
    won.amend(bets={"a": {"stake": 2500}}, cash_was_right=True)
    assert "recorded $15 too high" in won.words()


def test_nobody_is_seated_in_another_version_under_a_second_spelling(won):
    for seated in ({"ana": 5}, {"Zoe": 5, "ZOE": 6}):
        with refused("invalid", "has a seat in this hand"):
            won.propose(seated=seated)
