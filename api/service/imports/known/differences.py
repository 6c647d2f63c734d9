"""Saying how a file differs from what is recorded, and what to do about it."""

from datetime import datetime
from typing import NamedTuple

from cutbook.api.service.imports.known.alignment import Divergence
from cutbook.api.service.imports.known.held import HeldSession
from cutbook.api.service.imports.known.twins import Twin
from cutbook.api.service.imports.line import Line, Problem
from cutbook.api.service.imports.options import Choice, NeedsChoice
from cutbook.api.service.imports.spool import Spooled
from cutbook.domain.cards import show_all
from cutbook.domain.house.particulars import is_id
from cutbook.domain.house.site import Site
from cutbook.domain.names import folded
from cutbook.domain.table import commands as c

_ANYWAY = Choice("record_anyway", {"true": "It is other play: record it as well"})
_ADVICE = "If it is other play, set --record-anyway to record it as well, as an exception."
_AMEND = "To change it, amend that hand."
_START_AGAIN = "void the session and import this again."
_AS_RECORDED = "Leave it out, or give it the time and opening that it has there. If those are wrong, void that session."
_AMOUNTS = ("stake", "amount", "paid", "cut", "min_bet", "max_bet")
_HAND_ITSELF = (c.DealLayout, c.DealPiles, c.PlaceBet, c.WithdrawBet, c.CloseBets, c.Expose, c.RecordMispay, c.VoidHand)


class Conflict(NamedTuple):
    """The problem of the line with an `ordinal`."""

    ordinal: int
    problem: Problem
    differs_from: str


def _problem(line: Line, cause: str, field: str | None = None, part: int | None = None) -> Problem:
    return line.problem(NeedsChoice(cause, _ADVICE, _ANYWAY, code="differs_from_record", field=field), part=part)


def in_play(site: Site, session: HeldSession, divergence: Divergence, may_follow: bool) -> Conflict:
    """The file's play `may_follow` the session's if it starts in the very minute in which that ends."""
    at, hand, held, field, out_of_step = divergence
    command = at.line.command
    same_cards = field not in ("card", "cards", "type")
    part, field, value = _within(command, held, field)
    if held and field and field != "type":
        has = f"has {_spoken(site, field, value)} here"
    elif held:
        has = f"has '{held.type.replace('_', ' ')}' here"
    else:
        has = "has no such entry" if hand else f"has other play from {local_time(site, session.start)}"
    if out_of_step == "lacking":
        cause = f"Hand {hand} is recorded before this hand, and the file lacks it. Put its rows back."
    elif out_of_step:
        cause = f"This hand would come before hand {hand}, which is recorded already. To add it, {_START_AGAIN}"
    elif hand and isinstance(command, c.RecordMispay):
        cause = f"Hand {hand} is recorded already, and {has}. Record or correct the mispay on that hand's page."
    elif hand and (isinstance(held, _HAND_ITSELF) or isinstance(command, _HAND_ITSELF)):
        cause = f"Hand {hand} is recorded already, and {has}. {_AMEND}"
    else:
        where = f"{has}, in or after hand {hand}" if hand else has
        cause = f"Session {session.name} is recorded already, and {where}. To change it, {_START_AGAIN}"
    if may_follow and not same_cards:
        cause = f"If this is the next play, give it a later time. If not: {cause}"
    return Conflict(at.ordinal, _problem(at.line, cause, field, part), f"session {session.name}")


def in_its_hour(site: Site, session: HeldSession, at: Spooled, same_play: bool = True) -> Conflict:
    where = f"session {session.name} from {local_time(site, session.start)}"
    if same_play:
        cause = f"This play is recorded already, as {where}. To change its time, {_START_AGAIN}"
    else:
        cause = f"The table has play for this time already, in {where}. {_AS_RECORDED}"
    return Conflict(at.ordinal, _problem(at.line, cause, "at"), f"session {session.name}")


def in_its_day(site: Site, at: Spooled, session: str, held: datetime) -> Conflict:
    cause = f"Session {session} has this at {local_time(site, held)}, on another gaming day. To move it, {_START_AGAIN}"
    return Conflict(at.ordinal, _problem(at.line, cause, "at"), f"session {session}")


def before_later_play(site: Site, at: Spooled, later: str, played: datetime) -> Conflict:
    cause = f"This would go into the session that is open, after {later} of {local_time(site, played)}, which is later."
    advice = "Check its time; or give it an 'open table' and a 'close table', as a session of its own."
    return Conflict(at.ordinal, _problem(at.line, f"{cause} {advice}", "at"), later)


def with_a_twin(site: Site, twin: Twin) -> Conflict:
    cause = f"Hand {twin.hand} is recorded already, at {local_time(site, twin.played)}, with the same cards"
    cause += f" and bets. {_AS_RECORDED}" if twin.same_bets else f" and other bets. {_AMEND}"
    return Conflict(twin.at.ordinal, _problem(twin.at.line, cause, "at"), f"hand {twin.hand}")


def in_a_gap(site: Site, at: Spooled, began: datetime, ended: datetime) -> Conflict:
    gap = f"the gap from {local_time(site, began)} to {local_time(site, ended)}"
    cause = f"This hand is within {gap}, whose fees and house share are booked already. They would count twice."
    return Conflict(at.ordinal, _problem(at.line, cause, "at"), gap)


def local_time(site: Site, at: datetime) -> str:
    return f"{at.astimezone(site.zone):%d %b %H:%M}"


def in_the_file_twice(line: Line, earlier: Line) -> Problem:
    where = f"row {earlier.number}" if earlier.in_a_sheet else f"line {earlier.number}"
    return _problem(
        line, f"The table has play for this time already, from {where} of this file. Delete one of them.", "at"
    )


def _within(
    ours: c.AnyCommand | None, held: c.AnyCommand | None, field: str | None
) -> tuple[int | None, str | None, object]:
    """The leg, or the player's cut, that differs; with its field and what is held for it."""
    if isinstance(ours, c.PlaceBet) and isinstance(held, c.PlaceBet) and field == "legs":
        for part, (one, other) in enumerate(zip(ours.legs or (), held.legs or (), strict=False)):
            for name in one.__struct_fields__:
                if getattr(one, name) != getattr(other, name):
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
    if isinstance(value, int):
        return f"{field.replace('_', ' ')} {value}"
    if field == "player" and isinstance(value, str):
        return f"the registered player {value} (give their card or id)" if is_id(value) else value
    return "nothing" if value is None else str(value).replace("_", " ")
