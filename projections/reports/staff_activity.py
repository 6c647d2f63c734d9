"""Everything that one member of staff entered or stood behind, by when it was played."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from typing import Annotated, Any, Literal

from msgspec import Meta

from cutbook.domain.aggregate import Event
from cutbook.domain.cards import show
from cutbook.domain.corrections.events import MispayFound
from cutbook.domain.games import GAMES
from cutbook.domain.house.drops import VarianceSignedOff
from cutbook.domain.house.players import PlayerErased, PlayerMerged, PlayerRegistered, PlayerRevised
from cutbook.domain.house.terms import DepartureNoted, TermsApproved
from cutbook.domain.record.envelope import Entry, read
from cutbook.domain.record.streams import table_of_stream
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.values import Name
from cutbook.projections.log.recorder import BEYOND
from cutbook.projections.log.streams import PAGE
from cutbook.projections.models.entries import ENTRIES, EntryMade
from cutbook.projections.models.instants import instant
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import Query, ReportDefinition, ReportRow, played_in
from cutbook.projections.reports.spellings import near_staff, recorded, spelled_as
from cutbook.projections.reports.wording import plain, value_in_words
from cutbook.projections.views.departures import noted_in_words
from cutbook.projections.views.words import over_or_short, rules_in_words

Part = Literal["entry", "approval", "count", "sign-in"]

_PART = """CASE WHEN kind = 'signed_in' THEN 'sign-in'
    WHEN kind IN ('cash_counted', 'drop_tallied', 'drop_pulled') THEN 'count' WHEN second = ?
    OR kind IN ('amendment_approved', 'amendment_rejected', 'goodwill_paid', 'terms_approved', 'variance_signed_off')
    THEN 'approval' ELSE 'entry' END"""
_NAMED = ("drop", "case", "name", "role", "banker", "incoming", "day")
_CODES = ("policy", "figure", "how", "outcome")
_WORTH_READING_ON = 50  # events between two entries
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
    listed = [(EntryMade._make(row[:-1]), row[-1]) for row in found]
    entries = _entries_at(reader, sorted({made.position for made, _ in listed}))
    struck = _struck_among(reader, entries.values())
    return [_row(reader, person, made, part, entries[made.position], made.position in struck) for made, part in listed]


def _entries_at(reader: Reader, positions: list[int]) -> dict[int, Entry]:
    """Those that lie close together in the log are read together."""
    runs: list[list[int]] = []
    for position in positions:
        if runs and position - runs[-1][-1] <= _WORTH_READING_ON:
            runs[-1].append(position)
        else:
            runs.append([position])
    wanted, entries = set(positions), {}
    for run in runs:
        for entry in reader.log.entries(run[0] - 1, page=min(run[-1] - run[0] + 4, PAGE)):
            if entry.position in wanted:
                entries[entry.position] = entry
            if entry.position >= run[-1]:
                break
    return entries


def _struck_among(reader: Reader, entries: Iterable[Entry]) -> set[int]:
    """Their positions. Each session's strikes are read once."""
    by_session = defaultdict[str, dict[int, int]](dict)
    for entry in entries:
        if table_of_stream(entry.stream):
            by_session[entry.stream][entry.version] = entry.position
    struck = set()
    for stream, position_of in by_session.items():
        earliest = min(position_of)
        for row in reader.log.back_through(stream, (e.EntryStruck,)):
            if row.version <= earliest:
                break
            if isinstance(strike := read(row).event, e.EntryStruck) and strike.version in position_of:
                struck.add(position_of[strike.version])
    return struck


def _row(reader: Reader, person: str, made: EntryMade, part: Part, entry: Entry, is_struck: bool) -> StaffActivityRow:
    first, at, table = entry.events[0], reader.local(made.at), table_of_stream(entry.stream)
    hand = None if isinstance(first, e.OUTSIDE_A_HAND) else made.hand or getattr(first, "hand", None)
    return StaffActivityRow(
        at=at,
        gaming_day=reader.site.day_of(at),
        recorded=reader.local(instant(entry.stamp.recorded)),
        part=part,
        what=_what(reader, entry, made.kind, is_struck),
        detail=", ".join(_particulars(reader, entry, first)) if part != "sign-in" else None,
        table=table or getattr(first, "table", None) or (hand and hand.partition(".")[0]),
        hand=reader.standing_hand(hand, made.position + 1),
        together_with=made.second if made.entered_by == person else made.entered_by,
        via=plain(entry.stamp.via),
        event=made.position,
    )


