"""The Drop aggregate: what a table's drop box held at one pull, from then until its variance is signed off."""

from collections.abc import Collection
from datetime import date, datetime
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from cutbook.domain.aggregate import Aggregate, Event
from cutbook.domain.money import LARGEST_AMOUNT
from cutbook.domain.names import folded
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Amount, Cash, Value

DROP_NAME = "D[1-9][0-9]{0,8}"
MOST_DENOMINATIONS = 40
MOST_PIECES = 10**6

DropName = Annotated[str, Meta(pattern=f"^{DROP_NAME}$", description="A drop's name, as in D17")]


class DenominationsSet(Event, frozen=True, tag="denominations_set"):
    """The chips, notes and coins that the count room's page lists."""

    denominations: tuple[int, ...]


class CashTally(Value, frozen=True):
    """One person's count. `pieces` has how many there are of each denomination; `loose` is the value of the rest."""

    pieces: Annotated[dict[Amount, Annotated[int, Meta(ge=0, le=MOST_PIECES)]], Meta(max_length=MOST_DENOMINATIONS)]
    loose: Cash = 0

    @property
    def total(self) -> int:
        return self.loose + sum(denomination * number for denomination, number in self.pieces.items())


class DropPulled(Event, frozen=True, tag="drop_pulled"):
    """It holds what went in after the table's pull before it; or, if there is none, after `since`.

    That is the first pull's, and every later one keeps it. It put what was `left_out` in no drop.
    One that was entered late `splits` a drop which had been counted.
    """

    drop: str
    table: str
    pulled: datetime
    gaming_day: date
    shift: str
    since: datetime | None = None
    label: str | None = None
    left_out: int = 0
    splits: str | None = None


class PullWithdrawn(Event, frozen=True, tag="pull_withdrawn"):
    drop: str
    reason: str


class DropTallied(Event, frozen=True, tag="drop_tallied"):
    drop: str
    counter: str
    tally: CashTally


class CountsDiffered(Event, frozen=True, tag="counts_differed"):
    drop: str


class DropCounted(Event, frozen=True, tag="drop_counted"):
    """A recount has no `tolerance`. Its counters may know what is expected, so it is signed off whatever it finds."""

    drop: str
    counted: int
    expected: int
    variance: int
    tolerance: int | None


class DropReworked(Event, frozen=True, tag="drop_reworked"):
    """What was recorded after the count has changed what was `expected`. `change` is that in the variance."""

    drop: str
    expected: int
    change: int


class VarianceSignedOff(Event, frozen=True, tag="variance_signed_off"):
    drop: str
    variance: int
    reason: str


class RecountOrdered(Event, frozen=True, tag="recount_ordered"):
    """It takes back what was `counted`, and the `variance` as that had been booked."""

    drop: str
    counted: int
    variance: int
    reason: str


DropEvent = (
    DropPulled
    | PullWithdrawn
    | DropTallied
    | CountsDiffered
    | DropCounted
    | DropReworked
    | VarianceSignedOff
    | RecountOrdered
)


def needs_sign_off(*, variance: int, tolerance: int | None, signed_for: int | None) -> bool:
    """A signature is for one figure, so it lapses if late play changes that."""
    return (tolerance is None or abs(variance) > tolerance) and variance != signed_for


