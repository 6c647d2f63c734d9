"""The production store: PostgreSQL, which several processes can share."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg import sql as compose
from psycopg.adapt import Buffer
from psycopg.conninfo import conninfo_to_dict
from psycopg.types.numeric import NumericBinaryLoader
from psycopg_pool import ConnectionPool

from cutbook.domain.refusal import Refusal
from cutbook.ops.stores.store import APPEND_ONLY, REFUSED, Store
from cutbook.projections.log.database import PATIENCE, Busy, Lock, Unavailable
from cutbook.projections.models import DERIVED_TABLES

POOL_SIZE = 12
# Advisory locks, where the library takes a table lock: that stalls behind vacuum, and needs more than INSERT.
_LOCKS = {
    "log": "SELECT pg_advisory_xact_lock(1129665602, 1)",
    "projections": "SELECT pg_advisory_xact_lock(1129665602, 2)",
}
_NOTICE_FAILURE = {"connect_timeout": 2, "keepalives_idle": 10, "keepalives_interval": 2, "tcp_user_timeout": 10_000}
# A process that vanishes must not keep the lock.
_KEEPALIVES = "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 5"
# These are set in each transaction, since a pooler such as PgBouncer does not keep a session's settings.
_LOCAL = f"SET LOCAL lock_timeout = {int(PATIENCE * 1000)}; SET LOCAL jit = off"
_DURABLE = "SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'"
_READ = f"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; {_LOCAL}"
_WRITE = f"BEGIN ISOLATION LEVEL READ COMMITTED; {_LOCAL}; {_DURABLE}"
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

Connection = psycopg.Connection[Any]


class _WholeNumbers(NumericBinaryLoader):
    """A sum of BIGINTs comes as a NUMERIC."""

    def load(self, data: Buffer) -> Any:
        return int(super().load(data))


class PostgresStore(Store):
    text_type = 'TEXT COLLATE "C"'
    log_tables = _LOG_TABLES
    _list_columns = """SELECT relname, attname FROM pg_attribute
        JOIN pg_class t ON t.oid = attrelid JOIN pg_namespace s ON s.oid = relnamespace
        WHERE nspname = current_schema() AND relkind IN ('r', 'p') AND attnum > 0 AND NOT attisdropped
        ORDER BY attnum"""

    def __init__(self, url: str) -> None:
        super().__init__()
        try:
            options: dict[str, Any] = _NOTICE_FAILURE | conninfo_to_dict(url) | {"client_encoding": "utf8"}
        except (psycopg.Error, UnicodeError):  # Its message would repeat the URL, and so the password.
            raise Refusal("bad_setting", "CUTBOOK_DB is not a valid postgresql:// URL.") from None
        try:  # The pool would only say that it timed out.
            psycopg.connect(**options).close()
        except psycopg.Error as error:
            raise Unavailable(error) from None
        self._pool = ConnectionPool[Connection](
            # Nothing is prepared, because a plan made while a table was small would be kept once it is large.
            kwargs=options | {"autocommit": True, "prepare_threshold": None},
            configure=_configure,
            min_size=1,
            max_size=POOL_SIZE,
            timeout=PATIENCE,
            reconnect_timeout=1,  # Each new request tries afresh, so recovery does not wait out a long back-off.
            open=True,
        )

    @contextmanager
    def _transaction(self, lock: Lock | None) -> Iterator[Connection]:
        try:
            for _ in range(POOL_SIZE + 1):
                with self._pool.connection() as connection:
                    if _begin(connection, f"{_WRITE}; {_LOCKS[lock]}" if lock else _READ):
                        yield connection
                        if connection.execute("COMMIT").statusmessage != "COMMIT":
                            raise Unavailable("the transaction was rolled back")
                        return
        except psycopg.Error as error:
            raise (Busy if isinstance(error, psycopg.errors.LockNotAvailable) else Unavailable)(error) from None
        raise Unavailable("every connection was lost")

    def _lock_too(self, connection: Connection, lock: Lock) -> None:
        connection.execute(_LOCKS[lock].encode())

    def select(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        with self.connection() as connection, connection.cursor(binary=True) as cursor:  # Text would send bytes in hex.
            cursor.execute(sql.replace("?", "%s") if parameters else sql, parameters or None)
            return list(cursor.fetchall()) if cursor.rownumber is not None else []

    def insert(self, table: str, rows: Iterable[Sequence[object]]) -> None:
        if listed := list(rows):
            with self.connection() as connection, connection.cursor().copy(f"COPY {table} FROM STDIN") as copy:
                for row in listed:
                    copy.write_row(row)

    def may_create(self) -> bool:
        return bool(self.select("SELECT has_schema_privilege(current_schema(), 'CREATE')")[0][0])

    def may_drop(self, table: str) -> bool:
        sql = "SELECT pg_has_role(relowner, 'USAGE') FROM pg_class WHERE oid = to_regclass(?)"
        return bool(self.select(sql, [table])[0][0])

    def grants_like(self, source: str, table: str) -> list[str]:
        sql = """SELECT privilege_type, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END, is_grantable
            FROM pg_class, aclexplode(COALESCE(relacl, acldefault('r', relowner))) WHERE oid = to_regclass(?)"""
        held = self.select(sql, [source])
        if table == "tracking":  # Whoever adds to the read models moves their positions on.
            held += [("UPDATE", *whom) for privilege, *whom in held if privilege == "INSERT"]
        return [
            f"GRANT {privilege} ON {table} TO {grantee}{' WITH GRANT OPTION' * grantable}"
            for privilege, grantee, grantable in held
        ]

    def close(self) -> None:
        self._pool.close(timeout=1)

    def grant(self, role: str, password: str | None) -> None:
        name, derived = compose.Identifier(role), ", ".join(map(str, DERIVED_TABLES))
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
                f"SELECT, INSERT, DELETE ON {derived}",
                "SELECT, INSERT, UPDATE, DELETE ON tracking",
            ):
                connection.execute(compose.SQL(f"GRANT {grant} TO {{}}").format(name))


def _configure(connection: Connection) -> None:
    connection.adapters.register_loader("numeric", _WholeNumbers)
    connection.execute(_KEEPALIVES.encode())


def _begin(connection: Connection, begin: str) -> bool:
    """BEGIN doubles as the check that a pooled connection has outlived any restart of the server."""
    try:
        connection.execute(begin.encode())
    except psycopg.Error:
        if not connection.closed:
            raise
    return not connection.closed
