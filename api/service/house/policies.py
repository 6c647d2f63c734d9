"""The site's policies: controls that are off until an admin turns them on, and the figures that it may choose."""

from typing import Annotated, get_args

from msgspec import Meta

from cutbook.api.service.access import Caller
from cutbook.api.service.service import Service
from cutbook.domain.house.policies import Figure, FigureSet, Policy, PolicySet
from cutbook.domain.values import Amount, Cash, Value

MEANINGS: dict[Policy, str] = {
    "second_person_for_mispay_write_off": "A mispay is written off only by a supervisor who did not enter it.",
    "supervisor_for_departures": "Other terms, a Cutter who is not on the staff, or staff in a seat need a supervisor.",
    "close_needs_the_night_finished": "A day is not closed over an open table, a drop that is not pulled, counted or "
    "signed off, unsent or lost play, or a verification with faults.",
    "close_needs_disputes_settled": "A day is not closed over a debt, a case or an amendment that is still open.",
}


class SitePolicy(Value, frozen=True):
    policy: Policy
    on: bool
    meaning: str


class SitePolicies(Value, frozen=True):
    """A player is kept for `retention_years` after their last play. Funding over the threshold is a lead.

    A drop's variance is signed off if it is above the `drop_tolerance`, either way.
    """

    policies: list[SitePolicy]
    retention_years: int
    funding_threshold: int
    drop_tolerance: int


class SiteFigures(Value, frozen=True):
    """What is left out stays as it is."""

    retention_years: Annotated[int, Meta(ge=0, le=100)] | None = None
    funding_threshold: Amount | None = None
    drop_tolerance: Cash | None = None


def policies(service: Service) -> SitePolicies:
    site = service.site()
    listed = [SitePolicy(policy, policy in site.policies, MEANINGS[policy]) for policy in get_args(Policy)]
    return SitePolicies(
        listed,
        retention_years=site.figure("retention_years"),
        funding_threshold=site.figure("funding_threshold"),
        drop_tolerance=site.figure("drop_tolerance"),
    )


def set_figures(service: Service, caller: Caller, chosen: SiteFigures) -> None:
    with service.transaction(caller) as transaction:
        for figure in get_args(Figure):
            if getattr(chosen, figure) not in (None, transaction.site.figure(figure)):
                transaction.add_to_site(caller, FigureSet(figure, getattr(chosen, figure)))


def set_policy(service: Service, caller: Caller, policy: Policy, on: bool) -> None:
    with service.transaction(caller) as transaction:
        if on != (policy in transaction.site.policies):
            transaction.add_to_site(caller, PolicySet(policy, on))
