"""Sentences that imports of play and of players share."""

from collections.abc import Sequence

from cutbook.projections.views.words import counted


def first_few(items: Sequence[str], most: int, more: str = "more") -> list[str]:
    """The items; or the first of them, and then how many there are besides."""
    if len(items) <= most:
        return list(items)
    return [*items[:most], f"and {len(items) - most:,} {more}"]


def problems_to_settle(count: int) -> str:
    return f"there {'is' if count == 1 else 'are'} {counted(count, 'problem')} to settle"
