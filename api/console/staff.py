"""Managing staff."""

from typing import Annotated, get_args

from fastapi import APIRouter, Depends, Response

from cutbook.api.console.addresses import go, url
from cutbook.api.console.visits import Visit, Visiting
from cutbook.api.service.access import Can
from cutbook.api.service.house import staffing
from cutbook.domain.house.staff import Role
from cutbook.domain.parsing import convert

router = APIRouter()
ManagingStaff = Annotated[Visit, Depends(Visiting(Can.MANAGE_STAFF))]


@router.get("/staff")
def staff(visit: ManagingStaff) -> Response:
    return _staff_page(visit)


def _staff_page(visit: Visit, given: dict[str, str] | None = None) -> Response:
    return visit.show("staff", people=staffing.people(visit.service), roles=get_args(Role), given=given)


@router.post("/staff")
def add(visit: ManagingStaff) -> Response:
    role = convert(visit.text("role"), Role)
    staffing.add(visit.service, visit.caller, visit.text("name"), role)
    return go("/staff") if role in ("cutter", "cage") else link(visit)


@router.post("/staff/link")
def link(visit: ManagingStaff) -> Response:
    secret = staffing.issue(visit.service, visit.caller, visit.text("name"), "link").secret
    address = str(visit.request.base_url).rstrip("/") + url("/welcome", secret=secret)
    return _staff_page(visit, {"what": "link", "name": visit.text("name"), "secret": address})


@router.post("/staff/token")
def token(visit: ManagingStaff) -> Response:
    secret = staffing.issue(visit.service, visit.caller, visit.text("name"), "token").secret
    return _staff_page(visit, {"what": "token", "name": visit.text("name"), "secret": secret})


@router.post("/staff/revoke")
def revoke(visit: ManagingStaff) -> Response:
    staffing.revoke(visit.service, visit.caller, visit.text("name"), visit.text("token"))
    return go("/staff")


@router.post("/staff/change")
def change(visit: ManagingStaff) -> Response:
    role = convert(visit.text("role") or None, Role | None)
    active = convert(visit.text("active") or None, bool | None, from_text=True)
    staffing.change(visit.service, visit.caller, visit.text("name"), role, active)
    return go("/staff")
