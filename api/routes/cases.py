"""Dispute cases."""

from typing import Annotated

from fastapi import Response
from msgspec import Meta

from cutbook.api.routes.endpoint import Routes
from cutbook.api.service.access import Can
from cutbook.api.service.corrections import disputes
from cutbook.api.service.proof import notary
from cutbook.api.web.bodies import download
from cutbook.api.web.context import Call
from cutbook.domain.corrections.cases import CaseClosed, CaseNoted, CaseOpened

routes = Routes("Cases")
CaseName = Annotated[str, Meta(pattern="^C[0-9]{1,9}$")]


@routes("POST /cases", Can.WORK_CASES)
def open_case(call: Call, body: disputes.Claim) -> CaseOpened:
    """Open a case on a hand."""
    return disputes.open_case(call.service, call.caller, body)


@routes("GET /cases/{case}", Can.REPORT)
def read_case(call: Call, case: CaseName) -> disputes.CaseFile:
    """A case, with its history."""
    return disputes.case_file(call.service, call.caller, case)


@routes("POST /cases/{case}/notes", Can.WORK_CASES)
def add_note(call: Call, case: CaseName, body: disputes.Note) -> CaseNoted:
    """Add a note, or a camera reference."""
    return disputes.add_note(call.service, call.caller, case, body)


@routes("POST /cases/{case}/ruling", Can.WORK_CASES)
def rule(call: Call, case: CaseName, body: disputes.Ruling) -> CaseClosed:
    """Uphold, deny or withdraw a claim. Whoever entered or approved the hand cannot."""
    return disputes.rule(call.service, call.caller, case, body)


@routes("GET /cases/{case}/evidence", Can.REPORT, files=["html"])
def case_evidence(call: Call, case: CaseName) -> Response:
    """The evidence pack for a case and its hand."""
    return download(f"evidence_{case}.html", [notary.evidence(call.service, call.caller, case=case)])
