"""Replaying a hand, and putting it right."""

from typing import Annotated

from fastapi import Depends
from msgspec.structs import asdict

from cutbook.api.routes.dependencies import HandInPath, InBody, InPath, Number, Permitted
from cutbook.api.routes.route import api_router
from cutbook.api.service.access import Can
from cutbook.api.service.corrections import amending
from cutbook.api.web.context import Call
from cutbook.domain.corrections.amendments import Proposal
from cutbook.domain.corrections.change import Change
from cutbook.domain.corrections.events import (
    AmendmentApproved,
    AmendmentProposed,
    AmendmentRejected,
    DebtSettled,
    MispayFound,
    MispaySettled,
    Settlement,
)
from cutbook.domain.corrections.mispays import SeenMispay
from cutbook.domain.corrections.settling import Settling
from cutbook.domain.table.commands import RecordMispay
from cutbook.domain.values import Cash, LegLabel, Reason, Value
from cutbook.projections.views import replay
from cutbook.projections.views.what_if import WhatIf, what_if

router = api_router("Hands")
NumberInPath = Annotated[int, Depends(InPath("number", Number))]


class Rejection(Value, frozen=True):
    reason: Reason


class WrongPayout(Value, frozen=True):
    """`paid` is the winnings before any cut. `cut` is the cut really taken; if it is left out, the cut stands."""

    bet: LegLabel
    paid: Cash
    reason: Reason
    cut: Cash | None = None


class MispayCorrection(WrongPayout, frozen=True):
    """`was_paid` and `was_cut` are the mispay as you last saw it. If it has changed since, it is not corrected."""

    was_paid: Cash | None = None
    was_cut: Cash | None = None


class MispayOutcome(Value, frozen=True):
    how: Settlement
    reason: Reason


@router.get("/hands/{hand}")
def replay_hand(call: Annotated[Call, Depends(Permitted(Can.READ))], hand: HandInPath) -> replay.Replay:
    """A hand step by step, with the reason for each result, as recorded and as amended."""
    with call.service.reading() as reader:
        return replay.replay_of(reader, hand, rulings=call.caller.can(Can.REPORT))


@router.post("/hands/{hand}/what-if")
def try_version(
    call: Annotated[Call, Depends(Permitted(Can.READ))],
    hand: HandInPath,
    body: Annotated[Change, Depends(InBody(Change))],
) -> WhatIf:
    """Another version of a hand beside the record, and who would owe whom. Nothing is stored.

    This is also the preview of an amendment.
    """
    with call.service.reading() as reader:
        return what_if(reader, hand, body)


@router.post("/hands/{hand}/amendments")
def propose_amendment(
    call: Annotated[Call, Depends(Permitted(Can.PROPOSE))],
    hand: HandInPath,
    body: Annotated[Proposal, Depends(InBody(Proposal))],
) -> AmendmentProposed:
    """Propose an amendment. No money moves until a second person approves it."""
    return amending.propose(call.service, call.caller, hand, body)


@router.post("/hands/{hand}/amendments/{number}/approval")
def approve_amendment(
    call: Annotated[Call, Depends(Permitted(Can.SUPERVISE))], hand: HandInPath, number: NumberInPath
) -> AmendmentApproved:
    """Approve someone else's amendment, and post its difference. What that leaves unpaid is then owed."""
    return amending.approve(call.service, call.caller, hand, number)


@router.post("/hands/{hand}/amendments/{number}/rejection")
def reject_amendment(
    call: Annotated[Call, Depends(Permitted(Can.PROPOSE))],
    hand: HandInPath,
    number: NumberInPath,
    body: Annotated[Rejection, Depends(InBody(Rejection))],
) -> AmendmentRejected:
    """Reject an amendment: a supervisor any, and others their own."""
    return amending.reject(call.service, call.caller, hand, number, body.reason)


@router.post("/hands/{hand}/mispays")
def find_mispay(
    call: Annotated[Call, Depends(Permitted(Can.SUPERVISE))],
    hand: HandInPath,
    body: Annotated[WrongPayout, Depends(InBody(WrongPayout))],
) -> MispayFound:
    """Record a mispay that came to light after the table had moved on."""
    return amending.find_mispay(call.service, call.caller, hand, RecordMispay(**asdict(body)))


@router.post("/hands/{hand}/mispays/correction")
def correct_mispay(
    call: Annotated[Call, Depends(Permitted(Can.SUPERVISE))],
    hand: HandInPath,
    body: Annotated[MispayCorrection, Depends(InBody(MispayCorrection))],
) -> MispayFound:
    """State again what was paid on a bet whose mispay somebody else mistyped."""
    observed = RecordMispay(body.bet, paid=body.paid, reason=body.reason, cut=body.cut)
    seen = SeenMispay(was_paid=body.was_paid, was_cut=body.was_cut)
    return amending.correct_mispay(call.service, call.caller, hand, observed, seen)


@router.post("/hands/{hand}/mispays/{bet}/settlement")
def settle_mispay(
    call: Annotated[Call, Depends(Permitted(Can.RECORD))],
    hand: HandInPath,
    bet: Annotated[str, Depends(InPath("bet", LegLabel))],
    body: Annotated[MispayOutcome, Depends(InBody(MispayOutcome))],
) -> MispaySettled:
    """Record that a mispay was repaid; or, as a supervisor, write it off."""
    return amending.settle_mispay(call.service, call.caller, hand, bet, body.how, body.reason)


@router.post("/hands/{hand}/debts/settlement")
def settle_debt(
    call: Annotated[Call, Depends(Permitted(Can.RECORD))],
    hand: HandInPath,
    body: Annotated[Settling, Depends(InBody(Settling))],
) -> DebtSettled:
    """Record that a debt, or part of it, was paid; or, as a supervisor, have the house pay it or write it off."""
    return amending.settle_debt(call.service, call.caller, hand, body)
