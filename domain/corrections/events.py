"""What is recorded about a hand after it has ended.

An amount of a debt is signed as an overpayment: positive where the player owes the hand's banker, and negative where
the banker owes the player. A `player` of None is the house.
"""

from datetime import date
from typing import Literal

from cutbook.domain.aggregate import Event
from cutbook.domain.corrections.change import Change, Script
from cutbook.domain.corrections.difference import Difference
from cutbook.domain.table.events import MispayRecorded
from cutbook.domain.table.session import Events
from cutbook.domain.values import Position

Settlement = Literal["repaid", "written_off"]
DebtSettlement = Literal["paid", "paid_by_house", "written_off"]


class AmendmentProposed(Event, frozen=True, tag="amendment_proposed"):
    hand: str
    number: int
    reason: str
    change: Change
    difference: Difference
    case: str | None = None
    cash_was_right: bool = False


class AmendmentApproved(Event, frozen=True, tag="amendment_approved"):
    """`starts` is the version of the hand's first event in its session's stream.

    `cash` says what became of the difference. Only the first release's amendments count as `paid`.
    `own_hand` is true if the approver had entered or approved part of the hand.
    """

    hand: str
    number: int
    starts: int
    played_on: date
    reason: str
    proposed_by: str
    opening: Position
    script: Script
    before: Events
    after: Events
    difference: Difference
    cash: Literal["paid", "owed", "was_right"] = "paid"
    case: str | None = None
    own_hand: bool = False


class AmendmentRejected(Event, frozen=True, tag="amendment_rejected"):
    hand: str
    number: int
    reason: str


class MispayFound(Event, frozen=True, tag="mispay_found"):
    """A mispay that came to light after the table had moved on. It is the banker's, and touches no bank."""

    starts: int
    played_on: date
    mispay: MispayRecorded

    @property
    def hand(self) -> str:
        return self.mispay.hand


class MispaySettled(Event, frozen=True, tag="mispay_settled"):
    """`amount` is what the player had been overpaid; it is negative for an underpayment."""

    hand: str
    starts: int
    played_on: date
    bet: str
    player: str
    banker: str
    amount: int
    how: Settlement
    reason: str


class _AboutADebt(Event, frozen=True):
    hand: str
    starts: int
    played_on: date
    banker: str
    player: str | None


class DebtSettled(_AboutADebt, frozen=True, tag="debt_settled"):
    """`amount` is positive if the player owed it, and negative if the banker did. A `player` of null is the house.

    The house's own debt is paid into, or out of, the table's drop box; unless that is done `at_cage`.
    """

    amount: int
    how: DebtSettlement
    reason: str
    at_cage: bool = False


class DebtChanged(_AboutADebt, frozen=True, tag="debt_changed"):
    """What a correction does to one debt. It is derived, and its amounts are signed as in `debt_settled`.

    `gap` is the change in what the player had beyond what was due. `cut_closed` is the cut that the house's closed
    mispays had put in a box, or kept out of it.
    """

    gap: int = 0
    mispays_closed: dict[str, int] = {}
    cut_closed: int = 0
    write_off_reversed: int = 0
    house_payment_reversed: int = 0


class HandDisputed(Event, frozen=True, tag="hand_disputed"):
    hand: str
    case: str


DebtEvent = MispayRecorded | MispaySettled | DebtSettled | DebtChanged
PointsBack = AmendmentApproved | MispayFound | MispaySettled | DebtSettled | DebtChanged
"""These say where their hand starts, and on which day it was played."""
CorrectionEvent = AmendmentProposed | AmendmentRejected | HandDisputed | PointsBack
