"""The projections' tables. Rows are only ever added, each under the position of the event that caused it.

What is struck is reversed by further rows, so a day that has closed never changes.
"""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple, get_type_hints

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


def instant(moment: datetime) -> int:
    return (moment - _EPOCH) // _MICROSECOND


def moment(instant: int) -> datetime:
    return _EPOCH + instant * _MICROSECOND


class Posting(NamedTuple):
    """One balanced entry: money goes from `debit` to `credit`. A negative amount reverses what was struck."""

    position: int
    n: int
    day: str
    at: int
    table_name: str
    hand: str | None
    kind: str
    debit: str
    credit: str
    amount: int
    player: str | None
    bet: str | None


class TenureMovement(NamedTuple):
    """What happened to a banker's tenure, in figures. `expected` is in thousandths of the minor unit."""

    position: int
    n: int
    day: str
    at: int
    table_name: str
    game: str
    hand: str | None
    tenure: str
    banker: str
    cutter: str | None
    for_day: str | None
    kind: str
    detail: str | None
    sign: int
    hands: int = 0
    staked: int = 0
    cut: int = 0
    expected: int = 0
    house_share: int = 0
    banker_share: int = 0
    fees: int = 0
    funded: int = 0
    returned: int = 0


class HandStart(NamedTuple):
    position: int
    n: int
    day: str
    at: int
    table_name: str
    game: str
    hand: str
    banker: str
    version: int
    sign: int


class ExceptionRecord(NamedTuple):
    """An exception, in the auditor's sense."""

    position: int
    n: int
    day: str
    at: int
    recorded: int
    table_name: str
    hand: str | None
    entered_by: str
    second: str | None
    for_day: str | None
    kind: str
    amount: int
    bet: str | None
    detail: str


class Opening(NamedTuple):
    position: int
    n: int
    table_name: str
    session: int


class CaseStatus(NamedTuple):
    position: int
    n: int
    day: str
    at: int
    case_name: str
    status: str
    entered_by: str
    hand: str | None = None
    claimant: str | None = None
    claim: str | None = None
    amount: int = 0


class Proposal(NamedTuple):
    """An amendment proposed; or, no longer `pending`, decided."""

    position: int
    n: int
    day: str
    at: int
    hand: str
    number: int
    pending: int
    entered_by: str
    reason: str


class Node(NamedTuple):
    """The complete subtree at level `n` whose last leaf is the event at `position`."""

    position: int
    n: int
    digest: str


Fact = Posting | TenureMovement | HandStart | ExceptionRecord | Opening | CaseStatus | Proposal | Node

TABLES: dict[type[Fact], str] = {
    Posting: "postings",
    TenureMovement: "takings",
    HandStart: "hands",
    ExceptionRecord: "exceptions",
    Opening: "sessions",
    CaseStatus: "cases",
    Proposal: "proposals",
    Node: "tree",
}
_INDEXES = {
    "postings": ["(day, position, n)", "(hand)", "(player, at, position)"],
    "takings": ["(day)", "(hand)", "(tenure)"],
    "hands": ["(hand)", "(at)", "(day)", "(table_name, at)", "(banker, at)", "(hand) WHERE sign = -1"],
    "exceptions": ["(day)", "(hand)"],
    "sessions": ["(table_name)"],
    "proposals": ["(hand)"],
}


def statements(text: str) -> list[str]:
    """The SQL that creates whatever is missing, given the database's type for text."""
    created = ["CREATE TABLE IF NOT EXISTS tracking (application_name TEXT PRIMARY KEY, notification_id BIGINT)"]
    for kind, table in TABLES.items():
        columns = [
            f"{name} {'BIGINT NOT NULL' if hint is int else text}" for name, hint in get_type_hints(kind).items()
        ]
        created.append(f"CREATE TABLE IF NOT EXISTS {table} ({', '.join(columns)}, PRIMARY KEY (position, n))")
        for number, index in enumerate(_INDEXES.get(table, ()), 1):
            created.append(f"CREATE INDEX IF NOT EXISTS {table}_{number} ON {table} {index}")
    return created
