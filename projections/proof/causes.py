"""Findings gathered by what caused them, and what to do about them."""

from collections.abc import Callable
from enum import Enum

from msgspec.structs import replace

from cutbook.domain.money import USD
from cutbook.domain.values import Value
from cutbook.projections.proof.finding import Finding

MOST_CAUSES_KEPT = 200
MOST_KEPT_OF_A_CAUSE = 100


class Advice(Enum):
    """The gravest first. Only the gravest is advised: to rebuild from a damaged log would be to believe it."""

    RESTORE = (
        "The log itself is damaged. Keep a copy of this store as evidence, restore from a backup made before the "
        "damage, and verify that against a checkpoint kept elsewhere."
    )
    KEYS = "Check that the key and the checkpoints are this house's. If they are, restore from a backup."
    REGISTER = (
        "The log is sound, but the register of players is not as it says. Keep a copy of this store as evidence, and "
        "put the register's rows back as a backup has them."
    )
    MIGRATE = "The log is sound. Run `cutbook migrate` to make the missing tables again, and then verify again."
    REBUILD = "The log is sound. Run `cutbook rebuild` to make the read models again, and then restart the servers."


class Causes:
    """Numbers the causes, and passes each finding on as it is found."""

    def __init__(self, found: Callable[[Finding], None]) -> None:
        self._found = found
        self._called_for: set[Advice] = set()
        self.currency = USD
        self.count = self.findings = 0

    @property
    def advice(self) -> str | None:
        return next((advice.value for advice in Advice if advice in self._called_for), None)

    def new(self, advice: Advice) -> int:
        self._called_for.add(advice)
        self.count += 1
        return self.count

    def tell(self, finding: Finding, cause: int, follows: bool) -> None:
        self.findings += 1
        self._found(replace(finding.worded(self.currency), cause=cause, follows=follows))

    def report(self, finding: Finding, follows: int | None, otherwise: Advice) -> int:
        """Tell of a finding that follows from a cause, or else is one; and give that cause."""
        cause = follows or self.new(otherwise)
        self.tell(finding, cause, follows=bool(follows))
        return cause


class Cause(Value, frozen=True):
    """One thing that was changed. `consequences` are the first of the findings that have `followed` from it."""

    number: int
    hand: str | None
    findings: tuple[Finding, ...]
    consequences: tuple[Finding, ...] = ()
    followed: int = 0


class Summary:
    """The first causes, for a person to read, in bounded memory."""

    def __init__(self) -> None:
        self._causes: dict[int, Cause] = {}

    def add(self, finding: Finding) -> None:
        number = finding.cause or 0
        cause = self._causes.get(number) or Cause(number, None, ())
        if finding.follows:
            consequences = (*cause.consequences, finding)[:MOST_KEPT_OF_A_CAUSE]
            cause = replace(cause, consequences=consequences, followed=cause.followed + 1)
        else:
            findings = (*cause.findings, finding)[:MOST_KEPT_OF_A_CAUSE]
            cause = replace(cause, findings=findings, hand=cause.hand or finding.hand)
        if cause.findings:
            self._causes[number] = cause
        if len(self._causes) > MOST_CAUSES_KEPT:
            del self._causes[max(self._causes.values(), key=_order).number]

    def causes(self) -> tuple[Cause, ...]:
        return tuple(sorted(self._causes.values(), key=_order))


def _order(cause: Cause) -> tuple[bool, int]:
    """Damage to the log comes before damage to what is made from it."""
    return cause.findings[0].check == "projection", cause.number
