"""The register and the terms, as their keepers would use them."""

from cutbook.api.service.house import policies, registering, staffing, terms
from cutbook.domain.parsing import convert
from tests.support.room import ADMIN, CLERK, CONTROLLER, SUPERVISOR


def register(room, name, card=None, **more):
    return registering.register(room.service, CLERK, registering.NewPlayer(name, card, **more))


def rename(room, player, name=None, **more):
    registering.revise(room.service, SUPERVISOR, player, registering.PlayerChange(name, **more))


def bar(room, player, reason="counting cards", start=None, to=None):
    dates = {name: day for name, day in (("from", start), ("to", to)) if day}
    return registering.bar(room.service, SUPERVISOR, player, convert({"reason": reason, **dates}, registering.NewBar))


def erase(room, player, reason="asked to be forgotten"):
    return registering.erase(room.service, CONTROLLER, player, reason)


def keep_players_for(room, years):
    policies.set_figures(room.service, ADMIN, policies.SiteFigures(retention_years=years))


def approve_terms(room, name="Monte", tables=("M1",), game="monte_bank", start=None, **more):
    asked = {"name": name, "tables": list(tables), "game": game, **more} | ({"from": start} if start else {})
    return terms.approve(room.service, CONTROLLER, convert(asked, terms.NewTerms))


def hire(room, **roles):
    for name, role in roles.items():
        staffing.add(room.service, ADMIN, name, role)


def seat(player, number=5, **more):
    return {"type": "seat_player", "player": player, "seat": number, **more}


def exceptions(room, **query):
    return [(row.kind, row.detail) for row in room.report("exceptions", **query).rows]
