"""What really goes into each table's drop box, as someone standing by it would see."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime

from cutbook.domain.table import events as e


@dataclass
class Boxes:
    """`astray` is what has gone from a Cutter's box since it was last settled. The house bears it."""

    went_in: defaultdict[str, list[tuple[datetime, int]]] = field(default_factory=lambda: defaultdict(list))
    astray: Counter[str] = field(default_factory=Counter)
    late_play_awaited: Counter[str] = field(default_factory=Counter)
    _to_take_back: dict[str, tuple[int, int]] = field(default_factory=dict)

    def played(self, table: str, at: datetime, events: tuple[e.TableEvent, ...]) -> None:
        """A strike takes back the whole of the entry before."""
        if isinstance(events[0], e.EntryStruck):
            amount, self.astray[table] = self._to_take_back.pop(table)
            self.put_in(table, at, -amount)
            return
        amount = house_takes(events)
        was_astray = self.astray[table]
        if any(isinstance(event, e.BankPassed) for event in events):
            amount -= self.astray.pop(table, 0)
        self._to_take_back[table] = amount, was_astray
        self.put_in(table, at, amount)

    def put_in(self, table: str, at: datetime, amount: int) -> None:
        self.went_in[table].append((at, amount))

    def between(self, table: str, after: datetime, upto: datetime) -> int:
        return sum(amount for at, amount in self.went_in[table] if after < at <= upto)


def house_takes(events: tuple[e.TableEvent, ...]) -> int:
    fees = sum(event.amount for event in events if isinstance(event, e.HandFeeCharged))
    return fees + sum(event.house_share for event in events if isinstance(event, e.CutterSettled))
