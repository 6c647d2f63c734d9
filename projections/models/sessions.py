"""The sessions that each table has had: their openings, their closes, and any void."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cutbook.domain.house.sessions import SessionVoided
from cutbook.domain.table import events as e
from cutbook.domain.table.state import Table
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrence


class SessionStep(NamedTuple):
    """`kind` is opened, closed or voided. A session that takes late play closes more than once."""

    position: int
    table_name: str
    session: int
    kind: str
    day: str
    at: int
    via: str
    entered_by: str
    second: str | None
    detail: str | None  # the game, or why it was voided
    n: int = 0


SESSIONS = ReadModel(name="sessions", version=3, row=SessionStep, indexes=("(table_name)",), unversioned="sessions")


@SESSIONS.fold
def _opened(event: e.TableOpened, happened: Occurrence[Table]) -> Iterator[SessionStep]:
    yield _step(happened, event.table, event.session, "opened", event.game)


@SESSIONS.fold
def _closed(event: e.TableClosed, happened: Occurrence[Table]) -> Iterator[SessionStep]:
    yield _step(happened, happened.table, happened.after.session, "closed")


@SESSIONS.fold
def _voided(event: SessionVoided, happened: Occurrence[Any]) -> Iterator[SessionStep]:
    yield _step(happened, event.table, event.session, "voided", event.reason)


def _step(happened: Occurrence[Any], table: str, session: int, kind: str, detail: str | None = None) -> SessionStep:
    return SessionStep(
        position=happened.position,
        table_name=table,
        session=session,
        kind=kind,
        day=happened.day,
        at=happened.at,
        via=happened.stamp.via,
        entered_by=happened.stamp.by,
        second=happened.stamp.second,
        detail=detail,
    )
