"""A relay between one service process and PostgreSQL, to make a fault strike at an exact moment."""

import socket
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread

APPEND = b"INSERT INTO events SELECT r"
PROJECTORS_POSITION = b"INSERT INTO tracking"  # It follows a batch's rows.


class Relay:
    def __init__(self, port: int) -> None:
        self._target, self._listener = port, socket.create_server(("127.0.0.1", 0))
        self.port: int = self._listener.getsockname()[1]
        self.flowing, self._struck = Event(), Event()
        self.flowing.set()
        self._lose_reply = False
        self._planned: tuple[bytes, Callable[[], None]] | None = None
        Thread(target=self._accept, daemon=True).start()

    def lose_a_commits_reply(self) -> None:
        """PostgreSQL commits the next append, and the service never hears so."""
        self._struck.clear()
        self._lose_reply = True
        self._wait()

    def just_before(self, statement: bytes, fault: Callable[[], None]) -> None:
        """Strike when the service has sent such a statement, before PostgreSQL has it."""
        self._struck.clear()
        self._planned = statement, fault
        self._wait()

    def stall_within(self, statement: bytes) -> None:
        """All but the last byte of it reaches PostgreSQL, as if its sender had frozen, until `flowing` is set."""
        self.just_before(statement, self.flowing.clear)

    def close(self) -> None:
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _wait(self) -> None:
        if not self._struck.wait(60):
            raise RuntimeError("The moment for the fault never came.")

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                Thread(target=self._join, args=(self._listener.accept()[0],), daemon=True).start()

    def _join(self, service: socket.socket) -> None:
        losing, appending = Event(), False
        with service, suppress(OSError), socket.create_connection(("127.0.0.1", self._target)) as server:
            for side in (service, server):
                side.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            Thread(target=self._answer, args=(server, service, losing), daemon=True).start()
            try:
                while data := service.recv(65536):
                    self.flowing.wait()
                    appending = APPEND in data or (appending and b"BEGIN" not in data)
                    if appending and b"COMMIT" in data and self._lose_reply:
                        self._lose_reply = False
                        losing.set()
                    if (planned := self._planned) and planned[0] in data:
                        self._planned = None
                        planned[1]()
                        self._struck.set()
                        server.sendall(data[:-1])
                        data = data[-1:]
                        self.flowing.wait()
                    server.sendall(data)
            finally:
                server.shutdown(socket.SHUT_RDWR)

    def _answer(self, server: socket.socket, service: socket.socket, losing: Event) -> None:
        with suppress(OSError):
            while (data := server.recv(65536)) and not losing.is_set():
                service.sendall(data)
        with suppress(OSError):
            service.shutdown(socket.SHUT_RDWR)
        if losing.is_set():
            self._struck.set()
