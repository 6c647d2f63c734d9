"""python -m cutbook.ops.bench [throughput] [loading] [scale] [cheating] [drill] [bad-nights [SEED [LAST]]]"""

import os
import platform
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from cutbook.ops.bench import bad_nights, cheating, loading, scale, throughput
from cutbook.ops.simulation.cluster import Cluster
from cutbook.ops.simulation.drill import faults

DRILL_ROUNDS = 16
_SPEED = {"throughput": throughput.measure, "loading": loading.measure, "scale": scale.measure}


def main(arguments: list[str]) -> int:
    names, seeds = [one for one in arguments if not one.isdecimal()], [int(one) for one in arguments if one.isdecimal()]
    if not set(names) <= {*_SPEED, "cheating", "drill", "bad-nights"}:
        sys.exit(__doc__)
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}", flush=True)
    failed = False
    for name in names or _SPEED:
        with closing(Cluster()) as cluster, TemporaryDirectory(prefix="cutbook-bench-") as folder:
            if name == "drill":
                outcome = faults.drill(cluster, Path(folder), DRILL_ROUNDS)
                lines, failed = outcome.lines(), bool(outcome.problems)
            elif name == "bad-nights":
                lines = bad_nights.play(cluster, range(seeds[0], seeds[-1] + 1) if seeds else range(bad_nights.NIGHTS))
            else:
                lines = cheating.measure() if name == "cheating" else _SPEED[name](cluster, Path(folder))
            for line in lines:
                print(line, flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
