"""The parts of a running Cutbook, for the routes, the console and the command line alike."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from cutbook.api.service.access import Caller, digest_of
from cutbook.api.service.house.site_settings import SiteSettings
from cutbook.api.service.proof.keyring import Keyring
from cutbook.api.service.recording.writer import Clock, Writer, WriteTransaction
from cutbook.api.service.throttle import Lockout
from cutbook.domain.house.site import Site
from cutbook.domain.house.staff import CredentialKind, Staff
from cutbook.projections.log.aggregates import Aggregates
from cutbook.projections.log.application import Log
from cutbook.projections.log.database import Database
from cutbook.projections.projecting.projector import Projector, check_projected
from cutbook.projections.reader import Reader

_QUICK_TO_PROJECT = 2000  # events


def wall_clock() -> datetime:
    return datetime.now(UTC)


class Service:
    """`operator` is the operating-system user, in whose name the service does its own work."""

    def __init__(
        self, database: Database, settings: SiteSettings, keys: Path, operator: Caller, clock: Clock = wall_clock
    ) -> None:
        self.database = database
        self.settings = settings
        self.operator = operator
        self.clock = clock
        self.log = Log(database)
        self.aggregates = Aggregates(self.log)
        self.writer = Writer(self.log, self.aggregates, clock, partial(settings.prepare, operator=operator))
        self.projector = Projector(self.log)
        self.keyring = Keyring(keys)
        self.lockout = Lockout()
        self.signing_stopped: str | None = None  # why, as a server's upkeep last found
        self._staff = Staff()

    def site(self) -> Site:
        """As the store has it. The settings stand in only until there is a store."""
        with self.database.reading():
            stored = self.aggregates.site().state
        self.settings.check_currency(stored)
        return stored if stored.origin else self.settings.over(stored)

    def staff(self) -> Staff:
        with self.database.reading():
            self._staff = staff = self.aggregates.staff().state
        return staff

    def worded(self, text: str) -> str:
        """With today's name for each player's id."""
        with self.reading(read_models=False) as reader:
            return reader.directory.worded(text)

    def identify(self, secret: str, kind: CredentialKind) -> Caller | None:
        return Caller.holding(self.staff(), digest_of(secret), kind, self.clock())

    def recognise(self, secret: str, kind: CredentialKind) -> Caller | None:
        """As `identify`, from memory. It may be out of date, so is only for those who check again."""
        return Caller.holding(self._staff, digest_of(secret), kind, self.clock())

    def is_quick_to_catch_up(self) -> bool:
        """Whether the read models are near enough to the log for the pit to wait for them."""
        return self.projector.lag() <= _QUICK_TO_PROJECT

    @contextmanager
    def reading(self, read_models: bool = True) -> Iterator[Reader]:
        """A snapshot that shows every write acknowledged so far, by any process."""
        target = self.projector.catch_up() if read_models else 0
        with self.database.reading():
            if read_models:
                check_projected(self.log, target)
            yield Reader(self.log, self.site(), self.aggregates, self.clock())

    @contextmanager
    def transaction(self, caller: Caller) -> Iterator[WriteTransaction]:
        """A write by someone who, now that the log's lock is held, may still do what they were let in for."""
        with self.writer.transaction() as transaction:
            transaction.authorise(caller)
            yield transaction

    @contextmanager
    def writing(self, caller: Caller) -> Iterator[tuple[WriteTransaction, Reader]]:
        """For the rarer writes, which decide on the read models too."""
        self.projector.catch_up()  # the bulk of it, before anyone is kept waiting
        with self.transaction(caller) as transaction:
            self.projector.catch_up_under_lock()
            yield transaction, Reader(self.log, transaction.site, self.aggregates, transaction.now)
