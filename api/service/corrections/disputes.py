"""Working a patron's dispute, from the claim until its remedy is paid."""

from cutbook.api.service.access import Caller
from cutbook.api.service.service import Service
from cutbook.domain.corrections import rulings
from cutbook.domain.corrections.cases import (
    Case,
    CaseClosed,
    CaseHandNamed,
    CaseNoted,
    CaseOpened,
    CaseReopened,
    GoodwillPaid,
    check_no_other_open,
)
from cutbook.domain.corrections.hand_file import HandFile
from cutbook.domain.corrections.rulings import Ruling
from cutbook.domain.record.streams import case_stream
from cutbook.domain.values import Cash, HandName, Name, Reason, Value
from cutbook.projections.players import people
from cutbook.projections.proof.one_hand import sound_hand_file
from cutbook.projections.reader import Reader


class Claim(Value, frozen=True, kw_only=True):
    """The `hand` may be given later. A `claimant` may be a card's number, or the name of a player in that hand."""

    hand: HandName | None = None
    claimant: Name
    claim: Reason
    amount: Cash = 0
    camera: Reason | None = None


class Note(Value, frozen=True):
    note: Reason
    camera: Reason | None = None


def open_case(service: Service, caller: Caller, claim: Claim) -> CaseOpened:
    with service.writing(caller) as (transaction, reader):
        name = f"C{reader.log.count_streams(case_stream('C')) + 1}"
        file = reader.hand_file(claim.hand) if claim.hand else None
        claimant = people.unmistakably(reader, claim.claimant, people.seated_in(file.history) if file else ())
        opened = CaseOpened(name, claim.hand, claimant, claim.claim, amount=claim.amount, camera=claim.camera)
        transaction.add(reader.aggregates.case(name), caller, opened)
        if file:
            disputed = rulings.dispute(file, opened, reader.cases_on(file))
            transaction.add(reader.corrections(file.history.name), caller, disputed)
        else:
            check_no_other_open(opened, None, reader.open_cases())
    return opened


def name_hand(service: Service, caller: Caller, name: str, hand: str) -> CaseHandNamed:
    with service.writing(caller) as (transaction, reader):
        case = reader.case(name)
        file = reader.hand_file(hand)
        named = case.state.name_hand(hand)
        disputed = rulings.dispute(file, case.state.claim, reader.cases_on(file))
        transaction.add(case, caller, named)
        transaction.add(reader.corrections(hand), caller, disputed)
    return named


def add_note(service: Service, caller: Caller, name: str, note: Note) -> CaseNoted:
    with service.writing(caller) as (transaction, reader):
        case = reader.case(name)
        noted = case.state.note(note.note, note.camera)
        transaction.add(case, caller, noted)
    return noted


def rule(service: Service, caller: Caller, name: str, ruling: Ruling) -> CaseClosed:
    with service.writing(caller) as (transaction, reader):
        case = reader.case(name)
        closed, proposed = rulings.rule(case.state, _sound_hand_of(reader, case.state), ruling, caller.name)
        if proposed:
            reader.site.check_not_void(proposed.hand.rpartition(".")[0])
            transaction.add(reader.corrections(proposed.hand), caller, proposed)
        transaction.add(case, caller, closed)
    return closed


def pay_goodwill(service: Service, caller: Caller, name: str) -> GoodwillPaid:
    with service.writing(caller) as (transaction, reader):
        case = reader.case(name)
        rulers = [entry.stamp.by for entry in reader.log.stream(case.stream) if isinstance(entry.events[0], CaseClosed)]
        file = _sound_hand_of(reader, case.state)
        paid = rulings.pay_goodwill(case.state, file, caller.name, rulers[-1] if rulers else "")
        transaction.add(case, caller, paid)
    return paid


def reopen(service: Service, caller: Caller, name: str, reason: str) -> CaseReopened:
    with service.writing(caller) as (transaction, reader):
        case = reader.case(name)
        reopened = rulings.reopen(case.state, reader.hand_of(case.state), reason, caller.name)
        transaction.add(case, caller, reopened)
    return reopened


def _sound_hand_of(reader: Reader, case: Case) -> HandFile | None:
    return sound_hand_file(reader, case.hand) if case.hand else None
