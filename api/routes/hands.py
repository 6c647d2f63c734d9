"""Replaying a hand, and putting it right."""

from cutbook.api.routes.endpoint import Number, Routes
from cutbook.api.service.access import Can
from cutbook.api.service.corrections import amending
from cutbook.api.web.context import Call
from cutbook.domain.corrections.amendments import (
    AmendmentApproved,
    AmendmentProposed,
    AmendmentRejected,
    MispayFound,
    MispaySettled,
    Settlement,
)
from cutbook.domain.corrections.rerun import Change
from cutbook.domain.table.commands import RecordMispay
from cutbook.domain.values import Cash, HandName, LegLabel, Reason, Value
from cutbook.projections.views import replay

routes = Routes("Hands")


class Proposal(Value, frozen=True):
    change: Change
    reason: Reason


class Rejection(Value, frozen=True):
    reason: Reason


class WrongPayout(Value, frozen=True):
    bet: LegLabel
    paid: Cash
    reason: Reason


class MispayOutcome(Value, frozen=True):
    how: Settlement
    reason: Reason


@routes("GET /hands/{hand}", Can.READ)
def replay_hand(call: Call, hand: HandName) -> replay.Replay:
    """A hand step by step, with the reason for each result, as recorded and as amended."""
    with call.service.reading(call.caller, Can.READ) as reader:
        return replay.replay_of(reader, hand)


@routes("POST /hands/{hand}/what-if", Can.READ)
def what_if(call: Call, hand: HandName, body: Change) -> replay.WhatIf:
    """Another version of a hand beside the record, and who would owe whom. Nothing is stored.

    This is also the preview of an amendment.
    """
    with call.service.reading(call.caller, Can.READ) as reader:
        return replay.what_if(reader, hand, body)


@routes("POST /hands/{hand}/amendments", Can.PROPOSE)
def propose_amendment(call: Call, hand: HandName, body: Proposal) -> AmendmentProposed:
    """Propose an amendment. No money moves until a second person approves it."""
    return amending.propose(call.service, call.caller, hand, body.change, body.reason)


@routes("POST /hands/{hand}/amendments/{number}/approval", Can.SUPERVISE)
def approve_amendment(call: Call, hand: HandName, number: Number) -> AmendmentApproved:
    """Approve someone else's amendment, and post its difference."""
    return amending.approve(call.service, call.caller, hand, number)


@routes("POST /hands/{hand}/amendments/{number}/rejection", Can.PROPOSE)
def reject_amendment(call: Call, hand: HandName, number: Number, body: Rejection) -> AmendmentRejected:
    """Reject an amendment: a supervisor any, and others their own."""
    return amending.reject(call.service, call.caller, hand, number, body.reason)


@routes("POST /hands/{hand}/mispays", Can.SUPERVISE)
def find_mispay(call: Call, hand: HandName, body: WrongPayout) -> MispayFound:
    """Record a mispay that came to light after the table had moved on."""
    return amending.find_mispay(call.service, call.caller, hand, RecordMispay(body.bet, body.paid, body.reason))


@routes("POST /hands/{hand}/mispays/{bet}/settlement", Can.RECORD)
def settle_mispay(call: Call, hand: HandName, bet: LegLabel, body: MispayOutcome) -> MispaySettled:
    """Record that a mispay was repaid; or, as a supervisor, write it off."""
    return amending.settle_mispay(call.service, call.caller, hand, bet, body.how, body.reason)
