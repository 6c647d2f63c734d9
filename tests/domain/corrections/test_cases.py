import pytest
from msgspec.structs import replace

from cutbook.domain.corrections import rulings
from cutbook.domain.corrections.cases import (
    Case,
    CaseClosed,
    CaseHandNamed,
    CaseNoted,
    CaseOpened,
    CaseReopened,
    GoodwillPaid,
    case_remedied_by,
    check_no_other_open,
)
from cutbook.domain.corrections.events import HandDisputed
from cutbook.domain.corrections.rulings import Ruling
from tests.support.deciding import refusal
from tests.support.hand_files import HAND, Played, change, stake, won
from tests.support.play import bet, deal, hand, mispay, opening

CLAIM = CaseOpened("C1", HAND, "ben", "I staked twenty", amount=1000, camera=None)
DENIED = CaseClosed("C1", "denied", "on camera", amendment=None)
UPHELD = replace(DENIED, outcome="upheld")
BEN_AND_CHO = bet("a", "Ben", 1000), bet("b", "Cho", 1000)
NOTHING_PAYS = "Nothing that is recorded pays ben. Give a remedy: a change to the hand, goodwill, or none."


class Dispute:
    """Ben's case on a hand, or on none. He has typed his name in lower case."""

    def __init__(self, played=None, **claimed):
        self.played = played
        self.case = Case().evolve(replace(CLAIM, hand=played and HAND, **claimed))

    @property
    def file(self):
        return self.played and self.played.file

    @property
    def status(self):
        return rulings.remedy_status_of(self.case, self.file)

    def rule(self, outcome="upheld", by="auditor", amend=None, **remedy):
        ruling = Ruling(outcome, "on camera", amend and change(**amend), **remedy)
        closed, proposed = rulings.rule(self.case, self.file, ruling, by)
        if proposed:
            self.played.add(proposed, by=by)
        return self.add(closed)

    def pay(self, by="relief"):
        return self.add(rulings.pay_goodwill(self.case, self.file, by, ruled_by="auditor"))

    def reopen(self, by="auditor"):
        return self.add(rulings.reopen(self.case, self.file, "new footage", by))

    def add(self, event):
        self.case = self.case.evolve(event)
        return event


def test_a_case_that_was_never_opened_is_unknown():
    with refusal("unknown_case", "There is no such case."):
        Case().note("seen", None)
    with pytest.raises(TypeError, match=r"^hand_disputed does not happen to a case$"):
        Case().evolve(HandDisputed(HAND, "C1"))


def test_a_note_that_is_sent_twice_is_added_once_but_may_be_said_again_later():
    dispute = Dispute()
    for note in ("first", "second", "first"):
        assert dispute.add(dispute.case.note(note, "camera 3")) == CaseNoted("C1", note, "camera 3")
        with refusal("already_done", "That note has just been added."):
            dispute.case.note(note, "camera 3")
    assert len(dispute.case.notes) == 3


def test_a_case_is_given_its_hand_once_and_only_while_it_is_open():
    dispute = Dispute()
    dispute.rule("denied")
    with refusal("case_closed", "Case C1 has been denied. Reopen it first."):
        dispute.case.name_hand(HAND)
    dispute.reopen()
    assert dispute.add(dispute.case.name_hand(HAND)) == CaseHandNamed("C1", HAND)
    with refusal("already_done", "Case C1 is about hand M1.1.1 already."):
        dispute.case.name_hand("M1.1.2")


def test_a_patron_has_one_open_case_on_a_hand_however_they_are_spelt():
    file, first = won().file, Case().evolve(CLAIM)
    second = replace(CLAIM, case="C2", claimant="BEN", claim="and another thing")
    with refusal("already_done", "BEN has case C1 open on this hand."):
        rulings.dispute(file, second, [first])
    others = [first.evolve(DENIED), Case().evolve(replace(CLAIM, claimant="Cho")), replace(first, hand="M1.1.2")]
    assert rulings.dispute(file, second, others) == HandDisputed(HAND, "C2")


def test_with_no_hand_only_the_same_claim_is_not_taken_twice():
    first = Dispute().case
    check_no_other_open(replace(first.claim, claim="and another thing"), None, [first])
    with refusal("already_done", "ben has case C1 open for this claim."):
        check_no_other_open(replace(first.claim, case="C2"), None, [first])


