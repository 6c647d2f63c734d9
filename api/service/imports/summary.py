"""What an import does, or would do: to which tables and days, with whom, and with what money."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime

from msgspec import Struct

from cutbook.api.service.house.site_settings import ClockChange
from cutbook.api.service.imports.files.layout import Layout
from cutbook.api.service.imports.known.plan import Plan
from cutbook.api.service.imports.outcome import LineOutcome
from cutbook.api.service.imports.sittings import Sitting
from cutbook.api.service.imports.wording import first_few, problems_to_settle
from cutbook.api.service.recording.vetting import seated_by
from cutbook.domain.house.particulars import is_id
from cutbook.domain.house.site import Site
from cutbook.domain.names import folded
from cutbook.domain.table import events as e
from cutbook.projections import books
from cutbook.projections.players.directory import Directory
from cutbook.projections.views.words import counted

_MOVED = {
    "bank_funded": "Put into banks",
    "position_carried": "Carried over",
    "bet_placed": "Staked",
    "bet_collected": "Collected from losers",
    "bet_paid": "Paid to winners, with their stakes",
    "bet_returned": "Stakes returned",
    "house_cut_taken": "Cut taken",
    "bank_passed": "Taken back from banks",
    "mispay_recorded": "Mispaid",
}
_MOST_NAMED = 100


class ImportedSitting(Struct):
    """A table's play in the file, from its first `line`. With no times of its own, it is timed as it is recorded.

    What was played on one of the `closed_days` is booked on the open day.
    """

    table: str
    line: int
    start: datetime | None
    end: datetime | None
    session: str | None = None
    differs_from: str | None = None
    is_new: bool = False
    is_held_up: bool = False
    gaming_days: list[date] = []
    closed_days: list[date] = []
    new_hands: int = 0
    known_hands: int = 0
    words: str = ""


@dataclass
class ImportSummary:
    """`moved` is the money that the new commands move, by kind; `accounts` is what each account gains by them."""

    layout: Layout
    sittings: list[ImportedSitting]
    known_players: set[str]
    new_players: dict[str, str] = field(default_factory=dict)
    new: int = 0
    already: int = 0
    refused: int = 0
    mistakes: int = 0
    hands: int = 0
    recorded: bool = False
    clock_change: ClockChange | None = None
    moved: Counter[str] = field(default_factory=Counter)
    accounts: Counter[str] = field(default_factory=Counter)
    warnings: list[str] = field(default_factory=list)
    warned: int = 0
    names: dict[str, str] = field(default_factory=dict)  # of the registered players who have `accounts`

    def count(self, number: int | None, outcome: LineOutcome) -> None:
        self.refused += bool(outcome.problems)
        self.mistakes += len(outcome.causes)
        self.already += outcome.already
        if number is None:
            return
        sitting = self.sittings[number]
        starts = any(isinstance(event, e.HandStarted) for event in outcome.events)
        if outcome.problems:
            if not (sitting.is_held_up or outcome.causes):  # It may differ only by a row that could not be read.
                sitting.differs_from = None
            sitting.is_held_up = True
            return
        if outcome.already:
            sitting.known_hands += starts
            return
        self.new += 1
        self.hands += starts
        sitting.new_hands += starts
        sitting.session = f"{sitting.table}.{outcome.session}"
        sitting.is_new = True
        for days, day in ((sitting.gaming_days, outcome.day), (sitting.closed_days, outcome.own_day)):
            if day and day not in days:
                days.append(day)
        self.warned += len(outcome.warnings)
        self.warnings += [f"Line {outcome.line}: {one}" for one in outcome.warnings][: _MOST_NAMED - len(self.warnings)]
        for event in outcome.events:
            self._count_players(event)
            self._count_money(event, sitting.table)

    def _count_money(self, event: e.TableEvent, table: str) -> None:
        for transfer in books.transfers(event, table):
            self.accounts[transfer.debit] -= transfer.amount
            self.accounts[transfer.credit] += transfer.amount
            if what := "House revenue" if transfer.credit.startswith("revenue:") else _MOVED.get(event.type):
                self.moved[what] += transfer.amount

    def _count_players(self, event: e.TableEvent) -> None:
        for name in seated_by(event):
            if folded(name) not in self.known_players and not is_id(name):
                self.new_players.setdefault(folded(name), name)

    def put_names(self, directory: Directory) -> None:
        self.warnings = list(map(directory.worded, self.warnings))
        self.names = directory.names_in(" ".join(self.accounts))

    @property
    def verdict(self) -> str:
        if self.refused:
            nothing = f"Nothing is recorded: {problems_to_settle(self.mistakes)}."
            held_up = f"Until then {counted(self.refused, 'line')} cannot be accepted."
            return f"{nothing} {held_up}" if self.refused > self.mistakes else nothing
        if not self.new:
            again = "This has all been recorded already, and nothing is recorded twice."
            return again if self.already else "There is no play in this file."
        new = f"{counted(self.new, 'command')}, in {counted(self.hands, 'new hand')}"
        again = f" {counted(self.already, 'command')} had been recorded already." if self.already else ""
        return f"{'Recorded' if self.recorded else 'Would record'} {new}.{again}"

    def notes(self) -> Iterator[str]:
        yield from self.layout.in_words()
        if names := list(self.new_players.values()):
            yield f"New players: {'; '.join(first_few(names, _MOST_NAMED))}."
        yield from self.warnings
        if more := self.warned - len(self.warnings):
            yield f"And {counted(more, 'more warning')}."


def sitting_of(site: Site, sitting: Sitting, plan: Plan) -> ImportedSitting:
    start, end = (at and at.astimezone(site.zone) for at in (sitting.start, sitting.end))
    session = f"{sitting.table}.{plan.matches}" if plan.matches else None
    return ImportedSitting(sitting.table, sitting.first.line.number, start, end, session, plan.differs_from)


def in_words(sitting: ImportedSitting, *, beside_live: bool, ends_live: bool) -> str:
    """`beside_live` if its table is open meanwhile, in another session; `ends_live` if it closes that one."""
    if sitting.is_held_up and not sitting.differs_from:
        return "It waits for a problem to be settled."
    if not sitting.is_new:
        return _why_not_new(sitting)
    said = [f"{counted(sitting.new_hands, 'new hand')}, in session {sitting.session}"]
    if ends_live:
        said.append("which is open, and which this closes")
    if sitting.known_hands:
        said.append(f"after {sitting.known_hands:,} recorded already")
    if beside_live:
        said.append("beside the session that is open")
    if sitting.differs_from:
        said.append(f"as well as {sitting.differs_from}, from which it differs")
    return f"{', '.join(said)}. {_when_booked(sitting)}" if sitting.gaming_days else f"{', '.join(said)}."


def _why_not_new(sitting: ImportedSitting) -> str:
    if sitting.differs_from:
        return f"Differs from {sitting.differs_from}."
    if sitting.session:
        return f"Recorded already, in session {sitting.session}."
    return "Recorded already." if sitting.known_hands else "Nothing new."


def _when_booked(sitting: ImportedSitting) -> str:
    booked = f"Booked on gaming day {' and '.join(map(str, sitting.gaming_days))}"
    if sitting.closed_days:
        booked += f", since {' and '.join(map(str, sitting.closed_days))} has closed"
    return f"{booked}." if sitting.start else f"{booked}. It has no times, so it is known again only as this very file."
