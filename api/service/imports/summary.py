"""What an import does, or would do: to which tables and days, with whom, and with what money."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime

from msgspec import Struct

from cutbook.api.service.house.site_settings import ClockChange
from cutbook.api.service.imports.files.layout import Layout
from cutbook.api.service.imports.known.plan import Plan
from cutbook.api.service.imports.outcome import Outcome
from cutbook.api.service.imports.sittings import Sitting
from cutbook.api.service.recording.vetting import seated_by
from cutbook.domain.house.particulars import is_id
from cutbook.domain.house.site import Site
from cutbook.domain.names import folded
from cutbook.domain.table import events as e
from cutbook.projections import books
from cutbook.projections.directory import Directory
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
class Summary:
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

    def count(self, number: int | None, outcome: Outcome) -> None:
        self.refused += bool(outcome.problems)
        self.mistakes += len(outcome.causes)
        self.already += outcome.already
        if number is None:
            return
        sitting, starts = self.sittings[number], any(isinstance(event, e.HandStarted) for event in outcome.events)
        if outcome.problems:
            if not (sitting.is_held_up or outcome.causes):  # It may differ only by a row that could not be read.
                sitting.differs_from = None
            sitting.is_held_up = True
            return
        if outcome.already:
            sitting.known_hands += starts
            return
        self.new, self.hands, sitting.new_hands = self.new + 1, self.hands + starts, sitting.new_hands + starts
        sitting.session, sitting.is_new = f"{sitting.table}.{outcome.session}", True
        for days, day in ((sitting.gaming_days, outcome.day), (sitting.closed_days, outcome.own_day)):
            days += [day] if day and day not in days else []
        self.warned += len(outcome.warnings)
        self.warnings += [f"Line {outcome.line}: {one}" for one in outcome.warnings][: _MOST_NAMED - len(self.warnings)]
        for event in outcome.events:
            self._count_players(event)
            for transfer in books.transfers(event, sitting.table):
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
            problems = f"there {'is' if self.mistakes == 1 else 'are'} {counted(self.mistakes, 'problem')} to settle"
            held_up = f" Until then {counted(self.refused, 'line')} cannot be accepted."
            return f"Nothing is recorded: {problems}.{held_up * (self.refused > self.mistakes)}"
        if not self.new:
            again = "This has all been recorded already, and nothing is recorded twice."
            return again if self.already else "There is no play in this file."
        new = f"{counted(self.new, 'command')}, in {counted(self.hands, 'new hand')}"
        again = f" {counted(self.already, 'command')} had been recorded already." if self.already else ""
        return f"{'Recorded' if self.recorded else 'Would record'} {new}.{again}"

    def notes(self) -> Iterator[str]:
        yield from self.layout.in_words()
        if names := list(self.new_players.values()):
            more = f"; and {len(names) - _MOST_NAMED:,} more" * (len(names) > _MOST_NAMED)
            yield f"New players: {'; '.join(names[:_MOST_NAMED])}{more}."
        yield from self.told_warnings()

    def told_warnings(self) -> list[str]:
        more = self.warned - len(self.warnings)
        return self.warnings + [f"And {counted(more, 'more warning')}."] * bool(more)


def sitting_of(site: Site, sitting: Sitting, plan: Plan) -> ImportedSitting:
    start, end = (at and at.astimezone(site.zone) for at in (sitting.start, sitting.end))
    session = f"{sitting.table}.{plan.matches}" if plan.matches else None
    return ImportedSitting(sitting.table, sitting.first[1].number, start, end, session, plan.differs_from)


def in_words(sitting: ImportedSitting, live: bool, ends_live: bool) -> str:
    """`live` if its table is open meanwhile, in another session; `ends_live` if it closes the one that is open."""
    if sitting.is_held_up and not sitting.differs_from:
        return "It waits for a problem to be settled."
    if not sitting.is_new:
        known = f"Recorded already{f', in session {sitting.session}' * bool(sitting.session)}."
        return (
            f"Differs from {sitting.differs_from}."
            if sitting.differs_from
            else known
            if sitting.session or sitting.known_hands
            else "Nothing new."
        )
    said = [f"{counted(sitting.new_hands, 'new hand')}, in session {sitting.session}"]
    said += ["which is open, and which this closes"] * ends_live
    said += [f"after {sitting.known_hands:,} recorded already"] * bool(sitting.known_hands)
    said += ["beside the session that is open"] * live
    said += [f"as well as {sitting.differs_from}, from which it differs"] * bool(sitting.differs_from)
    if not sitting.gaming_days:
        return f"{', '.join(said)}."
    days = f" Booked on gaming day {' and '.join(map(str, sitting.gaming_days))}"
    closed = f", since {' and '.join(map(str, sitting.closed_days))} has closed" * bool(sitting.closed_days)
    untimed = " It has no times, so it is known again only as this very file." * (sitting.start is None)
    return f"{', '.join(said)}.{days}{closed}.{untimed}"
