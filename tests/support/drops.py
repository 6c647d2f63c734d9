"""A count room to test in."""

from datetime import date, timedelta

from cutbook.api.service.access import Caller
from cutbook.api.service.house import cash_settings, closing, counting, pulling
from cutbook.api.service.house.cash_settings import NamedShift, Shifts
from cutbook.projections.exports.ledger import ledger
from cutbook.projections.reports.report import Period
from tests.support.play import PASS, bet, hand, opening
from tests.support.room import ADMIN, CLERK, CONTROLLER, SUPERVISOR

COUNTERS = FIRST, SECOND = [Caller(name, "counter", "api") for name in ("Ines", "Omar")]
DAY = date(2026, 3, 10)
WIN = hand(bet("a", "Ben", 4000))  # Its cut is $10.


def later(room, **time):
    room.clock.now += timedelta(**time)


def a_tenure(room, table="M1"):
    """It puts $6 into the drop box: a fee of $1, and half of the cut."""
    room.play(opening(hand_fee=100), WIN, PASS, table=table)


def name_shifts(room, **starts):
    cash_settings.set_shifts(room.service, ADMIN, Shifts([NamedShift(*one) for one in starts.items()]))


def pull(room, table="M1", by=CLERK, second=SUPERVISOR, key=None, **asked):
    drop = pulling.pull(room.service, by, second, table, pulling.Pull(**asked), key).drop
    later(room, seconds=1)
    return drop


def tally(room, drop, amount, by=FIRST, **more):
    return counting.count(room.service, by, drop, counting.OwnCount({100: amount // 100}, amount % 100, **more)).outcome


def count_drop(room, drop, amount):
    assert [tally(room, drop, amount, by) for by in COUNTERS] == ["waiting_for_second", "agreed"]


def sign_off(room, drop, by=CONTROLLER, **seen):
    return counting.sign_off(room.service, by, drop, counting.SignOff("nothing on camera", **seen))


def drops(room, *columns, **query):
    columns = columns or ("drop", "expected", "counted", "variance")
    return [tuple(getattr(row, name) for name in columns) for row in room.report("drop", **query).rows]


def close(room, day=DAY):
    return closing.close_day(room.service, CONTROLLER, day)


def close_today(room):
    today = room.clock.now.date()
    later(room, days=1)
    close(room, today)


def entry(room, day=DAY):
    """A day's entry in the ledger, by memo. A credit is negative."""
    with room.reading() as reader:
        return {line.memo: line.debit - line.credit for line in ledger(reader, Period(first_day=day, last_day=day))}
