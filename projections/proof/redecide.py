"""Deciding a recorded entry again from what was observed, and comparing the outcome with the record."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import zip_longest

from msgspec import to_builtins

from cutbook.domain.corrections.amendments import (
    AmendmentApproved,
    AmendmentProposed,
    Corrections,
    MispayFound,
    MispaySettled,
    PlayedHand,
)
from cutbook.domain.record.envelope import Entry, Row
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import RecordMispay
from cutbook.domain.table.events import Event, HandStarted
from cutbook.domain.table.session import Session, advance, decide, second_person_required
from cutbook.domain.values import Value

# What evolving a forged event can raise. The verifier must report it and go on.
FORGED = (Refusal, LookupError, TypeError, ValueError, AttributeError, ArithmeticError)


class Finding(Value, frozen=True):
    """`event` is a position in the log."""

    check: str
    message: str
    event: int | None = None
    name: str | None = None
    table: str | None = None
    hand: str | None = None

    @classmethod
    def at(cls, row: Row, check: str, message: str, hand: str | None = None) -> "Finding":
        kind, _, rest = row.stream.partition("/")
        table = rest.replace("/", ".").partition(".")[0] if kind in ("table", "hand") else None
        return cls(check, message, row.position, row.name, table, rest if kind == "hand" else hand)

    def __str__(self) -> str:
        event = f"event {self.event}{f' ({self.name})' if self.name else ''}" if self.event else None
        where = [self.table and f"table {self.table}", self.hand and f"hand {self.hand}", event]
        return ": ".join(filter(None, [self.check, ", ".join(filter(None, where)), self.message]))


def redecide(session: Session, entry: Entry) -> tuple[Session | None, list[Finding]]:
    """The session after the entry as it was recorded (None if that cannot be), and where the rules disagree with it."""
    first, table = entry.events[0], session.table
    try:
        events, after = decide(session, entry.command)
        if events == entry.events and (
            entry.stamp.second not in (None, entry.stamp.by) or second_person_required(events) != "witness"
        ):
            return after, []
    except FORGED as error:
        events, problem = (), f"the rules refuse this command: {error}"
    else:
        problem = "a count has no second person"
    hand = first.hand if isinstance(first, HandStarted) else table.hand_name
    findings = list(_differences(entry, events, hand)) if events else []
    try:
        recorded = advance(session, entry.table_events)
    except FORGED:
        recorded = None
    return recorded, findings or [Finding.at(entry.rows[0], "rules", problem, hand)]


def redecide_correction(hand: PlayedHand, earlier: Sequence[Entry], entry: Entry) -> list[Finding]:
    """The same for an amendment or a mispay, given the hand's corrections before it."""
    event, stamped = entry.events[0], [(event, one.stamp) for one in earlier for event in one.events]
    try:
        state = reduce(Corrections.evolve, (event for event, _ in stamped), Corrections())
        if isinstance(event, AmendmentApproved):
            proposer = [stamp.by for proposal, stamp in stamped if isinstance(proposal, AmendmentProposed)][-1]
            return list(_differences(entry, [state.approve(hand, event.number, proposer, entry.stamp.by)], hand.name))
        if isinstance(event, MispayFound):
            observed = RecordMispay(event.mispay.bet, event.mispay.paid, event.mispay.reason)
            return list(_differences(entry, [state.find_mispay(hand, observed)], hand.name))
        if isinstance(event, MispaySettled):
            return list(_differences(entry, [state.settle_mispay(hand, event.bet, event.how, event.reason)], hand.name))
    except FORGED as error:
        return [Finding.at(entry.rows[0], "rules", f"the rules refuse this correction: {error}")]
    return []


def _differences(entry: Entry, expected: Sequence[Event], hand: str | None) -> Iterator[Finding]:
    for row, found, due in zip_longest(entry.rows, entry.events, expected):
        if type(found) is not type(due):
            said = [event.type if event else "nothing" for event in (found, due)]
            yield Finding.at(
                row or entry.rows[-1], "rules", "the record has {} where the rules give {}".format(*said), hand
            )
        elif found != due:
            yield Finding.at(row, "rules", "; ".join(_fields(to_builtins(found), to_builtins(due))), hand)


def _fields(found: dict[str, object], due: dict[str, object], path: str = "") -> Iterator[str]:
    for name in found | due:
        one, other = found.get(name), due.get(name)
        if isinstance(one, dict) and isinstance(other, dict):
            yield from _fields(one, other, f"{path}{name}.")
        elif one != other:
            yield f"{path}{name} is recorded as {str(one)[:200]}, but the rules give {str(other)[:200]}"
