"""How the bets of each completed hand came out, for the integrity report to hold against the odds."""

from collections.abc import Iterator
from typing import NamedTuple

from cutbook.domain.house.shifts import ALL_DAY
from cutbook.domain.parsing import encode
from cutbook.domain.record.stored_values import StoredReader
from cutbook.domain.table import events as e
from cutbook.domain.table.state import Bet, Hand, Result, Table
from cutbook.domain.values import Place, Terms
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrence

# The layout, its places, the first card; and each bet that was down by then, with whether it won and on what card.
_Play = tuple[tuple[str, ...], tuple[Place, ...], str, list[tuple[str, Terms, bool | None, str | None]]]
_PLAYS = StoredReader(_Play)


class HandResult(NamedTuple):
    position: int
    day: str
    shift: str
    game: str
    rules_version: int
    banker: str
    cutter: str | None
    play: str
    sign: int
    n: int = 0

    @property
    def hand(self) -> Hand:
        """As much of it as the odds look at."""
        layout, places, first_card, played = _PLAYS.read(self.play.encode())
        bets = tuple(Bet(str(n), "", player, terms) for n, (player, terms, _, _) in enumerate(played))
        results = {str(n): Result(bool(won), card) for n, (_, _, won, card) in enumerate(played) if card}
        drawn = {"layout": layout, "places": places, "exposed": (first_card,)}
        return Hand("", self.banker, 0, "completed", **drawn, first_bets=bets, results=results)


RESULTS = ReadModel(name="results", version=2, row=HandResult, indexes=("(day, position)",), reversed_by_a_void=True)


@RESULTS.fold
def _completed(event: e.HandCompleted, happened: Occurrence[Table]) -> Iterator[HandResult]:
    """A void takes a result out of its own day: a night of reversals would itself be beyond the odds."""
    day = str(happened.struck.day) if happened.voids and happened.struck else happened.day
    yield result_of(happened.after, happened.position, day, happened.sign, happened.shift)


def result_of(table: Table, position: int, day: str, sign: int, shift: str = ALL_DAY) -> HandResult:
    """Of the hand that has just been completed."""
    hand, bets = table.latest_hand, []
    for bet in hand.first_bets:
        result = hand.results.get(bet.label)
        bets.append((bet.player, bet.terms, result and result.won, result and result.card))
    play = encode((hand.layout, hand.places, hand.exposed[0], bets)).decode()
    return HandResult(position, day, shift, table.game, table.rules_version, hand.banker, table.cutter, play, sign)
