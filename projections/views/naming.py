"""Putting today's names into the sentences of a view, while its data keep each `player` as it was recorded.

An id shows in a sentence for what it is. A typed name does not: it may be "Aces" or "7". So a hand with one that is
linked is told with its players between two marks, which no name can hold, and the marks are taken out afterwards.
"""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Raw, Struct
from msgspec.structs import asdict, replace

from cutbook.domain.corrections.hand_file import HandFile
from cutbook.domain.parsing import encode
from cutbook.domain.record.envelope import Entry
from cutbook.domain.record.streams import table_of_stream
from cutbook.projections.players.directory import Directory, with_names

View = TypeVar("View")

_MARKED = re.compile("\x02([^\x03]*)\x03")
_SENTENCES = {"words", "changed", "warning", "bank_notice", "payment_words"}
_PLAYERS = {"player", "banker", "banker_was", "next_banker", "last_shuffle", "last_cut", "tied", "best"}
_BY_PLAYER = {"seats", "seated", "players"}


def names_of_hand(directory: Directory, file: HandFile) -> dict[str, str]:
    steps = (*file.history.steps, *file.history.aftermath)
    seated = [player for step in steps for player in (*step.before.seats, *step.after.seats)]
    return directory.names([*seated, *(player for one in file.corrections.proposals for player in one.change.seated)])


def by_name(directory: Directory, view: View) -> View:
    """For a view that is already made, and so only for its ids."""
    return in_sentences(view, directory.names_in(encode(view).decode()))


def in_sentences(view: View, names: dict[str, str], has_marks: bool = False) -> View:
    def named(value: Any, field: str) -> Any:
        if isinstance(value, str):
            shown = names if field in _SENTENCES else {}
            return with_names(_MARKED.sub(lambda found: shown.get(found[1], found[1]), value), shown)
        if isinstance(value, dict):
            return {named(key, ""): named(item, field) for key, item in value.items()}
        return _within(value, field, named)

    result: View = named(view, "") if names or has_marks else view
    return result


def with_marks(value: Any, field: str = "") -> Any:
    if isinstance(value, Entry):
        command = Raw(encode(with_marks(value.command))) if table_of_stream(value.stream) else value.stamp.command
        return Entry(replace(value.stamp, command=command), with_marks(value.events), value.rows)
    if isinstance(value, str):
        return f"\x02{value}\x03" if field in _PLAYERS else value
    if isinstance(value, dict):
        return {
            with_marks(key, "player" if field in _BY_PLAYER else ""): with_marks(item) for key, item in value.items()
        }
    if getattr(value, "type", None) in ("cut_for_bank", "cards_cut_for_bank"):  # Other `cards` are not by player.
        value = replace(value, cards=with_marks(value.cards, "players"))
    return _within(value, field, with_marks)


def _within(value: Any, field: str, change: Callable[[Any, str], Any]) -> Any:
    if isinstance(value, Struct):
        return replace(value, **{name: change(item, name) for name, item in asdict(value).items()})
    return type(value)(change(item, field) for item in value) if isinstance(value, tuple | list) else value
