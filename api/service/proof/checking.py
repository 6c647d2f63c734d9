"""A verification of the whole store, run in the background of a server, and what the last one found."""

from contextvars import copy_context
from datetime import datetime
from threading import Lock, Thread
from typing import Literal

from msgspec.structs import replace

from cutbook.api.service.access import Caller
from cutbook.api.service.service import Service
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value
from cutbook.projections.proof.causes import Cause, Summary
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.verifier import Verdict, verify

MOST_FINDINGS_KEPT = 1000


class Verification(Value, frozen=True):
    """The latest that this process has run.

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


class Checker:
    def __init__(self, service: Service) -> None:
        self._service, self._lock, self._latest = service, Lock(), Verification()

    def latest(self) -> Verification:
        return self._latest

    def start(self, caller: Caller) -> Verification:
        with self._lock:
            if self._latest.status != "running":
                self._latest = Verification("running", self._service.clock(), caller.name)
                Thread(target=copy_context().run, args=[self._run], name="verifier", daemon=True).start()
        return self._latest

    def _run(self) -> None:
        findings: list[Finding] = []
        summary = Summary()

        def found(finding: Finding) -> None:
            summary.add(finding)
            if len(findings) < MOST_FINDINGS_KEPT:
                findings.append(finding)

        def progress(done: int, total: int) -> None:
            self._latest = replace(self._latest, done=done, total=total)

        verdict = None
        try:
            last_signed = self._service.keyring.last_signed(self._service.site().origin)
            verdict = verify(self._service.database, found, [last_signed] if last_signed else [], progress=progress)
        except Refusal as refusal:
            found(Finding("store", str(refusal)))
        finally:
            status = "failed" if verdict is None else "findings" if verdict.findings else "clean"
            self._latest = replace(
                self._latest, status=status, verdict=verdict, findings=tuple(findings), causes=summary.causes()
            )
