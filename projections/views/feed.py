"""The log as a feed, a page at a time."""

from datetime import date, datetime
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from cutbook.domain.aggregate import Event
from cutbook.domain.corrections.cases import CaseEvent
from cutbook.domain.corrections.events import AmendmentApproved, AmendmentProposed, AmendmentRejected, HandDisputed
from cutbook.domain.house.day_close import AccountCodesSet, DayClosed, OutstandingNoted
from cutbook.domain.house.drops import DropEvent, DropTallied
from cutbook.domain.house.losses import LogWentBack, LossReviewed
from cutbook.domain.house.players import PlayerEvent
from cutbook.domain.house.policies import FigureSet, PolicySet
from cutbook.domain.house.staff import CredentialIssued, PasswordSet, StaffEvent
from cutbook.domain.house.terms import DepartureNoted
from cutbook.domain.record.envelope import Entry, Row, Via
from cutbook.domain.record.versions import AnyEvent
from cutbook.domain.values import Value
from cutbook.projections.log.aggregates import Aggregates
from cutbook.projections.log.application import Log
from cutbook.projections.views.words import WITHHELD

LARGEST_PAGE = 1000
_OF_THE_HOUSE = DayClosed | PolicySet | FigureSet | LogWentBack | LossReviewed | DepartureNoted
_OF_THE_COUNT = DropEvent | OutstandingNoted | AccountCodesSet
_NOT_PLAY = _OF_THE_COUNT | CaseEvent | HandDisputed | StaffEvent | PlayerEvent | _OF_THE_HOUSE
PageSize = Annotated[int, Meta(ge=1, le=LARGEST_PAGE)]


class FeedQuery(Value, frozen=True):
    after: Annotated[int, Meta(ge=0, le=10**15, description="The position last seen")] = 0
    limit: PageSize = 100


class Withheld(Event, frozen=True, tag="withheld"):
    """In place of an event that the caller's role may not read."""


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
    via: Via
    at: datetime
    recorded: datetime
    gaming_day: date
    event: AnyEvent | Withheld


class Feed(Value, frozen=True):
    """Ask again with `after` set to `next`."""

    events: list[FeedItem]
    next: int


def feed(log: Log, query: FeedQuery, *, only_play: bool) -> Feed:
    """With `only_play`, cases, people and the house's own figures are withheld. Every position is still there."""
    start = log.start_of_entry(query.after + 1)
    items: list[FeedItem] = []
    for entry in log.entries(start - 1, page=query.limit + 50) if start else ():
        for row, event in zip(entry.rows, entry.events, strict=True):
            if row.position > query.after:
                shown = _only_play(log, event) if only_play else _without_secrets(log, event)
                item = _item(entry, row, shown)
                items.append(_unnamed(item) if isinstance(shown, Withheld) else item)
        if len(items) >= query.limit:
            break
    del items[query.limit :]
    return Feed(items, items[-1].position if items else query.after)


def _item(entry: Entry, row: Row, event: AnyEvent | Withheld) -> FeedItem:
    stamp = entry.stamp
    return FeedItem(
        position=row.position,
        stream=row.stream,
        version=row.version,
        name=row.name,
        hash=row.hash.hex(),
        entry=entry.position,
        entered_by=stamp.by,
        second=stamp.second,
        via=stamp.via,
        at=stamp.at,
        recorded=stamp.recorded,
        gaming_day=stamp.day,
        event=event,
    )


def _unnamed(item: FeedItem) -> FeedItem:
    return replace(item, stream=WITHHELD, version=0, name=WITHHELD, entered_by=WITHHELD, second=None)


def _without_secrets(log: Log, event: AnyEvent) -> AnyEvent | Withheld:
    if isinstance(event, DropTallied) and Aggregates(log).drop(event.drop).state.count is None:
        return Withheld()  # Whoever reads this may be the second to count.
    return replace(event, digest=WITHHELD) if isinstance(event, PasswordSet | CredentialIssued) else event


def _only_play(log: Log, event: AnyEvent) -> AnyEvent | Withheld:
    if isinstance(event, _NOT_PLAY):
        return Withheld()
    if isinstance(event, AmendmentProposed | AmendmentApproved | AmendmentRejected):
        for_a_case = Aggregates(log).corrections(event.hand).state.proposal(event.number).case
        event = replace(event, reason=WITHHELD) if for_a_case else event  # Its reason is the case's ruling.
    return replace(event, case=None) if isinstance(event, AmendmentProposed | AmendmentApproved) else event
