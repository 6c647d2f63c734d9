"""The production store: PostgreSQL, which several processes can share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import psycopg
from psycopg import sql as compose

from cutbook.domain.parsing import encode
from cutbook.domain.refusal import Refusal
from cutbook.ops.stores.postgres_connections import POOL_SIZE, Connection, Connections, sever
from cutbook.ops.stores.store import APPEND_ONLY, REFUSED, Store
from cutbook.projections.log.database import PATIENCE, Busy, LockName, Unavailable
from cutbook.projections.log.passwords import PASSWORDS
from cutbook.projections.models import DERIVED_TABLES
from cutbook.projections.players.register import REGISTER

# Advisory locks, where the library takes a table lock: that stalls behind vacuum, and needs more than INSERT.
_LOCKS = {
    "log": "SELECT pg_advisory_xact_lock(1129665602, 1)",
    "projections": "SELECT pg_advisory_xact_lock(1129665602, 2)",
}
# These are set in each transaction, since a pooler such as PgBouncer does not keep a session's settings.
_LOCAL = f"SET LOCAL lock_timeout = {int(PATIENCE * 1000)}; SET LOCAL jit = off"
_DURABLE = """SELECT set_config('synchronous_commit', 'on', true)
    WHERE current_setting('synchronous_commit') IN ('off', 'local')"""
# A frozen process's kernel still answers keepalives, so it is its silence that costs it the lock.
_NOT_FOR_EVER = "SET LOCAL idle_in_transaction_session_timeout = '10s'"
_READ = f"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; {_LOCAL}"
_WRITE = f"BEGIN ISOLATION LEVEL READ COMMITTED; {_LOCAL}; {_NOT_FOR_EVER}; {_DURABLE}"
_FROM_JSON = {int: "(r ->> {})::bigint", str: "r ->> {}", bytes: "decode(r ->> {}, 'base64')", None: "NULL"}
_LOG_TABLES = [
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


class PostgresStore(Store):
    text_type = 'TEXT COLLATE "C"'
    log_tables = _LOG_TABLES
    _list_columns = """SELECT relname, attname FROM pg_attribute
        JOIN pg_class t ON t.oid = attrelid JOIN pg_namespace s ON s.oid = relnamespace
        WHERE nspname = current_schema() AND relkind IN ('r', 'p') AND attnum > 0 AND NOT attisdropped
        ORDER BY attnum"""

    def __init__(self, url: str) -> None:
        super().__init__()
        self._url = url
        self._connections = Connections(url)
        if narrow := self._connections.narrow:
            self.narrow_encoding = narrow.name

    @contextmanager
    def _transaction(self, lock: LockName | None) -> Iterator[Connection]:
        try:
            for _ in range(POOL_SIZE + 1):
                with self._connections.borrowed(for_recording=lock == "log") as connection:
                    if _begin(connection, f"{_WRITE}; {_LOCKS[lock]}" if lock else _READ):
                        yield connection
                        _commit(connection, self._connections.notify if self._thread.announces else None)
                        return
        except psycopg.errors.ReadOnlySqlTransaction:
            raise Unavailable("this database is a standby, or is read-only") from None
        except psycopg.Error as error:
            raise (Busy if isinstance(error, psycopg.errors.LockNotAvailable) else Unavailable)(error) from None
        raise Unavailable("every connection was lost")

    def _lock_too(self, connection: Connection, lock: LockName) -> None:
        connection.execute(_LOCKS[lock].encode())

    def _interrupt(self, connection: Connection, lock: LockName | None) -> None:
        if lock is None:  # PostgreSQL would finish a long query before it noticed that nobody is listening.
            with suppress(psycopg.Error):
                connection.cancel_safe(timeout=1)
        sever(connection)

    def select(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        with self.connection() as connection, self._cursor(connection) as cursor:
            cursor.execute(sql.replace("?", "%s") if parameters else sql, parameters or None)
            return list(cursor.fetchall()) if cursor.rownumber is not None else []

    def _cursor(self, connection: Connection) -> psycopg.Cursor[Any]:
        """Binary is quicker. But no timeout covers the gaps between its messages, so a lock's holder sends only one."""
        return psycopg.ClientCursor(connection) if self._thread.holds_a_lock else connection.cursor(binary=True)

    def insert(self, table: str, rows: Iterable[Sequence[object]]) -> None:
        """As one message. A process that froze in the middle of a COPY would keep its lock, whatever the timeouts."""
        if listed := list(rows):
            kinds = (
                next((type(one) for one in column if one is not None), None) for column in zip(*listed, strict=True)
            )
            columns = ", ".join(_FROM_JSON[kind].format(index) for index, kind in enumerate(kinds))
            statement = compose.SQL(f"INSERT INTO {table} SELECT {columns} FROM jsonb_array_elements({{}}) r")
            with self.connection() as connection:
                connection.execute(statement.format(encode(listed).decode()))

    def confirm(self) -> None:
        """A commit waits for the disk, and for a synchronous standby, only if it has written something."""
        with self.connection() as connection:
            connection.execute("INSERT INTO events SELECT * FROM events WHERE false")
            connection.execute("SELECT pg_logical_emit_message(true, 'cutbook', ''::text)")

    def check_holds(self, value: object) -> None:
        if narrow := self._connections.narrow:
            try:
                encode(value).decode().encode(narrow.codec)
            except UnicodeEncodeError as error:
                cannot = f"The database is {narrow.name}, and cannot hold {error.object[error.start]}."
                raise Refusal("invalid", f"{cannot} Spell it another way until the store is moved to UTF8.") from None

    def scrub(self, table: str) -> None:
        """Only its owner can have a table written afresh, by VACUUM FULL."""

    def listen(self, hear: Callable[[], None]) -> None:
        if not self._listeners:
            self._connections.listen(self._tell_listeners)
        super().listen(hear)

    def opener(self) -> Callable[[], Store]:
        return partial(PostgresStore, self._url)

    def is_standby(self) -> bool:
        return bool(self.select("SELECT pg_is_in_recovery()")[0][0])

    def location(self) -> str:
        may_ask = self.select("SELECT has_function_privilege('pg_control_system()', 'EXECUTE')")[0][0]
        cluster = "(SELECT system_identifier FROM pg_control_system())" if may_ask else "NULL"
        sql = f"""SELECT concat_ws(' ', {cluster}, datname, oid, 'events'::regclass::oid)
            FROM pg_database WHERE datname = current_database()"""
        return f"PostgreSQL {self.select(sql)[0][0]}"

    def may_create(self) -> bool:
        return bool(self.select("SELECT has_schema_privilege(current_schema(), 'CREATE')")[0][0])

    def may_drop(self, table: str) -> bool:
        sql = "SELECT pg_has_role(relowner, 'USAGE') FROM pg_class WHERE oid = to_regclass(?)"
        return bool(self.select(sql, [table])[0][0])

    def grants_like(self, source: str, table: str) -> list[str]:
        held = self._rights_on(source)
        if table == "tracking":  # Whoever adds to the read models moves their positions on.
            held += [("UPDATE", *whom) for privilege, *whom in held if privilege == "INSERT"]
        return [
            f"GRANT {privilege} ON {table} TO {grantee}{' WITH GRANT OPTION' if grantable else ''}"
            for privilege, grantee, grantable in held
        ]

    def keeping_private(self, table: str, columns: Sequence[str], audited: bool) -> list[str]:
        given = {"INSERT": "SELECT, INSERT, DELETE"} | ({"SELECT": "SELECT"} if audited else {})
        held = self._rights_on("events")
        return [
            # The planner's statistics are samples of the values, and would outlast an erasure.
            *(f"ALTER TABLE {table} ALTER {column} SET STATISTICS 0" for column in columns),
            *(f"GRANT {given[right]} ON {table} TO {grantee}" for right, grantee, _ in held if right in given),
        ]

    def _rights_on(self, table: str) -> list[Any]:
        sql = """SELECT privilege_type, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END, is_grantable
            FROM pg_class, aclexplode(COALESCE(relacl, acldefault('r', relowner))) WHERE oid = to_regclass(?)"""
        return self.select(sql, [table])

    def close(self) -> None:
        self._connections.close()

    def grant(self, role: str, password: str | None) -> None:
        name = compose.Identifier(role)
        derived = ", ".join(map(str, DERIVED_TABLES))
        with self.connection("log") as connection:
            exists = self.select("SELECT 1 FROM pg_roles WHERE rolname = ?", [role])
            if not exists and password is None:
                raise Refusal("bad_setting", f"There is no role {role}. Set CUTBOOK_SERVICE_PASSWORD to create it.")
            if password is not None:
                login = compose.SQL(f"{'ALTER' if exists else 'CREATE'} ROLE {{}} LOGIN PASSWORD {{}}")
                digest = connection.pgconn.encrypt_password(password.encode(), role.encode()).decode()
                connection.execute(login.format(name, compose.Literal(digest)))
            ((database, schema),) = self.select("SELECT current_database(), current_schema()")
            for grant, on in (("CONNECT ON DATABASE", database), ("USAGE ON SCHEMA", schema)):
                connection.execute(compose.SQL(f"GRANT {grant} {{}} TO {{}}").format(compose.Identifier(on), name))
            for grant in (
                f"SELECT, INSERT ON {', '.join(APPEND_ONLY)}",
                "SELECT ON store_format",
                f"SELECT, INSERT, DELETE ON {derived}, {REGISTER}, {PASSWORDS}",
                "SELECT, INSERT, UPDATE, DELETE ON tracking",
            ):
                connection.execute(compose.SQL(f"GRANT {grant} TO {{}}").format(name))


def _begin(connection: Connection, begin: str) -> bool:
    """BEGIN doubles as the check that a pooled connection has outlived any restart of the server."""
    try:
        connection.execute(begin.encode())
    except psycopg.Error:
        if not connection.closed:
            raise
    return not connection.closed


def _commit(connection: Connection, first: str | None) -> None:
    if connection.info.transaction_status != psycopg.pq.TransactionStatus.INTRANS:
        raise Unavailable("the transaction was rolled back")
    connection.execute(f"{first}; COMMIT".encode() if first else b"COMMIT")
