"""A bar chart with a line for each bar, so that every one has room for its name and its figure on any screen."""

from dataclasses import dataclass

from cutbook.api.console.grids import Grid

_MOST_BARS = 62


@dataclass(frozen=True)
class Bar:
    """It has a figure for each series."""

    label: str
    link: str | None
    figures: tuple[int, ...]


@dataclass(frozen=True)
class Chart:
    """`left_out` is how many earlier bars there is no room for."""

    bars: list[Bar]
    left_out: int = 0

    @property
    def figures(self) -> list[int]:
        return [figure for bar in self.bars for figure in bar.figures]


def chart_of(table: Grid, *series: str) -> Chart:
    """Of some of a table's columns, with each row named by its first cell."""
    bars = [
        Bar(first.text, first.link, tuple(getattr(row, name) for name in series))
        for row, (first, *_) in zip(table.report.rows, table.rows, strict=True)
    ]
    return Chart(bars[-_MOST_BARS:], left_out=len(bars[:-_MOST_BARS]))
