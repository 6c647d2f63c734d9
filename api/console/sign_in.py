"""Getting in: the first admin, signing in and out, and choosing a password."""

import re
import secrets
from functools import partial
from hmac import compare_digest

from fastapi import APIRouter, Request, Response

from cutbook.api.console.addresses import go, url
from cutbook.api.console.templating import render
from cutbook.api.console.visits import SignedIn, form_of
from cutbook.api.service.access import Caller, digest_of
from cutbook.api.service.house import staffing
from cutbook.api.web.context import address_of, context_of, note
from cutbook.api.web.deadlines import run_with_deadline
from cutbook.api.web.identity import COOKIE, check_csrf, csrf_token
from cutbook.domain.refusal import Refusal

router = APIRouter()
_VISITOR = "cutbook_visitor"  # guards the forms that come before there is a session
_HOMES = {
    **dict.fromkeys(("clerk", "supervisor"), "/floor"),
    **dict.fromkeys(("controller", "reader"), "/books"),
    "auditor": "/search",
    "admin": "/set-up",
    "cage": "/players",
    "counter": "/drops",
    "cutter": "/password",
}
_OWN_PATH = re.compile(r"/[a-z][\x21-\x7e]*")


def sign_in_url(request: Request) -> str:
    wanted = request.url.path + (f"?{request.url.query}" if request.url.query else "")
    return url("/sign-in", next=wanted if request.method == "GET" and wanted != "/" else None)


@router.get("/")
def home(visit: SignedIn) -> Response:
    return go(_HOMES[visit.caller.role])


@router.post("/sign-out")
def sign_out(visit: SignedIn) -> Response:
    staffing.sign_out(visit.service, visit.caller)
    response = go("/sign-in")
    response.delete_cookie(COOKIE)
    return response


@router.get("/password")
def password_form(visit: SignedIn) -> Response:
    return visit.show("password")


@router.post("/password")
def change_password(visit: SignedIn) -> Response:
    staffing.prove(visit.service, visit.caller.name, visit.form.get("current", ""), address_of(visit.request))
    return _signed_in(visit.request, staffing.choose_password(visit.service, visit.caller, _chosen(visit.form)))


@router.get("/sign-in")
async def sign_in_form(request: Request) -> Response:
    return _door(request, "sign-in", next=(await form_of(request)).get("next", ""))


@router.post("/sign-in")
async def sign_in(request: Request) -> Response:
    form, service = await _sent(request), context_of(request).service
    name, password = form.get("name", ""), form.get("password", "")
    secret = await run_with_deadline(partial(staffing.sign_in, service, name, password, address_of(request)))
    note(request, person=name)
    return _signed_in(request, secret, form.get("next", ""))


@router.get("/setup")
async def setup_form(request: Request) -> Response:
    return _door(request, "welcome", name=None, secret=await _setup_secret(request, await form_of(request)))


@router.post("/setup")
async def set_up(request: Request) -> Response:
    form, service = await _sent(request), context_of(request).service
    await _setup_secret(request, form)
    make_admin = partial(staffing.first_admin, service, form.get("name", ""), _chosen(form))
    return _signed_in(request, await run_with_deadline(make_admin))


@router.get("/welcome")
async def welcome_form(request: Request) -> Response:
    form = await form_of(request)
    return _door(request, "welcome", name=(await _link_holder(request, form)).name, secret=form["secret"])


@router.post("/welcome")
async def welcome(request: Request) -> Response:
    form, service = await _sent(request), context_of(request).service
    holder = await _link_holder(request, form)
    choose = partial(staffing.choose_password, service, holder, _chosen(form))
    return _signed_in(request, await run_with_deadline(choose))


def _door(request: Request, template: str, **values: object) -> Response:
    visitor = request.cookies.get(_VISITOR, "")
    visitor = visitor if re.fullmatch("[0-9a-f]{32}", visitor) else secrets.token_hex(16)
    response = render(request, template, 200, csrf=csrf_token(visitor), **values)
    response.set_cookie(_VISITOR, visitor, httponly=True, samesite="lax", secure=request.url.scheme == "https")
    return response


async def _sent(request: Request) -> dict[str, str]:
    context_of(request).strangers.spend(address_of(request))
    form = await form_of(request)
    check_csrf(request, form.get("csrf"), _VISITOR)
    return form


def _chosen(form: dict[str, str]) -> str:
    if form.get("password") != form.get("again"):
        raise Refusal("invalid", "The two passwords differ.")
    return form.get("password", "")


async def _setup_secret(request: Request, form: dict[str, str]) -> str:
    context = context_of(request)
    right = compare_digest(digest_of(form.get("secret", "")), digest_of(context.setup_secret))
    if not right or (await run_with_deadline(context.service.staff)).has_admin:
        raise Refusal(
            "link_expired", "This link has been used, or is from an earlier start. Sign in, or use the new link."
        )
    return context.setup_secret


async def _link_holder(request: Request, form: dict[str, str]) -> Caller:
    context = context_of(request)
    context.strangers.spend(address_of(request))
    if holder := await run_with_deadline(lambda: context.service.identify(form.get("secret", ""), "link")):
        return holder
    raise Refusal("link_expired", "This link has been used, or has expired. Ask an admin for another.")


def _signed_in(request: Request, secret: str, wanted: str = "") -> Response:
    note(request, outcome="signed_in")
    response, lifetime = go(wanted if _OWN_PATH.fullmatch(wanted) else "/"), staffing.SESSION_LIFETIME
    secure = request.url.scheme == "https"
    response.set_cookie(COOKIE, secret, int(lifetime.total_seconds()), httponly=True, samesite="lax", secure=secure)
    return response
