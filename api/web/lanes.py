"""The back office's heavy work takes turns, so that there are always connections and threads left for the pit."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from anyio import CancelScope, Semaphore, to_thread
from fastapi import Request

from cutbook.api.service.throttle import TooFast
from cutbook.projections.log.cancellation import Cancellation
from cutbook.projections.log.database import Unavailable

LONGEST_QUEUE = 100
T = TypeVar("T")


class _Job:
    def __init__(self) -> None:
        self.cancellation = Cancellation()
        self.waiting = CancelScope()

    def stop(self, refusal: Unavailable) -> None:
        self.cancellation.cancel(refusal)
        self.waiting.cancel()

    async def stop_once_abandoned(self, request: Request) -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        self.stop(Unavailable("the client left"))


class Lane:
    def __init__(self, at_once: int) -> None:
        self._turns = Semaphore(at_once)
        self._most = at_once + LONGEST_QUEUE
        self._jobs: set[_Job] = set()

    def size(self) -> int:
        """How many jobs are under way or waiting."""
        return len(self._jobs)

    async def run(self, work: Callable[[], T], wanted_by: Request | None) -> T:
        """It is cancelled if the client that it is `wanted_by` leaves. That request's body must have been read."""
        if len(self._jobs) >= self._most:
            raise TooFast("reports and files at once", 10)
        self._jobs.add(job := _Job())
        watcher = None if wanted_by is None else asyncio.create_task(job.stop_once_abandoned(wanted_by))
        try:
            with job.waiting:
                await self._turns.acquire()
            if job.waiting.cancelled_caught:
                job.cancellation.check()
            try:
                with job.cancellation.in_force():
                    return await to_thread.run_sync(work)
            finally:
                self._turns.release()
        finally:
            self._jobs.remove(job)
            if watcher:
                watcher.cancel()

    def stop(self) -> None:
        for job in self._jobs:
            job.stop(Unavailable("the server is stopping", "The server is stopping, so this was not done. Try again."))
