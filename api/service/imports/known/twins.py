"""Knowing a sheet's hand by its cards, where its time or its session is not the one on record."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from itertools import zip_longest
from typing import NamedTuple

from cutbook.api.service.imports.known.alignment import commands_of, parts_of
from cutbook.api.service.imports.known.held import HeldSession
from cutbook.api.service.imports.known.sameness import Facts, cards_of, facts_of
from cutbook.api.service.imports.spool import Spooled
from cutbook.domain.table import commands as c

_BEYOND_CHANCE = 5  # cards, which do not come twice at one table in a day
CLOCKS_DIFFER = timedelta(minutes=10)
_UNTIMED = datetime.fromtimestamp(0, UTC)  # a row whose time was refused
_TIMES_ARE_ROUNDED = timedelta(minutes=2)


class Twin(NamedTuple):
    """The sheet's hand that starts `at` a line is recorded as `hand`, perhaps with other bets."""

    at: Spooled
    hand: str
    played: datetime
    same_bets: bool


class _Hand(NamedTuple):
    at: datetime
    cards: tuple[str, ...]
    bets: list[Facts]


def _hand(commands: Sequence[c.AnyCommand], at: datetime | None) -> _Hand:
    return _Hand(at or _UNTIMED, cards_of(commands), facts_of(one for one in commands if isinstance(one, c.PlaceBet)))


def twins(lines: Sequence[Spooled], sessions: Iterable[HeldSession], taken: Container[int]) -> Iterator[Twin]:
    """`taken` are the positions of entries that other rows have been found to be.

    A pile game shows few cards, so its hand is known only near its own time, or together with the next.
    """
    held = defaultdict[tuple[str, ...], list[tuple[str, _Hand, _Hand | None]]](list)
    for session in sessions:
        parts = [part for part in session.parts[1:] if part.steps[0].position not in taken]
        hands = [_hand([step.command for step in part.steps], part.steps[0].at) for part in parts]
        for part, hand, following in zip_longest(parts, hands, hands[1:]):
            held[hand.cards].append((part.hand or "", hand, following))
    ours = [part for part in parts_of(lines) if isinstance(part[0].line.command, c.Shuffle)]
    hands = [_hand(commands := commands_of(part), commands[0].at) for part in ours]
    for own, hand, following in zip_longest(ours, hands, hands[1:]):
        for name, other, after in held[hand.cards] if hand.bets and hand.cards else ():
            gap, same_bets = abs(hand.at - other.at), hand.bets == other.bets
            plainly = len(hand.cards) >= _BEYOND_CHANCE or (following and after and following.cards == after.cards)
            if gap <= _TIMES_ARE_ROUNDED or (same_bets and (plainly or gap <= CLOCKS_DIFFER)):
                yield Twin(own[0], name, other.at, same_bets)
                break
