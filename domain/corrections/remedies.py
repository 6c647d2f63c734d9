"""How far an upheld case's remedy has got. The case is open work until that is paid."""

from collections.abc import Mapping
from typing import Literal

from cutbook.domain.corrections.cases import Case
from cutbook.domain.corrections.cash import Party
from cutbook.domain.corrections.debts import Account, debt, open_debts
from cutbook.domain.corrections.events import AmendmentProposed
from cutbook.domain.corrections.state import Corrections
from cutbook.domain.names import folded

RemedyStatus = Literal["awaiting_approval", "rejected", "not_its_own", "unpaid", "paid", "written_off", "nothing_due"]
NEEDS_A_RULING: set[RemedyStatus | None] = {"rejected", "not_its_own"}
UNFINISHED: set[RemedyStatus | None] = {"awaiting_approval", "unpaid", *NEEDS_A_RULING}


def remedy_status(
    case: Case, corrections: Corrections, accounts: Mapping[Party, Account], banker: str
) -> RemedyStatus | None:
    """None unless the case is upheld. The rest are its hand's, and are empty if it has none."""
    match case.remedy:
        case None:
            return None
        case "none":
            return "nothing_due"
        case "goodwill":
            return "paid" if case.goodwill_paid else "awaiting_approval"
    payees = {folded(case.claim.claimant)}
    if case.closed and case.closed.amendment:
        proposal = corrections.proposal(case.closed.amendment)
        if not is_its_own(proposal, case):
            return "not_its_own"
        if (status := corrections.status_of(proposal.number)) != "approved":
            return "awaiting_approval" if status == "pending" else "rejected"
        if not payees <= _favoured(proposal):  # The claimant may have been typed under another name.
            return "unpaid" if _creditors(accounts, banker) & _favoured(proposal) else "nothing_due"
    if _creditors(accounts, banker) & payees:
        return "unpaid"
    bore = [debt(party, banker, one.written_off).creditor for party, one in accounts.items() if one.written_off]
    return "written_off" if payees & {folded(name) for name in bore if name} else "paid"


def is_its_own(proposal: AmendmentProposed, case: Case) -> bool:
    """Proposed by the case's ruling; or proposed by no case, and in the claimant's favour."""
    return proposal.case == case.claim.case if proposal.case else folded(case.claim.claimant) in _favoured(proposal)


def _favoured(proposal: AmendmentProposed) -> set[str]:
    return {folded(player) for player, gain in proposal.difference.players.items() if gain > 0}


def _creditors(accounts: Mapping[Party, Account], banker: str) -> set[str]:
    return {folded(one.creditor) for one in open_debts(accounts, banker) if one.creditor}
