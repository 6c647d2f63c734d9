"""One look at the log serves every screen and every poll of this process.

It looks when the store hints at a change, when somebody asks, and a few times a second anyway while a screen is open.
All of this runs on the event loop.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import Context
from dataclasses import dataclass, field
from functools import partial

import structlog

from cutbook.api.service.service import Service
from cutbook.api.service.watching import Glance, Wanted, glance, mispaid_tables
from cutbook.api.web.deadlines import run_with_deadline, wait_with_deadline
from cutbook.domain.record.envelope import FORGED
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.database import Unavailable

LOOK_EVERY = 0.25  # seconds
MOST_SCREENS = 5000
_DEBTS_PATIENCE = 0.5  # seconds


@dataclass(eq=False)
class Screen:
    """A `table` of None is the floor. `stirred` is set when there may be something new for it, or it has `ended`."""

    table: str | None
    stirred: asyncio.Event = field(default_factory=asyncio.Event)
    ended: Refusal | None = None

    def end(self, why: Refusal) -> None:
        self.ended = why
        self.stirred.set()


@dataclass(frozen=True)
class Question:
    """For a table's view; or for the floor's `tables`, which are all that it had at position `since`."""

    table: str | None = None
    tables: frozenset[str] = frozenset()
    since: int | None = None


class Lookout:
    def __init__(self, service: Service) -> None:
        self._service = service
        self.latest = Glance()
        self._screens: dict[str | None, set[Screen]] = {}
        self._questions: list[tuple[Question, asyncio.Future[Glance]]] = []
        self._task: asyncio.Task[None] | None = None
        self._hinted = asyncio.Event()
        self._listening = False
        self._stopped = False
        self._debts: asyncio.Task[None] | None = None
        self._mispaid = frozenset[str]()
        self._mispaid_as_of = self.latest.debts

    def screens(self) -> int:
        return sum(map(len, list(self._screens.values())))

    async def look(self, question: Question) -> Glance:
        """A glance that began after this call, and so shows every write acknowledged before it."""
        found = await self._next_glance(question)
        if self._debts and not self._debts.done():  # The alert of a mispay is worth a moment's wait, and no more.
            await asyncio.wait([self._debts], timeout=_DEBTS_PATIENCE)
        return found if found.mispaid == self._mispaid else await self._next_glance(question)

    async def _next_glance(self, question: Question) -> Glance:
        answer: asyncio.Future[Glance] = asyncio.get_running_loop().create_future()
        self._questions.append((question, answer))
        self._hinted.set()
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._keep_watch(), context=Context())
        return await wait_with_deadline(answer)

    @contextmanager
    def showing(self, table: str | None) -> Iterator[Screen]:
        """After one `look` of the screen's own, `latest` has what it shows for as long as this lasts."""
        if self._stopped:
            raise _stopping()
        if self.screens() >= MOST_SCREENS:
            raise Unavailable("too many screens", f"This server has {MOST_SCREENS:,} screens open, and takes no more.")
        if not self._listening:
            self._listening = True
            self._service.database.listen(partial(self._hint, asyncio.get_running_loop()))
        self._screens.setdefault(table, set()).add(screen := Screen(table))
        try:
            yield screen
        finally:
            self._screens[table].remove(screen)
            if not self._screens[table]:
                del self._screens[table]

    def stop(self) -> None:
        self._stopped = True
        self._end_all(_stopping())

    def _hint(self, loop: asyncio.AbstractEventLoop) -> None:
        if self._screens:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(self._hinted.set)

    async def _keep_watch(self) -> None:
        while self._screens or self._questions:
            with suppress(TimeoutError):
                async with asyncio.timeout(LOOK_EVERY):
                    await self._hinted.wait()
            self._hinted.clear()
            asked, self._questions = self._questions, []
            try:
                wanted = self._wanted([question for question, _ in asked])
                self._show(await run_with_deadline(partial(glance, self._service, self.latest, wanted)))
            except Exception as error:
                if not isinstance(error, Refusal):
                    structlog.get_logger().exception("fault")
                self._end_all(error if isinstance(error, Refusal) else Unavailable(error))
                for _, answer in asked:
                    if not answer.done():
                        answer.set_exception(error)
            for _, answer in asked:
                if not answer.done():
                    answer.set_result(self.latest)

    def _wanted(self, questions: list[Question]) -> Wanted:
        views = {name for name in (*self._screens, *(one.table for one in questions)) if name}
        floors = [one for one in questions if one.since is not None]
        if None in self._screens and self.latest.mark.position:
            floors.append(Question(tables=frozenset(self.latest.summaries), since=self.latest.mark.position))
        since = min((one.since or 0 for one in floors), default=None)
        return Wanted(views, {name for one in floors for name in one.tables}, since, self._mispaid)

    def _show(self, now: Glance) -> None:
        was, self.latest = self.latest, now
        if now.debts != self._mispaid_as_of and (self._debts is None or self._debts.done()):
            self._debts = asyncio.create_task(self._follow_debts())
        if (now.mark, now.mispaid, now.tick) == (was.mark, was.mispaid, was.tick):
            return
        for table, screens in self._screens.items():
            if table is None or now.views.get(table) is not was.views.get(table):
                for screen in screens:
                    screen.stirred.set()

    async def _follow_debts(self) -> None:
        with suppress(Refusal, *FORGED):  # The next glance tries again.
            while (debts := self.latest.debts) != self._mispaid_as_of:
                self._mispaid = await run_with_deadline(partial(mispaid_tables, self._service))
                self._mispaid_as_of = debts
                self._hinted.set()

    def _end_all(self, why: Refusal) -> None:
        for screens in self._screens.values():
            for screen in screens:
                screen.end(why)


def _stopping() -> Unavailable:
    return Unavailable("the server is stopping", "The server is stopping. Try again.")
