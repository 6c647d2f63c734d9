"""A room with a cheat planted in it, for the integrity report to find."""

from random import Random

from msgspec.structs import replace

from cutbook.domain.money import USD
from cutbook.domain.table.commands import Expose
from cutbook.domain.table.state import Bet
from cutbook.domain.values import Terms
from cutbook.ops.simulation.room import RULES, room
from cutbook.ops.simulation.table import SimulatedTable
from cutbook.projections.models.results import result_of
from cutbook.projections.reports.integrity import Lead, Watch

NIGHTS, HANDS_A_NIGHT = 30, 60
CHEAT = "Ana"


class CrookedTable(SimulatedTable):
    """In a share of the deals the cheat knows the first card, and bets on it if it can win. His stakes are as usual."""

    knows = 1.0

    def choose(self, player: str, menu: list[Terms]) -> Terms:
        if player == CHEAT and Random(" ".join(self.pack)).random() < self.knows:
            trial = tuple(Bet(str(n), str(n), player, terms) for n, terms in enumerate(menu))
            winners = self.game.rules.expose(replace(self.table.in_play, unsettled=trial), Expose(self.pack[-1])).won
            menu = [menu[int(label)] for label in winners] or menu
        return super().choose(player, menu)


def month(seed: int, knows: float = 0, nights: int = NIGHTS) -> list[Lead]:
    """The leads from a month of three tables, one for each game."""
    honest, *others = room(seed)
    monte = CrookedTable(honest.name, honest.game_name, RULES, honest.random, honest.players)
    watch = Watch()
    monte.knows = knows
    for table in (monte, *others) * nights:
        list(table.open())
        for _ in range(HANDS_A_NIGHT):
            list(table.hand())
            if table.table.latest_hand.phase == "completed":
                watch.add(result_of(table.table, position=0, day="", sign=1))
        list(table.close())
    return watch.leads(USD)
