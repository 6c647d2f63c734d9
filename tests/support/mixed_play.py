"""Random play with every kind of correction mixed into it."""

from collections import Counter
from contextlib import suppress
from datetime import timedelta
from random import Random

from msgspec.structs import replace

from cutbook.api.service.corrections import amending, disputes
from cutbook.api.service.house import closing
from cutbook.domain.corrections.amendments import Proposal
from cutbook.domain.corrections.change import BetChange, Change
from cutbook.domain.corrections.rulings import Ruling
from cutbook.domain.games import GAMES
from cutbook.domain.money import USD
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table.betting import bet_on
from cutbook.domain.table.legal import legal_commands
from cutbook.domain.values import Rules
from tests.support.play import bet, hand
from tests.support.room import AUDITOR, CLERK, CONTROLLER, OTHER_SUPERVISOR, SUPERVISOR

PLAYERS = ("Aces", "7H", "José (host)", "O'Neil, Jr", "<b>x</b>", "=1+1", "a  b;c:d", " [x] ")
WEIGHTS = {
    "expose": 60,
    "place_bet": 45,
    "deal_layout": 60,
    "deal_piles": 60,
    "cut": 20,
    "shuffle": 25,
    "close_bets": 12,
    "open_table": 60,
    "cut_for_bank": 30,
    "appoint_banker": 30,
    "strike": 6,
    "restate_bank": 15,
    "add_to_layout": 20,
    "record_mispay": 4,
    "fund_bank": 3,
    "seat_player": 3,
    "close_table": 1.5,
    "void_hand": 0.7,
    "unseat_player": 0.5,
}


def random_rules(random):
    chip = random.choice((1, 25, 100))
    return Rules(
        100,
        chip,
        random.choice((0, 25, 33)),
        random.choice((50, 70)),
        random.choice((None, 3)),
        random.choice(("each_card", "end_of_hand")),
        random.random() < 0.6,
        random.random() < 0.5,
        random.choice((0, 50)),
    )


def random_command(session, random, games=tuple(GAMES)):
    """One of the types that are legal next, filled in at random. The rules may yet refuse it."""
    table, legal = session.table, legal_commands(session)
    game, (choice,) = GAMES[table.game], random.choices(legal, [WEIGHTS.get(one.type, 1) for one in legal])
    pack = [
        card
        for card in random.sample(game.rules.pack, len(game.rules.pack))
        if not (table.hand and card in table.hand.seen)
    ]
    player, pile = random.choice(choice.players or PLAYERS), random.choice(choice.piles or [None])
    stake = 100 * random.randint(1, 12)

    def terms():
        return replace(random.choice(choice.terms), stake=stake)

    def place_bet():
        legs = (terms(), terms())
        return c.PlaceBet(player, "monte_carlo", legs=legs) if random.random() < 0.1 else bet_on(legs[0], player)

    return {
        "open_table": lambda: c.OpenTable(random.choice(games), "Lee", random_rules(random)),
        "seat_player": lambda: c.SeatPlayer(player, random.randint(1, 12)),
        "unseat_player": lambda: c.UnseatPlayer(player),
        "cut_for_bank": lambda: c.CutForBank(dict(zip(choice.players, pack, strict=False))),
        "appoint_banker": lambda: c.AppointBanker(player),
        "fund_bank": lambda: c.FundBank(stake * 2),
        "set_limits": lambda: c.SetLimits(100, stake),
        "shuffle": lambda: c.Shuffle(table.banker if random.random() < 0.8 else player),
        "cut": lambda: c.Cut(game.rules.last_to_cut(table) or player),
        "deal_layout": lambda: game.moves.deal_from(pack),
        "deal_piles": lambda: c.DealPiles(pile),
        "place_bet": place_bet,
        "withdraw_bet": lambda: c.WithdrawBet(random.choice(choice.bets)),
        "close_bets": lambda: c.CloseBets(pile),
        "expose": lambda: c.Expose(pack[0], pile),
        "record_mispay": lambda: c.RecordMispay(random.choice(choice.bets), stake, "wrong chips"),
        "count_cash": lambda: c.CountCash(random.choice(("bank", "box")), stake, stake),
        "relieve_cutter": lambda: c.RelieveCutter(random.choice(("Lee", "Marta"))),
        "note_irregularity": lambda: c.NoteIrregularity("flashed_card", "seen"),
        "void_hand": lambda: c.VoidHand("dropped"),
        "strike": lambda: c.Strike("mis-keyed"),
        "restate_bank": lambda: c.RestateBank("as counted"),
        "pass_bank": c.PassBank,
        "add_to_layout": c.AddToLayout,
        "close_table": c.CloseTable,
    }[choice.type]()


