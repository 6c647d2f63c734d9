"""Holding a gap's times against what its table has recorded. A table's own rules know no times."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.domain.corrections.history import standing
from cutbook.domain.record.envelope import Entry
from cutbook.domain.record.streams import session_stream
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import events as e
from cutbook.domain.table.state import Table
from cutbook.projections.log.recent_hands import entries_from_hands_back

_LONGEST = timedelta(days=1)
_TYPED_TO = timedelta(minutes=1)
_SESSIONS, _HANDS = 3, 20  # that are looked back over


def check_gap_times(transaction: WriteTransaction, table: Table, gap: e.GapRecorded) -> None:
    """So that no play is booked twice, nor on a day that was mistyped."""

    def local(at: datetime) -> str:
        return f"{at.astimezone(transaction.site.zone):%d %b %Y, %H:%M}"

    if gap.ended - gap.began > _LONGEST:
        raise Refusal("wrong_time", "A gap lasts a day at most. Check its dates.", field="began")
    for opening in transaction.log.stream(session_stream(table.table, table.session), 0, 1):
        if opening.stamp.at - gap.ended > _LONGEST:
            message = (
                f"The table was opened on {local(opening.stamp.at)}, over a day after that. Check the gap's dates."
            )
            raise Refusal("wrong_time", message, field="ended")
    for entry in _latest_entries(transaction, table):
        match entry.events[0]:
            case e.GapRecorded(began=began, ended=ended) if began < gap.ended and gap.began + _TYPED_TO <= ended:
                raise Refusal("already_done", f"A gap from {local(began)} to {local(ended)} is recorded already.")
            case e.HandStarted(hand=hand) if gap.began + _TYPED_TO <= entry.stamp.at < gap.ended:
                message = f"Hand {hand} was recorded within that time, on {local(entry.stamp.at)}. A gap has no hands."
                raise Refusal("wrong_time", message, field="began")


def _latest_entries(transaction: WriteTransaction, table: Table) -> Iterator[Entry]:
    for session in range(table.session, max(table.session - _SESSIONS, 0), -1):
        if f"{table.table}.{session}" not in transaction.site.voided:
            entries = entries_from_hands_back(transaction.log, session_stream(table.table, session), _HANDS)
            yield from reversed(list(standing(entries)))
