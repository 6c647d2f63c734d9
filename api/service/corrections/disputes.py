"""Working a patron's dispute, from the claim to the ruling."""

from datetime import datetime
from typing import Literal

from cutbook.api.service.access import Caller
from cutbook.api.service.service import Service
from cutbook.domain.corrections.amendments import HandDisputed
from cutbook.domain.corrections.cases import CaseClosed, CaseEvent, CaseNoted, CaseOpened, Outcome
from cutbook.domain.corrections.rerun import Change
from cutbook.domain.record.streams import case_stream
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Cash, HandName, Name, Reason, Value


class Claim(Value, frozen=True):
    hand: HandName
    claimant: Name
    claim: Reason
    amount: Cash = 0
    camera: Reason | None = None


class Note(Value, frozen=True):
    note: Reason
    camera: Reason | None = None


class Ruling(Value, frozen=True):
    """To uphold a claim, give the `change` that puts the hand right. It is paid once a supervisor approves it."""

    outcome: Outcome
    reason: Reason
    change: Change | None = None


class CaseStep(Value, frozen=True):
    at: datetime
    entered_by: str
    event: CaseEvent


class CaseFile(Value, frozen=True):
    case: str
    hand: str
    status: Literal["open", Outcome]
    history: list[CaseStep]


def open_case(service: Service, caller: Caller, claim: Claim) -> CaseOpened:
    with service.writing(caller) as (transaction, reader):
        reader.history(claim.hand).played.check_ended()
        corrections = reader.corrections(claim.hand)
        for other in (reader.case(name).state for name in corrections.state.cases):
            if other.claim.claimant == claim.claimant and not other.closed:
                raise Refusal("already_done", f"{claim.claimant} has case {other.claim.case} open on this hand.")
        name = f"C{reader.log.count_streams(case_stream('C')) + 1}"
        opened = CaseOpened(name, claim.hand, claim.claimant, claim.claim, amount=claim.amount, camera=claim.camera)
        transaction.add(reader.aggregates.case(name), caller, opened)
        transaction.add(corrections, caller, HandDisputed(claim.hand, name))
    return opened


def add_note(service: Service, caller: Caller, name: str, note: Note) -> CaseNoted:
    with service.writing(caller) as (transaction, reader):
        case = reader.case(name)
        noted = case.state.note(note.note, note.camera)
        transaction.add(case, caller, noted)
    return noted


def rule(service: Service, caller: Caller, name: str, ruling: Ruling) -> CaseClosed:
    with service.writing(caller) as (transaction, reader):
        case = reader.case(name)
        claim = case.state.claim
        history, corrections = reader.history(claim.hand), reader.corrections(claim.hand)
        amendments = corrections.state.amendments
        approvers = {one.stamp.by for one in reader.correction_entries(claim.hand) if one.events[0] in amendments}
        case.state.check_can_close(ruling.outcome, caller.name, history.people | approvers)
        number = None
        if ruling.change and ruling.outcome != "upheld":
            raise Refusal("invalid", "Only an upheld claim changes the hand.")
        if ruling.change:
            proposed = corrections.state.propose(history.played, ruling.change, ruling.reason, name)
            transaction.add(corrections, caller, proposed)
            number = proposed.number
        elif ruling.outcome == "upheld":
            standing = corrections.state.pending or (amendments[-1] if amendments else None)
            number = standing.number if standing else None
            if claim.amount and not (standing or corrections.state.mispays(history.played)):
                raise Refusal("change_needed", "An upheld claim is paid by amending the hand: say what should change.")
        closed = CaseClosed(name, ruling.outcome, ruling.reason, number)
        transaction.add(case, caller, closed)
    return closed


def case_file(service: Service, name: str) -> CaseFile:
    with service.reading(read_models=False) as reader:
        case = reader.case(name)
        history = [
            CaseStep(entry.stamp.at.astimezone(reader.site.zone), entry.stamp.by, event)
            for entry in reader.log.stream(case.stream)
            for event in entry.events
            if isinstance(event, CaseEvent)
        ]
    return CaseFile(name, case.state.claim.hand, case.state.closed.outcome if case.state.closed else "open", history)
