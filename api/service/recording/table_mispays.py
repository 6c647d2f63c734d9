"""A mispay entered at the table, on a hand that has been corrected already, may close a debt or change one."""

from collections.abc import Iterator
from itertools import chain

from cutbook.api.service.access import Caller
from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.domain.corrections.events import PointsBack
from cutbook.domain.corrections.hand_file import HandFile
from cutbook.domain.corrections.history import history_of
from cutbook.domain.corrections.mispays import after_table_mispays
from cutbook.domain.record.envelope import Entry
from cutbook.domain.record.streams import corrections_stream, stream_of_hand


def follow_through(transaction: WriteTransaction, caller: Caller, hand: str) -> None:
    corrections = list(_entries(transaction, corrections_stream(hand)))
    starts = next((one.events[0].starts for one in corrections if isinstance(one.events[0], PointsBack)), None)
    if starts is None:
        return
    history = history_of(_entries(transaction, stream_of_hand(hand), starts - 1), transaction.site.currency)
    if changes := after_table_mispays(HandFile(history, corrections)):
        last = corrections[-1].rows[-1]
        transaction.append(last.stream, last.version + 1, transaction.stamp(caller, len(changes)), changes)


def _entries(transaction: WriteTransaction, stream: str, after: int = 0) -> Iterator[Entry]:
    pending = (entry for entry in transaction.pending if entry.stream == stream)
    return chain(transaction.log.stream(stream, after), pending)