def test_a_hand_in_play_is_not_disputed():
    with refusal("hand_in_play", "Hand M1.1.1 is still being played."):
        rulings.dispute(Played(opening(), deal()).file, CLAIM, [])


@pytest.mark.parametrize("outcome", ["denied", "withdrawn"])
def test_a_claim_that_is_not_upheld_has_no_remedy_and_is_ruled_on_once(outcome):
    dispute = Dispute(won())
    assert dispute.case.status == "open"
    assert dispute.rule(outcome) == replace(DENIED, outcome=outcome)
    assert (dispute.case.status, dispute.case.remedy, dispute.status) == (outcome, None, None)
    with refusal("case_closed", f"Case C1 has been {outcome} already."):
        dispute.rule(no_remedy=True)


@pytest.mark.parametrize(
    ("ruling", "field", "message"),
    [
        (
            {"outcome": "denied", "goodwill": 500},
            None,
            "Only an upheld claim changes the hand, or has any other remedy.",
        ),
        ({"goodwill": 500, "no_remedy": True}, None, "A case has one remedy: a change to the hand, goodwill, or none."),
        (
            {"goodwill": 500, "amend": stake(2000)},
            None,
            "A case has one remedy: a change to the hand, goodwill, or none.",
        ),
        ({"cash_was_right": True}, "cash_was_right", "'cash_was_right' goes with a change to the hand."),
    ],
)
def test_an_upheld_claim_has_one_remedy(ruling, field, message):
    with refusal("invalid", message, field):
        Dispute(won()).rule(**ruling)


def test_a_case_with_no_hand_has_none_to_change():
    with refusal("no_hand", "Case C1 has no hand to change. Give it one first."):
        Dispute().rule(amend=stake(2000))


def test_a_cases_amendment_is_open_work_until_it_is_approved_and_paid():
    dispute = Dispute(played := won())
    assert dispute.rule(amend=stake(2000)) == replace(UPHELD, remedy="amendment", amendment=1)
    proposed = played.file.corrections.pending
    assert (proposed.case, proposed.reason, dispute.status) == ("C1", "on camera", "awaiting_approval")
    with refusal("amendment_pending", "Amendment 1 must be approved or rejected first."):
        dispute.reopen()
    played.approve()
    assert dispute.status == "unpaid"
    played.settle()
    assert dispute.status == "paid"
    assert dispute.reopen() == CaseReopened("C1", "new footage")


def test_a_ruling_says_whether_the_cash_was_right_and_which_version_it_changes():
    dispute = Dispute(played := won())
    with refusal("hand_moved_on", "Hand M1.1.1 has been amended meanwhile. Look at it again first."):
        dispute.rule(amend=stake(2000), based_on=1)
    dispute.rule(amend=stake(2000), cash_was_right=True)
    played.approve()
    assert dispute.status == "paid"


@pytest.mark.parametrize(("how", "status"), [("written_off", "written_off"), ("paid_by_house", "paid")])
def test_a_remedy_is_not_paid_if_the_claimant_bore_its_write_off(how, status):
    dispute = Dispute(played := won())
    dispute.rule(amend=stake(2000))
    played.approve()
    played.settle(how=how)
    assert dispute.status == status


@pytest.mark.parametrize(("claimant", "status"), [("ana", "written_off"), ("Anna", "nothing_due")])
def test_the_claimant_may_be_the_banker(claimant, status):
    dispute = Dispute(played := won(), claimant=claimant)
    dispute.rule(amend=stake(500))
    played.approve()
    assert dispute.status == "unpaid"
    played.settle(how="written_off")
    assert dispute.status == status


def test_a_write_off_that_another_bore_leaves_the_claimants_remedy_paid():
    dispute = Dispute(played := won(*BEN_AND_CHO).play(mispay("b", 500)))
    dispute.rule(amend=stake(2000))
    played.approve()
    played.settle("Ben")
    assert dispute.status == "paid"
    played.settle("Cho", "written_off")
    assert dispute.status == "paid"


def test_a_rejected_amendment_needs_a_new_ruling():
    dispute = Dispute(played := won())
    dispute.rule(amend=stake(2000))
    played.reject()
    assert dispute.status == "rejected"
    with refusal("change_needed", NOTHING_PAYS):
        dispute.rule()
    assert dispute.rule(amend=stake(1500)).amendment == 2


