"""Dispute cases."""

from typing import Annotated

from fastapi import Depends, Response
from msgspec import Meta

from cutbook.api.routes.dependencies import InBody, InPath, Permitted
from cutbook.api.routes.route import api_router, files_of
from cutbook.api.service.access import Can
from cutbook.api.service.corrections import disputes
from cutbook.api.service.proof import notary
from cutbook.api.web.bodies import download
from cutbook.api.web.context import Call
from cutbook.domain.corrections.cases import CaseClosed, CaseNoted, CaseOpened

router = api_router("Cases")
CaseInPath = Annotated[str, Depends(InPath("case", Annotated[str, Meta(pattern="^C[0-9]{1,9}$")]))]


@router.post("/cases")
def open_case(
    call: Annotated[Call, Depends(Permitted(Can.WORK_CASES))],
    body: Annotated[disputes.Claim, Depends(InBody(disputes.Claim))],
) -> CaseOpened:
    """Open a case on a hand."""
    return disputes.open_case(call.service, call.caller, body)


@router.get("/cases/{case}")
def read_case(call: Annotated[Call, Depends(Permitted(Can.REPORT))], case: CaseInPath) -> disputes.CaseFile:
    """A case, with its history."""
    return disputes.case_file(call.service, case)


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
    body: Annotated[disputes.Ruling, Depends(InBody(disputes.Ruling))],
) -> CaseClosed:
    """Uphold, deny or withdraw a claim. Whoever entered or approved the hand cannot."""
    return disputes.rule(call.service, call.caller, case, body)


@router.get("/cases/{case}/evidence", responses=files_of("html"))
def case_evidence(call: Annotated[Call, Depends(Permitted(Can.REPORT))], case: CaseInPath) -> Response:
    """The evidence pack for a case and its hand."""
    return download(f"evidence_{case}.html", [notary.evidence(call.service, case=case)])
