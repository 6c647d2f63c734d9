"""A case is open work until its remedy is paid. Ben's $10 bet is recorded as losing, and Cho's $5 as winning."""

import re

import pytest

from cutbook.api.service.corrections import amending, disputes
from cutbook.api.service.corrections.disputes import Claim
from cutbook.api.service.house import closing
from cutbook.api.service.proof import notary
from cutbook.domain.corrections.change import BetChange, Change
from cutbook.domain.corrections.rulings import Ruling
from cutbook.domain.parsing import encode
from cutbook.domain.table.commands import RecordMispay
from cutbook.projections.proof.pack import check_pack
from cutbook.projections.views.case import case_file
from cutbook.projections.views.feed import FeedQuery, feed
from cutbook.projections.views.replay import replay_of
from tests.support.play import bet, hand, mispay, opening
from tests.support.players import register
from tests.support.room import AUDITOR, CONTROLLER, NOON, OTHER_SUPERVISOR, SUPERVISOR, refused
from tests.support.tampering import Tamperer

DEUCE = Change(cards={"5h": "2h"})


@pytest.fixture
def disputed(room):
    room.play(opening(), hand(bet("a", "Ben", 1000), bet("b", "Cho", 500, "5", "2"), cards="Kc 5h"))
    claim(room)
    return room


def claim(room, claimant="Ben", hand="M1.1.1", amount=2000):
    return disputes.open_case(
        room.service, AUDITOR, Claim(hand=hand, claimant=claimant, claim="a deuce", amount=amount)
    ).case


def uphold(room, case="C1", by=AUDITOR, **remedy):
    return disputes.rule(room.service, by, case, Ruling("upheld", "the secret camera", **remedy))


def open_work(room):
    return [(row.case, row.status, row.payment) for row in room.report("cases").rows]


def payment(room, case="C1"):
    with room.reading() as reader:
        return case_file(reader, case).payment_words


def test_an_upheld_case_is_open_work_until_its_amendment_is_approved_and_paid(disputed):
    uphold(disputed, change=DEUCE)
    assert open_work(disputed) == [("C1", "upheld", "awaiting_approval")]
    assert disputed.replay().amendments[0].warning is None
    amending.approve(disputed.service, SUPERVISOR, "M1.1.1", 1)
    disputed.settle("Ben", amount=500, owed=2000, banker_owes=True)
    assert open_work(disputed) == [("C1", "upheld", "unpaid")]
    disputed.settle("Ben")
    assert (open_work(disputed), disputed.owed()) == ([], [("Cho", "Ana", 1000)])
    assert [row.payment for row in disputed.report("cases", status="upheld").rows] == ["paid"]


def test_a_case_whose_amendment_is_rejected_says_so_and_takes_a_new_ruling(disputed):
    uphold(disputed, change=DEUCE)
    with refused("case_closed"):
        uphold(disputed, goodwill=500)
    amending.reject(disputed.service, SUPERVISOR, "M1.1.1", 1, "the camera is blurred")
    assert open_work(disputed) == [("C1", "upheld", "rejected")]
    assert payment(disputed) == "Amendment 1 was rejected, so nothing has been paid. The case needs a new ruling."
    assert "rejected by supervisor because: the camera is blurred" in disputed.words()
    disputes.rule(disputed.service, AUDITOR, "C1", Ruling("denied", "no proof"))
    assert open_work(disputed) == []


def test_another_persons_amendment_is_no_remedy(disputed):
    disputed.amend(bets={"b": {"stake": 900}})
    with refused("change_needed", "Nothing that is recorded pays Ben"):
        uphold(disputed)
    uphold(
        disputed, claim(disputed, "Cho"), change=Change(bets={"a": BetChange(stake=500), "b": BetChange(stake=1000)})
    )
    with refused("change_needed"):
        uphold(disputed)


@pytest.mark.parametrize(
    ("bets", "favoured"), [({"b": BetChange(stake=900)}, "Cho"), ({"a": BetChange(stake=2000)}, "Ana")]
)
def test_a_cases_own_amendment_that_pays_only_someone_else_warns_its_approver_and_is_no_remedy(
    disputed, bets, favoured
):
    uphold(disputed, change=Change(bets=bets))
    assert f"This gives nothing to Ben, who brought case C1. It favours {favoured}, so" in disputed.words()
    amending.approve(disputed.service, SUPERVISOR, "M1.1.1", 1)
    assert disputed.replay().amendments[0].warning is None
    assert open_work(disputed) == [("C1", "upheld", "not_its_own")]
    with refused("change_needed"):
        uphold(disputed)


