"""Everything that one member of staff entered or stood behind, by when it was played; and who held which role."""

from collections.abc import Sequence
from datetime import date, datetime
from itertools import takewhile
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from cutbook.domain.aggregate import Event
from cutbook.domain.cards import show
from cutbook.domain.games import GAMES
from cutbook.domain.house.players import PlayerErased, PlayerMerged, PlayerRegistered, PlayerRevised
from cutbook.domain.house.staff import Role, StaffAdded, StaffChanged
from cutbook.domain.house.terms import DepartureNoted, TermsApproved
from cutbook.domain.names import folded
from cutbook.domain.record.envelope import Entry, read
from cutbook.domain.record.streams import STAFF, table_of_stream
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import events as e
from cutbook.domain.values import Name
from cutbook.projections.log.recorder import BEYOND
from cutbook.projections.models.entries import ENTRIES, EntryMade
from cutbook.projections.models.instants import instant
from cutbook.projections.reader import Reader
from cutbook.projections.reports import spellings
from cutbook.projections.reports.report import NearName, Query, ReportDefinition, ReportRow, played_in
from cutbook.projections.views.departures import noted_in_words
from cutbook.projections.views.words import rules_in_words

Part = Literal["entry", "approval", "count", "sign-in"]

_PART = """CASE WHEN kind = 'signed_in' THEN 'sign-in'
    WHEN kind IN ('cash_counted', 'drop_tallied', 'drop_pulled') THEN 'count' WHEN second = ?
    OR kind IN ('amendment_approved', 'amendment_rejected', 'goodwill_paid', 'terms_approved', 'variance_signed_off')
    THEN 'approval' ELSE 'entry' END"""
_WHO_AND_WHAT = (
    "drop",
    "case",
    "name",
    "role",
    "banker",
    "incoming",
    "day",
    "policy",
    "figure",
    "how",
    "outcome",
    "reason",
)
_AMOUNTS = ("stake", "amount", "counted", "paid")


class StaffActivityQuery(Query, frozen=True):
    person: Annotated[Name, Meta(description="A member of staff, or os:USER for the command line")] | None = None
    only: Part | None = None


class StaffActivityRow(ReportRow, frozen=True, kw_only=True):
    """`event` is the entry's position in the log. `together_with` is the other of two people who stand behind it."""

    at: datetime
    gaming_day: date
    recorded: datetime
    part: Part
    what: str
    detail: str | None
    table: str | None
    hand: str | None
    together_with: str | None
    via: str
    event: int


class RolesQuery(Query, frozen=True):
    person: Name | None = None


class RoleRow(ReportRow, frozen=True):
    """`until` is null while the role is still held."""

    person: str
    role: Role
    since: datetime
    given_by: str
    until: datetime | None = None
    ended_by: str | None = None


def staff_activity(reader: Reader, query: StaffActivityQuery) -> list[StaffActivityRow]:
    if query.person is None:
        raise Refusal("invalid", "Give the name of the member of staff.", field="person")
    member = reader.aggregates.staff().state.named(query.person)
    person, period = member.name if member else query.person, played_in(reader.site, query)
    theirs = " UNION ALL ".join(
        f"SELECT *, {_PART} AS part FROM {ENTRIES} WHERE {role} = ? AND at >= ? AND at < ?"
        for role in ("entered_by", "second")
    )
    page = (query.limit + 1 if query.limit else BEYOND, query.offset)
    found = reader.database.select(
        f"SELECT * FROM ({theirs}) t WHERE ? IN (part, '') AND ? IN (shift, '') ORDER BY at, position LIMIT ? OFFSET ?",
        [*(person, person, *period) * 2, query.only or "", query.shift or "", *page],
    )
    return [_row(reader, person, EntryMade._make(row[:-1]), row[-1]) for row in found]


def _row(reader: Reader, person: str, made: EntryMade, part: Part) -> StaffActivityRow:
    entry = next(reader.log.entries(made.position - 1, page=4))
    first, at, table = entry.events[0], reader.local(made.at), table_of_stream(entry.stream)
    hand = None if isinstance(first, e.OUTSIDE_A_HAND) else made.hand or getattr(first, "hand", None)
    return StaffActivityRow(
        at=at,
        gaming_day=reader.site.day_of(at),
        recorded=reader.local(instant(entry.stamp.recorded)),
        part=part,
        what=_what(reader, entry, made.kind),
        detail=", ".join(_particulars(reader, entry, first)) if part != "sign-in" else None,
        table=table or getattr(first, "table", None) or (hand and hand.partition(".")[0]),
        hand=reader.standing_hand(hand, made.position + 1),
        together_with=made.second if made.entered_by == person else made.entered_by,
        via=entry.stamp.via.replace("_", " "),
        event=made.position,
    )


