"""Looking a player up at the table, in a register of 10,000 and of 100,000."""

from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from io import BytesIO
from pathlib import Path
from random import Random

from cutbook.api.service.imports.loading_players import load_players
from cutbook.api.service.imports.options import Options
from cutbook.api.service.service import Service
from cutbook.ops.bench.timing import in_turn, seconds
from cutbook.ops.bootstrap import open_service
from cutbook.ops.settings import Settings
from cutbook.ops.simulation.cluster import Cluster
from cutbook.projections.views.look_up import look_up

SIZES = (10_000, 100_000)
_SYLLABLES = "an be ca do el fi go ha ju ka li mo na or pe qu ri sa to ul vi wa xe yo za son man ez"
_TYPED = {"a card": "00000777", "one letter": "s", "three letters": "zay", "two words": "sa ri", "nobody": "qqq"}


def _load(service: Service, size: int) -> None:
    random = Random(size)

    def word(syllables: int) -> str:
        return "".join(random.choices(_SYLLABLES.split(), k=syllables)).title()

    sheet = "".join(["Name,Card\n", *(f"{word(2)} {word(3)},{number:08}\n" for number in range(size))])
    loaded = load_players(service, service.operator, BytesIO(sheet.encode()), Options(), dry_run=False)
    assert loaded.new == size, loaded.verdict
    service.projector.catch_up()


def _look_up(service: Service, typed: str) -> None:
    with service.reading() as reader:
        look_up(reader, typed, 30)


def measure(cluster: Cluster, folder: Path) -> Iterator[str]:
    stores = {
        "SQLite": [str(folder / f"{size}.db") for size in SIZES],
        "PostgreSQL": [cluster.url(cluster.new_database()) for _ in SIZES],
    }
    for store, places in stores.items():
        with ExitStack() as stack:
            services = [stack.enter_context(open_service(Settings(place, folder), "write")) for place in places]
            loads = [partial(seconds, partial(_load, *pair)) for pair in zip(services, SIZES, strict=True)]
            yield f"{store}, loading a sheet of 10,000 players and of 100,000: {in_turn([*loads], samples=1)}"
            for what, typed in _TYPED.items():
                timed = in_turn([partial(seconds, partial(_look_up, service, typed)) for service in services])
                yield f"{store}, looking up {what}: {timed}"
