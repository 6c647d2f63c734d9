"""A clock for simulated play."""

from dataclasses import dataclass
from datetime import datetime

from cutbook.api.service.service import wall_clock


@dataclass
class SettableClock:
    """It stands still at `now`. With none, it tells the real time."""

    now: datetime | None = None

    def __call__(self) -> datetime:
        return self.now or wall_clock()
