"""How the settings and what a store remembers are reconciled."""

import secrets
from dataclasses import dataclass
from datetime import time

from msgspec.structs import replace

from cutbook.api.service.access import Caller
from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.domain.house.site import FORMAT, ClockSet, Site, StoreCreated
from cutbook.domain.record.envelope import SITE
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.application import StreamState


@dataclass(frozen=True)
class SiteSettings:
    """What is not set is as the store remembers it, or the default for a new store."""

    currency: str | None = None
    timezone: str | None = None
    day_starts: time | None = None
    demo: bool = False

    def over(self, site: Site) -> Site:
        if site.origin and self.currency not in (None, site.currency):
            message = f"This store keeps its books in {site.currency}, but CUTBOOK_CURRENCY is {self.currency}."
            raise Refusal("wrong_currency", message)
        return replace(
            site,
            currency=self.currency or site.currency,
            timezone=self.timezone or site.timezone,
            day_starts=site.day_starts if self.day_starts is None else self.day_starts,
        )

    def check_not_mixed(self, site: Site) -> None:
        """Before play is recorded."""
        if site.origin and site.demo != self.demo:
            kind = "a demo, of simulated play" if site.demo else "a real one"
            raise Refusal("demo_store", f"This store is {kind}. Demo and real play are never mixed.")

    def prepare(self, transaction: WriteTransaction, operator: Caller) -> None:
        stored, wanted = transaction.site, self.over(transaction.site)
        if not stored.origin:
            origin = f"cutbook/{'demo-' * self.demo}{secrets.token_hex(12)}"
            transaction.head.site = StreamState(SITE, wanted)  # so that the first event is dated by its own clock
            created = StoreCreated(FORMAT, origin, wanted.currency, wanted.timezone, wanted.day_starts, self.demo)
            transaction.add_to_site(operator, created)
        elif wanted != stored:
            transaction.add_to_site(operator, ClockSet(wanted.timezone, wanted.day_starts))
