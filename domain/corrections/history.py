"""One hand, cut out of its session's stream and replayed alone from the opening position that it carries."""

from collections import deque
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import takewhile

from msgspec.structs import replace

from cutbook.domain.corrections.change import Script
from cutbook.domain.money import Currency
from cutbook.domain.record.envelope import Entry, damaged
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.session import MOST_STRIKES, Events, Session
from cutbook.domain.table.state import Table
from cutbook.domain.values import Value

# Strikes reach one hand back, so where a hand's entries end is settled once three more hands have started.
_LOOK_AHEAD = 3
_ABOUT_A_HAND = (e.EntryStruck, e.MispayRecorded, e.IrregularityNoted, e.CashCounted)
_BEYOND_A_HAND = (e.BankRestated, e.GapRecorded)  # Nothing after one is about the hand before it.


class PlayedHand(Value, frozen=True):
    """A hand as it was recorded at the table, without what was struck."""

    name: str
    starts: int
    day: date
    opening: Table
    script: Script
    events: Events
    ended: bool
    mispays: dict[str, e.MispayRecorded]

    def check_ended(self) -> None:
        if not self.ended:
            raise Refusal("hand_in_play", f"Hand {self.name} is still being played.")


class Step(Value, frozen=True):
    entry: Entry
    before: Table
    after: Table
    struck: bool = False

    @property
    def stands(self) -> bool:
        return not self.struck and not isinstance(self.entry.events[0], e.EntryStruck)

    @property
    def is_play(self) -> bool:
        """From the hand's first shuffle to its end, where the rest of its steps are said about it afterwards."""
        return bool(self.before.hand or self.after.hand)


class HandHistory(Value, frozen=True):
    """A hand's entries, struck ones too. `aftermath` is the seating and funding before the next hand."""

    name: str
    opening: Table
    steps: tuple[Step, ...]
    aftermath: tuple[Step, ...]

    @property
    def people(self) -> set[str]:
        """Who entered or approved any part of the hand."""
        return {name for step in self.steps for name in (step.entry.stamp.by, step.entry.stamp.second) if name}

    def before(self, position: int) -> "HandHistory":
        """As it was known before an event of the log: a mispay may be entered at the table after a correction."""
        return replace(self, steps=tuple(step for step in self.steps if step.entry.position < position), aftermath=())

    @property
    def play(self) -> list[Step]:
        return [step for step in self.steps if step.stands and step.is_play]

    @property
    def played(self) -> PlayedHand:
        steps = [step for step in self.steps if step.stands]
        play = [step.entry for step in self.play]
        mispays = [event for step in steps for event in step.entry.events if isinstance(event, e.MispayRecorded)]
        return PlayedHand(
            self.name,
            starts=play[0].version,
            day=play[-1].stamp.day,
            opening=self.opening,
            script=tuple(map(plain_command, play)),
            events=tuple(event for entry in play for event in entry.table_events),
            ended=steps[-1].after.hand is None,
            mispays={mispay.bet: mispay for mispay in mispays},
        )


def plain_command(entry: Entry) -> c.AnyCommand:
    """An entry's command without its time or its place, and with the label that a bet was given."""
    command, first = replace(entry.command, at=None, meant_for=None), entry.events[0]
    if isinstance(command, c.PlaceBet) and isinstance(first, e.BetPlaced):
        return replace(command, bet=first.bet)
    return command


def standing(entries: Iterable[Entry]) -> Iterator[Entry]:
    """A run of a session's entries without the strikes, or what they struck."""
    held = deque[Entry]()
    for entry in entries:
        if not isinstance(entry.events[0], e.EntryStruck):
            held.append(entry)
        elif held:
            held.pop()
        if len(held) > MOST_STRIKES:
            yield held.popleft()
    yield from held


def history_of(entries: Iterable[Entry], currency: Currency) -> HandHistory:
    """The history of the hand that starts with the first of `entries`, which may run on past its end."""
    steps: dict[int, Step] = {}
    for entry in entries:
        first = entry.events[0]
        if not steps:
            if not isinstance(first, e.HandStarted):
                raise damaged(entry.rows[0], "a hand should start here")
            started = first
            session = Session(Table.at(first.opening, currency), entry.version - 1)
        elif isinstance(first, e.HandStarted) and first.opening.hands >= started.opening.hands + _LOOK_AHEAD:
            break
        elif isinstance(first, e.EntryStruck):
            if not session.strikable or session.strikable[-1].version != first.version:
                raise damaged(entry.rows[0], "it strikes an entry that does not stand")
            steps[first.version] = replace(steps[first.version], struck=True)
        before, session = session.table, session.after(entry.events)
        steps[entry.version] = Step(entry, before, session.table)
    told = list(steps.values())
    if not told or told[0].struck:
        raise Refusal("unknown_hand", "There is no such hand.")
    starts = [n for n, step in enumerate(told) if step.stands and isinstance(step.entry.events[0], e.HandStarted)]
    told = told[: starts[1]] if len(starts) > 1 else told
    its_own = takewhile(lambda step: step.struck or not isinstance(step.entry.events[0], _BEYOND_A_HAND), told)
    end = max(n for n, step in enumerate(its_own, 1) if step.is_play or _is_about_a_hand(step))
    return HandHistory(started.hand, told[0].before, tuple(told[:end]), tuple(told[end:]))


def _is_about_a_hand(step: Step) -> bool:
    return isinstance(step.entry.events[0], _ABOUT_A_HAND)
