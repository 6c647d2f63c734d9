"""The tables, and the terms that a controller has approved for them."""

import re
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from msgspec.structs import replace

from cutbook.api.console.pages import Visit, Visiting, go
from cutbook.api.service.access import Can
from cutbook.api.service.house import terms
from cutbook.domain.house.terms import TermsApproved
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Rules
from cutbook.projections.views.terms import terms_list

router = APIRouter()

ControllersVisit = Annotated[Visit, Depends(Visiting(Can.APPROVE_TERMS))]


def rules_in(visit: Visit) -> Rules:
    amounts = {name: visit.amount(name) for name in ("min_bet", "chip", "hand_fee")}
    ticks = {name: name in visit.form for name in ("losses_fund_payouts", "added_cards")}
    rules: Rules = visit.read(Rules, **amounts, **ticks)
    return rules


def _latest(visit: Visit, name: str) -> TermsApproved | None:
    return next((one for one in reversed(visit.service.site().terms.approved) if one.name == name and one.tables), None)


@router.get("/terms")
def terms_page(visit: Annotated[Visit, Depends(Visiting(Can.REPORT))]) -> Response:
    with visit.service.reading() as reader:
        listed, today = terms_list(reader), reader.site.day_of(reader.now)
    return visit.show("terms", listed=listed, today=today, changing=_latest(visit, visit.text("change")), usual=Rules())


@router.post("/terms")
def approve(visit: ControllersVisit) -> Response:
    tables = re.findall(r"[^\s,;]+", visit.text("tables"))
    if not tables:
        raise Refusal("invalid", "Name the tables that use these terms, such as M1, M2.")
    new = replace(visit.read(terms.NewTerms, tables=tables, rules=None), rules=rules_in(visit))
    terms.approve(visit.service, visit.caller, new)
    return go("/terms")


@router.post("/terms/withdrawal")
def withdraw(visit: ControllersVisit) -> Response:
    if (was := _latest(visit, visit.text("name"))) is None:
        raise Refusal("not_found", "There are no terms of that name.")
    terms.approve(visit.service, visit.caller, terms.NewTerms(was.name, (), was.game, was.rules))
    return go("/terms")
