from datetime import UTC, date, datetime, timedelta
from hashlib import sha256

import pytest
from msgspec.structs import replace

from cutbook.domain.house.erasure import Ties, obstacles
from cutbook.domain.house.particulars import Particulars, card_as_kept, is_id
from cutbook.domain.house.players import (
    Bar,
    BarLifted,
    MergeUndone,
    NameLinked,
    NameUnlinked,
    PlayerBarred,
    PlayerErased,
    PlayerMerged,
    PlayerRegistered,
    PlayerRevised,
    Players,
    ToldApart,
)
from cutbook.domain.house.policies import FigureSet
from cutbook.domain.house.site import Site
from cutbook.domain.table.events import TableClosed
from tests.support.deciding import refusal
from tests.support.hand_files import DAY, NOON

A, B, C, D = (f"p_{letter * 16}" for letter in "abcd")
SITE = Site()
ONE_PERSON = Players().after([NameLinked(A, "Wei  Chen"), NameLinked(D, "Dev"), PlayerMerged(A, B), PlayerMerged(B, C)])
BARRED = PlayerBarred(A, 1, DAY, DAY, "a commitment")
NO_TIES = Ties(bars=[], seated_at=[], open_cases=[], hands_with_debts=[], last_played=None)


def test_an_id_is_the_whole_of_a_player():
    assert [is_id(player) for player in (A, f"{A} ", A.upper(), "Ben")] == [True, False, False, False]


def test_particulars_are_kept_tidy_and_a_card_as_its_reader_or_a_person_would_give_it():
    assert Particulars.checked(" Wei  Chen ", ";ab 12-3?", " a regular ") == Particulars(
        "Wei Chen", "AB123", "a regular"
    )
    assert (Particulars.checked("7"), card_as_kept("%x=1/2_3")) == (Particulars("7"), "X=1/2_3")


@pytest.mark.parametrize("name", ["--", f"see {A}"])
def test_a_name_has_a_letter_or_a_digit_and_holds_no_id(name):
    with refusal("invalid", "A name needs a letter or a digit, and is not a player's id.", "name"):
        Particulars.checked(name)


def test_a_card_is_letters_and_digits():
    with refusal("invalid", "A card number is letters and digits, with any spaces or dashes.", "card"):
        Particulars.checked("Wei", "12#3")


def test_a_commitment_is_the_hash_that_the_format_describes():
    text = f'["salt","{A}","Zoë","417","a \\"regular\\""]'
    assert Particulars("Zoë", "417", 'a "regular"').commitment(A, "salt") == sha256(text.encode()).hexdigest()


def test_the_aggregate_holds_who_is_erased_and_not_who_is_registered():
    assert Players().after([PlayerRegistered(A, ""), PlayerRevised(A, "")]) == Players()
    assert Players().after([PlayerErased(A, "asked"), PlayerErased(B, "asked")]).erased == {A, B}
    with pytest.raises(TypeError, match=r"^table_closed does not happen to the players$"):
        Players().evolve(TableClosed())


def test_ids_and_spellings_come_to_one_person_through_links_and_merges():
    assert list(map(ONE_PERSON.person, ("wei chen", A, B, C, "Dev", " BEN"))) == [C, C, C, C, D, "ben"]
    assert (ONE_PERSON.ids_of(C), ONE_PERSON.links_of(C)) == ([C, A, B], [NameLinked(A, "Wei  Chen")])
    assert ONE_PERSON.ids_of(D) == [D]


def test_a_forged_ring_of_merges_still_comes_to_somebody():
    assert ONE_PERSON.evolve(PlayerMerged(C, A)).person(A) in (A, B, C)


def test_a_name_is_linked_to_one_player():
    linked = ONE_PERSON.link(B, "Wei")
    assert (linked, list(ONE_PERSON.evolve(linked).links)) == (NameLinked(B, "Wei"), ["wei chen", "dev", "wei"])
    with refusal("already_done", f"That name is linked to {A} already. Unlink it there first."):
        ONE_PERSON.link(D, "WEI CHEN")


def test_a_name_is_unlinked_through_any_id_of_its_person():
    unlinked = ONE_PERSON.unlink(B, "WEI CHEN")
    assert (unlinked, list(ONE_PERSON.evolve(unlinked).links)) == (NameUnlinked(A, "Wei  Chen"), ["dev"])
    for name in ("Dev", "Ben"):
        with refusal("nothing_changes", f"That name is not linked to {B}."):
            ONE_PERSON.unlink(B, name)


def test_a_merge_is_into_the_id_that_stands_and_never_makes_a_ring():
    merged = ONE_PERSON.merge(D, into=A)
    assert (merged, ONE_PERSON.evolve(merged).person("Dev")) == (PlayerMerged(D, C), C)
    with refusal("nothing_changes", "Those two are one player already."):
        ONE_PERSON.merge(C, into=A)
    with refusal("already_done", f"That entry has been merged into {B}. Undo that first."):
        ONE_PERSON.merge(A, into=D)


