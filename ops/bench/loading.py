"""Loading a table from its events, beside the library's stock aggregates with as many."""

from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from timeit import repeat
from typing import Any

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from cutbook.domain.money import USD
from cutbook.ops.bench.play import record_night
from cutbook.ops.bootstrap import open_service
from cutbook.ops.settings import Settings
from cutbook.ops.simulation.cluster import Cluster
from cutbook.ops.simulation.room import room
from cutbook.ops.simulation.table import HANDS_A_NIGHT
from cutbook.projections.log.aggregates import Aggregates
from cutbook.projections.log.application import Log


class StockTable(Aggregate):
    """It does as little with an event as an aggregate can."""

    def __init__(self) -> None:
        self.bank = 0

    @event("BetCollected")
    def collect(self, bet: str, player: str, stake: int) -> None:
        self.bank += stake


def measure(cluster: Cluster, folder: Path) -> Iterator[str]:
    address = {
        "DBNAME": cluster.new_database(),
        "HOST": "127.0.0.1",
        "PORT": str(cluster.port),
        "USER": "owner",
        "PASSWORD": "-",
    }
    environment = {f"POSTGRES_{name}": value for name, value in address.items()}
    stock = Application[Any](environment | {"PERSISTENCE_MODULE": "eventsourcing.postgres"})
    with open_service(Settings(cluster.url(cluster.new_database()), folder), "write") as service, stock:
        record_night(service, room("loading")[:1], HANDS_A_NIGHT, datetime(2026, 1, 1, tzinfo=UTC))
        load = partial(Aggregates(Log(service.database, snapshots=False)).session, "M1", 1, USD)
        table = StockTable()
        events = load().version
        for number in range(events - 1):
            table.collect(str(number), "Ana", 500)
        stock.save(table)
        ours = 1000 * min(repeat(load, number=1, repeat=30))
        theirs = 1000 * min(repeat(lambda: stock.repository.get(table.id), number=1, repeat=30))
    yield f"loading {events:,} events: {ours:.1f} ms; stock aggregates: {theirs:.1f} ms; {theirs / ours:.2f}x"
