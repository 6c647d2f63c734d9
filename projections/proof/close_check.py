"""Holding the figures of each day's close against the play that the verifier has decided again."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date

from cutbook.domain.house.day_close import DayClosed
from cutbook.domain.record.envelope import Row
from cutbook.projections.log.database import Database
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS, TenureMovement
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.mismatches import mismatches

_FIGURES = ("hands", "staked", "revenue")


class CloseCheck:
    """What came up to position `after` is taken from the read models."""

    def __init__(self, database: Database, after: int) -> None:
        self._database, self._after = database, after
        self._open_days = defaultdict[str, Counter[str]](Counter)

    def follow(self, movements: Iterable[TenureMovement]) -> None:
        for movement in movements:
            day = self._open_days[movement.day]
            day["hands"] += movement.hands
            day["staked"] += movement.staked
            day["revenue"] += movement.house_share + movement.fees

    def check(self, row: Row, closed: DayClosed, closed_before: date | None) -> list[Finding]:
        totals = self._played_earlier(closed_before, closed.day)
        for day in [day for day in self._open_days if date.fromisoformat(day) <= closed.day]:
            totals.update(self._open_days.pop(day))
        recorded = {name: getattr(closed, name) for name in _FIGURES}
        played = {name: totals[name] for name in _FIGURES}
        if recorded == played:
            return []
        return [Finding.at(row, "days", f"in the close of {closed.day}").of(mismatches(recorded, played))]

    def _played_earlier(self, closed_before: date | None, through: date) -> Counter[str]:
        if not self._after:
            return Counter()
        sql = f"""SELECT SUM(hands), SUM(staked), SUM(house_share + fees) FROM {TENURE_MOVEMENTS}
            WHERE day > ? AND day <= ? AND position + 0 <= ?"""  # The + keeps it on the index of days.
        ((hands, staked, revenue),) = self._database.select(sql, [str(closed_before or ""), str(through), self._after])
        return Counter(hands=hands or 0, staked=staked or 0, revenue=revenue or 0)
