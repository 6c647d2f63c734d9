"""What a close finds unfinished, and the entry that it gives the general ledger."""

from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from cutbook.api.service.corrections import disputes
from cutbook.api.service.house import cash_settings, closing, policies
from cutbook.api.service.recording import unsent_play
from cutbook.domain.corrections.rulings import Ruling
from cutbook.domain.record.checkpoint import Checkpoint
from cutbook.domain.values import Rules
from cutbook.ops.simulation.table import SimulatedTable
from cutbook.projections.exports.ledger import ledger, ledger_csv
from cutbook.projections.reports.report import Period
from cutbook.projections.views.day_sheet import day_sheet
from tests.support.drops import DAY, WIN, a_tenure, close, count_drop, drops, entry, later, name_shifts, pull, sign_off
from tests.support.mixed_play import MixedPlay
from tests.support.play import CLOSE, count, deal, mispay, opening
from tests.support.room import ADMIN, AUDITOR, CLERK, CONTROLLER, NOON, OTHER_SUPERVISOR, SUPERVISOR, refused


def listed(items):
    return [(one.kind, one.subject) for one in items]


def hold_unsent(room, entries):
    unsent_play.note_unsent(room.service, CLERK, "M1", unsent_play.UnsentPlay("tablet", entries))


def test_a_close_records_all_that_was_unfinished(either_room):
    room = either_room
    room.play(opening(hand_fee=100), WIN, mispay("a", 4100), deal())
    for table in ("M2", "M3"):
        room.play(opening(hand_fee=100), WIN, CLOSE, table=table)
        pull(room, table)
    count_drop(room, "D2", 0)
    hold_unsent(room, 3)
    room.propose("M2.1.1", bets={"a": {"stake": 800}})
    disputes.open_case(room.service, AUDITOR, disputes.Claim(hand="M1.1.1", claimant="Ben", claim="short"))
    with room.reading() as reader, refused("day_open"):
        before = closing.before_the_close(reader, DAY)
        day_sheet(reader, DAY)
    assert listed(before.outstanding) == [
        *(("open_table", "M1"), ("hand_in_play", "M1.1.2"), ("not_pulled", "M1"), ("not_counted", "D1")),
        *(("not_signed_off", "D2"), ("unsent_play", "M1"), ("debt", "M1.1.1"), ("case", "C1"), ("amendment", "M2.1.1")),
    ]
    closed = close(room)
    sign_off(room, "D2")
    with room.reading() as reader:
        sheet = day_sheet(reader, DAY)
    assert (list(sheet.noted.outstanding), sheet.checkpoint) == (before.outstanding, closed.checkpoint)
    assert Checkpoint.parse(sheet.checkpoint).size > sheet.noted.events >= before.events > sheet.noted.verified == 0


def test_the_next_days_work_is_not_unfinished(room):
    later(room, days=1)
    a_tenure(room)
    assert close(room).outstanding == ()


def test_by_policy_a_day_is_not_closed_over_the_night_or_over_its_disputes(room):
    for policy in ("close_needs_the_night_finished", "close_needs_disputes_settled"):
        policies.set_policy(room.service, ADMIN, policy, True)
    room.play(opening(hand_fee=100), WIN, mispay("a", 4100))
    hold_unsent(room, 2)
    for in_the_way, finish in {
        "open tables: 1": lambda: room.play(CLOSE),
        "drop boxes not pulled": lambda: pull(room),
        "drops not counted": lambda: count_drop(room, "D1", 500),
        "variances not signed off": lambda: sign_off(room, "D1"),
        "tablets with unsent play": lambda: unsent_play.give_up_unsent(room.service, SUPERVISOR, "M1", "it is lost"),
        "open debts": lambda: room.settle("Ben"),
    }.items():
        with refused("work_outstanding", in_the_way):
            close(room)
        finish()
    assert (room.service.site().closed_through, close(room).outstanding) == (None, ())


