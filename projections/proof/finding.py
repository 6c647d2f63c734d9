"""Something wrong with the record, and where it is."""

from collections.abc import Iterable

from msgspec.structs import replace

from cutbook.domain.money import Currency
from cutbook.domain.parsing import is_printable
from cutbook.domain.record.envelope import Row
from cutbook.domain.values import Value
from cutbook.projections.proof.mismatches import Mismatch


class Finding(Value, frozen=True):
    """`event` is a position in the log.

    In a store, the findings about one thing that was changed share a `cause`, numbered from 1. Those that are only its
    consequences are marked `follows`.
    """

    check: str
    message: str
    event: int | None = None
    name: str | None = None
    table: str | None = None
    hand: str | None = None
    mismatches: tuple[Mismatch, ...] = ()
    cause: int | None = None
    follows: bool = False

    @classmethod
    def at(cls, row: Row, check: str, message: str, hand: str | None = None) -> "Finding":
        kind, _, rest = row.stream.partition("/")
        table = rest.replace("/", ".").partition(".")[0] if kind in ("table", "hand") else None
        return cls(check, message, row.position, row.name, table, rest if kind == "hand" else hand)

    def of(self, mismatches: Iterable[Mismatch]) -> "Finding":
        return replace(self, mismatches=tuple(mismatches))

    def worded(self, currency: Currency) -> "Finding":
        """With its mismatches told in its message. Whoever compares two values need not know the currency."""
        source = {"projection": "the log gives", "days": "the play gives"}.get(self.check, "the rules give")
        told = "; ".join(one.in_words(source, currency) for one in self.mismatches)
        return replace(self, message=", ".join(filter(None, [self.message, told])))

    def __str__(self) -> str:
        """One line, whatever a forger has put in the record."""
        event = f"event {self.event}{f' ({self.name})' if self.name else ''}" if self.event else None
        where = [self.table and f"table {self.table}", self.hand and f"hand {self.hand}", event]
        line = ": ".join(filter(None, [self.check, ", ".join(filter(None, where)), self.message]))
        return line if is_printable(line) else "".join(one if is_printable(one) else ascii(one)[1:-1] for one in line)
