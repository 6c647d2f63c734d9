"""Making an address, and sending the browser to one."""

from urllib.parse import quote, urlencode

from fastapi import Response
from fastapi.responses import RedirectResponse


def url(path: str, /, **query: object) -> str:
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return quote(path) + (f"?{urlencode(given)}" if given else "")


def go(path: str) -> Response:
    return RedirectResponse(path, 303)
