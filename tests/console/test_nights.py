"""Whole nights on two tablets, with the network dropping, answers lost and reloads: the log is what was tapped.

NIGHTS and HANDS in the environment play more of them, and longer.
"""

import json
import os
import re
from random import Random

import pytest
from playwright.sync_api import expect

from cutbook.domain.games import GAMES
from cutbook.domain.money import USD
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.session import Session, decide, second_person_required
from cutbook.domain.values import Rules
from cutbook.ops.simulation.table import PLAYERS, SimulatedTable
from cutbook.projections.players.directory import with_names
from cutbook.projections.views.live import payments
from tests.support.pit import Pit
from tests.support.room import plain
from tests.support.served import PASSWORD

pytestmark = pytest.mark.long
NIGHTS, HANDS = int(os.environ.get("NIGHTS", "1")), int(os.environ.get("HANDS", "8"))
SUPERVISOR = {"name": "supervisor", "password": PASSWORD}


def units(amount):
    return str(USD.in_units(amount))


def place_of(terms):
    if terms.on:
        return f"{terms.on} against {terms.against}" if terms.against else f"circle on {terms.on}"
    return f"{terms.side} doubler" if terms.side else f"pile {terms.pile}" if terms.pile else "no ace, deuce or jack"


def tap_bet(pit, table, command):
    seat = table.seats[command.player]
    pit.tap(f"seat {seat}", *["combine"] * bool(command.legs))
    for terms in command.legs or [command]:
        if pit.button(f"{seat} chip {terms.stake}").count():
            pit.tap(f"{seat} chip {terms.stake}")
        else:
            pit.tap("other stake")
            pit.answer(stake=units(terms.stake))
        pit.tap(place_of(terms) if len(table.hand.places) > 4 else f"Bet: {place_of(terms)}")
    pit.tap(*["combine"] * bool(command.legs))


def tap_in(pit, table, command):
    """As a clerk would. The banker's shuffle before a cut is the cut's tap."""

    def enter(key, **answers):
        pit.tap(key)
        pit.answer(**answers)

    match command:
        case c.SeatPlayer():
            pit.seat(command.player, command.seat)
        case c.UnseatPlayer():
            enter("Leave", player=command.player)
        case c.CutForBank():
            pit.tap(*["Cut for the bank"] * pit.button("Cut for the bank").count())
            pit.tap(*(command.cards[player] for player in sorted(command.cards, key=table.seats.get)))
        case c.AppointBanker():
            pit.tap(command.player)
        case c.FundBank():
            enter("Fund", amount=units(command.amount))
        case c.SetLimits():
            enter("Set limits", min_bet=units(command.min_bet), max_bet=units(command.max_bet))
        case c.Shuffle():
            enter("Someone else shuffles or cuts", step=f"{command.player} shuffles")
        case c.Cut() | c.DealPiles():
            pit.touch(pit.page.locator("#dock button.primary"))
        case c.DealLayout():
            pit.tap(*command.cards)
        case c.PlaceBet():
            tap_bet(pit, table, command)
        case c.WithdrawBet():
            pit.touch(pit.page.get_by_label(f"Withdraw bet {command.bet}", exact=True).first)
        case c.CloseBets():
            pit.tap("close bets")
            if pit.dialog.count():
                pit.answer(pile=str(command.banker_pile))
        case c.Expose():
            pit.tap(*[f"pile {command.pile}"] * bool(command.pile), command.card)
        case c.AddToLayout():
            pit.tap("Add to layout")
        case c.VoidHand():
            enter("Misdeal", reason=command.reason)
        case c.PassBank() | c.CloseTable():
            enter("Aces" if isinstance(command, c.PassBank) else "Close")


