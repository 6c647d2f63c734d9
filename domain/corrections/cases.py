"""The Case aggregate: a patron's dispute, from the claim until its remedy is paid."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from cutbook.domain.aggregate import Aggregate, Event
from cutbook.domain.names import folded
from cutbook.domain.refusal import Refusal

Outcome = Literal["upheld", "denied", "withdrawn"]
Remedy = Literal["amendment", "goodwill", "debt", "none"]
"""A `debt` is what the hand owes the claimant already, as after a mispay."""


class CaseOpened(Event, frozen=True, tag="case_opened"):
    case: str
    hand: str | None
    claimant: str
    claim: str
    amount: int
    camera: str | None


class CaseHandNamed(Event, frozen=True, tag="case_hand_named"):
    case: str
    hand: str


class CaseNoted(Event, frozen=True, tag="case_noted"):
    case: str
    note: str
    camera: str | None


class CaseClosed(Event, frozen=True, tag="case_closed"):
    """A ruling. An upheld one has a `remedy`, with its `amendment`'s number or its amount of `goodwill`."""

    case: str
    outcome: Outcome
    reason: str
    amendment: int | None
    remedy: Remedy | None = None
    goodwill: int = 0


class GoodwillPaid(Event, frozen=True, tag="goodwill_paid"):
    case: str
    hand: str | None
    player: str
    amount: int
    ruled_by: str


class CaseReopened(Event, frozen=True, tag="case_reopened"):
    case: str
    reason: str


CaseEvent = CaseOpened | CaseHandNamed | CaseNoted | CaseClosed | GoodwillPaid | CaseReopened


class Case(Aggregate, frozen=True):
    """`closed` is the ruling that stands, and `goodwill_paid` is about that ruling."""

    opened: CaseOpened | None = None
    hand: str | None = None
    notes: tuple[CaseNoted, ...] = ()
    closed: CaseClosed | None = None
    goodwill_paid: bool = False

    def evolve(self, event: Event) -> "Case":
        match event:
            case CaseOpened():
                return Case(event, event.hand)
            case CaseHandNamed():
                return replace(self, hand=event.hand)
            case CaseNoted():
                return replace(self, notes=(*self.notes, event))
            case CaseClosed():
                return replace(self, closed=event, goodwill_paid=False)
            case GoodwillPaid():
                return replace(self, goodwill_paid=True)
            case CaseReopened():
                return replace(self, closed=None, goodwill_paid=False)
        raise TypeError(f"{event.type} does not happen to a case")

    @property
    def claim(self) -> CaseOpened:
        if self.opened is None:
            raise Refusal("unknown_case", "There is no such case.")
        return self.opened

    @property
    def status(self) -> Literal["open", Outcome]:
        return self.closed.outcome if self.closed else "open"

    @property
    def remedy(self) -> Remedy | None:
        if self.closed is None or self.closed.outcome != "upheld":
            return None
        # The first release named none. Without an amendment, it upheld a claim for money only on a mispay.
        return self.closed.remedy or ("amendment" if self.closed.amendment else "debt" if self.claim.amount else "none")

    def note(self, note: str, camera: str | None) -> CaseNoted:
        noted = CaseNoted(self.claim.case, note, camera)
        if self.notes[-1:] == (noted,):
            raise Refusal("already_done", "That note has just been added.")
        return noted

    def name_hand(self, hand: str) -> CaseHandNamed:
        if self.hand:
            raise Refusal("already_done", f"Case {self.claim.case} is about hand {self.hand} already.")
        if self.closed:
            raise Refusal("case_closed", f"Case {self.claim.case} has been {self.status}. Reopen it first.")
        return CaseHandNamed(self.claim.case, hand)


def check_no_other_open(opened: CaseOpened, hand: str | None, others: Iterable[Case]) -> None:
    """A patron has one open case on a hand. With no hand, the same claim is not taken twice."""
    for other in others:
        same = not other.closed and other.hand == hand and folded(other.claim.claimant) == folded(opened.claimant)
        if same and (hand or other.claim.claim == opened.claim):
            about = "on this hand" if hand else "for this claim"
            raise Refusal("already_done", f"{opened.claimant} has case {other.claim.case} open {about}.")


def case_remedied_by(amendment: int, cases: Iterable[Case]) -> str | None:
    return next((case.claim.case for case in cases if case.closed and case.closed.amendment == amendment), None)
