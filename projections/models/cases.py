"""Dispute cases, as they open, close and reopen."""

from collections.abc import Iterator
from typing import NamedTuple

from cutbook.domain.corrections.cases import Case, CaseClosed, CaseOpened, CaseReopened
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrence


class CaseStatus(NamedTuple):
    position: int
    day: str
    at: int
    case_name: str
    status: str
    entered_by: str
    n: int = 0


CASES = ReadModel(name="cases", version=3, row=CaseStatus, unversioned="cases")


@CASES.fold
def _opened_or_closed(
    event: CaseOpened | CaseClosed | CaseReopened, happened: Occurrence[Case]
) -> Iterator[CaseStatus]:
    yield CaseStatus(happened.position, happened.day, happened.at, event.case, happened.after.status, happened.stamp.by)
