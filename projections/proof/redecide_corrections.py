"""Deciding a correction again, from its hand and the corrections before it."""

from collections.abc import Sequence

from cutbook.domain.corrections.amendments import (
    AmendmentApproved,
    AmendmentProposed,
    Corrections,
    MispayFound,
    MispaySettled,
)
from cutbook.domain.corrections.history import HandHistory
from cutbook.domain.record.envelope import FORGED, Entry
from cutbook.domain.refusal import LaterRelease
from cutbook.domain.table.commands import RecordMispay
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.redecide import differences


def redecide_correction(history: HandHistory, earlier: Sequence[Entry], entry: Entry) -> list[Finding]:
    hand = history.played
    event, stamped = entry.events[0], [(event, one.stamp) for one in earlier for event in one.events]
    try:
        state = Corrections().after([event for event, _ in stamped])
        if isinstance(event, AmendmentApproved):
            proposer = [stamp.by for proposal, stamp in stamped if isinstance(proposal, AmendmentProposed)][-1]
            return list(differences(entry, [state.approve(hand, event.number, proposer, entry.stamp.by)], hand.name))
        if isinstance(event, MispayFound):
            observed = RecordMispay(event.mispay.bet, event.mispay.paid, event.mispay.reason)
            return list(differences(entry, [state.find_mispay(hand, observed)], hand.name))
        if isinstance(event, MispaySettled):
            return list(differences(entry, [state.settle_mispay(hand, event.bet, event.how, event.reason)], hand.name))
    except LaterRelease:
        raise
    except FORGED as error:
        return [Finding.at(entry.rows[0], "rules", f"the rules refuse this correction: {error}")]
    return []
