"""A box that should hold $100, at a site whose tolerance is $5. Pat recorded at its table."""

import pytest

from cutbook.domain.house.drops import (
    CashTally,
    CountsDiffered,
    Drop,
    DropCounted,
    DropPulled,
    DropReworked,
    DropTallied,
    PullWithdrawn,
    RecountOrdered,
    VarianceSignedOff,
)
from cutbook.domain.table.events import TableClosed
from tests.support.deciding import refusal
from tests.support.hand_files import DAY, NOON

PULLED = Drop().evolve(DropPulled("D1", "M1", NOON, DAY, "day"))
WORKED_IT = {"pat"}


def tally(total):
    return CashTally({}, loose=total)


def take(drop, counter, total):
    return drop.take_count(counter, tally(total), expected=10_000, tolerance=500)


def counted(total, drop=PULLED):
    for counter in ("Ines", "Omar"):
        drop = drop.after(take(drop, counter, total))
    return drop


def sign_off(drop, by="Sam", expected=10_000):
    return drop.sign_off(by, "nothing on camera", WORKED_IT, expected=expected)


def test_a_tally_is_its_pieces_and_what_is_loose():
    assert CashTally({500: 12, 25: 3}, loose=7).total == 6082


def test_a_drop_is_unknown_until_it_is_pulled():
    assert Drop().evolve(PULLED.pull).pull.table == "M1"
    with refusal("unknown_drop", "There is no such drop."):
        Drop().withdraw("a slip")
    with pytest.raises(TypeError, match=r"^table_closed does not happen to a drop$"):
        PULLED.evolve(TableClosed())


def test_two_counts_that_agree_book_the_variance():
    first = take(PULLED, "Ines", 9400)
    assert first == (DropTallied("D1", "Ines", tally(9400)),)
    agreed = DropCounted("D1", counted=9400, expected=10_000, variance=-600, tolerance=500)
    assert take(PULLED.after(first), "Omar", 9400) == (DropTallied("D1", "Omar", tally(9400)), agreed)


def test_one_person_counting_twice_only_puts_their_own_count_right():
    drop = PULLED.after(take(PULLED, "Ines", 9000))
    again = take(drop, "Ines", 9400)
    assert again == (DropTallied("D1", "Ines", tally(9400)),)
    assert take(drop.after(again), "Omar", 9400)[1].counted == 9400


def test_when_the_counts_differ_both_count_again_and_are_still_blind():
    drop = PULLED.after(take(PULLED, "Ines", 9400))
    differed = take(drop, "Omar", 9401)
    assert differed == (DropTallied("D1", "Omar", tally(9401)), CountsDiffered("D1"))
    assert drop.after(differed) == Drop(PULLED.pulled, attempt=2)


def test_a_count_is_no_more_than_any_box_holds():
    assert take(PULLED, "Ines", 10**15)[0].tally.total == 10**15
    with refusal("invalid", "That count comes to more than any box holds.", "pieces"):
        take(PULLED, "Ines", 10**15 + 1)


def test_nobody_counts_or_signs_for_a_box_that_they_helped_to_fill():
    PULLED.check_may_count("Ines", WORKED_IT)
    part = "PAT recorded or cut at table M1 while this box filled, so somebody else must"
    with refusal("own_entry", f"{part} count it."):
        PULLED.check_may_count("PAT", WORKED_IT)
    with refusal("own_entry", f"{part} sign it off."):
        sign_off(counted(9000), "PAT")


def test_a_drop_that_has_been_counted_is_not_counted_again_or_withdrawn():
    with refusal("already_counted", "Drop D1 has been counted, by Ines and Omar."):
        counted(9400).check_may_count("Kim", WORKED_IT)
    with refusal("already_counted", "Drop D1 has been counted. Order a recount first."):
        counted(9400).withdraw("a slip")


def test_a_pull_that_is_withdrawn_is_over():
    withdrawn = PULLED.withdraw("a slip")
    assert withdrawn == PullWithdrawn("D1", "a slip")
    with refusal("pull_withdrawn", "The pull of drop D1 has been withdrawn."):
        PULLED.evolve(withdrawn).withdraw("a slip")
    with refusal("pull_withdrawn", "The pull of drop D1 has been withdrawn."):
        PULLED.evolve(withdrawn).check_may_count("Ines", WORKED_IT)


def test_only_a_drop_that_has_been_counted_is_signed_off():
    with refusal("not_counted", "Drop D1 has not been counted."):
        sign_off(PULLED)


@pytest.mark.parametrize("sign", [1, -1])
def test_only_a_variance_above_the_tolerance_is_signed_off(sign):
    assert sign_off(counted(10_000 + sign * 501)) == VarianceSignedOff("D1", sign * 501, "nothing on camera")
    with refusal("nothing_changes", "Drop D1 is within the tolerance, and needs no sign-off."):
        sign_off(counted(10_000 + sign * 500))


def test_a_signature_is_for_one_figure_and_lapses_if_late_play_changes_it():
    drop = counted(9000)
    drop = drop.evolve(sign_off(drop))
    with refusal("already_done", "The variance of drop D1 has been signed off."):
        sign_off(drop)
    assert sign_off(drop, expected=10_100).variance == -1100


def test_a_third_person_signs_off_or_orders_a_recount():
    with refusal("own_entry", "Ines and Omar counted this drop, so a third person signs it off."):
        sign_off(counted(9000), "Omar")
    with refusal("own_entry", "Ines and Omar counted this drop, so a third person orders a recount."):
        counted(9000).order_recount("Ines", "a bundle was missed")


def test_late_play_changes_the_variance_by_what_it_adds_to_the_expected():
    reworked = counted(9400).rework(expected=10_100)
    assert reworked == DropReworked("D1", expected=10_100, change=-100)
    assert counted(9400).evolve(reworked).agreed == DropCounted("D1", 9400, 10_100, variance=-700, tolerance=500)


def test_a_recount_takes_the_count_back_and_is_signed_off_whatever_it_finds():
    ordered = counted(9000).order_recount("Sam", "a bundle was missed")
    assert ordered == RecountOrdered("D1", counted=9000, variance=-1000, reason="a bundle was missed")
    drop = counted(9000).after([ordered, CountsDiffered("D1")])
    assert drop == Drop(PULLED.pulled, attempt=3, recounted=True)
    assert sign_off(counted(10_000, drop)).variance == 0
