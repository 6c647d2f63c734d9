"""How often the integrity report cries wolf in an honest room, and how often it finds a planted cheat."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from cutbook.domain.commands import Expose
from cutbook.domain.table import Bet
from cutbook.domain.values import Terms
from cutbook.ops.bench.play import RULES, room
from cutbook.ops.simulator import SimulatedTable
from cutbook.projections.reports.integrity import Lead, Watch

NIGHTS, HANDS_A_NIGHT = 30, 60
HONEST_MONTHS, CROOKED_MONTHS = 200, 50
CHEAT = "Ana"


class CrookedTable(SimulatedTable):
    """In a share of the deals the cheat knows the first card, and bets on it if it can win. His stakes are as usual."""

    knows = 1.0

    def choose(self, player: str, menu: list[Terms]) -> Terms:
        if player == CHEAT and Random(" ".join(self.pack)).random() < self.knows:
            trial = tuple(Bet(str(n), str(n), player, terms) for n, terms in enumerate(menu))
            winners = self.game.expose(replace(self.table.in_play, unsettled=trial), Expose(self.pack[-1])).won
            menu = [menu[int(label)] for label in winners] or menu
        return super().choose(player, menu)


def month(seed: int, knows: float = 0, nights: int = NIGHTS) -> list[Lead]:
    """The leads from a month of three tables, one for each game."""
    honest, *others = room(seed)
    monte, watch = CrookedTable(honest.name, honest.game_name, RULES, honest.random, honest.players), Watch()
    monte.knows = knows
    for table in (monte, *others) * nights:
        list(table.open())
        for _ in range(HANDS_A_NIGHT):
            list(table.hand())
            watch.add(table.table)
        list(table.close())
    return watch.leads("USD")


def measure() -> Iterator[str]:
    alarms = sum(bool(month(seed)) for seed in range(HONEST_MONTHS))
    yield f"honest months with a lead: {alarms} of {HONEST_MONTHS}"
    for knows in (1.0, 0.5, 0.25):
        found = sum(any(lead.player == CHEAT for lead in month(seed, knows)) for seed in range(CROOKED_MONTHS))
        yield f"a cheat who knows the first card in {knows:.0%} of deals is named in {found} of {CROOKED_MONTHS} months"
