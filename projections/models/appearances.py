"""Where each player appears, other than in the books: taking and leaving a seat, banking a hand, making a claim."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from cutbook.domain.corrections.cases import CaseOpened
from cutbook.domain.corrections.events import AmendmentApproved
from cutbook.domain.house.particulars import is_id
from cutbook.domain.names import folded
from cutbook.domain.table import events as e
from cutbook.domain.table.state import Table
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrence

AppearanceKind = Literal["seated", "left", "banked", "amended_in", "claimed"]


class Appearance(NamedTuple):
    """`spelling` is a typed name, folded. `detail` is a seat, a case, or how a banked hand ended.

    The bank `gained` by a hand in which so much was `staked`. A strike's row has the `origin` of the one it reverses.
    """

    position: int
    origin: int
    at: int
    player: str
    spelling: str | None
    kind: str
    table_name: str
    hand: str | None
    detail: str
    sign: int
    staked: int = 0
    gained: int = 0
    n: int = 0


APPEARANCES = ReadModel(
    name="appearances",
    version=1,
    row=Appearance,
    indexes=("(player, at)", "(spelling, position)", "(at) WHERE kind = 'seated'"),
    reversed_by_a_void=True,
)

Appearances = Iterator[Appearance]


@APPEARANCES.fold
def _seated(event: e.PlayerSeated | e.PositionCarried, happened: Occurrence[Table]) -> Appearances:
    seats = event.seats if isinstance(event, e.PositionCarried) else {event.player: event.seat}
    for player, seat in seats.items():
        yield _appearance(happened, player, "seated", seat)


@APPEARANCES.fold
def _left(event: e.PlayerUnseated | e.TableClosed, happened: Occurrence[Table]) -> Appearances:
    seats = happened.before.seats
    for player in seats if isinstance(event, e.TableClosed) else [event.player]:
        yield _appearance(happened, player, "left", seats[player])


@APPEARANCES.fold
def _came_and_went(event: e.GapRecorded, happened: Occurrence[Table]) -> Appearances:
    was = happened.before.seats.items()
    now = event.seats.items()
    yield from (_appearance(happened, player, "left", seat) for player, seat in sorted(was - now))
    yield from (_appearance(happened, player, "seated", seat) for player, seat in sorted(now - was))


@APPEARANCES.fold
def _banked(event: e.HandCompleted | e.HandVoided, happened: Occurrence[Table]) -> Appearances:
    hand = happened.after.latest_hand
    row = _appearance(happened, hand.banker, "banked", hand.phase, hand.name)
    yield row._replace(staked=hand.staked, gained=hand.collected - sum(hand.paid.values()))


@APPEARANCES.fold
def _amended_in(event: AmendmentApproved, happened: Occurrence[Any]) -> Appearances:
    for one in event.after:
        if isinstance(one, e.PlayerSeated) and one not in event.before:
            row = _appearance(happened, one.player, "amended_in", one.seat, event.hand)
            yield row._replace(at=happened.hand_at)


@APPEARANCES.fold
def _claimed(event: CaseOpened, happened: Occurrence[Any]) -> Appearances:
    yield _appearance(happened, event.claimant, "claimed", event.case, event.hand)


def _appearance(
    happened: Occurrence[Any], player: str, kind: AppearanceKind, detail: object, hand: str | None = None
) -> Appearance:
    return Appearance(
        position=happened.position,
        origin=happened.origin,
        at=happened.at,
        player=player,
        spelling=None if is_id(player) else folded(player),
        kind=kind,
        table_name=happened.table,
        hand=hand,
        detail=str(detail),
        sign=happened.sign,
    )
