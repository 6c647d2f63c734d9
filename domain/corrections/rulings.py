"""Ruling on a case, paying its goodwill and reopening it; and who may not. `file` is the case's hand, if it has one."""

from collections.abc import Iterable

from msgspec.structs import replace

from cutbook.domain.corrections.amendments import Proposal, propose
from cutbook.domain.corrections.cases import (
    Case,
    CaseClosed,
    CaseOpened,
    CaseReopened,
    GoodwillPaid,
    Outcome,
    check_no_other_open,
)
from cutbook.domain.corrections.change import Change
from cutbook.domain.corrections.events import AmendmentProposed, HandDisputed
from cutbook.domain.corrections.hand_file import HandFile
from cutbook.domain.corrections.remedies import NEEDS_A_RULING, RemedyStatus, remedy_status, why_not_due
from cutbook.domain.corrections.state import Corrections
from cutbook.domain.names import folded
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Amount, Count, Reason, Value


class Ruling(Value, frozen=True):
    """An upheld claim has one remedy: the `change` that puts the hand right, an amount of `goodwill`, or `no_remedy`.

    With none given, it is an amendment or a debt that the hand has in the claimant's favour already.
    """

    outcome: Outcome
    reason: Reason
    change: Change | None = None
    cash_was_right: bool = False
    based_on: Count | None = None
    goodwill: Amount | None = None
    no_remedy: bool = False


def dispute(file: HandFile, opened: CaseOpened, others: Iterable[Case]) -> HandDisputed:
    """`others` are the cases that the hand has had."""
    file.played.check_ended()
    check_no_other_open(opened, file.played.name, others)
    return HandDisputed(file.played.name, opened.case)


def remedy_status_of(case: Case, file: HandFile | None) -> RemedyStatus | None:
    if file is None:
        return remedy_status(case, Corrections(), {}, "")
    return remedy_status(case, file.corrections, file.accounts, file.played.opening.dealer)


def rule(case: Case, file: HandFile | None, ruling: Ruling, by: str) -> tuple[CaseClosed, AmendmentProposed | None]:
    name = case.claim.case
    if case.closed and remedy_status_of(case, file) not in NEEDS_A_RULING:
        raise Refusal("case_closed", f"Case {name} has been {case.status} already.")
    _check_no_part(file, by, "close its case" if ruling.outcome == "withdrawn" else "rule on it")
    remedies = sum(map(bool, (ruling.change, ruling.goodwill, ruling.no_remedy)))
    if remedies and ruling.outcome != "upheld":
        raise Refusal("invalid", "Only an upheld claim changes the hand, or has any other remedy.")
    if remedies > 1:
        raise Refusal("invalid", "A case has one remedy: a change to the hand, goodwill, or none.")
    if ruling.cash_was_right and not ruling.change:
        raise Refusal("invalid", "'cash_was_right' goes with a change to the hand.", field="cash_was_right")
    closed = CaseClosed(name, ruling.outcome, ruling.reason, amendment=None)
    if ruling.change:
        if file is None:
            raise Refusal("no_hand", f"Case {name} has no hand to change. Give it one first.")
        proposed = propose(file, Proposal(ruling.change, ruling.reason, ruling.cash_was_right, ruling.based_on), name)
        return replace(closed, remedy="amendment", amendment=proposed.number), proposed
    if ruling.goodwill:
        return replace(closed, remedy="goodwill", goodwill=ruling.goodwill), None
    if ruling.outcome != "upheld":
        return closed, None
    if ruling.no_remedy:
        return replace(closed, remedy="none"), None
    return _on_the_hand_as_it_stands(closed, case, file), None


def _on_the_hand_as_it_stands(closed: CaseClosed, case: Case, file: HandFile | None) -> CaseClosed:
    if file:
        corrections = file.corrections
        for proposal in reversed(corrections.proposals):
            if why_not_due(proposal, case, corrections) not in NEEDS_A_RULING:
                return replace(closed, remedy="amendment", amendment=proposal.number)
        wronged = [debt.creditor for debt in file.debts]
        for mispay in corrections.mispays(file.played).values():
            if mispay.overpaid:
                wronged.append(mispay.player if mispay.overpaid < 0 else mispay.banker)
        if folded(case.claim.claimant) in {folded(name) for name in wronged if name}:
            return replace(closed, remedy="debt")
    if case.claim.amount:
        nothing = f"Nothing that is recorded pays {case.claim.claimant}."
        raise Refusal("change_needed", f"{nothing} Give a remedy: a change to the hand, goodwill, or none.")
    return replace(closed, remedy="none")


def pay_goodwill(case: Case, file: HandFile | None, by: str, ruled_by: str) -> GoodwillPaid:
    name, claimant = case.claim.case, case.claim.claimant
    if case.goodwill_paid:
        raise Refusal("already_done", f"The goodwill of case {name} has been paid already.")
    if case.closed is None or case.remedy != "goodwill":
        raise Refusal("not_pending", f"Case {name} has no goodwill waiting to be paid.")
    if by == ruled_by:
        raise Refusal("own_entry", "Nobody approves their own ruling: another supervisor must.")
    _check_no_part(file, by, "approve its goodwill")
    player = _as_seated(claimant, file) if file else claimant
    return GoodwillPaid(name, case.hand, player, amount=case.closed.goodwill, ruled_by=ruled_by)


def _as_seated(claimant: str, file: HandFile) -> str:
    """Goodwill is posted under the spelling that the hand has, and so to the same account as their play."""
    seated = [player for step in file.history.steps for player in step.after.seats]
    alike = (player for player in seated if folded(player) == folded(claimant))
    return claimant if claimant in seated else next(alike, claimant)


def reopen(case: Case, file: HandFile | None, reason: str, by: str) -> CaseReopened:
    name = case.claim.case
    if case.closed is None:
        raise Refusal("already_done", f"Case {name} is open.")
    _check_no_part(file, by, "reopen its case")
    if case.remedy == "amendment" and remedy_status_of(case, file) == "awaiting_approval":
        raise Refusal("amendment_pending", f"Amendment {case.closed.amendment} must be approved or rejected first.")
    return CaseReopened(name, reason)


def _check_no_part(file: HandFile | None, by: str, action: str) -> None:
    if file and by in file.people:
        part = "entered or approved part of" if by in file.history.people else "approved an amendment to"
        raise Refusal("own_entry", f"You {part} hand {file.played.name}, so cannot {action}.")
