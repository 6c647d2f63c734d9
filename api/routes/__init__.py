"""The HTTP API, under /api/v1."""

from fastapi import FastAPI

from cutbook.api.routes import cases, files, hands, proofs, recording, reports, site, staff, tables

ROUTERS = [module.router for module in (recording, tables, hands, cases, reports, proofs, files, staff, site)]


def add_to(app: FastAPI) -> None:
    # Recording is tried first, and goes straight onto the app: an included router matches each request twice.
    app.router.routes += recording.router.routes
    for router in ROUTERS:
        if router is not recording.router:
            app.include_router(router)
