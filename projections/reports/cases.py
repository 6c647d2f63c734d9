"""The patrons' disputes, and the amendments that wait for a decision."""

from collections import defaultdict
from datetime import datetime, timedelta
from typing import Literal, get_args

from cutbook.domain.corrections.cases import Case, Outcome, Remedy
from cutbook.domain.corrections.debts import accounts_from
from cutbook.domain.corrections.remedies import UNFINISHED, RemedyStatus, remedy_status
from cutbook.domain.corrections.state import Corrections
from cutbook.projections.models.cases import CASES, CaseStatus
from cutbook.projections.models.debts import DEBTS, DebtMovement
from cutbook.projections.models.instants import moment
from cutbook.projections.models.proposals import PROPOSALS, ProposalStatus
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import MoneyIfAny, Query, ReportDefinition, ReportRow, shift_label


class ProposalRow(ReportRow, frozen=True):
    hand: str
    amendment: int
    proposed: datetime
    proposed_by: str
    reason: str


class CaseQuery(Query, frozen=True):
    """`unfinished` is all open work: the cases not yet ruled on, and those upheld but not yet paid."""

    status: Literal["unfinished", "open", Outcome, "all"] = "unfinished"


class CaseRow(ReportRow, frozen=True):
    """`payment` says how far an upheld case's `remedy` has got."""

    case: str
    hand: str | None
    status: str
    remedy: Remedy | None
    payment: RemedyStatus | None
    opened: datetime
    age_hours: int
    claimant: str | None
    claim: str | None
    amount: MoneyIfAny
    opened_by: str
    closed_by: str | None


def pending_amendments(reader: Reader, query: Query) -> list[ProposalRow]:
    sql = f"""SELECT * FROM {PROPOSALS} p WHERE day BETWEEN ? AND ? AND pending = 1
        AND NOT EXISTS (SELECT 1 FROM {PROPOSALS} d WHERE d.hand = p.hand AND d.position > p.position)
        ORDER BY position"""
    return [
        ProposalRow(
            shift=shift_label(reader, query, one.position),
            hand=one.hand,
            amendment=one.number,
            proposed=reader.local(one.at),
            proposed_by=one.entered_by,
            reason=one.reason,
        )
        for one in map(ProposalStatus._make, reader.database.select(sql, query.days))
    ]


def cases(reader: Reader, query: CaseQuery) -> list[CaseRow]:
    by_case = defaultdict(list)
    for one in map(CaseStatus._make, reader.database.select(f"SELECT * FROM {CASES} ORDER BY position")):
        by_case[one.case_name].append(one)
    wanted = {"unfinished": ("open", "upheld"), "all": ("open", *get_args(Outcome))}.get(query.status, (query.status,))
    rows = [
        _case_row(reader, query, statuses[0], statuses[-1])
        for statuses in by_case.values()
        if statuses[-1].status in wanted and query.days[0] <= statuses[0].day <= query.days[1]
    ]
    return [row for row in rows if query.status != "unfinished" or row.status == "open" or row.payment in UNFINISHED]


def _case_row(reader: Reader, query: Query, first: CaseStatus, latest: CaseStatus) -> CaseRow:
    case = reader.aggregates.case(first.case_name).state
    payment = _payment(reader, case) if case.remedy else None
    ended = moment(latest.at) if case.closed and payment not in UNFINISHED else reader.now
    return CaseRow(
        shift=shift_label(reader, query, first.position),
        case=first.case_name,
        hand=case.hand,
        status=case.status,
        remedy=case.remedy,
        payment=payment,
        opened=reader.local(first.at),
        age_hours=(ended - moment(first.at)) // timedelta(hours=1),
        claimant=case.claim.claimant,
        claim=case.claim.claim,
        amount=case.claim.amount,
        opened_by=first.entered_by,
        closed_by=latest.entered_by if case.closed else None,
    )


def _payment(reader: Reader, case: Case) -> RemedyStatus | None:
    """From the read model of debts, which is quicker than replaying each case's hand."""
    sql = f"SELECT * FROM {DEBTS} WHERE hand = ? ORDER BY position, n"
    movements = list(map(DebtMovement._make, reader.database.select(sql, [case.hand or ""])))
    corrections = reader.corrections(case.hand).state if case.hand else Corrections()
    banker = movements[-1].banker if movements else ""
    return remedy_status(case, corrections, accounts_from(one.move for one in movements), banker)


PENDING = ReportDefinition("Amendments to approve", Query, ProposalRow, pending_amendments, shifts="labelled")
CASES_REPORT = ReportDefinition(
    "Dispute cases",
    CaseQuery,
    CaseRow,
    cases,
    "The oldest come first. An upheld case is unfinished until it is paid.",
    shifts="labelled",
)
