"""Holding who opens, cuts and sits against the house's bars, terms and staff. A table's own rules know none of them."""

from datetime import datetime
from functools import cached_property

from cutbook.api.service.access import Caller, Can
from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.domain.house.particulars import card_as_kept
from cutbook.domain.house.terms import DepartureKind, DepartureNoted
from cutbook.domain.names import folded
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import events as e
from cutbook.domain.table.state import Table
from cutbook.projections.players.directory import Directory
from cutbook.projections.players.register import Register

VETTED = (e.TableOpened, e.PlayerSeated, e.CutterRelieved, e.PositionCarried, e.GapRecorded)


class Vetting:
    def __init__(self, transaction: WriteTransaction) -> None:
        self._transaction = transaction

    @cached_property
    def _directory(self) -> Directory:
        return Directory(Register(self._transaction.log.database), self._transaction.aggregates)

    def departures(self, event: e.TableEvent, table: Table, at: datetime, played: bool) -> list[DepartureNoted]:
        """Of the event that has left a table so. A barred player is refused, unless the play is already `played`."""
        site = self._transaction.site
        players = seated_by(event)
        day = site.day_of(at)
        if not (played or site.terms.applies_on(day)):  # An earlier time is no way round the terms.
            day = site.day_of(self._transaction.now)
        faults: list[tuple[DepartureKind, str]] = [
            ("barred_player", player) for player in players if self._is_barred(player, at, played)
        ]
        faults = faults or [("barred_namesake", player) for player in players if self._may_be_barred(player, at)]
        other_terms = None
        if site.terms.applies_on(day):
            faults += [("staff_in_seat", player) for player in players if self._staff & self.names_of(player)]
            cutter = table.cutter if isinstance(event, e.TableOpened | e.CutterRelieved) else None
            if cutter and folded(cutter) not in self._staff:
                faults.append(("cutter_not_on_staff", cutter))
            other_terms = site.terms.departure_of(event, day) if isinstance(event, e.TableOpened) else None
        return [*filter(None, [other_terms]), *(DepartureNoted(table.table, table.session, *one) for one in faults)]

    def _is_barred(self, player: str, at: datetime, played: bool) -> bool:
        players = self._directory.players
        barred = players.is_barred(player, self._transaction.site, at)
        if barred and not played:
            message = f"{self._directory.name(player)} is barred, and cannot be seated. Call a supervisor."
            raise Refusal("player_barred", message, field="player")
        if player in players.erased and not played:
            raise Refusal("player_erased", "That player has been erased. Register them afresh.", field="player")
        return barred

    def _may_be_barred(self, player: str, at: datetime) -> bool:
        """A card of their own tells them apart, as does the word of whoever keeps the register."""
        players, register = self._directory.players, self._directory.register
        if not players.bars:
            return False
        own = register.of([person := players.person(player)]).get(person)
        if own and own.card:
            return False
        name = own.name if own else player
        return any(
            players.is_barred(row.player, self._transaction.site, at) and not players.are_apart(row.player, player)
            for row in register.ever(name, card_as_kept(name))
        )

    @cached_property
    def _staff(self) -> set[str]:
        return set(map(folded, self._transaction.staff.active_names))

    def names_of(self, player: str) -> set[str]:
        """Typed, registered or linked; and folded."""
        players = self._directory.players
        person = players.person(player)
        names = [player, *(link.name for link in players.links_of(person))]
        names += [row.name for row in self._directory.register.of(players.ids_of(person)).values()]
        return set(map(folded, names))


def seated_by(event: e.TableEvent) -> list[str]:
    """Late play only takes up seats that had been taken."""
    if isinstance(event, e.GapRecorded) or (isinstance(event, e.PositionCarried) and not event.late_reason):
        return list(event.seats)
    return [event.player] if isinstance(event, e.PlayerSeated) else []


def vouched_for(caller: Caller, second: Caller | None, at: datetime | None) -> bool:
    """Whether a seat is past refusing: it is from paper, or a supervisor says that it was taken at the time given."""
    by_another = second is not None and second.name != caller.name and second.can(Can.SUPERVISE)
    return caller.via in ("import", "late") or (at is not None and by_another)
