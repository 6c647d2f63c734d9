"""python -m cutbook.ops.bench [throughput] [loading] [scale] [cheating] [drill]"""

import os
import platform
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from cutbook.ops.bench import cheating, loading, scale, throughput
from cutbook.ops.simulation.cluster import Cluster
from cutbook.ops.simulation.drill import faults

DRILL_ROUNDS = 16
_SPEED = {"throughput": throughput.measure, "loading": loading.measure, "scale": scale.measure}


def main(names: list[str]) -> int:
    if not set(names) <= {*_SPEED, "cheating", "drill"}:
        sys.exit(__doc__)
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}", flush=True)
    failed = False
    for name in names or _SPEED:
        with closing(Cluster()) as cluster, TemporaryDirectory(prefix="cutbook-bench-") as folder:
            if name == "drill":
                outcome = faults.drill(cluster, Path(folder), DRILL_ROUNDS)
                lines, failed = outcome.lines(), bool(outcome.problems)
            else:
                lines = cheating.measure() if name == "cheating" else _SPEED[name](cluster, Path(folder))
            for line in lines:
                print(line, flush=True)
    return int(failed)


sys.exit(main(sys.argv[1:]))
