"""A hand step by step, as recorded and as amended."""

from collections.abc import Iterator
from datetime import date, datetime
from functools import reduce

from msgspec.structs import replace

from cutbook.domain.corrections.change import Change
from cutbook.domain.corrections.hand_file import HandFile
from cutbook.domain.corrections.history import Step
from cutbook.domain.corrections.rerun import Run, rerun
from cutbook.domain.games import game_of
from cutbook.domain.house.particulars import is_id
from cutbook.domain.house.site import Site
from cutbook.domain.money import Currency
from cutbook.domain.record.envelope import Via
from cutbook.domain.table.commands import AnyCommand
from cutbook.domain.table.evolve import evolve
from cutbook.domain.table.session import Events
from cutbook.domain.table.state import Table
from cutbook.domain.values import Position, Value
from cutbook.projections.log.damage import unless_damaged
from cutbook.projections.models.timekeeping import is_late
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.one_hand import check_hand, refusing_nonsense, warning_in_words
from cutbook.projections.reader import Reader
from cutbook.projections.views.amendments import Amendment, amendments_of, with_warning, without_its_case
from cutbook.projections.views.asides import Aside, aside, before_the_first_hand
from cutbook.projections.views.debts import (
    DebtStep,
    Mispay,
    Owed,
    bank_notice,
    debt_steps,
    mispays_on,
    owed_on,
)
from cutbook.projections.views.live import Scene, scene
from cutbook.projections.views.naming import by_name, in_sentences, names_of_hand, with_marks
from cutbook.projections.views.words import SETTLED, narrate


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

    @property
    def afterwards(self) -> str | None:
        """How it came to be recorded, if not as it was played."""
        if self.via == "import":
            return "imported"
        return "entered late" if is_late(self.via, played=self.at, recorded=self.recorded) else None


class Replay(Value, frozen=True):
    """`steps` is the hand as recorded. `amended` is the hand as it now stands, if an amendment has been approved.

    `afterwards` is what happened at the table until the next hand, such as a Cutter's relief. `beforehand` is the same
    for a session's first hand, from the opening. A hand of a `void` session counts for nothing.
    Sentences have today's `names` for registered players, and the data have each `player` as it was recorded.
    """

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
    owed: list[Owed]
    settled: list[DebtStep]
    afterwards: list[Aside]
    beforehand: list[Aside] = []
    findings: tuple[Finding, ...] = ()
    bank_notice: str | None = None
    void: bool = False
    names: dict[str, str] = {}


@refusing_nonsense()
def replay_of(reader: Reader, hand: str, rulings: bool = True) -> Replay:
    """Without `rulings`, the hand's cases are withheld, and so are the reasons given for their amendments."""
    file = reader.hand_file(hand)
    names = names_of_hand(reader.directory, file)
    told = replay_by_name(reader.site, file, names)
    findings = check_hand(reader, file, rulings)
    if reader.site.is_void(hand):
        told = replace(told, void=True, owed=[])
    amendments = [with_warning(reader, one) if rulings else without_its_case(one) for one in told.amendments]
    notice = None if findings else bank_notice(reader, file)
    return replace(
        told,
        amendments=by_name(reader.directory, amendments),
        cases=told.cases if rulings else (),
        beforehand=unless_damaged(lambda: before_the_first_hand(reader, file.history)) or [],
        findings=findings,
        bank_notice=notice and reader.directory.worded(notice),
    )


def replay_by_name(site: Site, file: HandFile, names: dict[str, str]) -> Replay:
    marked = file if all(map(is_id, names)) else HandFile(with_marks(file.history), with_marks(file.entries))
    return replace(in_sentences(replay(site, marked), names), names=names)


def replay(site: Site, file: HandFile) -> Replay:
    history, played, corrections = file.history, file.played, file.corrections
    script = corrections.as_it_stands(played)[0]
    return Replay(
        hand=history.name,
        title=game_of(history.opening).title,
        gaming_day=played.day,
        ended=played.ended,
        opening=history.opening.position,
        steps=[_recorded_step(site, history.opening, number, step) for number, step in enumerate(history.steps, 1)],
        amendments=list(amendments_of(site, file)),
        amended=moves_of(rerun(history.opening, script, Change())) if corrections.amendments else None,
        mispays=mispays_on(file),
        cases=corrections.cases,
        owed=owed_on(history.opening, file.debts),
        settled=debt_steps(site, file),
        afterwards=[aside(site, step.before, step.entry) for step in history.aftermath if step.stands],
    )


