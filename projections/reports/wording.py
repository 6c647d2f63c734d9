"""What people are shown for the names and codes that programs are given."""

from typing import get_args

from cutbook.domain.games import GAMES
from cutbook.domain.table.events import PassReason

_CODED = ("game", "kind", "exception", "only", "reason", "payment", "status")
_GAME_TITLES: dict[str, str] = {name: game.title for name, game in GAMES.items()}
_FILTER_TITLES = {
    "by": "Grouped by",
    "within": "Minutes either side",
    "amount": "Stake, payout or cut",
    "amount_near": "Stake, payout or cut of about",
    "player_like": "Part of a name",
    "number": "Session number",
}
_COLUMN_TITLES = {
    "at": "Time",
    "second": "Second person",
    "for_day": "For gaming day",
    "age_hours": "Age in hours",
    "part": "Their part",
    "via": "Entered through",
    "event": "Event number",
}


def plain(name: str) -> str:
    return name.replace("_", " ")


def in_words(code: str) -> str:
    return _GAME_TITLES.get(code, plain(code))


def value_in_words(field: str, value: str) -> str:
    """A `reason` is a code in some reports and someone's own words in others, and those stay as they were typed."""
    is_a_code = field in _CODED and (field != "reason" or value in get_args(PassReason))
    return in_words(value) if is_a_code else value


def filter_title(name: str) -> str:
    return _FILTER_TITLES.get(name, plain(name).capitalize())


def column_title(name: str) -> str:
    return _COLUMN_TITLES.get(name, plain(name).capitalize())