def _what(reader: Reader, entry: Entry, kind: str) -> str:
    first = entry.events[0]
    if isinstance(first, TermsApproved) and not first.tables:
        return "terms withdrawn"
    if not table_of_stream(entry.stream):
        return kind.replace("_", " ")
    strikes = takewhile(
        lambda row: row.version > entry.version, reader.log.back_through(entry.stream, (e.EntryStruck,))
    )
    void = ".".join(entry.stream.split("/")[1:]) in reader.site.voided
    struck = any(getattr(read(row).event, "version", None) == entry.version for row in strikes)
    return entry.command.type.replace("_", " ") + (", struck since" if struck else ", in a void session" * void)


def _particulars(reader: Reader, entry: Entry, first: Event) -> list[str]:
    """Enough to know the entry by. Its hand's replay has the rest."""
    if isinstance(first, DepartureNoted):
        return [noted_in_words(first, reader.site.currency)]
    if isinstance(first, e.TableOpened):
        return [f"{GAMES[first.game].title}: {rules_in_words(first.rules, reader.site.currency)}"]
    if isinstance(first, PlayerRegistered | PlayerRevised | PlayerErased):
        return list(dict.fromkeys(reader.directory.name(getattr(one, "player", "")) for one in entry.events))
    if isinstance(first, PlayerMerged):
        entries = reader.directory.register.of([first.player, first.into])
        return [
            " into ".join(
                entries[one].name if one in entries else "an erased player" for one in (first.player, first.into)
            )
        ]
    event = entry.events[1] if isinstance(first, e.HandStarted) else first
    name, money = reader.directory.name, reader.site.currency.spoken
    said = [name(player) for field in ("player", "claimant") if (player := getattr(event, field, None))]
    cards: Sequence[str] = event.cards if isinstance(event, e.LayoutDealt) else ()
    said += map(show, [event.card] if isinstance(event, e.CardExposed) else cards)
    said += [money(abs(amount)) for field in _AMOUNTS if (amount := getattr(event, field, None)) is not None]
    given = ((field, getattr(event, field, None)) for field in _WHO_AND_WHAT)
    return said + [name(value) if field == "banker" else str(value) for field, value in given if value]


def roles(reader: Reader, query: RolesQuery) -> list[RoleRow]:
    rows, held, given_at = list[RoleRow](), dict[str, int](), list[int]()
    for row in reversed(list(reader.log.back_through(STAFF, (StaffAdded, StaffChanged)))):
        entry = reader.log.entry_holding(row.position)
        event, at, by = (
            entry.events[row.position - entry.position],
            reader.local(instant(entry.stamp.at)),
            entry.stamp.by,
        )
        if isinstance(event, StaffAdded | StaffChanged):
            if (index := held.pop(event.name, None)) is not None:
                rows[index] = replace(rows[index], until=at, ended_by=by)
            if isinstance(event, StaffAdded) or event.active:
                held[event.name] = len(rows)
                rows.append(RoleRow(event.name, event.role, at, by))
                given_at.append(row.position)
    rows = [row for row, position in zip(rows, given_at, strict=True) if reader.is_of_shift(position, query.shift)]
    start, end = played_in(reader.site, query)
    return [
        row
        for row in sorted(rows, key=lambda row: folded(row.person))
        if instant(row.since) < end and (row.until is None or instant(row.until) > start)
        if query.person is None or folded(query.person) == folded(row.person)
    ]


def _near_staff(reader: Reader, query: StaffActivityQuery | RolesQuery) -> list[NearName]:
    names = {*reader.aggregates.staff().state.members, *spellings.recorded(reader, ENTRIES, "entered_by")}
    if not query.person or spellings.spelled_as(query.person, list(names)):
        return []
    return [NearName("person", name) for name in spellings.near(query.person, sorted(names))]


STAFF_ACTIVITY = ReportDefinition(
    "A member of staff's activity",
    StaffActivityQuery,
    StaffActivityRow,
    staff_activity,
    "By the time played. Every entry that they made, approved or witnessed is here, whatever became of it.",
    pages_itself=True,
    by_time_played=True,
    near_names=_near_staff,
)
ROLES = ReportDefinition("Who held which role", RolesQuery, RoleRow, roles, by_time_played=True, near_names=_near_staff)
