"""The read models, one to a module. They hold facts; the reports put them into words.

`model` says what one is, and `occurrence` what its folds are given. `timekeeping` and `tenure_limits` notice what no
event states, by way of `lookback`.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import Any

from cutbook.domain.aggregate import Aggregate, Event
from cutbook.domain.money import Currency
from cutbook.domain.record.envelope import Entry
from cutbook.projections.log.derived_table import DerivedTable
from cutbook.projections.log.snapshots import SNAPSHOTS
from cutbook.projections.log.verifications import VERIFICATIONS
from cutbook.projections.models.appearances import APPEARANCES
from cutbook.projections.models.bet_figures import BET_FIGURES
from cutbook.projections.models.cases import CASES
from cutbook.projections.models.closes import CLOSES
from cutbook.projections.models.counts import COUNTS
from cutbook.projections.models.debts import DEBTS
from cutbook.projections.models.drop_steps import DROP_STEPS
from cutbook.projections.models.entries import ENTRIES
from cutbook.projections.models.exceptions import EXCEPTIONS
from cutbook.projections.models.hands import HANDS
from cutbook.projections.models.house_cash import HOUSE_CASH
from cutbook.projections.models.model import Fold, ReadModel
from cutbook.projections.models.occurrence import Occurrences
from cutbook.projections.models.postings import POSTINGS
from cutbook.projections.models.proposals import PROPOSALS
from cutbook.projections.models.results import RESULTS
from cutbook.projections.models.sessions import SESSIONS
from cutbook.projections.models.subtotals import SUBTOTALS
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS
from cutbook.projections.models.tree import TREE

MODELS: list[ReadModel[Any]] = [
    POSTINGS,
    TENURE_MOVEMENTS,
    HANDS,
    BET_FIGURES,
    DEBTS,
    EXCEPTIONS,
    SESSIONS,
    CASES,
    PROPOSALS,
    RESULTS,
    APPEARANCES,
    ENTRIES,
    HOUSE_CASH,
    DROP_STEPS,
    COUNTS,
    CLOSES,
    SUBTOTALS,
    TREE,
]
DERIVED_TABLES: list[DerivedTable[Any]] = [*MODELS, SNAPSHOTS, VERIFICATIONS]


class ModelRows(defaultdict[ReadModel[Any], list[Any]]):
    """Each read model's rows for a stretch of the log, in order."""

    def __init__(self, occurrences: Occurrences) -> None:
        super().__init__(list)
        self._occurrences = occurrences

    def fold(self, entry: Entry, before: Aggregate, after: Aggregate, currency: Currency) -> None:
        """Add an entry's rows, given its aggregate before and after it."""
        for event, happened in self._occurrences.of(entry, before, after, currency):
            for model, fold in _folds_of(type(event)):
                if happened.voids and not model.reversed_by_a_void:
                    continue
                rows = self[model]
                for row in fold(event, happened):
                    rows.append(row._replace(n=rows[-1].n + 1) if rows and rows[-1].position == row.position else row)


@cache
def _folds_of(kind: type[Event]) -> list[tuple[ReadModel[Any], Fold[Any]]]:
    return [(model, fold) for model in MODELS for fold in model.folds_of(kind)]


def of_a_later_release(tables: Iterable[str]) -> str | None:
    """One of a store's tables, if any is a later version of one of these."""
    later = (name for name in tables for ours in DERIVED_TABLES if (ours.version_of(name) or 0) > ours.version)
    return next(later, None)