def in_words(told: Replay, currency: Currency) -> Iterator[str]:
    """A replay as lines of plain text."""
    yield from warning_in_words(told.findings)
    if told.void:
        yield from ("VOID: this session should never have been recorded, and its postings are reversed.", "")
    opening = told.opening
    banker = told.names.get(told.opening.banker or "", told.opening.banker)
    cutter = f", Cutter {opening.cutter}" if opening.cutter else ""
    yield f"Hand {told.hand}: {told.title}, gaming day {told.gaming_day}, banker {banker}{cutter}"
    yield from (f"   {name} was recorded as '{typed}'." for typed, name in told.names.items() if not is_id(typed))
    yield from _asides("Beforehand:", told.beforehand)
    for step in told.steps:
        notes = [f"with {step.second}"] * bool(step.second) + ["STRUCK"] * step.struck
        if step.afterwards:
            notes.append(f"{step.afterwards} {step.recorded:%Y-%m-%d %H:%M}")
        yield ""
        yield f"{step.step}. {step.at:%Y-%m-%d %H:%M:%S %Z}, by {', '.join([step.entered_by, *notes])}"
        yield from _indented(step, currency)
    yield from _asides("Afterwards:", told.afterwards)
    for mispay in told.mispays:
        yield ""
        paid = f"{currency.spoken(mispay.paid)} paid, {currency.spoken(mispay.due)} due"
        yield f"The mispay on bet {mispay.bet} ({paid}) is {SETTLED.get(mispay.status, mispay.status)}."
    for one in told.amendments:
        yield ""
        decided = f"{one.status} by {one.decided_by}" if one.decided_by else one.status
        because = f" because: {one.rejected_because}" if one.rejected_because else ""
        yield f"Amendment {one.number}, proposed by {one.proposed_by}: {one.reason}"
        lines = (*one.changed, *one.words, one.warning, f"It is {decided}{because or '.'}")
        yield from (f"   {line}" for line in lines if line)
    if told.settled:
        yield ""
        yield from (f"{one.at:%Y-%m-%d %H:%M}, by {one.entered_by}: {one.words}" for one in told.settled)
    if told.owed:
        yield ""
        yield from (f"Still owed: {one.words}" for one in told.owed)
    if told.bank_notice:
        yield from ("", told.bank_notice)
    if told.amended:
        yield ""
        yield "As amended:"
        for move in told.amended:
            yield from _indented(move, currency)


def _indented(move: Move, currency: Currency) -> Iterator[str]:
    yield from (f"   {line}" for line in move.words)
    yield f"   Bank: {currency.spoken(move.bank)}"


def _asides(heading: str, asides: list[Aside]) -> Iterator[str]:
    if asides:
        yield from ("", heading)
    for one in asides:
        yield f"   {one.at:%H:%M:%S}, by {one.entered_by}: {' '.join(one.words)}"


def moves_of(run: Run) -> list[Move]:
    moves = []
    for number, move in enumerate(run.moves, 1):
        after = reduce(evolve, move.events, move.before)
        words = narrate(move.before, move.events)
        shown = _scene(after, run.moves[0].before)
        moves.append(Move(number, move.command, move.events, words, bank=after.bank, scene=shown))
    return moves


def _recorded_step(site: Site, opening: Table, number: int, step: Step) -> RecordedStep:
    entry, stamp = step.entry, step.entry.stamp
    return RecordedStep(
        step=number,
        command=entry.command,
        events=entry.table_events,
        words=narrate(step.before, entry.table_events),
        bank=step.after.bank,
        scene=_scene(step.after, opening),
        position=entry.position,
        at=stamp.at.astimezone(site.zone),
        recorded=stamp.recorded.astimezone(site.zone),
        entered_by=stamp.by,
        second=stamp.second,
        via=stamp.via,
        struck=step.struck,
    )


def _scene(table: Table, opening: Table) -> Scene:
    """The hand's own banker is shown to its end, though the bank has passed by then."""
    return scene(replace(table, banker=opening.banker))
