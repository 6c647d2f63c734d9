"""One command read from a file, or what is wrong with it."""

from typing import Literal

from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import Command
from cutbook.domain.values import Value

# The column to look at when the rules refuse a row; for any other refusal it is the action.
_BLAMED = {
    "cards": ("unknown_card", "card_seen", "layout_incomplete", "layout_too_long"),
    "player": ("not_seated", "already_seated", "banker_cannot_bet", "banker_cannot_cut", "cutter_cannot_play"),
    "amount": ("not_whole_chips", "below_minimum", "above_maximum", "not_covered", "wrong_limits"),
    "seat": ("seat_taken",),
    "bet": ("label_used", "unknown_bet"),
    "on": ("not_on_layout", "unequal_chances"),
    "pile": ("wrong_pile", "wrong_piles", "no_open_pile", "no_bet_on_pile"),
    "time": ("wrong_time",),
    "ref": ("key_reused",),
}


class Options(Value, frozen=True):
    """What settles a file that can be read two ways."""

    dates: Literal["dmy", "mdy"] | None = None
    decimal_mark: Literal["point", "comma"] | None = None
    repeated_hour: Literal["first", "second"] | None = None
    worksheet: str | None = None


class Problem(Value, frozen=True, omit_defaults=True):
    code: str
    message: str
    line: int
    column: str | None = None
    cell: str | None = None

    @property
    def where(self) -> str:
        return f"Row {self.line}, {self.column} (cell {self.cell})" if self.cell else f"Line {self.line}"

    def __str__(self) -> str:
        return f"{self.where}: {self.message}"


class Line(Value, frozen=True):
    """`letters` gives the letter of each of a sheet's columns."""

    number: int
    command: Command | None = None
    problems: tuple[Problem, ...] = ()
    letters: dict[str, str] = {}

    def problem(self, refusal: Refusal, column: str | None = None) -> Problem:
        column = column or next((name for name, codes in _BLAMED.items() if refusal.code in codes), None)
        if column not in self.letters:
            column = "action"
        if letter := self.letters.get(column):
            return Problem(refusal.code, refusal.message, self.number, column.capitalize(), f"{letter}{self.number}")
        return Problem(refusal.code, refusal.message, self.number)
