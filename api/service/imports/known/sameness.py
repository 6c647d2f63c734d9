"""Whether two commands are the same play. Their times, keys, wording and labels are no part of that."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

import msgspec

from cutbook.domain.games import GAMES
from cutbook.domain.names import folded
from cutbook.domain.table import commands as c
from cutbook.domain.values import Rules

Facts = dict[str, Any]
CLOCKS_DIFFER = timedelta(minutes=10)  # as two clocks in one room may
_NOT_PLAY = ("table", "at", "key", "meant_for", "currency", "reason", "note", "let_stand")
_CHOSEN_IF_LEFT_OUT = ("piles", "banker_pile", "pile")


def facts_of(commands: Iterable[c.AnyCommand]) -> list[Facts]:
    """Of a hand's commands. A bet that is withdrawn or mispaid is known by its label, or by which bet it was."""
    all_facts, placed = [], dict[str, int]()
    for command in commands:
        facts = _plain(command)
        if isinstance(command, c.PlaceBet):
            placed[facts.pop("bet", None) or str(len(placed) + 1)] = len(placed)
        elif label := facts.get("bet"):
            slip, _, leg = label.partition(".")
            facts["bet"] = {label, (placed.get(slip, slip), leg)}
        all_facts.append(facts)
    return all_facts


def _plain(command: c.AnyCommand) -> Facts:
    facts: Facts = {name: value for name, value in msgspec.to_builtins(command).items() if name not in _NOT_PLAY}
    facts |= {name: folded(facts[name]) for name in ("player", "cutter", "on", "against") if name in facts}
    if isinstance(command, c.OpenTable):
        facts["rules"] = GAMES[command.game].rules.own_rules(command.rules or Rules())
    elif isinstance(command, c.CutForBank):
        facts["cards"] = {folded(player): card for player, card in command.cards.items()}
    return facts


def cards_of(commands: Iterable[c.AnyCommand]) -> tuple[str, ...]:
    """A hand's layout, and then each card that is exposed."""
    shown = (
        one.cards if isinstance(one, c.DealLayout) else [one.card]
        for one in commands
        if isinstance(one, c.DealLayout | c.Expose)
    )
    return tuple(card for cards in shown for card in cards)


def difference(ours: Facts, theirs: Facts) -> str | None:
    """The first field in which they differ."""
    for name in dict.fromkeys(("type", *ours, *theirs)):
        one = ours.get(name)
        other = theirs.get(name)
        left_to_the_rules = name in _CHOSEN_IF_LEFT_OUT and None in (one, other)
        if not (one == other or left_to_the_rules or (name == "bet" and one and other and one & other)):
            return name
    return None
