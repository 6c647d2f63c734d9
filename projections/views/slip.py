"""A Cutter's settlement as it is signed for: the record, the cash that was counted, and each Cutter's part in both."""

from collections import Counter
from datetime import datetime

from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value
from cutbook.projections.models.counts import COUNTS, TableCount
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS, TenureMovement
from cutbook.projections.reader import Reader
from cutbook.projections.reports.tenures import SettlementRow, TenureQuery, settlements


class CutterPart(Value, frozen=True):
    """`variance` was found by counts of a box that only they had held. It is null if there was no such count."""

    cutter: str
    cut: int
    variance: int | None


class BoxCount(Value, frozen=True):
    at: datetime
    counted_by: list[str]
    held_by: list[str]
    expected: int
    counted: int
    variance: int


class Slip(Value, frozen=True):
    """`variance` is what all the counts found. The house bears it, so it is in what goes `into_the_drop`."""

    settlement: SettlementRow
    cutters: list[CutterPart]
    counts: list[BoxCount] = []
    variance: int = 0

    @property
    def cash(self) -> int:
        return self.settlement.cut + self.variance

    @property
    def into_the_drop(self) -> int:
        return self.settlement.house_share + self.variance


def slips(reader: Reader, tenure: str) -> list[Slip]:
    if not (rows := settlements(reader, TenureQuery(tenure=tenure))):
        raise Refusal("not_found", "There is no settlement for that tenure.")
    of_the_box = [row for row in rows if row.status != "supplement"]
    standing = of_the_box[-1] if of_the_box and of_the_box[-1].status != "struck" else None
    return [
        _with_its_counts(reader, row) if row is standing else Slip(row, [CutterPart(row.cutter or "", row.cut, None)])
        for row in rows
    ]


def answerable_for(reader: Reader, count: TableCount) -> list[str]:
    """The Cutters who held a box between the count before, and this one."""
    earlier = f"""SELECT COALESCE(MAX(position + 0), 0) FROM {COUNTS}
        WHERE tenure = ? AND of_what = 'box' AND position + 0 < ?"""
    sql = f"""SELECT cutter FROM {TENURE_MOVEMENTS} WHERE tenure = ? AND kind <> 'supplement'
        AND position + 0 > ({earlier}) AND position + 0 < ? ORDER BY position"""
    found = reader.database.select(sql, [count.tenure, count.tenure, count.origin, count.origin])
    return list(dict.fromkeys(filter(None, [*(cutter for (cutter,) in found), count.cutter])))


def _with_its_counts(reader: Reader, row: SettlementRow) -> Slip:
    sql = f"SELECT * FROM {TENURE_MOVEMENTS} WHERE tenure = ? AND kind <> 'supplement' ORDER BY position, n"
    movements = list(map(TenureMovement._make, reader.database.select(sql, [row.tenure])))
    cuts = Counter[str]()
    for one in movements:
        cuts[one.cutter or ""] += one.cut
    # A gap takes the box as it is found, so no earlier count says anything about the cash that is left.
    since = max((one.position for one in movements if one.kind == "found" and one.detail == "gap"), default=0)
    sql = f"SELECT * FROM {COUNTS} WHERE tenure = ? AND of_what = 'box' AND sign = 1 ORDER BY position"
    found = map(TableCount._make, reader.database.select(sql, [row.tenure]))
    counts = [_box_count(reader, one) for one in found if one.position > since]

    def part(cutter: str) -> CutterPart:
        own = [one.variance for one in counts if one.held_by == [cutter]]
        return CutterPart(cutter, cut=cuts[cutter], variance=sum(own) if own else None)

    return Slip(row, list(map(part, cuts)), counts, variance=sum(one.variance for one in counts))


def _box_count(reader: Reader, one: TableCount) -> BoxCount:
    people, figures = [one.entered_by, one.second or ""], (one.expected, one.counted, one.variance)
    return BoxCount(reader.local(one.at), people, answerable_for(reader, one), *figures)
