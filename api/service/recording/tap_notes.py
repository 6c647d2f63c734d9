"""Keeping notes, for a supervisor, of taps that a tablet did not send just as they were tapped."""

from typing import Annotated

from msgspec import Meta

from cutbook.api.service.access import Caller
from cutbook.api.service.recording.retries import first_event
from cutbook.api.service.service import Service
from cutbook.domain.house.tablets import TapNote, TapsNoted
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Reason, Value
from cutbook.projections.log.application import scoped_key


class TapNotes(Value, frozen=True):
    """Only taking over needs no `reason`."""

    notes: Annotated[tuple[TapNote, ...], Meta(min_length=1, max_length=500)]
    reason: Reason | None = None


def note_taps(service: Service, caller: Caller, table: str, key: str, given: TapNotes) -> TapsNoted:
    """The same key and notes again records nothing."""
    if not all(1970 <= note.at.year < 3000 for note in given.notes):
        raise Refusal("wrong_time", "A tap's time must be from 1970 to 2999.")
    if given.reason is None and any(note.fate != "taken_over" for note in given.notes):
        raise Refusal("invalid", "Give a reason for what was changed.", field="reason")
    event = TapsNoted(table, given.reason, given.notes)
    key = scoped_key(table, key)
    with service.transaction(caller) as transaction:
        transaction.check_was_opened(table)
        first = first_event(transaction, key)
        if first is None:
            transaction.add_to_site(caller, event, key=key)
        elif first != event:
            raise Refusal("key_reused", "That key has been used at this table for another note. Use a new key.")
    return event
