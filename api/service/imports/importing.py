"""Importing a file of play: all of it or none, and never twice.

Tables wait while the log's lock is held. So the file is read, compared and rehearsed without it; only the new lines of
a good file take it; and nobody is told anything until it has been let go.
"""

import pickle
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from tempfile import TemporaryFile
from typing import IO

from msgspec import structs

from cutbook.api.service.access import Caller
from cutbook.api.service.house.site_settings import ClockChange, set_clock
from cutbook.api.service.imports.blame import FirstCauses
from cutbook.api.service.imports.files.reading import PlayFile
from cutbook.api.service.imports.known.names import KnownNames
from cutbook.api.service.imports.known.planning import plans_for
from cutbook.api.service.imports.outcome import LineOutcome
from cutbook.api.service.imports.placing import Placer
from cutbook.api.service.imports.spool import Spool, Spooled, unpickled
from cutbook.api.service.imports.summary import ImportSummary, in_words, sitting_of
from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.api.service.service import Service
from cutbook.domain.house.particulars import ID_IN_TEXT
from cutbook.domain.house.site import ClockSet
from cutbook.domain.names import folded
from cutbook.domain.record.streams import table_of_stream
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.progress import Progress, unwatched
from cutbook.projections.log.streams import Mark
from cutbook.projections.players import people

_TRIES = 3
_OutcomeInSitting = tuple[int | None, LineOutcome]  # with its sitting's number


class _RollBack(Exception):
    pass


class _Overtaken(Exception):
    """Something was recorded, for the file's tables and times, after the file was compared."""


def import_play(
    service: Service,
    caller: Caller,
    play: PlayFile,
    dry_run: bool,
    tell: Callable[[LineOutcome], None],
    progress: Progress = unwatched,
    clock: ClockSet | None = None,
) -> ImportSummary:
    """Go through every line, past any that are refused. The play is recorded only if none is.

    A `clock` is the one that the lines were read by. It becomes the store's, if any new play is recorded.
    """
    service.settings.check_not_mixed(service.site())
    with TemporaryFile() as file:
        with service.reading() as reader:
            spool = Spool(file, KnownNames(reader, play.layout).read(play.lines), progress)
        for _ in range(_TRIES):
            with suppress(_Overtaken), TemporaryFile() as rehearsed, TemporaryFile() as new, TemporaryFile() as stored:
                job = _Import(service, replace(caller, via="import"), play, spool, progress, clock)
                is_good = job.rehearse(rehearsed, new)
                if dry_run or not is_good:
                    return job.summed_up(unpickled(rehearsed), tell)
                job.record(new, stored)
                summary = job.summed_up(_merged(unpickled(rehearsed), unpickled(stored)), tell)
                summary.recorded = not summary.refused
                return summary
    raise Refusal("table_moved_on", "Other play for the same tables and times keeps being recorded. Try again later.")


def _merged(
    rehearsed: Iterable[list[_OutcomeInSitting]], stored: Iterator[list[LineOutcome]]
) -> Iterator[list[_OutcomeInSitting]]:
    for chunk in rehearsed:
        outcomes = iter(next(stored))
        yield [(sitting, outcome if outcome.already else next(outcomes)) for sitting, outcome in chunk]


