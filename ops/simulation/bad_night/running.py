"""Playing one bad night from its seed, to the point where all is corrected and settled; and then checking it."""

from collections import Counter
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from random import Random
from typing import Any

from cutbook.api.service.house import closing
from cutbook.api.service.house.site_settings import SiteSettings
from cutbook.domain.values import GameName
from cutbook.ops.bootstrap import open_service
from cutbook.ops.settings import Settings
from cutbook.ops.simulation.bad_night.agreement import asking, check_reports, figures_through
from cutbook.ops.simulation.bad_night.chips import HOUSE
from cutbook.ops.simulation.bad_night.correcting import rule_again, settle_a_debt
from cutbook.ops.simulation.bad_night.counting import CountTeam
from cutbook.ops.simulation.bad_night.night import CONTROLLER, Disagreement, Night, agree
from cutbook.ops.simulation.bad_night.paper import Paper
from cutbook.ops.simulation.bad_night.playing import BadTable
from cutbook.ops.simulation.bad_night.registering import Registrar
from cutbook.ops.simulation.clock import SettableClock
from cutbook.ops.simulation.table import TABLE_NAMES
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.verifier import verify

_HANDS: dict[GameName, int] = {"monte_bank": 4, "banker_and_broker": 2, "ace_deuce_jack": 1}
_MOST_TURNS = 2000


def bad_night(seed: int, database: str, keys: Path) -> Counter[str]:
    """Play into an empty store, and count what was done. Any fault is a `Disagreement` that names the seed."""
    random = Random(seed)
    clock = SettableClock(datetime(2026, 3, 31, 2, tzinfo=UTC) + timedelta(days=seed % 2))
    with open_service(Settings(database, keys, SiteSettings()), "write", clock) as service:
        night = Night(service, clock, random, odd=random.random() < 0.25)
        try:
            registrar = Registrar(night, Random(f"register {seed}"))
            count_team = CountTeam(night, Random(f"drop {seed}"))
            closed = _play(night, registrar, count_team)
            count_team.finish()
            registrar.finish()
            _close_the_rest(night)
            count_team.check_ledger()
            _check(night, closed)
        except Exception as error:
            raise Disagreement(f"Bad night {seed}: {error!r}") from error
    return night.done + Counter(hand=len(night.chips.hands))


def _play(night: Night, registrar: Registrar, count_team: CountTeam) -> dict[date, Any]:
    night.work += [BadTable(night, TABLE_NAMES[game], game).play(hands) for game, hands in _HANDS.items()]
    night.work += [Paper(night, TABLE_NAMES["monte_bank"], days).typed_up() for days in (2, 3) if night.chance(0.5)]
    closed: dict[date, Any] = {}
    for _ in range(_MOST_TURNS):
        night.clock.now = night.clock() + timedelta(minutes=night.random.randint(0, 15))
        registrar.now_and_then()
        count_team.now_and_then()
        if night.chance(0.02):
            closed |= _close_a_day(night)
        if not night.work:
            if not settle_a_debt(night):
                rule_again(night)
                return closed
        elif night.chance(0.2):
            settle_a_debt(night)
        elif next(work := night.random.choice(night.work), StopIteration):
            night.work.remove(work)
    raise Disagreement("the work never ends")


def _close_a_day(night: Night) -> dict[date, Any]:
    site = night.service.site()
    day = site.day_of(night.clock()) - timedelta(days=night.random.randint(0, 1))
    if site.is_closed(day):
        return {}
    closing.close_day(night.service, CONTROLLER, day)
    night.done["close"] += 1
    with night.service.reading() as reader:
        return {day: figures_through(asking(reader), day)}


def _close_the_rest(night: Night) -> None:
    last = night.service.site().open_day(night.clock())
    night.clock.now = night.clock() + timedelta(days=2)
    agree("outstanding at the end", closing.close_day(night.service, CONTROLLER, last).outstanding, ())


def _check(night: Night, closed: dict[date, Any]) -> None:
    with night.service.reading() as reader:
        ask = asking(reader)
        for day, figures in closed.items():
            for name, rows in figures_through(ask, day).items():
                agree(f"{name} through {day}, which was closed", rows, figures[name])
        books = check_reports(ask)
        agree(
            "open work",
            [row for name in ("owed", "mispays", "cases", "pending-amendments") for row in ask(name).rows],
            [],
        )
        counts = Counter[str]()
        for row in ask("exceptions-by-person").rows:
            counts[row.kind] += row.count
    done = night.done
    agree("mispays listed", counts["mispay"], done["mispay"] + done["mispay found"])
    agree("misdeals listed, though all were struck", counts["misdeal"], 0)
    _check_chips(night, books)
    findings = list[Finding]()
    verify(night.service.database, findings.append)
    agree("verify's findings", findings, [])


def _check_chips(night: Night, books: Counter[str]) -> None:
    booked = Counter[str]()
    for account, balance in books.items():
        kind, _, name = account.partition(":")
        if kind not in ("suspense", "variances"):  # What was stolen is checked with the drops.
            booked[name if kind == "players" else HOUSE if kind in ("revenue", "expenses") else account] += balance
    roundings = 3 * len(night.chips.hands) if night.odd else 0
    for what, expected in (("the truth gives", night.chips.deserved()), ("the books say", booked)):
        for party in {*expected, *night.chips.held}:
            if abs(night.chips.held[party] - expected[party]) > (0 if ":" in party else roundings):
                agree(f"the chips of {party}, against what {what}", night.chips.held[party], expected[party])
