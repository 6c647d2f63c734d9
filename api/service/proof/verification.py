"""The latest verification by any server of a store, and how far the log stands verified."""

import json
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Literal

import msgspec
from msgspec.structs import replace

from cutbook.domain.values import Value
from cutbook.projections.log.application import Log
from cutbook.projections.log.database import Database
from cutbook.projections.log.streams import Mark
from cutbook.projections.log.verifications import VERIFICATIONS, StoredVerification
from cutbook.projections.proof.causes import Cause
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.one_pass import Verdict

LONGEST_SILENCE = timedelta(seconds=60)
TRY_AGAIN_AFTER = timedelta(minutes=5)
_ABANDONED = Finding("store", "The server that was verifying stopped before it had finished.")


class Verified(Value, frozen=True):
    """The first `events` were found clean, the latest of them `at` one time. All were last read together `whole_at`."""

    events: int
    at: datetime
    whole_at: datetime


class Verification(Value, frozen=True):
    """The latest that any server has run. One that was `started_by` nobody followed a day's close.

    `findings` has the first thousand, and `causes` the first two hundred. `cutbook verify --all` lists everything.
    """

    status: Literal["not_run", "running", "clean", "findings", "failed"] = "not_run"
    started: datetime | None = None
    started_by: str | None = None
    done: int = 0
    total: int = 0
    verdict: Verdict | None = None
    findings: tuple[Finding, ...] = ()
    causes: tuple[Cause, ...] = ()
    verified: Verified | None = None


class SharedVerification(Value, frozen=True):
    """A verification as the servers share it. Its own server was last `heard` from at one time.

    It began with the days `closed_through` one. What is verified ends at `mark`, and includes the `checkpoint`.
    """

    shown: Verification = Verification()
    turn: tuple[int, str] = (0, "")  # A later turn takes the place of an earlier.
    heard: datetime | None = None
    closed_through: date | None = None
    mark: Mark = Mark()
    checkpoint: str | None = None

    def as_of(self, log: Log, now: datetime) -> "SharedVerification":
        run = self if log.still_has(self.mark) else self.unverified()
        if run.shown.status == "clean" and not run.shown.verified:
            return SharedVerification(turn=self.turn)
        if run.shown.status == "running" and run.silent_for(LONGEST_SILENCE, now):
            return run.abandoned()
        return run

    def abandoned(self) -> "SharedVerification":
        """If someone asked for it, the run that takes it up must be a whole one too."""
        run = replace(self, checkpoint=None) if self.shown.started_by else self
        return run.showing(status="failed", findings=(_ABANDONED,), causes=(Cause(0, None, (_ABANDONED,)),))

    def showing(self, **changes: object) -> "SharedVerification":
        return replace(self, shown=replace(self.shown, **changes))

    def unverified(self) -> "SharedVerification":
        return replace(self.showing(verified=None), mark=Mark(), checkpoint=None)

    def silent_for(self, time: timedelta, now: datetime) -> bool:
        return self.heard is None or abs(now - self.heard) > time

    def needs_another(self, closed_through: date | None, now: datetime) -> bool:
        if closed_through is None or self.shown.status == "running":
            return False
        failed = self.shown.status == "failed" and self.silent_for(TRY_AGAIN_AFTER, now)
        return failed or closed_through != self.closed_through


def stored_run(database: Database) -> SharedVerification:
    for (state,) in database.select(f"SELECT state FROM {VERIFICATIONS}"):
        with suppress(ValueError, TypeError, msgspec.ValidationError):
            return msgspec.convert(json.loads(state), SharedVerification)
    return SharedVerification()


def store_run(database: Database, run: SharedVerification) -> None:
    """As ASCII, since a finding quotes whatever a forger wrote."""
    database.execute(f"DELETE FROM {VERIFICATIONS}")
    database.insert(str(VERIFICATIONS), [StoredVerification(json.dumps(msgspec.to_builtins(run)))])
