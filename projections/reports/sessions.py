"""Each table's sessions, with any that is void, and any two that may be one night recorded twice."""

import re
from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated, Literal

from msgspec import Meta

from cutbook.domain.refusal import Refusal
from cutbook.domain.values import LABEL, Label
from cutbook.projections.models.sessions import SESSIONS, SessionStep
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import Money, Query, ReportDefinition, ReportRow, Tally, shift_label


class SessionQuery(Query, frozen=True):
    table: Label | None = None
    number: Annotated[int, Meta(ge=1, le=10**9, description="Of one session of the table")] | None = None
    only: Literal["overlapping", "void"] | None = None


class SessionRow(ReportRow, frozen=True):
    """The figures are as they now stand, so a void session has none. It `overlaps` another of its table in time."""

    session: str
    game: str
    gaming_day: date
    opened: datetime
    closed: datetime | None
    entered_by: str
    source: Literal["imported", "live"]
    status: Literal["open", "closed", "void"]
    hands: Tally
    staked: Money
    revenue: Money
    overlaps: str | None
    voided: str | None


@dataclass
class SessionSpan:
    opening: SessionStep
    opened: datetime
    closed: datetime | None = None
    first_close: SessionStep | None = None  # Late play closes it again.
    void: SessionStep | None = None

    @property
    def session(self) -> int:
        return self.opening.session

    @property
    def name(self) -> str:
        return f"{self.opening.table_name}.{self.session}"


def session_named(name: str) -> tuple[str, int]:
    """Its table and its number."""
    if found := re.fullmatch(rf"({LABEL})\.([1-9][0-9]{{0,8}})", name):
        return found[1], int(found[2])
    raise unknown_session(name)


def unknown_session(name: str) -> Refusal:
    return Refusal("unknown_session", f"There is no session {name[:100]!r}. One is named as in M1.3.")


def session_spans(reader: Reader, table: str | None) -> list[SessionSpan]:
    """In the order of their openings in the log."""
    sql = f"SELECT * FROM {SESSIONS} {'WHERE table_name = ?' if table else ''} ORDER BY position"
    spans: dict[tuple[str, int], SessionSpan] = {}
    for step in map(SessionStep._make, reader.database.select(sql, [table] if table else [])):
        at = reader.local(step.at)
        span = spans.setdefault((step.table_name, step.session), SessionSpan(step, at))
        if step.kind == "closed":
            span.closed, span.first_close = max(at, span.closed or span.opened), span.first_close or step
        elif step.kind == "voided":
            span.void = step
    return list(spans.values())


def sessions(reader: Reader, query: SessionQuery) -> list[SessionRow]:
    spans = session_spans(reader, query.table)
    overlaps, (first, last) = _overlaps(spans), query.days
    listed = [span for span in spans if first <= span.opening.day <= last and query.number in (None, span.session)]
    if query.only:
        listed = [span for span in listed if (span.void if query.only == "void" else span.name in overlaps)]
    return [_row(reader, query, span, overlaps.get(span.name)) for span in sorted(listed, key=lambda span: span.opened)]


def _row(reader: Reader, query: Query, span: SessionSpan, overlaps: str | None) -> SessionRow:
    opening, void = span.opening, span.void
    sql = f"""SELECT SUM(hands), SUM(staked), SUM(house_share + fees),
        SUM(CASE WHEN position + 0 = ? THEN -house_share - fees ELSE 0 END)
        FROM {TENURE_MOVEMENTS} WHERE tenure > ? AND tenure < ?"""
    (sums,) = reader.database.select(sql, [void.position if void else 0, f"{span.name}-", f"{span.name}."])
    hands, staked, revenue, reversed_revenue = (figure or 0 for figure in sums)
    reversal = f"reversing {reader.site.currency.spoken(reversed_revenue)} of revenue"
    return SessionRow(
        shift=shift_label(reader, query, opening.position),
        session=span.name,
        game=opening.detail or "",
        gaming_day=date.fromisoformat(opening.day),
        opened=span.opened,
        closed=span.closed,
        entered_by=opening.entered_by,
        source="imported" if opening.via == "import" else "live",
        status="void" if void else "closed" if span.closed else "open",
        hands=hands,
        staked=staked,
        revenue=revenue,
        overlaps=overlaps,
        voided=void and f"on {void.day}, {reversal}, by {void.entered_by} with {void.second}: {void.detail}",
    )


def _overlaps(spans: list[SessionSpan]) -> dict[str, str]:
    """Up to their first closes, among those that are not void. One may open as another closes."""
    times = sorted((one.opening.at, one.first_close.at, one.name) for one in spans if one.first_close and not one.void)
    latest: dict[str, tuple[int, int, str]] = {}  # at each table, the one that closes last so far
    found: dict[str, str] = {}
    for opened, closed, name in times:
        table = name.partition(".")[0]
        since, until, other = latest.setdefault(table, (opened, closed, name))
        if other != name and (opened < until or opened == since):
            found[name] = other
            found.setdefault(other, name)
        if closed >= until:
            latest[table] = (opened, closed, name)
    return found


SESSIONS_REPORT = ReportDefinition(
    "Sessions",
    SessionQuery,
    SessionRow,
    sessions,
    "By the day that each opened, with its figures as they now stand. Two that overlap may be one night, twice.",
    shifts="labelled",
)
