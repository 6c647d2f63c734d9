"""Who is asking: by a token, or by a session's cookie with its guard against forged requests."""

from base64 import b64decode
from hmac import compare_digest

from fastapi import Request

from cutbook.api.service.access import Caller, digest_of, not_signed_in
from cutbook.api.service.house import staffing
from cutbook.api.web.context import Call, address_of, context_of, note
from cutbook.api.web.deadlines import run_with_deadline
from cutbook.domain.house.staff import CredentialKind
from cutbook.domain.refusal import Refusal

COOKIE = "cutbook_session"
SECOND_PERSON = "Cutbook-Second"


async def identify(request: Request, from_memory: bool = False) -> Caller:
    context, caller = context_of(request), None
    secret, kind = _credential_in(request)
    if secret:
        caller = context.service.recognise(secret, kind) if from_memory else None
        caller = caller or await run_with_deadline(lambda: context.service.identify(secret, kind))
    if caller is None:
        context.strangers.spend(address_of(request))
        raise not_signed_in()
    note(request, person=caller.name)
    context.people.spend(caller.name)
    return caller


def _credential_in(request: Request) -> tuple[str, CredentialKind]:
    """The cookie counts only where there is no Authorization header."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if not scheme:
        return request.cookies.get(COOKIE, ""), "session"
    return token.strip() if scheme.lower() == "bearer" else "", "token"


def csrf_token(cookie: str) -> str:
    return digest_of(f"csrf {cookie}")


def check_csrf(request: Request, given: str | None, cookie: str = COOKIE) -> None:
    """Another site can make a browser send its cookie, but cannot read the page that holds this token."""
    secret = request.cookies.get(cookie)
    if not secret or not compare_digest(digest_of(given or ""), digest_of(csrf_token(secret))):
        raise Refusal("forged_request", "This page is out of date, or is not Cutbook's. Reload it and try again.")


async def second_person(call: Call) -> Caller | None:
    """Someone who approves or witnesses on another's device, by their own token or their name and password."""
    scheme, _, proof = call.request.headers.get(SECOND_PERSON, "").partition(" ")
    if not scheme:
        return None
    second = None
    if scheme.lower() == "bearer":
        second = await run_with_deadline(lambda: call.service.identify(proof.strip(), "token"))
    elif scheme.lower() == "basic":
        try:
            name, _, password = b64decode(proof).decode().partition(":")
        except ValueError:
            name = password = ""
        second = await run_with_deadline(lambda: staffing.prove(call.service, name, password, address_of(call.request)))
    if second is None:
        raise Refusal("wrong_password", "The second person's token is not valid.")
    note(call.request, second=second.name)
    return second
