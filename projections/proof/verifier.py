"""Verifying a store: all of it or what is new, in this process or on several cores."""

from collections.abc import Callable, Sequence

from cutbook.domain.record import merkle
from cutbook.domain.record.checkpoint import Checkpoint
from cutbook.domain.record.envelope import FORGED
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.application import Log
from cutbook.projections.log.database import Database, Unavailable
from cutbook.projections.log.progress import Progress, unwatched
from cutbook.projections.models import tree
from cutbook.projections.proof.comparison import all_have_reached
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.one_pass import Part, Pass, Verdict, site_at
from cutbook.projections.proof.workers import clean_in_parts


def verify(
    database: Database,
    found: Callable[[Finding], None],
    kept: Sequence[Checkpoint] = (),
    keys: Sequence[str] = (),
    progress: Progress = unwatched,
    since: Checkpoint | None = None,
    workers: int = 0,
) -> Verdict:
    """Tell `found` of every finding, each cause before what follows from it.

    Checkpoints must be signed by one of `keys`, or else by a key in the log.
    From anything that a later release wrote, only hashes and checkpoints are checked; and no verdict is given.

    What `since` covers is taken as verified, if the store can show that its log still begins with that. If it cannot,
    everything is checked, against that checkpoint too.

    `workers` are processes, which share a long log. Whatever they find wrong is found again here, to tell its cause.
    """
    if since and any(one.size <= since.size and one != since for one in kept):
        read = f"Only what follows event {since.size:,} would be read"
        raise Refusal("invalid", f"{read}, so a checkpoint that ends by then cannot be compared. Verify the whole.")
    log = Log(database, snapshots=False)
    part = Part(kept, keys)
    if since:
        with database.reading():
            extends = _begins_with(log, since, keys)
        part = Part(kept, keys, since.size, checks_snapshots=False) if extends else Part([*kept, since], keys)
    if verdict := clean_in_parts(log, part, workers, progress):
        return verdict
    with database.reading():
        return Pass(log, found, part).run(progress)


def _begins_with(log: Log, since: Checkpoint, keys: Sequence[str]) -> bool:
    """The signed root vouches for the edge of the stored tree, and for the hash that the next event must follow."""
    size, subtree = since.size, tree.subtrees(log)
    try:
        return (
            0 < size <= all_have_reached(log)
            and since.is_signed_by(keys or site_at(log, size).state.public_keys)
            and merkle.root(subtree, 0, size) == since.root
            and merkle.is_included(
                log.hash_at(size), size - 1, size, merkle.inclusion_proof(subtree, size - 1, size), since.root
            )
        )
    except Unavailable:
        raise
    except FORGED:
        return False
