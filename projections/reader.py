"""One consistent view of the store, for everything that only reads."""

import re
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from cutbook.domain.corrections.cases import Case
from cutbook.domain.corrections.hand_file import HandFile
from cutbook.domain.corrections.history import HandHistory
from cutbook.domain.corrections.state import Corrections
from cutbook.domain.house.drops import DROP_NAME, Drop
from cutbook.domain.house.site import Site
from cutbook.domain.names import known_table
from cutbook.domain.record.checkpoint import Checkpoint
from cutbook.domain.record.envelope import Entry
from cutbook.domain.record.streams import corrections_stream
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.session import Session
from cutbook.domain.values import HAND_NAME
from cutbook.projections.log.aggregates import Aggregates
from cutbook.projections.log.application import Log
from cutbook.projections.log.database import Database
from cutbook.projections.log.hand_history import history_from
from cutbook.projections.log.streams import StreamState
from cutbook.projections.models.cases import CASES
from cutbook.projections.models.hands import HANDS, NOT_STRUCK
from cutbook.projections.models.instants import moment
from cutbook.projections.models.sessions import SESSIONS
from cutbook.projections.players.directory import Directory
from cutbook.projections.players.register import Register
from cutbook.projections.proof.stored_checkpoints import latest_checkpoint


@dataclass(frozen=True)
class Reader:
    log: Log
    site: Site
    aggregates: Aggregates
    now: datetime

    @property
    def database(self) -> Database:
        return self.log.database

    @cached_property
    def directory(self) -> Directory:
        return Directory(Register(self.database), self.aggregates)

    def local(self, instant: int) -> datetime:
        return moment(instant).astimezone(self.site.zone)

    def latest_session(self, table: str) -> StreamState[Session]:
        return self.aggregates.latest_session(table, self.site)

    def session(self, table: str, number: int) -> StreamState[Session]:
        if (found := self.aggregates.session(table, number, self.site.currency)).last:
            return found
        raise Refusal("unknown_session", f"There is no session {table}.{number}.")

    def hand_numbers(self, table: str, session: int) -> list[int]:
        sql = f"SELECT hand FROM {HANDS} h WHERE hand > ? AND hand < ? AND {NOT_STRUCK} ORDER BY position"
        found = self.database.select(sql, [f"{table}.{session}.", f"{table}.{session}/"])
        return [int(hand.rpartition(".")[2]) for (hand,) in found]

    def start_of(self, hand: str) -> int | None:
        """The version of its first event, if there is such a hand."""
        found = self.database.select(f"SELECT version FROM {HANDS} h WHERE hand = ? AND {NOT_STRUCK}", [hand])
        return int(found[0][0]) if found else None

    def history(self, hand: str) -> HandHistory:
        if not re.fullmatch(HAND_NAME, hand):
            raise Refusal("unknown_hand", f"{hand[:100]!r} is not a hand's name, which is TABLE.SESSION.HAND: M1.3.17.")
        if (starts := self.start_of(hand)) is None:
            raise Refusal("unknown_hand", f"There is no hand {hand}.{self._hint_at_its_table(hand)}")
        return history_from(self.log, hand, starts, self.site.currency)

    def _hint_at_its_table(self, hand: str) -> str:
        typed, dot, numbers = hand.partition(".")
        meant = known_table(typed, self.tables()) + dot + numbers
        return f" Did you mean {meant}?" if self.start_of(meant) else ""

    def correction_entries(self, hand: str) -> list[Entry]:
        return list(self.log.stream(corrections_stream(hand)))

    def hand_file(self, hand: str) -> HandFile:
        return HandFile(self.history(hand), self.correction_entries(hand))

    def standing_hand(self, hand: str | None, position: int) -> str | None:
        """The hand named by a row, unless its start was struck afterwards: the name is then nothing's, or another's."""
        return hand if position > self._struck_starts.get(hand, 0) else None

    @cached_property
    def _struck_starts(self) -> dict[str | None, int]:
        return dict(self.database.select(f"SELECT hand, MAX(position) FROM {HANDS} WHERE sign = -1 GROUP BY hand"))

    def corrections(self, hand: str) -> StreamState[Corrections]:
        return self.aggregates.corrections(hand)

    def case(self, case: str) -> StreamState[Case]:
        if re.fullmatch("C[0-9]{1,9}", case) and (found := self.aggregates.case(case)).last:
            return found
        raise Refusal("unknown_case", f"There is no case {case[:100]!r}.")

    def drop(self, drop: str) -> StreamState[Drop]:
        if re.fullmatch(DROP_NAME, drop) and (found := self.aggregates.drop(drop)).last:
            return found
        raise Refusal("unknown_drop", f"There is no drop {drop[:100]!r}. One is named as in D17.", field="drop")

    def hand_of(self, case: Case) -> HandFile | None:
        return self.hand_file(case.hand) if case.hand else None

    def cases_on(self, file: HandFile) -> list[Case]:
        return [self.aggregates.case(name).state for name in file.corrections.cases]

    def open_cases(self) -> list[Case]:
        sql = f"""SELECT case_name FROM {CASES} WHERE status = 'open'
            AND position IN (SELECT MAX(position) FROM {CASES} GROUP BY case_name)"""
        return [self.aggregates.case(name).state for (name,) in self.database.select(sql)]

    def tables(self) -> list[str]:
        return [name for (name,) in self.database.select(f"SELECT DISTINCT table_name FROM {SESSIONS} ORDER BY 1")]

    def latest_checkpoint(self) -> Checkpoint | None:
        return latest_checkpoint(self.database)
