"""What a tablet is told of the register: the names on its screen, and the roll that it seats from offline."""

from fastapi import APIRouter, Response

from cutbook.api.console.visits import Reading
from cutbook.domain.parsing import encode
from cutbook.projections.views.look_up import barred_players, found_players, recent_players

router = APIRouter()

_MOST_NAMES = 500


@router.get("/floor/names")
def names(visit: Reading) -> Response:
    """`version` changes with the register, and so says when the roll must be fetched again."""
    with visit.service.reading(read_models=False) as reader:
        found = reader.directory.names(visit.form.get("of", "").split("\n")[:_MOST_NAMES])
        version = reader.aggregates.players().mark.etag
    return Response(encode({"names": found, "version": version}), media_type="application/json")


@router.get("/floor/roll")
def roll(visit: Reading) -> Response:
    """The bars come from the log itself. Who played lately may lag it a little."""
    with visit.service.reading(read_models=False) as reader:
        listed = {"recent": found_players(reader, recent_players(reader)), "barred": barred_players(reader)}
    return Response(encode(listed), media_type="application/json")
