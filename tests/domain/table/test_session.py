"""Strikes, commands that say where they belong, who must stand behind an entry, and a session's versions."""

import pytest
from msgspec.structs import replace

from cutbook.domain.aggregate import Aggregate, Event
from cutbook.domain.games import GAMES, RULEBOOKS, game_of
from cutbook.domain.money import USD
from cutbook.domain.table import events as e
from cutbook.domain.table.session import Session, decide, second_person_required
from tests.support.deciding import CLOSE_BETS, at_table, command, let_stand, refusal, typed
from tests.support.play import CLOSE, MISDEAL, PASS, STRIKE, bet, count, deal, expose, hand, mispay, opening

A_BET = bet("a", "Ben", 1000)
SHUFFLE = deal()[0]
WITHDRAW = command("withdraw_bet", bet="a")
NOTE = command("note_irregularity", kind="other", note="a word with Ben")
RESTATE = command("restate_bank", reason="as counted")
FOUND = {"seats": {"Ana": 1}, "banker": "Ana", "bank": 500, "box": 0}
GAP = command("record_gap", began="2026-03-10T09:00:00Z", ended="2026-03-10T10:00:00Z", reason="no paper", **FOUND)
CARRY = command("carry_over", **FOUND)
NOTHING_TO_STRIKE = "nothing_to_strike", "No entry can be struck here. An earlier hand is put right by amending it."


class Foreign(Event, frozen=True, tag="foreign"):
    pass


def meant(asked, **place):
    return asked | {"meant_for": place}


def test_a_strike_takes_back_the_whole_of_the_latest_entry_and_says_what_money_moved():
    table = at_table(opening(), hand(A_BET), hand(A_BET, cards=""))
    before = table.session
    table.play(expose("2h"))
    took_back = ("card_exposed", "bet_paid", "house_cut_taken", "hand_completed")
    cash = {"bank_before": 8000, "bank_after": 9000, "box_before": 500, "box_after": 250}
    assert table.play(STRIKE) == [e.EntryStruck(before.version + 1, "mis-keyed", took_back, moved_money=True, **cash)]
    assert table.session == replace(before, version=before.version + 5)


def test_strikes_reach_back_to_the_start_of_the_hand_just_ended_and_no_further():
    table = at_table(opening(), SHUFFLE, MISDEAL, SHUFFLE, MISDEAL, SHUFFLE, MISDEAL, SHUFFLE, SHUFFLE)
    table.play([STRIKE] * 4)
    assert (table.table.hands, table.session.strikable_entry) == (2, None)
    with refusal(*NOTHING_TO_STRIKE):
        table.play(STRIKE)


def test_in_the_first_hand_strikes_reach_back_to_the_opening():
    table = at_table(opening(), SHUFFLE)
    table.play([STRIKE] * 7)
    assert table.table == at_table(opening()[0]).table


def test_five_hundred_entries_can_be_struck_at_most():
    table = at_table(opening(), typed(command("fund_bank", amount=1)) * 500)
    assert (len(table.session.strikable), table.session.strikable[0].before.bank) == (500, 10_000)


@pytest.mark.parametrize(
    "so_far",
    [
        opening()[:1],
        [opening()[0], CARRY],
        [*opening(), count("bank", 10_000)],
        [*opening(), command("relieve_cutter", cutter="Mo")],
        [*opening(), count("bank", 9000), RESTATE],
        [*opening(), CLOSE, opening()[0]],
    ],
)
def test_nothing_is_struck_across_an_opening_a_count_or_a_handing_over(so_far):
    with refusal(*NOTHING_TO_STRIKE):
        at_table(so_far).play(STRIKE)


@pytest.mark.parametrize(
    ("so_far", "required"),
    [
        (opening(), "supervisor"),
        ([*opening(), *hand(A_BET)], "supervisor"),
        ([*opening(), *hand(A_BET, cards="5h")], "supervisor"),
        ([*opening(), *hand(A_BET), mispay("a", 900)], "supervisor"),
        ([*opening(), *deal(), A_BET, MISDEAL], "supervisor"),
        ([*opening(bank=1, min_bet=1), PASS], "supervisor"),
        ([*opening(), GAP], "supervisor"),
        ([*opening(), SHUFFLE, NOTE], "supervisor"),
        ([*opening(), *deal(), let_stand(A_BET)], "supervisor"),
        ([*opening()[:-1], PASS], None),
        ([*opening(), *deal(), A_BET], None),
        ([*opening(), *deal(), A_BET, WITHDRAW], None),
        ([*opening(), *hand(A_BET, cards="Kc")], None),
        ([*opening(), *deal(), MISDEAL], None),
    ],
)
def test_a_strike_needs_a_supervisor_if_it_takes_back_money_or_a_note(so_far, required):
    assert second_person_required(at_table(so_far).play(STRIKE)) == required


