"""A card room to test in: a real service on a real store, with a clock that the test sets."""

import io
from contextlib import contextmanager
from datetime import UTC, datetime

import msgspec
import pytest

from cutbook.api.service.access import Caller
from cutbook.api.service.corrections import amending
from cutbook.api.service.house.site_settings import SiteSettings
from cutbook.api.service.imports.files.reading import read_play
from cutbook.api.service.imports.importing import import_play
from cutbook.api.service.imports.options import Options
from cutbook.api.service.recording.late_play import record_late
from cutbook.api.service.recording.recorder import Recorder
from cutbook.api.service.recording.submission import Submission
from cutbook.domain.corrections.amendments import Proposal
from cutbook.domain.corrections.change import Change
from cutbook.domain.corrections.settling import Settling
from cutbook.domain.parsing import convert
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import Command
from cutbook.ops.bootstrap import open_service
from cutbook.ops.settings import Settings
from cutbook.ops.simulation.clock import SettableClock
from cutbook.projections.projecting.rebuilding import rebuild
from cutbook.projections.proof.verifier import verify
from cutbook.projections.reports import REPORTS
from cutbook.projections.views import live, replay
from cutbook.projections.views.what_if import what_if

ROLES = ("clerk", "supervisor", "auditor", "controller", "admin", "reader", "cage", "cutter", "counter")
CLERK, SUPERVISOR, AUDITOR, CONTROLLER, ADMIN = (Caller(role, role, "api") for role in ROLES[:5])
OTHER_SUPERVISOR = Caller("relief", "supervisor", "api")
NOON = datetime(2026, 3, 10, 12, tzinfo=UTC)


@contextmanager
def refused(code, words=""):
    with pytest.raises(Refusal) as caught:
        yield
    assert (caught.value.code, words in caught.value.message) == (code, True), caught.value.message


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def of_type(events, kind):
    return [event for event in plain(events) if event["type"] == kind]


class Room:
    def __init__(self, service, clock, database):
        self.service, self.clock, self.database = service, clock, database

    def play(self, *commands, by=CLERK, table="M1", key=None, second=None, version=None, late=None):
        """Record commands, or lists of them, as one batch; and give the events."""
        flat = [one for command in commands for one in (command if isinstance(command, list) else [command])]
        typed = tuple(convert(one, Command) if isinstance(one, dict) else one for one in flat)
        submission = Submission(by, table, typed, key, second, None if version is None else [version])
        with self.service.writer.transaction() as transaction:
            if late:
                return record_late(transaction, submission, late, "offline").recorded.events
            return Recorder(transaction, [submission]).record(submission).recorded.events

    def reading(self):
        return self.service.reading()

    def report(self, name, **query):
        with self.reading() as reader:
            asked = {"from" if key == "start" else key: value for key, value in query.items()}
            return REPORTS[name].make(reader, convert(asked, REPORTS[name].query))

    def balances(self):
        return {row.account: row.closing for row in self.report("trial-balance").rows if row.closing}

    def table(self, name="M1"):
        with self.reading() as reader:
            return reader.latest_session(name).state.table

    def live(self, name="M1"):
        with self.reading() as reader:
            return live.live_table(reader, name)

    def replay(self, name="M1.1.1"):
        with self.reading() as reader:
            return replay.replay_of(reader, name)

    def words(self, name="M1.1.1"):
        return "\n".join(replay.in_words(self.replay(name), self.service.site().currency))

    def what_if(self, name="M1.1.1", **change):
        with self.reading() as reader:
            return what_if(reader, name, convert(change, Change))

    def propose(self, name="M1.1.1", by=AUDITOR, cash_was_right=False, **change):
        proposal = Proposal(convert(change, Change), "seen on camera", cash_was_right)
        return amending.propose(self.service, by, name, proposal).number

    def amend(self, name="M1.1.1", **change):
        return amending.approve(self.service, SUPERVISOR, name, self.propose(name, **change))

    def owed(self, **query):
        return [(row.debtor, row.creditor, row.amount) for row in self.report("owed", **query).rows]

    def settle(self, player, how="paid", name="M1.1.1", by=OTHER_SUPERVISOR, **part):
        return amending.settle_debt(self.service, by, name, Settling(player, how, "at the cage", **part))

    def take(self, data, name="play.csv", dry_run=False, **options):
        """Import a file; and give the summary, and each line's outcome."""
        outcomes = []
        file = io.BytesIO(data.encode() if isinstance(data, str) else data)
        lines = read_play(file, name, self.service.site(), Options(**options))
        return import_play(self.service, self.service.operator, lines, dry_run, outcomes.append), outcomes

    def rebuild(self):
        rebuild(self.service.database)

    def findings(self, *kept):
        found = []
        verify(self.service.database, found.append, kept)
        return found


@contextmanager
def open_room(database, folder, **site):
    clock = SettableClock(NOON)
    with open_service(Settings(database, folder / "keys", SiteSettings(**site)), "write", clock) as service:
        yield Room(service, clock, database)
