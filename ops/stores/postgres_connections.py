"""Connections to PostgreSQL: to whichever node is the primary, with some kept for recording."""

import os
import secrets
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from time import monotonic
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import psycopg
from psycopg.adapt import Buffer
from psycopg.conninfo import conninfo_to_dict
from psycopg.types.numeric import IntLoader, NumericBinaryLoader
from psycopg_pool import ConnectionPool

from cutbook.domain.refusal import Refusal
from cutbook.projections.log.database import PATIENCE, Unavailable

POOL_SIZE, RECORDING_POOL_SIZE = 12, 2
_NOTICE_FAILURE = {"connect_timeout": 2, "keepalives_idle": 10, "keepalives_interval": 2, "tcp_user_timeout": 10_000}
# A process that vanishes, or stops reading an answer, must not keep the lock.
_KEEPALIVES = """SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 5;
    SET tcp_user_timeout = 10000"""
_HOLD_ALL_TEXT = ("UTF8", "SQL_ASCII")  # The second keeps the bytes that it is given.

Connection = psycopg.Connection[Any]


class Encoding(NamedTuple):
    name: str
    codec: str


class _WholeNumbers(NumericBinaryLoader):
    """A sum of BIGINTs comes as a NUMERIC."""

    def load(self, data: Buffer) -> Any:
        return int(super().load(data))


class Connections:
    """`narrow` is the database's encoding, if it cannot hold all text. `notify` is SQL that other processes hear."""

    def __init__(self, url: str) -> None:
        try:
            given: dict[str, Any] = conninfo_to_dict(url)
        except (psycopg.Error, UnicodeError):  # Its message would repeat the URL, and so the password.
            raise Refusal("bad_setting", "CUTBOOK_DB is not a valid postgresql:// URL.") from None
        several = "," in given.get("host", "") + given.get("hostaddr", "")
        usual: dict[str, Any] = _NOTICE_FAILURE | ({"target_session_attrs": "primary"} if several else {})
        self._options: dict[str, Any] = usual | given | {"client_encoding": "utf8", "autocommit": True}
        try:  # A pool would only say that it timed out.
            with psycopg.connect(**self._options) as first:
                self.narrow = _narrow_encoding(first)
        except psycopg.Error as error:
            raise Unavailable(error) from None
        self._nodes = WeakKeyDictionary[Connection, tuple[str, int]]()
        self._in_use: dict[Connection, float] = {}  # since when
        self._closed = Event()
        self._name = secrets.token_hex(4)
        self.notify = f"NOTIFY cutbook, '{self._name}'"
        self._shared = self._pool(POOL_SIZE)
        self._recording = self._pool(RECORDING_POOL_SIZE)
        if several and self._options["target_session_attrs"] in ("primary", "read-write"):
            Thread(target=self._follow_the_primary, name="failover", daemon=True).start()

    @contextmanager
    def borrowed(self, for_recording: bool) -> Iterator[Connection]:
        with (self._recording if for_recording else self._shared).connection() as connection:
            self._in_use[connection] = monotonic()
            try:
                yield connection
            except psycopg.errors.ReadOnlySqlTransaction:
                connection.close()  # Its node is not the primary, so look again.
                raise
            finally:
                del self._in_use[connection]

    def listen(self, hear: Callable[[], None]) -> None:
        Thread(target=self._listen, args=[hear], name="listener", daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        for pool in (self._shared, self._recording):
            pool.close(timeout=1)

    def _pool(self, most: int) -> ConnectionPool[Connection]:
        return ConnectionPool[Connection](
            # Nothing is prepared, because a plan made while a table was small would be kept once it is large.
            kwargs=self._options | {"prepare_threshold": None},
            configure=self._configure,
            min_size=1,
            max_size=most,
            timeout=PATIENCE,
            reconnect_timeout=1,  # Each new request tries afresh, so recovery does not wait out a long back-off.
            open=True,
        )

    def _configure(self, connection: Connection) -> None:
        for loader in (_WholeNumbers, IntLoader):  # in binary, and in text
            connection.adapters.register_loader("numeric", loader)
        connection.execute(_KEEPALIVES.encode())
        self._nodes[connection] = _node_of(connection)

    def _listen(self, hear: Callable[[], None]) -> None:
        """It connects afresh each minute, since a node that has frozen would only be silent."""
        while not self._closed.is_set():
            with suppress(psycopg.Error), psycopg.connect(**self._options) as connection:
                if connection.execute("SELECT pg_backend_pid()").fetchone() != (connection.info.backend_pid,):
                    return  # This is a pooler, which would leave LISTEN on a connection that it lends to others.
                connection.execute("LISTEN cutbook")
                for _ in range(60):
                    for notice in () if self._closed.is_set() else connection.notifies(timeout=1):
                        if notice.payload != self._name:
                            hear()
                continue
            self._closed.wait(2)

    def _follow_the_primary(self) -> None:
        """A frozen node's kernel keeps its connections alive for ever. So while one is slow, ask who the primary is."""
        while not self._closed.wait(1):
            if monotonic() - min(self._in_use.copy().values(), default=monotonic()) > PATIENCE:
                with suppress(psycopg.Error), psycopg.connect(**self._options) as primary:
                    for connection, node in self._nodes.copy().items():
                        if node != _node_of(primary):
                            sever(connection)


def sever(connection: Connection) -> None:
    """From any thread. Whoever is waiting on the connection gets an error at once, and the pool replaces it."""
    with suppress(OSError, psycopg.Error), socket.socket(fileno=os.dup(connection.fileno())) as duplicate:
        duplicate.shutdown(socket.SHUT_RDWR)


def _node_of(connection: Connection) -> tuple[str, int]:
    return connection.info.host, connection.info.port


def _narrow_encoding(connection: Connection) -> Encoding | None:
    if (name := connection.info.parameter_status("server_encoding") or "") in _HOLD_ALL_TEXT:
        return None
    with connection.transaction():  # psycopg gives only the codec of the connection's own encoding.
        connection.execute("SELECT set_config('client_encoding', current_setting('server_encoding'), true)")
        return Encoding(name, connection.info.encoding)
