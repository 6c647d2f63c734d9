"""What a tablet tells the site besides play: taps that it did not send as tapped, and play that it cannot send."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta

from cutbook.domain.aggregate import Event
from cutbook.domain.values import Name, Reason, Value

Fate = Literal["dropped", "replaced", "inserted", "moved", "sent_anyway", "taken_over"]


class TapNote(Value, frozen=True):
    """What became of a tap, in the tablet's own words.

    `commands` is their JSON, as text, since the rules may never have accepted them.
    """

    at: Annotated[datetime, Meta(tz=True)]
    tapped_by: Name
    fate: Fate
    words: Reason
    commands: Annotated[str, Meta(max_length=20_000)]


class TapsNoted(Event, frozen=True, tag="taps_noted"):
    """Taps that were not recorded just as they were tapped. It is the site's event: their session may have closed."""

    table: str
    reason: str | None
    notes: tuple[TapNote, ...]


class UnsentPlayNoted(Event, frozen=True, tag="unsent_play_noted"):
    """A tablet holds `entries` for a table that it has been unable to send. With none, that is over.

    There is a `reason` where a supervisor has given it up.
    """

    table: str
    tablet: str
    entries: int
    since: datetime
    reason: str | None = None
