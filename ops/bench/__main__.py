"""python -m cutbook.ops.bench [screens] [throughput] [loading] [history] [scale] [register]
[cheating] [failover] [drill] [bad-nights [SEED [LAST]]]
"""

import os
import platform
import sys
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from cutbook.ops.bench import bad_nights, cheating, history, loading, register, scale, screens, throughput
from cutbook.ops.simulation.cluster import Cluster
from cutbook.ops.simulation.drill import failover, faults
from cutbook.ops.simulation.drill.floor import Outcome

DRILL_ROUNDS, FAILOVER_ROUNDS = 140, 12
_SPEED = {
    "screens": screens.measure,
    "throughput": throughput.measure,
    "loading": loading.measure,
    "history": history.measure,
    "scale": scale.measure,
    "register": register.measure,
}


def main(arguments: list[str]) -> int:
    names = [one for one in arguments if not one.isdecimal()]
    seeds = [int(one) for one in arguments if one.isdecimal()]
    if not set(names) <= {*_SPEED, "cheating", "failover", "drill", "bad-nights"}:
        sys.exit(__doc__)
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}", flush=True)
    failed = False
    for name in names or _SPEED:
        with closing(Cluster()) as cluster, TemporaryDirectory(prefix="cutbook-bench-") as folder:
            outcome = Outcome()
            for line in _run(name, cluster, Path(folder), seeds, outcome):
                print(line, flush=True)
            failed |= bool(outcome.problems)
    return int(failed)


def _run(name: str, cluster: Cluster, folder: Path, seeds: list[int], outcome: Outcome) -> Iterable[str]:
    match name:
        case "failover":
            failover.drill(folder, FAILOVER_ROUNDS, outcome)
        case "drill":
            faults.drill(cluster, folder, DRILL_ROUNDS, outcome)
        case "bad-nights":
            return bad_nights.play(cluster, range(seeds[0], seeds[-1] + 1) if seeds else range(bad_nights.NIGHTS))
        case "cheating":
            return cheating.measure()
        case _:
            return _SPEED[name](cluster, folder)
    return outcome.lines()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
