"""What is unfinished, for the close of a day and for the handover of a shift."""

from collections.abc import Iterator
from datetime import date, datetime

from cutbook.domain.house.day_close import OutstandingNoted, Unfinished, UnfinishedKind
from cutbook.domain.house.site import ONE_DAY
from cutbook.domain.money import Currency
from cutbook.domain.record.envelope import Entry, read
from cutbook.domain.table.state import Table
from cutbook.domain.values import Value
from cutbook.projections.drop_boxes import EVER, DropBoxes, Span, StandingDrop
from cutbook.projections.models.closes import closed_at
from cutbook.projections.models.instants import instant
from cutbook.projections.reader import Reader
from cutbook.projections.reports.cases import CaseQuery, cases, pending_amendments
from cutbook.projections.reports.debts import OwedQuery, owed
from cutbook.projections.reports.report import Query
from cutbook.projections.views.words import counted, over_or_short


class TableHandedOver(Value, frozen=True):
    """`bank` and `box` are as recorded. Each variance is what counts have found since."""

    table: str
    game: str
    banker: str | None
    bank: int
    bank_variance: int
    cutter: str | None
    box: int
    box_variance: int
    players: int
    hand: str | None


class Handover(Value, frozen=True):
    """The room as it stands. `names` has today's name for each registered player in it."""

    made_at: datetime
    gaming_day: date
    shift: str
    tables: list[TableHandedOver]
    unfinished: list[Unfinished]
    names: dict[str, str]


def handover(reader: Reader) -> Handover:
    site, now = reader.site, reader.now
    tables = [
        TableHandedOver(
            table=table.table,
            game=table.game,
            banker=table.banker,
            bank=table.bank,
            bank_variance=table.bank_variance,
            cutter=table.cutter,
            box=table.box,
            box_variance=table.box_variance,
            players=len(table.seats),
            hand=table.hand.name if table.hand else None,
        )
        for table, _ in _open_tables(reader)
    ]
    rest = list(_away_from_the_felt(reader, site.open_day(now)))
    names = names_in(reader, rest) | reader.directory.names(one.banker for one in tables if one.banker)
    return Handover(now.astimezone(site.zone), site.day_of(now), site.shift_of(now), tables, rest, names)


def unfinished(reader: Reader, through: date) -> list[Unfinished]:
    """What stands open now, and began by the end of a gaming day."""
    tables = [(table, opened) for table, opened in _open_tables(reader) if opened <= through]
    return [
        *(Unfinished("open_table", table.table, opened) for table, opened in tables),
        *(Unfinished("hand_in_play", table.hand.name) for table, _ in tables if table.hand),
        *_away_from_the_felt(reader, through),
    ]


def unfinished_drops(reader: Reader) -> list[StandingDrop]:
    """The last close noted those that it left, so the drops of other closed days are not read."""
    closed_through = reader.site.closed_through
    position = closed_at(reader.database, closed_through)
    noted = noted_in(reader.log.entry_holding(position)) if position else None
    left = [one for one in noted.outstanding if one.kind in ("not_counted", "not_signed_off")] if noted else []
    return DropBoxes(reader.database).unfinished(closed_through, {one.since for one in left if one.since})


def noted_in(close: Entry) -> OutstandingNoted | None:
    """The first release noted nothing, and kept no drops."""
    return next((event for event in close.events if isinstance(event, OutstandingNoted)), None)


def names_in(reader: Reader, items: list[Unfinished]) -> dict[str, str]:
    return reader.directory.names(name for item in items for name in (item.debtor, item.creditor) if name)


def in_words(item: Unfinished, names: dict[str, str], currency: Currency) -> str:
    """What there is to say of it, after its subject."""
    amount = currency.spoken(item.amount or 0)
    entries = counted(item.entries or 0, "entry", "entries")
    debtor, creditor = (names.get(name or "", name) for name in (item.debtor, item.creditor))
    return {
        "open_table": f"open since {item.since}",
        "hand_in_play": "not ended",
        "not_pulled": f"{amount} expected, since {item.since}",
        "not_counted": f"of {item.since}",
        "not_signed_off": f"of {item.since}, {over_or_short(item.amount or 0, currency)}",
        "unsent_play": f"{entries}, since {item.since}",
        "lost_entries": f"{entries}, since {item.since}",
        "findings": "its latest verification found faults",
        "debt": f"{debtor} owes {creditor} {amount}, since {item.since}",
        "case": f"opened on {item.since}" + f", for {amount}" * bool(item.amount),
        "amendment": f"proposed on {item.since}",
    }[item.kind]


def how_far_verified(verified: int, events: int) -> str:
    if not verified:
        return f"No server has verified any of the log's {events:,} events."
    return f"The log is verified through event {verified:,} of {events:,}."


def _open_tables(reader: Reader) -> Iterator[tuple[Table, date]]:
    """Each with the gaming day on which it opened."""
    for current in map(reader.latest_session, reader.tables()):
        if current.state.table.open and (stamp := read(next(reader.log.events.get(current.stream, limit=1))).stamp):
            yield current.state.table, stamp.day


def _away_from_the_felt(reader: Reader, through: date) -> Iterator[Unfinished]:
    yield from _of_the_drop(reader, through)
    site = reader.site
    for one in site.unsent:
        if (since := site.day_of(one.since)) <= through:
            yield Unfinished("unsent_play", one.table, since, entries=one.entries)
    if lost := [one for one in site.lost_entries if site.day_of(one.at) <= through]:
        yield Unfinished("lost_entries", "the log", site.day_of(min(one.at for one in lost)), entries=len(lost))
    for debt in owed(reader, OwedQuery()):
        if debt.since <= through:
            yield Unfinished(
                "debt", debt.hand, debt.since, amount=debt.amount, debtor=debt.debtor, creditor=debt.creditor
            )
    for case in cases(reader, CaseQuery(last_day=through)):
        yield Unfinished("case", case.case, site.day_of(case.opened), amount=case.amount or None)
    for proposal in pending_amendments(reader, Query(last_day=through)):
        yield Unfinished("amendment", proposal.hand, site.day_of(proposal.proposed))


def _of_the_drop(reader: Reader, through: date) -> Iterator[Unfinished]:
    """Of a box that has never been pulled, only the open days count: its site may have kept no drop before."""
    site = reader.site
    boxes = DropBoxes(reader.database)
    open_from = instant(site.start_of(site.closed_through + ONE_DAY)) - 1 if site.closed_through else EVER
    for table in reader.tables():
        after = boxes.unpulled(table).after
        span = Span(table, open_from if after == EVER else after, instant(site.start_of(through + ONE_DAY)) - 1)
        if (amount := boxes.total(span)) > 0 and (first := boxes.first_cash_at(span)) is not None:
            yield Unfinished("not_pulled", table, site.day_of(reader.local(first)), amount=amount)
    for one in sorted(unfinished_drops(reader), key=lambda one: one.variance is not None):
        if (day := date.fromisoformat(one.last.own_day)) <= through:
            kind: UnfinishedKind = "not_counted" if one.variance is None else "not_signed_off"
            yield Unfinished(kind, one.name, day, amount=one.variance)
