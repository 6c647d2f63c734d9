"""The HTTP API, under /api/v1."""

from cutbook.api.routes import cases, files, hands, proofs, recording, reports, staff, tables

# Recording comes first, since routes are tried in order.
ROUTERS = [module.router for module in (recording, tables, hands, cases, reports, proofs, files, staff)]
