"""The games, under each version of the rules that a record may have been played by."""

from cutbook.domain.games.ace_deuce_jack import ACE_DEUCE_JACK
from cutbook.domain.games.banker_and_broker import BANKER_AND_BROKER
from cutbook.domain.games.game import Game
from cutbook.domain.games.monte import MONTE_BANK
from cutbook.domain.refusal import LaterRelease
from cutbook.domain.values import GameName, Position

# A session keeps the version that it opened under. No released version may ever decide a command differently.
RULEBOOKS: dict[int, dict[GameName, Game]] = {
    1: {"monte_bank": MONTE_BANK, "banker_and_broker": BANKER_AND_BROKER, "ace_deuce_jack": ACE_DEUCE_JACK},
}
RULES_VERSION = max(RULEBOOKS)
GAMES = RULEBOOKS[RULES_VERSION]
"""The games as a table opened today plays them."""


def rulebook(version: int) -> dict[GameName, Game]:
    if version not in RULEBOOKS:
        raise LaterRelease(f"play under version {version} of the rules")
    return RULEBOOKS[version]


def game_of(table: Position) -> Game:
    """A table's game, under the table's own version of the rules."""
    return rulebook(table.rules_version)[table.game]
