"""The reports, by the name that the command line, the API and the console all use."""

from cutbook.projections.reports import (
    accounts,
    cases,
    debts,
    drops,
    exceptions,
    integrity,
    large_funding,
    player_activity,
    revenue,
    roles,
    search,
    sessions,
    staff_activity,
    tenures,
    variances,
)
from cutbook.projections.reports.report import ReportDefinition

REPORTS: dict[str, ReportDefinition] = {
    "revenue": revenue.REVENUE,
    "drop": drops.DROP,
    "drop-contents": drops.DROP_CONTENTS,
    "variances": variances.VARIANCES,
    "settlements": tenures.SETTLEMENTS,
    "tenures": tenures.TENURES,
    "sessions": sessions.SESSIONS_REPORT,
    "statement": accounts.STATEMENT,
    "trial-balance": accounts.TRIAL_BALANCE,
    "exceptions": exceptions.EXCEPTIONS_REPORT,
    "exceptions-by-person": exceptions.BY_PERSON,
    "owed": debts.OWED,
    "mispays": debts.MISPAYS,
    "pending-amendments": cases.PENDING,
    "cases": cases.CASES_REPORT,
    "hands": search.SEARCH,
    "integrity": integrity.INTEGRITY,
    "player-activity": player_activity.PLAYER_ACTIVITY,
    "staff-activity": staff_activity.STAFF_ACTIVITY,
    "roles": roles.ROLES,
    "large-funding": large_funding.LARGE_FUNDING,
}


def report_named(name: str, *, rulings: bool) -> ReportDefinition:
    """As it is for someone who may read the `rulings` on cases, or may not."""
    return search.SEARCH_OF_PLAY if name == "hands" and not rulings else REPORTS[name]


def path_of(report: str) -> str:
    """Where the API has a report."""
    return f"/{report}" if report in ("hands", "cases") else f"/reports/{report}"
