"""Saying how a file differs from what is recorded, and what to do about it."""

from cutbook.api.service.imports.alignment import Difference
from cutbook.api.service.imports.held import HeldSession
from cutbook.api.service.imports.line import Line, Problem
from cutbook.api.service.imports.options import Choice, NeedsChoice
from cutbook.domain.cards import show_all
from cutbook.domain.house.site import Site
from cutbook.domain.names import folded
from cutbook.domain.table import commands as c

_ANYWAY = Choice("record_anyway", {"true": "It is other play: record it as well"})
_ADVICE = "If it is other play, set --record-anyway to record it as well, as an exception."
_AMOUNTS = ("stake", "amount", "paid", "cut", "min_bet", "max_bet")
_HAND_ITSELF = (c.DealLayout, c.DealPiles, c.PlaceBet, c.WithdrawBet, c.CloseBets, c.Expose, c.RecordMispay, c.VoidHand)


def _problem(line: Line, cause: str, field: str | None = None, part: int | None = None) -> Problem:
    return line.problem(NeedsChoice(cause, _ADVICE, _ANYWAY, "differs_from_record", field), part=part)


def problem_of(site: Site, session: HeldSession, difference: Difference) -> Problem:
    (_, _, line), hand, held, field = difference
    part, field, value = _within(line.command, held, field)
    if held and field and field != "type":
        has = f"has {_spoken(site, field, value)} here"
    elif held:
        has = f"has '{held.type.replace('_', ' ')}' here"
    else:
        has = "has no such entry" if hand else f"has other play from {session.start.astimezone(site.zone):%d %b %H:%M}"
    if hand and (isinstance(held, _HAND_ITSELF) or isinstance(line.command, _HAND_ITSELF)):
        cause = f"Hand {hand} is recorded already, and {has}. To change it, amend that hand."
    else:
        where = f"{has}, in or after hand {hand}" if hand else has
        cause = f"Session {session.name} is recorded already, and {where}. To change it, void it and import this again."
    return _problem(line, cause, field, part)


def at_another_time(site: Site, session: HeldSession, line: Line) -> Problem:
    opened = f"{session.start.astimezone(site.zone):%d %b %H:%M}"
    cause = f"This play is recorded already, as session {session.name} from {opened}."
    return _problem(line, f"{cause} To change its time, void it and import this again.", "at")


def in_the_file_twice(line: Line, earlier: Line) -> Problem:
    where = f"row {earlier.number}" if earlier.letters else f"line {earlier.number}"
    return _problem(
        line, f"The table has play for this time already, from {where} of this file. Delete one of them.", "at"
    )


def _within(
    ours: c.AnyCommand | None, held: c.AnyCommand | None, field: str | None
) -> tuple[int | None, str | None, object]:
    """The leg, or the player's cut, that differs; with its field and what is held for it."""
    if isinstance(ours, c.PlaceBet) and isinstance(held, c.PlaceBet) and field == "legs":
        for part, (one, other) in enumerate(zip(ours.legs or (), held.legs or (), strict=False)):
            if name := next(
                (name for name in one.__struct_fields__ if getattr(one, name) != getattr(other, name)), None
            ):
                return part, name, getattr(other, name)
        return None, field, f"{len(held.legs or ())} legs"
    if isinstance(ours, c.CutForBank) and isinstance(held, c.CutForBank):
        cards = {folded(player): card for player, card in held.cards.items()}
        for part, (player, card) in enumerate(ours.cards.items()):
            if (theirs := cards.get(folded(player))) != card:
                return (part, "card", theirs) if theirs else (part, "player", ", ".join(held.cards))
        return None, "player", ", ".join(held.cards)
    return None, field, getattr(held, field or "", None)


def _spoken(site: Site, field: str, value: object) -> str:
    if field == "rules":
        return "other house rules"
    if isinstance(value, int) and field in _AMOUNTS:
        return site.currency.spoken(value)
    if field in ("card", "cards") and isinstance(value, str | tuple):
        return show_all([value] if isinstance(value, str) else value)
    return "nothing" if value is None else str(value).replace("_", " ")
