"""A case with its history, and the truth about its payment."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from msgspec.structs import replace

from cutbook.domain.corrections.cases import (
    Case,
    CaseClosed,
    CaseEvent,
    CaseHandNamed,
    CaseNoted,
    CaseOpened,
    CaseReopened,
    GoodwillPaid,
    Outcome,
    Remedy,
)
from cutbook.domain.corrections.difference import Difference
from cutbook.domain.corrections.hand_file import HandFile
from cutbook.domain.corrections.remedies import RemedyStatus, favours_claimant
from cutbook.domain.corrections.rulings import remedy_status_of
from cutbook.domain.house.site import Site
from cutbook.domain.money import Currency
from cutbook.domain.record.envelope import Entry
from cutbook.domain.values import Value
from cutbook.projections.reader import Reader
from cutbook.projections.views.naming import by_name


class CaseStep(Value, frozen=True):
    at: datetime
    entered_by: str
    event: CaseEvent
    words: str


class CaseFile(Value, frozen=True):
    """`payment` says how far an upheld case's `remedy` has got, and `payment_words` says it in a sentence."""

    case: str
    hand: str | None
    status: Literal["open", Outcome]
    history: list[CaseStep]
    remedy: Remedy | None
    payment: RemedyStatus | None
    payment_words: str | None
    names: dict[str, str] = {}


def case_file(reader: Reader, name: str) -> CaseFile:
    case = reader.case(name)
    told = case_file_of(reader.site, list(reader.log.stream(case.stream)), reader.hand_of(case.state))
    return replace(by_name(reader.directory, told), names=reader.directory.names([case.state.claim.claimant]))


def case_file_of(site: Site, entries: Sequence[Entry], file: HandFile | None) -> CaseFile:
    history = [
        CaseStep(entry.stamp.at.astimezone(site.zone), entry.stamp.by, event, _in_words(event, site.currency))
        for entry in entries
        for event in entry.events
        if isinstance(event, CaseEvent)
    ]
    case = Case().after([step.event for step in history])
    payment = remedy_status_of(case, file)
    words = _payment_in_words(case, case.closed, payment) if case.closed and payment else None
    given = sum(step.event.amount for step in history if isinstance(step.event, GoodwillPaid))
    if words and given and not case.goodwill_paid:
        words += f" An earlier ruling paid {site.currency.spoken(given)} of goodwill."
    return CaseFile(case.claim.case, case.hand, case.status, history, case.remedy, payment, words)


def remedy_warning(difference: Difference, case: Case) -> str | None:
    """For whoever is about to uphold a case with an amendment, or to approve that."""
    if favours_claimant(difference, case):
        return None
    nothing = f"This gives nothing to {case.claim.claimant}, who brought case {case.claim.case}."
    if gainers := ", ".join(difference.gainers):
        return f"{nothing} It favours {gainers}, so is no remedy unless that is the claimant under another name."
    return nothing


def _in_words(event: CaseEvent, currency: Currency) -> str:
    match event:
        case CaseOpened():
            amount = f" {currency.spoken(event.amount)}" * bool(event.amount)
            return f"{event.claimant} claims{amount}: {event.claim}"
        case CaseHandNamed():
            return f"The hand is {event.hand}."
        case CaseNoted():
            return event.note
        case CaseClosed():
            remedy = f", with amendment {event.amendment}" * bool(event.amendment)
            remedy += f", with {currency.spoken(event.goodwill)} of goodwill" * bool(event.goodwill)
            remedy += ", with no remedy" * (event.remedy == "none")
            return f"{event.outcome.capitalize()}{remedy}: {event.reason}"
        case GoodwillPaid():
            return f"The house pays {event.player} {currency.spoken(event.amount)} of goodwill."
        case CaseReopened():
            return f"Reopened: {event.reason}"


def _payment_in_words(case: Case, closed: CaseClosed, payment: RemedyStatus) -> str:
    claimant = case.claim.claimant
    remedy = f"Amendment {closed.amendment}" if closed.amendment else "The goodwill"
    approver = "a supervisor with no part in the hand or its amendments" if closed.goodwill else "a supervisor"
    paid = f"{claimant} has been paid." if closed.goodwill else f"Nothing more is owed to {claimant} on this hand."
    undone = (
        f"A later amendment took back what {remedy.lower()} gave {claimant}."
        if closed.amendment
        else f"The mispay has been corrected, and nothing is owed to {claimant}."
    )
    return {
        "awaiting_approval": f"{remedy} is waiting for {approver}, and has not been paid.",
        "rejected": f"{remedy} was rejected, so nothing has been paid. The case needs a new ruling.",
        "not_its_own": f"{remedy} is not in favour of {claimant}, so is no remedy. The case needs a new ruling.",
        "undone": f"{undone} The case needs a new ruling.",
        "unpaid": "The remedy is owed, and has not been paid yet.",
        "paid": paid,
        "written_off": f"What was owed to {claimant} has been written off, in whole or in part.",
        "nothing_due": f"No money is due to {claimant}.",
    }[payment]
