"""Putting right a hand that has ended."""

from cutbook.api.service.access import Caller, Can
from cutbook.api.service.service import Service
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
from cutbook.projections.reader import Reader


def propose(service: Service, caller: Caller, hand: str, change: Change, reason: str) -> AmendmentProposed:
    with service.writing(caller) as (transaction, reader):
        played, corrections = reader.history(hand).played, reader.corrections(hand)
        proposed = corrections.state.propose(played, change, reason)
        transaction.add(corrections, caller, proposed)
    return proposed


def approve(service: Service, caller: Caller, hand: str, number: int) -> AmendmentApproved:
    with service.writing(caller) as (transaction, reader):
        played, corrections = reader.history(hand).played, reader.corrections(hand)
        approved = corrections.state.approve(played, number, _last_proposer(reader, hand), caller.name)
        transaction.add(corrections, caller, approved)
    return approved


def reject(service: Service, caller: Caller, hand: str, number: int, reason: str) -> AmendmentRejected:
    """A supervisor may reject any proposal, and anyone their own."""
    with service.writing(caller) as (transaction, reader):
        corrections = reader.corrections(reader.history(hand).name)
        rejected = corrections.state.reject(number, reason)
        if caller.name != _last_proposer(reader, hand):
            transaction.authorise(caller).require(Can.SUPERVISE)
        transaction.add(corrections, caller, rejected)
    return rejected


def find_mispay(service: Service, caller: Caller, hand: str, observed: RecordMispay) -> MispayFound:
    with service.writing(caller) as (transaction, reader):
        played, corrections = reader.history(hand).played, reader.corrections(hand)
        found = corrections.state.find_mispay(played, observed)
        transaction.add(corrections, caller, found)
    return found


def settle_mispay(service: Service, caller: Caller, hand: str, bet: str, how: Settlement, reason: str) -> MispaySettled:
    if how != "repaid":
        caller = caller.permitted_to(Can.SUPERVISE)
    with service.writing(caller) as (transaction, reader):
        played, corrections = reader.history(hand).played, reader.corrections(hand)
        settled = corrections.state.settle_mispay(played, bet, how, reason)
        transaction.add(corrections, caller, settled)
    return settled


def _last_proposer(reader: Reader, hand: str) -> str:
    entries = reversed(reader.correction_entries(hand))
    return next((one.stamp.by for one in entries if any(isinstance(e, AmendmentProposed) for e in one.events)), "")
