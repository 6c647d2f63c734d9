"""Reading one hand's history out of its session's stream."""

from cutbook.domain.corrections.history import HandHistory, history_of
from cutbook.domain.money import Currency
from cutbook.domain.record.envelope import FORGED, read
from cutbook.domain.record.streams import stream_of_hand
from cutbook.domain.refusal import LaterRelease
from cutbook.domain.table.events import EntryStruck
from cutbook.projections.log.application import Log
from cutbook.projections.log.database import Unavailable

_HANDS_PAGE = 150


def history_from(log: Log, hand: str, starts: int, currency: Currency) -> HandHistory:
    """A history reads on into the next hands, for strikes that reach back. Damage to those is not this hand's."""
    stream = stream_of_hand(hand)
    try:
        return history_of(log.stream(stream, starts - 1, page=_HANDS_PAGE), currency)
    except (Unavailable, LaterRelease):
        raise
    except FORGED:
        if (following := _next_start_that_stands(log, stream, starts)) is None:
            raise
    return history_of(log.stream(stream, starts - 1, upto=following - 1), currency)


def _next_start_that_stands(log: Log, stream: str, starts: int) -> int | None:
    following = None
    for row in log.events.get(stream, gt=starts):
        if following is None and row.name.startswith("hand_started."):
            following = row.version
        elif following and row.name.startswith("entry_struck."):
            event = read(row).event
            if isinstance(event, EntryStruck) and event.version <= following:
                return None
    return following
