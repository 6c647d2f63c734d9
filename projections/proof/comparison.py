"""Comparing the read models, the snapshots and the register with what the log gives."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from cutbook.domain.money import Currency
from cutbook.domain.record.envelope import FORGED
from cutbook.domain.record.streams import PLAYERS
from cutbook.projections.log.aggregates import Aggregates
from cutbook.projections.log.application import Log, key_of
from cutbook.projections.log.database import Unavailable
from cutbook.projections.log.recorder import BEYOND
from cutbook.projections.log.snapshots import SNAPSHOTS, Snapshots
from cutbook.projections.log.streams import PAGE
from cutbook.projections.models import MODELS, ModelRows
from cutbook.projections.models.bet_figures import BET_FIGURES
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrences
from cutbook.projections.models.postings import POSTINGS
from cutbook.projections.models.subtotals import SUBTOTALS, Subtotals
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS
from cutbook.projections.models.tree import TREE
from cutbook.projections.projecting.projector import projected
from cutbook.projections.proof.blame import Blame
from cutbook.projections.proof.causes import Advice, Causes
from cutbook.projections.proof.finding import Finding
from cutbook.projections.proof.mismatches import mismatches
from cutbook.projections.proof.register_check import RegisterCheck
from cutbook.projections.proof.walk import WalkedEntry

# Columns whose names mean money elsewhere: thousandths of the minor unit, and a count of bets.
_NOT_MONEY = {TENURE_MOVEMENTS.name: {"expected"}, BET_FIGURES.name: {"staked"}}


def not_yet_made(log: Log) -> list[ReadModel[Any]]:
    """The read models that will be made from the start before anyone reads them, as after an earlier release."""
    tables = log.database.tables()
    tracking = log.recorder.tracking() if "tracking" in tables else {}
    untracked = [model for model in MODELS if str(model) not in tracking]
    return [
        model
        for model in untracked
        if str(model) not in tables or log.database.select(f"SELECT 1 FROM {model} LIMIT 1")
    ]


def all_have_reached(log: Log) -> int:
    """The position up to which every read model claims to have its rows."""
    tables = log.database.tables()
    if "tracking" not in tables or any(tables.get(str(model)) != model.columns for model in MODELS):
        return 0
    return projected(log)


class Comparison:
    """The read models may lag the log, so only what they claim to have reached is expected of them."""

    def __init__(self, log: Log, causes: Causes, blame: Blame, after: int) -> None:
        self._log, self._database, self._causes, self._blame = log, log.database, causes, blame
        self._tables = log.database.tables()
        self._tracking = log.recorder.tracking() if "tracking" in self._tables else {}
        unmade = not_yet_made(log)
        made = [model for model in MODELS if model not in unmade]
        self._models = [model for model in made if self._tables.get(str(model)) == model.columns]
        self._keys: set[tuple[int, str]] = set()
        self._done = after or -BEYOND
        self._tree_differs = False
        self._subtotals = Subtotals(log.database, after)
        self._runs: dict[ReadModel[Any], int | None] = {}  # the cause of each model's latest row, if that differed
        self.expected = ModelRows(Occurrences(log))
        self._register = RegisterCheck(log, self._tables)
        broken = [str(model) for model in made if model not in self._models]
        for table in broken if "tracking" in self._tables else ["tracking"]:
            finding = Finding("projection", f"the table {table} is missing, or its columns were changed")
            causes.report(finding, None, Advice.MIGRATE)

    def compare_if_due(self, walked: WalkedEntry) -> None:
        """Also notes the entry's key: were that column changed, a retry would be recorded twice."""
        if (entry := walked.entry) and (key := key_of(entry)):
            self._keys.add((entry.position, key))
        if entry and entry.stream == PLAYERS:
            self._register.expect(entry)
        if walked.rows and (position := walked.rows[-1].position) - max(self._done, 0) >= PAGE:
            self.compare(position)

    def finish(self, size: int) -> None:
        cut_short = self._blame.for_short_log(with_gaps=False)
        if (reached := max(self._tracking.values(), default=0)) > size:
            message = f"the read models had read {reached} events, but the log has {size}: its end has been removed"
            cut_short = self._causes.report(Finding("projection", message, size + 1), cut_short, Advice.RESTORE)
        self.compare(size)
        for finding in self._register.findings(size, BEYOND):
            self._causes.report(finding, cut_short, Advice.REGISTER)
        for model in self._models:
            first, count = self._database.select(
                f"SELECT MIN(position), COUNT(*) FROM {model} WHERE position > ?", [size]
            )[0]
            if count:
                finding = Finding("projection", f"{model.name} has {count} rows for events beyond the log", first)
                self._causes.report(finding, cut_short, Advice.REBUILD)

    def compare(self, upto: int) -> None:
        self.expected[SUBTOTALS] = self._subtotals.upto(upto, self.expected[POSTINGS])
        for model in self._models:
            stored = model.stored(self._database, self._done, upto)
            reached = self._tracking.get(str(model), 0)
            expected = [row for row in self.expected[model] if row.position <= reached]
            if stored != expected:
                self._report_rows(model, list(map(model.row._make, stored)), expected)
            elif stored:
                self._runs[model] = None
        sql = """SELECT notification_id, idempotency_key FROM events
            WHERE notification_id > ? AND notification_id <= ? AND idempotency_key || '' IS NOT NULL"""
        stored_keys = set(self._database.select(sql, [self._done, upto]))
        for position in sorted({position for position, _ in self._keys ^ stored_keys}):
            finding = Finding("keys", "the idempotency key beside it is not the one in it", position)
            self._causes.report(finding, self._blame.between(position, position), Advice.RESTORE)
        for finding in self._register.findings(self._done, upto):
            self._causes.report(finding, self._blame.for_rows_of(finding.event or 0), Advice.REGISTER)
        self._done, self._keys = upto, set()
        self.expected.clear()

    def _report_rows(self, model: ReadModel[Any], stored: list[Any], expected: list[Any]) -> None:
        """Unless the log's own damage explains them, rows that differ one after another have one cause."""
        for position, finding in _differences(model.name, stored, expected):
            if finding is None:
                self._runs[model] = None
            elif model is TREE:  # One changed event changes the tree from there on, so it is said once.
                if not self._tree_differs:
                    self._causes.report(finding, self._blame.between(-BEYOND, position), Advice.REBUILD)
                self._tree_differs = True
            elif cause := self._explaining(model, position):
                self._causes.tell(finding, cause, follows=True)
            else:
                self._runs[model] = self._causes.report(finding, self._runs.get(model), Advice.REBUILD)

    def _explaining(self, model: ReadModel[Any], position: int) -> int | None:
        return self._blame.between(-BEYOND, position) if model is SUBTOTALS else self._blame.for_rows_of(position)

    def compare_snapshots(self, currency: Currency) -> None:
        if self._tables.get(str(SNAPSHOTS)) != SNAPSHOTS.columns:
            return
        snapshots = Snapshots(self._database, self._log.still_has)
        for (stream,) in self._database.select(f"SELECT stream FROM {SNAPSHOTS} ORDER BY 1"):
            for snapshot in snapshots.stored(str(stream)):
                try:
                    holds = snapshot == Aggregates(self._log).of_stream(stream, currency, snapshot.version)
                except Unavailable:
                    raise
                except FORGED:
                    holds = False
                if not holds:
                    message = f"the snapshot of {stream} is not what its events give"
                    finding = Finding("projection", message, snapshot.position)
                    self._causes.report(finding, self._blame.for_stream(stream), Advice.REBUILD)


def _differences(model: str, stored: list[Any], expected: list[Any]) -> Iterator[tuple[int, Finding | None]]:
    """The position of each row, in order, and what is wrong with the row."""
    found, due = ({(row.position, row.n): row._asdict() for row in rows} for rows in (stored, expected))
    name = f"the read model of {model.replace('_', ' ')}"
    for key, row in sorted((found | due).items(), key=lambda item: (item[0][0], str(item[0][1]))):
        at = partial(Finding, "projection", event=key[0], table=row.get("table_name"), hand=row.get("hand"))
        if key not in found:
            yield key[0], at(f"{name} lacks a row that the log gives")
        elif key not in due:
            yield key[0], at(f"{name} has a row that the log does not give")
        else:
            wrong = list(mismatches(found[key], row, not_money=_NOT_MONEY.get(model, ())))
            yield key[0], at(f"in {name}").of(wrong) if wrong else None
