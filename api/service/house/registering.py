"""Keeping the register of players. Each change is an event and a row beside it, in one transaction."""

import re
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from functools import partial
from typing import Annotated, cast

from msgspec import Meta, field

from cutbook.api.service.access import Caller, Can
from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.api.service.service import Service
from cutbook.domain.house.particulars import CardNumber, Notes, Particulars, PlayerId, card_as_kept
from cutbook.domain.house.players import (
    BarLifted,
    Committing,
    NameLinked,
    PlayerBarred,
    PlayerErased,
    PlayerEvent,
    PlayerRegistered,
    PlayerRevised,
    ToldApart,
)
from cutbook.domain.names import folded
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Name, Reason, Value
from cutbook.projections import people
from cutbook.projections.reader import Reader
from cutbook.projections.register import RegisterRow, words_of
from cutbook.projections.views.players import entry_of, obstacles_to_erasing

Commitment = tuple[str, Particulars, Callable[[str], Committing]]
"""A player, what is said of them, and the event that commits to it."""


class NewPlayer(Value, frozen=True):
    """With a `player` of your own choosing, or a card, a retry registers nobody twice."""

    name: Name
    card: CardNumber | None = None
    notes: Notes | None = None
    player: PlayerId | None = None


class PlayerChange(Value, frozen=True):
    """What is left out stays as it is. An empty card or note removes it."""

    name: Name | None = None
    card: CardNumber | None = None
    notes: Notes | None = None

    def applied_to(self, was: Particulars) -> Particulars:
        card, notes = was.card if self.card is None else self.card, was.notes if self.notes is None else self.notes
        return Particulars.checked(self.name or was.name, card, notes)


class NewBar(Value, frozen=True):
    reason: Reason
    first_day: Annotated[date, Meta(description="Today, if left out")] | None = field(default=None, name="from")
    last_day: Annotated[date, Meta(description="The last gaming day")] | None = field(default=None, name="to")


class Erasure(Value, frozen=True):
    """`erased` are all of the person's ids. `typed_names`, linked or only the same, stay in the log."""

    erased: list[str]
    typed_names: list[str]


class RegisterChange:
    """One transaction's work on the register."""

    def __init__(self, transaction: WriteTransaction, reader: Reader, caller: Caller) -> None:
        self._transaction, self._caller, self._stream = transaction, caller, reader.aggregates.players()
        self.reader, self.players, self.register = reader, reader.directory.players, reader.directory.register

    def record(self, *events: PlayerEvent) -> None:
        self._stream = self._transaction.add(self._stream, self._caller, *events)

    def commit(self, commitments: Sequence[Commitment]) -> Sequence[Committing]:
        first, rows, events = self._transaction.head.mark.position + 1, [], []
        for position, (player, said, event) in enumerate(commitments, first):
            rows.append(row := RegisterRow.of(position, player, secrets.token_hex(16), said))
            events.append(event(said.commitment(player, row.salt)))
        if events:
            self.reader.database.check_holds(rows)
            self.record(*events)
            self.register.add(rows)
        return events

    def holder_of(self, card: str) -> RegisterRow | None:
        return self.register.with_cards([card]).get(card)

    def registered(self, said: Particulars, player: str | None = None) -> str:
        player = player or new_id()
        if player in self.players.erased:
            raise Refusal("player_erased", "That id is of a player who has been erased.")
        known = self.register.of([player]).get(player) or self.holder_of(said.card)
        if known is None:
            self.commit([registration(player, said)])
        elif known.player != player and folded(known.name) != folded(said.name):
            raise card_taken(known)
        elif not any(folded(row.name) == folded(said.name) for row in self.register.history([known.player])):
            raise Refusal("key_reused", f"That id is {player}'s.", field="player")
        return known.player if known else player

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

    def revise(self, row: RegisterRow, change: PlayerChange) -> None:
        said = change.applied_to(row.particulars)
        if (holder := self.holder_of(said.card)) and holder.player != row.player:
            raise card_taken(holder)
        self.commit([revision(row.player, said)] * (said != row.particulars))


def new_id() -> str:
    return f"p_{secrets.token_hex(8)}"


def registration(player: str, said: Particulars) -> Commitment:
    return player, said, lambda commitment: PlayerRegistered(player, commitment)


def revision(player: str, said: Particulars) -> Commitment:
    return player, said, lambda commitment: PlayerRevised(player, commitment)


def card_taken(holder: RegisterRow) -> Refusal:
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
        yield RegisterChange(transaction, reader, transaction.authorise(caller))


