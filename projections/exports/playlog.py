"""A hand, a session or a period as a play log, which gives the same outcomes in an empty store.

It is the play as it stands, without struck entries or void sessions; and without counts, or any stream but a table's.
"""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from cutbook.domain.corrections.history import plain_command, standing
from cutbook.domain.parsing import encode
from cutbook.domain.record.envelope import Entry
from cutbook.domain.record.streams import session_stream
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.values import HandName, Label
from cutbook.projections.log.recorder import BEYOND
from cutbook.projections.models.hands import HANDS, NOT_STRUCK
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import Period
from cutbook.projections.reports.search import booked_in
from cutbook.projections.reports.sessions import session_named, session_spans, unknown_session


class PlayQuery(Period, frozen=True):
    hand: HandName | None = None
    session: str | None = None
    table: Label | None = None


def play_log(reader: Reader, query: PlayQuery) -> Iterator[bytes]:
    left_open = set[str]()
    for stream, after, upto in _spans(reader, query):
        table = stream.split("/")[1]
        for command in _commands(reader, standing(reader.log.stream(stream, after, upto))):
            if isinstance(command, c.OpenTable) and table in left_open:  # The period ended part-way through a session.
                yield encode(c.CloseTable(table=table, at=command.at)) + b"\n"
            (left_open.discard if isinstance(command, c.CloseTable) else left_open.add)(table)
            named = {"currency": reader.site.currency.code} if isinstance(command, c.OpenTable) else {}
            yield encode(replace(command, table=table, **named)) + b"\n"


def _commands(reader: Reader, entries: Iterable[Entry]) -> Iterator[c.AnyCommand]:
    """Play that begins part-way through a session, as late play does, opens the table and carries its position.

    So does play after a gap or a restated bank, since a file cannot stand in for the two people who counted.
    """
    has_hand = False
    for index, entry in enumerate(entries):
        first, at = entry.events[0], entry.stamp.at
        resumed = isinstance(first, e.PositionCarried) and first.late_reason is not None
        if recounted := isinstance(first, e.BankRestated | e.GapRecorded):
            yield c.CloseTable(at=at)
        if (resumed := resumed or recounted) or (index == 0 and isinstance(first, e.HandStarted)):
            version = entry.version - (not resumed)
            start = reader.aggregates.of_stream(entry.stream, reader.site.currency, version).state.table
            yield c.OpenTable(start.game, start.cutter, start.rules, at=at)
            yield c.CarryOver(
                start.seats,
                start.banker,
                bank=start.bank,
                box=0 if recounted else start.box,  # That close has split it.
                deals=start.deals,
                hands=start.hands,
                limits=start.limits,
                tied=start.tied,
                at=at,
            )
        has_hand = isinstance(first, e.HandStarted) or (has_hand and not resumed)
        before_the_close = isinstance(first, e.MispayRecorded | e.IrregularityNoted) and not has_hand
        if not (resumed or before_the_close or isinstance(first, e.CashCounted)):
            yield replace(plain_command(entry), at=at, key=entry.stamp.key)


def _spans(reader: Reader, query: PlayQuery) -> Iterator[tuple[str, int, int | None]]:
    """Each session's stream, with the version after which the play wanted begins and the one at which it ends."""
    if query.hand:
        history = reader.history(query.hand)
        first, last = history.steps[0].entry, history.steps[-1].entry
        yield first.stream, first.version - 1, last.rows[-1].version
        return
    if query.session:
        if not reader.log.exists(stream := session_stream(*session_named(query.session))):
            raise unknown_session(query.session)
        yield stream, 0, None
        return
    if query.table and query.table not in reader.tables():
        raise Refusal("unknown_table", f"Table {query.table} has never been opened.")
    whole = not (query.first_day or query.last_day)
    # One that was opened beside another closes first, and so goes first.
    for one in sorted(
        session_spans(reader, query.table), key=lambda one: one.first_close.position if one.first_close else BEYOND
    ):
        if not one.void and (span := (0, None) if whole else _in_period(reader, one.name, query)):
            yield session_stream(one.opening.table_name, one.session), *span


def _in_period(reader: Reader, session: str, query: Period) -> tuple[int, int | None] | None:
    hands = f"FROM {HANDS} h WHERE hand > ? AND hand < ? AND {NOT_STRUCK}"
    names = [f"{session}.", f"{session}/"]
    condition, days = booked_in(query)
    select = reader.database.select
    first, last = select(f"SELECT MIN(version), MAX(version) {hands} AND {condition}", [*names, *days])[0]
    if first is None:
        return None
    earliest, following = select(
        f"SELECT MIN(version), MIN(CASE WHEN version > ? THEN version END) {hands}", [last, *names]
    )[0]
    return 0 if first == earliest else first - 1, following and following - 1
