"""The register of players."""

from functools import partial
from typing import Annotated

from fastapi import Depends
from msgspec import Meta
from msgspec.structs import replace

from cutbook.api.routes.dependencies import InBody, InPath, InQuery, Number, Permitted
from cutbook.api.routes.files import UPLOAD, for_the_console, uploaded
from cutbook.api.routes.route import api_router
from cutbook.api.service.access import Can
from cutbook.api.service.house import registering
from cutbook.api.service.house.registering import Erasure, NewBar, NewPlayer, PlayerChange
from cutbook.api.service.imports.loading_players import LoadedPlayers, load_players
from cutbook.api.service.imports.options import Options
from cutbook.api.web.context import Call
from cutbook.domain.house.particulars import CardNumber, Notes, card_as_kept
from cutbook.domain.house.players import BarLifted, PlayerBarred
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Name, Reason, Value
from cutbook.projections.views.duplicates import LikelyDuplicate, likely_duplicates
from cutbook.projections.views.feed import PageSize
from cutbook.projections.views.look_up import FoundPlayer, look_up
from cutbook.projections.views.players import RegisteredPlayer, registered_player

router = api_router("Players")

LookingUp = Annotated[Call, Depends(Permitted(Can.LOOK_UP))]
Keeping = Annotated[Call, Depends(Permitted(Can.KEEP_REGISTER))]
Barring = Annotated[Call, Depends(Permitted(Can.BAR))]
PlayerInPath = Annotated[str, Depends(InPath("id", Name))]
CardInPath = Annotated[str, Depends(InPath("card", CardNumber))]


class PlayersQuery(Value, frozen=True):
    after: Annotated[str, Meta(max_length=64, description="The id last seen")] = ""
    limit: PageSize = 100


class PlayerList(Value, frozen=True):
    players: list[RegisteredPlayer]
    next: str | None


class LookUpQuery(Value, frozen=True):
    like: Annotated[str, Meta(max_length=200, description="A card number, or how words of a name begin")] = ""
    limit: Annotated[int, Meta(ge=1, le=100)] = 10


class FoundPlayers(Value, frozen=True):
    players: list[FoundPlayer]


class DuplicatesQuery(Value, frozen=True):
    limit: PageSize = 100
    offset: Annotated[int, Meta(ge=0, le=10**9)] = 0


class LikelyDuplicates(Value, frozen=True):
    duplicates: list[LikelyDuplicate]
    next_offset: int | None


class LoadQuery(Value, frozen=True):
    dry_run: bool = False
    worksheet: str | None = None
    encoding: Annotated[str, Meta(max_length=40)] | None = None


class CardHolder(Value, frozen=True):
    name: Name
    notes: Notes | None = None


class TypedName(Value, frozen=True):
    name: Name


class MergeTarget(Value, frozen=True):
    into: Name


class TwoPeople(Value, frozen=True):
    """Each is an id or a typed name."""

    player: Name
    other: Name


class Grounds(Value, frozen=True):
    reason: Reason


def _shown(call: Call, player: str) -> RegisteredPlayer:
    with call.service.reading(read_models=False) as reader:
        return registered_player(reader, player, **call.caller.sees_of_players)


@router.get("/players")
def list_players(call: LookingUp, query: Annotated[PlayersQuery, Depends(InQuery(PlayersQuery))]) -> PlayerList:
    """List the register, by id."""
    with call.service.reading(read_models=False) as reader:
        ids = [row.player for row in reader.directory.register.after(query.after, query.limit + 1)]
        page = [registered_player(reader, player, **call.caller.sees_of_players) for player in ids[: query.limit]]
    return PlayerList(page, page[-1].player if len(ids) > query.limit else None)


@router.post("/players")
def register_player(
    call: Annotated[Call, Depends(Permitted(Can.REGISTER))], body: Annotated[NewPlayer, Depends(InBody(NewPlayer))]
) -> RegisteredPlayer:
    """Register a player. The answer's `player` is the id to use in commands."""
    return _shown(call, registering.register(call.service, call.caller, body))


@router.get("/players/search")
def find_players(call: LookingUp, query: Annotated[LookUpQuery, Depends(InQuery(LookUpQuery))]) -> FoundPlayers:
    """Look players up, registered or typed, with those who played lately first."""
    with call.service.reading() as reader:
        return FoundPlayers(look_up(reader, query.like, query.limit))


@router.get("/players/duplicates")
async def list_duplicates(
    call: LookingUp, query: Annotated[DuplicatesQuery, Depends(InQuery(DuplicatesQuery))]
) -> LikelyDuplicates:
    """Entries and typed names that may be one person, the likeliest first."""

    def listed() -> LikelyDuplicates:
        with call.service.reading() as reader:
            found = likely_duplicates(reader)
            end = query.offset + query.limit
        return LikelyDuplicates(found[query.offset : end], end if end < len(found) else None)

    return await call.context.reports.run(listed, call.request)


