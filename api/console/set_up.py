"""The site's set-up: what a new admin does first, and the site's policies."""

import re
from collections import Counter
from datetime import time
from typing import Annotated

from fastapi import APIRouter, Depends, Response

from cutbook.api.console.addresses import go
from cutbook.api.console.visits import Visit, Visiting
from cutbook.api.service.access import Can
from cutbook.api.service.house import cash_settings, policies
from cutbook.api.service.house.site_settings import set_clock
from cutbook.api.service.imports.files.amounts import read_typed_amount
from cutbook.domain.house.drops import MOST_DENOMINATIONS
from cutbook.domain.house.policies import Policy
from cutbook.domain.house.shifts import MOST_SHIFTS
from cutbook.domain.house.site import ClockSet
from cutbook.domain.house.zones import zone_names
from cutbook.domain.parsing import convert
from cutbook.domain.refusal import Refusal
from cutbook.projections.views.terms import terms_list

router = APIRouter()

SettingUp = Annotated[Visit, Depends(Visiting(Can.SET_UP))]


@router.get("/set-up")
def set_up(visit: SettingUp) -> Response:
    service = visit.service
    with service.reading() as reader:
        listed, now = terms_list(reader), reader.now
    return visit.show(
        "set-up",
        chosen=policies.policies(service),
        settings=service.settings,
        shifts=cash_settings.shifts(service).shifts,
        most_shifts=MOST_SHIFTS,
        zones=zone_names(),
        now=now,
        roles=Counter(one.role for one in service.staff().members.values() if one.active),
        terms=[one for one in listed.terms if one.status != "past"],
        without_terms=listed.without_terms,
    )


@router.post("/set-up/clock")
def change_clock(visit: SettingUp) -> Response:
    service, zones = visit.service, {name.lower(): name for name in (*zone_names(), visit.service.site().timezone)}
    if (zone := zones.get(visit.text("timezone").lower().replace(" ", "_"))) is None:
        raise Refusal("invalid", "Choose a time zone from the list, such as America/Los_Angeles.")
    if not re.fullmatch("([01][0-9]|2[0-3]):[0-5][0-9]", visit.text("day_starts")):
        raise Refusal("invalid", "Give the time at which a gaming day starts, such as 06:00.")
    clock = ClockSet(zone, time.fromisoformat(visit.text("day_starts")))
    with service.writer.transaction() as transaction:
        transaction.authorise(visit.caller)
        if service.settings.over(transaction.site.evolve(clock)).clock != clock:
            raise Refusal("invalid", "The server's own settings fix that, and would put it back when it next starts.")
        set_clock(transaction, visit.caller, clock)
    return go("/set-up")


@router.post("/set-up/shifts")
def name_shifts(visit: SettingUp) -> Response:
    rows = [{part: visit.text(f"{part}_{n}") for part in ("name", "starts")} for n in range(MOST_SHIFTS)]
    named = [row for row in rows if row["name"]]
    if not named or not all(row["starts"] for row in named):
        raise Refusal("invalid", "Give each shift a name, and the time at which it starts.")
    cash_settings.set_shifts(visit.service, visit.caller, convert({"shifts": named}, cash_settings.Shifts))
    return go("/set-up")


@router.post("/set-up/denominations")
def choose_denominations(visit: SettingUp) -> Response:
    currency, typed = visit.service.site().currency, visit.text("denominations").split()
    amounts = [read_typed_amount(one.rstrip(",;"), currency) for one in typed[: MOST_DENOMINATIONS + 1]]
    chosen = convert({"denominations": amounts}, cash_settings.Denominations)
    cash_settings.set_denominations(visit.service, visit.caller, chosen)
    return go("/set-up")


@router.post("/set-up/policies")
def set_policy(visit: SettingUp) -> Response:
    policy, on = convert(visit.text("policy"), Policy), convert(visit.text("on"), bool, from_text=True)
    policies.set_policy(visit.service, visit.caller, policy, on)
    return go("/set-up")


@router.post("/set-up/figures")
def set_figures(visit: SettingUp) -> Response:
    amounts = {name: visit.amount(name) for name in ("funding_threshold", "drop_tolerance")}
    chosen = visit.read(policies.SiteFigures, **amounts)
    policies.set_figures(visit.service, visit.caller, chosen)
    return go("/set-up")
