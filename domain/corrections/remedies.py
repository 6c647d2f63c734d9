"""How far an upheld case's remedy has got. The case is open work until that is paid."""

from collections.abc import Mapping
from typing import Literal

from cutbook.domain.corrections.cases import Case
from cutbook.domain.corrections.cash import Party
from cutbook.domain.corrections.debts import Account, debt, open_debts
from cutbook.domain.corrections.difference import Difference
from cutbook.domain.corrections.events import AmendmentApproved, AmendmentProposed
from cutbook.domain.corrections.state import Corrections
from cutbook.domain.names import folded
from cutbook.domain.table.events import PlayerSeated

RemedyStatus = Literal[
    "awaiting_approval", "rejected", "not_its_own", "undone", "unpaid", "paid", "written_off", "nothing_due"
]
NEEDS_A_RULING: set[RemedyStatus | None] = {"rejected", "not_its_own", "undone"}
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
    claimant = folded(case.claim.claimant)
    if case.closed and case.closed.amendment:
        proposal = corrections.proposal(case.closed.amendment)
        if status := why_not_due(proposal, case, corrections):
            return status
        if not favours_claimant(proposal.difference, case):  # They may have been typed under another name.
            return "unpaid" if _creditors(accounts, banker) & _favoured(proposal.difference) else "nothing_due"
    if claimant in _creditors(accounts, banker):
        return "unpaid"
    theirs = [one for party, one in accounts.items() if claimant in (folded(banker), party and folded(party))]
    never_paid = not any(one.settled for one in theirs)
    if case.remedy == "debt" and never_paid and any(one.corrects for one in corrections.found):
        return "undone"
    bore = [debt(party, banker, one.written_off).creditor for party, one in accounts.items() if one.written_off]
    return "written_off" if claimant in {folded(name) for name in bore if name} else "paid"


def why_not_due(proposal: AmendmentProposed, case: Case, corrections: Corrections) -> RemedyStatus | None:
    """None if an amendment stands as a case's remedy: its ruling proposed it, or it favours the claimant anyway."""
    claimant, favoured = folded(case.claim.claimant), _favoured(proposal.difference)
    is_its_own = proposal.case == case.claim.case if proposal.case else claimant in favoured
    if not is_its_own:
        return "not_its_own"
    if (status := corrections.status_of(proposal.number)) != "approved":
        return "awaiting_approval" if status == "pending" else "rejected"
    since = [one for one in corrections.amendments if one.number >= proposal.number]
    if claimant in favoured:
        gains = [gain for one in since for name, gain in one.difference.players.items() if folded(name) == claimant]
        return None if sum(gains) > 0 else "undone"
    return "not_its_own" if favoured and claimant in _at_the_table(since[0]) else None


def favours_claimant(difference: Difference, case: Case) -> bool:
    return folded(case.claim.claimant) in _favoured(difference)


def _at_the_table(amendment: AmendmentApproved) -> set[str]:
    later = [event.player for event in amendment.after if isinstance(event, PlayerSeated)]
    return set(map(folded, (*amendment.opening.seats, *later)))


def _favoured(difference: Difference) -> set[str]:
    return set(map(folded, difference.gainers))


def _creditors(accounts: Mapping[Party, Account], banker: str) -> set[str]:
    return {folded(one.creditor) for one in open_debts(accounts, banker) if one.creditor}
