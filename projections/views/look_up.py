"""Finding a player to seat: by card or by a few letters, with those who played lately first."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import asdict

from cutbook.domain.house.particulars import card_as_kept, is_id
from cutbook.domain.values import Value
from cutbook.projections.models.appearances import APPEARANCES
from cutbook.projections.models.instants import instant
from cutbook.projections.players import people
from cutbook.projections.players.register import is_within, words_of
from cutbook.projections.reader import Reader

_RECENT_SEATINGS = 1500
_MOST_RECENT = 400
_SHORTEST_PART_OF_A_CARD = 3


class FoundPlayer(Value, frozen=True):
    """`player` is what to seat: an id, or a typed name as it is known. `cards` has those of merged entries too."""

    player: str
    name: str
    shown_as: str
    cards: list[str]
    registered: bool
    barred: bool
    also: list[str]  # the other ids and typed names that are theirs


class BarredPlayer(FoundPlayer, frozen=True):
    """For a tablet, which must tell by itself. Each span is from one time to another, in milliseconds since 1970."""

    spans: list[tuple[int, int | None]]


def look_up(reader: Reader, typed: str, limit: int) -> list[FoundPlayer]:
    """A whole card number comes first. With nothing typed, it is those who played last."""
    register = reader.directory.register
    card = card_as_kept(typed)
    recent = recent_players(reader)
    if not typed.strip():
        return found_players(reader, recent[:limit])
    matches = [typed.strip()] * is_id(typed.strip()) + [row.player for row in register.with_cards([card]).values()]
    if words_of(typed):
        rows = register.of(filter(is_id, recent))
        matches += [one for one in recent if is_within(typed, rows[one].words if one in rows else words_of(one))]
    if len(matches) < limit and words_of(typed):
        matches += [row.player for row in (*register.named([typed])[:limit], *register.beginning(typed, limit))]
    if len(matches) < limit and words_of(typed):
        matches += people.typed_names_beginning(reader, typed, limit)
    if len(card) >= _SHORTEST_PART_OF_A_CARD:
        matches += [row.player for row in register.with_cards_beginning(card, limit)]
    return found_players(reader, matches[: 3 * limit])[:limit]


def recent_players(reader: Reader) -> list[str]:
    sql = f"SELECT player FROM {APPEARANCES} WHERE kind = 'seated' AND sign = 1 ORDER BY at DESC LIMIT ?"
    return list(dict.fromkeys(player for (player,) in reader.database.select(sql, [_RECENT_SEATINGS])))[:_MOST_RECENT]


def found_players(reader: Reader, recorded: Iterable[str]) -> list[FoundPlayer]:
    """Each person once, in order, and nobody who has been erased."""
    directory, players = reader.directory, reader.directory.players
    persons = {players.person(one): one for one in recorded}
    others = defaultdict(list)
    for other in (*players.merged, *(link.name for link in players.links.values())):
        others[players.person(other)].append(other)
    rows = directory.register.of(one for person in persons for one in (person, *others[person]) if is_id(one))
    names, found = directory.names(persons), []
    for person, as_recorded in persons.items():
        if row := rows.get(person):
            ids = [one for one in (person, *others[person]) if one in rows]
            # `Players.is_barred` would go through every merge again for each person.
            bars = [bar for one in ids for bar in players.bars.get(one, ())]
            barred = any(bar.holds(reader.site, reader.now) for bar in bars)
            cards = [rows[one].card for one in ids if rows[one].card]
            found.append(FoundPlayer(person, row.name, names[person], cards, True, barred, others[person]))
        elif not is_id(person):
            found.append(typed_name(people.known_spelling(reader, as_recorded) or as_recorded))
    return found


def typed_name(name: str) -> FoundPlayer:
    return FoundPlayer(name, name, name, [], registered=False, barred=False, also=[])


def barred_players(reader: Reader) -> list[BarredPlayer]:
    """All whose bars are not over."""
    players = reader.directory.players
    site = reader.site
    spans = defaultdict(list)
    for bar in (bar for bars in players.bars.values() for bar in bars if not bar.is_over(site, reader.now)):
        ends = bar.ends(site)
        spans[players.person(bar.barred.player)].append(
            (instant(bar.begins(site)) // 1000, instant(ends) // 1000 if ends else None)
        )
    return [BarredPlayer(**asdict(one), spans=spans[one.player]) for one in found_players(reader, spans)]
