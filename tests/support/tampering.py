"""Someone who holds the database itself."""

import sqlite3
from contextlib import closing, contextmanager
from hashlib import sha256

import msgspec
import psycopg


@contextmanager
def raw(database):
    """A connection of someone who holds the database itself."""
    connection = (
        psycopg.connect(database, autocommit=True)
        if "://" in database
        else sqlite3.connect(database, isolation_level=None)
    )
    with closing(connection):
        yield connection


class Tamperer:
    """Holds the database, and has read docs/format.md."""

    def __init__(self, room):
        self.room, self.postgres = room, "://" in room.database
        triggers = [
            f"{table}_no_{what}" for table in ("events", "checkpoints") for what in ("update", "delete", "replace")
        ]
        unguard = [f"ALTER TABLE {table} DISABLE TRIGGER USER" for table in ("events", "checkpoints")]
        for sql in unguard if self.postgres else [f"DROP TRIGGER {name}" for name in triggers]:
            self.execute(sql)
        self.read()

    def read(self):
        self.rows = [
            [*row[:3], bytes(row[3]), *row[4:]] for row in self.execute("SELECT * FROM events ORDER BY notification_id")
        ]

    def execute(self, sql, *rows):
        with raw(self.room.database) as connection:
            connection.execute("BEGIN")
            for row in rows or [()]:
                cursor = connection.execute(sql.replace("?", "%s") if self.postgres else sql, row)
            found = cursor.fetchall() if cursor.description else None
            connection.execute("COMMIT")
            return found

    def first(self, name):
        return next(row for row in self.rows if row[2].startswith(f"{name}.v"))

    def edit(self, name, old, new, nth=0):
        """Change one event of a kind, and give its position. Nothing is stored yet."""
        row = [row for row in self.rows if row[2].startswith(f"{name}.")][nth]
        assert old in row[3], row
        row[3] = row[3].replace(old, new)
        return row[4]

    def store(self, rehash=False):
        previous = bytes(32)
        for position, row in enumerate(self.rows, 1) if rehash else ():
            body = msgspec.json.decode(row[3][82:-1])
            body["entry"], body["position"], row[4] = body["entry"] + position - body["position"], position, position
            previous = sha256(
                previous + f"{row[0]}\n{row[1]}\n{row[2]}\n".encode() + msgspec.json.encode(body)
            ).digest()
            row[3] = msgspec.json.encode({"hash": previous.hex(), "body": body})
        self.execute("DELETE FROM events")
        self.execute("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)", *self.rows)

    def cover_tracks(self, rooms):
        self.store(rehash=True)
        self.execute("DELETE FROM checkpoints")
        rooms(self.room.database).rebuild()
