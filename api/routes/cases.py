"""Dispute cases."""

from typing import Annotated

from fastapi import Depends, Response

from cutbook.api.routes.dependencies import InBody, InPath, Permitted
from cutbook.api.routes.route import api_router, files_of
from cutbook.api.service.access import Can
from cutbook.api.service.corrections import disputes
from cutbook.api.service.proof import notary
from cutbook.api.web.bodies import download
from cutbook.api.web.context import Call
from cutbook.domain.corrections.cases import (
    CaseClosed,
    CaseHandNamed,
    CaseNoted,
    CaseOpened,
    CaseReopened,
    GoodwillPaid,
)
from cutbook.domain.corrections.rulings import Ruling
from cutbook.domain.values import CaseName, HandName, Reason, Value
from cutbook.projections.views.case import CaseFile, case_file

router = api_router("Cases")
CaseInPath = Annotated[str, Depends(InPath("case", CaseName))]


class DisputedHand(Value, frozen=True):
    hand: HandName


class Reopening(Value, frozen=True):
    reason: Reason


@router.post("/cases")
def open_case(
    call: Annotated[Call, Depends(Permitted(Can.WORK_CASES))],
    body: Annotated[disputes.Claim, Depends(InBody(disputes.Claim))],
) -> CaseOpened:
    """Open a case, with its hand if that is known."""
    return disputes.open_case(call.service, call.caller, body)


@router.get("/cases/{case}")
def read_case(call: Annotated[Call, Depends(Permitted(Can.REPORT))], case: CaseInPath) -> CaseFile:
    """A case, with its history and how far its remedy has got."""
    with call.service.reading() as reader:
        return case_file(reader, case)


@router.post("/cases/{case}/hand")
def name_hand(
    call: Annotated[Call, Depends(Permitted(Can.WORK_CASES))],
    case: CaseInPath,
    body: Annotated[DisputedHand, Depends(InBody(DisputedHand))],
) -> CaseHandNamed:
    """Give a case the hand that it lacked."""
    return disputes.name_hand(call.service, call.caller, case, body.hand)


@router.post("/cases/{case}/notes")
def add_note(
    call: Annotated[Call, Depends(Permitted(Can.WORK_CASES))],
    case: CaseInPath,
    body: Annotated[disputes.Note, Depends(InBody(disputes.Note))],
) -> CaseNoted:
    """Add a note, or a camera reference."""
    return disputes.add_note(call.service, call.caller, case, body)


@router.post("/cases/{case}/ruling")
def rule(
    call: Annotated[Call, Depends(Permitted(Can.WORK_CASES))],
    case: CaseInPath,
    body: Annotated[Ruling, Depends(InBody(Ruling))],
) -> CaseClosed:
    """Uphold, deny or withdraw a claim. Whoever entered or approved the hand cannot."""
    return disputes.rule(call.service, call.caller, case, body)


@router.post("/cases/{case}/payment")
def pay_goodwill(call: Annotated[Call, Depends(Permitted(Can.SUPERVISE))], case: CaseInPath) -> GoodwillPaid:
    """Approve and pay the goodwill of someone else's ruling."""
    return disputes.pay_goodwill(call.service, call.caller, case)


@router.post("/cases/{case}/reopening")
def reopen(
    call: Annotated[Call, Depends(Permitted(Can.WORK_CASES))],
    case: CaseInPath,
    body: Annotated[Reopening, Depends(InBody(Reopening))],
) -> CaseReopened:
    """Reopen a case for a new ruling. What has been paid stays paid."""
    return disputes.reopen(call.service, call.caller, case, body.reason)


@router.get("/cases/{case}/evidence", responses=files_of("html"))
def case_evidence(call: Annotated[Call, Depends(Permitted(Can.REPORT))], case: CaseInPath) -> Response:
    """The evidence pack for a case and its hand."""
    return download(f"evidence_{case}.html", [notary.evidence(call.service, case=case)])
