"""Verifying the parts of a long log side by side, each in a process of its own. They say only whether it is clean."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import pairwise, zip_longest
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from typing import NamedTuple, NoReturn, cast

from msgspec.structs import replace

from cutbook.domain.record.envelope import FORGED
from cutbook.projections.log.application import Log
from cutbook.projections.log.database import Database
from cutbook.projections.log.progress import Progress
from cutbook.projections.proof.comparison import all_have_reached
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.one_pass import Part, Pass, Verdict

SHORTEST_PART = 10_000  # events; a process takes about a second to start
MOST_WORKERS = 16  # Each has two connections to PostgreSQL.


class _Clean(NamedTuple):
    """The roots of the tree before and after a part. Each worker reads for itself, so these show that it is one log."""

    verdict: Verdict
    root_before: bytes
    root_after: bytes


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def clean_in_parts(log: Log, whole: Part, workers: int, progress: Progress) -> Verdict | None:
    """None unless it is worth their while, and every part is clean."""
    with suppress(EOFError, OSError), ExitStack() as running:
        with log.database.reading():
            size = log.size()
            parts = _parts(log, whole, min(workers, MOST_WORKERS, (size - whole.after) // SHORTEST_PART))
        pipes = [running.enter_context(_worker(log.database.opener(), part)) for part in parts]
        reached = [part.after for part in parts]
        clean = dict[int, _Clean]()
        while waiting := [pipe for number, pipe in enumerate(pipes) if number not in clean]:
            for pipe in cast(list[Connection], wait(waiting, timeout=1)):
                number, said = pipes.index(pipe), pipe.recv()
                if isinstance(said, _Clean):
                    clean[number] = said
                else:
                    reached[number] = said
            progress(whole.after + sum(at - part.after for at, part in zip(reached, parts, strict=True)), size)
        return _joined([clean[number] for number in sorted(clean)])
    return None


def _parts(log: Log, whole: Part, count: int) -> list[Part]:
    """Each begins with an entry, at a place that the read models have reached."""
    if count < 1:
        return []
    length = (log.size() - whole.after) // count
    reached = all_have_reached(log)
    starts = {whole.after}
    for position in range(whole.after + length, whole.after + length * count, length):
        with suppress(*FORGED):
            starts.add(max(whole.after, min(log.start_of_entry(min(position, reached) + 1) - 1, reached)))
    ordered = sorted(starts)
    return [
        replace(whole, after=after, upto=upto, checks_snapshots=whole.checks_snapshots and after == whole.after)
        for after, upto in zip_longest(ordered, ordered[1:])
    ]


def _joined(parts: list[_Clean]) -> Verdict | None:
    if not parts or any(one.root_after != following.root_before for one, following in pairwise(parts)):
        return None
    verdicts = [part.verdict for part in parts]
    counts = {name: sum(getattr(one, name) for one in verdicts) for name in ("events", "hands", "checkpoints")}
    return replace(verdicts[0], **counts, covered=max(one.covered for one in verdicts))


@contextmanager
def _worker(open_store: Callable[[], Database], part: Part) -> Iterator[Connection]:
    processes = get_context("spawn")  # A fork would share the connections, and whatever locks other threads hold.
    ours, theirs = processes.Pipe(duplex=False)
    process = processes.Process(target=_work, args=(open_store, part, theirs), daemon=True)
    with theirs:
        process.start()
    try:
        yield ours
    finally:
        process.kill()
        process.join()
        ours.close()


def _work(open_store: Callable[[], Database], part: Part, pipe: Connection) -> None:
    """It sends its position as it goes, and so ends if nobody is listening. If anything is wrong, it just ends."""

    def give_up(finding: Finding) -> NoReturn:
        sys.exit()

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)  # Play comes first.
    with suppress(Exception), closing(open_store()) as database, database.reading():
        one = Pass(Log(database, snapshots=False), give_up, part)
        before = one.frontier.root
        verdict = one.run(lambda position, size: pipe.send(position))
        pipe.send(_Clean(verdict, before, one.frontier.root))
