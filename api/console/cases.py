"""A dispute's page, and the work on it."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response
from msgspec.structs import replace

from cutbook.api.console.addresses import go
from cutbook.api.console.visits import Reporting, Supervising, Visit, Visiting
from cutbook.api.service.access import Can
from cutbook.api.service.corrections import disputes
from cutbook.domain.corrections.change import Change
from cutbook.domain.corrections.remedies import NEEDS_A_RULING
from cutbook.domain.corrections.rulings import Ruling
from cutbook.domain.parsing import parse
from cutbook.domain.refusal import Refusal
from cutbook.projections.players import people
from cutbook.projections.views.case import case_file
from cutbook.projections.views.replay import replay_of

router = APIRouter()
WorkingCases = Annotated[Visit, Depends(Visiting(Can.WORK_CASES))]


@router.post("/cases")
def open_case(visit: WorkingCases) -> Response:
    claim = visit.read(disputes.Claim, amount=visit.amount("amount"))
    with visit.service.reading() as reader:
        seated = people.seated_in(reader.history(claim.hand)) if claim.hand else ()
        claim = replace(claim, claimant=people.to_record(reader, claim.claimant, seated))
    return go(f"/cases/{disputes.open_case(visit.service, visit.caller, claim).case}")


@router.get("/cases/{case}")
def case_page(visit: Reporting, case: str) -> Response:
    with visit.service.reading() as reader:
        file = case_file(reader, case)
        replay = replay_of(reader, file.hand) if file.hand else None
        claimant = reader.case(case).state.claim.claimant
        stranger = file.hand and not people.all_at_hand(reader, claimant, people.seated_in(reader.history(file.hand)))
    to_rule = file.status == "open" or file.payment in NEEDS_A_RULING
    return visit.show("case", file=file, replay=replay, to_rule=to_rule, stranger=stranger)


@router.post("/cases/{case}/hand")
def name_hand(visit: WorkingCases, case: str) -> Response:
    disputes.name_hand(visit.service, visit.caller, case, visit.text("hand"))
    return go(f"/cases/{case}")


@router.post("/cases/{case}/notes")
def add_note(visit: WorkingCases, case: str) -> Response:
    disputes.add_note(visit.service, visit.caller, case, visit.read(disputes.Note))
    return go(f"/cases/{case}")


@router.post("/cases/{case}/ruling")
def rule(visit: WorkingCases, case: str) -> Response:
    """The form offers each remedy as an outcome of its own, such as `upheld goodwill`."""
    outcome, _, remedy = visit.text("outcome").partition(" ")
    goodwill = visit.amount("goodwill")
    if (remedy == "goodwill") != (goodwill is not None):
        raise Refusal("invalid", "Goodwill needs both its amount and the outcome 'Upheld, with goodwill'.")
    ruling = visit.read(Ruling, outcome=outcome, change=None, goodwill=goodwill, no_remedy=remedy == "none")
    change = parse(visit.text("change"), Change) if visit.text("change") else None
    disputes.rule(visit.service, visit.caller, case, replace(ruling, change=change))
    return go(f"/cases/{case}")


@router.post("/cases/{case}/payment")
def pay_goodwill(visit: Supervising, case: str) -> Response:
    disputes.pay_goodwill(visit.service, visit.caller, case)
    return go(f"/cases/{case}")


@router.post("/cases/{case}/reopening")
def reopen(visit: WorkingCases, case: str) -> Response:
    disputes.reopen(visit.service, visit.caller, case, visit.reason)
    return go(f"/cases/{case}")
