"""What every part of a bad night shares, and how they take turns."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any

from cutbook.api.service.access import Caller
from cutbook.api.service.recording.recorder import Recorder
from cutbook.api.service.recording.submission import Submission
from cutbook.api.service.service import Service
from cutbook.domain.table import commands as c
from cutbook.domain.table.session import Events
from cutbook.domain.table.state import Table
from cutbook.ops.simulation.bad_night.boxes import Boxes
from cutbook.ops.simulation.bad_night.chips import HOUSE, Chips
from cutbook.ops.simulation.clock import SettableClock
from cutbook.projections.reports import REPORTS
from cutbook.projections.reports.debts import OwedRow

CLERK = Caller("clerk", "clerk", "console")
AUDITOR = Caller("auditor", "auditor", "console")
CONTROLLER = Caller("controller", "controller", "console")
ADMIN = Caller("admin", "admin", "console")
FLOOR, APPROVER, PIT_BOSS = (Caller(name, "supervisor", "console") for name in ("floor", "approver", "pit boss"))

REGISTERED = ("p_000000000000000a", "p_000000000000000b")
TYPED = ("Ana", "José", "O'Neil, Jr", "<b>x</b>")

Work = Iterator[None]
"""Somebody's business, which yields wherever anything else may happen first."""

_ROUNDINGS_A_HAND = 2


class Disagreement(Exception):
    pass


def agree(what: str, found: object, expected: object) -> None:
    if found != expected:
        raise Disagreement(f"{what}: found {found}, expected {expected}")


@dataclass
class Night:
    """On an `odd` night the house's half of a cut is not whole, so it is checked to a cent for each rounding."""

    service: Service
    clock: SettableClock
    random: Random
    odd: bool
    chips: Chips = field(default_factory=Chips)
    boxes: Boxes = field(default_factory=Boxes)
    work: list[Work] = field(default_factory=list)
    tables: dict[str, Table] = field(default_factory=dict)
    about_to_strike: set[str] = field(default_factory=set)  # tables
    done: Counter[str] = field(default_factory=Counter)

    @property
    def unit(self) -> int:
        return 100_001 if self.odd else 800

    @property
    def chip(self) -> int:
        return 1 if self.odd else 25

    def chance(self, odds: float) -> bool:
        return self.random.random() < odds

    def record(self, table: str, *commands: c.Command) -> Events:
        submission = Submission(CLERK, table, commands, second=FLOOR)
        with self.service.writer.transaction() as transaction:
            events = Recorder(transaction).record(submission).recorded.events
            self.tables[table] = transaction.table(table).state.table
        self.boxes.played(table, self.clock(), events)
        return events

    def rows(self, report: str, **query: Any) -> list[Any]:
        with self.service.reading() as reader:
            return list(REPORTS[report].rows(reader, REPORTS[report].query(**query)))

    def owed(self) -> list[OwedRow]:
        """But for a hand that the clerk is still busy with, whose mispay is about to be struck."""
        return [row for row in self.rows("owed") if row.hand in self.chips.hands]

    def check_owed(self) -> None:
        """The list of what is owed is the model's, debt for debt."""
        listed = {
            (row.hand, row.player or HOUSE): row.amount if row.debtor == (row.player or HOUSE) else -row.amount
            for row in self.owed()
        }
        for hand in self.chips.hands.values():
            for party, debt in hand.debts().items():
                found = listed.pop((hand.name, party), 0)
                if abs(found - debt) > (_ROUNDINGS_A_HAND if self.odd and party == HOUSE else 0):
                    agree(f"what {party} owes on {hand.name}", found, debt)
        agree("other debts", listed, {})
