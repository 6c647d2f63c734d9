import pytest

from cutbook.domain.corrections.voiding import void_session
from cutbook.domain.house.sessions import SessionVoided
from cutbook.domain.house.site import Site
from tests.support.deciding import refusal
from tests.support.hand_files import HAND, stake, won
from tests.support.play import CLOSE, mispay

VOIDED = SessionVoided("M1", 1, "imported twice")


def void(played, site=None, cases=()):
    return void_session(site or Site(), played.session.table, {HAND: played.file.corrections}, cases, "imported twice")


@pytest.mark.parametrize("how", ["paid", "written_off"])
def test_a_closed_session_is_voided_once_with_its_corrections(how):
    played = won().play(mispay("a", 2000), CLOSE)
    played.settle(how=how)
    assert void(played) == VOIDED
    with refusal("already_done", "Session M1.1 is void already."):
        void(played, Site().evolve(VOIDED))


def test_an_open_session_is_not_voided():
    with refusal("table_open", "Session M1.1 is still open. Close the table first."):
        void(won())


def test_unfinished_work_comes_before_a_void():
    played = won().play(CLOSE)
    with refusal("case_open", "Case C2 is about a hand of this session. Finish it first."):
        void(played, cases=["C2", "C3"])
    played.propose(**stake(2000))
    with refusal("amendment_pending", "Hand M1.1.1 has an amendment waiting. Reject it first."):
        void(played)


def test_a_session_on_which_the_house_has_paid_a_debt_is_not_voided():
    played = won().play(mispay("a", 2000), CLOSE)
    played.settle(how="paid_by_house")
    paid = "The house has paid a debt on hand M1.1.1, and a void cannot take that cash back."
    with refusal("cash_paid", f"{paid} If the session was recorded twice, void the other copy."):
        void(played)
