"""Deciding a correction again, from its hand and the corrections before it."""

from collections.abc import Sequence

from cutbook.domain.aggregate import Event
from cutbook.domain.corrections.amendments import approve
from cutbook.domain.corrections.events import (
    AmendmentApproved,
    DebtChanged,
    DebtSettled,
    MispayFound,
    MispaySettled,
    PointsBack,
)
from cutbook.domain.corrections.hand_file import HandFile
from cutbook.domain.corrections.history import HandHistory
from cutbook.domain.corrections.mispays import after_table_mispays, correct_mispay, find_mispay
from cutbook.domain.corrections.settling import Settling, settle_debt, settle_mispay
from cutbook.domain.record.envelope import FORGED, Entry
from cutbook.domain.refusal import LaterRelease
from cutbook.domain.table.commands import RecordMispay
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.redecide import differences

# The first release kept no debts, so nothing follows these in their entries.
_WITHOUT_DEBTS = ("amendment_approved.v1", "mispay_found.v1", "mispay_settled.v1")


def redecide_correction(history: HandHistory, earlier: Sequence[Entry], entry: Entry) -> list[Finding]:
    if not isinstance(event := entry.events[0], PointsBack):
        return []
    try:
        decided = _decided(HandFile(history.before(entry.position), earlier), event, entry.stamp.by)
    except LaterRelease:
        raise
    except FORGED as error:
        return [Finding.at(entry.rows[0], "rules", f"the rules refuse this correction: {error}")]
    return list(differences(entry, decided[:1] if entry.rows[0].name in _WITHOUT_DEBTS else decided, history.name))


def _decided(file: HandFile, event: PointsBack, by: str) -> Sequence[Event]:
    """Only what was observed or ruled is taken from the event. The site's policies are not part of the rules."""
    match event:
        case AmendmentApproved():
            return approve(file, event.number, by, event.case)
        case MispayFound(mispay=mispay):
            observed = RecordMispay(mispay.bet, mispay.paid, mispay.reason, mispay.cut)
            return correct_mispay(file, observed, by) if mispay.corrects else find_mispay(file, observed)
        case MispaySettled():
            return settle_mispay(file, event.bet, event.how, event.reason, by, policies=())
        case DebtSettled():
            overpaid = file.accounts[event.player].overpaid
            asked = Settling(
                event.player,
                event.how,
                event.reason,
                amount=abs(event.amount),
                owed=abs(overpaid),
                banker_owes=overpaid < 0,
                at_cage=event.at_cage,
            )
            return settle_debt(file, asked, by, policies=())
        case DebtChanged():
            return after_table_mispays(file)
