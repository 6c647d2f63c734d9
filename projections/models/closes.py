"""Where in the log each day was closed."""

from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from cutbook.domain.house.day_close import DayClosed
from cutbook.projections.log.database import Database
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrence


class Close(NamedTuple):
    position: int
    through: str
    n: int = 0


CLOSES = ReadModel(name="closes", version=1, row=Close, indexes=("(through)",))


@CLOSES.fold
def _closed(event: DayClosed, happened: Occurrence[Any]) -> Iterator[Close]:
    yield Close(happened.position, event.day.isoformat())


def closed_at(database: Database, day: date | None) -> int | None:
    """The position of the close that closed a day, if it is closed."""
    sql = f"SELECT position FROM {CLOSES} WHERE through >= ? ORDER BY through LIMIT 1"
    return next((int(position) for (position,) in database.select(sql, [str(day)])), None) if day else None
