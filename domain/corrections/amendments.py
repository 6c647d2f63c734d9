"""Amending a hand: one person proposes another version of it, and a second approves or rejects that."""

from msgspec.structs import replace

from cutbook.domain.corrections.change import Change, Script
from cutbook.domain.corrections.difference import Difference, difference
from cutbook.domain.corrections.events import AmendmentApproved, AmendmentProposed, AmendmentRejected
from cutbook.domain.corrections.hand_file import Corrected, HandFile
from cutbook.domain.corrections.history import PlayedHand
from cutbook.domain.corrections.rerun import rerun
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.session import Events
from cutbook.domain.values import Count, Reason, Value


class Proposal(Value, frozen=True):
    """`cash_was_right` says that only the keying was wrong: the table paid what the new version gives.

    `based_on` is how many approved amendments the hand had when the change was made. If it has more, this is refused.
    """

    change: Change
    reason: Reason
    cash_was_right: bool = False
    based_on: Count | None = None


def propose(file: HandFile, proposal: Proposal, case: str | None = None) -> AmendmentProposed:
    hand, corrections = file.played, file.corrections
    hand.check_ended()
    if corrections.pending:
        number = corrections.pending.number
        raise Refusal("amendment_pending", f"Amendment {number} is waiting to be approved or rejected.")
    if proposal.based_on not in (None, len(corrections.amendments)):
        raise Refusal("hand_moved_on", f"Hand {hand.name} has been amended meanwhile. Look at it again first.")
    _, after, owed = _amended(file, proposal.change)
    if after == rerun(hand.opening, corrections.as_it_stands(hand)[0], Change()).events:
        raise _nothing_changes(hand)  # It differs only by fields that events did not have when it was stored.
    number = len(corrections.proposals) + 1
    return AmendmentProposed(hand.name, number, proposal.reason, proposal.change, owed, case, proposal.cash_was_right)


def approve(file: HandFile, number: int, by: str, case: str | None) -> Corrected[AmendmentApproved]:
    """`case` is the one whose remedy this amendment is, if any."""
    proposal, proposed_by = _pending(file, number), file.proposer_of(number)
    if by == proposed_by:
        raise Refusal("own_entry", "Nobody approves their own amendment: another supervisor must.")
    _check_no_conflict(file, by, case)
    approved = approval_of(file, proposal, proposed_by)
    return file.followed_through(replace(approved, case=case, own_hand=by in file.history.people))


def approval_of(file: HandFile, proposal: AmendmentProposed, proposed_by: str) -> AmendmentApproved:
    hand = file.played
    script, after, owed = _amended(file, proposal.change)
    return AmendmentApproved(
        hand=hand.name,
        number=proposal.number,
        starts=hand.starts,
        played_on=hand.day,
        reason=proposal.reason,
        proposed_by=proposed_by,
        opening=hand.opening.position,
        script=script,
        before=file.corrections.as_it_stands(hand)[1],
        after=after,
        difference=owed,
        cash="was_right" if proposal.cash_was_right else "owed",
    )


def reject(file: HandFile, number: int, reason: str, by: str, case: str | None) -> AmendmentRejected:
    proposal = _pending(file, number)
    _check_no_conflict(file, by, case)
    return AmendmentRejected(proposal.hand, number, reason)


def _check_no_conflict(file: HandFile, by: str, case: str | None) -> None:
    if case and by in file.history.people:
        part = f"You entered or approved part of hand {file.played.name}"
        raise Refusal(
            "own_entry", f"{part}, so a supervisor who did not must decide an amendment that remedies a case."
        )


def _pending(file: HandFile, number: int) -> AmendmentProposed:
    pending = file.corrections.pending
    if pending is None or pending.number != number:
        raise Refusal("not_pending", f"Amendment {number} is not waiting for a decision.")
    return pending


def _amended(file: HandFile, change: Change) -> tuple[Script, Events, Difference]:
    if change.rules:
        raise Refusal("invalid", "A hand is judged under its own house rules. Other rules are for a what-if.")
    hand = file.played
    script, before = file.corrections.as_it_stands(hand)
    run = rerun(hand.opening, script, change)
    if run.stopped:
        raise run.stopped
    if run.events == before:
        raise _nothing_changes(hand)
    return run.script, run.events, difference(hand.opening, hand.events, before, run.events, hand.opening.rules)


def _nothing_changes(hand: PlayedHand) -> Refusal:
    return Refusal("nothing_changes", f"Hand {hand.name} stands that way already.")
