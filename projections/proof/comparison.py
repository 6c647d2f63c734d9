"""Comparing the stored projections with the rows that the log gives, a stretch at a time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from cutbook.domain.record.envelope import Entry
from cutbook.projections.log.application import PAGE, Log, key_of
from cutbook.projections.models.schema import TABLES, Fact, Node
from cutbook.projections.projector import projected
from cutbook.projections.proof.redecide import Finding

_ADVICE = "`cutbook rebuild` makes the projections again from the log"


class Comparison:
    """The projections may lag the log, so only what they claim to have reached is expected of them."""

    def __init__(self, log: Log, findings: list[Finding]) -> None:
        self._database, self._findings = log.database, findings
        self._present = {*TABLES.values(), "tracking"} <= log.database.tables()
        self._reached = projected(log) if self._present else 0
        self._expected = defaultdict[type, list[Fact]](list)
        self._keys: set[tuple[int, str]] = set()
        self._done, self._tree_differs = -(2**62), False
        if not self._present:
            findings.append(Finding("projection", f"a projection's table is missing; {_ADVICE}"))

    def expect(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            if fact[0] <= self._reached:
                self._expected[type(fact)].append(fact)

    def compare_if_due(self, entry: Entry) -> None:
        """Also notes the entry's key: were that column changed, a retry would be recorded twice."""
        position = entry.rows[-1].position
        if key := key_of(entry):
            self._keys.add((entry.position, key))
        if position - max(self._done, 0) >= PAGE:
            self._compare(position)

    def finish(self, size: int) -> None:
        self._compare(size)
        if self._reached > size:
            message = (
                f"the projections had read {self._reached} events, but the log has {size}: its end has been removed"
            )
            self._findings.append(Finding("projection", message, size + 1))
        for table in TABLES.values() if self._present else ():
            first, count = self._database.select(
                f"SELECT MIN(position), COUNT(*) FROM {table} WHERE position > ?", [size]
            )[0]
            if count:
                self._findings.append(
                    Finding("projection", f"{table} has {count} rows for events beyond the log", first)
                )

    def _compare(self, upto: int) -> None:
        for kind, table in TABLES.items() if self._present else ():
            sql = f"SELECT * FROM {table} WHERE position > ? AND position <= ? ORDER BY position, n"
            stored, expected = self._database.select(sql, [self._done, upto]), self._expected.pop(kind, [])
            if stored != expected:
                differences = _differences(table, list(map(kind._make, stored)), expected)
                if kind is Node:  # One changed event changes the tree from there on, so it is said once.
                    differences, self._tree_differs = islice(differences, int(not self._tree_differs)), True
                self._findings.extend(differences)
        sql = """SELECT notification_id, idempotency_key FROM events
            WHERE notification_id > ? AND notification_id <= ? AND idempotency_key || '' IS NOT NULL"""
        for position in sorted(
            {position for position, _ in self._keys ^ set(self._database.select(sql, [self._done, upto]))}
        ):
            self._findings.append(Finding("keys", "the idempotency key beside it is not the one in it", position))
        self._done, self._keys = upto, set()


def _differences(table: str, stored: list[Any], expected: list[Any]) -> Iterator[Finding]:
    found, due = ({row[:2]: row for row in rows} for rows in (stored, expected))
    for key in due | found:
        one, other = found.get(key), due.get(key)
        if one is None or other is None:
            problem = "lacks a row that the log gives" if one is None else "has a row that the log does not give"
        elif one != other:
            fields = zip(one._fields, one, other, strict=True)
            problem = ", ".join(f"has {name} {a!r} where the log gives {b!r}" for name, a, b in fields if a != b)
        else:
            continue
        table_name, hand = (getattr(other or one, name, None) for name in ("table_name", "hand"))
        yield Finding("projection", f"{table} {problem}; {_ADVICE}", key[0], None, table_name, hand)
