"""One command read from a file, or what is wrong with it."""

from typing import Literal

from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import Command
from cutbook.domain.values import Value

# Where an action's command has another name for a column.
FIELD_OF_COLUMN = {
    "set_limits": {"amount": "min_bet", "max": "max_bet"},
    "deal": {"pile": "piles"},
    "place_bet": {"amount": "stake"},
    "leg": {"amount": "stake"},
    "close_bets": {"pile": "banker_pile"},
    "void_hand": {"note": "reason"},
    "record_mispay": {"amount": "paid", "note": "reason", "mispay_cut": "cut"},
}
# The other way about. A refusal that blames no column blames the action.
_COLUMN_OF_FIELD = {
    **{field: column for renamed in FIELD_OF_COLUMN.values() for column, field in renamed.items()},
    "side": "on",
    "card": "cards",
    "at": "time",
    "key": "ref",
}


def heading_of(column: str) -> str:
    return column.capitalize().replace("_", " ")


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
        column = column or _COLUMN_OF_FIELD.get(refusal.field or "", refusal.field)
        if column not in self.letters:
            column = "action"
        if letter := self.letters.get(column):
            return Problem(refusal.code, refusal.message, self.number, heading_of(column), f"{letter}{self.number}")
        return Problem(refusal.code, refusal.message, self.number)
