"""A report as one printable page, sealed together with its figures and a checkpoint of the log that they come from."""

from collections.abc import Sequence
from typing import Any, Final, Literal

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from cutbook.domain.money import Currency
from cutbook.domain.record.checkpoint import Checkpoint, public_key
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value
from cutbook.projections.exports.tabular import as_lines
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.seal import (
    as_script,
    check_keys_given,
    check_seal,
    check_signature,
    page_template,
    script_in,
    sealed,
)
from cutbook.projections.reports.report import Column, Report

LARGEST_SIGNED = 256 * 2**20
_FORMAT: Final = "cutbook-report/1"


class SignedReport(Value, frozen=True):
    """It was made from the log's first `events`. The `checkpoint` covers those, and any that came while it was made."""

    format: Literal["cutbook-report/1"]
    title: str
    heading: str
    rows: int
    events: int
    public_key: str
    checkpoint: str
    report: Any


def sign_report(
    report: Report[Any],
    columns: list[Column],
    currency: Currency,
    events: int,
    checkpoint: Checkpoint,
    key: Ed25519PrivateKey,
) -> bytes:
    house = public_key(checkpoint.origin, key)
    signed = SignedReport(
        _FORMAT, report.title, report.heading, len(report.rows), events, house, checkpoint.note, report
    )
    page = page_template("signed_report.html").render(
        report=report, signed=signed, columns=columns, lines=as_lines(report, columns, currency), data=as_script(signed)
    )
    if len(file := sealed(page, _FORMAT, key)) > LARGEST_SIGNED:
        raise Refusal("too_large", f"A signed report is {LARGEST_SIGNED >> 20} MiB at most. Choose a shorter period.")
    return file


def report_in(text: str) -> SignedReport | None:
    """None for any other kind of file. Nothing in it is to be believed until it has been checked."""
    if (data := script_in(text, "report")) is None:
        return None
    try:
        return msgspec.json.decode(data, type=SignedReport)
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        raise Refusal("bad_pack", "That signed report has been damaged.") from None


def check_report(text: str, signed: SignedReport, keys: Sequence[str]) -> list[Finding]:
    check_keys_given(keys, signed.public_key)
    checkpoint = Checkpoint.parse(signed.checkpoint)
    findings = [*check_seal("report", text, _FORMAT, keys), *check_signature(checkpoint, keys)]
    if checkpoint.size < signed.events:
        findings.append(Finding("checkpoint", "it does not cover all of the events that the report was made from"))
    return findings
