"""A hand step by step, as recorded and as amended."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from functools import reduce
from typing import Literal

from cutbook.domain.corrections.amendments import (
    AmendmentApproved,
    AmendmentProposed,
    AmendmentRejected,
    Corrections,
    MispaySettled,
    PlayedHand,
)
from cutbook.domain.corrections.history import HandHistory
from cutbook.domain.corrections.rerun import Change, Difference, Run, rerun
from cutbook.domain.games import game_of
from cutbook.domain.house.site import Site
from cutbook.domain.money import Currency
from cutbook.domain.record.envelope import Entry, Via
from cutbook.domain.table.commands import AnyCommand
from cutbook.domain.table.evolve import evolve
from cutbook.domain.table.session import Events
from cutbook.domain.values import Position, Value
from cutbook.projections.reader import Reader
from cutbook.projections.views.changes import what_changes
from cutbook.projections.views.live import Scene, scene
from cutbook.projections.views.words import narrate, who_owes_whom


class Move(Value, frozen=True):
    """`words` has a line for each of `events`; `bank` and `scene` are as the step leaves them."""

    step: int
    command: AnyCommand
    events: Events
    words: list[str]
    bank: int
    scene: Scene


class RecordedStep(Move, frozen=True):
    position: int
    at: datetime
    recorded: datetime
    entered_by: str
    second: str | None
    via: Via
    struck: bool


class Amendment(Value, frozen=True):
    number: int
    status: Literal["pending", "approved", "rejected"]
    reason: str
    change: Change
    case: str | None
    proposed_by: str
    proposed_at: datetime
    decided_by: str | None
    decided_at: datetime | None
    rejected_because: str | None
    difference: Difference
    words: list[str]
    changed: list[str]


class Mispay(Value, frozen=True):
    bet: str
    player: str
    due: int
    paid: int
    status: Literal["open", "repaid", "written_off"]
    settled_by: str | None


class Replay(Value, frozen=True):
    """`steps` is the hand as recorded. `amended` is the hand as it now stands, if an amendment has been approved."""

    hand: str
    title: str
    gaming_day: date
    ended: bool
    opening: Position
    steps: list[RecordedStep]
    amendments: list[Amendment]
    amended: list[Move] | None
    mispays: list[Mispay]
    cases: tuple[str, ...]


def replay_of(reader: Reader, hand: str) -> Replay:
    return replay(reader.site, reader.history(hand), reader.correction_entries(hand))


def replay(site: Site, history: HandHistory, entries: Sequence[Entry]) -> Replay:
    played, steps = history.played, []
    corrections = Corrections().after([event for entry in entries for event in entry.events])
    for number, step in enumerate(history.steps, 1):
        entry, stamp, events = step.entry, step.entry.stamp, step.entry.table_events
        move = (number, entry.command, events, narrate(step.before, events), step.after.bank, scene(step.after))
        times = (stamp.at.astimezone(site.zone), stamp.recorded.astimezone(site.zone))
        steps.append(RecordedStep(*move, entry.position, *times, stamp.by, stamp.second, stamp.via, step.struck))
    settlers = {one.bet: entry.stamp.by for entry in entries for one in entry.events if isinstance(one, MispaySettled)}
    settled = corrections.settled
    mispays = [
        Mispay(bet, one.player, one.due, one.paid, settled[bet].how if bet in settled else "open", settlers.get(bet))
        for bet, one in corrections.mispays(played).items()
    ]
    amended = (
        moves_of(rerun(history.opening, corrections.as_it_stands(played)[0], Change()))
        if corrections.amendments
        else None
    )
    amendments = list(_amendments(site, played, entries))
    title = game_of(history.opening).title
    return Replay(
        history.name,
        title,
        played.day,
        played.ended,
        history.opening.position,
        steps,
        amendments,
        amended,
        mispays,
        corrections.cases,
    )


def in_words(told: Replay, currency: Currency) -> Iterator[str]:
    """A replay as lines of plain text."""
    opening = told.opening
    cutter = f", Cutter {opening.cutter}" if opening.cutter else ""
    yield f"Hand {told.hand}: {told.title}, gaming day {told.gaming_day}, banker {opening.banker}{cutter}"
    for step in told.steps:
        notes = [f"with {step.second}"] * bool(step.second) + ["STRUCK"] * step.struck
        if step.via in ("import", "late"):
            notes.append(f"{'imported' if step.via == 'import' else 'entered late'} {step.recorded:%Y-%m-%d %H:%M}")
        yield ""
        yield f"{step.step}. {step.at:%Y-%m-%d %H:%M:%S %Z}, by {', '.join([step.entered_by, *notes])}"
        yield from _indented(step, currency)
    for mispay in told.mispays:
        yield ""
        paid = f"{currency.spoken(mispay.paid)} paid, {currency.spoken(mispay.due)} due"
        yield f"The mispay on bet {mispay.bet} ({paid}) is {mispay.status.replace('_', ' ')}."
    for one in told.amendments:
        yield ""
        decided = f"{one.status} by {one.decided_by}" if one.decided_by else one.status
        yield f"Amendment {one.number}, proposed by {one.proposed_by}, {decided}: {one.reason}"
        yield from (f"   {line}" for line in (*one.changed, *one.words))
    if told.amended:
        yield ""
        yield "As amended:"
        for move in told.amended:
            yield from _indented(move, currency)


def _indented(move: Move, currency: Currency) -> Iterator[str]:
    yield from (f"   {line}" for line in move.words)
    yield f"   Bank: {currency.spoken(move.bank)}"


def moves_of(run: Run) -> list[Move]:
    moves = []
    for number, move in enumerate(run.moves, 1):
        after = reduce(evolve, move.events, move.before)
        moves.append(
            Move(number, move.command, move.events, narrate(move.before, move.events), after.bank, scene(after))
        )
    return moves


def _amendments(site: Site, played: PlayedHand, entries: Sequence[Entry]) -> Iterator[Amendment]:
    opening, standing = played.opening, played.script
    stamped = [(event, entry.stamp) for entry in entries for event in entry.events]
    decisions = {
        event.number: (event, stamp)
        for event, stamp in stamped
        if isinstance(event, AmendmentApproved | AmendmentRejected)
    }
    for event, stamp in stamped:
        if isinstance(event, AmendmentProposed):
            decision, decided = decisions.get(event.number, (None, None))
            yield Amendment(
                event.number,
                "pending"
                if decision is None
                else "approved"
                if isinstance(decision, AmendmentApproved)
                else "rejected",
                event.reason,
                event.change,
                event.case,
                proposed_by=stamp.by,
                proposed_at=stamp.at.astimezone(site.zone),
                decided_by=decided.by if decided else None,
                decided_at=decided.at.astimezone(site.zone) if decided else None,
                rejected_because=decision.reason if isinstance(decision, AmendmentRejected) else None,
                difference=event.difference,
                words=who_owes_whom(opening, event.difference),
                changed=what_changes(opening, standing, event.change),
            )
        elif isinstance(event, AmendmentApproved):
            standing = event.script
