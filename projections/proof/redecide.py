"""Deciding a recorded entry again from what was observed, and comparing the outcome with the record."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from cutbook.domain.aggregate import Event
from cutbook.domain.games import RULES_VERSION
from cutbook.domain.house.drops import DropEvent
from cutbook.domain.record.envelope import FORGED, Entry
from cutbook.domain.record.versions import VERSIONS
from cutbook.domain.refusal import LaterRelease
from cutbook.domain.table import events as e
from cutbook.domain.table.session import Session, decide, second_person_required
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.mismatches import mismatches


class Redecided(NamedTuple):
    """Where the rules disagree with an entry, and the session as they leave it: None if they refuse its command."""

    findings: list[Finding]
    after: Session | None


def redecide(session: Session, entry: Entry) -> Redecided:
    first = entry.events[0]
    hand = first.hand if isinstance(first, e.HandStarted) else session.table.hand_name
    try:
        opens_under = first.rules_version if isinstance(first, e.TableOpened) else RULES_VERSION
        events, after = decide(session, entry.command, opens_under)
    except LaterRelease:
        raise
    except FORGED as error:
        return Redecided([Finding.at(entry.rows[0], "rules", f"the rules refuse this command: {error}", hand)], None)
    findings = [] if events == entry.events else list(differences(entry, events, hand))
    if was_entered_alone(entry) and second_person_required(events) in ("witness", "both"):
        findings.append(Finding.at(entry.rows[0], "rules", "a count has no second person", hand))
    return Redecided(findings, after)


def was_entered_alone(entry: Entry) -> bool:
    return entry.stamp.second in (None, entry.stamp.by)


def differences(entry: Entry, expected: Sequence[Event], hand: str | None) -> Iterator[Finding]:
    """Each event is compared at the version in which it was stored."""
    for row, found, due in zip_longest(entry.rows, entry.events, expected):
        if type(found) is not type(due):
            message = f"the record has {_named(found)} where the rules give {_named(due)}"
            yield Finding.at(row or entry.rows[-1], "rules", message, hand)
        elif found != (due := VERSIONS[row.name].as_stored(due)):
            yield Finding.at(row, "rules", "", hand).of(mismatches(found, due, _whose(due)))


def _named(event: Event | None) -> str:
    return f'"{event.type.replace("_", " ")}"' if event else "nothing"


def _whose(event: Event) -> str:
    if isinstance(event, e.HouseCutTaken):
        return f" of the cut on {event.player}'s bet {event.bet}"
    if isinstance(event, e.BetPlaced | e.BetPaid | e.BetCollected | e.BetReturned | e.MispayRecorded):
        return f" of {event.player}'s bet {event.bet}"
    return f" of drop {event.drop}" if isinstance(event, DropEvent) else ""
