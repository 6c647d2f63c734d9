"""What did not go as it should."""

from collections import Counter
from datetime import date, datetime, timedelta
from typing import get_args

import msgspec

from cutbook.domain.house.shifts import ShiftsSet
from cutbook.domain.house.terms import DepartureKind, RuleDeparture
from cutbook.domain.values import Label, Name
from cutbook.projections.models.exception_record import ExceptionKind, ExceptionRecord
from cutbook.projections.models.exceptions import EXCEPTIONS
from cutbook.projections.models.instants import moment
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import Balance, Query, ReportDefinition, ReportRow, Tally, as_day, where
from cutbook.projections.views.departures import departure_in_words
from cutbook.projections.views.words import SETTLED, counted, over_or_short


class ExceptionQuery(Query, frozen=True):
    table: Label | None = None
    person: Name | None = None
    kind: ExceptionKind | None = None


class ExceptionRow(ReportRow, frozen=True):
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


class PersonRow(ReportRow, frozen=True):
    person: str
    kind: str
    count: Tally
    amount: Balance


def exceptions(reader: Reader, query: ExceptionQuery) -> list[ExceptionRow]:
    return [
        ExceptionRow(
            gaming_day=date.fromisoformat(one.day),
            at=reader.local(one.at),
            recorded=reader.local(one.recorded),
            person=one.entered_by,
            second=one.second,
            kind=one.kind,
            table=one.table_name,
            hand=reader.standing_hand(one.hand, one.position),
            for_day=as_day(one.for_day),
            amount=one.amount,
            detail=f"struck: {detail(reader, one)}" if one.sign < 0 else detail(reader, one),
        )
        for one in _standing(reader, query)
    ]


def by_person(reader: Reader, query: ExceptionQuery) -> list[PersonRow]:
    counts, amounts = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for one in _standing(reader, query):
        counts[one.entered_by, one.kind] += one.sign
        amounts[one.entered_by, one.kind] += one.amount
    return [PersonRow(*key, count=counts[key], amount=amounts[key]) for key in sorted(counts)]


def _standing(reader: Reader, query: ExceptionQuery) -> list[ExceptionRecord]:
    """What is struck within the period is left out. A strike of another period's exception counts as minus one."""
    condition, parameters = where(
        query.days, table_name=query.table, entered_by=query.person, kind=query.kind, shift=query.shift
    )
    sql = f"SELECT * FROM {EXCEPTIONS} WHERE {condition} ORDER BY day, position, n"
    found = list(map(ExceptionRecord._make, reader.database.select(sql, parameters)))
    signs = Counter[tuple[int, str]]()
    for one in found:
        signs[one.origin, one.kind] += one.sign
    return [one for one in found if signs[one.origin, one.kind]]


