"""Laying a sitting of a file beside a session that is recorded: what is there, what differs, and what is new."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import starmap
from operator import eq
from typing import Literal, NamedTuple

from cutbook.api.service.imports.known.held import HeldPart, HeldSession, HeldStep
from cutbook.api.service.imports.known.sameness import CLOCKS_DIFFER, cards_of, difference, facts_of
from cutbook.api.service.imports.spool import Spooled
from cutbook.domain.table import commands as c

# What a session may hold that a sheet of it need not. It may have closed, and been taken up again.
_ASIDES = (c.CountCash, c.RestateBank, c.RecordGap, c.NoteIrregularity, c.RecordMispay, c.CloseTable, c.ResumeSession)
_DURING_A_SHUFFLE = (c.FundBank, c.SeatPlayer, c.UnseatPlayer, c.NoteIrregularity)


class Divergence(NamedTuple):
    """At this line, the `hand` has what is `held`, which differs in a `field`; or it has nothing more.

    Or else the file is `out_of_step`: it is lacking that hand, or has an extra one before it.
    """

    at: Spooled
    hand: str | None
    held: c.AnyCommand | None = None
    field: str | None = None
    out_of_step: Literal["lacking", "extra"] | None = None


@dataclass
class Alignment:
    """`known` has each line that is recorded, by its ordinal, with its entry's position in the log.

    If there are no `differences`, the other lines come after all that is held, and are `new`.
    """

    session: HeldSession
    known: dict[int, int] = field(default_factory=dict)
    differences: list[Divergence] = field(default_factory=list)
    new: list[Spooled] = field(default_factory=list)
    is_carried: bool = False  # the sitting opens only to carry a position from part-way through


class _Followed(NamedTuple):
    """The `positions` of the lines that agree, and the steps that are `left` after them."""

    positions: list[int]
    left: Sequence[HeldStep]
    field: str | None

    @property
    def missing(self) -> c.AnyCommand | None:
        return next((step.command for step in self.left if not isinstance(step.command, _ASIDES)), None)


def align(lines: Sequence[Spooled], session: HeldSession) -> Alignment:
    """A sitting that begins part-way through, as an export of a hand does, is laid where it fits best."""
    opens = isinstance(lines[0].line.command, c.OpenTable)
    tries = [_laid(parts_of(lines), session, 0, 0)] if opens else []
    carried = opens and len(lines) > 1 and isinstance(lines[1].line.command, c.CarryOver)
    if rest := lines[2:] if carried else () if opens else lines:
        for part, step in _steps_like(rest[0], session):
            tries.append(_laid(parts_of(rest), session, part, step))
            tries[-1].known |= {one.ordinal: 0 for one in lines[:2] if carried}
            tries[-1].is_carried = carried
    unplaced = Alignment(session, differences=[Divergence(lines[0], None)])
    return max(tries, key=lambda one: (not one.differences, len(one.known)), default=unplaced)


def commands_of(lines: Sequence[Spooled]) -> list[c.AnyCommand]:
    return [one.line.command for one in lines if one.line.command]


def _steps_like(first: Spooled, session: HeldSession) -> list[tuple[int, int]]:
    """The part and step of those that are nearest in time."""
    (command,) = commands_of([first])
    (facts,) = facts_of([command])
    found = [
        (abs(step.at - (command.at or step.at)), number, index)
        for number, part in enumerate(session.parts)
        for index, step in enumerate(part.steps)
        if step.at and step.command.type == command.type and not difference(facts, *facts_of([step.command]))
    ]
    return [(number, index) for gap, number, index in sorted(found)[:200] if gap <= 2 * min(found)[0]]


def parts_of(lines: Sequence[Spooled]) -> list[list[Spooled]]:
    """Parted before each shuffle that starts a hand."""
    parts = list[list[Spooled]]()
    shuffling = False
    for one in lines:
        command = one.line.command
        if not parts or (isinstance(command, c.Shuffle) and not shuffling):
            parts.append([])
        parts[-1].append(one)
        shuffling = isinstance(command, c.Shuffle) or (shuffling and isinstance(command, _DURING_A_SHUFFLE))
    return parts


def _laid(parts: list[list[Spooled]], session: HeldSession, first_part: int, first_step: int) -> Alignment:
    """After a hand that differs, the next is reported only if it has the same deal: a missing hand is one fault."""
    found = Alignment(session)
    held = session.parts[first_part:]
    in_step = True
    for number, (lines, part) in enumerate(zip(parts, held, strict=False)):
        versions = [part.steps[first_step:]] if first_step and not number else part.versions
        followed = max(
            (_follow(lines, steps) for steps in versions), key=lambda one: (len(one.positions), not one.missing)
        )
        found.known |= dict(zip((one.ordinal for one in lines), followed.positions, strict=False))
        rest = [*lines[len(followed.positions) :], *(parts[number + 1][:1] if number + 1 < len(parts) else ())]
        agrees = len(followed.positions) == len(lines) and not (rest and followed.missing)
        if not agrees and not followed.missing and not followed.field and part is held[-1]:
            break
        if not agrees and in_step and (how := _out_of_step(parts[number:], held[number:])):
            found.differences.append(Divergence(lines[0], part.hand, out_of_step=how))
            break
        if not agrees and (in_step or _same_deal(lines, part)):
            found.differences.append(Divergence(rest[0], part.hand, _instead(followed), followed.field))
        in_step = agrees
    if not found.differences:
        found.new = [one for lines in parts for one in lines if one.ordinal not in found.known]
        if found.new and not session.open and not any(isinstance(one, c.Shuffle) for one in commands_of(found.new)):
            found.differences = [Divergence(found.new[0], held[-1].hand)]
            found.new = []
    return found


def _instead(followed: _Followed) -> c.AnyCommand | None:
    return followed.left[0].command if followed.field else followed.missing


def _follow(lines: Sequence[Spooled], steps: Sequence[HeldStep]) -> _Followed:
    positions = list[int]()
    held = facts_of(step.command for step in steps)
    at = 0
    for facts in facts_of(commands_of(lines)):
        while at < len(steps) and isinstance(steps[at].command, _ASIDES) and held[at]["type"] != facts["type"]:
            at += 1
        if at == len(steps):
            break
        if differs := difference(facts, held[at]):
            return _Followed(positions, steps[at:], differs)
        positions.append(steps[at].position)
        at += 1
    return _Followed(positions, steps[at:], None)


def _out_of_step(ours: list[list[Spooled]], held: list[HeldPart]) -> Literal["lacking", "extra"] | None:
    """Of hands that begin with two that differ: whether it is only that one side has hands that the other has not."""

    def agree(lines: list[Spooled], part: HeldPart) -> bool:
        own = [one for one in lines if not isinstance(one.line.command, c.CloseTable)]
        return any(len(_follow(own, steps).positions) == len(own) for steps in part.versions)

    if held[0].hand is None:
        return None
    if any(agree(ours[0], part) for part in held[1:]):
        return "lacking"
    if any(agree(lines, held[0]) for lines in ours[1:]):
        return "extra"
    return _by_the_clock(commands_of(ours[0]), held[0])


def _by_the_clock(typed: list[c.AnyCommand], part: HeldPart) -> Literal["lacking", "extra"] | None:
    """A hand with other cards, at another time, is no correction of the one that is held."""
    pairs = list(zip(cards_of(typed), cards_of(step.command for step in part.steps), strict=False))
    at, held_at = typed[0].at, part.steps[0].at
    if not (at and held_at) or abs(at - held_at) <= CLOCKS_DIFFER or 2 * sum(starmap(eq, pairs)) >= len(pairs):
        return None
    return "extra" if at < held_at else "lacking"


def _same_deal(lines: Sequence[Spooled], part: HeldPart) -> bool:
    cards = cards_of(commands_of(lines))[:4]
    return bool(cards) and cards == cards_of(step.command for step in part.steps)[:4]