def test_a_claimant_typed_under_another_name_is_paid_with_whoever_the_amendment_favours(disputed):
    uphold(disputed, claim(disputed, "Mr B. Smith"), change=DEUCE)
    amending.approve(disputed.service, SUPERVISOR, "M1.1.1", 1)
    assert open_work(disputed)[-1] == ("C2", "upheld", "unpaid")


def test_a_remedy_that_a_later_amendment_takes_back_needs_a_new_ruling(disputed):
    uphold(disputed, change=DEUCE)
    amending.approve(disputed.service, SUPERVISOR, "M1.1.1", 1)
    disputed.amend(cards={"2h": "5h"})
    assert open_work(disputed) == [("C1", "upheld", "undone")]
    with refused("change_needed"):
        uphold(disputed)
    uphold(disputed, no_remedy=True)
    assert open_work(disputed) == []


def test_a_claim_is_upheld_on_an_amendment_or_a_mispay_that_is_in_the_claimants_favour_already(disputed):
    disputed.play(mispay("b", 200))
    assert uphold(disputed, claim(disputed, "cho")).remedy == "debt"
    assert open_work(disputed)[-1] == ("C2", "upheld", "unpaid")
    disputed.settle("Cho", "written_off")
    assert (open_work(disputed), "written off" in payment(disputed, "C2")) == ([("C1", "open", None)], True)
    disputed.amend(cards={"5h": "2h"})
    assert (uphold(disputed).amendment, open_work(disputed)) == (1, [("C1", "upheld", "unpaid")])


def test_goodwill_is_the_houses_expense_and_is_paid_by_a_second_person(disputed):
    with refused("invalid", "one remedy"):
        uphold(disputed, goodwill=500, change=DEUCE)
    with refused("not_pending"):
        disputes.pay_goodwill(disputed.service, SUPERVISOR, "C1")
    uphold(disputed, by=SUPERVISOR, goodwill=500)
    assert open_work(disputed) == [("C1", "upheld", "awaiting_approval")]
    with refused("own_entry"):
        disputes.pay_goodwill(disputed.service, SUPERVISOR, "C1")
    disputes.pay_goodwill(disputed.service, OTHER_SUPERVISOR, "C1")
    with refused("already_done"):
        disputes.pay_goodwill(disputed.service, OTHER_SUPERVISOR, "C1")
    balances = disputed.balances()
    assert (balances["players:Ben"], balances["expenses:goodwill"], open_work(disputed)) == (-500, -500, [])
    assert ([row.kind for row in disputed.report("exceptions").rows], disputed.findings()) == (["goodwill"], [])
    disputes.reopen(disputed.service, AUDITOR, "C1", "he is back")
    uphold(disputed, goodwill=500)
    assert payment(disputed).endswith("An earlier ruling paid $5 of goodwill.")


def test_a_case_may_be_upheld_with_no_remedy_and_reopened_with_a_reason(disputed):
    with refused("already_done"):
        disputes.reopen(disputed.service, AUDITOR, "C1", "new film")
    uphold(disputed, no_remedy=True)
    assert (open_work(disputed), payment(disputed)) == ([], "No money is due to Ben.")
    disputes.reopen(disputed.service, AUDITOR, "C1", "new film")
    assert open_work(disputed) == [("C1", "open", None)]
    uphold(disputed, change=DEUCE)
    with refused("amendment_pending"):
        disputes.reopen(disputed.service, AUDITOR, "C1", "newer film")


def test_a_case_may_have_no_hand_and_be_given_one_later(disputed):
    case = claim(disputed, "Dev", hand=None)
    with refused("already_done", "for this claim"):
        claim(disputed, "dev", hand=None)
    with refused("no_hand"):
        uphold(disputed, case, change=DEUCE)
    with refused("no_hand"):
        notary.evidence(disputed.service, case=case)
    with refused("unknown_hand"):
        disputes.name_hand(disputed.service, AUDITOR, case, "M1.1.9")
    with refused("already_done", "open on this hand"):
        disputes.name_hand(disputed.service, AUDITOR, claim(disputed, "BEN", hand=None), "M1.1.1")
    disputes.name_hand(disputed.service, AUDITOR, case, "M1.1.1")
    assert (disputed.replay().cases, disputed.report("cases").rows[1].hand) == (("C1", case), "M1.1.1")
    assert check_pack(notary.evidence(disputed.service, case=case), disputed.service.site().public_keys).findings == []


