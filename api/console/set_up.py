"""The site's set-up: its policies."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response

from cutbook.api.console.pages import Visit, Visiting, go
from cutbook.api.service.access import Can
from cutbook.api.service.house import policies
from cutbook.domain.house.site import Policy
from cutbook.domain.parsing import convert

router = APIRouter()
AdminsVisit = Annotated[Visit, Depends(Visiting(Can.SET_UP))]


@router.get("/set-up")
def set_up(visit: AdminsVisit) -> Response:
    return visit.show("set-up", policies=policies.policies(visit.service).policies)


@router.post("/set-up/policies")
def set_policy(visit: AdminsVisit) -> Response:
    policy, on = convert(visit.text("policy"), Policy), convert(visit.text("on"), bool, from_text=True)
    policies.set_policy(visit.service, visit.caller, policy, on)
    return go("/set-up")
