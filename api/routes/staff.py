"""Managing staff."""

from typing import Annotated

from fastapi import Depends
from msgspec import Meta

from cutbook.api.routes.dependencies import InBody, InPath, InQuery, Permitted
from cutbook.api.routes.route import api_router
from cutbook.api.service.access import Can
from cutbook.api.service.house import staffing
from cutbook.api.web.context import Call
from cutbook.domain.house.staff import Role
from cutbook.domain.values import Name, Value
from cutbook.projections.views.feed import PageSize

router = api_router("Staff")
NameInPath = Annotated[str, Depends(InPath("name", Name))]


class StaffQuery(Value, frozen=True):
    limit: PageSize = 100
    offset: Annotated[int, Meta(ge=0, le=10**9)] = 0


class StaffList(Value, frozen=True):
    staff: list[staffing.Person]
    next_offset: int | None


class Newcomer(Value, frozen=True):
    name: Name
    role: Role


class StaffChange(Value, frozen=True):
    role: Role | None = None
    active: bool | None = None


def _person(call: Call, name: str) -> staffing.Person:
    return staffing.person(call.service.staff(), name)


@router.get("/staff")
def list_staff(
    call: Annotated[Call, Depends(Permitted(Can.MANAGE_STAFF))],
    query: Annotated[StaffQuery, Depends(InQuery(StaffQuery))],
) -> StaffList:
    """List the staff, in the order added."""
    people = staffing.people(call.service)
    end = query.offset + query.limit
    return StaffList(people[query.offset : end], end if end < len(people) else None)


@router.post("/staff")
def add_staff(
    call: Annotated[Call, Depends(Permitted(Can.MANAGE_STAFF))], body: Annotated[Newcomer, Depends(InBody(Newcomer))]
) -> staffing.Person:
    """Add someone. They have no credential until one is issued."""
    return _person(call, staffing.add(call.service, call.caller, body.name, body.role))


@router.patch("/staff/{name}")
def change_staff(
    call: Annotated[Call, Depends(Permitted(Can.MANAGE_STAFF))],
    name: NameInPath,
    body: Annotated[StaffChange, Depends(InBody(StaffChange))],
) -> staffing.Person:
    """Change someone's role, or deactivate them, which ends all of their credentials."""
    staffing.change(call.service, call.caller, name, body.role, body.active)
    return _person(call, name)


@router.post("/staff/{name}/tokens")
def issue_token(call: Annotated[Call, Depends(Permitted(Can.MANAGE_STAFF))], name: NameInPath) -> staffing.Secret:
    """Issue an API token."""
    return staffing.issue(call.service, call.caller, name, "token")


@router.delete("/staff/{name}/tokens/{token}")
def revoke_token(
    call: Annotated[Call, Depends(Permitted(Can.MANAGE_STAFF))],
    name: NameInPath,
    token: Annotated[str, Depends(InPath("token", Name))],
) -> staffing.Person:
    """Revoke a token, by its id."""
    staffing.revoke(call.service, call.caller, name, token)
    return _person(call, name)
