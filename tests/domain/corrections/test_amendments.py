import pytest
from msgspec.structs import replace

from cutbook.domain.corrections.difference import Difference, difference
from cutbook.domain.corrections.events import AmendmentApproved, AmendmentProposed, AmendmentRejected
from cutbook.domain.corrections.hand_file import HandFile
from cutbook.domain.corrections.rerun import rerun
from cutbook.domain.corrections.state import Corrections
from cutbook.domain.table import events as e
from tests.support.deciding import refusal
from tests.support.hand_files import DAY, HAND, STARTS, Played, change, stake, won, won_with_a_cut
from tests.support.play import MISDEAL, bet, deal, hand, opening

TEN_MORE_FOR_BEN = Difference({"Ben": 1000, "Ana": -1000}, house=0, cut=0, house_share=0, banker_share=0, hand_fee=0)


def test_a_proposal_states_its_difference_and_owes_nothing_until_it_is_approved():
    played = won()
    proposed = played.propose(**stake(2000))
    assert proposed == AmendmentProposed(HAND, 1, "seen on camera", change(**stake(2000)), TEN_MORE_FOR_BEN)
    assert (played.owed, played.file.corrections.status_of(1)) == ([], "pending")


def test_an_approval_holds_both_versions_and_all_that_is_needed_to_decide_them_again():
    played, as_it_should_be = won(), won(bet("a", "Ben", 2000)).file.played
    approved, _ = played.amend(**stake(2000))
    assert approved == AmendmentApproved(
        hand=HAND,
        number=1,
        starts=STARTS,
        played_on=DAY,
        reason="seen on camera",
        proposed_by="auditor",
        opening=as_it_should_be.events[0].opening,
        script=as_it_should_be.script,
        before=won().file.played.events,
        after=as_it_should_be.events,
        difference=TEN_MORE_FOR_BEN,
        cash="owed",
    )


def test_each_amendment_starts_from_the_one_before_and_a_rejected_one_keeps_its_number():
    played = won()
    played.amend(**stake(2000))
    played.propose(**stake(9000))
    assert played.reject(2) == AmendmentRejected(HAND, 2, "not so")
    played.amend(**stake(2500))
    last, _ = played.amend(**stake(2600), by="relief", based_on=2)
    assert (last.number, last.proposed_by, last.difference.players) == (4, "relief", {"Ben": 100, "Ana": -100})
    played.propose(**stake(100))
    statuses = [played.file.corrections.status_of(number) for number in range(1, 6)]
    assert statuses == ["approved", "rejected", "approved", "approved", "pending"]
    assert played.file.corrections.proposal(2).change == change(**stake(9000))


def test_a_larger_cut_is_split_between_the_house_and_the_banker():
    """$40 more is won: $10 of it is cut, and Ana has $4 of that back."""
    found = won_with_a_cut(house_percent=60).propose(**stake(8000)).difference
    assert found == Difference({"Ben": 3000, "Ana": -3600}, 600, 1000, house_share=600, banker_share=400, hand_fee=0)
    assert found.gainers == ["Ben"]


def test_a_gain_of_one_cent_is_a_gain():
    assert Difference({"Ben": 1, "Cho": 0, "Ana": -1}, 0, 0, 0, 0, 0).gainers == ["Ben"]


def test_a_void_hand_that_is_amended_to_its_end_owes_the_fee():
    played = Played(opening(hand_fee=100), hand(bet("a", "Ben", 1000), cards="Kh"), MISDEAL)
    found = played.propose(exposed=["Kh", "5h"]).difference
    assert found == Difference({"Ben": -1000, "Ana": 900}, 100, cut=0, house_share=0, banker_share=0, hand_fee=100)


def test_a_fee_that_both_versions_charge_is_no_difference():
    assert won(hand_fee=100).propose(**stake(2000)).difference == TEN_MORE_FOR_BEN


def test_the_houses_share_is_rounded_once_from_the_record_so_amending_back_undoes_it():
    """With $1 chips the cut goes $10, $11, $12, $10. Half of its distance from $10 is $0, $1 and $0 in whole chips."""
    played = won_with_a_cut(chip=100)
    shares = [played.amend(**stake(amount))[0].difference.house_share for amount in (4400, 4800, 4000)]
    assert (shares, played.owed) == ([0, 100, -100], [])


def test_less_than_a_chip_of_the_houses_share_is_not_taken_whatever_the_recorded_share_was_rounded_by():
    """The cut goes from $11 to $13, and 30% of those $2 is no whole chip."""
    played = won_with_a_cut(bet("a", "Ben", 4400), chip=100, house_percent=30)
    found = played.propose(**stake(5200)).difference
    assert (found.cut, found.house_share) == (200, 0)