@pytest.mark.parametrize(("back_to", "status"), [(1001, "unpaid"), (1000, "undone"), (500, "undone")])
def test_a_remedy_is_undone_when_later_amendments_take_all_of_it_back(back_to, status):
    dispute = Dispute(played := won())
    dispute.rule(amend=stake(2000))
    played.approve()
    played.amend(**stake(back_to))
    assert dispute.status == status


def test_an_earlier_amendment_against_the_claimant_does_not_undo_a_remedy():
    dispute = Dispute(played := won())
    played.amend(**stake(200))
    dispute.rule(amend=stake(500))
    played.approve(2)
    assert dispute.status == "paid"


@pytest.mark.parametrize("claimant", ["ben", "eve"])
def test_an_amendment_that_pays_only_someone_else_at_the_table_is_no_remedy(claimant):
    late_seat = {"type": "seat_player", "player": "Eve", "seat": 5}
    dispute = Dispute(played := won(*BEN_AND_CHO, late_seat), claimant=claimant)
    dispute.rule(amend=stake(2000, "b"))
    played.approve()
    assert dispute.status == "not_its_own"


def test_a_claimant_who_was_typed_under_another_name_is_paid_when_whoever_gains_is():
    dispute = Dispute(played := won(*BEN_AND_CHO).play(mispay("b", 500)), claimant="Benjamin")
    dispute.rule(amend=stake(2000))
    played.approve()
    assert dispute.status == "unpaid"
    played.settle()
    assert dispute.status == "nothing_due"


def test_an_amendment_that_moves_no_money_leaves_nothing_due():
    dispute = Dispute(played := won())
    dispute.rule(amend={"cards": {"Kh": "Jh"}})
    played.approve()
    assert dispute.status == "nothing_due"


def test_a_claim_is_upheld_on_the_latest_amendment_that_favours_the_claimant():
    dispute = Dispute(played := won(*BEN_AND_CHO))
    played.amend(**stake(2000))
    played.amend(**stake(3000))
    played.amend(**stake(2000, "b"))
    assert dispute.rule() == replace(UPHELD, remedy="amendment", amendment=2)


def test_another_persons_amendment_or_another_cases_is_no_remedy():
    played = won(*BEN_AND_CHO)
    played.amend(**stake(2000, "b"))
    Dispute(played, case="C2").rule(amend=stake(2000))
    with refusal("change_needed", NOTHING_PAYS):
        Dispute(played).rule()


@pytest.mark.parametrize(("claimant", "paid"), [("ben", 999), ("ana", 1001)])
def test_a_claim_is_upheld_on_a_mispay_against_the_claimant_even_once_it_is_repaid(claimant, paid):
    dispute = Dispute(played := won().play(mispay("a", paid)), claimant=claimant)
    assert (dispute.rule(), dispute.status) == (replace(UPHELD, remedy="debt"), "unpaid")
    played.settle()
    assert dispute.status == "paid"
    assert Dispute(played, claimant=claimant).rule().remedy == "debt"


def test_a_claim_is_upheld_on_any_debt_to_the_claimant():
    played = won()
    played.amend(**stake(500))
    played.settle()
    Dispute(played, case="C2").rule(amend=stake(1000))
    played.approve(2)
    assert Dispute(played).rule().remedy == "debt"


def test_a_mispay_in_the_claimants_favour_is_no_remedy():
    with refusal("change_needed", NOTHING_PAYS):
        Dispute(won().play(mispay("a", 2000))).rule()


@pytest.mark.parametrize(("claimant", "paid"), [("ben", 500), ("ana", 1500)])
@pytest.mark.parametrize(("repaid", "status"), [(False, "undone"), (True, "paid")])
def test_a_remedy_is_undone_if_its_mispay_is_corrected_away_before_it_is_paid(claimant, paid, repaid, status):
    dispute = Dispute(played := won().play(mispay("a", paid)), claimant=claimant)
    dispute.rule()
    if repaid:
        played.settle()
    played.correct_mispay(1000)
    assert dispute.status == status


def test_a_payment_to_someone_else_does_not_keep_a_remedy_from_being_undone():
    dispute = Dispute(played := won(*BEN_AND_CHO).play(mispay("a", 500), mispay("b", 500)))
    dispute.rule()
    played.settle("Cho")
    played.correct_mispay(1000)
    assert dispute.status == "undone"


