"""Entries that a server had seen and that the log no longer has, until a supervisor has reviewed them."""

from datetime import datetime

from cutbook.domain.aggregate import Event
from cutbook.domain.values import Value


class LostEntry(Value, frozen=True):
    """`words` tell it as a replay did, since its events are gone. For play, `command` is the JSON of its command."""

    position: int
    hash: str
    stream: str
    hand: str | None
    entered_by: str
    at: datetime
    command: str | None
    words: str


class LogWentBack(Event, frozen=True, tag="log_went_back"):
    """A server had seen events `first` to `last`, which the log no longer has. `entries` are those that it can name."""

    first: int
    last: int
    entries: tuple[LostEntry, ...]


class LossReviewed(Event, frozen=True, tag="loss_reviewed"):
    reason: str
