"""Reading on past damage to the log, which is for the verifier to name."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from cutbook.domain.record import envelope
from cutbook.domain.record.envelope import FORGED, Body, Row
from cutbook.domain.refusal import LaterRelease, Refusal
from cutbook.projections.log.database import Unavailable

Told = TypeVar("Told")


def readable(row: Row) -> Body | None:
    with suppress(Refusal):
        return envelope.read(row)
    return None


def unless_damaged(tell: Callable[[], Told]) -> Told | None:
    """For what is told from the rest of a session. Damage there should not hide the thing that it is told beside."""
    try:
        return tell()
    except (Unavailable, LaterRelease):
        raise
    except FORGED:
        return None
