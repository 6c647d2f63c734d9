"""One consistent view of the store, for everything that only reads."""

import re
from dataclasses import dataclass
from datetime import datetime

from cutbook.domain.corrections.amendments import Corrections
from cutbook.domain.corrections.cases import Case
from cutbook.domain.corrections.history import HandHistory, history_of
from cutbook.domain.house.site import Site
from cutbook.domain.record import envelope
from cutbook.domain.record.checkpoint import Checkpoint
from cutbook.domain.record.envelope import Entry
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import HAND_NAME
from cutbook.projections.log.aggregates import Sessions
from cutbook.projections.log.application import Log, StreamState
from cutbook.projections.log.database import Database
from cutbook.projections.models.schema import moment

# A hand's start stands unless a later row, of sign -1, struck it.
STANDING = (
    "h.sign = 1 AND NOT EXISTS (SELECT 1 FROM hands s WHERE s.hand = h.hand AND s.version = h.version AND s.sign = -1)"
)
_HANDS_PAGE = 150


def history_from(log: Log, hand: str, starts: int) -> HandHistory:
    return history_of(log.stream(envelope.stream_of_hand(hand), starts - 1, page=_HANDS_PAGE))


@dataclass(frozen=True)
class Reader:
    log: Log
    site: Site
    sessions: Sessions
    now: datetime

    @property
    def database(self) -> Database:
        return self.log.database

    def local(self, instant: int) -> datetime:
        return moment(instant).astimezone(self.site.zone)

    def history(self, hand: str) -> HandHistory:
        sql = f"SELECT version FROM hands h WHERE hand = ? AND {STANDING}"
        if not re.fullmatch(HAND_NAME, hand):
            raise Refusal("unknown_hand", f"{hand[:100]!r} is not a hand's name, which is TABLE.SESSION.HAND: M1.3.17.")
        for (starts,) in self.database.select(sql, [hand]):
            return history_from(self.log, hand, starts)
        raise Refusal("unknown_hand", f"There is no hand {hand}.")

    def correction_entries(self, hand: str) -> list[Entry]:
        return list(self.log.stream(envelope.corrections_stream(hand)))

    def corrections(self, hand: str) -> StreamState[Corrections]:
        return self.log.follow(StreamState(envelope.corrections_stream(hand), Corrections()))

    def case(self, case: str) -> StreamState[Case]:
        folded = StreamState(envelope.case_stream(case), Case())
        if re.fullmatch("C[0-9]{1,9}", case) and (folded := self.log.follow(folded)).version:
            return folded
        raise Refusal("unknown_case", f"There is no case {case[:100]!r}.")

    def tables(self) -> list[str]:
        return [name for (name,) in self.database.select("SELECT DISTINCT table_name FROM sessions ORDER BY 1")]

    def latest_checkpoint(self) -> Checkpoint | None:
        found = self.database.select("SELECT note FROM checkpoints ORDER BY number DESC LIMIT 1")
        return Checkpoint.parse(found[0][0]) if found else None


def last_signed_at(database: Database) -> datetime | None:
    found = database.select("SELECT signed FROM checkpoints ORDER BY number DESC LIMIT 1")
    return moment(found[0][0]) if found else None
