"""A hand's page, with its amendments, mispays and debts."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response
from msgspec.structs import replace

from cutbook.api.console.addresses import go
from cutbook.api.console.templating import money_format
from cutbook.api.console.visits import Reading, Recording, Supervising, Visit, Visiting
from cutbook.api.service.access import Can
from cutbook.api.service.corrections import amending
from cutbook.domain.corrections.amendments import Proposal
from cutbook.domain.corrections.change import Change
from cutbook.domain.corrections.mispays import SeenMispay
from cutbook.domain.corrections.settling import Settling
from cutbook.domain.parsing import convert, parse
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import RecordMispay
from cutbook.projections.views.replay import Move, replay_of
from cutbook.projections.views.words import THE_HOUSE, house_rules

router = APIRouter()
Proposing = Annotated[Visit, Depends(Visiting(Can.PROPOSE))]


@router.get("/hands/{hand}")
@router.get("/hands/{hand}/steps/{step}")
def hand_page(visit: Reading, hand: str, step: str = "") -> Response:
    with visit.service.reading() as reader:
        replay = replay_of(reader, hand, rulings=visit.caller.can(Can.REPORT))
    amended = bool(replay.amended and "amended" in visit.form)
    moves: list[Move] = replay.amended if replay.amended and amended else [*replay.steps]
    if step and step not in (str(move.step) for move in moves):
        raise Refusal("not_found", f"Hand {hand} has steps 1 to {len(moves)}.")
    scenes = [{"scene": move.scene, "words": move.words} for move in moves]
    setup = {
        "moves": scenes,
        "step": int(step or len(moves)),
        "hand": hand,
        "money": money_format(reader.site),
        "names": replay.names,
    }
    return visit.show(
        "hand",
        replay=replay,
        moves=moves,
        amended=amended,
        rules=house_rules(replay.opening, reader.site.currency),
        setup=setup,
    )


@router.post("/hands/{hand}/amendments")
def propose(visit: Proposing, hand: str) -> Response:
    proposal = replace(visit.read(Proposal, change={}), change=parse(visit.text("change"), Change))
    amending.propose(visit.service, visit.caller, hand, proposal)
    return go(f"/hands/{hand}")


@router.post("/hands/{hand}/approve")
def approve(visit: Supervising, hand: str) -> Response:
    amending.approve(visit.service, visit.caller, hand, convert(visit.text("number"), int, from_text=True))
    return go(f"/hands/{hand}")


@router.post("/hands/{hand}/reject")
def reject(visit: Proposing, hand: str) -> Response:
    number = convert(visit.text("number"), int, from_text=True)
    amending.reject(visit.service, visit.caller, hand, number, visit.reason)
    return go(f"/hands/{hand}")


@router.post("/hands/{hand}/mispays")
def find_mispay(visit: Supervising, hand: str) -> Response:
    observed = visit.read(RecordMispay, paid=visit.amount("paid"), cut=visit.amount("cut"))
    if visit.text("was_paid"):
        amending.correct_mispay(visit.service, visit.caller, hand, observed, visit.read(SeenMispay))
    else:
        amending.find_mispay(visit.service, visit.caller, hand, observed)
    return go(f"/hands/{hand}")


@router.post("/hands/{hand}/debts/settlement")
def settle_debt(visit: Recording, hand: str) -> Response:
    asked = visit.read(Settling, player=THE_HOUSE, amount=visit.amount("amount"))
    amending.settle_debt(visit.service, visit.caller, hand, replace(asked, player=visit.form.get("player")))
    return go(f"/hands/{hand}#owed")
