"""Amendments, as they are proposed and decided."""

from collections.abc import Iterator
from typing import NamedTuple

from cutbook.domain.corrections.events import AmendmentApproved, AmendmentProposed, AmendmentRejected
from cutbook.domain.corrections.state import Corrections
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrence


class ProposalStatus(NamedTuple):
    """An amendment proposed; or, no longer `pending`, decided."""

    position: int
    day: str
    at: int
    hand: str
    number: int
    pending: int
    entered_by: str
    reason: str
    n: int = 0


PROPOSALS = ReadModel(name="proposals", version=2, row=ProposalStatus, indexes=("(hand)",), unversioned="proposals")


@PROPOSALS.fold
def _proposed_or_decided(
    event: AmendmentProposed | AmendmentApproved | AmendmentRejected, happened: Occurrence[Corrections]
) -> Iterator[ProposalStatus]:
    yield ProposalStatus(
        position=happened.position,
        day=happened.day,
        at=happened.at,
        hand=event.hand,
        number=event.number,
        pending=int(isinstance(event, AmendmentProposed)),
        entered_by=happened.stamp.by,
        reason=event.reason,
    )
