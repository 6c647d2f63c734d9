"""What must not cost more as a session, the staff's record or a hand grows."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count
from pathlib import Path
from time import perf_counter

from cutbook.api.service.house import staffing
from cutbook.api.service.recording.recorder import Recorder
from cutbook.api.service.recording.submission import Submission
from cutbook.api.service.service import Service
from cutbook.domain.house.staff import CredentialIssued
from cutbook.domain.parsing import encode
from cutbook.domain.table import commands as c
from cutbook.ops.bench.timing import in_turn, seconds
from cutbook.ops.bootstrap import open_service
from cutbook.ops.settings import Settings
from cutbook.ops.simulation.clock import SettableClock
from cutbook.ops.simulation.cluster import Cluster
from cutbook.ops.simulation.room import room
from cutbook.projections.views.live import live_table

SIGN_INS_A_DAY = 100


def _record(service: Service, table: str, *commands: c.Command) -> None:
    with service.writer.transaction() as transaction:
        recorder = Recorder(transaction)
        for command in commands:
            recorder.record(Submission(service.operator, table, (command,)))


def _long_session(settings: Settings, hands: int) -> Callable[[], float]:
    table = room("history")[0]
    cutters = (f"Cutter {n}" for n in count())
    with open_service(settings, "write") as service:
        _record(service, table.name, *table.open(), *(command for _ in range(hands) for command in table.hand()))
        service.projector.catch_up()

    def first_command() -> float:
        with open_service(settings, "write") as restarted:
            return seconds(partial(_record, restarted, table.name, c.RelieveCutter(next(cutters))))

    return first_command


def _many_sign_ins(settings: Settings, sign_ins: int) -> Callable[[], float]:
    clock = SettableClock(datetime.now(UTC) - timedelta(days=sign_ins / SIGN_INS_A_DAY))
    names = (f"T{n}" for n in count())
    with open_service(settings, "write", clock) as service:
        staffing.add(service, service.operator, "clerk", "clerk")
        with service.writer.transaction() as transaction:
            for number in range(sign_ins):
                at = clock() + timedelta(days=number / SIGN_INS_A_DAY)
                ends = at + staffing.SESSION_LIFETIME
                issued = CredentialIssued(f"{number:08x}", "clerk", "session", f"{number:064x}", at, ends)
                transaction.add_to_staff(service.operator, issued)
        service.projector.catch_up()

    def open_and_write() -> float:
        began = perf_counter()
        with open_service(settings, "write") as fresh:
            _record(fresh, next(names), c.OpenTable("monte_bank", "Lee"))
            return perf_counter() - began

    return open_and_write


def _views(service: Service) -> Iterator[str]:
    players = ("Ana", "Ben", "Cho")
    tables = {"T100": 100, "T1000": 1000}
    opening: list[c.Command] = [
        c.OpenTable("monte_bank", "Lee"),
        *(c.SeatPlayer(player, seat) for seat, player in enumerate(players, 1)),
        *(c.CutForBank(dict(zip(players, ("Ah", "2h", "3h"), strict=True))), c.FundBank(10_000_000)),
        *(c.Shuffle("Ana"), c.Cut("Cho"), c.DealLayout(("2s", "5d", "Qh", "6c"))),
    ]
    for table, bets in tables.items():
        sides = [("5", "2") if n % 3 else ("2", "5") for n in range(bets)]
        placed = [
            c.PlaceBet(players[1 + n % 2], "criss_cross", stake=100 + n, on=on, against=against)
            for n, (on, against) in enumerate(sides)
        ]
        _record(service, table, *opening, *placed)

    def view(table: str) -> float:
        with service.reading(read_models=False) as reader:
            return seconds(lambda: encode(live_table(reader, table)))

    phases: dict[str, list[c.Command]] = {"down": [], "closed": [c.CloseBets()], "settled": [c.Expose("2h")]}
    for when, commands in phases.items():
        for table in tables:
            _record(service, table, *commands)
        yield f"a table's view, with 100 bets {when} and with 1,000: {in_turn([partial(view, one) for one in tables])}"


def measure(cluster: Cluster, folder: Path) -> Iterator[str]:
    def new() -> Settings:
        return Settings(cluster.url(cluster.new_database()), folder)

    sessions = [_long_session(new(), hands) for hands in (300, 3000)]
    yield f"a table's first command after a restart, at 300 hands and at 3,000: {in_turn(sessions)}"
    stores = [_many_sign_ins(new(), sign_ins) for sign_ins in (3600, 36_000)]
    yield f"opening the store and a first write, after 3,600 sign-ins and 36,000: {in_turn(stores)}"
    # On SQLite, so that no trip to a server is in both figures.
    with open_service(Settings(str(folder / "views.db"), folder), "write") as service:
        yield from _views(service)
