"""Checking one hand's own record, for its page and for its evidence pack."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from cutbook.domain.corrections.hand_file import HandFile
from cutbook.domain.corrections.history import HandHistory
from cutbook.domain.money import Currency
from cutbook.domain.record.envelope import FORGED, Entry
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.session import Session
from cutbook.projections.log.application import Log
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.redecide import redecide
from cutbook.projections.proof.redecide_corrections import redecide_correction
from cutbook.projections.reader import Reader

_SAID_AS_THEY_ARE = ("unknown_hand", "unknown_event", "damaged_log", "store_unavailable")


@contextmanager
def refusing_nonsense() -> Iterator[None]:
    """A forged record may make too little sense even to be told."""
    try:
        yield
    except FORGED as error:
        if isinstance(error, Refusal) and error.code in _SAID_AS_THEY_ARE:
            raise
        raise Refusal("damaged_log", "The record of this hand makes no sense. Run `cutbook verify`.") from error


def check_hand(reader: Reader, file: HandFile, rulings: bool) -> tuple[Finding, ...]:
    """Against its own hashes and the rules. Only verifying the store holds it against the checkpoints.

    For someone who may not read `rulings`, no correction is quoted.
    """
    log, history, corrections = reader.log, file.history, file.entries
    play = [step.entry for step in history.steps]
    findings = (
        *(finding for entry in (*play, *corrections) for finding in _check_hashes(log, entry, history.name)),
        *_check_versions(log, play, play[0].version, history.name),
        *_check_versions(log, corrections, 1, history.name),
        *redecide_hand(history, corrections, reader.site.currency),
    )
    withheld = set() if rulings else {row.position for entry in corrections for row in entry.rows}
    return tuple(
        replace(one, message="it is not as the rules give", mismatches=())
        if one.mismatches and one.event in withheld
        else one
        for one in findings
    )


@refusing_nonsense()
def sound_hand_file(reader: Reader, hand: str) -> HandFile:
    """For a correction that moves money, which would otherwise carry a forged figure into new events."""
    file = reader.hand_file(hand)
    if check_hand(reader, file, rulings=False):
        raise Refusal("damaged_log", f"Hand {hand} does not match its hashes or the rules. Run `cutbook verify`.")
    return file


def redecide_hand(history: HandHistory, corrections: Sequence[Entry], currency: Currency) -> list[Finding]:
    """The findings of the first entry that the rules disagree with: those of later ones would only follow from it."""
    session = Session(history.opening, history.steps[0].entry.version - 1)
    for step in history.steps:
        findings, after = redecide(session, step.entry)
        if findings or after is None:
            return [finding.worded(currency) for finding in findings]
        session = after
    for index, entry in enumerate(corrections):
        if findings := redecide_correction(history, corrections[:index], entry):
            return [finding.worded(currency) for finding in findings]
    return []


def warning_in_words(findings: Sequence[Finding]) -> Iterator[str]:
    if findings:
        yield "WARNING: this hand's record does not match its hashes or the rules. Do not pay or rule on it."
        yield from (f"   {finding}" for finding in findings)
        yield "Run `cutbook verify`."
        yield ""


def _check_hashes(log: Log, entry: Entry, hand: str) -> Iterator[Finding]:
    """An event that is missing just before an entry may be any table's, and is no fault of this hand."""
    previous = next((row.hash for row in log.rows(entry.position - 2, entry.position - 1)), None)
    for row in entry.rows:
        if previous is not None and not row.follows(previous):
            yield Finding.at(row, "chain", "its hash does not match: it was edited or inserted", hand)
        previous = row.hash


def _check_versions(log: Log, entries: Sequence[Entry], first: int, hand: str) -> Iterator[Finding]:
    """The stream's next event shows whether the hand's last are missing."""
    rows = [row for entry in entries for row in entry.rows]
    if rows:
        rows += log.events.get(rows[-1].stream, gt=rows[-1].version, limit=1)
    if skipped := next((row for version, row in enumerate(rows, first) if row.version != version), None):
        yield Finding.at(skipped, "versions", "an event before it is missing", hand)
