"""Verification, checkpoints, and what the log has lost."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response

from cutbook.api.console.addresses import go
from cutbook.api.console.visits import Reporting, Supervising, Visit, Visiting
from cutbook.api.service.access import Can
from cutbook.api.service.house.losses import Review, review
from cutbook.api.service.proof import notary
from cutbook.projections.proof.stored_checkpoints import last_signed_at
from cutbook.projections.views.losses import losses

router = APIRouter()
Proving = Annotated[Visit, Depends(Visiting(Can.PROVE))]


@router.get("/proof")
def proof(visit: Reporting) -> Response:
    with visit.service.reading(read_models=False) as reader:
        checkpoint, signed, size = reader.latest_checkpoint(), last_signed_at(reader.database), reader.log.size()
    return visit.show(
        "proof", checkpoint=checkpoint, signed=signed, size=size, run=visit.context.background_verifier.latest()
    )


@router.post("/proof/verify")
def start_verification(visit: Proving) -> Response:
    visit.context.background_verifier.start(visit.caller)
    return go("/proof")


@router.post("/proof/sign")
def sign(visit: Proving) -> Response:
    notary.sign(visit.service)
    return go("/proof")


@router.get("/losses")
def losses_page(visit: Reporting) -> Response:
    return visit.show("losses", lost=losses(visit.service.site()))


@router.post("/losses/review")
def review_losses(visit: Supervising) -> Response:
    review(visit.service, visit.caller, visit.read(Review))
    return go("/losses")
