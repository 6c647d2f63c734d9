"""Whom somebody means by what they typed, and under which ids and spellings the record has that person.

A person is as `Players.person` gives them: a registered player's id, or a typed name that is linked to nobody, folded.
"""

from collections.abc import Collection, Iterable

from cutbook.domain.corrections.history import HandHistory
from cutbook.domain.house.particulars import card_as_kept, is_id
from cutbook.domain.names import folded, unaccented
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.database import among
from cutbook.projections.models.appearances import APPEARANCES
from cutbook.projections.models.model import each_value
from cutbook.projections.players.directory import TAIL
from cutbook.projections.reader import Reader

MOST_PEOPLE = 1000
LONGEST_NAME = 64
_MOST_LISTED = 8
_TYPED = "typed"


def typed_names(reader: Reader) -> list[str]:
    """Each once, as it was first spelt."""
    first = f"SELECT player FROM {APPEARANCES} WHERE spelling = name ORDER BY position LIMIT 1"
    return [name for (name,) in reader.database.select(each_value(APPEARANCES, "spelling", f"({first})"))]


def typed_names_beginning(reader: Reader, typed: str, limit: int) -> list[str]:
    """By the index, and so only from the start of the name."""
    sql = f"SELECT DISTINCT spelling FROM {APPEARANCES} WHERE spelling >= ? ORDER BY 1 LIMIT ?"
    return [name for (name,) in reader.database.select(sql, [folded(typed), limit]) if name.startswith(folded(typed))]


def known_spelling(reader: Reader, typed: str) -> str | None:
    sql = f"SELECT player FROM {APPEARANCES} WHERE spelling = ? ORDER BY position LIMIT 1"
    return next((name for (name,) in reader.database.select(sql, [folded(typed)])), None)


def is_recorded(reader: Reader, player: str) -> bool:
    return bool(reader.database.select(f"SELECT 1 FROM {APPEARANCES} WHERE player = ? LIMIT 1", [player]))


def recorded_as(reader: Reader, people: Iterable[str]) -> list[str]:
    """Every `player` that stands for any of them."""
    players = reader.directory.players
    wanted = set(people)
    ids = [*filter(is_id, wanted), *(one for one in players.merged if players.person(one) in wanted)]
    spellings = [*wanted, *(key for key in players.links if players.person(key) in wanted)]
    condition, parameters = among("spelling", spellings)
    found = reader.database.select(f"SELECT DISTINCT player FROM {APPEARANCES} WHERE {condition}", parameters)
    return sorted({*ids, *(player for (player,) in found)})


def meant_by(reader: Reader, typed: str) -> list[str]:
    """By an id, a typed name, a card number or a registered name, in that order; and then by a former name or card."""
    today = _meant_today(reader, typed)
    return today if any(map(is_id, today)) else today + _meant_formerly(reader, typed)


def _meant_today(reader: Reader, typed: str) -> list[str]:
    """It takes what `_listed` offers, too: a name with #typed, or with the end of a card or an id."""
    directory = reader.directory
    (name, _, tail) = typed.rpartition(" #")
    spellings = [typed, name] if tail.lower() == _TYPED else [typed]
    as_typed = [one for one in spellings if is_id(folded(one)) or _is_a_typed_name(reader, one)][:1]
    registered = [
        *directory.register.with_cards([card_as_kept(typed)]).values(),
        *directory.namesakes(typed),
        *(row for row in directory.namesakes(name) if folded(_labelled(reader, row.player)) == folded(typed) and tail),
    ]
    return list(dict.fromkeys(map(directory.players.person, [*as_typed, *(row.player for row in registered)])))


def _meant_formerly(reader: Reader, typed: str) -> list[str]:
    """Whatever the name's accents."""
    rows = reader.directory.register.ever(typed, card_as_kept(typed))
    return list(dict.fromkeys(reader.directory.players.person(row.player) for row in rows))


def _is_a_typed_name(reader: Reader, name: str) -> bool:
    return folded(name) in reader.directory.players.links or known_spelling(reader, name) is not None


def the_one_meant(reader: Reader, typed: str) -> str:
    people = meant_by(reader, typed)
    if people[1:]:
        choice = f"Give one of: {_listed(reader, people)}"
        raise Refusal("ambiguous", f"{len(people):,} players are known as {typed}. {choice}.", field="player")
    return people[0] if people else reader.directory.players.person(typed)


def as_recorded_or_meant(reader: Reader, typed: str) -> str:
    """A name that the record has as typed means that, as it did before there was a register."""
    return reader.directory.players.person(typed) if _is_a_typed_name(reader, typed) else the_one_meant(reader, typed)