def _what(reader: Reader, entry: Entry, kind: str, is_struck: bool) -> str:
    first = entry.events[0]
    if isinstance(first, TermsApproved) and not first.tables:
        return "terms withdrawn"
    if isinstance(first, MispayFound) and first.mispay.corrects:
        return "mispay corrected"
    if not table_of_stream(entry.stream):
        return plain(kind)
    if is_struck:
        return f"{plain(entry.command.type)}, struck since"
    is_void = ".".join(entry.stream.split("/")[1:]) in reader.site.voided
    return plain(entry.command.type) + ", in a void session" * is_void


def _particulars(reader: Reader, entry: Entry, first: Event) -> list[str]:
    """Enough to know the entry by. Its hand's replay has the rest. A tally has no figure, since counts are blind."""
    if isinstance(first, DepartureNoted):
        return [noted_in_words(first, reader.site.currency)]
    if isinstance(first, e.TableOpened):
        return [f"{GAMES[first.game].title}: {rules_in_words(first.rules, reader.site.currency)}"]
    if isinstance(first, PlayerRegistered | PlayerRevised | PlayerErased):
        return list(dict.fromkeys(reader.directory.name(getattr(one, "player", "")) for one in entry.events))
    if isinstance(mispay := first.mispay if isinstance(first, MispayFound) else first, e.MispayRecorded):
        money, against = reader.site.currency.spoken, "recorded before" if mispay.corrects else "due"
        paid = f"{money(mispay.paid)} paid to {reader.directory.name(mispay.player)}"
        return [paid, f"{money(mispay.due)} {against}: {mispay.reason}"]
    if isinstance(first, VarianceSignedOff):
        return [first.drop, f"{over_or_short(first.variance, reader.site.currency)}: {first.reason}"]
    if isinstance(first, PlayerMerged):
        entries = reader.directory.register.of([first.player, first.into])
        return [
            " into ".join(
                entries[one].name if one in entries else "an erased player" for one in (first.player, first.into)
            )
        ]
    return _said_by(reader, _what_was_entered(entry))


def _what_was_entered(entry: Entry) -> object:
    """The first event, unless that only follows from the command, as a Cutter's split does from a close."""
    first = entry.events[0]
    if table_of_stream(entry.stream) and isinstance(entry.command, c.CloseTable | c.UnseatPlayer | c.VoidHand):
        return entry.command
    if table_of_stream(entry.stream) and isinstance(entry.command, c.PassBank):
        return next(event for event in entry.events if isinstance(event, e.BankPassed))
    return entry.events[1] if isinstance(first, e.HandStarted) else first


def _said_by(reader: Reader, entered: object) -> list[str]:
    def given(fields: Iterable[str]) -> dict[str, Any]:
        return {field: value for field in fields if (value := getattr(entered, field, None)) not in (None, "")}

    name, money = reader.directory.name, reader.site.currency.spoken
    cards: Sequence[str] = entered.cards if isinstance(entered, e.LayoutDealt) else ()
    return [
        *map(name, given(("player", "claimant")).values()),
        *map(show, [entered.card] if isinstance(entered, e.CardExposed) else cards),
        *(money(abs(amount)) for amount in given(_AMOUNTS).values()),
        *(f"banker {name(value)}" if field == "banker" else str(value) for field, value in given(_NAMED).items()),
        *(plain(str(code)) for code in given(_CODES).values()),
        *(value_in_words("reason", reason) for reason in given(("reason",)).values()),
    ]


def _about(reader: Reader, query: StaffActivityQuery) -> str:
    """Why a report may be empty, so that one which is signed is not taken for a clean record."""
    person = query.person or ""
    if member := reader.aggregates.staff().state.named(person):
        return f"{member.name} is a Cutter: search by Cutter for their hands." if member.role == "cutter" else ""
    has_recorded = spelled_as(person, recorded(reader, ENTRIES, "entered_by"))
    return "" if has_recorded else f"Nobody is known as {person}, on the staff or in the record."


STAFF_ACTIVITY = ReportDefinition(
    "A member of staff's activity",
    StaffActivityQuery,
    StaffActivityRow,
    staff_activity,
    "By the time played. Every entry that they made, approved or witnessed is here, whatever became of it.",
    pages_itself=True,
    by_time_played=True,
    near_names=near_staff,
    about=_about,
)
