"""The names in the record, for finding those that somebody means by what they typed."""

from collections import defaultdict
from difflib import get_close_matches
from typing import Any

from cutbook.domain.names import folded, unaccented
from cutbook.projections.models.model import ReadModel
from cutbook.projections.reader import Reader

_MOST_OFFERED = 5


def recorded(reader: Reader, model: ReadModel[Any], column: str) -> list[str]:
    """Each value of an indexed column once. It steps from one to the next, so the rows between cost nothing."""
    sql = f"""WITH RECURSIVE names (name) AS (
        SELECT MIN({column}) FROM {model}
        UNION ALL SELECT (SELECT MIN({column}) FROM {model} WHERE {column} > name) FROM names WHERE name IS NOT NULL)
        SELECT name FROM names WHERE name IS NOT NULL"""
    return [name for (name,) in reader.database.select(sql)]


def spelled_as(typed: str, names: list[str]) -> list[str]:
    wanted = folded(typed)
    return [name for name in names if folded(name) == wanted]


def containing(part: str, names: list[str]) -> list[str]:
    wanted = unaccented(part)
    return [name for name in names if wanted in unaccented(name)]


def near(typed: str, names: list[str]) -> list[str]:
    """Other names that hold what was typed, or that are a slip away from it, whole or in one word."""
    by_word = defaultdict(list)
    for name in names:
        plain = unaccented(name)
        for word in {plain, *plain.split()}:
            by_word[word].append(name)
    close = get_close_matches(unaccented(typed), by_word, _MOST_OFFERED, cutoff=0.6)
    found = dict.fromkeys([*containing(typed, names), *(name for word in close for name in by_word[word])])
    return [name for name in found if folded(name) != folded(typed)][:_MOST_OFFERED]
