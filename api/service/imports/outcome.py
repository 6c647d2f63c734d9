"""What came of one line of a file."""

from datetime import date

from cutbook.api.service.imports.line import Problem
from cutbook.domain.table.session import Events
from cutbook.domain.values import Value


class LineOutcome(Value, frozen=True):
    """Its events, or its problems. A new line is booked in a `session`, on a `day`; its `own_day` had closed."""

    line: int
    events: Events = ()
    already: bool = False
    problems: tuple[Problem, ...] = ()
    table: str | None = None
    unreadable: bool = False
    session: int | None = None
    day: date | None = None
    own_day: date | None = None
    warnings: tuple[str, ...] = ()

    @property
    def causes(self) -> list[Problem]:
        """The problems that do not follow from an earlier line's."""
        return [problem for problem in self.problems if not problem.follows]
