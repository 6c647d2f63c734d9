"""Verifying in the background of a server: the whole store when asked, and what is new after each day's close."""

import secrets
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from threading import RLock, Thread

import structlog
from msgspec.structs import replace

from cutbook.api.service.access import Caller
from cutbook.api.service.proof.verification import SharedVerification, Verification, Verified, store_run, stored_run
from cutbook.api.service.service import Service
from cutbook.domain.record.checkpoint import Checkpoint
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.database import PATIENCE, Unavailable, patiently
from cutbook.projections.proof.causes import Summary
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.stored_checkpoints import latest_checkpoint
from cutbook.projections.proof.verifier import verify
from cutbook.projections.proof.workers import cores

MOST_FINDINGS_KEPT = 1000
SHARE_EVERY = 1  # second


class BackgroundVerifier:
    """A server that cannot write to the store, as on a standby, keeps its own run to itself.

    `has_findings` is of the latest run, as `start_if_due` last saw it, so that a page can tell without the store.
    """

    def __init__(self, service: Service) -> None:
        self._service = service
        self._database = service.database
        self._lock = RLock()
        self._own = SharedVerification()
        self.has_findings = False

    def latest(self) -> Verification:
        with self._database.reading():
            return self._latest().shown

    def start(self, caller: Caller) -> Verification:
        """It takes the place of one that is checking only what is new."""
        with self._lock:
            with self._database.reading():
                last = self._latest()
                if last.shown.status == "running" and last.shown.started_by:
                    return last.shown
                run = self._following(last, caller.name)
            with suppress(Unavailable):
                self._share(run)
            return self._in_the_background(run)

    def start_if_due(self) -> None:
        """Of several servers, the first to take the lock does it."""

        def due() -> bool:
            last = self._latest()
            self.has_findings = last.shown.status == "findings"
            return last.needs_another(self._service.site().closed_through, self._service.clock())

        with self._database.reading():
            if not due() or self._database.is_standby():
                return
        with self._lock:
            with self._database.writing("projections"):
                if not due():
                    return
                store_run(self._database, run := self._following(self._latest(), None))
            self._in_the_background(run)

    def stop(self) -> None:
        """Tell the others at once, unless the store is slow: silence tells them too."""

        def tell(run: SharedVerification) -> None:
            with suppress(Unavailable):
                self._share(replace(run.abandoned(), turn=(run.turn[0], f"{run.turn[1]} stopped")))

        if self._own.shown.status == "running":
            (thread := Thread(target=tell, args=[self._own], daemon=True)).start()
            thread.join(PATIENCE)

    def _latest(self) -> SharedVerification:
        later = max(self._own, stored_run(self._database), key=lambda run: run.turn)
        return later.as_of(self._service.log, self._service.clock())

    def _following(self, last: SharedVerification, by: str | None) -> SharedVerification:
        now = self._service.clock()
        turn = (last.turn[0] + 1, secrets.token_hex(8))
        shown = Verification("running", now, by, verified=last.shown.verified)
        return replace(last, shown=shown, turn=turn, heard=now, closed_through=self._service.site().closed_through)

    def _in_the_background(self, run: SharedVerification) -> Verification:
        self._own = run
        Thread(target=copy_context().run, args=[self._report_on, run], name="verification", daemon=True).start()
        return run.shown

    def _report_on(self, run: SharedVerification) -> None:
        """The verifier's own thread is inside one long read, and so cannot write."""
        work = _Work(self._service, run)
        thread = Thread(target=copy_context().run, args=[work.do], name="verifier", daemon=True)
        thread.start()
        while thread.is_alive():
            with suppress(Unavailable):
                work.superseded |= not self._share(work.run)
            thread.join(SHARE_EVERY)
        with suppress(Unavailable):
            patiently(partial(self._share, work.run))

    def _share(self, run: SharedVerification) -> bool:
        """Whether it is still the latest."""
        with self._lock:
            if self._own.turn > run.turn:
                return False
            self._own = replace(run, heard=self._service.clock())
            with self._database.writing("projections"):
                if latest := stored_run(self._database).turn <= run.turn:
                    store_run(self._database, self._own)
        return latest


class _Superseded(Exception):
    pass


class _Work:
    def __init__(self, service: Service, run: SharedVerification) -> None:
        self._service = service
        self.run = run
        self.superseded = False
        self._findings = list[Finding]()
        self._summary = Summary()

    def do(self) -> None:
        outcome = self.run.showing(status="failed")
        try:
            outcome = self._verify()
        except Refusal as refusal:
            outcome = outcome.unverified() if self._findings else outcome
            self._found(Finding("store", str(refusal)))
        except _Superseded:
            return
        finally:
            counts = {"done": self.run.shown.done, "total": self.run.shown.total}
            self.run = outcome.showing(findings=tuple(self._findings), causes=self._summary.causes(), **counts)
        log = structlog.get_logger()
        verdict = outcome.shown.verdict
        say = log.info if outcome.shown.status == "clean" else log.critical if verdict else log.error
        say("verification", status=outcome.shown.status, events=verdict and verdict.events)

    def _verify(self) -> SharedVerification:
        service, run = self._service, self.run
        with service.database.reading():
            head = service.log.head()
            signed = _readable_checkpoint(service)
        since = Checkpoint.parse(run.checkpoint) if run.checkpoint and not run.shown.started_by else None
        last_signed = service.keyring.last_signed(service.site().origin)
        kept = [last_signed] if last_signed and not (since and last_signed.size <= since.size) else []
        verdict = verify(service.database, self._found, kept, (), self._progress, since, max(1, cores() - 1))
        self.run = self.run.showing(done=verdict.events, total=verdict.events)
        if verdict.findings:
            return run.unverified().showing(status="findings", verdict=verdict)
        now = service.clock()
        before = run.shown.verified
        verified = Verified(head.position, now, before.whole_at if before and verdict.since else now)
        return replace(run.showing(status="clean", verdict=verdict, verified=verified), mark=head, checkpoint=signed)

    def _found(self, finding: Finding) -> None:
        self._summary.add(finding)
        if len(self._findings) < MOST_FINDINGS_KEPT:
            self._findings.append(finding)

    def _progress(self, done: int, total: int) -> None:
        if self.superseded:
            raise _Superseded
        self.run = self.run.showing(done=done, total=total)


def _readable_checkpoint(service: Service) -> str | None:
    """One that cannot be read is for the verifier to name."""
    with suppress(Refusal):
        if latest := latest_checkpoint(service.database):
            return latest.note
    return None
