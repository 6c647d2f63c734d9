"""One consistent view of the store, for everything that only reads."""

import re
from dataclasses import dataclass
from datetime import datetime

from cutbook.domain import record
from cutbook.domain.cases import Case
from cutbook.domain.checkpoint import Checkpoint
from cutbook.domain.corrections import Corrections
from cutbook.domain.record import Entry
from cutbook.domain.refusal import Refusal
from cutbook.domain.site import Site
from cutbook.domain.story import Story, tell
from cutbook.domain.values import HAND_NAME
from cutbook.projections.database import Database
from cutbook.projections.log import Folded, Log
from cutbook.projections.schema import moment
from cutbook.projections.sessions import Sessions

# A hand's start stands unless a later row, of sign -1, struck it.
STANDING = (
    "h.sign = 1 AND NOT EXISTS (SELECT 1 FROM hands s WHERE s.hand = h.hand AND s.version = h.version AND s.sign = -1)"
)
_HANDS_PAGE = 150


def story_from(log: Log, hand: str, starts: int) -> Story:
    return tell(log.stream(record.stream_of_hand(hand), starts - 1, page=_HANDS_PAGE))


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

    def story(self, hand: str) -> Story:
        sql = f"SELECT version FROM hands h WHERE hand = ? AND {STANDING}"
        if not re.fullmatch(HAND_NAME, hand):
            raise Refusal("unknown_hand", f"{hand[:100]!r} is not a hand's name, which is TABLE.SESSION.HAND: M1.3.17.")
        for (starts,) in self.database.select(sql, [hand]):
            return story_from(self.log, hand, starts)
        raise Refusal("unknown_hand", f"There is no hand {hand}.")

    def correction_entries(self, hand: str) -> list[Entry]:
        return list(self.log.stream(record.corrections_stream(hand)))

    def corrections(self, hand: str) -> Folded[Corrections]:
        return self.log.follow(Folded(record.corrections_stream(hand), Corrections()))

    def case(self, case: str) -> Folded[Case]:
        folded = Folded(record.case_stream(case), Case())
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