class Drop(Aggregate, frozen=True):
    """`attempt` numbers the times that two people have set about counting. `count` is as it has been booked."""

    pulled: DropPulled | None = None
    withdrawn: bool = False
    attempt: int = 1
    recounted: bool = False
    tallies: dict[str, CashTally] = {}
    count: DropCounted | None = None
    signed_for: int | None = None

    def evolve(self, event: Event) -> "Drop":
        match event:
            case DropPulled():
                return Drop(event)
            case PullWithdrawn():
                return replace(self, withdrawn=True)
            case DropTallied():
                return replace(self, tallies=self.tallies | {event.counter: event.tally})
            case CountsDiffered() | RecountOrdered():
                return Drop(self.pulled, attempt=self.attempt + 1, recounted=self.recounted or self.count is not None)
            case DropCounted():
                return replace(self, count=event)
            case DropReworked():
                was = self.agreed
                return replace(self, count=replace(was, expected=event.expected, variance=was.variance + event.change))
            case VarianceSignedOff():
                return replace(self, signed_for=event.variance)
        raise TypeError(f"{event.type} does not happen to a drop")

    @property
    def pull(self) -> DropPulled:
        if self.pulled is None:
            raise Refusal("unknown_drop", "There is no such drop.")
        return self.pulled

    @property
    def agreed(self) -> DropCounted:
        if self.count is None:
            raise Refusal("not_counted", f"Drop {self.pull.drop} has not been counted.")
        return self.count

    def withdraw(self, reason: str) -> PullWithdrawn:
        self._check_stands()
        if self.count:
            raise Refusal("already_counted", f"Drop {self.pull.drop} has been counted. Order a recount first.")
        return PullWithdrawn(self.pull.drop, reason)

    def check_may_count(self, counter: str, worked_it: Collection[str]) -> None:
        """`worked_it` are the folded names of those who recorded or cut at its table while it filled."""
        self._check_stands()
        if self.count:
            raise Refusal("already_counted", f"Drop {self.pull.drop} has been counted, by {self._counters}.")
        self._check_had_no_part(counter, worked_it, "count it")

    def take_count(self, counter: str, tally: CashTally, *, expected: int, tolerance: int) -> tuple[DropEvent, ...]:
        """Until the second person has counted, the first may put their own count right."""
        if tally.total > 1000 * LARGEST_AMOUNT:
            raise Refusal("invalid", "That count comes to more than any box holds.", field="pieces")
        name, counted = self.pull.drop, tally.total
        tallied = DropTallied(name, counter, tally)
        other = next((theirs for who, theirs in self.tallies.items() if who != counter), None)
        if other is None:
            return (tallied,)
        if other.total != counted:
            return tallied, CountsDiffered(name)
        allowed = None if self.recounted else tolerance
        return tallied, DropCounted(name, counted, expected=expected, variance=counted - expected, tolerance=allowed)

    def rework(self, *, expected: int) -> DropReworked:
        return DropReworked(self.pull.drop, expected=expected, change=self.agreed.expected - expected)

    def sign_off(self, by: str, reason: str, worked_it: Collection[str], *, expected: int) -> VarianceSignedOff:
        count = self.agreed
        variance = count.counted - expected
        if variance == self.signed_for:
            raise Refusal("already_done", f"The variance of drop {count.drop} has been signed off.")
        if not needs_sign_off(variance=variance, tolerance=count.tolerance, signed_for=self.signed_for):
            raise Refusal("nothing_changes", f"Drop {count.drop} is within the tolerance, and needs no sign-off.")
        if by in self.tallies:
            raise Refusal("own_entry", f"{self._counters} counted this drop, so a third person signs it off.")
        self._check_had_no_part(by, worked_it, "sign it off")
        return VarianceSignedOff(count.drop, variance, reason)

    def order_recount(self, by: str, reason: str) -> RecountOrdered:
        count = self.agreed
        if by in self.tallies:
            raise Refusal("own_entry", f"{self._counters} counted this drop, so a third person orders a recount.")
        return RecountOrdered(count.drop, counted=count.counted, variance=count.variance, reason=reason)

    @property
    def _counters(self) -> str:
        return " and ".join(self.tallies)

    def _check_stands(self) -> None:
        if self.withdrawn:
            raise Refusal("pull_withdrawn", f"The pull of drop {self.pull.drop} has been withdrawn.")

    def _check_had_no_part(self, name: str, worked_it: Collection[str], work: str) -> None:
        if folded(name) in worked_it:
            part = f"{name} recorded or cut at table {self.pull.table} while this box filled"
            raise Refusal("own_entry", f"{part}, so somebody else must {work}.")
