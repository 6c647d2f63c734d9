"""Pulling drop boxes, and counting them."""

from typing import Annotated

from fastapi import Depends

from cutbook.api.routes.dependencies import InBody, InPath, Permitted, TableInPath
from cutbook.api.routes.headers import KEY, SECOND, key_of
from cutbook.api.routes.route import api_router
from cutbook.api.service.access import Can
from cutbook.api.service.house import counting, pulling
from cutbook.api.web.context import Call
from cutbook.api.web.deadlines import run_with_deadline
from cutbook.api.web.identity import second_person
from cutbook.domain.house.drops import DropName, DropPulled, PullWithdrawn, RecountOrdered, VarianceSignedOff
from cutbook.domain.values import Reason, Value
from cutbook.projections.views.count_room import CountRoom, count_room
from cutbook.projections.views.count_sheet import CountSheet, count_sheet

router = api_router("Drops")
DropInPath = Annotated[str, Depends(InPath("drop", DropName))]
SigningOff = Annotated[Call, Depends(Permitted(Can.SIGN_OFF))]
_KEY = KEY | {"description": "The same again gives the first answer."}


class TakingBack(Value, frozen=True):
    reason: Reason


@router.post("/tables/{table}/pulls", openapi_extra={"parameters": [_KEY, SECOND]})
async def pull(
    call: Annotated[Call, Depends(Permitted(Can.PULL))],
    table: TableInPath,
    body: Annotated[pulling.Pull, Depends(InBody(pulling.Pull))],
) -> DropPulled:
    """Pull a table's drop box, whether the table is open or not. It takes two people."""
    key = key_of(call.request) if call.request.headers.get("idempotency-key") else None
    second = await second_person(call)
    return await run_with_deadline(lambda: pulling.pull(call.service, call.caller, second, table, body, key))


@router.get("/drops")
def list_drops(call: Annotated[Call, Depends(Permitted(Can.SEE_DROPS))]) -> CountRoom:
    """The boxes on the tables, and the drops that wait for a count or a signature. It has no amounts."""
    with call.service.reading() as reader:
        return count_room(reader, with_counted=call.caller.sees_drop_figures)


@router.get("/drops/{drop}")
def read_drop(call: Annotated[Call, Depends(Permitted(Can.SEE_DROPS))], drop: DropInPath) -> CountSheet:
    """A drop's count sheet. It has figures once two counts agree, and never for a clerk."""
    with call.service.reading() as reader:
        return count_sheet(reader, drop, with_figures=call.caller.sees_drop_figures)


@router.post("/drops/{drop}/counts")
def count(
    call: Annotated[Call, Depends(Permitted(Can.COUNT))],
    drop: DropInPath,
    body: Annotated[counting.OwnCount, Depends(InBody(counting.OwnCount))],
) -> counting.CountTaken:
    """Give your own count of a drop. It is counted once a second person's comes to the same."""
    return counting.count(call.service, call.caller, drop, body)


@router.post("/drops/{drop}/sign-off")
def sign_off(
    call: SigningOff, drop: DropInPath, body: Annotated[counting.SignOff, Depends(InBody(counting.SignOff))]
) -> VarianceSignedOff:
    """Sign off a variance that is above the tolerance, as a third person."""
    return counting.sign_off(call.service, call.caller, drop, body)


@router.post("/drops/{drop}/recount")
def order_recount(
    call: SigningOff, drop: DropInPath, body: Annotated[TakingBack, Depends(InBody(TakingBack))]
) -> RecountOrdered:
    """Take back a count, so that two people count the drop again."""
    return counting.order_recount(call.service, call.caller, drop, body.reason)


@router.post("/drops/{drop}/withdrawal")
def withdraw_pull(
    call: SigningOff, drop: DropInPath, body: Annotated[TakingBack, Depends(InBody(TakingBack))]
) -> PullWithdrawn:
    """Take back a pull that was entered wrongly, and has not been counted."""
    return pulling.withdraw(call.service, call.caller, drop, body.reason)