def all_at_hand(reader: Reader, typed: str, at_hand: Collection[str]) -> list[str]:
    """Of some players as they are recorded, those who may be meant."""
    if typed in at_hand:
        return [typed]
    meant = meant_by(reader, typed)
    return [player for player in at_hand if reader.directory.players.person(player) in meant]


def the_one_at_hand(reader: Reader, typed: str, at_hand: Collection[str]) -> str | None:
    there = all_at_hand(reader, typed, at_hand)
    return there[0] if len(there) == 1 else None


def to_record(reader: Reader, typed: str, at_hand: Collection[str]) -> str:
    """A player `at_hand` who may be meant; or else an id, or a typed name as it is known."""
    if there := the_one_at_hand(reader, typed, at_hand):
        return there
    person = the_one_meant(reader, typed)
    return person if is_id(person) else known_spelling(reader, person) or typed


def seated_in(hand: HandHistory) -> set[str]:
    return {player for step in hand.steps for player in step.before.seats}


def unmistakably(reader: Reader, typed: str, at_hand: Collection[str]) -> str:
    """What a program sent, as it was typed; unless it is a card's number, or the name of one player `at_hand`."""
    if _is_a_typed_name(reader, typed):
        return typed
    holders = [row.player for row in reader.directory.register.with_cards([card_as_kept(typed)]).values()]
    return the_one_at_hand(reader, typed, at_hand) or next(iter(holders), typed)


def to_type(reader: Reader, player: str) -> str:
    """For a box that is filled in with an id: their name, if that means nobody else."""
    name = reader.directory.name(player)
    if len(name) <= LONGEST_NAME and meant_by(reader, name) == [reader.directory.players.person(player)]:
        return name
    return player


def all_named(reader: Reader, typed: str) -> list[str]:
    """Every `player` of everyone who may be meant."""
    return recorded_as(reader, meant_by(reader, typed))


def with_part_of_a_name(reader: Reader, part: str) -> list[str]:
    directory = reader.directory
    wanted = unaccented(part)
    typed = [name for name in typed_names(reader) if wanted in unaccented(name)]
    registered = [row.player for row in directory.register.containing(part, MOST_PEOPLE + 1)]
    people = set(map(directory.players.person, [*typed, *registered, *meant_by(reader, part)]))
    if len(people) > MOST_PEOPLE:
        message = f"That is part of over {MOST_PEOPLE:,} names. Give more of the name."
        raise Refusal("invalid", message, field="player_like")
    return recorded_as(reader, people)


def typed_names_like(reader: Reader, person: str) -> list[str]:
    """Those that are linked to a registered player, or are a name or a card that they have had."""
    players = reader.directory.players
    said = [text for row in reader.directory.register.history(players.ids_of(person)) for text in (row.name, row.card)]
    same = filter(None, (known_spelling(reader, text) for text in said))
    return list(dict.fromkeys([*(link.name for link in players.links_of(person)), *same]))


def coverage(reader: Reader, typed: str) -> str:
    """Whom a report on one person is about, what it takes in, and who of the same name it leaves out."""
    person = as_recorded_or_meant(reader, typed)
    meant = [*meant_by(reader, typed), *_meant_formerly(reader, typed)]
    row = reader.directory.register.of([person]).get(person)
    said = list[str]()
    if row:
        meant += map(reader.directory.players.person, typed_names_like(reader, person))
        if not (is_id(typed) or folded(typed).startswith(folded(row.name))):
            said.append(f"{typed} is, or was, {reader.directory.name(person)}.")
    elif not (known_spelling(reader, person) or is_recorded(reader, person)):
        said.append(f"Nobody is known as {typed}, in the register or at any table.")
    players = recorded_as(reader, [person])
    others = [one for one in meant if one != person]
    spellings = [f"'{one}'" for one in players if not is_id(one)]
    merged = sum(map(is_id, players)) - 1
    if spellings and len(players) > 1:
        said.append(f"It takes in play typed as {', '.join(spellings)}.")
    if merged > 0:
        said.append(f"It takes in {merged} merged {'entries' if merged > 1 else 'entry'} of the register.")
    if others:
        said.append(f"Left out, as not known to be the same person: {_listed(reader, others)}.")
    return " ".join(said)


def _labelled(reader: Reader, player: str) -> str:
    """A name that means nobody else, typed or registered."""
    name = reader.directory.name(player)
    return name if " #" in name else f"{name} #{player[-TAIL:]}"


def _listed(reader: Reader, people: list[str]) -> str:
    def described(person: str) -> str:
        return _labelled(reader, person) if is_id(person) else f"{known_spelling(reader, person)} #{_TYPED}"

    unique = list(dict.fromkeys(people))
    listed = "; ".join(map(described, unique[:_MOST_LISTED]))
    return f"{listed}; and others" if len(unique) > _MOST_LISTED else listed
