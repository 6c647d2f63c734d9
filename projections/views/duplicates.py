"""Entries of the register, and typed names, that may be one person. Only somebody who knows them can say."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from cutbook.domain.names import folded
from cutbook.domain.values import Value
from cutbook.projections.players import people
from cutbook.projections.players.register import words_of
from cutbook.projections.reader import Reader

_SOUNDS = [
    (re.compile(pattern), sound)
    for pattern, sound in (("ph", "f"), ("h", ""), ("y", "i"), ("z", "s"), ("ck|c", "k"), (r"([a-z])\1+", r"\1"))
]
_MOST_FOR_A_TYPED_NAME = 5


class Candidate(Value, frozen=True):
    """`player` is an id, or a typed name."""

    player: str
    name: str
    card: str | None
    registered: bool


class LikelyDuplicate(Value, frozen=True):
    """If they are one person, `other` is merged into `first`, or linked to it."""

    first: Candidate
    other: Candidate
    why: str


def likely_duplicates(reader: Reader) -> list[LikelyDuplicate]:
    """The likeliest first. Two men of one name who each have a card come last."""
    players = reader.directory.players
    by_sound = defaultdict(list)
    by_initial = defaultdict(list)
    rows = [row for row in reader.directory.register.after("") if row.player not in players.merged]
    for row in sorted(rows, key=lambda row: (not row.card, row.position)):
        by_sound[_sound(row.words)].append(one := Candidate(row.player, row.name, row.card or None, True))
        by_initial[_initial_and_surname(row.words)].append(one)
    pairs = [pair for alike in by_sound.values() if alike[1:] for pair in _with_the_first(reader, alike)]
    unregistered = defaultdict[str, list[Candidate]](list)
    for name in people.typed_names(reader):
        if folded(name) not in players.links:
            typed = Candidate(name, name, None, False)
            words = words_of(name)
            alike = by_sound.get(_sound(words)) or by_initial.get(words, [])
            pairs += [(one, typed) for one in alike[:_MOST_FOR_A_TYPED_NAME] if not players.are_apart(one.player, name)]
            if not alike:
                unregistered[_sound(words)].append(typed)
    pairs += [pair for alike in unregistered.values() for pair in _with_the_first(reader, alike)]
    found = [LikelyDuplicate(first, other, _why(first, other)) for first, other in pairs]
    return sorted(found, key=_likeliest_first)


def _likeliest_first(one: LikelyDuplicate) -> tuple[bool, bool, str]:
    return bool(one.other.card), not _same_name(one.first, one.other), folded(one.first.name)


def _with_the_first(reader: Reader, alike: list[Candidate]) -> Iterator[tuple[Candidate, Candidate]]:
    """Each beside the first that it has not been told apart from, so a common name gives one row each."""
    are_apart = reader.directory.players.are_apart
    for index, other in enumerate(alike):
        earlier = (one for one in islice(alike, index) if not are_apart(one.player, other.player))
        if first := next(earlier, None):
            yield first, other


def _sound(words: str) -> str:
    """In any order, and without the letters that a name is often misspelt by."""
    for pattern, sound in _SOUNDS:
        words = pattern.sub(sound, words)
    return " ".join(sorted(words.split()))


def _initial_and_surname(words: str) -> str:
    first, *rest = words.split() or [""]
    return f" {first[:1]} {rest[-1]}" if rest else words


def _same_name(first: Candidate, other: Candidate) -> bool:
    return words_of(first.name) == words_of(other.name)


def _why(first: Candidate, other: Candidate) -> str:
    alike = "The same name" if _same_name(first, other) else "A name much like it"
    return f"{alike}, though with another card" if other.card else alike
