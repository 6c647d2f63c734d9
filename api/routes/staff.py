"""Managing staff."""

from typing import Annotated

from msgspec import Meta

from cutbook.api.routes.endpoint import Routes
from cutbook.api.service.access import Can
from cutbook.api.service.house import staffing
from cutbook.api.web.context import Call
from cutbook.domain.house.staff import Role
from cutbook.domain.values import Name, Value
from cutbook.projections.views.feed import PageSize

routes = Routes("Staff")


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


@routes("GET /staff", Can.MANAGE_STAFF)
def list_staff(call: Call, query: StaffQuery) -> StaffList:
    """List the staff, in the order added."""
    people, end = staffing.people(call.service, call.caller), query.offset + query.limit
    return StaffList(people[query.offset : end], end if end < len(people) else None)


@routes("POST /staff", Can.MANAGE_STAFF)
def add_staff(call: Call, body: Newcomer) -> staffing.Person:
    """Add someone. They have no credential until one is issued."""
    return _person(call, staffing.add(call.service, call.caller, body.name, body.role))


@routes("PATCH /staff/{name}", Can.MANAGE_STAFF)
def change_staff(call: Call, name: Name, body: StaffChange) -> staffing.Person:
    """Change someone's role, or deactivate them, which ends all of their credentials."""
    staffing.change(call.service, call.caller, name, body.role, body.active)
    return _person(call, name)


@routes("POST /staff/{name}/tokens", Can.MANAGE_STAFF)
def issue_token(call: Call, name: Name) -> staffing.Secret:
    """Issue an API token."""
    return staffing.issue(call.service, call.caller, name, "token")


@routes("DELETE /staff/{name}/tokens/{token}", Can.MANAGE_STAFF)
def revoke_token(call: Call, name: Name, token: Name) -> staffing.Person:
    """Revoke a token, by its id."""
    staffing.revoke(call.service, call.caller, name, token)
    return _person(call, name)
