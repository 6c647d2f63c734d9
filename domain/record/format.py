"""The version of the stored format, which a store and a backup each state."""

from cutbook.domain.refusal import Refusal

FORMAT = 2


def check_format(what: str, found: object) -> None:
    """Every earlier format is read too."""
    if found in range(1, FORMAT + 1):
        return
    message = f"This {what} is of format {found}, and this Cutbook reads formats 1 to {FORMAT}."
    if isinstance(found, int) and found > FORMAT:
        message += " A later release wrote it: use that release."
    raise Refusal("wrong_format", message)
