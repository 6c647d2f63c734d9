"""What is to be done with one sitting of a file."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from cutbook.api.service.imports.line import Problem
from cutbook.api.service.imports.spool import Spooled
from cutbook.domain.refusal import Refusal


@dataclass
class Plan:
    """For one sitting. `known` and `problems` are by a line's ordinal; `known` has positions in the log.

    Its new lines go on in the session that it `matches`. If it `differs_from` one, it is recorded whole or not at all.
    """

    known: dict[int, int] = field(default_factory=dict)
    problems: dict[int, Problem] = field(default_factory=dict)
    matches: int | None = None
    differs_from: str | None = None
    attempt: int = 0
    warning: str = ""

    def problem_of(self, one: Spooled) -> Problem | None:
        """In a sitting that differs, every line that is not recorded waits on the first that does."""
        if not self.problems or one.ordinal in self.problems or one.ordinal in self.known:
            return self.problems.get(one.ordinal)
        first = next(iter(self.problems.values()))
        return replace(one.line.problem(Refusal(first.code, first.message)), follows=first.line)