def test_whoever_entered_the_hand_neither_rules_nor_decides_the_cases_amendment(room):
    room.play(opening(), hand(bet("a", "Ben", 1000), cards="5h"), by=SUPERVISOR)
    claim(room)
    with refused("own_entry", "cannot rule"):
        uphold(room, by=SUPERVISOR, change=DEUCE)
    uphold(room, change=DEUCE)
    with refused("own_entry", "remedies a case"):
        amending.approve(room.service, SUPERVISOR, "M1.1.1", 1)
    with refused("own_entry", "remedies a case"):
        amending.reject(room.service, SUPERVISOR, "M1.1.1", 1, "I was right")
    amending.approve(room.service, OTHER_SUPERVISOR, "M1.1.1", 1)
    with refused("own_entry", "a debt from case C1"):
        room.settle("Ben", "written_off", by=SUPERVISOR)
    assert room.report("exceptions", kind="own_hand_approved").rows == []
    room.amend(bets={"a": {"stake": 500}})
    assert [row.person for row in room.report("exceptions", kind="own_hand_approved").rows] == ["supervisor"]


def test_a_clerk_reads_every_position_of_the_feed_but_no_case_and_no_closed_revenue(disputed):
    disputes.add_note(disputed.service, AUDITOR, "C1", disputes.Note("a secret note"))
    uphold(disputed, change=DEUCE)
    amending.approve(disputed.service, SUPERVISOR, "M1.1.1", 1)
    closing.close_day(disputed.service, CONTROLLER, NOON.date())
    with disputed.reading() as reader:
        whole, play = (feed(reader.log, FeedQuery(limit=1000), only_play=only) for only in (False, True))
        replays = [encode(replay_of(reader, "M1.1.1", rulings=shown)) for shown in (True, False)]
    assert [(one.position, one.hash) for one in play.events] == [(one.position, one.hash) for one in whole.events]
    for private in (b"secret note", b"secret camera", b"a deuce", b'"revenue"', b'"C1"', b"case/C1"):
        assert (private in encode(whole), private in encode(play)) == (True, False)
    assert [(b"secret camera" in told, b"C1" in told) for told in replays] == [(True, True), (False, False)]


def test_a_case_upheld_on_a_mispay_that_turns_out_to_be_none_needs_a_new_ruling(disputed):
    disputed.play(mispay("b", 100))
    case = claim(disputed, "Cho")
    uphold(disputed, case)
    amending.correct_mispay(disputed.service, SUPERVISOR, "M1.1.1", RecordMispay("b", 500, "on camera"))
    assert (case, "upheld", "undone") in open_work(disputed)
    assert "The mispay has been corrected" in payment(disputed, case)
    with refused("change_needed"):
        uphold(disputed, case)


def test_nobody_rules_on_a_hand_whose_record_was_changed(disputed):
    disputed.report("revenue")
    tamperer = Tamperer(disputed)
    tamperer.edit("bet_paid", b'"paid":500', b'"paid":900')
    tamperer.store()
    with refused("damaged_log", "does not match its hashes"):
        uphold(disputed, goodwill=6000)


def test_a_claim_with_no_amount_has_none_on_the_command_line(disputed, site):
    claim(disputed, "Cho", amount=0)
    assert re.findall(r"\$[0-9.]+", site.run("report", "cases")) == ["$20.00", "$20.00"]  # Ben's, and the total


def test_a_claimant_is_known_by_their_card_or_by_their_name_in_the_hand_and_is_otherwise_as_typed(room):
    wei, elsewhere = register(room, "Wei Chén", "00417"), register(room, "Zoë", "00952")
    room.play(opening(players=("Ana", wei, "Dev")), hand(bet("a", wei, 1000)) * 2)
    claims = [("00417", "M1.1.1"), ("wei chén", "M1.1.2"), ("00952", None), ("Zoë", None), ("dev", "M1.1.1")]
    opened = [
        disputes.open_case(room.service, AUDITOR, disputes.Claim(hand=name, claimant=typed, claim="short"))
        for typed, name in claims
    ]
    assert [one.claimant for one in opened] == [wei, wei, elsewhere, "Zoë", "dev"]
