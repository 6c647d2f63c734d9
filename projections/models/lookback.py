"""What a fold may ask about earlier entries. The answers come from the log, so they are the same on every fold."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache

from cutbook.domain.record.envelope import Body, Entry, Stamp
from cutbook.domain.table.events import HandStarted, TableClosed
from cutbook.projections.log.application import Log
from cutbook.projections.log.damage import readable

_PAGE = 50
_STREAMS_REMEMBERED = 2000


class Lookback:
    """An entry that cannot be read is passed over: it is for the verifier to name."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self.opening_of = lru_cache(_STREAMS_REMEMBERED)(self._opening_of)
        self._latest: dict[str, deque[Entry]] = {}  # of each open session, with no gap

    def remember(self, entry: Entry) -> None:
        """Keep a hand's entries while it is folded, so that looking back over it need not read them again."""
        latest = self._latest.pop(entry.stream, None)
        if not latest or latest[-1].rows[-1].version + 1 != entry.version or type(entry.events[0]) is HandStarted:
            latest = deque(maxlen=_PAGE)
        latest.append(entry)
        if type(entry.events[-1]) is not TableClosed:
            self._latest[entry.stream] = latest

    def entry_at(self, stream: str, version: int) -> Body | None:
        """The first event, with its stamp, of the entry that holds a version."""
        return next(self.entries_back_from(stream, version, page=1), None)

    def entries_back_from(self, stream: str, version: int, page: int = _PAGE) -> Iterator[Body]:
        if (latest := self._latest.get(stream)) and latest[-1].version == version:
            yield from (Body(one.position, one.position, one.events[0], one.stamp) for one in reversed(latest))
            version = latest[0].version - 1
        while version > 0 and (rows := list(self._log.events.get(stream, lte=version, desc=True, limit=page))):
            yield from (body for row in rows if (body := readable(row)) and body.stamp)
            version = rows[-1].version - 1

    def stamp_before(self, position: int) -> Stamp | None:
        """That of the entry before, in the whole log."""
        for row in self._log.rows(position - 2, position - 1) if position > 1 else ():
            if entry := self.entry_at(row.stream, row.version):
                return entry.stamp
        return None

    def _opening_of(self, stream: str) -> Stamp | None:
        entry = self.entry_at(stream, 1)
        return entry.stamp if entry else None