class _Import:
    """One try, from one look at the store."""

    def __init__(
        self, service: Service, caller: Caller, play: PlayFile, spool: Spool, progress: Progress, clock: ClockSet | None
    ) -> None:
        self._service = service
        self._caller = caller
        self._spool = spool
        self._progress = progress
        self._clock = clock
        self._layout, self._options = play.layout, play.options
        self._clock_change: ClockChange | None = None
        with service.reading() as reader:
            self._site = reader.site.evolve(clock) if clock else reader.site
            self._seen = reader.log.head()
            self._plans = plans_for(replace(reader, site=self._site), spool, play.options.record_anyway)
            self._players = set(map(folded, people.typed_names(reader)))
        self._beside = set[int]()
        self._ending = set[int]()
        self._until: dict[str | None, datetime] = {}  # the file's latest time at each table
        for sitting in spool.sittings:
            if sitting.end:
                self._until[sitting.table] = max(sitting.end, self._until.get(sitting.table, sitting.end))

    def rehearse(self, outcomes: IO[bytes], new: IO[bytes]) -> bool:
        is_good, done = True, 0
        with self._service.writer.rehearsal() as transaction:
            placer = self._placer(transaction)
            for chunk in self._spool.chunks():
                played = placer.play(chunk)
                transaction.pending.clear()
                is_good &= not any(outcome.problems for outcome in played)
                pickle.dump([(one.sitting, outcome) for one, outcome in zip(chunk, played, strict=True)], outcomes)
                pickle.dump([one for one, outcome in zip(chunk, played, strict=True) if not outcome.already], new)
                done += len(chunk)
                self._progress(done, self._spool.total)
            self._beside = placer.beside
            self._ending = set(placer.ending)
        return is_good

    def record(self, new: IO[bytes], outcomes: IO[bytes]) -> None:
        """A line may still be refused, if its table has moved on since the file was checked."""
        with self._service.database.reading():
            self._seen = self._check_not_overtaken()  # the bulk of it, before anyone is kept waiting
        with suppress(_RollBack), self._service.writer.transaction() as transaction:
            self._check_not_overtaken()
            if transaction.site.voided != self._site.voided:
                raise _Overtaken
            clock = transaction.site.clock
            placer = self._placer(transaction)
            is_good = True
            is_new = False
            chunks: Iterator[list[Spooled]] = unpickled(new)
            for chunk in chunks:
                played = placer.play(chunk)
                placer.flush()
                is_good &= not any(outcome.problems for outcome in played)
                is_new |= not all(outcome.already for outcome in played)
                pickle.dump(played, outcomes)
                if chunk:
                    self._progress(chunk[-1].ordinal + 1, self._spool.total)
            outcomes.flush()  # If there is no room for them, that must be known before the commit.
            transaction.must_commit = True  # What was found recorded may not have reached a standby.
            if not is_good or (not is_new and transaction.site.clock != clock):
                raise _RollBack

    def summed_up(
        self, chunks: Iterable[list[_OutcomeInSitting]], tell: Callable[[LineOutcome], None]
    ) -> ImportSummary:
        sittings = [sitting_of(self._site, *pair) for pair in zip(self._spool.sittings, self._plans, strict=True)]
        summary = ImportSummary(self._layout, sittings, self._players)
        causes = FirstCauses()
        for chunk in chunks:
            for sitting, outcome in chunk:
                marked = self._with_names(causes.marked(outcome))
                summary.count(sitting, marked)
                tell(marked)
        for number, one in enumerate(sittings):
            words = in_words(one, beside_live=number in self._beside, ends_live=number in self._ending)
            one.words = f"{words} {self._plans[number].warning}".strip()
        with self._service.reading(read_models=False) as reader:
            summary.put_names(reader.directory)
        summary.clock_change = self._clock_change if summary.new and not summary.refused else None
        return summary

    def _with_names(self, outcome: LineOutcome) -> LineOutcome:
        if not any(ID_IN_TEXT.search(problem.message) for problem in outcome.causes):
            return outcome
        worded = [structs.replace(one, message=self._service.worded(one.message)) for one in outcome.problems]
        return structs.replace(outcome, problems=tuple(worded))

    def _placer(self, transaction: WriteTransaction) -> Placer:
        self._clock_change = set_clock(transaction, self._caller, self._clock) if self._clock else None
        return Placer(transaction, self._caller, self._spool, self._plans, self._options.allow_gaps)

    def _check_not_overtaken(self) -> Mark:
        """Live play, which is later than all that the file has, does not matter."""
        log = self._service.log
        if not log.still_has(self._seen):
            raise _Overtaken
        for entry in log.entries(self._seen.position) if self._until else ():
            if (until := self._until.get(table_of_stream(entry.stream))) and entry.stamp.at <= until:
                raise _Overtaken
        return log.head()
