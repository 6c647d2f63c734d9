"""The sessions that each table has had."""

from collections.abc import Iterator
from typing import NamedTuple

from cutbook.domain.table import events as e
from cutbook.domain.table.state import Table
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrence


class SessionOpening(NamedTuple):
    position: int
    table_name: str
    session: int
    n: int = 0


SESSIONS = ReadModel(name="sessions", version=2, row=SessionOpening, indexes=("(table_name)",), unversioned="sessions")


@SESSIONS.fold
def _opened(event: e.TableOpened, happened: Occurrence[Table]) -> Iterator[SessionOpening]:
    yield SessionOpening(happened.position, event.table, event.session)
