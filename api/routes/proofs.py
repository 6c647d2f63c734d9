"""Checkpoints, proofs and verification."""

from typing import Annotated

from fastapi import Depends, Response
from msgspec import Meta

from cutbook.api.routes.dependencies import HandInPath, InBody, InQuery, Permitted
from cutbook.api.routes.route import api_router, files_of
from cutbook.api.service.access import Can
from cutbook.api.service.house.losses import Review, review
from cutbook.api.service.proof import notary
from cutbook.api.service.proof.verification import Verification
from cutbook.api.web.bodies import download
from cutbook.api.web.context import Call
from cutbook.domain.record.checkpoint import Checkpoint
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value
from cutbook.projections.views.losses import Losses, losses

router = api_router("Proof")
Size = Annotated[int, Meta(ge=1, le=10**15)]


class Signed(Value, frozen=True):
    """`note` is the checkpoint itself. `public_keys` are the house's, the present one last."""

    checkpoint: Checkpoint
    public_keys: tuple[str, ...]


class InclusionQuery(Value, frozen=True):
    position: Size
    size: Size | None = None


class ConsistencyQuery(Value, frozen=True):
    old: Size
    new: Size | None = None


@router.post("/checkpoints")
def sign_checkpoint(call: Annotated[Call, Depends(Permitted(Can.PROVE))]) -> Signed:
    """Sign a checkpoint of the whole log."""
    return Signed(notary.sign(call.service), call.service.site().public_keys)


@router.get("/checkpoints/latest")
def latest_checkpoint(call: Annotated[Call, Depends(Permitted(Can.REPORT))]) -> Signed:
    """The checkpoint signed last."""
    with call.service.reading(read_models=False) as reader:
        if checkpoint := reader.latest_checkpoint():
            return Signed(checkpoint, reader.site.public_keys)
    raise Refusal("not_found", "No checkpoint has been signed yet.")


@router.get("/proofs/inclusion")
def inclusion_proof(
    call: Annotated[Call, Depends(Permitted(Can.REPORT))],
    query: Annotated[InclusionQuery, Depends(InQuery(InclusionQuery))],
) -> notary.Inclusion:
    """Proof that an event is in the tree of a size, by default the latest checkpoint's."""
    return notary.inclusion(call.service, query.position, query.size)


@router.get("/proofs/consistency")
def consistency_proof(
    call: Annotated[Call, Depends(Permitted(Can.REPORT))],
    query: Annotated[ConsistencyQuery, Depends(InQuery(ConsistencyQuery))],
) -> notary.Consistency:
    """Proof that a later tree, by default the latest checkpoint's, only adds to an earlier one."""
    return notary.consistency(call.service, query.old, query.new)


@router.get("/hands/{hand}/evidence", responses=files_of("html"))
def hand_evidence(call: Annotated[Call, Depends(Permitted(Can.REPORT))], hand: HandInPath) -> Response:
    """The evidence pack for a hand."""
    return download(f"evidence_{hand}.html", [notary.evidence(call.service, hand=hand)])


@router.post("/verification")
def start_verification(call: Annotated[Call, Depends(Permitted(Can.PROVE))]) -> Verification:
    """Start to verify the whole store, unless that is under way."""
    return call.context.background_verifier.start(call.caller)


@router.get("/verification")
def verification(call: Annotated[Call, Depends(Permitted(Can.REPORT))]) -> Verification:
    """How far the latest verification by any server has got, what it found, and how far the log stands verified."""
    return call.context.background_verifier.latest()


@router.get("/losses")
def list_losses(call: Annotated[Call, Depends(Permitted(Can.REPORT))]) -> Losses:
    """What was lost when the log went back, until a supervisor has reviewed it."""
    return losses(call.service.site())


@router.post("/losses/review")
def review_losses(
    call: Annotated[Call, Depends(Permitted(Can.SUPERVISE))], body: Annotated[Review, Depends(InBody(Review))]
) -> Losses:
    """Say what was done about the lost entries. That ends the warning."""
    review(call.service, call.caller, body)
    return losses(call.service.site())
