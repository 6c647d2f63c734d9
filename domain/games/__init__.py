"""The games, one module each."""

from cutbook.domain.games.ace_deuce_jack import AceDeuceJack
from cutbook.domain.games.banker_and_broker import BankerAndBroker
from cutbook.domain.games.game import Game
from cutbook.domain.games.monte.rules import MonteBank
from cutbook.domain.values import GameName

RULES_VERSION = 1
GAMES: dict[GameName, Game] = {
    "monte_bank": MonteBank(),
    "banker_and_broker": BankerAndBroker(),
    "ace_deuce_jack": AceDeuceJack(),
}
