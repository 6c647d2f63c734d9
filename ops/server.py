"""Running the web application."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import ip_network

import structlog
import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from cutbook.api.app import create_app
from cutbook.api.service.house.site_settings import set_clock
from cutbook.api.service.service import Service
from cutbook.api.web.context import Context
from cutbook.api.web.lookout import MOST_SCREENS
from cutbook.domain.refusal import Refusal
from cutbook.ops.settings import Settings

GRACE = 5  # seconds for which a report or an import may go on after SIGTERM


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, UnicodeError, TypeError) as error:
        raise Refusal("bad_setting", f"Cannot listen on {host} port {port}: {error}. Try another --port.") from None


def run(service: Service, settings: Settings, listener: socket.socket, welcome: Sequence[str] = ()) -> None:
    """Serve until SIGTERM or Ctrl-C, then finish the requests under way."""
    service.settings.check_not_mixed(service.site())
    with service.writer.transaction() as transaction:  # which founds a new store
        change = set_clock(transaction, service.operator, service.settings.over(transaction.site).clock)
    if change:
        structlog.get_logger().warning("clock_changed", was=str(change.was), now=str(change.now))
        welcome = [str(change), *welcome]
    context = Context(service, settings.rate_limit)
    _announce(context, _url_of(listener), welcome)
    config = _config(context, settings)
    for stop in (signal.SIGTERM, signal.SIGINT):  # uvicorn raises the signal again once it has stopped cleanly.
        signal.signal(stop, lambda *_: sys.exit(0))
    _allow_a_file_for_each_screen()
    gc.freeze()  # Collections otherwise walk everything that was imported, several times a second under load.
    _Server(config, context).run([listener])


def _url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if host in ("0.0.0.0", "::"):
        return f"http://localhost:{port}"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _announce(context: Context, url: str, welcome: Sequence[str]) -> None:
    lines = [f"Cutbook is at {url}", *welcome]
    if not context.service.staff().has_admin:
        lines += [
            "To begin, open this link and create the first admin. It works once, while this process runs:",
            f"  {url}/setup?secret={context.setup_secret}",
            "Or, for the API: cutbook staff add NAME --role clerk, then cutbook staff token NAME",
        ]
    print("\n".join([*lines, f"The API's reference is at {url}/docs. Ctrl-C stops the server."]), flush=True)


def _config(context: Context, settings: Settings) -> uvicorn.Config:
    proxies = filter(None, map(str.strip, settings.trusted_proxies.split(",")))
    return uvicorn.Config(
        create_app(context, settings.checkpoint_seconds),
        log_config=None,  # Its lines go through the handler that makes them JSON.
        log_level="warning",
        access_log=False,
        server_header=False,
        http=_Http,
        ws="none",
        forwarded_allow_ips=[address for name in proxies for address in _addresses_of(name)],
        timeout_keep_alive=75,
        timeout_graceful_shutdown=2 * GRACE,
    )


def _addresses_of(proxy: str) -> list[str]:
    """uvicorn compares addresses, and would never match a name."""
    with suppress(ValueError):
        return [proxy if proxy == "*" else str(ip_network(proxy, strict=False))]
    try:
        return sorted({str(address[0]) for *_, address in socket.getaddrinfo(proxy, None)})
    except (OSError, UnicodeError) as error:
        advice = "It is not trusted. Put CUTBOOK_TRUSTED_PROXIES right, and restart."
        structlog.get_logger().error("unknown_proxy", proxy=proxy, cause=str(error), advice=advice)
        return []


class _Http(HttpToolsProtocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        """ASGI has no way to hang up on a client that does not read, so each request is given its connection."""
        super().connection_made(transport)
        self.app_state = self.app_state | {"transport": transport}


def _allow_a_file_for_each_screen() -> None:
    """The usual limit is 1,024, which a process may raise for itself."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 3 * MOST_SCREENS if hard == resource.RLIM_INFINITY else min(3 * MOST_SCREENS, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, context: Context) -> None:
        super().__init__(config)
        self._context = context

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Long work is rolled back and answered. uvicorn alone would abandon it, and it would go on to commit."""
        self._context.lookout.stop()
        asyncio.get_running_loop().call_later(GRACE, self._context.stop_heavy_work)
        await super().shutdown(sockets)
