"""How long work tells whoever is watching it."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Told how much is done, and of how much."""


def unwatched(done: int, total: int) -> None:
    """The progress of work that nobody is watching."""
