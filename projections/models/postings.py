"""The double-entry books."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cutbook.domain.table.events import GapRecorded, MispayRecorded, PositionCarried
from cutbook.domain.table.state import Table
from cutbook.projections import books
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrence


class Posting(NamedTuple):
    """One balanced entry: money goes from `debit` to `credit`. A negative amount reverses what was struck.

    `banker` is whose bank it is, if either account is a table's bank. A void session's reversal `voids` a posting of
    that gaming day.
    """

    position: int
    day: str
    shift: str
    at: int
    table_name: str
    hand: str | None
    kind: str
    debit: str
    credit: str
    amount: int
    player: str | None
    bet: str | None
    banker: str | None
    voids: str | None
    n: int = 0


POSTINGS = ReadModel(
    name="postings",
    version=7,
    row=Posting,
    indexes=("(day, position, n)", "(player, day)"),
    unversioned="postings",
    reversed_by_a_void=True,
)


@POSTINGS.fold
def _posted(event: books.MoneyEvent, happened: Occurrence[Any]) -> Iterator[Posting]:
    kind = "mispay_corrected" if isinstance(event, MispayRecorded) and event.corrects else event.type
    bank = f"banks:{happened.table}"
    for transfer in books.transfers(event, happened.table):
        if transfer.amount:
            yield Posting(
                position=happened.position,
                day=happened.day,
                shift=happened.shift,
                at=happened.at,
                table_name=happened.table,
                hand=happened.hand,
                kind=kind,
                debit=transfer.debit,
                credit=transfer.credit,
                amount=transfer.amount * happened.sign,
                player=transfer.player,
                bet=transfer.bet,
                banker=_banker(event, transfer, happened) if bank in (transfer.debit, transfer.credit) else None,
                voids=(happened.own_day or happened.day) if happened.voids else None,
            )


def _banker(event: books.MoneyEvent, transfer: books.Transfer, happened: Occurrence[Table]) -> str | None:
    return transfer.player if isinstance(event, PositionCarried | GapRecorded) else happened.before.banker
