"""Managing staff."""

from typing import get_args

from fastapi import Response

from cutbook.api.console.pages import Pages, Visit, go, url
from cutbook.api.service.access import Can
from cutbook.api.service.house import staffing
from cutbook.domain.house.staff import Role
from cutbook.domain.parsing import convert

pages = Pages()


@pages("GET /staff", Can.MANAGE_STAFF)
def staff(visit: Visit, given: dict[str, str] | None = None) -> Response:
    return visit.show("staff", people=staffing.people(visit.service, visit.caller), roles=get_args(Role), given=given)


@pages("POST /staff", Can.MANAGE_STAFF)
def add(visit: Visit) -> Response:
    staffing.add(visit.service, visit.caller, visit.text("name"), convert(visit.text("role"), Role))
    return link(visit)


@pages("POST /staff/link", Can.MANAGE_STAFF)
def link(visit: Visit) -> Response:
    secret = staffing.issue(visit.service, visit.caller, visit.text("name"), "link").secret
    address = str(visit.request.base_url).rstrip("/") + url("/welcome", secret=secret)
    return staff(visit, {"what": "link", "name": visit.text("name"), "secret": address})


@pages("POST /staff/token", Can.MANAGE_STAFF)
def token(visit: Visit) -> Response:
    secret = staffing.issue(visit.service, visit.caller, visit.text("name"), "token").secret
    return staff(visit, {"what": "token", "name": visit.text("name"), "secret": secret})


@pages("POST /staff/revoke", Can.MANAGE_STAFF)
def revoke(visit: Visit) -> Response:
    staffing.revoke(visit.service, visit.caller, visit.text("name"), visit.text("token"))
    return go("/staff")


@pages("POST /staff/change", Can.MANAGE_STAFF)
def change(visit: Visit) -> Response:
    role = convert(visit.text("role") or None, Role | None)
    active = convert(visit.text("active") or None, bool | None, from_text=True)
    staffing.change(visit.service, visit.caller, visit.text("name"), role, active)
    return go("/staff")
