"""A table's night: play with wrong cards and stakes, strikes, reliefs, closes and late play."""

from datetime import datetime

from msgspec.structs import replace

from cutbook.api.service.recording.late_play import record_late
from cutbook.api.service.recording.submission import Submission
from cutbook.domain.games import GAMES
from cutbook.domain.parsing import convert
from cutbook.domain.table import commands as c
from cutbook.domain.table.events import HandStarted
from cutbook.domain.table.session import Events
from cutbook.domain.table.state import Table
from cutbook.domain.values import GameName, Rules
from cutbook.ops.simulation.bad_night.boxes import house_takes
from cutbook.ops.simulation.bad_night.correcting import put_right
from cutbook.ops.simulation.bad_night.night import FLOOR, REGISTERED, TYPED, Night, Work
from cutbook.ops.simulation.bad_night.payouts import TableRules, Version
from cutbook.ops.simulation.bad_night.versions import LARGEST_STAKE, Dealer

_PLAYERS = (*REGISTERED, *TYPED)
_STRIKE = c.Strike("mis-keyed")


class BadTable:
    def __init__(self, night: Night, name: str, game: GameName) -> None:
        self._night = night
        self._random = night.random
        self._name = name
        self._game = game
        self._monte = game == "monte_bank"
        fee = night.random.choice((0, 100))
        self._terms = TableRules(game, chip=night.chip, fee=fee, pays_at_end=self._monte and night.chance(0.3))

    @property
    def _table(self) -> Table:
        return self._night.tables[self._name]

    def play(self, hands: int) -> Work:
        night = self._night
        self._open()
        for _ in range(hands):
            yield from self._hand()
            yield
            if self._monte and night.chance(0.3):
                self._count_the_box()
                self._record(c.RelieveCutter("Marta" if self._table.cutter == "Lee" else "Lee"))
                night.done["relief"] += 1
            if self._table.banker and night.chance(0.3):
                yield from self._struck(c.PassBank(), chance=0.4)
                self._record(c.PassBank())
            if night.chance(0.1):
                self._close()
                self._open()
        self._close()

    def _record(self, *commands: c.Command) -> Events:
        return self._night.record(self._name, *commands)

    def _open(self) -> None:
        terms = self._terms
        pay_at = "end_of_hand" if self._terms.pays_at_end else "each_card"
        rules = convert(
            {"min_bet": self._night.unit, "chip": terms.chip, "hand_fee": terms.fee, "pay_at": pay_at}, Rules
        )
        seats = [c.SeatPlayer(player, seat) for seat, player in enumerate(self._random.sample(_PLAYERS, 4), 1)]
        self._record(c.OpenTable(self._game, "Lee" if self._monte else None, rules), *seats)

    def _close(self) -> None:
        was = self._table
        self._record(c.CloseTable())
        if was.banker and self._night.chance(0.4):
            self._night.boxes.late_play_awaited[self._name] += 1
            self._night.work.append(self._late_hand(was, self._night.clock()))

    def _count_the_box(self) -> None:
        """Every other time that there is something in it, a chip has gone."""
        night, table = self._night, self._table
        there = table.box - night.boxes.astray[self._name]
        gone = min(there, 25) * (table.hands % 2)
        if table.banker and there >= 0:
            self._record(c.CountCash("box", there - gone, there - gone))
            night.boxes.astray[self._name] += gone
            night.done["box short at relief"] += bool(gone)

    def _find_a_banker(self) -> None:
        while self._table.banker is None:
            players = self._table.tied or list(self._table.seats)
            rules = GAMES[self._game].rules
            cards = dict(zip(players, self._random.sample(rules.pack, len(players)), strict=True))
            self._record(c.CutForBank(cards) if rules.cut_order else c.AppointBanker(players[0]))

    def _start(self, table: Table) -> tuple[Dealer, list[c.Command]]:
        """Monte's bank may be too small to pay everyone. In the other games it must cover every stake."""
        unit = self._night.unit
        least = unit * LARGEST_STAKE * (self._random.choice((1, 1, 5)) if self._monte else 4)
        funding = [c.FundBank(least - table.bank)] if table.bank < least else []
        players = [player for player in table.seats if player != table.banker]
        dealer = Dealer(self._random, self._terms, unit, players, max(table.bank, least))
        return dealer, [*funding, c.Shuffle(table.dealer), c.Cut(table.right_of(table.dealer) or "")]

    def _keyed(self, dealer: Dealer) -> tuple[Version, Version]:
        truth = dealer.deal()
        return truth, dealer.mistaken(truth) if self._night.chance(0.5) else truth

    def _hand(self) -> Work:
        self._find_a_banker()
        banker = self._table.dealer
        (dealer, start) = self._start(self._table)
        truth, keyed = self._keyed(dealer)
        if funding := start[:-2]:
            self._record(*funding)
        yield from self._struck(start[-2], chance=0.05)
        events = self._record(*start[-2:], *dealer.betting(keyed))
        yield
        yield from self._struck(c.VoidHand("a card was flashed"), chance=0.1)
        yield from self._struck(*dealer.exposures(dealer.mistaken(keyed))[:1] * self._monte, chance=0.2)
        yield from self._struck(*dealer.exposures(keyed), chance=0.1)
        self._record(*dealer.exposures(keyed))
        cut = 0 if self._monte else None
        yield from self._struck(c.RecordMispay(min(keyed.bets), 0, "the wrong bet", cut), chance=0.2 * self._won(keyed))
        put_right(self._night, dealer, _hand_of(events), banker, truth, keyed)

    def _won(self, keyed: Version) -> bool:
        return min(keyed.bets) in self._table.latest_hand.paid

    def _struck(self, *commands: c.Command, chance: float) -> Work:
        """Entered by mistake, and taken back a little later."""
        if commands and self._night.chance(chance):
            self._record(*commands)
            self._night.about_to_strike.add(self._name)
            yield
            self._night.about_to_strike.remove(self._name)
            self._record(*[_STRIKE] * len(commands))
            self._night.done[f"struck {commands[-1].type}"] += 1

    def _late_hand(self, was: Table, at: datetime) -> Work:
        night = self._night
        yield
        dealer, start = self._start(was)
        truth, keyed = self._keyed(dealer)
        commands = tuple(replace(one, at=at) for one in (*start, *dealer.betting(keyed), *dealer.exposures(keyed)))
        with night.service.writer.transaction() as transaction:
            answer = record_late(transaction, Submission(FLOOR, self._name, commands), was.session, "offline")
        night.done["late hand"] += 1
        night.boxes.late_play_awaited[self._name] -= 1
        night.boxes.put_in(self._name, at, house_takes(answer.recorded.events))
        put_right(night, dealer, _hand_of(answer.recorded.events), was.dealer, truth, keyed)


def _hand_of(events: Events) -> str:
    return next(event.hand for event in events if isinstance(event, HandStarted))
