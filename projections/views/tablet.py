"""What the tablet's own copy of the rules plays on from. It is no part of the stable interface."""

from cutbook.domain.table import events as e
from cutbook.domain.table.session import Events, Session
from cutbook.domain.table.state import Table
from cutbook.domain.values import Value
from cutbook.projections.log.application import Log
from cutbook.projections.log.recent_hands import recent_entries
from cutbook.projections.log.streams import StreamState

_HANDS_TO_A_DEAL = 3  # A hand may be void before its deal.


class Strikable(Value, frozen=True):
    version: int
    events: Events


class Tablet(Value, frozen=True):
    """A session: `table` is as it was before the first `strikable` entry.

    `earlier` entries reach back to the last deal, if those do not. `struck` is what the last entry took back.
    """

    table: Table
    seated: list[str]  # in order, which a script's objects do not keep for a name that is a number
    version: int
    strikable: list[Strikable]
    earlier: tuple[Events, ...] = ()
    struck: Events = ()


def of_session(session: Session, earlier: tuple[Events, ...] = (), struck: Events = ()) -> Tablet:
    table = session.strikable[0].before if session.strikable else session.table
    strikable = [Strikable(one.version, one.events) for one in session.strikable]
    return Tablet(table, list(table.seats), session.version, strikable, earlier, struck)


def of_stream(log: Log, current: StreamState[Session]) -> Tablet:
    session = current.state
    last = current.last.table_events if current.last else ()
    earlier = [last] if last and not session.strikable and not isinstance(last[0], e.EntryStruck) else []
    if _may_lack_payments(session):
        until = session.strikable[0].version if session.strikable else session.version + 1
        recent = recent_entries(log, current, _HANDS_TO_A_DEAL)
        earlier = [entry.table_events for entry in recent if entry.version < until] or earlier
    struck = current.before.strikable[-1].events if last and isinstance(last[0], e.EntryStruck) else ()
    return of_session(session, tuple(earlier), struck)


def _may_lack_payments(session: Session) -> bool:
    """Whether money may have moved since the last deal, and before the entries that can be struck."""
    if any(type(one.events[0]) in (e.LayoutDealt, e.PilesDealt) for one in session.strikable):
        return False
    start = session.strikable[0].before if session.strikable else session.table
    only_bets_so_far = start.hand and start.hand.phase in ("betting", "exposing") and not start.hand.exposed
    return start.hands > 0 and not only_bets_so_far
