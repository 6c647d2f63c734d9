"""Refusals as RFC 9457 problem details."""

from http import HTTPStatus

from fastapi import Request, Response

from cutbook.api.service.throttle import TooFast
from cutbook.api.web.context import note
from cutbook.domain.parsing import encode
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value
from cutbook.projections.log.database import Unavailable

MEDIA_TYPE = "application/problem+json"
_CODES = {
    400: "malformed key_required",
    401: "not_signed_in",
    403: "not_permitted second_person_needed own_entry wrong_password forged_request link_expired",
    404: "not_found unknown_table unknown_session unknown_hand unknown_case unknown_staff unknown_token unknown_player "
    "unknown_drop",
    405: "wrong_method",
    412: "table_moved_on",
    413: "too_large",
    422: "invalid key_reused wrong_time bad_file bad_amount bad_time ambiguous",
    429: "too_many_requests",
    500: "internal_error",
    503: "store_unavailable no_room",
}
_STATUSES = {code: status for status, codes in _CODES.items() for code in codes.split()}


class Problem(Value, frozen=True):
    """`code` is stable, and docs/api.md lists every one. `detail` is for whoever must act on it."""

    type: str
    title: str
    status: int
    code: str
    detail: str


def status_of(refusal: Refusal) -> int:
    """Whatever is not listed is a conflict with the state of the table, or of the record."""
    return _STATUSES.get(refusal.code, 409)


def problem(refusal: Refusal) -> Response:
    status, headers = status_of(refusal), {}
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    elif isinstance(refusal, TooFast | Unavailable):
        headers["Retry-After"] = str(refusal.seconds if isinstance(refusal, TooFast) else 1)
    detail = refusal.message.encode(errors="replace").decode()
    body = Problem("about:blank", HTTPStatus(status).phrase, status, refusal.code, detail)
    return Response(encode(body), status, headers, MEDIA_TYPE)


def note_refusal(request: Request, refusal: Refusal) -> None:
    note(request, outcome=refusal.code, **({"cause": refusal.cause} if isinstance(refusal, Unavailable) else {}))