class Night:
    """`tapped` is every command in the order that the log must have it; `unsent` is where those not yet sent begin."""

    def __init__(self, tablets, random, opening):
        self.pit, self.other = tablets
        self.random, self.tapped, self.unsent = random, [opening], None
        self.session = decide(Session.unopened(opening.table, USD), opening)[1]
        for pit in tablets:
            pit.wait_until_kept()

    def note(self, command):
        events, self.session = decide(self.session, command)
        self.tapped.append(command)
        return events

    def play(self, command):
        """The screen must say what the server's rules do, whether or not it can ask."""
        tap_in(self.pit, self.session.table, command)
        due = payments(self.note(command))
        expect(self.pit.page.locator("#bank")).to_have_text(USD.spoken(self.session.table.bank))
        if due:
            self.pit.expect_to_pay(*(f"{one.action.title()} {one.player} {USD.spoken(one.amount)}" for one in due))

    def mis_tap(self, card):
        gone = {*self.session.table.hand.seen, card.card}
        wrong = self.random.choice([one for one in GAMES[self.session.table.game].rules.pack if one not in gone])
        self.play(c.Expose(wrong, card.pile))
        self.pit.tap("Undo")
        self.pit.answer(**SUPERVISOR if second_person_required(self.note(c.Strike("Mis-keyed"))) else {})
        if not self.unsent:
            self.settle()

    def trouble(self):
        luck = self.random.random()
        if luck < 0.05:
            self.reconnect() if self.unsent else self.drop()
        elif luck < 0.08:
            self.pit.page.reload()
        elif luck < 0.11:
            self.pit.network.answers_to_lose = 1
        elif luck < 0.14 and not self.unsent:
            self.settle()
            self.pit, self.other = self.other, self.pit
            self.pit.page.wait_for_function(
                "([key, version]) => JSON.parse(localStorage.getItem(key)).tablet.version === version",
                arg=[f"cutbook/{self.session.table.table}/view", self.session.version],
            )

    def drop(self):
        self.settle()
        self.pit.go_offline()
        self.unsent = len(self.tapped)
        self.had_a_hand = self.session.table.hands > 0

    def reconnect(self):
        """Half the time the other tablet has recorded something meanwhile, so the play is sent from the list."""
        pit, overtaken = self.pit, self.had_a_hand and self.unsent < len(self.tapped) and self.random.random() < 0.5
        if overtaken:
            self.other.tap("Note")
            self.other.answer(note="seen from the other tablet")
            self.other.settle()
            self.tapped.insert(self.unsent, c.NoteIrregularity("flashed_card", "seen from the other tablet"))
            self.session = self.replayed()[1]
        self.unsent = None
        pit.go_online()
        if overtaken:
            pit.tap("Send")
        self.settle()

    def settle(self):
        pit = self.pit
        while pit.page.wait_for_selector("dialog, body[data-waiting='0']").get_attribute("data-waiting") != "0":
            expect(pit.dialog).to_contain_text(re.compile("Supervisor's approval"))  # A password is never kept.
            pit.answer(**SUPERVISOR)

    def replayed(self):
        session, log = Session.unopened(self.session.table.table, USD), []
        for command in self.tapped:
            events, session = decide(session, command)
            log += events
        return log, session


def recorded(served, table):
    """With each walk-in's name for their id."""
    log, after = [], 0
    while page := served.ask("auditor", "GET", f"/events?after={after}&limit=1000").json()["events"]:
        log += [one["event"] for one in page if one["stream"].startswith(f"table/{table}/")]
        after = page[-1]["position"]
    names = {
        one["player"]: one["name"] for one in served.ask("auditor", "GET", "/players?limit=1000").json()["players"]
    }
    return json.loads(with_names(json.dumps(log), names))


@pytest.mark.parametrize("seed", range(NIGHTS))
@pytest.mark.parametrize("game", GAMES)
def test_the_log_of_a_night_is_what_was_tapped(screens, served, game, seed):
    name, random = f"{game}-{seed}", Random(f"{game} {seed}")
    switches = {"pay_at": random.choice(("each_card", "end_of_hand")), "losses_fund_payouts": random.random() < 0.5}
    rules = Rules(500, 25, deal_limit=4, added_cards=True, hand_fee=random.choice((0, 50)), **switches)
    table = SimulatedTable(name, game, rules, random, [f"{player} {game[0]}{seed}" for player in PLAYERS])
    (opening,) = table.open()
    served.play(name, plain(opening))
    tablets = [Pit(screens("clerk", f"/pit/{name}")) for _ in range(2)]
    night = Night(tablets, random, c.OpenTable(game, opening.cutter, rules, table=name))
    script = [command for part in (*(table.hand() for _ in range(HANDS)), table.close()) for command in part]
    for command, following in zip(script, [*script[1:], None], strict=True):
        hand = night.session.table.hand
        if isinstance(following, c.Cut) and not (hand and hand.last_shuffle == hand.banker):
            night.note(command)
            continue
        if not isinstance(command, c.Cut):
            night.trouble()
        if isinstance(command, c.Expose) and random.random() < 0.1:
            night.mis_tap(command)
        night.play(command)
    night.reconnect() if night.unsent else night.settle()
    log, _ = night.replayed()
    assert recorded(served, name) == plain(log)
    assert sum(isinstance(event, e.HandStarted) for event in log) == HANDS
