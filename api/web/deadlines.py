"""Nobody waits long for a store that is not answering."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from anyio import fail_after, to_thread

from cutbook.projections.log.cancellation import Cancellation
from cutbook.projections.log.database import Unavailable

DEADLINE = 4.5  # seconds, after which a store that has not answered is called unavailable
T = TypeVar("T")


async def run_with_deadline(work: Callable[[], T], seconds: float = DEADLINE) -> T:
    """Run a short piece of work that needs the store."""
    cancellation = Cancellation()
    try:
        with fail_after(seconds), cancellation.in_force():
            return await to_thread.run_sync(work, abandon_on_cancel=True)
    except TimeoutError:
        cancellation.cancel(late := Unavailable("no answer in time"))
        raise late from None


async def wait_with_deadline(answer: Future[T] | asyncio.Future[T]) -> T:
    try:
        async with asyncio.timeout(DEADLINE):
            return await asyncio.wrap_future(answer)
    except TimeoutError:
        raise Unavailable("no answer in time") from None
