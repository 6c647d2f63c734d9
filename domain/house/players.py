"""The Players aggregate: which ids and typed names are one person, who is barred, and who has been erased."""

from datetime import date, datetime, time

from msgspec.structs import replace

from cutbook.domain.aggregate import Aggregate, Event
from cutbook.domain.house.site import ONE_DAY, Site
from cutbook.domain.names import folded
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value


class PlayerRegistered(Event, frozen=True, tag="player_registered"):
    player: str
    commitment: str


class PlayerRevised(Event, frozen=True, tag="player_revised"):
    """Their name, card or notes have a new version."""

    player: str
    commitment: str


class NameLinked(Event, frozen=True, tag="name_linked"):
    player: str
    name: str


class NameUnlinked(Event, frozen=True, tag="name_unlinked"):
    player: str
    name: str


class PlayerMerged(Event, frozen=True, tag="player_merged"):
    player: str
    into: str


class MergeUndone(Event, frozen=True, tag="merge_undone"):
    player: str


class ToldApart(Event, frozen=True, tag="told_apart"):
    """Two that look like duplicates are different people. Either may be a typed name."""

    player: str
    other: str


class PlayerBarred(Event, frozen=True, tag="player_barred"):
    """`bar` numbers the player's bars from 1. The `commitment` is to its reason."""

    player: str
    bar: int
    first_day: date
    last_day: date | None
    commitment: str


class BarLifted(Event, frozen=True, tag="bar_lifted"):
    player: str
    bar: int
    lifted: datetime
    commitment: str


class PlayerErased(Event, frozen=True, tag="player_erased"):
    player: str
    reason: str


Committing = PlayerRegistered | PlayerRevised | PlayerBarred | BarLifted
"""Each of these has a row in the register, until its player is erased."""

PlayerEvent = Committing | NameLinked | NameUnlinked | PlayerMerged | MergeUndone | ToldApart | PlayerErased


class Bar(Value, frozen=True):
    """It runs from the midnight that begins its first date, to the end of its last gaming day."""

    barred: PlayerBarred
    lifted: BarLifted | None = None

    def begins(self, site: Site) -> datetime:
        return datetime.combine(self.barred.first_day, time(), site.zone)

    def ends(self, site: Site) -> datetime | None:
        last_day = self.barred.last_day
        runs_out = [site.start_of(last_day + ONE_DAY)] if last_day else []
        return min([*runs_out, self.lifted.lifted] if self.lifted else runs_out, default=None)

    def is_over(self, site: Site, at: datetime) -> bool:
        ends = self.ends(site)
        return ends is not None and ends <= at

    def holds(self, site: Site, at: datetime) -> bool:
        return self.begins(site) <= at and not self.is_over(site, at)


class Players(Aggregate, frozen=True):
    """Who is registered is not held here, since there may be very many. The register has them."""

    links: dict[str, NameLinked] = {}  # by folded name
    merged: dict[str, str] = {}  # into whom
    bars: dict[str, tuple[Bar, ...]] = {}
    erased: frozenset[str] = frozenset()
    apart: frozenset[tuple[str, str]] = frozenset()

    def evolve(self, event: Event) -> "Players":
        match event:
            case PlayerRegistered() | PlayerRevised():
                return self
            case NameLinked():
                return replace(self, links=self.links | {folded(event.name): event})
            case NameUnlinked():
                return replace(self, links={key: one for key, one in self.links.items() if key != folded(event.name)})
            case PlayerMerged():
                return replace(self, merged=self.merged | {event.player: event.into})
            case MergeUndone():
                return replace(self, merged={one: into for one, into in self.merged.items() if one != event.player})
            case ToldApart():
                return replace(self, apart=self.apart | {_pair(event.player, event.other)})
            case PlayerBarred():
                return replace(self, bars=self.bars | {event.player: (*self.bars.get(event.player, ()), Bar(event))})
            case BarLifted():
                bars = list(self.bars[event.player])
                bars[event.bar - 1] = replace(bars[event.bar - 1], lifted=event)
                return replace(self, bars=self.bars | {event.player: tuple(bars)})
            case PlayerErased():
                return replace(self, erased=self.erased | {event.player})
        raise TypeError(f"{event.type} does not happen to the players")

    def person(self, player: str) -> str:
        """What all of one person's ids and spellings come to: the id that stands, or else the typed name folded."""
        key = folded(player)
        return self._survivor(self.links[key].player if key in self.links else key)

    def _survivor(self, player: str) -> str:
        for _ in self.merged:  # No further, in case a forged log has merged in a ring.
            if player not in self.merged:
                break
            player = self.merged[player]
        return player

    def ids_of(self, person: str) -> list[str]:
        return [person, *(one for one in self.merged if self._survivor(one) == person)]

    def links_of(self, person: str) -> list[NameLinked]:
        return [link for link in self.links.values() if self._survivor(link.player) == person]

    def bars_of(self, person: str) -> list[Bar]:
        return [bar for one in self.ids_of(person) for bar in self.bars.get(one, ())]

    def is_barred(self, player: str, site: Site, at: datetime) -> bool:
        return bool(self.bars) and any(bar.holds(site, at) for bar in self.bars_of(self.person(player)))

    def are_apart(self, player: str, other: str) -> bool:
        return _pair(player, other) in self.apart

    def link(self, player: str, name: str) -> NameLinked:
        if linked := self.links.get(folded(name)):
            raise Refusal("already_done", f"That name is linked to {linked.player} already. Unlink it there first.")
        return NameLinked(player, name)

    def unlink(self, player: str, name: str) -> NameUnlinked:
        linked = self.links.get(folded(name))
        if linked is None or self._survivor(linked.player) != self._survivor(player):
            raise Refusal("nothing_changes", f"That name is not linked to {player}.")
        return NameUnlinked(linked.player, linked.name)

    def merge(self, player: str, into: str) -> PlayerMerged:
        if self._survivor(player) == self._survivor(into):
            raise Refusal("nothing_changes", "Those two are one player already.")
        if player in self.merged:
            raise Refusal("already_done", f"That entry has been merged into {self.merged[player]}. Undo that first.")
        return PlayerMerged(player, self._survivor(into))

    def undo_merge(self, player: str) -> MergeUndone:
        if player not in self.merged:
            raise Refusal("nothing_changes", f"{player} has not been merged into anybody.")
        return MergeUndone(player)

    def bar(self, player: str, first_day: date, last_day: date | None, commitment: str) -> PlayerBarred:
        if not all(1970 <= day.year < 3000 for day in (first_day, last_day or first_day)):
            raise Refusal("invalid", "A bar's dates are from 1970 to 2999. For one with no end, give no last day.")
        if last_day and last_day < first_day:
            raise Refusal("invalid", f"The bar would end on {last_day}, before it begins on {first_day}.", field="to")
        bars = self.bars.get(player, ())
        if any((one.barred.first_day, one.barred.last_day, one.lifted) == (first_day, last_day, None) for one in bars):
            raise Refusal("already_done", f"{player} is barred for those dates already.")
        return PlayerBarred(player, len(bars) + 1, first_day, last_day, commitment)

    def lift(self, player: str, bar: int, site: Site, now: datetime, commitment: str) -> BarLifted:
        bars = self.bars.get(player, ())
        if bar > len(bars):
            raise Refusal("not_found", f"{player} has no bar {bar}.")
        if bars[bar - 1].is_over(site, now):
            raise Refusal("already_done", "That bar is over already.")
        return BarLifted(player, bar, now, commitment)


def _pair(player: str, other: str) -> tuple[str, str]:
    first, second = sorted((folded(player), folded(other)))
    return first, second
