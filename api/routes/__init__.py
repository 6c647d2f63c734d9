"""The HTTP API, under /api/v1."""

from fastapi import FastAPI

from cutbook.api.routes import (
    cases,
    drops,
    files,
    hands,
    players,
    proofs,
    recording,
    reports,
    site,
    staff,
    tables,
    watching,
)

_LEAN = [module.router for module in (recording, watching)]
_OTHERS = [module.router for module in (tables, hands, cases, drops, reports, proofs, files, players, staff, site)]
ROUTERS = [*_LEAN, *_OTHERS]


def add_to(app: FastAPI) -> None:
    # The pit's routes are tried first, and go straight onto the app: an included router matches each request twice.
    app.router.routes += [route for router in _LEAN for route in router.routes]
    for router in _OTHERS:
        app.include_router(router)
