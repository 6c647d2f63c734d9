"""Deciding a recorded entry again from what was observed, and comparing the outcome with the record."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from msgspec import to_builtins

from cutbook.domain.aggregate import Event
from cutbook.domain.games import RULES_VERSION
from cutbook.domain.record.envelope import FORGED, Entry
from cutbook.domain.record.versions import VERSIONS
from cutbook.domain.refusal import LaterRelease
from cutbook.domain.table.events import HandStarted, TableOpened
from cutbook.domain.table.session import Session, decide, second_person_required
from cutbook.projections.proof.finding import Finding


def redecide(session: Session, entry: Entry) -> tuple[Session | None, list[Finding]]:
    """The session after the entry as it was recorded (None if that cannot be), and where the rules disagree with it."""
    first = entry.events[0]
    hand = first.hand if isinstance(first, HandStarted) else session.table.hand_name
    findings: list[Finding] = []
    try:
        opens_under = first.rules_version if isinstance(first, TableOpened) else RULES_VERSION
        events, after = decide(session, entry.command, opens_under)
    except LaterRelease:
        raise
    except FORGED as error:
        findings.append(Finding.at(entry.rows[0], "rules", f"the rules refuse this command: {error}", hand))
    else:
        if entry.stamp.second in (None, entry.stamp.by) and second_person_required(events) == "witness":
            findings.append(Finding.at(entry.rows[0], "rules", "a count has no second person", hand))
        if events == entry.events:
            return after, findings
        findings += differences(entry, events, hand)
    try:
        return session.after(entry.events), findings
    except FORGED:
        return None, findings


def differences(entry: Entry, expected: Sequence[Event], hand: str | None) -> Iterator[Finding]:
    """Each event is compared at the version in which it was stored."""
    for row, found, due in zip_longest(entry.rows, entry.events, expected):
        if type(found) is not type(due):
            said = [event.type if event else "nothing" for event in (found, due)]
            yield Finding.at(
                row or entry.rows[-1], "rules", "the record has {} where the rules give {}".format(*said), hand
            )
        elif found != (due := VERSIONS[row.name].as_stored(due)):
            yield Finding.at(row, "rules", "; ".join(_fields(to_builtins(found), to_builtins(due))), hand)


def _fields(found: dict[str, object], due: dict[str, object], path: str = "") -> Iterator[str]:
    for name in found | due:
        one, other = found.get(name), due.get(name)
        if isinstance(one, dict) and isinstance(other, dict):
            yield from _fields(one, other, f"{path}{name}.")
        elif isinstance(one, tuple) and isinstance(other, tuple) and len(one) == len(other):
            recorded, given = ({str(n): item for n, item in enumerate(items, 1)} for items in (one, other))
            yield from _fields(recorded, given, f"{path}{name}.")
        elif one != other:
            yield f"{path}{name} is recorded as {str(one)[:200]}, but the rules give {str(other)[:200]}"
