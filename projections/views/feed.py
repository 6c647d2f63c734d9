"""The log as a feed, a page at a time."""

from datetime import date, datetime
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from cutbook.domain.house.staff import CredentialIssued, PasswordSet
from cutbook.domain.record import envelope
from cutbook.domain.record.versions import AnyEvent
from cutbook.domain.values import Value
from cutbook.projections.log.application import Log

LARGEST_PAGE = 1000
PageSize = Annotated[int, Meta(ge=1, le=LARGEST_PAGE)]


class FeedQuery(Value, frozen=True):
    after: Annotated[int, Meta(ge=0, le=10**15, description="The position last seen")] = 0
    limit: PageSize = 100


class FeedItem(Value, frozen=True):
    """`entry` is the position of the first event of the same command."""

    position: int
    stream: str
    version: int
    name: str
    hash: str
    entry: int
    entered_by: str
    second: str | None
    via: envelope.Via
    at: datetime
    recorded: datetime
    gaming_day: date
    event: AnyEvent


class Feed(Value, frozen=True):
    """Ask again with `after` set to `next`."""

    events: list[FeedItem]
    next: int


def feed(log: Log, query: FeedQuery) -> Feed:
    start = log.entry_of(query.after + 1)
    items: list[FeedItem] = []
    for entry in log.entries(start - 1, page=query.limit + 50) if start else ():
        stamp = entry.stamp
        for row, event in zip(entry.rows, entry.events, strict=True):
            if row.position > query.after:
                shown = (
                    replace(event, digest="withheld") if isinstance(event, PasswordSet | CredentialIssued) else event
                )
                where = (row.position, row.stream, row.version, row.name, row.hash.hex(), entry.position)
                items.append(
                    FeedItem(*where, stamp.by, stamp.second, stamp.via, stamp.at, stamp.recorded, stamp.day, shown)
                )
        if len(items) >= query.limit:
            break
    del items[query.limit :]
    return Feed(items, items[-1].position if items else query.after)
