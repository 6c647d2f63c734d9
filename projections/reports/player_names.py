"""Finding the players in a report's rows and filters, and putting today's names on them."""

from collections.abc import Iterator, Sequence
from typing import Any

from cutbook.domain.values import Value

_PLAYER_FIELDS = ("player", "players", "banker", "debtor", "creditor", "claimant")
_ACCOUNT_FIELDS = ("account", "other_account")


def players_in(rows: Sequence[Value], filters: dict[str, str]) -> Iterator[str]:
    fields = [name for name in (rows[0].__struct_fields__ if rows else ()) if name in _PLAYER_FIELDS + _ACCOUNT_FIELDS]
    for name, value in (*filters.items(), *((name, getattr(row, name)) for row in rows for name in fields)):
        yield from (_player_in(name, one)[1] for one in (value if isinstance(value, list) else [value]))


def with_names(field: str, value: Any, names: dict[str, str]) -> Any:
    if isinstance(value, list):
        return [with_names(field, one, names) for one in value]
    before, player = _player_in(field, value)
    return before + names[player] if player in names else value


def _player_in(field: str, value: object) -> tuple[str, str]:
    """What comes before the player that a value names, and that player; or blanks."""
    if isinstance(value, str) and field in _ACCOUNT_FIELDS:
        kind, _, player = value.partition(":")
        return f"{kind}:", player if kind in ("players", "mispays") else ""
    return "", value if isinstance(value, str) and field in _PLAYER_FIELDS else ""
