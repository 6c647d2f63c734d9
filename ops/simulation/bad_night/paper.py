"""Nights on paper, typed up bit by bit: sheets that grow, overlap and are corrected, while their table may be open."""

import csv
import io
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from cutbook.api.service.corrections.voiding import void_session
from cutbook.api.service.imports.files.reading import read_play
from cutbook.api.service.imports.importing import import_play
from cutbook.api.service.imports.line import Problem
from cutbook.api.service.imports.options import Options
from cutbook.domain.money import USD
from cutbook.domain.table import commands as c
from cutbook.ops.simulation.bad_night.chips import TrueHand
from cutbook.ops.simulation.bad_night.night import CONTROLLER, FLOOR, Night, Work, agree
from cutbook.ops.simulation.bad_night.payouts import TableRules, Version, play
from cutbook.ops.simulation.bad_night.versions import LARGEST_STAKE, Dealer

_COLUMNS = ("Table", "Time", "Action", "Player", "Seat", "Amount", "Bet", "Kind", "On", "Against", "Cards", "Game")
_BANKER = "Paz"
_PLAYERS = ("Quinn", "Raúl")
_SheetRow = dict[str, Any]


@dataclass
class _Hand:
    at: datetime
    truth: Version
    rows: list[_SheetRow]


class Paper:
    """One night at a Monte table, some days before the bad one."""

    def __init__(self, night: Night, table: str, days_ago: int) -> None:
        self._night, self._table = night, table
        self._terms = TableRules("monte_bank", chip=night.chip, fee=0, pays_at_end=False)
        self._opens = (night.clock() - timedelta(days_ago)).replace(second=0, microsecond=0)
        self._funds = night.unit * LARGEST_STAKE * 1000
        self._hands = []
        for number in range(1, night.random.randint(2, 4) + 1):
            dealer = Dealer(night.random, self._terms, night.unit, list(_PLAYERS), self._funds)
            truth = dealer.deal()
            rows = [row for command in (*dealer.betting(truth), *dealer.exposures(truth)) for row in _rows_of(command)]
            self._hands.append(_Hand(self._opens + timedelta(minutes=5 * number), truth, rows))
        self._recorded = 0  # hands

    def typed_up(self) -> Work:
        night = self._night
        every = len(self._hands)
        while self._recorded < every or night.chance(0.3):
            upto = night.random.randint(max(self._recorded, 1), every)
            session = self._import(self._sheet(0, upto), new_hands=upto - self._recorded)
            self._recorded = upto
            night.done["sheet"] += 1
            yield
            if night.chance(0.3):
                self._import(self._sheet(night.random.randrange(upto), upto, opens=False), new_hands=0)
                night.done["overlapping sheet"] += 1
            if night.chance(0.4):
                yield from self._corrected(session, upto)
        names = [f"{session}.{number}" for number in range(1, every + 1)]
        found = night.rows("hands", table=self._table, around=self._opens, within=60)
        agree("the hands from paper", sorted(row.hand for row in found if row.outcome != "void session"), names)
        for name, hand in zip(names, self._hands, strict=True):
            cash = play(hand.truth, self._terms, self._funds)[0]
            night.chips.played(TrueHand(name, self._terms, _BANKER, self._funds, hand.truth, cash, hand.truth, cash))

    def _corrected(self, session: str, upto: int) -> Work:
        """A stake is retyped wrongly. It is refused; or else it is forced in, and that session voided."""
        night = self._night
        wrong = self._night.random.randrange(upto)
        sheet = self._sheet(0, upto, mistyped=wrong)
        (problem,) = self._attempt(sheet, Options())[0]
        agree("the hand to amend", problem.message.split()[1], f"{session}.{wrong + 1}")
        night.done["corrected sheet"] += 1
        if night.chance(0.5):
            twin = self._import(sheet, new_hands=upto, options=Options(record_anyway=True))
            yield
            void_session(night.service, CONTROLLER, FLOOR, self._table, int(twin.partition(".")[2]), "entered twice")
            night.done["void"] += 1

    def _import(self, sheet: bytes, new_hands: int, options: Options | None = None) -> str:
        problems, hands, session = self._attempt(sheet, options or Options())
        agree("the problems and new hands of a sheet", (problems, hands), ([], new_hands))
        return session

    def _attempt(self, sheet: bytes, options: Options) -> tuple[list[Problem], int, str]:
        service = self._night.service
        problems = list[Problem]()
        file = read_play(io.BytesIO(sheet), "night.csv", service.site(), options)
        summary = import_play(service, FLOOR, file, False, lambda outcome: problems.extend(outcome.causes))
        return problems, summary.hands, summary.sittings[0].session or ""

    def _sheet(self, first: int, upto: int, opens: bool = True, mistyped: int | None = None) -> bytes:
        rows = self._opening() if opens else []
        for number, hand in list(enumerate(self._hands))[first:upto]:
            own: list[_SheetRow] = [{"Action": "shuffle", "Player": _BANKER, "Time": hand.at.isoformat()}]
            rows += [*own, {"Action": "cut", "Player": _PLAYERS[-1]}, *map(dict, hand.rows)]
            if number == mistyped:
                bet = next(row for row in reversed(rows) if "Amount" in row)
                bet["Amount"] = USD.in_units(self._night.unit * (LARGEST_STAKE + 1))
        if opens:
            rows.append({"Action": "close table"})
        rows[0]["Table"] = self._table
        text = io.StringIO()
        writer = csv.DictWriter(text, [*_COLUMNS, "Cutter", "Rules"], delimiter=self._night.random.choice(",;\t"))
        writer.writeheader()
        writer.writerows(rows)
        return text.getvalue().encode(self._night.random.choice(("utf-8", "utf-16", "cp1252")))

    def _opening(self) -> list[_SheetRow]:
        rules = f"chip {USD.in_units(self._terms.chip)}"
        everyone = (_BANKER, *_PLAYERS)
        return [
            {"Action": "open table", "Time": self._opens.isoformat(), "Game": "Monte", "Cutter": "Lee", "Rules": rules},
            *({"Action": "seat", "Player": player, "Seat": seat} for seat, player in enumerate(everyone, 1)),
            *(
                {"Action": "cut for bank", "Player": player, "Cards": f"{rank}h"}
                for player, rank in zip(everyone, "A23", strict=True)
            ),
            {"Action": "fund bank", "Amount": USD.in_units(self._funds)},
        ]


def _rows_of(command: c.Command) -> list[_SheetRow]:
    match command:
        case c.DealLayout():
            return [{"Action": "deal", "Cards": " ".join(command.cards)}]
        case c.PlaceBet():
            bet: _SheetRow = {"Action": "bet", "Player": command.player, "Kind": command.kind, "Bet": command.bet}
            legs = [
                {
                    "Action": "leg",
                    "Kind": one.kind,
                    "Amount": USD.in_units(one.stake or 0),
                    "On": one.on or one.side,
                    "Against": one.against,
                }
                for one in command.legs or [command]
            ]
            return [bet, *legs] if command.legs else [legs[0] | bet]
        case c.Expose():
            return [{"Action": "expose", "Cards": command.card}]
    return [{"Action": command.type}]
