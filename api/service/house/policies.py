"""The site's policies: controls that are off until an admin turns them on."""

from typing import get_args

from cutbook.api.service.access import Caller
from cutbook.api.service.service import Service
from cutbook.domain.house.site import Policy, PolicySet
from cutbook.domain.values import Value

MEANINGS: dict[Policy, str] = {
    "second_person_for_mispay_write_off": "A mispay is written off only by a supervisor who did not enter it.",
}


class SitePolicy(Value, frozen=True):
    policy: Policy
    on: bool
    meaning: str


class SitePolicies(Value, frozen=True):
    policies: list[SitePolicy]


def policies(service: Service) -> SitePolicies:
    on = service.site().policies
    return SitePolicies([SitePolicy(policy, policy in on, MEANINGS[policy]) for policy in get_args(Policy)])


def set_policy(service: Service, caller: Caller, policy: Policy, on: bool) -> None:
    with service.writer.transaction() as transaction:
        transaction.authorise(caller)
        if on != (policy in transaction.site.policies):
            transaction.add_to_site(caller, PolicySet(policy, on))
