"""Simulated play measured against the exact odds."""

from collections import defaultdict
from dataclasses import dataclass
from math import sqrt
from random import Random

from cutbook.domain.values import GameName, Rules, Value
from cutbook.ops.simulation.table import TABLE_NAMES, SimulatedTable
from cutbook.projections.log.progress import Progress, unwatched


class MeasuredFigure(Value, frozen=True):
    """`low` to `high` is the 95 % confidence interval; `errors_off` is the distance from exact, in standard errors."""

    game: GameName
    figure: str
    exact: str
    exact_value: float
    hands: int
    measured: float
    low: float
    high: float
    errors_off: float | None


@dataclass(slots=True)
class _Ratio:
    """A ratio of sums over hands. The bets of one hand rise and fall together, so a hand is one observation."""

    hands: int = 0
    x: int = 0
    y: int = 0
    xx: int = 0
    xy: int = 0
    yy: int = 0

    def add(self, x: int, y: int) -> None:
        self.hands += 1
        self.x += x
        self.y += y
        self.xx += x * x
        self.xy += x * y
        self.yy += y * y

    def estimate(self) -> tuple[float, float]:
        ratio = self.x / self.y
        return ratio, sqrt(max(0.0, self.xx - 2 * ratio * self.xy + ratio**2 * self.yy)) / self.y


def measure(
    game: GameName, hands: int, seed: int, cut_percent: int = 25, progress: Progress = unwatched
) -> list[MeasuredFigure]:
    # Stakes are whole dollars and the chip is a cent, so no cut is rounded.
    rules = Rules(min_bet=500, cut_percent=cut_percent)
    table = SimulatedTable(TABLE_NAMES[game], game, rules, Random(f"{seed} {game}"))
    ratios = defaultdict[str, _Ratio](_Ratio)
    odds = table.game.odds
    list(table.open())
    for done in range(1, hands + 1):
        list(table.hand())
        sums = defaultdict[str, list[int]](lambda: [0, 0])
        for name, x, y in odds.observe(table.table.latest_hand, table.bank_at_close_of_bets):
            sums[name][0] += x
            sums[name][1] += y
        for name, (x, y) in sums.items():
            ratios[name].add(x, y)
        if not done % 1000:
            progress(done, hands)
    figures = []
    for name, exact in odds.figures(cut_percent).items():
        if name in ratios:
            value, error = ratios[name].estimate()
            interval = (value - 1.96 * error, value + 1.96 * error)
            off = (value - exact) / error if error else None
            figures.append(
                MeasuredFigure(game, name, str(exact), float(exact), ratios[name].hands, value, *interval, off)
            )
    return figures
