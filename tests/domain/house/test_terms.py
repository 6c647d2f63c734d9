from datetime import date

import pytest
from msgspec.structs import replace

from cutbook.domain.house.site import Site
from cutbook.domain.house.terms import DepartureNoted, RuleDeparture, TermsApproved, TermsBook
from cutbook.domain.table.events import TableOpened
from cutbook.domain.values import Rules
from tests.support.deciding import refusal


def march(day):
    return date(2026, 3, day)


def terms(day=10, name="Monte", tables=("M1",), game="monte_bank", minutes=None, **rules):
    return TermsApproved(name, march(day), tables, game, Rules(**rules), minutes)


def book(*approved):
    return Site().after(approved).terms


def opened(table="M1", game="monte_bank", **rules):
    return TableOpened(table, 3, "USD", game, Rules(**rules), 1, "Lee")


def test_terms_apply_from_their_first_day_until_their_name_is_approved_again_or_withdrawn():
    first, second, other = terms(10), terms(20, "MONTE", hand_fee=100), terms(15, "High", ("M2",))
    approved = book(first, other, second, terms(25, tables=()))
    assert [approved.applies_on(march(day)) for day in (9, 10)] == [False, True]
    assert [approved.in_force(march(day)) for day in (9, 10, 20, 25)] == [[], [first], [second, other], [other]]


def test_the_case_of_a_tables_name_does_not_count_and_its_latest_spelling_comes_first():
    approved = book(first := terms(tables=("Ma", "M2")), terms(20, tables=("mA", "M2")))
    assert (approved.of_table("MA", march(10)), approved.of_table("M3", march(10))) == ([first], [])
    assert approved.tables == ["mA", "M2", "Ma"]


def test_terms_keep_their_first_spelling_and_only_the_rules_that_their_game_has():
    piles = terms(name=" High  piles", game="banker_and_broker", cut_percent=25)
    first = TermsBook().approve(piles)
    assert first == replace(piles, name="High piles", rules=Rules(cut_percent=0))
    assert book(first).approve(terms(name="HIGH PILES", tables=())).name == "High piles"


def test_terms_that_are_sent_twice_are_approved_once_but_may_be_gone_back_to():
    approved = book(terms(), terms(hand_fee=100), terms(name="High"))
    with refusal("already_done", "Monte has just been approved so."):
        approved.approve(terms(hand_fee=100))
    assert approved.approve(terms()) == terms()
    with refusal("already_done", "High has just been approved so."):
        approved.approve(terms(name="High"))


def test_new_terms_name_their_tables_and_begin_on_a_likely_day():
    with refusal("invalid", "Name the tables that use these terms.", "tables"):
        book(terms()).approve(terms(name="High", tables=()))
    for day in (date(1970, 1, 1), date(2999, 12, 31)):
        assert TermsBook().approve(replace(terms(), first_day=day)).first_day == day
    for day in (date(1969, 12, 31), date(3000, 1, 1)):
        with refusal("invalid", "Terms begin on a day from 1970 to 2999.", "from"):
            TermsBook().approve(replace(terms(), first_day=day))


def test_calling_a_change_off_lets_the_terms_before_it_go_on_and_later_changes_stand():
    fees = {1: 0, 3: 25, 5: 50, 10: 100, 15: 100, 20: 200}
    approved = book(*(terms(day, hand_fee=fee) for day, fee in fees.items()), terms(12, "High"))
    assert approved.call_off("Monte", march(10)) == [terms(10, hand_fee=50), terms(20, hand_fee=200)]


def test_calling_off_a_names_first_terms_withdraws_them():
    approved = book(terms(10, hand_fee=100), terms(10), terms(20, hand_fee=200))
    assert approved.call_off("Monte", march(10)) == [terms(10, tables=()), terms(20, hand_fee=200)]


@pytest.mark.parametrize("day", [9, 20])
def test_only_a_change_that_still_stands_is_called_off(day):
    with refusal("not_found", f"No change to Monte is to come on {march(day)}."):
        book(terms(20, hand_fee=100), terms(10)).call_off("Monte", march(day))


def test_a_table_that_opens_on_any_of_its_terms_departs_from_nothing():
    assert book(terms(), terms(name="High", min_bet=500)).departure_of(opened(min_bet=500), march(10)) is None


def test_a_departure_lists_its_differences_from_the_nearest_terms_of_the_same_game():
    piles = terms(name="Piles", game="ace_deuce_jack")
    approved = book(piles, terms(name="High", min_bet=500, minutes=30), terms(minutes=60))
    table = opened(cut_percent=10, hand_fee=100)
    differences = RuleDeparture("cut_percent", used=10, approved=25), RuleDeparture("hand_fee", used=100, approved=0)
    noted = DepartureNoted("M1", 3, "other_terms", terms="Monte", differences=differences)
    assert (approved.departure_of(table, march(10)), approved.tenure_minutes(table, march(10))) == (noted, 60)


def test_another_game_is_one_difference_and_a_table_with_no_terms_departs_too():
    approved = book(terms(minutes=60))
    differences = approved.departure_of(opened(game="ace_deuce_jack", hand_fee=100), march(10)).differences
    assert differences == (RuleDeparture("game", used="ace_deuce_jack", approved="monte_bank"),)
    assert approved.departure_of(opened("M2"), march(10)) == DepartureNoted("M2", 3, "other_terms")
    assert approved.tenure_minutes(opened("M2"), march(10)) is None
    assert (approved.limits_tenures, book(terms()).limits_tenures) == (True, False)
