"""Knowing a sheet's hand by its cards: one recorded at another time or in another session, or typed twice."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from itertools import accumulate
from typing import NamedTuple

from cutbook.api.service.imports.known.alignment import commands_of, parts_of
from cutbook.api.service.imports.known.held import HeldSession
from cutbook.api.service.imports.known.sameness import CLOCKS_DIFFER, Facts, cards_of, facts_of
from cutbook.api.service.imports.spool import Spooled
from cutbook.domain.table import commands as c

_TIMES_ARE_ROUNDED = timedelta(minutes=2)
_BEYOND_CHANCE = 5  # cards, which do not come twice at one table in a day
_LONGEST_RUN = 4  # hands
_UNTIMED = datetime.fromtimestamp(0, UTC)  # a row whose time was refused


class Twin(NamedTuple):
    """The sheet's hand that starts `at` a line is recorded as `hand`, perhaps with other bets."""

    at: Spooled
    hand: str
    played: datetime
    same_bets: bool


class Repeat(NamedTuple):
    """A hand has the cards and bets of an `earlier` row's. It was `pasted` if the clock has gone back to it too."""

    at: Spooled
    earlier: int
    pasted: bool


class _Hand(NamedTuple):
    at: datetime
    cards: tuple[str, ...]
    bets: list[Facts]


def _hand(commands: Sequence[c.AnyCommand], at: datetime | None) -> _Hand:
    return _Hand(at or _UNTIMED, cards_of(commands), facts_of(one for one in commands if isinstance(one, c.PlaceBet)))


def _typed(lines: Sequence[Spooled]) -> tuple[list[Spooled], list[_Hand]]:
    """Each hand's first line, and the hands."""
    parts = [part for part in parts_of(lines) if isinstance(part[0].line.command, c.Shuffle)]
    return [part[0] for part in parts], [_hand(own := commands_of(part), own[0].at) for part in parts]


def twins(lines: Sequence[Spooled], sessions: Iterable[HeldSession], taken: Container[int]) -> Iterator[Twin]:
    """`taken` are the positions of entries that other rows have been found to be."""
    held = defaultdict[tuple[str, ...], list[tuple[str, list[_Hand]]]](list)
    for session in sessions:
        parts = [part for part in session.parts[1:] if part.steps[0].position not in taken]
        hands = [_hand([step.command for step in part.steps], part.steps[0].at) for part in parts]
        for number, part in enumerate(parts):
            held[hands[number].cards].append((part.hand or "", hands[number : number + _LONGEST_RUN]))
    starts, hands = _typed(lines)
    for number, hand in enumerate(hands):
        for name, theirs in held[hand.cards] if hand.bets and hand.cards else ():
            if _are_one(hands[number : number + _LONGEST_RUN], theirs, is_first=not number):
                yield Twin(starts[number], name, theirs[0].at, hand.bets == theirs[0].bets)
                break


def _are_one(ours: list[_Hand], theirs: list[_Hand], is_first: bool) -> bool:
    """Of two hands with the same cards, each with those that follow it. A pile game's few cards may come by chance."""
    agreeing = [one.cards for one, other in zip(ours, theirs, strict=False) if one.cards == other.cards]
    gap = abs(ours[0].at - theirs[0].at)
    same_bets = ours[0].bets == theirs[0].bets
    if len(set(agreeing)) > 1 and sum(map(len, set(agreeing))) >= _BEYOND_CHANCE:
        return True
    if len(ours[0].cards) >= _BEYOND_CHANCE:
        return same_bets or gap <= _TIMES_ARE_ROUNDED
    is_borne_out = is_first and len(agreeing) == min(len(ours), len(theirs))
    return is_borne_out and gap <= (CLOCKS_DIFFER if same_bets else _TIMES_ARE_ROUNDED)


def repeats(lines: Sequence[Spooled]) -> Iterator[Repeat]:
    """Within one sitting. A hand of few cards is known by its time, or by the hands that follow it."""
    timed = dict[str, int]()
    runs = dict[str, int]()
    latest = _UNTIMED
    starts, hands = _typed(lines)
    for number, (start, hand) in enumerate(zip(starts, hands, strict=True)):
        row = start.line.number
        run = _telling_run(hands[number : number + _LONGEST_RUN])
        same_time = timed.setdefault(repr(hand), row)
        same_run = runs.setdefault(run, row) if run else row
        if hand.bets and same_time != row and hand.at < latest:
            yield Repeat(start, same_time, pasted=True)
        elif hand.bets and same_run != row:
            yield Repeat(start, same_run, pasted=False)
        latest = max(latest, hand.at)


def _telling_run(hands: list[_Hand]) -> str | None:
    """The cards and bets of as few of the first hands as do not come twice by chance."""
    shown = accumulate(len(hand.cards) for hand in hands)
    length = next((length for length, cards in enumerate(shown, 1) if cards >= _BEYOND_CHANCE), 0)
    return repr([(hand.cards, hand.bets) for hand in hands[:length]]) if length else None
