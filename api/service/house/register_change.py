"""Changing the register of players. Each change is an event and a row beside it, in one transaction."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from cutbook.api.service.access import Caller, Can
from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.api.service.service import Service
from cutbook.domain.house.particulars import Particulars
from cutbook.domain.house.players import (
    Committing,
    NameLinked,
    PlayerEvent,
    PlayerRegistered,
    PlayerRevised,
)
from cutbook.domain.names import folded
from cutbook.domain.refusal import Refusal
from cutbook.projections.players import people
from cutbook.projections.players.register import RegisterRow, words_of
from cutbook.projections.reader import Reader

Commitment = tuple[str, Particulars, Callable[[str], Committing]]
"""A player, what is said of them, and the event that commits to it."""


class RegisterChange:
    """One transaction's work on the register."""

    def __init__(self, transaction: WriteTransaction, reader: Reader, caller: Caller) -> None:
        self._transaction = transaction
        self._caller = transaction.authorise(caller)
        self._stream = reader.aggregates.players()
        self.reader = reader
        self.players = reader.directory.players
        self.register = reader.directory.register

    def record(self, *events: PlayerEvent) -> None:
        self._stream = self._transaction.add(self._stream, self._caller, *events)

    def commit(self, commitments: Sequence[Commitment]) -> Sequence[Committing]:
        first = self._transaction.head.mark.position + 1
        rows = []
        events = []
        for position, (player, said, event) in enumerate(commitments, first):
            row = RegisterRow.of(position, player, secrets.token_hex(16), said)
            rows.append(row)
            events.append(event(said.commitment(player, row.salt)))
        if events:
            self.reader.database.check_holds(rows)
            self.record(*events)
            self.register.add(rows)
        return events

    def holder_of(self, card: str) -> RegisterRow | None:
        return self.register.with_cards([card]).get(card)

    def registered(self, said: Particulars, player: str) -> str:
        """Under that id; unless this is a retry, when it gives the id that they have."""
        if player in self.players.erased:
            raise Refusal("player_erased", "That id is of a player who has been erased.")
        known = self.register.of([player]).get(player) or self.holder_of(said.card)
        if known is None:
            self.commit([registration(player, said)])
        elif known.player != player and folded(known.name) != folded(said.name):
            raise _card_taken(known)
        elif not any(folded(row.name) == folded(said.name) for row in self.register.history([known.player])):
            raise Refusal("key_reused", f"That id is {player}'s.", field="player")
        return known.player if known else player

    def revise(self, row: RegisterRow, said: Particulars) -> None:
        if (holder := self.holder_of(said.card)) and holder.player != row.player:
            raise _card_taken(holder)
        if said != row.particulars:
            self.commit([revision(row.player, said)])

    def linked(self, player: str, name: str) -> NameLinked:
        """Only a name that the log has already, since the link is in the log and could never be erased."""
        member = self._transaction.staff.named(name)
        if (known := people.known_spelling(self.reader, name) or (member.name if member else None)) is None:
            message = "That name has not been typed at any table, and is not on the staff. Check its spelling."
            raise Refusal("unknown_player", message, field="name")
        return self.players.link(player, known)

    def check_frees_nobody(self, player: str) -> None:
        """To part two names of a barred person takes the bar off one of them."""
        bars = self.players.bars_of(self.players.person(player))
        if not (self._caller.can(Can.BAR) or all(bar.is_over(self.reader.site, self.reader.now) for bar in bars)):
            raise Refusal("not_permitted", "That player has a bar, so only a supervisor can do this.")


def registration(player: str, said: Particulars) -> Commitment:
    return player, said, lambda commitment: PlayerRegistered(player, commitment)


def revision(player: str, said: Particulars) -> Commitment:
    return player, said, lambda commitment: PlayerRevised(player, commitment)


def _card_taken(holder: RegisterRow) -> Refusal:
    return Refusal("card_taken", f"That card is {holder.player}'s.", field="card")


def check_same_holder(holder: RegisterRow, name: str) -> None:
    """A card that has been issued again must not hand one person's play and bars to another."""
    if {*holder.words.split()}.isdisjoint(words_of(name).split()):
        advice = "If that is the same person, rename them by their id. If not, first take the card off their entry."
        raise Refusal("card_taken", f"That card is {holder.player}'s, whose name is another. {advice}", field="card")


@contextmanager
def changing(service: Service, caller: Caller) -> Iterator[RegisterChange]:
    """Without the read models, so that a walk-in is seated whatever is wrong with them."""
    with service.writer.transaction() as transaction:
        reader = Reader(service.log, transaction.site, service.aggregates, transaction.now)
        yield RegisterChange(transaction, reader, caller)


@contextmanager
def changing_with_read_models(service: Service, caller: Caller) -> Iterator[RegisterChange]:
    """For a change that asks who has played."""
    with service.writing(caller) as (transaction, reader):
        yield RegisterChange(transaction, reader, caller)
