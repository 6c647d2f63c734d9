import pytest

from cutbook.domain.corrections.events import DebtChanged, DebtSettled, MispaySettled
from tests.support.deciding import refusal
from tests.support.hand_files import DAY, HAND, STARTS, Played, stake, won, won_with_a_cut
from tests.support.play import bet, deal, mispay, opening

POLICY = ["second_person_for_mispay_write_off"]
ENTERED_IT = "You entered the mispay behind this debt, so another supervisor must waive it."
PROPOSED_IT = "You proposed the amendment behind this debt, so another supervisor must waive it."
WAIVERS = ["written_off", "paid_by_house"]


def ben_owes(amount=1000):
    return won().play(mispay("a", 1000 + amount), by="Pat")


def the_house_owes():
    """$5, its half of a cut that was $10 too large. Ana owes Ben that $10."""
    return won_with_a_cut().play(mispay("a", 4000) | {"cut": 2000}, by="Pat")


@pytest.mark.parametrize("how", ["paid", *WAIVERS])
@pytest.mark.parametrize("overpaid", [1, -1, 700])
def test_a_debt_is_settled_whole_and_its_mispay_closes(how, overpaid):
    played = ben_owes(overpaid)
    assert played.settle(how=how, owed=abs(overpaid), banker_owes=overpaid < 0) == (
        DebtSettled(HAND, STARTS, DAY, "Ana", "Ben", overpaid, how, "at the cage"),
        DebtChanged(HAND, STARTS, DAY, "Ana", "Ben", mispays_closed={"a": overpaid}),
    )
    assert played.owed == []


def test_a_part_is_settled_once_though_it_is_sent_twice():
    played, part = ben_owes(-1000), {"amount": 400, "owed": 1000, "banker_owes": True}
    played.settle(**part)
    with refusal("hand_moved_on", "That debt is now $6. Look at it again first.", "owed"):
        played.settle(**part)
    assert played.owed == [("Ana", "Ben", 600)]


@pytest.mark.parametrize(
    ("asked", "code", "field", "message"),
    [
        (
            {"player": "Cho"},
            "nothing_owed",
            "player",
            "Nothing is owed on hand M1.1.1 between Cho and the banker, Ana.",
        ),
        (
            {"player": None},
            "nothing_owed",
            "player",
            "Nothing is owed on hand M1.1.1 between the house and the banker, Ana.",
        ),
        ({"owed": 1000}, "invalid", "banker_owes", "With 'owed', give 'banker_owes' too: which way the debt runs."),
        (
            {"banker_owes": True},
            "hand_moved_on",
            "banker_owes",
            "That debt now runs the other way. Look at it again first.",
        ),
        ({"amount": 1001}, "more_than_owed", "amount", "Only $10 is owed."),
        ({"amount": 999}, "invalid", "owed", "To settle a part, give 'owed' and 'banker_owes' too: the whole debt."),
    ],
)
def test_a_settlement_must_fit_the_debt(asked, code, field, message):
    with refusal(code, message, field):
        ben_owes().settle(**asked)


@pytest.mark.parametrize("settle", [Played.settle, Played.settle_mispay])
def test_nothing_is_settled_while_the_hand_is_in_play(settle):
    with refusal("hand_in_play", "Hand M1.1.1 is still being played."):
        settle(Played(opening(), deal()))


def test_the_house_does_not_pay_a_debt_for_itself():
    with refusal("invalid", "The house is a party to this debt, so it is paid or written off.", "how"):
        the_house_owes().settle(None, "paid_by_house")


@pytest.mark.parametrize(
    ("player", "how", "asked", "at_cage"),
    [
        (None, "paid", True, True),
        (None, "paid", False, False),
        (None, "written_off", True, False),
        ("Ben", "paid", True, False),
    ],
)
def test_only_cash_to_or_from_the_house_is_marked_as_at_the_cage(player, how, asked, at_cage):
    assert the_house_owes().settle(player, how, at_cage=asked)[0].at_cage is at_cage


