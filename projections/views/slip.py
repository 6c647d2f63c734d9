"""A Cutter's settlement as it is signed for: the record, the cash that was counted, and each Cutter's part in both."""

from collections import Counter
from datetime import datetime

from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value
from cutbook.projections.log.recorder import BEYOND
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
    return [_with_its_counts(reader, row) if row is standing else _uncounted(row) for row in rows]


def answerable_for(reader: Reader, count: TableCount) -> list[str]:
    """The Cutters who held a box between the count before, and this one."""
    earlier = f"""SELECT COALESCE(MAX(position + 0), 0) FROM {COUNTS}
        WHERE tenure = ? AND of_what = 'box' AND position + 0 < ?"""
    sql = f"""SELECT cutter FROM {TENURE_MOVEMENTS} WHERE tenure = ? AND kind <> 'supplement'
        AND position + 0 > ({earlier}) AND position + 0 < ? ORDER BY position"""
    found = reader.database.select(sql, [count.tenure, count.tenure, count.origin, count.origin])
    return list(dict.fromkeys(filter(None, [*(cutter for (cutter,) in found), count.cutter])))


def box_counts(reader: Reader, tenure: str, before: int = BEYOND) -> list[BoxCount]:
    """A gap takes the box as it is found, so no count before one says anything about the cash that is left."""
    gaps = f"""SELECT origin FROM {TENURE_MOVEMENTS} WHERE tenure = ? AND kind = 'found' AND detail = 'gap'
        AND position + 0 < {before} GROUP BY origin HAVING SUM(sign) > 0"""
    sql = f"""SELECT * FROM {COUNTS} WHERE tenure = ? AND of_what = 'box' AND sign = 1 AND position + 0 < {before}
        AND position + 0 > (SELECT COALESCE(MAX(origin), 0) FROM ({gaps}) g) ORDER BY position"""
    return [_box_count(reader, TableCount._make(row)) for row in reader.database.select(sql, [tenure, tenure])]


def _uncounted(row: SettlementRow) -> Slip:
    return Slip(row, [CutterPart(row.cutter or "", cut=row.cut, variance=None)])


def _with_its_counts(reader: Reader, row: SettlementRow) -> Slip:
    sql = f"SELECT * FROM {TENURE_MOVEMENTS} WHERE tenure = ? AND kind <> 'supplement' ORDER BY position, n"
    movements = list(map(TenureMovement._make, reader.database.select(sql, [row.tenure])))
    cuts = Counter[str]()
    for one in movements:
        cuts[one.cutter or ""] += one.cut
    counts = box_counts(reader, row.tenure)

    def part(cutter: str) -> CutterPart:
        own = [one.variance for one in counts if one.held_by == [cutter]]
        return CutterPart(cutter, cut=cuts[cutter], variance=sum(own) if own else None)

    return Slip(row, list(map(part, cuts)), counts, variance=sum(one.variance for one in counts))


def _box_count(reader: Reader, one: TableCount) -> BoxCount:
    return BoxCount(
        at=reader.local(one.at),
        counted_by=[one.entered_by, one.second or ""],
        held_by=answerable_for(reader, one),
        expected=one.expected,
        counted=one.counted,
        variance=one.variance,
    )