def test_a_what_if_under_another_split_moves_only_the_houses_share():
    played = won_with_a_cut().file.played
    other_rules = replace(played.opening.rules, house_percent=80)
    found = difference(played.opening, played.events, played.events, played.events, other_rules)
    assert found == Difference({"Ana": -300}, 300, cut=0, house_share=300, banker_share=-300, hand_fee=0)


def test_an_amendment_is_judged_under_the_hands_own_house_rules():
    with refusal("invalid", "A hand is judged under its own house rules. Other rules are for a what-if."):
        won_with_a_cut().propose(rules={"cut_percent": 10})
    approved, *_ = won_with_a_cut(cut_percent=10, house_percent=100).amend(**stake(5000))
    assert (approved.difference.players, approved.difference.house) == ({"Ben": 900, "Ana": -1000}, 100)


def test_a_hand_in_play_is_not_amended():
    with refusal("hand_in_play", "Hand M1.1.1 is still being played."):
        Played(opening(), deal(), bet("a", "Ben", 1000)).propose(**stake(2000))


def test_one_amendment_waits_at_a_time():
    played = won()
    played.propose(**stake(2000))
    with refusal("amendment_pending", "Amendment 1 is waiting to be approved or rejected."):
        played.propose(**stake(3000))


def test_a_change_made_to_an_earlier_version_is_refused():
    played = won()
    played.amend(**stake(2000), based_on=0)
    with refusal("hand_moved_on", "Hand M1.1.1 has been amended meanwhile. Look at it again first."):
        played.propose(**stake(3000), based_on=0)


def test_an_amendment_must_change_something():
    with refusal("nothing_changes", "Hand M1.1.1 stands that way already."):
        won().propose(**stake(1000))


def test_a_field_that_the_stored_version_lacked_is_no_change():
    played = won()
    played.amend(**stake(2000))
    entry = played.corrections[-1]
    *rest, completed = entry.events[0].after
    older = replace(entry.events[0], after=(*rest, replace(completed, unseen_piles=(1,))))
    played.corrections[-1] = replace(entry, events=(older, *entry.events[1:]))
    with refusal("nothing_changes", "Hand M1.1.1 stands that way already."):
        played.propose(**stake(2000))


def test_a_version_that_the_cards_do_not_decide_is_not_proposed():
    played = won()
    run = rerun(played.file.played.opening, played.file.played.script, change(exposed=["Kh"]))
    with refusal("undecided", run.stopped.message):
        played.propose(exposed=["Kh"])


def test_nobody_approves_their_own_amendment():
    played = won()
    played.propose(**stake(2000), by="supervisor")
    with refusal("own_entry", "Nobody approves their own amendment: another supervisor must."):
        played.approve(by="supervisor")


@pytest.mark.parametrize("decide", [Played.approve, Played.reject])
def test_only_the_waiting_amendment_is_decided(decide):
    played = won()
    with refusal("not_pending", "Amendment 1 is not waiting for a decision."):
        decide(played, 1)
    played.propose(**stake(2000))
    with refusal("not_pending", "Amendment 2 is not waiting for a decision."):
        decide(played, 2)


@pytest.mark.parametrize("decide", [Played.approve, Played.reject])
@pytest.mark.parametrize("had_a_part", ["Pat", "Sam"])
def test_whoever_entered_or_approved_a_hand_does_not_decide_its_cases_amendment(decide, had_a_part):
    played = Played(opening(), hand(bet("a", "Ben", 1000)), by="Pat", second="Sam")
    played.propose(**stake(2000))
    part = "You entered or approved part of hand M1.1.1"
    with refusal("own_entry", f"{part}, so a supervisor who did not must decide an amendment that remedies a case."):
        decide(played, by=had_a_part, case="C1")
    decide(played, by="relief", case="C1")
    assert played.file.corrections.pending is None


@pytest.mark.parametrize(("by", "case", "own_hand"), [("clerk", None, True), ("relief", "C1", False)])
def test_an_approval_says_which_case_it_remedies_and_whether_the_hand_was_the_approvers_own(by, case, own_hand):
    played = won()
    played.propose(**stake(2000))
    approved, _ = played.approve(by=by, case=case)
    assert (approved.case, approved.own_hand) == (case, own_hand)


def test_a_file_can_be_had_as_it_was_known_before_any_event():
    played = won()
    played.amend(**stake(2000))
    approval = played.corrections[-1].position
    assert played.file.before(approval) == HandFile(played.history(), played.corrections[:1])
    last_card = played.entries[-1].position
    assert played.file.before(last_card).played.events[-1] == e.CardExposed("Kh")


def test_an_event_of_another_stream_is_no_correction():
    with pytest.raises(TypeError, match=r"^table_closed is not a correction$"):
        Corrections().evolve(e.TableClosed())
