"""Holding checkpoints, the store's own and those kept elsewhere, against the log as it is read."""

from collections.abc import Iterator, Sequence
from heapq import merge

from cutbook.domain.record.checkpoint import Checkpoint
from cutbook.domain.record.merkle import Frontier
from cutbook.domain.record.streams import SITE
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.database import Database
from cutbook.projections.log.recorder import BEYOND
from cutbook.projections.proof.blame import Blame
from cutbook.projections.proof.causes import Advice, Causes
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.stored_checkpoints import last_number_within, stored_checkpoints


class CheckpointCheck:
    """Of those whose size is more than `after`, and no more than `upto`."""

    def __init__(
        self, database: Database, kept: Sequence[Checkpoint], causes: Causes, blame: Blame, after: int, upto: int | None
    ) -> None:
        self._causes, self._blame = causes, blame
        self._unsigned: int | None = None
        first = after and last_number_within(database, after)
        stored = stored_checkpoints(database, first, last_number_within(database, upto) if upto else BEYOND)
        ours = ((checkpoint, "the store's checkpoint") for checkpoint in self._parsed(stored))
        within = [one for one in kept if (after or -1) < one.size <= (upto or one.size)]
        theirs = ((one, "the checkpoint kept elsewhere") for one in sorted(within, key=lambda one: one.size))
        self._waiting = merge(ours, theirs, key=lambda pair: pair[0].size)
        self._next = next(self._waiting, None)
        self.checked, self.covered = 0, 0
        self._after = after

    @property
    def _first(self) -> int:
        """The first event that nothing has yet vouched for."""
        return max(self.covered, self._after) + 1

    def reach(self, frontier: Frontier, keys: Sequence[str]) -> None:
        """Check each checkpoint of the size that the tree has now."""
        while self._next and self._next[0].size <= frontier.size:
            checkpoint, what = self._next
            if not checkpoint.is_signed_by(keys):
                self._not_signed(checkpoint, what)
            elif (checkpoint.size, checkpoint.root) != (frontier.size, frontier.root):
                message = f"{what} does not match: something in events {self._first} to {checkpoint.size} has changed"
                self._changed(message, self._blame.between(self._first, checkpoint.size), checkpoint)
            else:
                self.covered = checkpoint.size
            self.checked += 1
            self._next = next(self._waiting, None)

    def finish(self, size: int, last: int, keys: Sequence[str]) -> None:
        """The log has `size` events, and ends at position `last`: further on, if it has gaps."""
        while self._next:
            checkpoint, what = self._next
            message = f"{what} covers {checkpoint.size} events, but the log has {size}: events have been removed"
            if checkpoint.is_signed_by(keys):
                self._changed(message, self._blame.for_short_log(with_gaps=checkpoint.size <= last), checkpoint)
            else:
                self._not_signed(checkpoint, what)
            self._next = next(self._waiting, None)

    def _parsed(self, stored: Iterator[tuple[int, str]]) -> Iterator[Checkpoint]:
        for _, note in stored:
            try:
                yield Checkpoint.parse(note)
            except Refusal:
                finding = Finding("checkpoint", "one of the store's checkpoints cannot be read")
                self._causes.report(finding, None, Advice.RESTORE)

    def _not_signed(self, checkpoint: Checkpoint, what: str) -> None:
        finding = Finding("checkpoint", f"{what} of {checkpoint.size} events is not signed by the house's key")
        self._unsigned = self._causes.report(finding, self._unsigned or self._blame.for_stream(SITE), Advice.KEYS)

    def _changed(self, message: str, earlier: int | None, checkpoint: Checkpoint) -> None:
        cause = self._causes.report(Finding("checkpoint", message), earlier, Advice.RESTORE)
        if not earlier:
            self._blame.note_unplaced(cause, self._first, checkpoint.size)
