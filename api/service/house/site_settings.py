"""The settings that describe the site. They found a store; after that, the store has the last word."""

import secrets
from dataclasses import dataclass
from datetime import time

from babel.numbers import get_currency_precision
from msgspec.structs import replace

from cutbook.api.service.access import Caller
from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.domain.house.site import ClockSet, Site, StoreCreated
from cutbook.domain.money import Currency
from cutbook.domain.record.format import FORMAT
from cutbook.domain.record.streams import SITE
from cutbook.domain.refusal import Refusal
from cutbook.projections.log.streams import StreamState


@dataclass(frozen=True)
class ClockChange:
    was: ClockSet
    now: ClockSet

    def __str__(self) -> str:
        return f"The store's clock is now {self.now}. It was {self.was}. This is listed as an exception."


@dataclass(frozen=True)
class SiteSettings:
    """What is not set is as the store remembers it, or the default for a new store."""

    currency: str | None = None
    timezone: str | None = None
    day_starts: time | None = None
    demo: bool = False

    def over(self, site: Site) -> Site:
        """The site as these settings would have it."""
        if self.currency and not site.origin:
            site = replace(site, currency=Currency(self.currency, get_currency_precision(self.currency)))
        day_starts = site.day_starts if self.day_starts is None else self.day_starts
        return replace(site, timezone=self.timezone or site.timezone, day_starts=day_starts)

    def check_currency(self, site: Site) -> None:
        if site.origin and self.currency not in (None, site.currency.code):
            message = f"This store keeps its books in {site.currency.code}, but CUTBOOK_CURRENCY is {self.currency}."
            raise Refusal("wrong_currency", message)

    def check_not_mixed(self, site: Site) -> None:
        """Before play is recorded."""
        if site.origin and site.demo != self.demo:
            kind = "a demo, of simulated play" if site.demo else "a real one"
            raise Refusal("demo_store", f"This store is {kind}. Demo and real play are never mixed.")

    def prepare(self, transaction: WriteTransaction, operator: Caller) -> None:
        """Found the store with the first write, if that has not been done."""
        self.check_currency(transaction.site)
        if not transaction.site.origin:
            site = self.over(transaction.site)
            transaction.head.site = StreamState.starting(SITE, site)  # The first event is dated by its own clock.
            created = StoreCreated(
                format=FORMAT,
                origin=f"cutbook/{'demo-' * self.demo}{secrets.token_hex(12)}",
                currency=site.currency.code,
                decimals=site.currency.decimals,
                timezone=site.timezone,
                day_starts=site.day_starts,
                demo=self.demo,
            )
            transaction.add_to_site(operator, created)


def set_clock(transaction: WriteTransaction, caller: Caller, clock: ClockSet) -> ClockChange | None:
    """Only for an admin, and for what records play: a server as it starts, and an import. It must be announced."""
    was = transaction.site.clock
    if clock == was:
        return None
    transaction.add_to_site(caller, clock)
    return ClockChange(was, clock)
