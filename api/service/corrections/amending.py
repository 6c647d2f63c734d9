"""Putting right a hand that has ended."""

from collections.abc import Callable
from typing import TypeVar

from cutbook.api.service.access import Caller, Can
from cutbook.api.service.service import Service
from cutbook.domain.corrections import amendments, mispays, settling
from cutbook.domain.corrections.amendments import Proposal
from cutbook.domain.corrections.cases import case_remedied_by
from cutbook.domain.corrections.events import (
    AmendmentApproved,
    AmendmentProposed,
    AmendmentRejected,
    CorrectionEvent,
    DebtSettled,
    MispayFound,
    MispaySettled,
    Settlement,
)
from cutbook.domain.corrections.hand_file import Corrected, HandFile
from cutbook.domain.corrections.mispays import SeenMispay
from cutbook.domain.corrections.settling import Settling
from cutbook.domain.table.commands import RecordMispay
from cutbook.projections.proof.one_hand import sound_hand_file
from cutbook.projections.reader import Reader

ACorrection = TypeVar("ACorrection", bound=CorrectionEvent)


def propose(service: Service, caller: Caller, hand: str, proposal: Proposal) -> AmendmentProposed:
    return _correct(service, caller, hand, lambda file, _: (amendments.propose(file, proposal),))


def approve(service: Service, caller: Caller, hand: str, number: int) -> AmendmentApproved:
    def decide(file: HandFile, reader: Reader) -> Corrected[AmendmentApproved]:
        return amendments.approve(file, number, caller.name, case_remedied_by(number, reader.cases_on(file)))

    return _correct(service, caller, hand, decide)


def reject(service: Service, caller: Caller, hand: str, number: int, reason: str) -> AmendmentRejected:
    """A supervisor may reject any proposal, and anyone their own."""
    with service.writing(caller) as (transaction, reader):
        file = reader.hand_file(hand)
        case = case_remedied_by(number, reader.cases_on(file))
        rejected = amendments.reject(file, number, reason, caller.name, case)
        if caller.name != file.proposer_of(number):
            transaction.authorise(caller).require(Can.SUPERVISE)
        transaction.add(reader.corrections(hand), caller, rejected)
    return rejected


def find_mispay(service: Service, caller: Caller, hand: str, observed: RecordMispay) -> MispayFound:
    return _correct(service, caller, hand, lambda file, _: mispays.find_mispay(file, observed))


def correct_mispay(
    service: Service, caller: Caller, hand: str, observed: RecordMispay, seen: SeenMispay | None = None
) -> MispayFound:
    return _correct(service, caller, hand, lambda file, _: mispays.correct_mispay(file, observed, caller.name, seen))


def settle_debt(service: Service, caller: Caller, hand: str, asked: Settling) -> DebtSettled:
    def decide(file: HandFile, reader: Reader) -> Corrected[DebtSettled]:
        return settling.settle_debt(file, asked, caller.name, reader.site.policies)

    return _correct(service, caller if asked.how == "paid" else caller.permitted_to(Can.SUPERVISE), hand, decide)


def settle_mispay(service: Service, caller: Caller, hand: str, bet: str, how: Settlement, reason: str) -> MispaySettled:
    def decide(file: HandFile, reader: Reader) -> Corrected[MispaySettled]:
        return settling.settle_mispay(file, bet, how, reason, caller.name, reader.site.policies)

    return _correct(service, caller if how == "repaid" else caller.permitted_to(Can.SUPERVISE), hand, decide)


def _correct(
    service: Service, caller: Caller, hand: str, decide: Callable[[HandFile, Reader], Corrected[ACorrection]]
) -> ACorrection:
    with service.writing(caller) as (transaction, reader):
        reader.site.check_not_void(hand.rpartition(".")[0])
        events = decide(sound_hand_file(reader, hand), reader)
        transaction.add(reader.corrections(hand), caller, *events)
    return events[0]
