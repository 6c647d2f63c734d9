"""Simulated play, fed to a server or a store."""

from datetime import datetime
from heapq import merge
from itertools import islice

from cutbook.api.service.recording.recorder import Recorder
from cutbook.api.service.recording.submission import Submission, without_envelope
from cutbook.api.service.service import Service
from cutbook.domain.parsing import encode
from cutbook.ops.simulation.room import endless
from cutbook.ops.simulation.table import SimulatedTable


def bodies(name: str, number: int, count: int) -> list[bytes]:
    return [encode(command) for command in islice(endless(name, number), count)]


def record_night(service: Service, tables: list[SimulatedTable], hands: int, start: datetime) -> None:
    """Each command has a key, as it would over HTTP."""
    with service.writer.transaction() as transaction:
        recorder = Recorder(transaction)
        for command in merge(*(table.night(hands, start) for table in tables), key=lambda one: one.at or start):
            table = command.table or ""
            key = f"{tables[0].random.getrandbits(128):032x}"
            recorder.record(Submission(service.operator, table, (without_envelope(command, table, None),), key))
