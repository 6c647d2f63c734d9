"""The tables as their screens show them. Each is worked out once for each change, however many are watching."""

from collections.abc import Callable, Set
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple, TypeVar

import structlog

from cutbook.api.service.service import Service
from cutbook.domain.house.site import Site
from cutbook.domain.house.staff import Staff
from cutbook.domain.parsing import encode
from cutbook.domain.record.envelope import FORGED
from cutbook.domain.record.streams import SITE, STAFF, corrections_stream, table_of_stream
from cutbook.domain.record.versions import VERSIONS
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.events import EntryStruck, MispayRecorded
from cutbook.projections.log.application import Log
from cutbook.projections.log.database import Unavailable
from cutbook.projections.log.streams import Mark
from cutbook.projections.reader import Reader
from cutbook.projections.reports.debts import tables_with_open_mispays
from cutbook.projections.views import live

MOST_KEPT = 2000  # views that nobody wants just now
_WORTH_FOLLOWING = 20_000  # events; after more than this, it is quicker to forget everything
_MISPAY_OR_STRIKE = [name for name, version in VERSIONS.items() if version.event in (MispayRecorded, EntryStruck)]
_TICK = 10  # seconds

T = TypeVar("T")


class EncodedView(NamedTuple):
    version: int
    etag: str
    json: bytes


class Wanted(NamedTuple):
    """For the floor, the `summaries` of the tables known at position `floor_since`, and of any opened after it."""

    views: Set[str]
    summaries: Set[str]
    floor_since: int | None
    mispaid: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Glance:
    """The floor as of `mark`. `notices` changes whenever the site, or a correction to a hand, may have.

    `debts` changes whenever the tables that are `mispaid` may have, and `tick` whenever a tenure may have run out.
    """

    mark: Mark = field(default_factory=Mark)
    site: Site = field(default_factory=Site)
    staff: Staff = field(default_factory=Staff)
    notices: int = 0
    mispaid: frozenset[str] = frozenset()
    debts: Mark | None = None
    views: dict[str, EncodedView | Refusal] = field(default_factory=dict)
    summaries: dict[str, bytes | Refusal] = field(default_factory=dict)
    tick: int = 0


def glance(service: Service, last: Glance, wanted: Wanted) -> Glance:
    """Bring the `last` one up to date, at the cost of what has changed since. It is itself left as it was."""
    log, aggregates = service.log, service.aggregates
    mispaid = wanted.mispaid
    with service.database.reading():
        mark = log.head()
        changed = _streams_changed(log, last.mark, mark)
        site = aggregates.site().state if changed is None or SITE in changed else last.site
        staff = aggregates.staff().state if changed is None or STAFF in changed else last.staff
        reader = Reader(log, site, aggregates, service.clock())
        floor = set(wanted.summaries)
        debts = mark if _debts_may_differ(log, last.mark, changed) else last.debts
        views, summaries = {}, {}
        tick = int(reader.now.timestamp() // _TICK) if site.terms.limits_tenures else 0
        if changed is not None and (site.losses, tick) == (last.site.losses, last.tick):
            moved = {*map(table_of_stream, changed), *(mispaid ^ last.mispaid)}
            views = _without(last.views, moved)
            summaries = _without(last.summaries, moved)
        if wanted.floor_since is not None:
            since = changed if wanted.floor_since == last.mark.position else None
            since = log.streams_after(wanted.floor_since) if since is None else since
            floor.update(filter(None, map(table_of_stream, since)))
        views |= {name: _attempt(_view, reader, name, mispaid) for name in wanted.views - views.keys()}
        summaries |= {name: _attempt(_summary, reader, name, mispaid) for name in floor - summaries.keys()}
    if len(views) > len(wanted.views) + MOST_KEPT:
        views = _without(views, set(islice((name for name in views if name not in wanted.views), MOST_KEPT // 2)))
    noticed = changed is None or SITE in changed or _has_corrections(changed)
    notices = mark.position if noticed else last.notices
    return Glance(mark, site, staff, notices, mispaid, debts, views, summaries, tick)


def mispaid_tables(service: Service) -> frozenset[str]:
    """This needs the read models, so it is no part of a glance: play goes on whatever is wrong with them."""
    if not service.is_quick_to_catch_up():
        raise Unavailable("the read models are behind")
    with service.reading() as reader:
        return tables_with_open_mispays(reader)


def _streams_changed(log: Log, last: Mark, now: Mark) -> set[str] | None:
    """None where any of them may have."""
    if now == last:
        return set()
    follows = 0 < last.position < now.position <= last.position + _WORTH_FOLLOWING and log.still_has(last)
    return log.streams_after(last.position) if follows else None


def _has_corrections(streams: set[str]) -> bool:
    return any(stream.startswith(corrections_stream("")) for stream in streams)


def _debts_may_differ(log: Log, last: Mark, changed: set[str] | None) -> bool:
    if changed is None or _has_corrections(changed):
        return True
    rows = log.rows(last.position, names=_MISPAY_OR_STRIKE) if changed else ()
    return any(b'"mispay_recorded"' in row.stored for row in rows)  # its type, or what a strike took back


def _without(known: dict[str, T], names: Set[str | None]) -> dict[str, T]:
    rest = known.copy()
    for name in names:
        rest.pop(name or "", None)
    return rest


def _attempt(show: Callable[[Reader, str, Set[str]], T], reader: Reader, table: str, mispaid: Set[str]) -> T | Refusal:
    """One table's trouble is not the others'."""
    try:
        return show(reader, table, mispaid)
    except Unavailable:
        raise
    except Refusal as refusal:
        return refusal.with_traceback(None)
    except FORGED:
        structlog.get_logger().exception("fault", table=table)
        return Refusal("damaged_log", f"The record of table {table} makes no sense. Run `cutbook verify`.")


def _view(reader: Reader, table: str, mispaid: Set[str]) -> EncodedView:
    view = live.live_table(reader, table, mispaid)
    return EncodedView(view.version, view.etag, encode(view))


def _summary(reader: Reader, table: str, mispaid: Set[str]) -> bytes:
    return encode(live.summary(reader, table, mispaid))
