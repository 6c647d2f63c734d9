"""The count room: pulling a box, counting it blind, and its count sheet."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response

from cutbook.api.console.addresses import go
from cutbook.api.console.templating import money_format
from cutbook.api.console.visits import Visit, Visiting
from cutbook.api.service.access import Can
from cutbook.api.service.house import counting, pulling
from cutbook.domain.house.drops import MOST_PIECES
from cutbook.domain.parsing import convert
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Label
from cutbook.projections.views.count_room import count_room
from cutbook.projections.views.count_sheet import count_sheet

router = APIRouter()

Looking = Annotated[Visit, Depends(Visiting(Can.SEE_DROPS))]
Counting = Annotated[Visit, Depends(Visiting(Can.COUNT))]
SigningOff = Annotated[Visit, Depends(Visiting(Can.SIGN_OFF))]


@router.get("/drops")
def drops(visit: Looking) -> Response:
    with visit.service.reading() as reader:
        room = count_room(reader, with_counted=visit.caller.sees_drop_figures)
    return visit.show("drops", room=room, now=reader.now)


@router.post("/drops")
def pull(visit: Annotated[Visit, Depends(Visiting(Can.PULL))]) -> Response:
    if not visit.text("table"):
        raise Refusal("invalid", "Choose the table whose box is pulled.")
    asked = visit.read(pulling.Pull, at=visit.moment("at"), since=visit.moment("since"))
    pulled = pulling.pull(visit.service, visit.caller, visit.second(), convert(visit.text("table"), Label), asked)
    return go(f"/drops/{pulled.drop}")


@router.get("/drops/{drop}")
def sheet(visit: Looking, drop: str) -> Response:
    with visit.service.reading() as reader:
        found = count_sheet(reader, drop, with_figures=visit.caller.sees_drop_figures)
    return visit.show("count-sheet", sheet=found, now=reader.now)


@router.get("/drops/{drop}/count")
def count_form(visit: Counting, drop: str) -> Response:
    with visit.service.reading() as reader:
        found = count_sheet(reader, drop, with_figures=False)
    if found.status != "not_counted":
        return go(f"/drops/{drop}")
    return visit.show("count", sheet=found, most=MOST_PIECES, setup={"money": money_format(reader.site)})


@router.post("/drops/{drop}/count")
def count(visit: Counting, drop: str) -> Response:
    """The two may share a tablet, so after the first count any other needs its counter's password."""
    pieces = {name.removeprefix("of_"): number for name, number in visit.form.items() if name.startswith("of_")}
    if not pieces and not visit.text("loose"):
        raise Refusal("invalid", "Nothing has been entered. If the box is empty, enter 0.")
    own = visit.read(counting.OwnCount, pieces=pieces, loose=visit.amount("loose"))
    with visit.service.reading(read_models=False) as reader:
        is_handed_over = visit.caller.name in reader.drop(drop).state.tallies
    counter = visit.second() or (None if is_handed_over else visit.caller)
    if counter is None:
        raise Refusal("second_person_needed", f"{visit.caller.name} has counted already. Reload this page to go on.")
    if visit.text("whose") == "another" and counter.name == visit.caller.name:
        raise Refusal("own_entry", f"{counter.name} has counted already. The second count is somebody else's.")
    counting.count(visit.service, counter.permitted_to(Can.COUNT), drop, own)
    return go(f"/drops/{drop}")


@router.post("/drops/{drop}/sign-off")
def sign_off(visit: SigningOff, drop: str) -> Response:
    counting.sign_off(visit.service, visit.caller, drop, visit.read(counting.SignOff))
    return go(f"/drops/{drop}")


@router.post("/drops/{drop}/recount")
def order_recount(visit: SigningOff, drop: str) -> Response:
    counting.order_recount(visit.service, visit.caller, drop, visit.reason)
    return go(f"/drops/{drop}")


@router.post("/drops/{drop}/withdrawal")
def withdraw_pull(visit: SigningOff, drop: str) -> Response:
    pulling.withdraw(visit.service, visit.caller, drop, visit.reason)
    return go(f"/drops/{drop}")