@router.post("/players/duplicates/dismissal")
def tell_apart(call: Keeping, body: Annotated[TwoPeople, Depends(InBody(TwoPeople))]) -> TwoPeople:
    """Say that two are different people, which takes them off the list."""
    registering.tell_apart(call.service, call.caller, body.player, body.other)
    return body


@router.post("/players/sheet", openapi_extra=UPLOAD)
async def load_sheet(call: Keeping, query: Annotated[LoadQuery, Depends(InQuery(LoadQuery))]) -> LoadedPlayers:
    """Preview or load a sheet of players, with the columns Name, Card and Notes."""
    options = Options(worksheet=query.worksheet, encoding=query.encoding)
    async with uploaded(call) as file:
        load = partial(load_players, call.service, call.caller, file, options, query.dry_run)
        loaded = await call.context.long_work.run(load, call.request if query.dry_run else None)
    return replace(loaded, problems=for_the_console(call, loaded.problems))


@router.get("/players/{id}")
def read_player(call: LookingUp, player: PlayerInPath) -> RegisteredPlayer:
    """A player, with their bars, and the ids and typed names that are theirs too."""
    return _shown(call, player)


@router.patch("/players/{id}")
def change_player(
    call: Keeping, player: PlayerInPath, body: Annotated[PlayerChange, Depends(InBody(PlayerChange))]
) -> RegisteredPlayer:
    """Change a name, a card number or notes."""
    registering.revise(call.service, call.caller, player, body)
    return _shown(call, player)


@router.get("/cards/{card:path}")
def read_card(call: LookingUp, card: CardInPath) -> RegisteredPlayer:
    """Whoever holds a card."""
    with call.service.reading(read_models=False) as reader:
        for row in reader.directory.register.with_cards([card_as_kept(card)]).values():
            return _shown(call, row.player)
    raise Refusal("unknown_player", "No player has that card.")


@router.put("/cards/{card:path}")
def set_card(
    call: Keeping, card: CardInPath, body: Annotated[CardHolder, Depends(InBody(CardHolder))]
) -> RegisteredPlayer:
    """Register whoever holds a card, or bring their entry up to date. The same again changes nothing."""
    return _shown(call, registering.set_holder(call.service, call.caller, card, body.name, body.notes))


@router.post("/players/{id}/names")
def link_name(
    call: Keeping, player: PlayerInPath, body: Annotated[TypedName, Depends(InBody(TypedName))]
) -> RegisteredPlayer:
    """Say that a typed name, in all its spellings, is this player. No posting moves."""
    registering.link(call.service, call.caller, player, body.name)
    return _shown(call, player)


@router.delete("/players/{id}/names")
def unlink_name(
    call: Keeping, player: PlayerInPath, query: Annotated[TypedName, Depends(InQuery(TypedName))]
) -> RegisteredPlayer:
    """Undo the link of a typed name."""
    registering.unlink(call.service, call.caller, player, query.name)
    return _shown(call, player)


@router.post("/players/{id}/merge")
def merge(
    call: Keeping, player: PlayerInPath, body: Annotated[MergeTarget, Depends(InBody(MergeTarget))]
) -> RegisteredPlayer:
    """Merge this entry into another. No posting moves, and both ids go on working."""
    registering.merge(call.service, call.caller, player, body.into)
    return _shown(call, player)


@router.delete("/players/{id}/merge")
def undo_merge(call: Keeping, player: PlayerInPath) -> RegisteredPlayer:
    """Undo the merge of this entry."""
    registering.undo_merge(call.service, call.caller, player)
    return _shown(call, player)


@router.post("/players/{id}/bars")
def bar_player(call: Barring, player: PlayerInPath, body: Annotated[NewBar, Depends(InBody(NewBar))]) -> PlayerBarred:
    """Bar a player. A seat is then refused."""
    return registering.bar(call.service, call.caller, player, body)


@router.post("/players/{id}/bars/{number}/lifting")
def lift_bar(
    call: Barring,
    player: PlayerInPath,
    number: Annotated[int, Depends(InPath("number", Number))],
    body: Annotated[Grounds, Depends(InBody(Grounds))],
) -> BarLifted:
    """End a bar now."""
    return registering.lift_bar(call.service, call.caller, player, number, body.reason)


@router.post("/players/{id}/erasure")
def erase_player(
    call: Annotated[Call, Depends(Permitted(Can.ERASE))],
    player: PlayerInPath,
    body: Annotated[Grounds, Depends(InBody(Grounds))],
) -> Erasure:
    """Erase a player from the register, for good. Their play stays in the books, under their id."""
    return registering.erase(call.service, call.caller, player, body.reason)