def random_gap(table, random, ended):
    seats = dict(zip(random.sample(PLAYERS, 4), random.sample(range(1, 13), 4), strict=True))
    banker = random.choice((None, table.banker, *list(seats)[:2]))
    seats = table.seats if banker == table.banker else seats
    bank, box, fees, share = (random.choice((0, 100, 150, 2500)) for _ in range(4))
    began = ended - timedelta(minutes=random.choice((0, 1, 1, 2, 20)))
    return c.RecordGap(began, ended, seats, "the tablet fell", bank, box * bool(banker), banker, fees, share)


class MixedPlay:
    def __init__(self, room, seed, recounts=True):
        self.recounts = recounts
        self.room, self.random, self.done = room, Random(seed), Counter()

    def step(self):
        """Do one thing at random; say what it was, unless it was refused."""
        self.room.clock.now += timedelta(minutes=self.random.randint(0, 8))
        acts = {
            self.command: 100,
            self.amend: 5,
            self.settle_mispay: 1,
            self.dispute: 1,
            self.late: 0.5,
            self.gap: 3 * self.recounts,
            self.close_day: 0.6,
        }
        (act,) = self.random.choices(list(acts), acts.values())
        with suppress(Refusal, IndexError):
            done = act() or act.__name__
            self.done[done] += 1
            return done
        return None

    def command(self):
        self.table = self.random.choice(("M1", "M1", "T2"))
        with self.room.service.database.reading():
            session = self.room.service.aggregates.latest_session(self.table, self.room.service.site()).state
        command = random_command(session, self.random, ["monte_bank"] if self.table == "M1" else list(GAMES)[1:])
        if isinstance(command, c.RestateBank) and not self.recounts:
            command = c.FundBank(100)
        self.room.play(command, table=self.table, by=CLERK, second=SUPERVISOR)
        return command.type

    def gap(self):
        self.table = "M1"
        self.room.play(random_gap(self.room.table(), self.random, self.room.clock.now), by=CLERK, second=SUPERVISOR)

    def _some_hand(self):
        name = self.random.choice([row.hand for row in self.room.report("hands", limit=20).rows if row.staked])
        return name, self.room.replay(name).steps[-1].scene.hand

    def _change(self, played):
        label = self.random.choice(played.bets).bet
        swap = {self.random.choice(played.exposed): self.random.choice(GAMES["monte_bank"].rules.pack)}
        return self.random.choice(
            (Change(cards=swap), Change(bets={label: BetChange(stake=300)}), Change(bets={label: None}))
        )

    def amend(self):
        name, played = self._some_hand()
        number = amending.propose(self.room.service, AUDITOR, name, Proposal(self._change(played), "camera")).number
        if self.random.random() < 0.2:
            amending.reject(self.room.service, SUPERVISOR, name, number, "not so")
        else:
            amending.approve(self.room.service, SUPERVISOR, name, number)

    def settle_mispay(self):
        row, how = self.random.choice(self.room.report("mispays").rows), self.random.choice(("repaid", "written_off"))
        amending.settle_mispay(self.room.service, SUPERVISOR, row.hand, row.bet, how, "done")

    def dispute(self):
        name, played = self._some_hand()
        case = disputes.open_case(
            self.room.service, AUDITOR, disputes.Claim(hand=name, claimant="7H", claim="short", amount=100)
        ).case
        disputes.add_note(self.room.service, AUDITOR, case, disputes.Note("asked the dealer"))
        ruled = disputes.rule(self.room.service, AUDITOR, case, Ruling("upheld", "camera", self._change(played)))
        amending.approve(self.room.service, OTHER_SUPERVISOR, name, ruled.amendment)

    def late(self):
        sessions = (self.room.service.aggregates.session("M1", n, USD) for n in range(1, self.room.table().session + 1))
        closed = [loaded.state.before_close for loaded in sessions]
        was = self.random.choice(
            [one for one in closed if one and one.bank >= 100 and len(one.seats) > 1 and not one.hand]
        )
        commands = hand(bet("a", was.left_of(was.banker), 100), banker=was.banker, cuts=was.right_of(was.banker))
        at = (self.room.clock.now - timedelta(days=1)).isoformat()
        self.room.play([one | {"at": at} for one in commands], late=was.session, by=SUPERVISOR)

    def close_day(self):
        day = self.room.service.site().day_of(self.room.clock.now) - timedelta(days=self.random.choice((0, 1, 1)))
        closing.close_day(self.room.service, CONTROLLER, day)
