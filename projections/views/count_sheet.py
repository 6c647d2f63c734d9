"""One drop: who pulled it, how far its count has got and, only once that is agreed, the figures."""

from collections import Counter
from datetime import date, datetime

from cutbook.domain.house import drops
from cutbook.domain.money import Currency
from cutbook.domain.record.envelope import Entry
from cutbook.domain.values import Value
from cutbook.projections.drop_boxes import EVER, DropBoxes, DropStatus, StandingDrop
from cutbook.projections.reader import Reader
from cutbook.projections.reports.drops import drop_row
from cutbook.projections.views.slip import box_counts
from cutbook.projections.views.words import over_or_short


class DropPart(Value, frozen=True):
    """What went in under one Cutter, or under none. `other` is the house's debts, and what gaps gave.

    The `house_share` is with whoever settled it, and a `box_variance` with whoever held the box when it went astray.
    """

    cutter: str | None
    house_share: int
    hand_fees: int
    box_variance: int
    other: int
    total: int


class DropHistoryLine(Value, frozen=True):
    at: datetime
    entered_by: str
    words: str


class DropFigures(Value, frozen=True):
    """`tallies` are by counter. `booked_on` is the count's gaming day, if the drop's own had closed.

    What is `expected` may have changed since the count. A recount has no `tolerance`.
    """

    expected: int
    expected_when_counted: int
    counted: int
    variance: int
    tolerance: int | None
    booked_on: date | None
    tallies: dict[str, drops.CashTally]
    parts: list[DropPart]


class CountSheet(Value, frozen=True):
    """It holds what was played after `since`. `status` is null if its pull was withdrawn.

    Until two counts agree there are no `figures`, and `counted_by` has whoever has counted in this `attempt`.
    """

    drop: str
    table: str
    gaming_day: date
    shift: str
    label: str | None
    since: datetime | None
    pulled: datetime
    pulled_by: list[str]
    status: DropStatus | None
    attempt: int
    counted_by: list[str]
    signed_off_by: str | None
    history: list[DropHistoryLine]
    figures: DropFigures | None


def count_sheet(reader: Reader, name: str, *, with_figures: bool) -> CountSheet:
    current = reader.drop(name)
    boxes = DropBoxes(reader.database)
    zone = reader.site.zone
    drop = current.state
    pull = current.state.pull
    entries = list(reader.log.stream(current.stream))
    standing = None if drop.withdrawn else boxes.drop(name)
    status = standing.status if standing else None
    with_figures = with_figures and drop.count is not None
    signers = [entry.stamp.by for entry in entries if isinstance(entry.events[0], drops.VarianceSignedOff)]
    return CountSheet(
        drop=name,
        table=pull.table,
        gaming_day=pull.gaming_day,
        shift=pull.shift,
        label=pull.label,
        since=reader.local(standing.span.after) if standing and standing.span.after != EVER else None,
        pulled=pull.pulled.astimezone(zone),
        pulled_by=[entries[0].stamp.by, entries[0].stamp.second or ""],
        status="counted" if drop.count and not with_figures else status,
        attempt=drop.attempt,
        counted_by=list(drop.tallies),
        signed_off_by=signers[-1] if with_figures and status == "signed_off" else None,
        history=[
            DropHistoryLine(entry.stamp.recorded.astimezone(zone), entry.stamp.by, _told(reader, entry, with_figures))
            for entry in entries[1:]
            if with_figures or not drop.count
        ],
        figures=_figures(reader, standing, drop, entries) if standing and with_figures else None,
    )


def _figures(reader: Reader, standing: StandingDrop, drop: drops.Drop, entries: list[Entry]) -> DropFigures:
    boxes = DropBoxes(reader.database)
    counts = [event for entry in entries for event in entry.events if isinstance(event, drops.DropCounted)]
    amounts = Counter[tuple[str | None, str]]()
    for one in boxes.contents(standing.span):
        amounts[one.cutter, one.kind] += one.amount
        for count in box_counts(reader, one.tenure or "", one.position) if one.kind == "box_variance" else ():
            variance = -count.variance if one.undoes else count.variance
            amounts[one.cutter, one.kind] -= variance
            amounts[" or ".join(count.held_by), one.kind] += variance
    parts = [
        DropPart(
            cutter,
            house_share=amounts[cutter, "house_share"],
            hand_fees=amounts[cutter, "hand_fee"],
            box_variance=amounts[cutter, "box_variance"],
            other=amounts[cutter, "debt"] + amounts[cutter, "gap"],
            total=sum(amount for (whose, _), amount in amounts.items() if whose == cutter),
        )
        for cutter in dict.fromkeys(cutter for cutter, _ in amounts)
    ]
    return DropFigures(
        expected=standing.expected,
        expected_when_counted=counts[-1].expected,
        counted=drop.agreed.counted,
        variance=drop.agreed.counted - standing.expected,
        tolerance=drop.agreed.tolerance,
        booked_on=drop_row(reader, standing).booked_on,
        tallies=drop.tallies,
        parts=parts,
    )


def _told(reader: Reader, entry: Entry, with_figures: bool) -> str:
    """No figure, nor a reason that may hold one, while the drop is being counted."""
    if isinstance(first := entry.events[0], drops.PullWithdrawn):
        return f"The pull is withdrawn: {first.reason}"
    what, figures = _step_in_words(entry, reader.site.currency)
    return f"{what}: {figures}" if with_figures else what


def _step_in_words(entry: Entry, currency: Currency) -> tuple[str, str]:
    match event := entry.events[0]:
        case drops.DropTallied():
            differed = isinstance(entry.events[-1], drops.CountsDiffered)
            return "Counted, and the two counts differed" if differed else "Counted", currency.spoken(event.tally.total)
        case drops.DropReworked():
            return "Worked out again, with what was recorded since", f"{currency.spoken(event.expected)} expected"
        case drops.VarianceSignedOff():
            return "Signed off", f"{over_or_short(event.variance, currency)}. {event.reason}"
        case drops.RecountOrdered():
            return "Recount ordered", event.reason
    raise TypeError(f"{event.type} has no words")
