"""Something wrong with the record, and where it is."""

from cutbook.domain.record.envelope import Row
from cutbook.domain.values import Value


class Finding(Value, frozen=True):
    """`event` is a position in the log."""

    check: str
    message: str
    event: int | None = None
    name: str | None = None
    table: str | None = None
    hand: str | None = None

    @classmethod
    def at(cls, row: Row, check: str, message: str, hand: str | None = None) -> "Finding":
        kind, _, rest = row.stream.partition("/")
        table = rest.replace("/", ".").partition(".")[0] if kind in ("table", "hand") else None
        return cls(check, message, row.position, row.name, table, rest if kind == "hand" else hand)

    def __str__(self) -> str:
        event = f"event {self.event}{f' ({self.name})' if self.name else ''}" if self.event else None
        where = [self.table and f"table {self.table}", self.hand and f"hand {self.hand}", event]
        return ": ".join(filter(None, [self.check, ", ".join(filter(None, where)), self.message]))
