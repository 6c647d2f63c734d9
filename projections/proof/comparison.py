"""Comparing the read models and the snapshots with what the log gives."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from cutbook.domain.money import Currency
from cutbook.domain.record.envelope import FORGED, Entry
from cutbook.projections.log.aggregates import Aggregates
from cutbook.projections.log.application import Log, key_of
from cutbook.projections.log.database import Unavailable
from cutbook.projections.log.recorder import BEYOND
from cutbook.projections.log.snapshots import SNAPSHOTS, Snapshots
from cutbook.projections.log.streams import PAGE
from cutbook.projections.models import MODELS, ModelRows
from cutbook.projections.models.model import ReadModel
from cutbook.projections.models.occurrence import Occurrences
from cutbook.projections.models.tree import TREE
from cutbook.projections.proof.finding import Finding

_ADVICE = "`cutbook rebuild` makes the read models again from the log"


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


class Comparison:
    """The read models may lag the log, so only what they claim to have reached is expected of them."""

    def __init__(self, log: Log, findings: list[Finding]) -> None:
        self._log, self._database, self._findings = log, log.database, findings
        self._tables = log.database.tables()
        self._tracking = log.recorder.tracking() if "tracking" in self._tables else {}
        unmade = not_yet_made(log)
        made = [model for model in MODELS if model not in unmade]
        self._models = [model for model in made if self._tables.get(str(model)) == model.columns]
        self._keys: set[tuple[int, str]] = set()
        self._done, self._tree_differs = -BEYOND, False
        self.expected = ModelRows(Occurrences(log))
        broken = [str(model) for model in made if model not in self._models]
        for table in broken if "tracking" in self._tables else ["tracking"]:
            self._fail(f"the table {table} is missing, or its columns were changed; `cutbook migrate` makes it again")

    def compare_if_due(self, entry: Entry) -> None:
        """Also notes the entry's key: were that column changed, a retry would be recorded twice."""
        position = entry.rows[-1].position
        if key := key_of(entry):
            self._keys.add((entry.position, key))
        if position - max(self._done, 0) >= PAGE:
            self._compare(position)

    def finish(self, size: int, currency: Currency) -> None:
        self._compare(size)
        if (reached := max(self._tracking.values(), default=0)) > size:
            message = f"the read models had read {reached} events, but the log has {size}: its end has been removed"
            self._fail(message, size + 1)
        for model in self._models:
            first, count = self._database.select(
                f"SELECT MIN(position), COUNT(*) FROM {model} WHERE position > ?", [size]
            )[0]
            if count:
                self._fail(f"{model.name} has {count} rows for events beyond the log", first)
        if self._tables.get(str(SNAPSHOTS)) == SNAPSHOTS.columns:
            self._compare_snapshots(currency)

    def _compare(self, upto: int) -> None:
        for model in self._models:
            stored, reached = model.stored(self._database, self._done, upto), self._tracking.get(str(model), 0)
            expected = [row for row in self.expected[model] if row.position <= reached]
            if stored != expected:
                differences = _differences(model.name, stored, expected)
                if model is TREE:  # One changed event changes the tree from there on, so it is said once.
                    differences, self._tree_differs = islice(differences, int(not self._tree_differs)), True
                self._findings.extend(differences)
        sql = """SELECT notification_id, idempotency_key FROM events
            WHERE notification_id > ? AND notification_id <= ? AND idempotency_key || '' IS NOT NULL"""
        stored_keys = set(self._database.select(sql, [self._done, upto]))
        for position in sorted({position for position, _ in self._keys ^ stored_keys}):
            self._findings.append(Finding("keys", "the idempotency key beside it is not the one in it", position))
        self._done, self._keys = upto, set()
        self.expected.clear()

    def _compare_snapshots(self, currency: Currency) -> None:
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
                    advice = "run `cutbook rebuild`, and then restart the servers, which may have loaded it"
                    self._fail(f"the snapshot of {stream} is not what its events give; {advice}", snapshot.position)

    def _fail(self, message: str, position: int | None = None) -> None:
        self._findings.append(Finding("projection", message, position))


def _differences(model: str, stored: list[Any], expected: list[Any]) -> Iterator[Finding]:
    found, due = ({(row.position, row.n): row._asdict() for row in rows} for rows in (stored, expected))
    for key, row in (found | due).items():
        if key not in found:
            problem = "lacks a row that the log gives"
        elif key not in due:
            problem = "has a row that the log does not give"
        else:
            wrong = {name: value for name, value in found[key].items() if value != row[name]}
            problem = ", ".join(
                f"has {name} {value!r} where the log gives {row[name]!r}" for name, value in wrong.items()
            )
        if problem:
            message = f"{model} {problem}; {_ADVICE}"
            yield Finding("projection", message, row["position"], None, row.get("table_name"), row.get("hand"))
