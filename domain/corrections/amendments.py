"""The Corrections aggregate: the amendments, mispays and disputes recorded about a hand after it has ended."""

from collections.abc import Callable
from datetime import date
from functools import reduce
from typing import Literal

from msgspec.structs import replace

from cutbook.domain.aggregate import Aggregate, Event
from cutbook.domain.corrections.rerun import Change, Difference, Script, difference, rerun
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.cash_controls import mispay
from cutbook.domain.table.commands import RecordMispay
from cutbook.domain.table.events import EntryStruck, MispayRecorded
from cutbook.domain.table.evolve import evolve
from cutbook.domain.table.session import Events, Session
from cutbook.domain.table.state import Table
from cutbook.domain.values import Position, Value

Settlement = Literal["repaid", "written_off"]


class AmendmentProposed(Event, frozen=True, tag="amendment_proposed"):
    hand: str
    number: int
    reason: str
    change: Change
    difference: Difference
    case: str | None = None


class AmendmentApproved(Event, frozen=True, tag="amendment_approved"):
    """`starts` is the version of the hand's first event in its session's stream."""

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


class HandDisputed(Event, frozen=True, tag="hand_disputed"):
    hand: str
    case: str


CorrectionEvent = AmendmentProposed | AmendmentApproved | AmendmentRejected | MispayFound | MispaySettled | HandDisputed


class PlayedHand(Value, frozen=True):
    """A hand as it was recorded at the table, without what was struck."""

    name: str
    starts: int
    day: date
    opening: Table
    script: Script
    events: Events
    ended: bool
    mispays: dict[str, MispayRecorded]

    def check_ended(self) -> None:
        if not self.ended:
            raise Refusal("hand_in_play", f"Hand {self.name} is still being played.")


class Corrections(Aggregate, frozen=True):
    proposals: int = 0
    pending: AmendmentProposed | None = None
    amendments: tuple[AmendmentApproved, ...] = ()
    found: dict[str, MispayRecorded] = {}
    settled: dict[str, MispaySettled] = {}
    cases: tuple[str, ...] = ()

    def evolve(self, event: Event) -> "Corrections":
        match event:
            case AmendmentProposed():
                return replace(self, pending=event, proposals=event.number)
            case AmendmentApproved():
                return replace(self, pending=None, amendments=(*self.amendments, event))
            case AmendmentRejected():
                return replace(self, pending=None)
            case MispayFound():
                return replace(self, found=self.found | {event.mispay.bet: event.mispay})
            case MispaySettled():
                return replace(self, settled=self.settled | {event.bet: event})
            case HandDisputed():
                return replace(self, cases=(*self.cases, event.case))
        raise TypeError(f"{event.type} is not a correction")

    def as_it_stands(self, hand: PlayedHand) -> tuple[Script, Events]:
        """Each amendment starts from the one before, so no difference is ever posted twice."""
        latest = self.amendments[-1] if self.amendments else None
        return (latest.script, latest.after) if latest else (hand.script, hand.events)

    def propose(self, hand: PlayedHand, change: Change, reason: str, case: str | None = None) -> AmendmentProposed:
        hand.check_ended()
        if self.pending:
            raise Refusal(
                "amendment_pending", f"Amendment {self.pending.number} is waiting to be approved or rejected."
            )
        _, after, owed = self._amended(hand, change)
        if after == rerun(hand.opening, self.as_it_stands(hand)[0], Change()).events:
            raise _nothing_changes(hand)  # It differs only by fields that events did not have when it was stored.
        return AmendmentProposed(hand.name, self.proposals + 1, reason, change, owed, case)

    def approve(self, hand: PlayedHand, number: int, proposed_by: str, by: str) -> AmendmentApproved:
        proposal = self._pending(number)
        if by == proposed_by:
            raise Refusal("own_entry", "Nobody approves their own amendment: another supervisor must.")
        script, after, owed = self._amended(hand, proposal.change)
        before = self.as_it_stands(hand)[1]
        return AmendmentApproved(
            hand.name,
            number,
            hand.starts,
            hand.day,
            proposal.reason,
            proposed_by,
            hand.opening.position,
            script,
            before,
            after,
            owed,
        )

    def reject(self, number: int, reason: str) -> AmendmentRejected:
        return AmendmentRejected(self._pending(number).hand, number, reason)

    def mispays(self, hand: PlayedHand) -> dict[str, MispayRecorded]:
        return hand.mispays | self.found

    def find_mispay(self, hand: PlayedHand, command: RecordMispay) -> MispayFound:
        hand.check_ended()
        table = reduce(evolve, hand.events, hand.opening)
        ended = replace(table.latest_hand, mispaid=tuple(self.mispays(hand)))
        return MispayFound(hand.starts, hand.day, mispay(replace(table, banker=None, last_hand=ended), command))

    def settle_mispay(self, hand: PlayedHand, bet: str, how: Settlement, reason: str) -> MispaySettled:
        hand.check_ended()
        if (wrong := self.mispays(hand).get(bet)) is None:
            raise Refusal("unknown_bet", f"Hand {hand.name} has no mispay on bet {bet}.")
        if bet in self.settled:
            raise Refusal("already_done", f"That mispay has been {self.settled[bet].how.replace('_', ' ')} already.")
        amount = wrong.paid - wrong.due
        return MispaySettled(hand.name, hand.starts, hand.day, bet, wrong.player, wrong.banker, amount, how, reason)

    def _pending(self, number: int) -> AmendmentProposed:
        if self.pending is None or self.pending.number != number:
            raise Refusal("not_pending", f"Amendment {number} is not waiting for a decision.")
        return self.pending

    def _amended(self, hand: PlayedHand, change: Change) -> tuple[Script, Events, Difference]:
        if change.rules:
            raise Refusal("invalid", "A hand is judged under its own house rules. Other rules are for a what-if.")
        script, before = self.as_it_stands(hand)
        run = rerun(hand.opening, script, change)
        if run.stopped:
            raise run.stopped
        if run.events == before:
            raise _nothing_changes(hand)
        return run.script, run.events, difference(hand.opening, hand.events, before, run.events, hand.opening.rules)


def _nothing_changes(hand: PlayedHand) -> Refusal:
    return Refusal("nothing_changes", f"Hand {hand.name} stands that way already.")


def check_against_corrections(session: Session, first: Event, corrections_of: Callable[[str], Corrections]) -> None:
    """Refuse an entry at the table, known by its `first` event, that would repeat or undermine a correction."""
    if isinstance(first, MispayRecorded):
        if first.bet in corrections_of(first.hand).found:
            raise Refusal("already_done", f"Bet {first.bet} has a mispay recorded already.")
    elif isinstance(first, EntryStruck):
        struck = session.strikable[-1]
        hand = struck.before.latest_hand if isinstance(struck.events[0], MispayRecorded) else struck.before.hand
        if hand and corrections_of(hand.name) != Corrections():
            message = f"Hand {hand.name} has an amendment, a dispute or a settled mispay on it. Amend it instead."
            raise Refusal("nothing_to_strike", message)
