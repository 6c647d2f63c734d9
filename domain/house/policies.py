"""What a site chooses for itself: the controls that it turns on, and its figures."""

from typing import Literal

from cutbook.domain.aggregate import Event

Policy = Literal[
    "second_person_for_mispay_write_off",
    "supervisor_for_departures",
    "close_needs_the_night_finished",
    "close_needs_disputes_settled",
]
"""A control that would refuse what a release accepted, and so is off until an admin turns it on."""

Figure = Literal["retention_years", "funding_threshold", "drop_tolerance"]
"""A number that a site may choose."""


class PolicySet(Event, frozen=True, tag="policy_set"):
    policy: Policy
    on: bool


class FigureSet(Event, frozen=True, tag="figure_set"):
    figure: Figure
    value: int
