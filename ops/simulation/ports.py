"""Ports on loopback for servers that are started later, or stopped and started again.

Asking the system for a free port will not do: it may give the same one to another while the server is not listening.
"""

import socket
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import cycle, islice

_BLOCK = 200
_BLOCKS = range(20_000, 32_000, _BLOCK)  # below the ports that the system hands out


def free_port() -> int:
    for port in islice(_own_ports(), _BLOCK):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise RuntimeError("All of this process's ports are in use.")


@cache
def _own_ports() -> Iterator[int]:
    """A process claims a block by holding its first number in UDP, until it ends."""
    for first in _BLOCKS:
        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as claim:
            claim.bind(("127.0.0.1", first))
            claim.detach()
            return cycle(range(first, first + _BLOCK))
    raise RuntimeError("Every block of ports is claimed.")
