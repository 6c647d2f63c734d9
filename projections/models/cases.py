"""Dispute cases, as they open and close."""

from collections.abc import Iterator
from typing import NamedTuple

from cutbook.domain.corrections.cases import Case, CaseClosed, CaseOpened
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrence


class CaseStatus(NamedTuple):
    position: int
    day: str
    at: int
    case_name: str
    status: str
    entered_by: str
    hand: str | None = None
    claimant: str | None = None
    claim: str | None = None
    amount: int = 0
    n: int = 0


CASES = ReadModel(name="cases", version=2, row=CaseStatus, unversioned="cases")


@CASES.fold
def _opened(event: CaseOpened, happened: Occurrence[Case]) -> Iterator[CaseStatus]:
    opened = CaseStatus(happened.position, happened.day, happened.at, event.case, "open", happened.stamp.by)
    yield opened._replace(hand=event.hand, claimant=event.claimant, claim=event.claim, amount=event.amount)


@CASES.fold
def _closed(event: CaseClosed, happened: Occurrence[Case]) -> Iterator[CaseStatus]:
    yield CaseStatus(happened.position, happened.day, happened.at, event.case, event.outcome, happened.stamp.by)