def detail(reader: Reader, one: ExceptionRecord) -> str:
    money = reader.site.currency.spoken
    due, actual, player = money(one.due), money(one.actual), reader.directory.name(one.player or "")
    words = reader.directory.worded(one.words or "")
    other_time = f"{reader.local(one.other_time or 0):%Y-%m-%d %H:%M}"
    match one.kind, one.cause:
        case "mispay" | "mispay_corrected", _:
            cut = "" if one.cut is None else f", with a cut of {money(one.cut)}"
            instead = f"{due} due" if one.kind == "mispay" else f"where the mispay had {due}"
            return f"{actual} paid to {player}{cut}, {instead}: {one.reason}"
        case "debt_settled", how:
            party = player or "the house"
            return f"a debt {'of' if one.amount < 0 else 'to'} {party}, {SETTLED[how or '']}: {one.reason}"
        case "goodwill", case:
            return f"paid to {player}, for case {case}"
        case "own_hand_approved", _:
            return f"approved an amendment to a hand that they had entered or approved: {one.reason}"
        case "late_entry", None:
            minutes = (moment(one.recorded) - moment(one.at)) // timedelta(minutes=1)
            return f"recorded {minutes:,} minutes after it was played"
        case "before_opening", _:
            return f"timed before its session opened, at {other_time}"
        case "clock_went_back", _:
            return f"the store's clock went back: the entry before was recorded at {other_time}"
        case kind, terms if kind in get_args(DepartureKind):
            who = one.player or "" if kind == "cutter_not_on_staff" else player
            differences = msgspec.json.decode(one.words or "[]", type=list[RuleDeparture])
            told = departure_in_words(kind, who, terms, differences, reader.site.currency)
            return f"in session {one.table_name}.{one.actual}, {told}"
        case "overlong_tenure", _:
            return f"{player} has held the bank since {other_time}, beyond the limit of {counted(one.due, 'minute')}"
        case "policy_change", "retention_years":
            return f"a player's entry is kept for {one.actual} years after their last play; it had been {one.due}"
        case "policy_change", "funding_threshold":
            return f"the threshold for large funding is {actual}; it had been {due}"
        case "policy_change", "drop_tolerance":
            return f"a drop's variance is signed off above {actual}; it had been {due}"
        case "policy_change", "shifts":
            return f"the shifts are now {msgspec.json.decode(one.words or '', type=ShiftsSet)}"
        case "policy_change", policy:
            return f"{str(policy).replace('_', ' ')}: turned {'on' if one.actual else 'off'}"
        case "log_went_back", _:
            return f"the log went back: what had been events {one.actual:,} to {one.due:,} was lost"
        case "new_origin", previous:
            return f"checkpoints have a new origin, which parts from {previous} after event {one.actual:,}"
        case "repaired_tap", fate:
            return f"tapped by {one.player}, and {str(fate).replace('_', ' ')}: {words} Reason: {one.reason}"
        case "taps_taken_over", _:
            return f"tapped by {one.player}, and taken over by {one.entered_by}: {words}"
        case "imported_anyway", other:
            return f"play was imported into session {one.table_name}.{one.actual}, though it differs from {other}"
        case "session_voided", _:
            return f"session {one.table_name}.{one.actual} is void, and its postings are reversed: {one.reason}"
        case "variance", what:
            return f"the {what} held {actual}, not {due}"
        case "bank_restated", _:
            return f"{player}'s bank was restated from {due} to {actual}, as counted: {one.reason}"
        case "gap", _:
            box = (
                f", and the Cutter's box {'rose' if one.cut > 0 else 'fell'} by {money(abs(one.cut))}"
                if one.cut
                else ""
            )
            return f"play since {other_time} was not recorded; the bank went from {due} to {actual}{box}: {one.reason}"
        case "left_out_of_drop", _:
            return f"the box of drop {one.words} is said to have been emptied at {other_time}, so this is in no drop"
        case "drop_variance", "drop_counted":
            return f"drop {one.words} held {actual}, not {due}"
        case "drop_variance", _:
            return f"drop {one.words} held {actual}; with what was recorded since its count, {due} is expected"
        case "variance_signed_off", _:
            return f"drop {one.words}, {over_or_short(one.actual, reader.site.currency)}: {one.reason}"
        case "drop_split", other:
            return f"the pull of drop {one.words} was entered after {other} had been counted, and takes part of that"
        case "count_replaced", _:
            return f"changed their own count of drop {one.words}, before the second was made"
        case "counts_differed", _:
            return f"the two counts of drop {one.words} differed"
        case "recount", _:
            return f"drop {one.words}, which had been counted at {actual}, is to be counted again: {one.reason}"
        case "pull_withdrawn", _:
            return f"the pull of drop {one.words} is withdrawn: {one.reason}"
        case "late_entry", "day_closed":
            return "its day had closed"
        case "carry_over", _:
            return "a position was carried to the table"
        case "clock_change", _:
            was = f"{one.old_timezone} and {one.old_day_starts}"
            return f"the clock was set to {one.timezone}, with days starting at {one.day_starts}; it had been {was}"
    return ": ".join(filter(None, [one.cause and one.cause.replace("_", " "), one.reason]))


EXCEPTIONS_REPORT = ReportDefinition(
    "Exceptions", ExceptionQuery, ExceptionRow, exceptions, "A void layout is ordinary, and is not listed."
)
BY_PERSON = ReportDefinition("Exceptions by person", ExceptionQuery, PersonRow, by_person)