def register(service: Service, caller: Caller, new: NewPlayer) -> str:
    said = Particulars.checked(new.name, new.card or "", new.notes or "")
    with changing(service, caller) as change:
        return change.registered(said, new.player)


def revise(service: Service, caller: Caller, player: str, asked: PlayerChange) -> None:
    with changing(service, caller) as change:
        change.revise(entry_of(change.reader, player), asked)


def set_holder(service: Service, caller: Caller, card: str, name: str, notes: str | None) -> str:
    """Register whoever holds a card, or bring their entry up to date."""
    if not card_as_kept(card):
        raise Refusal("invalid", "A card number has a letter or a digit.", field="card")
    with changing(service, caller) as change:
        if holder := change.holder_of(card_as_kept(card)):
            check_same_holder(holder, name)
            change.revise(holder, PlayerChange(name, None, notes))
            return holder.player
        return change.registered(Particulars.checked(name, card, notes or ""))


def link(service: Service, caller: Caller, player: str, name: str) -> None:
    with service.writing(caller) as (transaction, reader):
        change = RegisterChange(transaction, reader, caller)
        change.record(change.linked(entry_of(reader, player).player, name))


def register_typed(service: Service, caller: Caller, names: list[str]) -> str:
    """Register somebody under the first of the names that they have been typed as, and link them all."""
    with service.writing(caller) as (transaction, reader):
        change = RegisterChange(transaction, reader, caller)
        player = change.registered(Particulars.checked(names[0]))
        change.record(*(change.linked(player, name) for name in names))
    return player


def unlink(service: Service, caller: Caller, player: str, name: str) -> None:
    with changing(service, caller) as change:
        change.check_frees_nobody(player)
        change.record(change.players.unlink(player, name))


def merge(service: Service, caller: Caller, player: str, into: str) -> None:
    with changing(service, caller) as change:
        change.record(change.players.merge(*(entry_of(change.reader, one).player for one in (player, into))))


def undo_merge(service: Service, caller: Caller, player: str) -> None:
    with changing(service, caller) as change:
        change.check_frees_nobody(player)
        change.record(change.players.undo_merge(entry_of(change.reader, player).player))


def tell_apart(service: Service, caller: Caller, player: str, other: str) -> None:
    with service.writing(caller) as (transaction, reader):
        change = RegisterChange(transaction, reader, caller)
        pair = [people.known_spelling(reader, one) or entry_of(reader, one).player for one in (player, other)]
        if change.players.person(player) == change.players.person(other):
            raise Refusal("nothing_changes", "Those two are one player. Undo the merge or the link instead.")
        for one in pair:
            change.check_frees_nobody(one)
        if not change.players.are_apart(*pair):
            change.record(ToldApart(*pair))


def bar(service: Service, caller: Caller, player: str, new: NewBar) -> PlayerBarred:
    with changing(service, caller) as change:
        entry_of(reader := change.reader, player)
        days = (new.first_day or reader.site.day_of(reader.now), new.last_day)
        barred = partial(change.players.bar, player, *days)
        return cast(PlayerBarred, change.commit([(player, Particulars(notes=new.reason), barred)])[0])


def lift_bar(service: Service, caller: Caller, player: str, number: int, reason: str) -> BarLifted:
    with changing(service, caller) as change:
        entry_of(reader := change.reader, player)
        lifted = partial(change.players.lift, player, number, reader.site, reader.now)
        return cast(BarLifted, change.commit([(player, Particulars(notes=reason), lifted)])[0])


def erase(service: Service, caller: Caller, player: str, reason: str) -> Erasure:
    """A person is erased whole, with every entry that has been merged."""
    with service.writing(caller) as (transaction, reader):
        change = RegisterChange(transaction, reader, caller)
        person = change.players.person(entry_of(reader, player).player)
        if found := obstacles_to_erasing(reader, person):
            raise Refusal("cannot_erase", f"{person} cannot be erased yet: {'; '.join(found)}.")
        ids, typed = change.players.ids_of(person), people.typed_names_like(reader, person)
        reason = _without_particulars(reason, change.register.history(ids), person)
        change.record(*(PlayerErased(one, reason) for one in ids))
        change.register.erase(ids)
    return Erasure(ids, typed)


def _without_particulars(reason: str, rows: list[RegisterRow], person: str) -> str:
    """The reason stays in the log, and would keep what the erasure is to remove."""
    said = {text for row in rows for text in (row.name, row.card, *row.name.split()) if len(text) > 1}
    pattern = "|".join(map(re.escape, sorted(said, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{pattern})(?!\w)", person, reason, flags=re.IGNORECASE) if said else reason