def test_a_days_entry_has_each_kind_of_cash_under_the_sites_codes(room):
    room.play(opening(100_000, hand_fee=100), WIN, count("box", 900), CLOSE, second=SUPERVISOR)
    count_drop(room, pull(room), 450)
    a_tenure(room, "M2")
    room.amend(bets={"a": {"stake": 8000}})
    case = disputes.open_case(room.service, AUDITOR, disputes.Claim(claimant="Cho", claim="rude")).case
    disputes.rule(room.service, AUDITOR, case, Ruling("upheld", "so we were", goodwill=2000))
    disputes.pay_goodwill(room.service, OTHER_SUPERVISOR, case)
    assert entry(room) == {}
    close(room)
    assert entry(room) == {
        "Cash counted": 450,
        "Not yet counted": 600,
        "Over and short, in Cutters' boxes": 100,
        "Over and short, in drops": 50,
        "Owed to the house": 500,
        "Cash paid or taken at the cage": -2000,
        "Goodwill": 2000,
        "The house's share of the cut": -1500,
        "Hand fees": -200,
    }
    with refused("invalid", "begins with a letter or a digit"):
        cash_settings.set_account_codes(room.service, CONTROLLER, cash_settings.AccountCodes({"fees": "=1+1"}))
    cash_settings.set_account_codes(room.service, CONTROLLER, cash_settings.AccountCodes({"fees": "4020, pit"}))
    with room.reading() as reader:
        lines = ledger_csv(ledger(reader, Period()), reader.site.currency).decode().splitlines()
    assert (lines[0], lines[-1]) == ("date,account,debit,credit,memo", '2026-03-10,"4020, pit",0.00,2.00,Hand fees')


def test_cash_that_was_right_on_a_wrong_record_is_over_in_the_drop_and_explained_in_the_ledger(room):
    room.play(opening(100_000), WIN, CLOSE)
    count_drop(room, pull(room), 1000)  # The stake was twice what was keyed, and so was the cut.
    room.amend(bets={"a": {"stake": 8000}}, cash_was_right=True)
    close(room)
    assert entry(room) == {
        "Cash counted": 1000,
        "Over and short, explained by corrections": 500,
        "Over and short, in drops": -500,
        "The house's share of the cut": -1000,
    }


def accounts_of(room, **period):
    totals = Counter()
    with room.reading() as reader:
        for line in ledger(reader, Period(**period)):
            totals[line.account] += line.debit - line.credit
    return totals


@pytest.mark.long
def test_a_months_entries_add_up_to_its_revenue_and_to_the_cash_less_what_was_taken(room):
    random, taken, cash = Random(1), 0, 0
    name_shifts(room, day="06:00", swing="12:05")
    games = {"M1": "monte_bank", "B1": "banker_and_broker"}
    tables = [SimulatedTable(name, game, Rules(500, 25, hand_fee=100), random) for name, game in games.items()]
    april = [date(2026, 4, day) for day in range(1, 31)]
    for day in april:
        start = NOON.replace(month=4, day=day.day)
        room.clock.now = start + timedelta(hours=2)
        for table in tables:
            room.play(list(table.night(10, start)), table=table.name)
            pull(room, table.name, at=start + timedelta(minutes=5))
            pull(room, table.name)
        for drop, expected in drops(room, "drop", "expected", status="not_counted"):
            if day == april[-1] or random.random() < 0.8:  # The others wait until their day has closed.
                short = random.choice((0, 0, random.randint(0, expected)))
                count_drop(room, drop, expected - short)
                taken, cash = taken + short, cash + expected - short
        close(room, day)
    totals, (month,) = (
        accounts_of(room, first_day=april[0], last_day=april[-1]),
        room.report("revenue", by="month").rows,
    )
    assert min(taken, month.house_share, month.hand_fees) > 0 and month.revenue == cash + taken
    assert totals == Counter(cash_counted=cash, over_and_short=taken, cut=-month.house_share, fees=-month.hand_fees)


@pytest.mark.long
@pytest.mark.parametrize("seed", [4, 5])
def test_so_they_do_through_gaps_amendments_and_late_play(room, seed):
    play = MixedPlay(room, seed)
    for _ in range(1200):
        play.step()
    close(room, room.service.site().day_of(room.clock.now))
    totals = accounts_of(room)
    assert totals["gaps"] and -sum(totals[one] for one in ("cut", "fees", "gaps")) == room.report("revenue").total
    assert totals["not_yet_counted"] == room.report("drop").total
