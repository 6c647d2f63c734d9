"""The production store: PostgreSQL, which several processes can share."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from eventsourcing.persistence import StoredEvent
from eventsourcing.postgres import PostgresDatastore, PostgresProcessRecorder
from psycopg import sql as compose
from psycopg.adapt import Buffer, Loader
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import dict_row, tuple_row
from psycopg_pool import ConnectionPool

from cutbook.domain.refusal import Refusal
from cutbook.ops.stores.store import APPEND_ONLY, REFUSED, Store
from cutbook.projections.log.database import PATIENCE, Lock, Unavailable
from cutbook.projections.models import schema

POOL_SIZE = 12
# Advisory locks, where the library takes a table lock: that stalls behind vacuum, and needs more than INSERT.
_LOCKS = {
    "log": "SELECT pg_advisory_xact_lock(1129665602, 1)",
    "projections": "SELECT pg_advisory_xact_lock(1129665602, 2)",
}
_NOTICE_FAILURE = {"connect_timeout": 2, "keepalives_idle": 10, "keepalives_interval": 2, "tcp_user_timeout": 10_000}
# A process that vanishes must not keep the lock, and a commit must be on the disk before it is acknowledged.
_SESSION = """SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 5;
    SET default_transaction_isolation = 'read committed'; SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"""

Connection = psycopg.Connection[Any]


class _WholeNumbers(Loader):
    """A sum of BIGINTs comes as a NUMERIC."""

    def load(self, data: Buffer) -> int:
        return int(bytes(data))


class _BinaryCursor(psycopg.Cursor[Any]):
    """Stored bytes come as they are, where text would send them in hex."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.format = psycopg.pq.Format.BINARY


class _Datastore(PostgresDatastore):
    """Hands the library's recorder the thread's transaction, in place of a pool of its own."""

    def __init__(self, store: Store, schema_name: str) -> None:
        self.store, self.schema, self.db_type_names = store, schema_name, set()
        self.originator_id_type, self.single_row_tracking = "text", True
        self.lock_timeout, self.enable_db_functions = 0, False

    @contextmanager
    def get_connection(self) -> Iterator[Connection]:
        with self.store.connection() as connection:
            connection.cursor_factory = _BinaryCursor
            try:
                yield connection
            finally:
                connection.cursor_factory = psycopg.Cursor

    @contextmanager
    def transaction(self, *, commit: bool = False) -> Iterator[Any]:
        with self.cursor() as cursor:
            yield cursor

    def register_type_adapters(self) -> None:
        pass


class _Recorder(PostgresProcessRecorder):
    def __init__(self, store: Store, schema_name: str) -> None:
        super().__init__(_Datastore(store, schema_name), events_table_name="events", tracking_table_name="tracking")
        self._store = store

    def insert_events(self, stored_events: Sequence[StoredEvent], **kwargs: Any) -> None:
        self._store.insert_events(stored_events)


