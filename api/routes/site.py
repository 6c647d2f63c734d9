"""The site's policies, shifts, denominations and account codes, and its tables' terms."""

from typing import Annotated

from fastapi import Depends

from cutbook.api.routes.dependencies import InBody, InPath, Permitted
from cutbook.api.routes.route import api_router
from cutbook.api.service.access import Can
from cutbook.api.service.house import cash_settings, policies, terms
from cutbook.api.web.context import Call
from cutbook.domain.house.policies import Policy
from cutbook.domain.house.terms import TermsApproved
from cutbook.domain.values import Value
from cutbook.projections.views.terms import TermsList, terms_list

router = api_router("Site")


class PolicyChoice(Value, frozen=True):
    on: bool


@router.get("/policies")
def list_policies(call: Annotated[Call, Depends(Permitted(Can.SET_UP))]) -> policies.SitePolicies:
    """The controls that a site may turn on."""
    return policies.policies(call.service)


@router.put("/policies/{policy}")
def set_policy(
    call: Annotated[Call, Depends(Permitted(Can.SET_UP))],
    policy: Annotated[Policy, Depends(InPath("policy", Policy))],
    body: Annotated[PolicyChoice, Depends(InBody(PolicyChoice))],
) -> policies.SitePolicies:
    """Turn a policy on or off. The change is listed as an exception."""
    policies.set_policy(call.service, call.caller, policy, body.on)
    return policies.policies(call.service)


@router.patch("/policies")
def set_figures(
    call: Annotated[Call, Depends(Permitted(Can.SET_UP))],
    body: Annotated[policies.SiteFigures, Depends(InBody(policies.SiteFigures))],
) -> policies.SitePolicies:
    """Set how long players are kept, the threshold for large funding, or the drop's tolerance. It is an exception."""
    policies.set_figures(call.service, call.caller, body)
    return policies.policies(call.service)


@router.get("/shifts")
def list_shifts(call: Annotated[Call, Depends(Permitted(Can.SEE_DROPS))]) -> cash_settings.Shifts:
    """The shifts that are in force."""
    return cash_settings.shifts(call.service)


@router.put("/shifts")
def set_shifts(
    call: Annotated[Call, Depends(Permitted(Can.SET_UP))],
    body: Annotated[cash_settings.Shifts, Depends(InBody(cash_settings.Shifts))],
) -> cash_settings.Shifts:
    """Name the shifts, from now on. No entry that is recorded moves."""
    cash_settings.set_shifts(call.service, call.caller, body)
    return cash_settings.shifts(call.service)


@router.put("/denominations")
def set_denominations(
    call: Annotated[Call, Depends(Permitted(Can.SET_UP))],
    body: Annotated[cash_settings.Denominations, Depends(InBody(cash_settings.Denominations))],
) -> cash_settings.Denominations:
    """Choose the chips, notes and coins that the count room's page lists."""
    cash_settings.set_denominations(call.service, call.caller, body)
    return cash_settings.Denominations(list(call.service.site().denominations))


@router.get("/ledger-accounts")
def list_account_codes(call: Annotated[Call, Depends(Permitted(Can.REPORT))]) -> cash_settings.AccountCodes:
    """The code under which each account is written in the general ledger's entry."""
    return cash_settings.account_codes(call.service)


@router.patch("/ledger-accounts")
def set_account_codes(
    call: Annotated[Call, Depends(Permitted(Can.CLOSE_DAY))],
    body: Annotated[cash_settings.AccountCodes, Depends(InBody(cash_settings.AccountCodes))],
) -> cash_settings.AccountCodes:
    """Give some accounts the site's own codes."""
    cash_settings.set_account_codes(call.service, call.caller, body)
    return cash_settings.account_codes(call.service)


@router.get("/terms")
def list_terms(call: Annotated[Call, Depends(Permitted(Can.REPORT))]) -> TermsList:
    """The tables, with the house rules that have been approved for them."""
    with call.service.reading() as reader:
        return terms_list(reader)


@router.post("/terms")
def approve_terms(
    call: Annotated[Call, Depends(Permitted(Can.APPROVE_TERMS))],
    body: Annotated[terms.NewTerms, Depends(InBody(terms.NewTerms))],
) -> TermsApproved:
    """Approve a named set of house rules for some tables, from a day."""
    return terms.approve(call.service, call.caller, body)