def test_a_mispay_that_an_amendment_shows_to_have_been_right_leaves_its_case_paid():
    dispute = Dispute(played := won().play(mispay("a", 500)))
    dispute.rule()
    played.amend(**stake(500))
    assert dispute.status == "paid"


@pytest.mark.parametrize(("amount", "ruling"), [(0, {}), (1000, {"no_remedy": True})])
def test_a_claim_for_money_is_upheld_with_no_remedy_only_by_saying_so(amount, ruling):
    dispute = Dispute(amount=amount)
    assert (dispute.rule(**ruling), dispute.status) == (replace(UPHELD, remedy="none"), "nothing_due")


@pytest.mark.parametrize(
    ("amendment", "amount", "remedy"), [(1, 1000, "amendment"), (None, 1000, "debt"), (None, 0, "none")]
)
def test_a_ruling_of_the_first_release_has_the_remedy_that_it_meant(amendment, amount, remedy):
    assert Dispute(amount=amount).case.evolve(replace(UPHELD, amendment=amendment)).remedy == remedy


def test_goodwill_is_paid_once_by_someone_other_than_whoever_ruled():
    dispute = Dispute(won())
    assert dispute.rule(goodwill=500) == replace(UPHELD, remedy="goodwill", goodwill=500)
    assert (dispute.status, dispute.case.goodwill_paid) == ("awaiting_approval", False)
    with refusal("own_entry", "Nobody approves their own ruling: another supervisor must."):
        dispute.pay(by="auditor")
    assert (dispute.pay(), dispute.status) == (GoodwillPaid("C1", HAND, "Ben", 500, ruled_by="auditor"), "paid")
    with refusal("already_done", "The goodwill of case C1 has been paid already."):
        dispute.pay()


def test_a_reopened_case_has_no_goodwill_until_it_is_ruled_on_again():
    dispute = Dispute()
    dispute.rule(goodwill=500)
    assert dispute.pay().player == "ben"
    dispute.reopen()
    assert dispute.case == Dispute().case
    dispute.rule(goodwill=200)
    assert dispute.reopen() == CaseReopened("C1", "new footage")


@pytest.mark.parametrize(("claimant", "paid_to"), [("BEN", "BEN"), ("ben", "Ben"), ("Eve", "Eve")])
def test_goodwill_goes_to_the_spelling_that_had_a_seat(claimant, paid_to):
    played = Played(opening(players=("Ana", "Ben", "BEN", "Dev")), hand(bet("a", "Ben", 1000)))
    dispute = Dispute(played, claimant=claimant)
    dispute.rule(goodwill=500)
    assert dispute.pay().player == paid_to


def test_only_goodwill_that_was_ruled_is_paid():
    dispute = Dispute()
    with refusal("not_pending", "Case C1 has no goodwill waiting to be paid."):
        dispute.pay()
    dispute.rule(no_remedy=True)
    with refusal("not_pending", "Case C1 has no goodwill waiting to be paid."):
        dispute.pay()


def test_an_open_case_is_not_reopened():
    with refusal("already_done", "Case C1 is open."):
        Dispute().reopen()


@pytest.mark.parametrize(
    ("by", "part"), [("clerk", "entered or approved part of"), ("supervisor", "approved an amendment to")]
)
def test_whoever_had_a_part_in_a_hand_has_none_in_its_case(by, part):
    dispute, cannot = Dispute(played := won()), f"You {part} hand M1.1.1, so cannot"
    played.amend(**stake(500))
    with refusal("own_entry", f"{cannot} rule on it."):
        dispute.rule("denied", by)
    with refusal("own_entry", f"{cannot} close its case."):
        dispute.rule("withdrawn", by)
    dispute.rule(goodwill=500)
    with refusal("own_entry", f"{cannot} approve its goodwill."):
        dispute.pay(by)
    with refusal("own_entry", f"{cannot} reopen its case."):
        dispute.reopen(by)


def test_an_amendment_remedies_the_case_whose_ruling_names_it():
    cases = [Dispute().case, Dispute(case="C2").case.evolve(replace(UPHELD, amendment=2))]
    assert [case_remedied_by(number, cases) for number in (1, 2)] == [None, "C2"]