class PostgresStore(Store):
    text_type = 'TEXT COLLATE "C"'

    def __init__(self, url: str) -> None:
        super().__init__()
        try:
            options: dict[str, Any] = _NOTICE_FAILURE | conninfo_to_dict(url) | {"client_encoding": "utf8"}
        except (psycopg.Error, UnicodeError):  # Its message would repeat the URL, and so the password.
            raise Refusal("bad_setting", "CUTBOOK_DB is not a valid postgresql:// URL.") from None
        try:  # The pool would only say that it timed out.
            with psycopg.connect(**options) as connection:
                (schema_name,) = connection.execute("SELECT current_schema()").fetchall()[0]
        except psycopg.Error as error:
            raise Unavailable(error) from None
        self._pool = ConnectionPool[Connection](
            kwargs=options | {"autocommit": True, "row_factory": dict_row},
            configure=_configure,
            min_size=1,
            max_size=POOL_SIZE,
            timeout=PATIENCE,
            reconnect_timeout=1,  # Each new request tries afresh, so recovery does not wait out a long back-off.
            open=True,
        )
        self.recorder = _Recorder(self, schema_name or "public")

    @contextmanager
    def _transaction(self, lock: Lock | None) -> Iterator[Connection]:
        try:
            connection = self._begin(
                f"BEGIN; {_LOCKS[lock]}" if lock else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
            )
            try:
                yield connection
                if connection.execute("COMMIT", prepare=False).statusmessage != "COMMIT":
                    raise Unavailable("the transaction was rolled back")
            finally:
                self._release(connection)
        except psycopg.Error as error:
            raise Unavailable(error) from None

    def _begin(self, begin: str) -> Connection:
        """BEGIN doubles as the check that a pooled connection has outlived any restart of the server."""
        for _ in range(POOL_SIZE + 1):
            connection = self._pool.getconn()
            try:
                connection.execute(begin.encode(), prepare=False)
            except psycopg.Error:
                lost = connection.closed
                self._release(connection)
                if not lost:
                    raise
            else:
                return connection
        raise Unavailable("every connection was lost")

    def _release(self, connection: Connection) -> None:
        with suppress(psycopg.Error):
            connection.rollback()
        self._pool.putconn(connection)

    def _lock_too(self, connection: Connection, lock: Lock) -> None:
        connection.execute(_LOCKS[lock].encode())

    def select(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        with self.connection() as connection, connection.cursor(row_factory=tuple_row) as cursor:
            # Unprepared, because a plan made while a table was small would be kept once it is large.
            cursor.execute(sql.replace("?", "%s"), parameters or None, prepare=False)
            return list(cursor.fetchall()) if cursor.rownumber is not None else []

    def execute(self, sql: str, parameters: Sequence[object] = ()) -> None:
        self.select(sql, parameters)

    def insert(self, table: str, rows: Iterable[Sequence[object]]) -> None:
        with self.connection() as connection, connection.cursor().copy(f"COPY {table} FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)

    def tables(self) -> set[str]:
        return {name for (name,) in self.select("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")}

    def close(self) -> None:
        self._pool.close(timeout=1)

    def grant(self, role: str, password: str | None) -> None:
        name, projections = compose.Identifier(role), ", ".join(schema.TABLES.values())
        with self.connection("log") as connection:
            exists = self.select("SELECT 1 FROM pg_roles WHERE rolname = ?", [role])
            if not exists and password is None:
                raise Refusal("bad_setting", f"There is no role {role}. Set CUTBOOK_SERVICE_PASSWORD to create it.")
            if password is not None:
                login = compose.SQL(f"{'ALTER' if exists else 'CREATE'} ROLE {{}} LOGIN PASSWORD {{}}")
                digest = connection.pgconn.encrypt_password(password.encode(), role.encode()).decode()
                connection.execute(login.format(name, compose.Literal(digest)))
            for grant in (
                f"SELECT, INSERT ON {', '.join(APPEND_ONLY)}",
                "SELECT ON store_format",
                f"SELECT, INSERT, DELETE ON {projections}",
                "SELECT, INSERT, UPDATE, DELETE ON tracking",
            ):
                connection.execute(compose.SQL(f"GRANT {grant} TO {{}}").format(name))

    def _log_tables(self) -> list[str]:
        return [
            """CREATE TABLE events (
                originator_id TEXT COLLATE "C" NOT NULL, originator_version BIGINT NOT NULL, topic TEXT NOT NULL,
                state BYTEA NOT NULL, notification_id BIGINT PRIMARY KEY, idempotency_key TEXT COLLATE "C",
                UNIQUE (originator_id, originator_version))""",
            "CREATE UNIQUE INDEX events_keys ON events (idempotency_key) WHERE idempotency_key IS NOT NULL",
            "CREATE TABLE checkpoints (number BIGINT PRIMARY KEY, signed BIGINT NOT NULL, note TEXT NOT NULL)",
            f"""CREATE OR REPLACE FUNCTION cutbook_refuse() RETURNS trigger LANGUAGE plpgsql
                AS $$ BEGIN RAISE EXCEPTION '{REFUSED}'; END $$""",
            *(
                f"""CREATE TRIGGER {table}_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {table}
                    FOR EACH STATEMENT EXECUTE FUNCTION cutbook_refuse()"""
                for table in APPEND_ONLY
            ),
        ]


def _configure(connection: Connection) -> None:
    connection.adapters.register_loader("numeric", _WholeNumbers)
    connection.prepare_threshold = None
    connection.execute(f"SET lock_timeout = {int(PATIENCE * 1000)}; {_SESSION}".encode())
