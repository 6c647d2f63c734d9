"""The register's table: beside the log, and no read model, since nothing else holds the names.

It has a row for each event that commits to something of a player's. Rows are only added, or erased.
"""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from cutbook.domain.house.particulars import Particulars
from cutbook.domain.names import unaccented
from cutbook.projections.log.database import Database, placeholders
from cutbook.projections.log.recorder import BEYOND
from cutbook.projections.log.streams import PAGE

REGISTER = "register"

_AT_ONCE = 900
_LATEST = f"""position = (SELECT MAX(position) FROM {REGISTER} s WHERE s.player = r.player AND s.name <> '')"""


class RegisterRow(NamedTuple):
    """`position` is that of its event. `words` is the name as it is looked up."""

    position: int
    player: str
    salt: str
    name: str
    card: str
    notes: str
    words: str

    @classmethod
    def of(cls, position: int, player: str, salt: str, said: Particulars) -> "RegisterRow":
        return cls(position, player, salt, said.name, said.card, said.notes, words_of(said.name))

    @property
    def particulars(self) -> Particulars:
        return Particulars(self.name, self.card, self.notes)


def register_statements(text_type: str) -> list[str]:
    columns = ", ".join(f"{name} {text_type} NOT NULL" for name in RegisterRow._fields[1:])
    return [
        f"CREATE TABLE {REGISTER} (position BIGINT PRIMARY KEY, {columns})",
        *(f"CREATE INDEX {REGISTER}_{one} ON {REGISTER} ({one}, position)" for one in ("player", "card", "words")),
    ]


def words_of(name: str) -> str:
    """Each word after a space, with no case, accent or punctuation."""
    return "".join(f" {word}" for word in re.findall(r"[^\W_]+", unaccented(name).replace("'", "")))


def is_within(typed: str, words: str) -> bool:
    """Whether each typed word begins a word of a name."""
    return all(_beginning(word) in words for word in words_of(typed).split())


def _beginning(word: str) -> str:
    """A script that has no spaces is matched anywhere."""
    return word if word >= "\u2e80" else f" {word}"


class Register:
    """What it gives of a player is their latest version, unless it says otherwise."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, players: Iterable[str]) -> dict[str, RegisterRow]:
        return {row.player: row for row in self._among("player", players)}

    def with_cards(self, cards: Iterable[str]) -> dict[str, RegisterRow]:
        return {row.card: row for row in self._among("card", filter(None, cards))}

    def named(self, names: Iterable[str]) -> list[RegisterRow]:
        """Whatever their case, accents or punctuation."""
        return list(self._among("words", map(words_of, names)))

    def ever(self, name: str, card: str) -> list[RegisterRow]:
        """Every version that has the name, or the card."""
        tests = (("words", words_of(name)), ("card", card))
        return [row for column, value in tests if value for row in self._rows(f"{column} = ? ORDER BY 1", [value])]

    def beginning(self, typed: str, limit: int) -> list[RegisterRow]:
        patterns = [f"%{_beginning(word)}%" for word in words_of(typed).split()]
        return self._matching(patterns, limit)

    def containing(self, part: str, limit: int) -> list[RegisterRow]:
        return self._matching([f"%{word}%" for word in words_of(part).split()], limit)

    def with_cards_beginning(self, card: str, limit: int) -> list[RegisterRow]:
        return self._rows(f"card >= ? AND card < ? AND {_LATEST} ORDER BY card LIMIT ?", [card, f"{card}~", limit])

    def after(self, player: str, limit: int = BEYOND) -> list[RegisterRow]:
        """In the order of their ids."""
        return self._rows(f"player > ? AND {_LATEST} ORDER BY player LIMIT ?", [player, limit])

    def history(self, players: Collection[str]) -> list[RegisterRow]:
        """Every version, and the reasons for bars."""
        return self._rows(f"player IN ({placeholders(players)}) ORDER BY position", [*players])

    def between(self, after: int, upto: int = BEYOND) -> Iterator[RegisterRow]:
        """Every row for a stretch of the log."""
        while page := self._rows("position > ? AND position <= ? ORDER BY position LIMIT ?", [after, upto, PAGE]):
            yield from page
            after = page[-1].position

    def add(self, rows: Iterable[RegisterRow]) -> None:
        self._database.insert(REGISTER, rows)

    def erase(self, players: Collection[str]) -> None:
        self._database.execute(f"DELETE FROM {REGISTER} WHERE player IN ({placeholders(players)})", [*players])
        self._database.scrub(REGISTER)

    def _matching(self, patterns: list[str], limit: int) -> list[RegisterRow]:
        """It reads the table straight through, and the || keeps it from doing so by way of the index."""
        tests = " AND ".join("words LIKE ?" for _ in patterns) or "1 = 0"
        matches = f"(SELECT * FROM {REGISTER} WHERE {tests} ORDER BY words || '', position LIMIT {BEYOND})"
        return self._rows(f"{_LATEST} LIMIT ?", [*patterns, limit], matches)

    def _among(self, column: str, values: Iterable[str]) -> Iterator[RegisterRow]:
        remaining = iter(dict.fromkeys(values))
        while some := list(islice(remaining, _AT_ONCE)):
            yield from self._rows(f"{column} IN ({placeholders(some)}) AND {_LATEST}", [*some])

    def _rows(self, condition: str, parameters: list[object], source: str = REGISTER) -> list[RegisterRow]:
        found = self._database.select(f"SELECT * FROM {source} r WHERE {condition}", parameters)
        return list(map(RegisterRow._make, found))
