"""A player as the register has them, and what stands in the way of erasing them."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import Literal

from cutbook.domain.house.erasure import Ties, obstacles
from cutbook.domain.house.players import Bar
from cutbook.domain.house.site import Site
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value
from cutbook.projections.log.database import among
from cutbook.projections.models.appearances import APPEARANCES
from cutbook.projections.players import people
from cutbook.projections.players.register import RegisterRow
from cutbook.projections.reader import Reader
from cutbook.projections.reports.cases import CaseQuery, cases
from cutbook.projections.reports.debts import OwedQuery, owed
from cutbook.projections.views.words import WITHHELD

BarStatus = Literal["in_force", "to_come", "over", "lifted"]


class PlayerBar(Value, frozen=True):
    """`player` is the id that it was put on, which may since have been merged. `bar` numbers it under that."""

    player: str
    bar: int
    first_day: date
    last_day: date | None
    status: BarStatus
    reason: str
    lifted: datetime | None
    lifted_because: str | None


class RegisteredPlayer(Value, frozen=True):
    """`shown_as` is what pages and reports call them. `merged` are the ids that have been merged into this one.

    The reasons for bars are withheld from whoever may not read reports. An erased player has no name.
    """

    player: str
    name: str | None
    card: str | None
    notes: str | None
    shown_as: str
    erased: bool
    barred: bool
    merged_into: str | None
    merged: list[str]
    typed_names: list[str]
    bars: list[PlayerBar]


def register_entry(reader: Reader, player: str) -> RegisterRow:
    """Of a player who can still be changed."""
    if row := reader.directory.register.of([player]).get(player):
        return row
    if player in reader.directory.players.erased:
        raise Refusal("player_erased", "That player has been erased.")
    raise Refusal("unknown_player", f"No player is registered as {player[:64]!r}.")


def registered_player(reader: Reader, player: str, *, reasons: bool, notes: bool) -> RegisteredPlayer:
    directory, players = reader.directory, reader.directory.players
    row = None if player in players.erased else register_entry(reader, player)
    person = players.person(player)
    bars = players.bars_of(person)
    why = _reasons(reader, person) if reasons and bars else {}
    return RegisteredPlayer(
        player=player,
        name=row.name if row else None,
        card=(row.card or None) if row else None,
        notes=(row.notes or None) if row and notes else None,
        shown_as=directory.name(player),
        erased=row is None,
        barred=players.is_barred(player, reader.site, reader.now),
        merged_into=players.merged.get(player),
        merged=players.ids_of(player)[1:],
        typed_names=[link.name for link in players.links_of(person)],
        bars=[_bar(reader, bar, why) for bar in bars],
    )


def _reasons(reader: Reader, person: str) -> dict[str, str]:
    """By their commitments, so that one that has been edited is not shown."""
    rows = reader.directory.register.history(reader.directory.players.ids_of(person))
    return {row.particulars.commitment(row.player, row.salt): row.notes for row in rows if not row.name}


def _bar(reader: Reader, bar: Bar, reasons: dict[str, str]) -> PlayerBar:
    barred, lifted = bar.barred, bar.lifted
    return PlayerBar(
        player=barred.player,
        bar=barred.bar,
        first_day=barred.first_day,
        last_day=barred.last_day,
        status=_status(bar, reader.site, reader.now),
        reason=reasons.get(barred.commitment, WITHHELD),
        lifted=lifted.lifted if lifted else None,
        lifted_because=reasons.get(lifted.commitment, WITHHELD) if lifted else None,
    )


def _status(bar: Bar, site: Site, now: datetime) -> BarStatus:
    if bar.lifted:
        return "lifted"
    if bar.is_over(site, now):
        return "over"
    return "in_force" if bar.holds(site, now) else "to_come"


def earlier_versions(reader: Reader, player: str) -> list[str]:
    """The names and cards that an entry has had."""
    rows = [row for row in reader.directory.register.history([player]) if row.name]
    versions = [row.name + f", card {row.card}" * bool(row.card) for row in rows]
    return [one for one in dict.fromkeys(versions) if one != versions[-1]]


def obstacles_to_erasing(reader: Reader, person: str) -> list[str]:
    return obstacles(ties_of(reader, person), reader.site, reader.now)


def seated_at(reader: Reader, person: str) -> list[str]:
    players = people.recorded_as(reader, [person])
    return _with_a_seat(reader, players, _last_at_each_table(reader, players))


def _last_at_each_table(reader: Reader, players: list[str]) -> dict[str, int]:
    theirs, parameters = among("player", players)
    sql = f"SELECT table_name, MAX(at) FROM {APPEARANCES} WHERE {theirs} AND kind <> 'claimed' GROUP BY 1"
    return dict(reader.database.select(sql, parameters))


def _with_a_seat(reader: Reader, players: list[str], tables: Iterable[str]) -> list[str]:
    return [name for name in tables if reader.latest_session(name).state.table.seats.keys() & players]


def ties_of(reader: Reader, person: str) -> Ties:
    players = people.recorded_as(reader, [person])
    last_at = _last_at_each_table(reader, players)
    return Ties(
        bars=reader.directory.players.bars_of(person),
        seated_at=_with_a_seat(reader, players, last_at),
        open_cases=[
            row.case for row in cases(reader, CaseQuery()) if _concerns(reader, row.claimant, row.hand, players)
        ],
        hands_with_debts=list(dict.fromkeys(row.hand for row in owed(reader, OwedQuery(player=person)))),
        last_played=reader.site.day_of(reader.local(max(last_at.values()))) if last_at else None,
    )


def _concerns(reader: Reader, claimant: str | None, hand: str | None, players: list[str]) -> bool:
    """A ruling may move the money of anyone who had a part in the hand."""
    if claimant in players:
        return True
    if not hand or not reader.start_of(hand):
        return False
    ended = reader.history(hand).steps[-1].after.latest_hand
    return any(player in players for player in (ended.banker, *(bet.player for bet in ended.bets)))
