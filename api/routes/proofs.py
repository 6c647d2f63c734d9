"""Checkpoints, proofs and verification."""

from typing import Annotated

from fastapi import Response
from msgspec import Meta

from cutbook.api.routes.endpoint import Routes
from cutbook.api.service.access import Can
from cutbook.api.service.proof import notary
from cutbook.api.service.proof.checking import Verification
from cutbook.api.web.bodies import download
from cutbook.api.web.context import Call
from cutbook.domain.record.checkpoint import Checkpoint
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import HandName, Value

routes = Routes("Proof")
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


@routes("POST /checkpoints", Can.REPORT)
def sign_checkpoint(call: Call) -> Signed:
    """Sign a checkpoint of the whole log."""
    return Signed(notary.sign(call.service, call.caller), call.service.site().public_keys)


@routes("GET /checkpoints/latest", Can.REPORT)
def latest_checkpoint(call: Call) -> Signed:
    """The checkpoint signed last."""
    with call.service.reading(call.caller, Can.REPORT, projections=False) as reader:
        if checkpoint := reader.latest_checkpoint():
            return Signed(checkpoint, reader.site.public_keys)
    raise Refusal("not_found", "No checkpoint has been signed yet.")


@routes("GET /proofs/inclusion", Can.REPORT)
def inclusion_proof(call: Call, query: InclusionQuery) -> notary.Inclusion:
    """Proof that an event is in the tree of a size, by default the latest checkpoint's."""
    return notary.inclusion(call.service, call.caller, query.position, query.size)


@routes("GET /proofs/consistency", Can.REPORT)
def consistency_proof(call: Call, query: ConsistencyQuery) -> notary.Consistency:
    """Proof that a later tree, by default the latest checkpoint's, only adds to an earlier one."""
    return notary.consistency(call.service, call.caller, query.old, query.new)


@routes("GET /hands/{hand}/evidence", Can.REPORT, files=["html"])
def hand_evidence(call: Call, hand: HandName) -> Response:
    """The evidence pack for a hand."""
    return download(f"evidence_{hand}.html", [notary.evidence(call.service, call.caller, hand=hand)])


@routes("POST /verification", Can.REPORT)
def start_verification(call: Call) -> Verification:
    """Start to verify the whole store, unless that is under way."""
    return call.context.checker.start(call.caller)


@routes("GET /verification", Can.REPORT)
def verification(call: Call) -> Verification:
    """How far the latest verification has got, and what it found."""
    return call.context.checker.latest(call.caller)
