"""Verification and checkpoints."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response

from cutbook.api.console.pages import Visit, Visiting, go
from cutbook.api.service.access import Can
from cutbook.api.service.proof import notary
from cutbook.projections.reader import last_signed_at

router = APIRouter()


@router.get("/proof")
def proof(visit: Annotated[Visit, Depends(Visiting(Can.REPORT))]) -> Response:
    with visit.service.reading(read_models=False) as reader:
        checkpoint, signed, size = reader.latest_checkpoint(), last_signed_at(reader.database), reader.log.size()
    return visit.show("proof", checkpoint=checkpoint, signed=signed, size=size, run=visit.context.checker.latest())


@router.post("/proof/verify")
def start_verification(visit: Annotated[Visit, Depends(Visiting(Can.REPORT))]) -> Response:
    visit.context.checker.start(visit.caller)
    return go("/proof")


@router.post("/proof/sign")
def sign(visit: Annotated[Visit, Depends(Visiting(Can.REPORT))]) -> Response:
    notary.sign(visit.service)
    return go("/proof")
