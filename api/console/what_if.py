"""Trying another version of a hand."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response

from cutbook.api.console.changes import NEW_BET, ChangeForm
from cutbook.api.console.pages import Visit, Visiting
from cutbook.api.service.access import Can
from cutbook.domain.parsing import encode
from cutbook.domain.refusal import Refusal
from cutbook.projections.views.what_if import what_if

router = APIRouter()


@router.get("/hands/{hand}/what-if")
def what_if_page(visit: Annotated[Visit, Depends(Visiting(Can.READ))], hand: str) -> Response:
    change = result = refused = None
    with visit.service.reading() as reader:
        played = reader.history(hand).played
        played.check_ended()
        blank = ChangeForm.of(played.opening, reader.corrections(hand).state.as_it_stands(played)[1])
        case = (
            reader.case(visit.text("case")).state.claim if visit.text("case") and visit.caller.can(Can.REPORT) else None
        )
        try:
            if "compare" in visit.form:
                result = what_if(reader, hand, change := blank.change(visit))
        except Refusal as refusal:
            refused = refusal
    amendable = encode(change).decode() if change and result and result.decided and not change.rules else None
    return visit.show("what-if", blank=blank, result=result, refused=refused, change=amendable, case=case, new=NEW_BET)
