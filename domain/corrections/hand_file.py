"""A hand with all that has been recorded about it since, and by whom. Every correction is decided on one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from cutbook.domain.aggregate import Event
from cutbook.domain.corrections.debts import Accounts, Debt, accounts_of, debt_changes, open_debts
from cutbook.domain.corrections.events import AmendmentApproved, AmendmentProposed, DebtChanged, MispayFound
from cutbook.domain.corrections.history import HandHistory, PlayedHand
from cutbook.domain.corrections.state import Corrections
from cutbook.domain.record.envelope import Entry, Stamp

AnEvent = TypeVar("AnEvent", bound=Event)
Corrected = tuple[AnEvent, *tuple[DebtChanged, ...]]


@dataclass(frozen=True)
class HandFile:
    """`entries` are those of the hand's corrections."""

    history: HandHistory
    entries: Sequence[Entry]

    @cached_property
    def played(self) -> PlayedHand:
        return self.history.played

    @cached_property
    def corrections(self) -> Corrections:
        return Corrections().after([event for entry in self.entries for event in entry.events])

    @property
    def accounts(self) -> Accounts:
        return accounts_of(self.played, self.corrections)

    @property
    def debts(self) -> list[Debt]:
        return open_debts(self.accounts, self.played.opening.dealer)

    @property
    def people(self) -> set[str]:
        """Who entered or approved any part of the hand, or approved an amendment to it."""
        return self.history.people | {stamp.by for _, stamp in self.stamped(AmendmentApproved)}

    def before(self, position: int) -> "HandFile":
        """As it was known before an event of the log."""
        return HandFile(self.history.before(position), [entry for entry in self.entries if entry.position < position])

    def stamped(self, kind: type[AnEvent]) -> Iterator[tuple[AnEvent, Stamp]]:
        """The events of one type that stand, at the table and since."""
        for entry in (*(step.entry for step in self.history.steps if step.stands), *self.entries):
            for event in entry.events:
                if isinstance(inner := event.mispay if isinstance(event, MispayFound) else event, kind):
                    yield inner, entry.stamp

    def proposer_of(self, number: int) -> str:
        return next(stamp.by for proposal, stamp in self.stamped(AmendmentProposed) if proposal.number == number)

    def followed_through(self, event: AnEvent) -> Corrected[AnEvent]:
        """A correction, with what it does to each debt."""
        return event, *debt_changes(self.played, self.corrections.evolve(event), self.accounts)
