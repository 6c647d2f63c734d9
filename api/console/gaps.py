"""Recording a gap: play that nobody wrote down, and the table as it left it."""

from fastapi import APIRouter, Response

from cutbook.api.console.addresses import go
from cutbook.api.console.visits import Recording, Visit
from cutbook.api.service.recording.submission import Submission
from cutbook.api.web.context import note
from cutbook.domain.parsing import convert
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import RecordGap
from cutbook.domain.values import Label, Name
from cutbook.projections.players import people
from cutbook.projections.views import live

router = APIRouter()
_SEATS_OFFERED, _SPARE_SEATS, _LAST_SEAT = 8, 3, 99


@router.get("/pit/{table}/gap")
def gap_form(visit: Recording, table: str) -> Response:
    with visit.service.reading() as reader:
        view, state = live.live_table(reader, table), reader.latest_session(table).state.table
        seated = {seat: people.to_type(reader, player) for player, seat in state.seats.items()}
    last_seat = min(max(_SEATS_OFFERED, max(seated, default=0) + _SPARE_SEATS), _LAST_SEAT)
    return visit.show("gap", view=view, table=state, seated=seated, seats=range(1, last_seat + 1), now=reader.now)


@router.post("/pit/{table}/gap")
def record_gap(visit: Recording, table: str) -> Response:
    note(visit.request, table=convert(table, Label))
    players = _players(visit, table)
    if (bankers_seat := visit.text("banker")) and bankers_seat not in players:
        raise Refusal("not_seated", "The seat that is marked as the banker's has nobody in it.")
    gap = visit.read(
        RecordGap,
        began=visit.moment("began"),
        ended=visit.moment("ended") or visit.service.clock(),
        seats={player: seat for seat, player in players.items()},
        banker=players.get(bankers_seat),
        **{name: visit.amount(name) for name in ("bank", "box", "fees", "house_share")},
        **dict.fromkeys(("table", "at", "key", "meant_for")),
    )
    entry = Submission(visit.caller, table, (gap,), second=visit.second(), if_match=[visit.text("etag")])
    visit.record(entry)
    return go(f"/pit/{table}")


def _players(visit: Visit, table: str) -> dict[str, str]:
    """By seat."""
    typed = {str(seat): name for seat in range(1, _LAST_SEAT + 1) if (name := visit.text(f"seat_{seat}"))}
    with visit.service.reading() as reader:
        seated = reader.latest_session(table).state.table.seats
        players = {seat: people.to_record(reader, convert(name, Name), seated) for seat, name in typed.items()}
    for seat, player in players.items():
        if list(players.values()).count(player) > 1:
            raise Refusal("already_seated", f"{typed[seat]} is in two seats.")
    return players
