"""One command read from a file, or what is wrong with it."""

from cutbook.api.service.imports.options import Choice, NeedsChoice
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


class Problem(Value, frozen=True, omit_defaults=True):
    """One that `follows` an earlier line's is most likely the same mistake, and may go when that is mended."""

    code: str
    message: str
    line: int
    column: str | None = None
    cell: str | None = None
    choice: Choice | None = None
    follows: int | None = None

    @property
    def where(self) -> str:
        return f"Row {self.line}, {self.column} (cell {self.cell})" if self.cell else f"Line {self.line}"

    def __str__(self) -> str:
        return f"{self.where}: {self.message}" if self.line else self.message


class Line(Value, frozen=True):
    """`letters` gives the letter of each of a sheet's columns. `table` may be known though the command is not.

    `parts` are the rows of a Monte Carlo's legs, or of a cut for the bank and any row that repeats a player.
    """

    number: int
    command: Command | None = None
    problems: tuple[Problem, ...] = ()
    letters: dict[str, str] = {}
    table: str | None = None
    parts: tuple[int, ...] = ()
    warning: str | None = None

    @property
    def in_a_sheet(self) -> bool:
        return bool(self.letters)

    @property
    def key(self) -> str | None:
        """A play log's own. A sheet's Ref is no key, since Refs may start again."""
        return self.command.key if self.command and not self.in_a_sheet else None

    def problem(self, refusal: Refusal, column: str | None = None, part: int | None = None) -> Problem:
        row = self.parts[part] if part is not None and part < len(self.parts) else self.number
        choice = refusal.choice if isinstance(refusal, NeedsChoice) else None
        field = refusal.field or ""
        column = column or (field if field in self.letters else _COLUMN_OF_FIELD.get(field))
        if column not in self.letters:
            column = "date" if column == "time" and "date" in self.letters else "action"
        if letter := self.letters.get(column):
            return Problem(refusal.code, refusal.message, row, heading_of(column), f"{letter}{row}", choice)
        return Problem(refusal.code, refusal.message, row, choice=choice)
