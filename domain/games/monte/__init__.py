"""Monte Bank."""

from cutbook.domain.games.game import Game
from cutbook.domain.games.monte import moves, words
from cutbook.domain.games.monte.odds import MonteOdds
from cutbook.domain.games.monte.rules import MonteRules

MONTE_BANK = Game(MonteRules(), words, moves, MonteOdds())
