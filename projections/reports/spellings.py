"""The names in the record, for finding those that somebody means by what they typed."""

from collections import defaultdict
from difflib import get_close_matches
from typing import Any

from cutbook.domain.names import folded, unaccented
from cutbook.projections.models.entries import ENTRIES
from cutbook.projections.models.model import ReadModel, each_value
from cutbook.projections.players import people
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import NearName

_MOST_OFFERED = 5


def recorded(reader: Reader, model: ReadModel[Any], column: str) -> list[str]:
    return [name for (name,) in reader.database.select(each_value(model, column))]


def spelled_as(typed: str, names: list[str]) -> list[str]:
    wanted = folded(typed)
    return [name for name in names if folded(name) == wanted]


def _containing(part: str, names: list[str]) -> list[str]:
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
    found = dict.fromkeys([*_containing(typed, names), *(name for word in close for name in by_word[word])])
    return [name for name in found if folded(name) != folded(typed)][:_MOST_OFFERED]


def near_players(reader: Reader, query: Any, field: str = "player") -> list[NearName]:
    """Typed names, and registered players with any word of the name."""
    if not (typed := getattr(query, field)) or (" #" in typed and people.meant_by(reader, typed)):
        return []
    register, beginnings = reader.directory.register, [word[:3] for word in typed.split()[:3]]
    rows = [row for part in (typed, " ".join(beginnings), *beginnings) for row in register.beginning(part, 50)]
    names = [*people.typed_names(reader), *reader.directory.names(row.player for row in rows).values()]
    return [NearName(field, name) for name in near(typed, list(dict.fromkeys(names)))]


def near_staff(reader: Reader, query: Any) -> list[NearName]:
    names = sorted({*reader.aggregates.staff().state.members, *recorded(reader, ENTRIES, "entered_by")})
    if not query.person or spelled_as(query.person, names):
        return []
    return [NearName("person", name) for name in near(query.person, names)]
