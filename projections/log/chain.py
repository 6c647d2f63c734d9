"""Reading the log only as far as its chain of hashes holds, so that nothing forged is copied into the books."""

from collections import deque
from collections.abc import Iterator

from cutbook.domain.record.envelope import Row
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.application import Log


def chained_rows(log: Log, after: int = 0) -> Iterator[Row]:
    previous = log.hash_at(after)
    for position, row in enumerate(log.rows(after), after + 1):
        if row.position != position:
            raise damaged_log(f"event {position} is missing")
        if not row.follows(previous):
            raise damaged_log(f"the hash of {row} does not match")
        previous = row.hash
        yield row


def check_chain(log: Log, after: int = 0) -> None:
    deque(chained_rows(log, after), maxlen=0)


def damaged_log(problem: str) -> Refusal:
    return Refusal(
        "damaged_log",
        f"The log is damaged: {problem}. The books are not made from a damaged log. "
        "Run `cutbook verify` to see what was changed, and restore from a backup.",
    )
