"""What each player is called today. It needs the register and the log, and no read model."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property

from cutbook.domain.house.particulars import ID_IN_TEXT, is_id
from cutbook.domain.house.players import Players
from cutbook.domain.names import folded
from cutbook.projections.log.aggregates import Aggregates
from cutbook.projections.players.register import Register, RegisterRow

TAIL = 4


class Directory:
    """It remembers what it has looked up, so it is for one snapshot."""

    def __init__(self, register: Register, aggregates: Aggregates) -> None:
        self.register, self._aggregates = register, aggregates
        self._labels: dict[str, str | None] = {}

    @cached_property
    def players(self) -> Players:
        return self._aggregates.players().state

    def name(self, player: str) -> str:
        return self.names([player]).get(player, player)

    def names(self, players: Iterable[str]) -> dict[str, str]:
        """For those that are registered, or are linked to someone who is."""
        people = {player: person for player in set(players) if is_id(person := self.players.person(player))}
        self._look_up(set(people.values()) - self._labels.keys())
        return {player: label for player, person in sorted(people.items()) if (label := self._labels[person])}

    def names_in(self, text: str) -> dict[str, str]:
        return self.names(ID_IN_TEXT.findall(text))

    def worded(self, text: str) -> str:
        return with_names(text, self.names_in(text))

    def namesakes(self, name: str) -> list[RegisterRow]:
        """Everyone who is registered under a name, merged or not."""
        return [row for row in self.register.named([name]) if folded(row.name) == folded(name)]

    def _look_up(self, people: set[str]) -> None:
        self._labels |= {one: f"Erased player #{one[-TAIL:]}" if one in self.players.erased else None for one in people}
        by_name = defaultdict(list)
        for row in self.register.named(row.name for row in self.register.of(people).values()):
            if row.player not in self.players.merged:
                by_name[folded(row.name)].append(row)
        for rows in by_name.values():
            self._labels |= _told_apart(rows) if rows[1:] else {rows[0].player: rows[0].name}


def with_names(text: str, names: dict[str, str]) -> str:
    return ID_IN_TEXT.sub(lambda found: names.get(found[0], found[0]), text) if names else text


def _told_apart(namesakes: list[RegisterRow]) -> dict[str, str]:
    """By the end of their card number, or more of it; or else of their id."""
    tails = {row.player: [(row.card or row.player)[-size:] for size in (TAIL, 2 * TAIL)] for row in namesakes}
    times = Counter(tail for theirs in tails.values() for tail in {*theirs})
    return {
        row.player: f"{row.name} #{next((one for one in tails[row.player] if times[one] == 1), row.player[2:])}"
        for row in namesakes
    }
