"""Server-sent events to one client, for as long as it is signed in, and reads them, and they can be vouched for.

FastAPI's own loop is not used: its pings go on whether or not the store answers, and it waits for ever on a client.
"""

import asyncio
import socket
from collections.abc import Callable
from contextlib import ExitStack, suppress

from fastapi.sse import KEEPALIVE_COMMENT, EventSourceResponse
from starlette.types import Receive, Scope, Send

from cutbook.api.service.watching import Glance
from cutbook.api.web.context import Call, note
from cutbook.api.web.lookout import Screen
from cutbook.domain.refusal import Refusal

PING_EVERY, LONGEST_UNREAD = 3, 10  # seconds
_SEND_BUFFER = 2**16  # The system's own grows to megabytes before a client is seen not to read.
_UNBUFFERED = {"X-Accel-Buffering": "no", "Cache-Control": "no-transform"}  # for proxies


def event(version: int, json: bytes) -> bytes:
    """JSON as it is written here has no line break, so the same bytes serve every client."""
    return b"id: %d\ndata: %b\n\n" % (version, json)


class EventStream(EventSourceResponse):
    """`news` gives what the client has yet to be sent of a glance, if anything. `held` is closed when it ends.

    A client that is slow, or is `paced`, is sent the latest, and not each change that it has missed.
    """

    def __init__(
        self, call: Call, screen: Screen, news: Callable[[Glance], bytes | None], held: ExitStack, paced: float = 0
    ) -> None:
        super().__init__((), headers=_UNBUFFERED)
        self._call = call
        self._screen = screen
        self._news = news
        self._held = held
        self._paced = paced
        self._left = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._held:
            leaving = asyncio.create_task(self._end_once_left(receive))
            self._held.callback(leaving.cancel)
            transport: asyncio.Transport = scope["state"]["transport"]
            with suppress(OSError, AttributeError, ValueError):  # It has closed already.
                transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            try:
                await self._send_all(send, head_only=scope["method"] == "HEAD")
            except TimeoutError:
                note(self._call.request, outcome="not_reading")
                transport.abort()
                await leaving

    async def _end_once_left(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self._left = True
        self._screen.stirred.set()

    async def _send_all(self, send: Send, head_only: bool) -> None:
        loop = asyncio.get_running_loop()
        screen = self._screen
        due = 0.0
        while not (head_only or self._left) and (text := self._next()) is not None:
            if text or loop.time() >= due:
                await _send(send, text or KEEPALIVE_COMMENT, more=True)
                due = loop.time() + PING_EVERY
            if self._paced:
                await asyncio.sleep(self._paced)
            ping = loop.call_at(due, screen.stirred.set)
            await screen.stirred.wait()
            ping.cancel()
        await _send(send, b"", more=False)

    def _next(self) -> bytes | None:
        """None, once it is to end."""
        call, latest = self._call, self._call.context.lookout.latest
        self._screen.stirred.clear()
        try:
            if self._screen.ended:
                raise self._screen.ended
            call.caller.as_of(latest.staff, call.service.clock())
            return self._news(latest) or b""
        except Refusal as refusal:
            note(call.request, outcome=refusal.with_traceback(None).code)
            return None


async def _send(send: Send, body: bytes, more: bool) -> None:
    async with asyncio.timeout(LONGEST_UNREAD):
        await send({"type": "http.response.body", "body": body, "more_body": more})
