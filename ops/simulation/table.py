"""Believable play from a seed: real packs, players who come and go, and banks that break."""

from collections.abc import Generator, Iterator, Sequence
from datetime import datetime, timedelta
from random import Random

from msgspec.structs import replace

from cutbook.domain.games import GAMES
from cutbook.domain.money import USD
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table.betting import bet_on
from cutbook.domain.table.session import Session, decide
from cutbook.domain.table.state import Table
from cutbook.domain.values import GameName, Rules, Terms

PLAYERS = (
    *("Ana", "Bao", "Carmen", "Dev", "Elias", "Fumi", "Gus", "Hana", "Ivo", "José", "Kofi", "Lena"),
    *("Mina", "Noor", "O'Neil", "Pia", "Quang", "Rosa", "Sam", "Tova", "Uri", "Vera", "Wen", "Yara"),
)
CUTTERS = ("Lee", "Marta", "Otis")
TABLE_NAMES = {  # M1, B1 and A1; another game of the same initial is at table 2
    game: f"{game[0].upper()}{sum(other[0] == game[0] for other in list(GAMES)[:number])}"
    for number, game in enumerate(GAMES, 1)
}
HANDS_A_NIGHT = 240

Commands = Iterator[c.Command]


class SimulatedTable:
    """Each command is decided by the real rules before it is given out; one that they refuse is dropped."""

    def __init__(
        self, name: str, game: GameName, rules: Rules, random: Random, players: Sequence[str] = PLAYERS
    ) -> None:
        self.name = name
        self.game_name = game
        self.game = GAMES[game]
        self.rules = rules
        self.random, self.players = random, players
        self.session = Session.unopened(name, USD)
        self.pack: list[str] = []
        self.bank_at_close_of_bets = 0
        self._habits = {player: random.choice((1, 1, 2, 2, 4, 5)) for player in players}

    @property
    def table(self) -> Table:
        return self.session.table

    def night(self, hands: int, start: datetime) -> Commands:
        """A session from open to close, with the table and a time on each command."""
        now = start
        for part in (self.open(), *(self.hand() for _ in range(hands)), self.close()):
            for command in part:
                now += timedelta(seconds=self.random.randint(2, 10))
                yield replace(command, table=self.name, at=now)

    def open(self) -> Commands:
        cutter = self.random.choice(CUTTERS) if self.game.rules.needs_cutter else None
        yield from self._try(c.OpenTable(self.game_name, cutter, self.rules))

    def close(self) -> Commands:
        yield from self._try(c.CloseTable())

    def hand(self) -> Commands:
        yield from self._come_and_go()
        yield from self._find_a_bank()
        yield from self._deal()
        if self.table.hand:
            yield from self._bets()
            self.bank_at_close_of_bets = self.table.bank
            yield from self._close_bets()
        if self.table.hand and self.random.random() < 0.002:
            yield from self._try(c.VoidHand("a card was flashed"))
        while hand := self.table.hand:
            yield from self._try(c.Expose(self.pack.pop(), self.random.choice(self.game.moves.piles_to_turn(hand))))
            if self.rules.added_cards and self.random.random() < 0.2 and (yield from self._try(c.AddToLayout())):
                yield from self._bets()
                yield from self._close_bets()

    def choose(self, player: str, menu: list[Terms]) -> Terms:
        return self.random.choice(menu)

    def _try(self, command: c.Command) -> Generator[c.Command, None, bool]:
        try:
            _, self.session = decide(self.session, command)
        except Refusal:
            return False
        yield command
        return True

    def _come_and_go(self) -> Commands:
        random = self.random
        if len(self.table.seats) > 2 and random.random() < 0.04:
            yield from self._try(c.UnseatPlayer(random.choice(list(self.table.seats))))
        while len(self.table.seats) < 3 or (len(self.table.seats) < 7 and random.random() < 0.05):
            yield from self._try(c.SeatPlayer(random.choice(self.players), random.randint(1, 8)))
        if self.table.banker and random.random() < 0.02:
            yield from self._try(c.PassBank())

    def _find_a_bank(self) -> Commands:
        random, unit = self.random, self.rules.min_bet
        while self.table.banker is None:
            players = self.table.tied or list(self.table.seats)
            if self.game.rules.cut_order:
                yield from self._try(
                    c.CutForBank(dict(zip(players, random.sample(self.game.rules.pack, len(players)), strict=True)))
                )
            else:
                yield from self._try(c.AppointBanker(random.choice(players)))
        if not self.table.funded:
            yield from self._try(c.FundBank(unit * random.choice((10, 20, 40, 60, 100, 200))))
            if self.game.rules.banker_sets_limits and random.random() < 0.5:
                yield from self._try(c.SetLimits(unit, unit * random.choice((10, 20, 40))))
        elif self.table.bank < 10 * unit and random.random() < 0.3:
            yield from self._try(c.FundBank(20 * unit))

    def _deal(self) -> Commands:
        table, random = self.table, self.random
        self.pack = list(self.game.rules.pack)
        random.shuffle(self.pack)
        if random.random() < 0.05:
            yield from self._try(c.Shuffle(random.choice(list(table.seats))))
        yield from self._try(c.Shuffle(table.dealer))
        depth = random.randrange(1, len(self.pack))
        self.pack = self.pack[depth:] + self.pack[:depth]
        yield from self._try(c.Cut(table.right_of(table.dealer) or table.dealer))
        yield from self._try(self.game.moves.deal_from(self.pack))

    def _bets(self) -> Commands:
        table, random = self.table, self.random
        menu = self.game.moves.menu(table.in_play, self.rules.min_bet)
        for player in table.seats:
            for _ in range(random.choice((0, 1, 1, 1, 1, 2)) if player != table.banker else 0):
                terms = self.choose(player, menu)
                terms = replace(terms, stake=terms.stake * self._habits[player] * random.choice((1, 1, 1, 2, 3)))
                luck = random.random()
                if luck < 0.05 and (
                    yield from self._try(c.PlaceBet(player, "monte_carlo", legs=(terms, random.choice(menu))))
                ):
                    continue
                if (yield from self._try(bet_on(terms, player))) and luck > 0.99:
                    yield from self._try(c.WithdrawBet(self.table.in_play.slips[-1]))

    def _close_bets(self) -> Commands:
        piles = self.table.in_play.unseen_piles
        for pile in (None, *self.random.sample(piles, len(piles))):
            if (yield from self._try(c.CloseBets(pile))):
                return