@pytest.mark.parametrize(("how", "policies"), [("paid", POLICY), ("written_off", [])])
def test_whoever_entered_a_mispay_may_record_its_payment_and_without_the_policy_write_it_off(how, policies):
    assert ben_owes().settle(how=how, by="Pat", policies=policies)[0].amount == 1000


@pytest.mark.parametrize(("how", "policies"), [("paid_by_house", []), ("written_off", POLICY)])
def test_nobody_waives_a_mispay_that_they_entered(how, policies):
    played = ben_owes()
    with refusal("own_entry", ENTERED_IT):
        played.settle(how=how, by="Pat", policies=policies)
    assert played.settle(how=how, by="relief", policies=policies)[0].how == how


def test_nobody_waives_a_mispay_that_they_found():
    played = won()
    played.find_mispay(2000, by="Sam")
    with refusal("own_entry", ENTERED_IT):
        played.settle(how="paid_by_house", by="Sam")


def test_a_debt_that_is_more_than_its_mispay_takes_a_second_person_whatever_the_policy():
    played = ben_owes()
    played.amend(**stake(500))
    with refusal("own_entry", ENTERED_IT):
        played.settle(how="written_off", by="Pat")


def test_a_mispay_on_another_players_bet_is_no_conflict():
    played = won(bet("a", "Ben", 1000), bet("b", "Cho", 1000)).play(mispay("a", 2000))
    played.play(mispay("b", 2000), by="Pat")
    assert played.settle(how="paid_by_house", by="Pat")[0].amount == 1000


def test_the_houses_debt_is_not_waived_by_whoever_entered_the_cut_behind_it():
    with refusal("own_entry", ENTERED_IT):
        the_house_owes().settle(None, "written_off", by="Pat", policies=POLICY)


@pytest.mark.parametrize(("player", "how"), [("Ben", "written_off"), ("Ben", "paid_by_house"), (None, "written_off")])
def test_nobody_waives_a_debt_from_an_amendment_that_they_proposed(player, how):
    played = won_with_a_cut()
    played.amend(**stake(8000), by="Sam")
    with refusal("own_entry", PROPOSED_IT):
        played.settle(player, how, by="Sam")
    assert played.settle(player, how, by="clerk")[0].how == how


def test_whoever_entered_a_hand_does_not_waive_a_debt_from_its_case():
    played = won()
    played.propose(**stake(2000))
    played.approve(case="C1")
    part = "You entered or approved part of hand M1.1.1"
    with refusal("own_entry", f"{part}, so another supervisor must waive a debt from case C1."):
        played.settle(how="written_off", by="clerk")
    assert played.settle(how="written_off", by="relief")[0].amount == -1000


@pytest.mark.parametrize("by", ["auditor", "clerk"])
def test_an_amendment_that_leaves_a_player_alone_is_no_conflict_over_their_debt(by):
    played = won(bet("a", "Ben", 1000), bet("b", "Cho", 1000)).play(mispay("a", 2000), by="Pat")
    played.propose(**stake(2000, "b"))
    played.approve(case="C1")
    assert played.settle(how="paid_by_house", by=by)[0].amount == 1000


@pytest.mark.parametrize("how", ["repaid", "written_off"])
def test_a_mispay_is_settled_once_for_what_it_still_stands_for(how):
    played = ben_owes(1500)
    played.amend(**stake(2000))
    settled = MispaySettled(HAND, STARTS, DAY, "a", "Ben", "Ana", 500, how, "at the cage")
    assert (played.settle_mispay(how, by="Pat"), played.owed) == ((settled,), [])
    with refusal("already_done", "That mispay has been settled already, or closed by an amendment."):
        played.settle_mispay(how)


def test_only_a_bet_with_a_mispay_has_one_to_settle():
    with refusal("unknown_bet", "Hand M1.1.1 has no mispay on bet b."):
        ben_owes().settle_mispay(label="b")


def test_by_policy_whoever_entered_a_mispay_may_record_its_repayment_but_not_write_it_off():
    played = ben_owes()
    with refusal("own_entry", ENTERED_IT):
        played.settle_mispay("written_off", by="Pat", policies=POLICY)
    assert played.settle_mispay("repaid", by="Pat", policies=POLICY)[0].amount == 1000
