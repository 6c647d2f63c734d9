"""The tables, and the terms that a controller has approved for them."""

import re
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from msgspec.structs import replace

from cutbook.api.console.addresses import go
from cutbook.api.console.visits import Reporting, Visit, Visiting
from cutbook.api.service.access import Can
from cutbook.api.service.house import terms
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Rules
from cutbook.projections.views.terms import DatedTerms, TermsList, terms_list

router = APIRouter()

ApprovingTerms = Annotated[Visit, Depends(Visiting(Can.APPROVE_TERMS))]


def rules_in(visit: Visit) -> Rules:
    amounts = {name: visit.amount(name) for name in ("min_bet", "chip", "hand_fee")}
    ticks = {name: name in visit.form for name in ("losses_fund_payouts", "added_cards")}
    rules: Rules = visit.read(Rules, **amounts, **ticks)
    return rules


def _chosen(visit: Visit, listed: TermsList) -> DatedTerms | None:
    """The row whose button was pressed, if it still stands."""
    chosen = (visit.text("change"), visit.text("of"))
    return next(
        (one for one in listed.terms if (one.name, str(one.first_day)) == chosen and one.status != "past"), None
    )


@router.get("/terms")
def terms_page(visit: Reporting) -> Response:
    with visit.service.reading() as reader:
        listed, today = terms_list(reader), reader.site.day_of(reader.now)
    return visit.show("terms", listed=listed, today=today, changing=_chosen(visit, listed), usual=Rules())


@router.post("/terms")
def approve(visit: ApprovingTerms) -> Response:
    tables = [name for part in re.split("[,;]", visit.text("tables")) if (name := part.strip())]
    if not tables or any(" " in name for name in tables):
        raise Refusal("invalid", "Name the tables with a comma between them and no space in a name, such as M1, M2.")
    new = replace(visit.read(terms.NewTerms, tables=tables, rules=None), rules=rules_in(visit))
    terms.approve(visit.service, visit.caller, new)
    return go("/terms")


@router.post("/terms/withdrawal")
def withdraw(visit: ApprovingTerms) -> Response:
    with visit.service.reading() as reader:
        was = _chosen(visit, terms_list(reader))
    if was is None:
        raise Refusal("not_found", "Those terms have just been changed. Reload this page.")
    if was.status == "to_come":
        terms.call_off(visit.service, visit.caller, was.name, was.first_day)
    else:
        terms.approve(visit.service, visit.caller, terms.NewTerms(was.name, (), was.game, was.rules))
    return go("/terms")
