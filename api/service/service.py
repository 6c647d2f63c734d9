"""The parts of a running Cutbook, for the routes, the console and the command line alike."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from cutbook.api.service.access import Caller, Can, digest_of
from cutbook.api.service.house.site_settings import SiteSettings
from cutbook.api.service.proof.keyring import Keyring
from cutbook.api.service.recording.writer import Clock, Head, Writer, WriteTransaction
from cutbook.api.service.throttle import Lockout
from cutbook.domain.house.site import Site
from cutbook.domain.house.staff import CredentialKind, Staff
from cutbook.projections.log.aggregates import Sessions
from cutbook.projections.log.application import Log
from cutbook.projections.log.database import Database
from cutbook.projections.projector import Projector
from cutbook.projections.reader import Reader


def wall_clock() -> datetime:
    return datetime.now(UTC)


class Service:
    """`operator` is the operating-system user, in whose name the service does its own work."""

    def __init__(
        self, database: Database, settings: SiteSettings, keys: Path, operator: Caller, clock: Clock = wall_clock
    ) -> None:
        self.database, self.operator, self.clock = database, operator, clock
        self.log = Log(database)
        self.writer = Writer(self.log, clock, partial(settings.prepare, operator=operator))
        self.projector = Projector(self.log)
        self.keyring = Keyring(keys)
        self.lockout = Lockout()
        self.settings = settings
        self.sessions = Sessions(self.log)
        self._site, self._staff = Head().site, Head().staff

    def site(self) -> Site:
        self._site = self.log.follow(self._site)
        return self.settings.over(self._site.state)

    def staff(self) -> Staff:
        self._staff = folded = self.log.follow(self._staff)
        return folded.state

    def identify(self, secret: str, kind: CredentialKind) -> Caller | None:
        return Caller.holding(self.staff(), digest_of(secret), kind, self.clock())

    def recognise(self, secret: str, kind: CredentialKind) -> Caller | None:
        """As `identify`, from memory. It may be out of date, so is only for writes, which check again."""
        return Caller.holding(self._staff.state, digest_of(secret), kind, self.clock())

    @contextmanager
    def reading(self, caller: Caller, power: Can, projections: bool = True) -> Iterator[Reader]:
        """A snapshot that shows every write acknowledged so far, by any process."""
        caller.require(power)
        if projections:
            self.projector.catch_up()
        with self.database.reading():
            yield Reader(self.log, self.site(), self.sessions, self.clock())

    @contextmanager
    def writing(self, caller: Caller, power: Can) -> Iterator[tuple[WriteTransaction, Reader]]:
        """For the rarer writes, which decide on the projections too."""
        caller.require(power)
        self.projector.catch_up()  # the bulk of it, before anyone is kept waiting
        with self.writer.transaction() as transaction:
            transaction.authorise(caller, power)
            self.projector.catch_up()
            yield transaction, Reader(self.log, transaction.site, self.sessions, transaction.now)

    def close(self) -> None:
        self.database.close()
