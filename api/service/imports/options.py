"""What settles a file that can be taken two ways."""

from typing import Annotated, Literal

from msgspec import Meta

from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value


class Options(Value, frozen=True):
    dates: Literal["dmy", "mdy"] | None = None
    decimal_mark: Literal["point", "comma"] | None = None
    repeated_hour: Literal["first", "second"] | None = None
    worksheet: str | None = None
    encoding: Annotated[str, Meta(max_length=40, description="Of a text file, such as windows-1251")] | None = None
    allow_gaps: Annotated[bool, Meta(description="A table may stand open for a day or more with no play")] = False
    record_anyway: Annotated[bool, Meta(description="Record play that differs from what is recorded, as well")] = False


class Choice(Value, frozen=True):
    """An `option` that would settle a problem, and what each of its `values` would mean."""

    option: str
    values: dict[str, str]


class NeedsChoice(Refusal):
    """Its message ends with the `advice`, a sentence that names the command line's flag."""

    def __init__(
        self, cause: str, advice: str, choice: Choice, code: str = "ambiguous", field: str | None = None
    ) -> None:
        super().__init__(code, f"{cause} {advice}", field=field)
        self.choice = choice


def without_advice(message: str) -> str:
    """For a page that offers the choice itself."""
    return message.rpartition(". ")[0] + "."
