"""The double-entry books."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cutbook.domain.table.events import MispayRecorded
from cutbook.projections import books
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrence


class Posting(NamedTuple):
    """One balanced entry: money goes from `debit` to `credit`. A negative amount reverses what was struck."""

    position: int
    day: str
    at: int
    table_name: str
    hand: str | None
    kind: str
    debit: str
    credit: str
    amount: int
    player: str | None
    bet: str | None
    n: int = 0


POSTINGS = ReadModel(
    name="postings",
    version=4,
    row=Posting,
    indexes=("(day, position, n)", "(player)"),
    unversioned="postings",
)


@POSTINGS.fold
def _posted(event: books.MoneyEvent, happened: Occurrence[Any]) -> Iterator[Posting]:
    kind = "mispay_corrected" if isinstance(event, MispayRecorded) and event.corrects else event.type
    for transfer in books.transfers(event, happened.table):
        if transfer.amount:
            yield Posting(
                position=happened.position,
                day=happened.day,
                at=happened.at,
                table_name=happened.table,
                hand=happened.hand,
                kind=kind,
                debit=transfer.debit,
                credit=transfer.credit,
                amount=transfer.amount * happened.sign,
                player=transfer.player,
                bet=transfer.bet,
            )
