"""A hand as it might have been, beside the record."""

from difflib import SequenceMatcher
from itertools import zip_longest

from cutbook.domain.corrections.amendments import approval_of
from cutbook.domain.corrections.change import Change
from cutbook.domain.corrections.difference import Difference, difference
from cutbook.domain.corrections.events import AmendmentProposed
from cutbook.domain.corrections.hand_file import HandFile
from cutbook.domain.corrections.rerun import rerun
from cutbook.domain.parsing import encode
from cutbook.domain.values import Value
from cutbook.projections.reader import Reader
from cutbook.projections.views.debts import effect_of
from cutbook.projections.views.naming import by_name
from cutbook.projections.views.replay import Move, moves_of
from cutbook.projections.views.words import who_owes_whom


class WhatIf(Value, frozen=True):
    """`words` say what the difference does, and what would be left owed if the hand were amended so.

    `difference` is null when the version is not `decided`; `words` then say why.
    """

    hand: str
    decided: bool
    first_difference: int | None
    difference: Difference | None
    words: list[str]
    record: list[Move]
    version: list[Move]


def what_if(reader: Reader, hand: str, change: Change) -> WhatIf:
    return by_name(reader.directory, _beside_the_record(reader.hand_file(hand), change))


def _beside_the_record(file: HandFile, change: Change) -> WhatIf:
    hand, played = file.history.name, file.played
    played.check_ended()
    script, before = file.corrections.as_it_stands(played)
    version = rerun(played.opening, script, change)
    ours = moves_of(rerun(played.opening, script, Change()))
    theirs = moves_of(version)
    pairs = enumerate(zip_longest(_outcomes(ours), _outcomes(theirs)), 1)
    first = next((step for step, (one, other) in pairs if one != other), None)
    if version.stopped:
        return WhatIf(hand, False, first, None, [str(version.stopped)], ours, theirs)
    owed = difference(played.opening, played.events, before, version.events, version.opening.rules)
    if change.rules or version.events == before:  # No amendment could come of it.
        words = who_owes_whom(played.opening, owed)
    else:
        proposal = AmendmentProposed(hand, len(file.corrections.proposals) + 1, "what if", change, owed)
        words = effect_of(file, approval_of(file, proposal, proposed_by=""))
    return WhatIf(hand, True, first, owed, words, ours, theirs)


def side_by_side(record: list[Move], version: list[Move]) -> list[tuple[Move | None, Move | None]]:
    """Like steps in pairs. One that only one version has stands alone, so that those after it still line up."""
    ours, theirs = ([encode(move.command) for move in moves] for moves in (record, version))
    return [
        pair
        for _, start, end, other_start, other_end in SequenceMatcher(None, ours, theirs).get_opcodes()
        for pair in zip_longest(record[start:end], version[other_start:other_end])
    ]


def _outcomes(moves: list[Move]) -> list[object]:
    """The first event only repeats the opening position, which differs whenever a house rule does."""
    return [move.events[1:] if move.step == 1 else move.events for move in moves]
