"""Who made each entry, and who stood behind it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cutbook.domain.house.staff import CredentialIssued
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Entered, Occurrence


class EntryMade(NamedTuple):
    """`kind` is the type of its first event, or `signed_in`. The rest of it is in the log."""

    position: int
    at: int
    shift: str
    entered_by: str
    second: str | None
    kind: str
    table_name: str
    hand: str | None
    n: int = 0


ENTRIES = ReadModel(
    name="entries", version=2, row=EntryMade, indexes=("(entered_by, at)", "(second, at) WHERE second IS NOT NULL")
)


@ENTRIES.fold
def _entered(event: Entered, happened: Occurrence[Any]) -> Iterator[EntryMade]:
    stamp, first = happened.stamp, event.first
    kind = "signed_in" if type(first) is CredentialIssued and first.kind == "session" else first.type
    yield EntryMade(
        happened.position, happened.at, stamp.shift, stamp.by, stamp.second, kind, happened.table, happened.hand
    )
