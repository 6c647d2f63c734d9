"""The site's policies."""

from typing import Annotated

from fastapi import Depends

from cutbook.api.routes.dependencies import InBody, InPath, Permitted
from cutbook.api.routes.route import api_router
from cutbook.api.service.access import Can
from cutbook.api.service.house import policies
from cutbook.api.web.context import Call
from cutbook.domain.house.site import Policy
from cutbook.domain.values import Value

router = api_router("Site")


class PolicyChoice(Value, frozen=True):
    on: bool


@router.get("/policies")
def list_policies(call: Annotated[Call, Depends(Permitted(Can.SET_UP))]) -> policies.SitePolicies:
    """The controls that a site may turn on."""
    return policies.policies(call.service)


@router.put("/policies/{policy}")
def set_policy(
    call: Annotated[Call, Depends(Permitted(Can.SET_UP))],
    policy: Annotated[Policy, Depends(InPath("policy", Policy))],
    body: Annotated[PolicyChoice, Depends(InBody(PolicyChoice))],
) -> policies.SitePolicies:
    """Turn a policy on or off. The change is listed as an exception."""
    policies.set_policy(call.service, call.caller, policy, body.on)
    return policies.policies(call.service)