@pytest.mark.parametrize(
    ("so_far", "asked", "required"),
    [
        (opening(), count("bank", 10_000), "witness"),
        (opening(), GAP, "both"),
        (opening()[:1], CARRY, "supervisor"),
        ([*opening(), count("bank", 9000)], RESTATE, "supervisor"),
        ([*opening(), *deal()], let_stand(A_BET), "supervisor"),
        ([*opening(), *deal()], NOTE, None),
        ([*opening(), *hand(A_BET)], mispay("a", 900), None),
        (opening(), hand(A_BET), None),
    ],
)
def test_a_count_needs_a_witness_a_ruling_a_supervisor_and_a_gap_both(so_far, asked, required):
    assert second_person_required(at_table(so_far).play(asked)) == required


def test_a_command_meant_for_a_hand_is_refused_in_any_other():
    table = at_table(opening())
    with refusal("wrong_place", "This was meant for hand M1.1.1, but no hand has started."):
        table.play(meant(PASS, hand="M1.1.1"))
    table.play(meant(SHUFFLE, hand="M1.1.1"), meant(SHUFFLE, hand="M1.1.1"), meant(MISDEAL, hand="M1.1.1"))
    with refusal("wrong_place", "This was meant for hand M1.1.1, but would go into hand M1.1.2."):
        table.play(meant(SHUFFLE, hand="M1.1.1"))


def test_a_command_meant_for_a_banker_is_refused_under_any_other():
    table = at_table(opening(), meant(PASS, banker="Ana"))
    with refusal("wrong_place", "This was meant for the bank of Ana, but Ben holds the bank."):
        table.play(meant(PASS, banker="Ana"))
    with refusal("wrong_place", "This was meant for the bank of Ana, but nobody holds the bank."):
        at_table(opening()[0]).play(meant(PASS, banker="Ana"))


def test_a_strike_meant_for_an_entry_takes_back_no_other():
    table = at_table(opening())
    assert table.session.strikable_entry == 8  # After the opening, four seats, the cut and its banker.
    with refusal("invalid", "Only an undo is meant for an entry.", "meant_for"):
        table.play(meant(PASS, entry=8))
    table.play(meant(STRIKE, entry=8))
    with refusal("wrong_place", "The entry that this undo was meant for is not the latest. Nothing is struck."):
        table.play(meant(STRIKE, entry=8))


def test_a_session_is_the_same_whether_it_was_decided_or_loaded_from_its_events():
    table, loaded, events = at_table(), Session.unopened("M1", USD), 0
    for asked in (*opening(), *hand(A_BET), STRIKE, STRIKE, CLOSE_BETS, MISDEAL, count("bank", 9000), CLOSE):
        entry = table.play(asked)
        loaded, events = loaded.after(entry), events + len(entry)
        assert (loaded, loaded.version) == (table.session, events)


def test_each_session_has_the_next_number_and_counts_its_events_from_one():
    assert at_table(opening(), CLOSE, opening()[0]).session.version == 1
    _, session = decide(Session.unopened("M1", USD, sessions=4), *typed(opening()[0]))
    assert session.table.session == 5


def test_a_session_keeps_the_rules_that_it_opened_under(monkeypatch):
    monkeypatch.setitem(RULEBOOKS, 2, GAMES | {"monte_bank": GAMES["ace_deuce_jack"]})
    open_table, seat = typed(command("open_table", game="monte_bank"), opening()[1])
    _, session = decide(Session.unopened("M1", USD), open_table, opens_under=2)
    _, session = decide(session, seat, opens_under=9)
    assert (session.table.rules_version, game_of(session.table).title) == (2, "Ace-Deuce-Jack")


def test_play_under_rules_that_this_release_lacks_is_refused():
    why = (
        "A later release wrote play under version 9 of the rules, which this Cutbook cannot read. "
        "Use that release; or, if there is none, run `cutbook verify`."
    )
    with refusal("unknown_event", why):
        decide(Session.unopened("M1", USD), *typed(opening()[0]), opens_under=9)
    session = at_table(opening()).session
    with refusal("unknown_event", why):
        decide(replace(session, table=replace(session.table, rules_version=9)), *typed(STRIKE))


def test_another_aggregates_event_is_no_part_of_a_session():
    with pytest.raises(TypeError, match=r"^foreign does not happen at a table$"):
        Session.unopened("M1", USD).after([Foreign()])


def test_an_aggregate_applies_an_entrys_events_in_order():
    class Seats(Aggregate, frozen=True):
        taken: tuple[int, ...] = ()

        def evolve(self, event):
            return Seats((*self.taken, event.seat))

    assert Seats().after([e.PlayerSeated("Ana", 4), e.PlayerSeated("Ben", 2)]).taken == (4, 2)
