"""The Corrections aggregate: the amendments, mispays, debts and disputes of a hand that has ended."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from cutbook.domain.aggregate import Aggregate, Event
from cutbook.domain.corrections.change import Script
from cutbook.domain.corrections.events import (
    AmendmentApproved,
    AmendmentProposed,
    AmendmentRejected,
    DebtChanged,
    DebtSettled,
    HandDisputed,
    MispayFound,
    MispaySettled,
)
from cutbook.domain.corrections.history import PlayedHand
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.events import EntryStruck, MispayRecorded
from cutbook.domain.table.session import Events, Session


class Corrections(Aggregate, frozen=True):
    proposals: tuple[AmendmentProposed, ...] = ()
    pending: AmendmentProposed | None = None
    amendments: tuple[AmendmentApproved, ...] = ()
    found: tuple[MispayRecorded, ...] = ()
    debt_events: tuple[MispaySettled | DebtSettled | DebtChanged, ...] = ()
    cases: tuple[str, ...] = ()

    def evolve(self, event: Event) -> "Corrections":
        match event:
            case AmendmentProposed():
                return replace(self, pending=event, proposals=(*self.proposals, event))
            case AmendmentApproved():
                return replace(self, pending=None, amendments=(*self.amendments, event))
            case AmendmentRejected():
                return replace(self, pending=None)
            case MispayFound():
                return replace(self, found=(*self.found, event.mispay))
            case MispaySettled() | DebtSettled() | DebtChanged():
                return replace(self, debt_events=(*self.debt_events, event))
            case HandDisputed():
                return replace(self, cases=(*self.cases, event.case))
        raise TypeError(f"{event.type} is not a correction")

    def as_it_stands(self, hand: PlayedHand) -> tuple[Script, Events]:
        """Each amendment starts from the one before, so no difference is ever posted twice."""
        latest = self.amendments[-1] if self.amendments else None
        return (latest.script, latest.after) if latest else (hand.script, hand.events)

    def mispays(self, hand: PlayedHand) -> dict[str, MispayRecorded]:
        """By bet, each as it has been corrected."""
        mispays = dict(hand.mispays)
        for one in self.found:
            mispays[one.bet] = _corrected(mispays[one.bet], one) if one.corrects else one
        return mispays

    def proposal(self, number: int) -> AmendmentProposed:
        return self.proposals[number - 1]

    def status_of(self, number: int) -> Literal["pending", "approved", "rejected"]:
        if self.pending and self.pending.number == number:
            return "pending"
        return "approved" if any(one.number == number for one in self.amendments) else "rejected"


def _corrected(old: MispayRecorded, new: MispayRecorded) -> MispayRecorded:
    return replace(
        new,
        due=old.due,
        cut=old.cut if new.cut is None else new.cut,
        cut_due=new.cut_due if old.cut is None else old.cut_due,
        house_share=old.house_share + new.house_share,
    )


def check_against_corrections(session: Session, first: Event, corrections_of: Callable[[str], Corrections]) -> None:
    """Refuse an entry at the table, known by its `first` event, that would repeat or undermine a correction."""
    if isinstance(first, MispayRecorded):
        if any(one.bet == first.bet for one in corrections_of(first.hand).found):
            raise Refusal("already_done", f"Bet {first.bet} has a mispay recorded already.")
    elif isinstance(first, EntryStruck):
        struck = session.strikable[-1]
        hand = struck.before.latest_hand if isinstance(struck.events[0], MispayRecorded) else struck.before.hand
        if hand and corrections_of(hand.name) != Corrections():
            message = f"Hand {hand.name} has a later correction, a dispute or a settled debt on it. Amend it instead."
            raise Refusal("nothing_to_strike", message)
