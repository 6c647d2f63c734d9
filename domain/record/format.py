"""The version of the stored format, which a store and a backup each state."""

from cutbook.domain.refusal import Refusal

FORMAT = 1


def another_format(what: str, found: object) -> Refusal:
    message = f"This {what} is of format {found}, and this Cutbook reads format {FORMAT}."
    if isinstance(found, int) and found > FORMAT:
        message += " A later release wrote it: use that release."
    return Refusal("wrong_format", message)
