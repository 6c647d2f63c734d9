"""The register's pages."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from msgspec import Meta

from cutbook.api.console.addresses import go
from cutbook.api.console.visits import Visit, Visiting
from cutbook.api.service.access import Can
from cutbook.api.service.house import registering
from cutbook.api.service.house.registering import NewBar, NewPlayer, PlayerChange
from cutbook.domain.house.particulars import is_id
from cutbook.domain.names import folded
from cutbook.domain.parsing import convert
from cutbook.domain.values import Count, Name, Value
from cutbook.projections.players.people import typed_names_like
from cutbook.projections.players.register import is_within, words_of
from cutbook.projections.views.duplicates import likely_duplicates
from cutbook.projections.views.look_up import FoundPlayer, barred_players, look_up, typed_name
from cutbook.projections.views.players import (
    earlier_versions,
    obstacles_to_erasing,
    registered_player,
    seated_at,
)

router = APIRouter()

PAGE = 50

LookingUp = Annotated[Visit, Depends(Visiting(Can.LOOK_UP))]
Keeping = Annotated[Visit, Depends(Visiting(Can.KEEP_REGISTER))]
Barring = Annotated[Visit, Depends(Visiting(Can.BAR))]


class _Paged(Value, frozen=True):
    offset: Count = 0


class _Pair(Value, frozen=True):
    first: Name
    other: Name


class _Typed(Value, frozen=True):
    name: Name


class _Lifting(Value, frozen=True):
    of: Name
    bar: Annotated[int, Meta(ge=1, le=10**9)]


@router.get("/players")
def players(visit: LookingUp) -> Response:
    like, offset = visit.text("like")[:200], visit.read(_Paged).offset
    with visit.service.reading() as reader:
        if barred := "barred" in visit.form:
            found: Sequence[FoundPlayer] = sorted(barred_players(reader), key=lambda one: one.name)[offset:]
        else:
            found = look_up(reader, like, PAGE + 1)
    return visit.show(
        "players",
        found=found[:PAGE],
        more=len(found) > PAGE,
        barred=barred,
        after=offset + PAGE,
        new_id=registering.new_id(),
    )


@router.post("/players")
def register(visit: Annotated[Visit, Depends(Visiting(Can.REGISTER))]) -> Response:
    return go(f"/players/{registering.register(visit.service, visit.caller, visit.read(NewPlayer))}")


@router.post("/players/typed")
def register_typed(visit: Keeping) -> Response:
    return go(f"/players/{registering.register_typed(visit.service, visit.caller, [visit.read(_Typed).name])}")


@router.get("/players/duplicates")
async def duplicates(visit: LookingUp) -> Response:
    return await visit.in_turn(_duplicates)


def _duplicates(visit: Visit) -> Response:
    with visit.service.reading() as reader:
        found, offset = likely_duplicates(reader), visit.read(_Paged).offset
    return visit.show("duplicates", found=found[offset : offset + PAGE], total=len(found), after=offset + PAGE)


@router.post("/players/duplicates")
def settle_duplicate(visit: Keeping) -> Response:
    pair, service, caller = visit.read(_Pair), visit.service, visit.caller
    if "apart" in visit.form:
        registering.tell_apart(service, caller, pair.first, pair.other)
    elif is_id(pair.other):
        registering.merge(service, caller, pair.other, pair.first)
    elif is_id(pair.first):
        registering.link(service, caller, pair.first, pair.other)
    else:
        registering.register_typed(service, caller, [pair.first, pair.other])
    return go("/players/duplicates")


@router.get("/players/sheet")
def sheet_form(visit: Keeping) -> Response:
    return visit.show("load-players")


@router.get("/players/{player}")
def player_page(visit: LookingUp, player: str) -> Response:
    with visit.service.reading() as reader:
        one, like = registered_player(reader, player, **visit.caller.sees_of_players), visit.text("like")[:200]
        person = reader.directory.players.person(player)
        found = [other for other in look_up(reader, like, 10) if other.player != person] if like else []
        staff = [name for name in visit.service.staff().active_names if like and is_within(like, words_of(name))]
        listed = {*reader.directory.players.links, *(folded(other.player) for other in found)}
        found += [
            typed_name(name) for name in staff if folded(name) not in listed and visit.caller.can(Can.KEEP_REGISTER)
        ]
        return visit.show(
            "player",
            staff=staff,
            seated_at=seated_at(reader, person) if visit.caller.can(Can.BAR) else [],
            one=one,
            earlier=earlier_versions(reader, player),
            typed=typed_names_like(reader, person) if visit.caller.can(Can.ERASE) else [],
            merged=list(reader.directory.register.of(one.merged).values()),
            found=found if like else None,
            obstacles=obstacles_to_erasing(reader, person) if visit.caller.can(Can.ERASE) and not one.erased else [],
        )


@router.post("/players/{player}/change")
def change(visit: Keeping, player: str) -> Response:
    """Only what differs from what the page showed, so that somebody else's change is not undone."""
    changed = {
        name: visit.text(name) for name in ("name", "card", "notes") if visit.text(name) != visit.text(f"was_{name}")
    }
    registering.revise(visit.service, visit.caller, player, convert(changed, PlayerChange))
    return go(f"/players/{player}")


@router.post("/players/{player}/join")
def join(visit: Keeping, player: str) -> Response:
    other = visit.read(_Typed).name
    if is_id(other):
        registering.merge(visit.service, visit.caller, other, player)
    else:
        registering.link(visit.service, visit.caller, player, other)
    return go(f"/players/{player}")


@router.post("/players/{player}/part")
def part(visit: Keeping, player: str) -> Response:
    other = visit.read(_Typed).name
    if is_id(other):
        registering.undo_merge(visit.service, visit.caller, other)
    else:
        registering.unlink(visit.service, visit.caller, player, other)
    return go(f"/players/{player}")


@router.post("/players/{player}/bars")
def bar(visit: Barring, player: str) -> Response:
    registering.bar(visit.service, visit.caller, player, visit.read(NewBar))
    return go(f"/players/{player}")


@router.post("/players/{player}/bars/lifting")
def lift_bar(visit: Barring, player: str) -> Response:
    lifting = visit.read(_Lifting)
    registering.lift_bar(visit.service, visit.caller, lifting.of, lifting.bar, visit.reason)
    return go(f"/players/{player}")


@router.post("/players/{player}/erasure")
def erase(visit: Annotated[Visit, Depends(Visiting(Can.ERASE))], player: str) -> Response:
    registering.erase(visit.service, visit.caller, player, visit.reason)
    return go(f"/players/{player}")
