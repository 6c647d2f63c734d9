"""What did not go as it should, the mispays still open, and the patrons' disputes."""

from datetime import date, datetime
from typing import Literal

from cutbook.domain.corrections.cases import Outcome
from cutbook.domain.money import Currency
from cutbook.domain.values import Label, Name, Value
from cutbook.projections.models.cases import CASES, CaseStatus
from cutbook.projections.models.exceptions import EXCEPTIONS, ExceptionKind, ExceptionRecord
from cutbook.projections.models.proposals import PROPOSALS, ProposalStatus
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import Balance, Money, Query, ReportDefinition, Tally, as_day, where


class ExceptionQuery(Query, frozen=True):
    table: Label | None = None
    person: Name | None = None
    kind: ExceptionKind | None = None


class ExceptionRow(Value, frozen=True):
    gaming_day: date
    at: datetime
    recorded: datetime
    person: str
    second: str | None
    kind: str
    table: str
    hand: str | None
    for_day: date | None
    amount: Balance
    detail: str


class PersonRow(Value, frozen=True):
    person: str
    kind: str
    count: Tally
    amount: Balance


class MispayRow(Value, frozen=True):
    """`overpaid` is what the player owes the banker; it is negative if the player is owed."""

    gaming_day: date
    hand: str | None
    bet: str | None
    overpaid: Money
    detail: str


class ProposalRow(Value, frozen=True):
    hand: str
    amendment: int
    proposed: datetime
    proposed_by: str
    reason: str


class CaseQuery(Query, frozen=True):
    status: Literal["open", Outcome, "all"] = "open"


class CaseRow(Value, frozen=True):
    case: str
    hand: str | None
    status: str
    opened: datetime
    age_hours: int
    claimant: str | None
    claim: str | None
    amount: Money
    opened_by: str
    closed_by: str | None


def exceptions(reader: Reader, query: ExceptionQuery) -> list[ExceptionRow]:
    condition, parameters = where(query.days, table_name=query.table, entered_by=query.person, kind=query.kind)
    found = reader.database.select(
        f"SELECT * FROM {EXCEPTIONS} WHERE {condition} ORDER BY day, position, n", parameters
    )
    return [
        ExceptionRow(
            gaming_day=date.fromisoformat(one.day),
            at=reader.local(one.at),
            recorded=reader.local(one.recorded),
            person=one.entered_by,
            second=one.second,
            kind=one.kind,
            table=one.table_name,
            hand=one.hand,
            for_day=as_day(one.for_day),
            amount=one.amount,
            detail=_detail(one, reader.site.currency),
        )
        for one in map(ExceptionRecord._make, found)
    ]


def by_person(reader: Reader, query: ExceptionQuery) -> list[PersonRow]:
    condition, parameters = where(query.days, table_name=query.table, entered_by=query.person, kind=query.kind)
    sql = f"""SELECT entered_by, kind, COUNT(*), SUM(amount) FROM {EXCEPTIONS} WHERE {condition}
        GROUP BY 1, 2 ORDER BY 1, 2"""
    return [PersonRow(*row) for row in reader.database.select(sql, parameters)]


def open_mispays(reader: Reader, query: Query) -> list[MispayRow]:
    sql = f"SELECT * FROM {EXCEPTIONS} WHERE day <= ? AND kind IN ('mispay', 'mispay_settled') ORDER BY position"
    still_open: dict[tuple[str | None, str | None], ExceptionRecord] = {}
    for one in map(ExceptionRecord._make, reader.database.select(sql, [query.days[1]])):
        if not still_open.pop((one.hand, one.bet), None):  # The next row for a bet strikes its mispay, or settles it.
            still_open[one.hand, one.bet] = one
    recent = [one for one in still_open.values() if one.day >= query.days[0]]
    return [
        MispayRow(
            date.fromisoformat(one.day),
            one.hand,
            one.bet,
            overpaid=one.amount,
            detail=_detail(one, reader.site.currency),
        )
        for one in recent
    ]


def _detail(one: ExceptionRecord, currency: Currency) -> str:
    due, actual = currency.spoken(one.due), currency.spoken(one.actual)
    match one.kind, one.cause:
        case "mispay", _:
            return f"{actual} paid to {one.player}, {due} due: {one.reason}" if one.sign > 0 else "struck"
        case "variance", counted:
            return f"the {counted} held {actual}, not {due}"
        case "late_entry", "day_closed":
            return "its day had closed"
        case "carry_over", _:
            return "a position was carried to the table"
        case "clock_change", _:
            was = f"{one.old_timezone} and {one.old_day_starts}"
            return f"the clock was set to {one.timezone}, with days starting at {one.day_starts}; it had been {was}"
    return ": ".join(filter(None, [one.cause and one.cause.replace("_", " "), one.reason]))


def pending_amendments(reader: Reader, query: Query) -> list[ProposalRow]:
    sql = f"""SELECT * FROM {PROPOSALS} p WHERE day BETWEEN ? AND ? AND pending = 1
        AND NOT EXISTS (SELECT 1 FROM {PROPOSALS} d WHERE d.hand = p.hand AND d.position > p.position)
        ORDER BY position"""
    found = map(ProposalStatus._make, reader.database.select(sql, query.days))
    return [ProposalRow(one.hand, one.number, reader.local(one.at), one.entered_by, one.reason) for one in found]


def cases(reader: Reader, query: CaseQuery) -> list[CaseRow]:
    statuses = list(map(CaseStatus._make, reader.database.select(f"SELECT * FROM {CASES} ORDER BY position")))
    closings = {one.case_name: one for one in statuses if one.status != "open"}
    rows = []
    for one in statuses:
        closed, opened = closings.get(one.case_name), reader.local(one.at)
        status = (closed or one).status
        if one.status == "open" and query.status in (status, "all") and query.days[0] <= one.day <= query.days[1]:
            age = int(((reader.local(closed.at) if closed else reader.now).timestamp() - opened.timestamp()) // 3600)
            claim = (one.case_name, one.hand, status, opened, age, one.claimant, one.claim)
            closed_by = closed.entered_by if closed else None
            rows.append(CaseRow(*claim, amount=one.amount, opened_by=one.entered_by, closed_by=closed_by))
    return rows


EXCEPTIONS_REPORT = ReportDefinition(
    "Exceptions", ExceptionQuery, ExceptionRow, exceptions, "A void layout is ordinary, and is not listed."
)
BY_PERSON = ReportDefinition("Exceptions by person", ExceptionQuery, PersonRow, by_person)
MISPAYS = ReportDefinition(
    "Open mispays", Query, MispayRow, open_mispays, "Those still open at the period's end.", total="overpaid"
)
PENDING = ReportDefinition("Amendments to approve", Query, ProposalRow, pending_amendments)
CASES_REPORT = ReportDefinition("Dispute cases", CaseQuery, CaseRow, cases, "The oldest come first.")
