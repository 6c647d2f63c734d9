"""The web console: pages made on the server, and a pit screen that talks to the API."""

from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.staticfiles import StaticFiles

from cutbook.api.console import (
    books,
    cases,
    closing,
    drops,
    gaps,
    hands,
    importing,
    opening,
    pit,
    players,
    proof,
    reference,
    reports,
    roll,
    sessions,
    set_up,
    sign_in,
    staff,
    terms,
    variances,
)
from cutbook.api.console.templating import render
from cutbook.api.console.what_if import page as what_if
from cutbook.api.web.problems import status_of
from cutbook.domain.refusal import Refusal

ROUTERS = [
    *(module.router for module in (sign_in, pit, opening, gaps, roll, importing, hands, sessions, cases, what_if)),
    *(module.router for module in (players, proof, books, reports, drops, variances, closing)),
    *(module.router for module in (terms, staff, set_up, reference)),
]


def add_to(app: FastAPI) -> None:
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))


def refusal_page(request: Request, refusal: Refusal) -> Response:
    if refusal.code == "not_signed_in":
        return RedirectResponse(sign_in.sign_in_url(request), 303)
    return render(request, "refused", status_of(refusal), refusal=refusal)
