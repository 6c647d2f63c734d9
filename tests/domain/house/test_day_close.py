from typing import get_args

from cutbook.domain.house.day_close import Unfinished, UnfinishedKind, check_may_close_over, preventing_a_close
from tests.support.deciding import refusal

ONE_OF_EACH = [Unfinished(kind, "M1") for kind in get_args(UnfinishedKind)]


def in_the_way(*policies):
    return {item.kind for item in preventing_a_close(ONE_OF_EACH, policies)}


def test_nothing_prevents_a_close_but_by_policy_and_each_policy_has_its_own_work():
    assert in_the_way() == set()
    assert in_the_way("close_needs_disputes_settled") == {"debt", "case", "amendment"}
    assert in_the_way("close_needs_the_night_finished") == {
        *("open_table", "hand_in_play", "not_pulled", "not_counted", "not_signed_off"),
        *("unsent_play", "lost_entries", "findings"),
    }


def test_a_refused_close_counts_what_is_in_the_way():
    check_may_close_over([])
    listed = "open tables: 1; open debts: 1,000"
    with refusal("work_outstanding", f"This site does not close a day over unfinished work ({listed})."):
        check_may_close_over([Unfinished("open_table", "M1"), *[Unfinished("debt", "M1.1.1")] * 1000])
