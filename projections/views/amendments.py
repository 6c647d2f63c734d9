"""A hand's amendments, each with what it changes and what that does to the debts."""

from collections.abc import Iterator
from datetime import datetime
from typing import Literal

from msgspec.structs import replace

from cutbook.domain.corrections.amendments import approval_of
from cutbook.domain.corrections.change import Change
from cutbook.domain.corrections.difference import Difference
from cutbook.domain.corrections.events import AmendmentApproved, AmendmentProposed, AmendmentRejected
from cutbook.domain.corrections.hand_file import HandFile
from cutbook.domain.house.site import Site
from cutbook.domain.values import Value
from cutbook.projections.reader import Reader
from cutbook.projections.views.case import remedy_warning
from cutbook.projections.views.changes import what_changes
from cutbook.projections.views.debts import (
    effect_of,
)
from cutbook.projections.views.words import WITHHELD, who_owes_whom


class Amendment(Value, frozen=True):
    """`words` say what it does to the hand's debts, and `changed` what it changes in the record.

    There is a `warning` while it waits to be approved as a case's remedy, if it gives the claimant nothing.
    """

    number: int
    status: Literal["pending", "approved", "rejected"]
    reason: str
    change: Change
    cash_was_right: bool
    case: str | None
    proposed_by: str
    proposed_at: datetime
    decided_by: str | None
    decided_at: datetime | None
    rejected_because: str | None
    difference: Difference
    words: list[str]
    changed: list[str]
    warning: str | None = None


def amendments_of(site: Site, file: HandFile) -> Iterator[Amendment]:
    opening, standing = file.played.opening, file.played.script
    decisions = {
        first.number: (first, index)
        for index, entry in enumerate(file.entries)
        if isinstance(first := entry.events[0], AmendmentApproved | AmendmentRejected)
    }
    for proposal, stamp in file.stamped(AmendmentProposed):
        decision, index = decisions.get(proposal.number, (None, 0))
        decided = file.entries[index].stamp if decision else None
        match decision:
            case AmendmentApproved():
                words = effect_of(file.before(file.entries[index].position), decision)
            case AmendmentRejected():
                words = who_owes_whom(opening, proposal.difference)
            case None:
                words = effect_of(file, approval_of(file, proposal, stamp.by))
        yield Amendment(
            number=proposal.number,
            status=file.corrections.status_of(proposal.number),
            reason=proposal.reason,
            change=proposal.change,
            cash_was_right=proposal.cash_was_right,
            case=proposal.case,
            proposed_by=stamp.by,
            proposed_at=stamp.at.astimezone(site.zone),
            decided_by=decided.by if decided else None,
            decided_at=decided.at.astimezone(site.zone) if decided else None,
            rejected_because=decision.reason if isinstance(decision, AmendmentRejected) else None,
            difference=proposal.difference,
            words=words,
            changed=what_changes(opening, standing, proposal.change),
        )
        if isinstance(decision, AmendmentApproved):
            standing = decision.script


def with_warning(reader: Reader, amendment: Amendment) -> Amendment:
    if amendment.case is None or amendment.status != "pending":
        return amendment
    return replace(amendment, warning=remedy_warning(amendment.difference, reader.case(amendment.case).state))


def without_its_case(amendment: Amendment) -> Amendment:
    if amendment.case is None:
        return amendment
    return replace(amendment, case=None, reason=WITHHELD, rejected_because=amendment.rejected_because and WITHHELD)
