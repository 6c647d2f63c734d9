"""Many bad nights, on every core. Every twentieth is on PostgreSQL."""

import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

from cutbook.ops.simulation.bad_night.night import Disagreement
from cutbook.ops.simulation.bad_night.running import bad_night
from cutbook.ops.simulation.cluster import Cluster

NIGHTS = 10_000
_ON_POSTGRES = 20
_IN_MEMORY = Path("/dev/shm")  # Nothing here is about the disk.


def play(cluster: Cluster, seeds: range) -> Iterator[str]:
    """Lines to print. A disagreement's begins with its seed; at the end, any of them is raised."""
    began = time.monotonic()
    done = Counter[str]()
    failed = 0
    with ProcessPoolExecutor() as pool:
        for count, outcome in enumerate(pool.map(partial(_one, cluster.url("postgres")), seeds, chunksize=10), 1):
            if isinstance(outcome, str):
                failed += 1
                yield outcome
            else:
                done += outcome
            if not count % 1000:
                yield f"{count:,} nights in {time.monotonic() - began:.0f} s"
    yield ", ".join(f"{what} {count:,}" for what, count in sorted(done.items()))
    on_postgres = sum(not seed % _ON_POSTGRES for seed in seeds)
    yield f"{len(seeds):,} bad nights, {on_postgres:,} of them on PostgreSQL: {failed:,} disagreed."
    if failed:
        raise SystemExit(1)


def _one(server: str, seed: int) -> Counter[str] | str:
    with TemporaryDirectory(dir=_IN_MEMORY if _IN_MEMORY.is_dir() else None) as folder:
        try:
            if seed % _ON_POSTGRES:
                return bad_night(seed, f"{folder}/store.db", Path(folder))
            with psycopg.connect(server, autocommit=True) as connection:
                connection.execute(f"CREATE DATABASE night_{seed}")
                done = bad_night(seed, f"{server.rpartition('/')[0]}/night_{seed}", Path(folder))
                connection.execute(f"DROP DATABASE night_{seed} WITH (FORCE)")
                return done
        except Disagreement as disagreement:
            return str(disagreement)