def test_undoing_a_merge_leaves_the_others():
    undone = ONE_PERSON.undo_merge(B)
    assert (undone, ONE_PERSON.evolve(undone).person("Wei Chen")) == (MergeUndone(B), B)
    with refusal("nothing_changes", f"{C} has not been merged into anybody."):
        ONE_PERSON.undo_merge(C)


def test_two_are_told_apart_either_way_round_and_in_any_spelling():
    players = Players().after([ToldApart(A, "Wei Chen"), ToldApart(A, B)])
    assert [players.are_apart("wei chen", other) for other in (A, B)] == [True, False]


def test_a_bar_runs_from_the_midnight_of_its_first_date_to_the_end_of_its_last_gaming_day():
    """Tokyo is nine hours ahead, and its gaming day ends at 06:00."""
    site, second = Site(timezone="Asia/Tokyo"), timedelta(seconds=1)
    begins, ends = datetime(2026, 3, 9, 15, tzinfo=UTC), datetime(2026, 3, 10, 21, tzinfo=UTC)
    moments = begins - second, begins, ends - second, ends
    assert [Players().evolve(BARRED).is_barred(A, site, at) for at in moments] == [False, True, True, False]


def test_a_bar_holds_under_every_id_and_linked_name_of_the_person_and_no_other():
    players = ONE_PERSON.evolve(BARRED)
    assert [players.is_barred(one, SITE, NOON) for one in (C, "WEI CHEN", D, "Ben")] == [True, True, False, False]


def test_a_bar_ends_when_it_is_lifted_or_runs_out_whichever_is_first():
    endless, next_week = replace(BARRED, last_day=None), NOON + timedelta(7)
    assert Bar(endless).holds(SITE, next_week)
    assert Bar(endless, BarLifted(A, 1, NOON, "")).ends(SITE) == NOON
    assert Bar(BARRED, BarLifted(A, 1, next_week, "")).ends(SITE) == datetime(2026, 3, 11, 6, tzinfo=UTC)


def test_bars_are_numbered_and_each_is_lifted_once_by_itself():
    players = Players().after([BARRED, PlayerBarred(B, 1, DAY, None, "")])
    players = players.evolve(second := players.bar(A, DAY, None, "why"))
    lifted = players.lift(A, 2, SITE, NOON, "why not")
    assert (second, lifted) == (PlayerBarred(A, 2, DAY, None, "why"), BarLifted(A, 2, NOON, "why not"))
    players = players.evolve(lifted)
    assert (players.bars_of(A), len(players.bars_of(B))) == ([Bar(BARRED), Bar(second, lifted)], 1)
    with refusal("already_done", "That bar is over already."):
        players.lift(A, 2, SITE, NOON, "")
    with refusal("already_done", "That bar is over already."):
        players.lift(A, 1, SITE, NOON + timedelta(days=1), "")
    with refusal("not_found", f"{C} has no bar 1."):
        players.lift(C, 1, SITE, NOON, "")


def test_the_same_dates_are_barred_again_only_after_a_lifting():
    players = Players().evolve(BARRED)
    with refusal("already_done", f"{A} is barred for those dates already."):
        players.bar(A, DAY, DAY, "")
    assert players.evolve(BarLifted(A, 1, NOON, "")).bar(A, DAY, DAY, "why") == PlayerBarred(A, 2, DAY, DAY, "why")


def test_a_bars_dates_are_in_order_and_in_range():
    assert Players().bar(A, date(1970, 1, 1), date(2999, 12, 31), "").bar == 1
    for first, last in ((date(1969, 12, 31), None), (DAY, date(3000, 1, 1))):
        with refusal("invalid", "A bar's dates are from 1970 to 2999. For one with no end, give no last day."):
            Players().bar(A, first, last, "")
    with refusal("invalid", "The bar would end on 2026-03-09, before it begins on 2026-03-10.", "to"):
        Players().bar(A, DAY, date(2026, 3, 9), "")


def test_every_tie_to_the_house_is_an_obstacle_to_erasure():
    over, to_come = (Bar(replace(BARRED, first_day=day, last_day=day)) for day in (date(2026, 1, 1), date(2027, 1, 1)))
    assert obstacles(replace(NO_TIES, bars=[over]), SITE, NOON) == []
    assert obstacles(Ties([over, to_come], ["M1"], ["C1"], ["M1.1.1"], last_played=DAY), SITE, NOON) == [
        "a bar has yet to end",
        "they have a seat at table M1",
        "case C1 is unfinished",
        "a debt is open on hand M1.1.1",
        "they last played on 2026-03-10, so their entry is kept until 2031-03-10",
    ]


@pytest.mark.parametrize(("day", "kept"), [(date(2026, 2, 28), True), (date(2026, 3, 1), False)])
def test_an_entry_is_kept_for_the_sites_years_and_from_a_leap_day_until_march(day, kept):
    site = SITE.evolve(FigureSet("retention_years", 2))
    assert bool(obstacles(replace(NO_TIES, last_played=date(2024, 2, 29)), site, site.start_of(day))) is kept
