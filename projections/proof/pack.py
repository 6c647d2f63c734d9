"""The evidence pack: one printable page that carries a hand's events, their proofs and a signed checkpoint."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby
from typing import Annotated, Literal, NamedTuple

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec import Meta
from msgspec.structs import replace

from cutbook.domain.corrections.hand_file import HandFile
from cutbook.domain.corrections.history import history_of
from cutbook.domain.house.site import Site
from cutbook.domain.money import Currency, unrecorded_decimals
from cutbook.domain.parsing import encode
from cutbook.domain.record import envelope, merkle
from cutbook.domain.record.checkpoint import Checkpoint, public_key
from cutbook.domain.record.envelope import FORGED, Entry, Row
from cutbook.domain.record.streams import case_stream, corrections_stream, stream_of_hand, table_of_stream
from cutbook.domain.refusal import LaterRelease, Refusal
from cutbook.domain.table.events import HandStarted
from cutbook.domain.values import Value
from cutbook.projections.log.application import Log
from cutbook.projections.models import tree
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.one_hand import check_hand, redecide_hand
from cutbook.projections.proof.seal import (
    as_script,
    check_keys_given,
    check_seal,
    check_signature,
    page_template,
    script_in,
    sealed,
)
from cutbook.projections.reader import Reader
from cutbook.projections.saved_text import text_of
from cutbook.projections.views.case import CaseFile, case_file_of
from cutbook.projections.views.naming import in_sentences, names_of_hand
from cutbook.projections.views.replay import Replay, in_words, replay_by_name
from cutbook.projections.views.words import SETTLED, house_rules

LARGEST_PACK = 64 * 2**20


class ProvedEvent(Value, frozen=True):
    position: int
    stream: str
    version: int
    name: str
    stored: str
    previous: bytes
    proof: list[bytes]

    @property
    def row(self) -> Row:
        return Row(self.position, self.stream, self.version, self.name, self.stored.encode())


class Evidence(Value, frozen=True, omit_defaults=True):
    """`decimals` is given only where the store's differ from those that its currency has when they are not stated.

    `names` are the house's word for who the registered players are.
    """

    format: Literal["cutbook-evidence/1"]
    hand: str
    case: str | None
    timezone: str
    public_key: str
    checkpoint: str
    events: list[ProvedEvent]
    decimals: Annotated[int, Meta(ge=0, le=9)] | None = None
    names: dict[str, str] = {}

    def currency(self, code: str) -> Currency:
        return Currency(code, unrecorded_decimals(code) if self.decimals is None else self.decimals)


def make_pack(reader: Reader, hand: str, case: str | None, checkpoint: Checkpoint, key: Ed25519PrivateKey) -> bytes:
    """What was recorded after `checkpoint` is left out. A damaged hand has a pack too, as evidence of the damage."""

    def signed(entries: Sequence[Entry]) -> list[Entry]:
        return [entry for entry in entries if entry.position <= checkpoint.size]

    play = signed([step.entry for step in reader.history(hand).steps])
    corrections = signed(reader.correction_entries(hand))
    case_entries = signed(list(reader.log.stream(case_stream(case)))) if case else []
    events = _proved(reader.log, [*play, *corrections, *case_entries], checkpoint)
    site = reader.site
    evidence = Evidence(
        "cutbook-evidence/1", hand, case, site.timezone, public_key(site.origin, key), checkpoint.note, events
    )
    if evidence.currency(site.currency.code) != site.currency:
        evidence = replace(evidence, decimals=site.currency.decimals)
    file = HandFile(history_of(play, site.currency), corrections)
    about = case_file_of(site, case_entries, file) if case else None
    names = names_of_hand(reader.directory, file) | reader.directory.names_in(encode(about).decode())
    evidence = replace(evidence, names=names)
    told = replace(replay_by_name(site, file, names), findings=check_hand(reader, file, rulings=True))
    template = page_template(
        "pack.html", money=site.currency.written, when=_when, named=lambda one: names.get(one, one)
    )
    page = template.render(
        replay=told,
        site=site,
        rules=house_rules(told.opening, site.currency),
        case=in_sentences(about, names),
        evidence=evidence,
        settled=SETTLED,
        data=as_script(evidence),
    )
    return sealed(page, evidence.format, key)


def _proved(log: Log, entries: Sequence[Entry], checkpoint: Checkpoint) -> list[ProvedEvent]:
    subtree = tree.subtrees(log)
    return [
        ProvedEvent(
            row.position,
            row.stream,
            row.version,
            row.name,
            row.stored.decode(),
            previous=log.hash_at(row.position - 1),
            proof=merkle.inclusion_proof(subtree, row.position - 1, checkpoint.size),
        )
        for entry in entries
        for row in entry.rows
    ]


class CheckedPack(NamedTuple):
    """What is wrong with a pack; or if nothing is, its hand and case told again from its events, and in words."""

    findings: list[Finding]
    replay: Replay | None = None
    words: Sequence[str] = ()
    case: CaseFile | None = None


def check_pack(pack: bytes, keys: Sequence[str], text: str | None = None) -> CheckedPack:
    """Only `keys` are trusted. `text` is the pack decoded, if the caller has had to do that already."""
    if len(pack) > LARGEST_PACK:
        raise Refusal("too_large", f"An evidence pack is {LARGEST_PACK >> 20} MiB at most.")
    text = text or text_of(pack)
    evidence = _evidence(text)
    check_keys_given(keys, evidence.public_key)
    findings = [*check_seal("pack", text, evidence.format, keys), *_check_proofs(evidence, keys)]
    try:
        streams = {
            stream: list(envelope.entries(event.row for event in events))
            for stream, events in groupby(evidence.events, key=lambda event: event.stream)
        }
        play = streams[stream_of_hand(evidence.hand)]
        corrections = streams.get(corrections_stream(evidence.hand), [])
        first = play[0].events[0]
        if not isinstance(first, HandStarted) or first.hand != evidence.hand:
            raise ValueError("they do not begin with its start")
        currency = evidence.currency(first.opening.currency)
        history = history_of(play, currency)
        findings += redecide_hand(history, corrections, currency)
        if findings:
            return CheckedPack(findings)
        site = Site(currency=currency, timezone=evidence.timezone)
        file = HandFile(history, corrections)
        told = replay_by_name(site, file, evidence.names)
        case = None
        if evidence.case:
            case = in_sentences(case_file_of(site, streams[case_stream(evidence.case)], file), evidence.names)
            if case.hand != evidence.hand:
                raise ValueError(f"case {case.case} is not about it")
        return CheckedPack([], told, [*in_words(told, currency), *(_case_in_words(case) if case else ())], case)
    except FORGED as error:
        if isinstance(error, LaterRelease) and not findings:
            raise LaterRelease(error.unknown, "Its seal and proofs hold. Check the play with that release.") from None
        problem = f"its events do not make up a hand: {error}"
        return CheckedPack([*findings, Finding("pack", problem, hand=evidence.hand)])


def _when(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M:%S %Z}"


def _case_in_words(case: CaseFile) -> Iterator[str]:
    yield from ("", f"Case {case.case}: {case.status}")
    yield from (f"   {_when(step.at)}, by {step.entered_by}: {' '.join(step.words.split())}" for step in case.history)
    if case.payment_words:
        yield f"   {case.payment_words}"


def _evidence(pack: str) -> Evidence:
    try:
        return msgspec.json.decode(script_in(pack, "evidence") or "", type=Evidence)
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        raise Refusal("bad_pack", "That is not an evidence pack or a signed report, or it has been damaged.") from None


def _check_proofs(evidence: Evidence, keys: Sequence[str]) -> Iterator[Finding]:
    checkpoint = Checkpoint.parse(evidence.checkpoint)
    yield from check_signature(checkpoint, keys)
    versions: dict[str, int] = {}
    for event in evidence.events:
        row = event.row
        if not row.follows(event.previous):
            yield Finding.at(row, "chain", "its hash does not match: it was edited", evidence.hand)
        elif not merkle.is_included(row.hash, row.position - 1, checkpoint.size, event.proof, checkpoint.root):
            yield Finding.at(row, "proof", "it is not in the log that the checkpoint signs", evidence.hand)
        if row.version != versions.get(row.stream, row.version - 1 if table_of_stream(row.stream) else 0) + 1:
            yield Finding.at(row, "versions", "an event before it has been left out", evidence.hand)
        versions[row.stream] = row.version
