"""What was lost when the log went back, in words."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import groupby, islice

from cutbook.domain.aggregate import Event
from cutbook.domain.house.losses import LogWentBack, LostEntry
from cutbook.domain.house.site import Site
from cutbook.domain.house.staff import StaffChanged, StaffEvent
from cutbook.domain.record import envelope
from cutbook.domain.record.envelope import FORGED, Entry, Row
from cutbook.domain.record.streams import table_of_stream
from cutbook.domain.table.session import Session
from cutbook.domain.values import Value
from cutbook.projections.log.damage import readable, unless_damaged
from cutbook.projections.reader import Reader
from cutbook.projections.views.words import counted, narrate

MOST_NAMED = 1000  # entries of one loss


class LostLine(Value, frozen=True):
    """`loss` counts the losses from 1, and `position` is where the entry was. `command` is its JSON, if it was play."""

    loss: int
    position: int
    at: datetime
    entered_by: str
    table: str | None
    hand: str | None
    words: str
    command: str | None


class Losses(Value, frozen=True):
    """What no supervisor has reviewed yet. `warning` is null if there is nothing."""

    warning: str | None
    entries: list[LostLine]


def loss_of(reader: Reader, rows: list[Row]) -> LogWentBack:
    """`rows` are those that a process remembers and the log no longer has. There may be gaps between them."""
    sessions: dict[str, Session | None] = {}
    entries = (_told(reader, entry, sessions, rows[0].position) for entry in _whole_entries(rows))
    return LogWentBack(rows[0].position, rows[-1].position, tuple(islice(entries, MOST_NAMED)))


def losses(site: Site) -> Losses:
    lines = [
        LostLine(
            loss=number,
            position=one.position,
            at=one.at.astimezone(site.zone),
            entered_by=one.entered_by,
            table=table_of_stream(one.stream),
            hand=one.hand,
            words=one.words,
            command=one.command,
        )
        for number, loss in enumerate(site.losses, 1)
        for one in loss.entries
    ]
    return Losses(warning(site), lines)


def warning(site: Site) -> str | None:
    tables = sorted({name for one in site.lost_entries if (name := table_of_stream(one.stream))})
    return _has_lost(site, site.lost_entries, f" (with play at {', '.join(tables[:20])})" * bool(tables))


def table_warning(site: Site, table: str, version: int) -> str | None:
    if said := _has_lost(site, site.lost_at(table), " at this table"):
        return said + " What is shown to collect and pay was settled before that." * (version < site.losses[-1].first)
    return None


def _has_lost(site: Site, lost: list[LostEntry], where: str) -> str | None:
    if not lost:
        return None
    since = min(one.at for one in lost).astimezone(site.zone)
    entries = counted(len(lost), "entry", "entries")
    return f"The record has gone back, and has lost {entries}{where}, from {since:%d %b, %H:%M} on."


def _whole_entries(rows: list[Row]) -> Iterator[Entry]:
    for _, together in groupby(rows, key=lambda row: body.entry if (body := readable(row)) else 0):
        with suppress(*FORGED):
            yield from envelope.entries(together)


def _told(reader: Reader, entry: Entry, sessions: dict[str, Session | None], first_lost: int) -> LostEntry:
    """`sessions` are the tables as the entries before left them, where that is known."""
    first = entry.events[0]
    stamp = entry.stamp
    hand = None
    command = None
    words = _named(first, entry.stream)
    if table_of_stream(entry.stream):
        command = bytes(stamp.command).decode()
        before = sessions[entry.stream] if entry.stream in sessions else _kept_before(reader, entry, first_lost)
        sessions[entry.stream] = None
        if before and before.version == entry.version - 1:
            sessions[entry.stream] = after = before.after(entry.events)
            in_play = before.table.hand or after.table.hand
            hand = in_play.name if in_play else None
            words = " ".join(narrate(before.table, entry.table_events))
    return LostEntry(entry.position, entry.rows[0].hash.hex(), entry.stream, hand, stamp.by, stamp.at, command, words)


def _named(event: Event, stream: str) -> str:
    subject = event.name if isinstance(event, StaffEvent) else stream.partition("/")[2]
    if isinstance(event, StaffChanged):
        subject += f", to {event.role}" if event.active else ", deactivated"
    return ": ".join(filter(None, [event.type.replace("_", " ").capitalize(), subject]))


def _kept_before(reader: Reader, entry: Entry, first_lost: int) -> Session | None:
    kept = unless_damaged(lambda: reader.aggregates.of_stream(entry.stream, reader.site.currency, entry.version - 1))
    return kept.state if kept and kept.position < first_lost else None
