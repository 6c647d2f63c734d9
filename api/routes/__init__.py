"""The HTTP API, under /api/v1."""

from cutbook.api.routes import cases, files, hands, proofs, reports, staff, tables

ROUTES = [module.routes for module in (tables, hands, cases, reports, proofs, files, staff)]
