"""Simulated play."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from heapq import merge
from typing import Annotated

import typer
from msgspec.structs import replace

from cutbook.domain.games import GAMES
from cutbook.domain.parsing import encode
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import Command
from cutbook.domain.values import GameName
from cutbook.ops.cli.common import (
    AsJson,
    Output,
)
from cutbook.ops.cli.output import plain_table, print_json, progress, write
from cutbook.ops.simulation.measuring import measure
from cutbook.ops.simulation.room import RULES, table_of
from cutbook.ops.simulation.table import HANDS_A_NIGHT
from cutbook.projections.log.progress import Progress

app = typer.Typer()
_LAST_NIGHT = datetime(2025, 12, 31, 18, tzinfo=UTC)  # fixed, so that a seed always gives the same file
_MOST_LOGGED = 4_000_000  # Earlier nights would be before 1970.


@app.command()
def simulate(
    game: Annotated[
        GameName | None, typer.Option(metavar="NAME", help=f"One of: {', '.join(GAMES)}. By default, all.")
    ] = None,
    hands: Annotated[
        int, typer.Option(metavar="NUMBER", min=1, max=10**9, help="How many of each game, void ones too.")
    ] = 10_000,
    seed: Annotated[int, typer.Option(metavar="NUMBER", help="The same seed gives the same play.")] = 1,
    cut_percent: Annotated[int, typer.Option(metavar="NUMBER", min=0, max=100, help="The house's cut in Monte.")] = 25,
    as_json: AsJson = False,
    output: Output = None,
) -> None:
    """Measure simulated play against the exact odds.

    With --output (- for standard output), write it as a play log instead. The store is not touched.
    """
    games = [game] if game else list(GAMES)
    if output:
        if hands > _MOST_LOGGED:
            raise Refusal("usage", f"A play log has {_MOST_LOGGED:,} hands of a game at most.")
        with progress("Simulating", "hands") as shown:
            tables = [_nights(name, hands, seed, cut_percent, shown) for name in games]
            write((encode(one) + b"\n" for one in merge(*tables, key=lambda one: one.at or _LAST_NIGHT)), output)
        return
    figures = []
    for name in games:
        with progress(GAMES[name].title, "hands") as shown:
            figures += measure(name, hands, seed, cut_percent, shown)
    if as_json:
        print_json({"hands": hands, "seed": seed, "cut_percent": cut_percent, "figures": figures})
        return
    header = ["Game", "Figure", "Exact", "", "Measured", "95 % interval", "Errors off"]
    rows = [
        [
            *(GAMES[one.game].title, one.figure, one.exact, f"{one.exact_value:.3%}", f"{one.measured:.3%}"),
            *(f"{one.low:.3%} to {one.high:.3%}", "" if one.errors_off is None else f"{one.errors_off:+.2f}"),
        ]
        for one in figures
    ]
    print(plain_table(header, rows, [False, False, *[True] * 5]))


def _nights(game: GameName, hands: int, seed: int, cut_percent: int, shown: Progress) -> Iterator[Command]:
    table = table_of(game, seed, replace(RULES, cut_percent=cut_percent))
    for done in range(0, hands, HANDS_A_NIGHT):
        shown(done, hands)
        nights_left = (hands - done - 1) // HANDS_A_NIGHT
        yield from table.night(min(HANDS_A_NIGHT, hands - done), _LAST_NIGHT - timedelta(days=nights_left))
