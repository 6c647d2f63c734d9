"""Hands, amendments and cases."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response

from cutbook.api.console.pages import Visit, Visiting, go
from cutbook.api.console.pit import money_format
from cutbook.api.service.access import Can
from cutbook.api.service.corrections import amending, disputes
from cutbook.domain.corrections.amendments import Settlement
from cutbook.domain.corrections.rerun import Change
from cutbook.domain.parsing import convert, parse
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import RecordMispay
from cutbook.domain.values import Reason, Value
from cutbook.projections.views import replay
from cutbook.projections.views.words import house_rules

router = APIRouter()


class _Why(Value, frozen=True):
    reason: Reason


@router.get("/hands/{hand}")
@router.get("/hands/{hand}/steps/{step}")
def hand_page(visit: Annotated[Visit, Depends(Visiting(Can.READ))], hand: str, step: str = "") -> Response:
    with visit.service.reading() as reader:
        told = replay.replay_of(reader, hand)
    amended = bool(told.amended and "amended" in visit.form)
    moves: list[replay.Move] = told.amended if told.amended and amended else [*told.steps]
    if step and step not in (str(move.step) for move in moves):
        raise Refusal("not_found", f"Hand {hand} has steps 1 to {len(moves)}.")
    scenes = [{"scene": move.scene, "words": move.words} for move in moves]
    setup = {"moves": scenes, "step": int(step or len(moves)), "hand": hand, "money": money_format(reader.site)}
    return visit.show(
        "hand",
        told=told,
        moves=moves,
        amended=amended,
        rules=house_rules(told.opening, reader.site.currency),
        setup=setup,
    )


@router.post("/hands/{hand}/amendments")
def propose(visit: Annotated[Visit, Depends(Visiting(Can.PROPOSE))], hand: str) -> Response:
    amending.propose(visit.service, visit.caller, hand, parse(visit.text("change"), Change), visit.read(_Why).reason)
    return go(f"/hands/{hand}")


@router.post("/hands/{hand}/approve")
def approve(visit: Annotated[Visit, Depends(Visiting(Can.SUPERVISE))], hand: str) -> Response:
    amending.approve(visit.service, visit.caller, hand, convert(visit.text("number"), int, from_text=True))
    return go(f"/hands/{hand}")


@router.post("/hands/{hand}/reject")
def reject(visit: Annotated[Visit, Depends(Visiting(Can.PROPOSE))], hand: str) -> Response:
    number = convert(visit.text("number"), int, from_text=True)
    amending.reject(visit.service, visit.caller, hand, number, visit.read(_Why).reason)
    return go(f"/hands/{hand}")


@router.post("/hands/{hand}/mispays")
def find_mispay(visit: Annotated[Visit, Depends(Visiting(Can.SUPERVISE))], hand: str) -> Response:
    amending.find_mispay(visit.service, visit.caller, hand, visit.read(RecordMispay, paid=visit.amount("paid")))
    return go(f"/hands/{hand}")


@router.post("/hands/{hand}/mispays/settlement")
def settle_mispay(visit: Annotated[Visit, Depends(Visiting(Can.RECORD))], hand: str) -> Response:
    how = convert(visit.text("how"), Settlement)
    amending.settle_mispay(visit.service, visit.caller, hand, visit.text("bet"), how, visit.read(_Why).reason)
    return go(f"/hands/{hand}")


@router.post("/cases")
def open_case(visit: Annotated[Visit, Depends(Visiting(Can.WORK_CASES))]) -> Response:
    claim = visit.read(disputes.Claim, amount=visit.amount("amount"))
    return go(f"/cases/{disputes.open_case(visit.service, visit.caller, claim).case}")


@router.get("/cases/{case}")
def case_page(visit: Annotated[Visit, Depends(Visiting(Can.REPORT))], case: str) -> Response:
    file = disputes.case_file(visit.service, case)
    with visit.service.reading() as reader:
        return visit.show("case", file=file, told=replay.replay_of(reader, file.hand))


@router.post("/cases/{case}/notes")
def add_note(visit: Annotated[Visit, Depends(Visiting(Can.WORK_CASES))], case: str) -> Response:
    disputes.add_note(visit.service, visit.caller, case, visit.read(disputes.Note))
    return go(f"/cases/{case}")


@router.post("/cases/{case}/ruling")
def rule(visit: Annotated[Visit, Depends(Visiting(Can.WORK_CASES))], case: str) -> Response:
    change = parse(visit.text("change"), Change) if visit.text("change") else None
    ruling = visit.read(disputes.Ruling, change=None)
    disputes.rule(visit.service, visit.caller, case, disputes.Ruling(ruling.outcome, ruling.reason, change))
    return go(f"/cases/{case}")
