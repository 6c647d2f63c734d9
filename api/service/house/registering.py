"""What staff do to the register of players: entries, links and merges, bars, and erasure."""

import re
import secrets
from datetime import date
from functools import partial
from typing import Annotated, cast

from msgspec import Meta, field

from cutbook.api.service.access import Caller
from cutbook.api.service.house.register_change import changing, changing_with_read_models, check_same_holder
from cutbook.api.service.service import Service
from cutbook.domain.house.particulars import CardNumber, Notes, Particulars, PlayerId, card_as_kept
from cutbook.domain.house.players import (
    BarLifted,
    PlayerBarred,
    PlayerErased,
    ToldApart,
)
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Name, Reason, Value
from cutbook.projections.players import people
from cutbook.projections.players.register import RegisterRow
from cutbook.projections.views.players import obstacles_to_erasing, register_entry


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
        card = was.card if self.card is None else self.card
        notes = was.notes if self.notes is None else self.notes
        return Particulars.checked(self.name or was.name, card, notes)


class NewBar(Value, frozen=True):
    reason: Reason
    first_day: Annotated[date, Meta(description="Today, if left out")] | None = field(default=None, name="from")
    last_day: Annotated[date, Meta(description="The last gaming day")] | None = field(default=None, name="to")


class Erasure(Value, frozen=True):
    """`erased` are all of the person's ids. `typed_names`, linked or only the same, stay in the log."""

    erased: list[str]
    typed_names: list[str]


def new_id() -> str:
    return f"p_{secrets.token_hex(8)}"


def register(service: Service, caller: Caller, new: NewPlayer) -> str:
    said = Particulars.checked(new.name, new.card or "", new.notes or "")
    with changing(service, caller) as change:
        return change.registered(said, new.player or new_id())


def revise(service: Service, caller: Caller, player: str, asked: PlayerChange) -> None:
    with changing(service, caller) as change:
        row = register_entry(change.reader, player)
        change.revise(row, asked.applied_to(row.particulars))


def set_holder(service: Service, caller: Caller, card: str, name: str, notes: str | None) -> str:
    """Register whoever holds a card, or bring their entry up to date."""
    if not card_as_kept(card):
        raise Refusal("invalid", "A card number has a letter or a digit.", field="card")
    with changing(service, caller) as change:
        if holder := change.holder_of(card_as_kept(card)):
            check_same_holder(holder, name)
            change.revise(holder, PlayerChange(name, None, notes).applied_to(holder.particulars))
            return holder.player
        return change.registered(Particulars.checked(name, card, notes or ""), new_id())


def link(service: Service, caller: Caller, player: str, name: str) -> None:
    with changing_with_read_models(service, caller) as change:
        change.record(change.linked(register_entry(change.reader, player).player, name))


def register_typed(service: Service, caller: Caller, names: list[str]) -> str:
    """Register somebody under the first of the names that they have been typed as, and link them all."""
    with changing_with_read_models(service, caller) as change:
        player = change.registered(Particulars.checked(names[0]), new_id())
        change.record(*(change.linked(player, name) for name in names))
    return player


def unlink(service: Service, caller: Caller, player: str, name: str) -> None:
    with changing(service, caller) as change:
        change.check_frees_nobody(player)
        change.record(change.players.unlink(player, name))


def merge(service: Service, caller: Caller, player: str, into: str) -> None:
    with changing(service, caller) as change:
        change.record(change.players.merge(*(register_entry(change.reader, one).player for one in (player, into))))


def undo_merge(service: Service, caller: Caller, player: str) -> None:
    with changing(service, caller) as change:
        change.check_frees_nobody(player)
        change.record(change.players.undo_merge(register_entry(change.reader, player).player))


def tell_apart(service: Service, caller: Caller, player: str, other: str) -> None:
    with changing_with_read_models(service, caller) as change:
        reader = change.reader
        pair = [people.known_spelling(reader, one) or register_entry(reader, one).player for one in (player, other)]
        if change.players.person(player) == change.players.person(other):
            raise Refusal("nothing_changes", "Those two are one player. Undo the merge or the link instead.")
        for one in pair:
            change.check_frees_nobody(one)
        if not change.players.are_apart(*pair):
            change.record(ToldApart(*pair))


def bar(service: Service, caller: Caller, player: str, new: NewBar) -> PlayerBarred:
    with changing(service, caller) as change:
        reader = change.reader
        register_entry(reader, player)  # which refuses an unknown one
        days = (new.first_day or reader.site.day_of(reader.now), new.last_day)
        barred = partial(change.players.bar, player, *days)
        return cast(PlayerBarred, change.commit([(player, Particulars(notes=new.reason), barred)])[0])


def lift_bar(service: Service, caller: Caller, player: str, number: int, reason: str) -> BarLifted:
    with changing(service, caller) as change:
        reader = change.reader
        register_entry(reader, player)  # which refuses an unknown one
        lifted = partial(change.players.lift, player, number, reader.site, reader.now)
        return cast(BarLifted, change.commit([(player, Particulars(notes=reason), lifted)])[0])


def erase(service: Service, caller: Caller, player: str, reason: str) -> Erasure:
    """A person is erased whole, with every entry that has been merged."""
    with changing_with_read_models(service, caller) as change:
        reader = change.reader
        person = change.players.person(register_entry(reader, player).player)
        if found := obstacles_to_erasing(reader, person):
            raise Refusal("cannot_erase", f"{person} cannot be erased yet: {'; '.join(found)}.")
        ids = change.players.ids_of(person)
        typed = people.typed_names_like(reader, person)
        reason = _without_particulars(reason, change.register.history(ids), person)
        change.record(*(PlayerErased(one, reason) for one in ids))
        change.register.erase(ids)
    return Erasure(ids, typed)


def _without_particulars(reason: str, rows: list[RegisterRow], person: str) -> str:
    """The reason stays in the log, and would keep what the erasure is to remove."""
    said = {text for row in rows for text in (row.name, row.card, *row.name.split()) if len(text) > 1}
    pattern = "|".join(map(re.escape, sorted(said, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{pattern})(?!\w)", person, reason, flags=re.IGNORECASE) if said else reason
