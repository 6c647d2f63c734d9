"""The Case aggregate: a patron's dispute over a hand."""

from typing import Literal

from msgspec.structs import replace

from cutbook.domain.aggregate import Aggregate, Event
from cutbook.domain.refusal import Refusal

Outcome = Literal["upheld", "denied", "withdrawn"]


class CaseOpened(Event, frozen=True, tag="case_opened"):
    case: str
    hand: str
    claimant: str
    claim: str
    amount: int
    camera: str | None


class CaseNoted(Event, frozen=True, tag="case_noted"):
    case: str
    note: str
    camera: str | None


class CaseClosed(Event, frozen=True, tag="case_closed"):
    """`amendment` is the number of the hand's amendment through which an upheld claim is paid."""

    case: str
    outcome: Outcome
    reason: str
    amendment: int | None


CaseEvent = CaseOpened | CaseNoted | CaseClosed


class Case(Aggregate, frozen=True):
    opened: CaseOpened | None = None
    notes: tuple[CaseNoted, ...] = ()
    closed: CaseClosed | None = None

    def evolve(self, event: Event) -> "Case":
        match event:
            case CaseOpened():
                return Case(event)
            case CaseNoted():
                return replace(self, notes=(*self.notes, event))
            case CaseClosed():
                return replace(self, closed=event)
        raise TypeError(f"{event.type} does not happen to a case")

    @property
    def claim(self) -> CaseOpened:
        if self.opened is None:
            raise Refusal("unknown_case", "There is no such case.")
        return self.opened

    def note(self, note: str, camera: str | None) -> CaseNoted:
        noted = CaseNoted(self.claim.case, note, camera)
        if self.notes[-1:] == (noted,):
            raise Refusal("already_done", "That note has just been added.")
        return noted

    def check_can_close(self, outcome: Outcome, by: str, involved: set[str]) -> None:
        if self.closed:
            raise Refusal("case_closed", f"Case {self.claim.case} has been {self.closed.outcome} already.")
        if by in involved:
            action = "close its case" if outcome == "withdrawn" else "rule on it"
            raise Refusal("own_entry", f"You entered or approved part of hand {self.claim.hand}, so cannot {action}.")
