"""Approving the terms that tables play on."""

from datetime import date
from typing import Annotated

from msgspec import Meta, field

from cutbook.api.service.access import Caller
from cutbook.api.service.service import Service
from cutbook.domain.house.terms import TermsApproved
from cutbook.domain.names import known_table
from cutbook.domain.values import GameName, Label, Name, Rules, Value


class NewTerms(Value, frozen=True):
    """From their first day, they replace any of the same name. With no `tables`, those are withdrawn."""

    name: Name
    tables: Annotated[tuple[Label, ...], Meta(max_length=500)]
    game: GameName
    rules: Rules = Rules()
    tenure_minutes: Annotated[int, Meta(ge=1, le=100_000)] | None = None
    first_day: Annotated[date, Meta(description="Today, if left out")] | None = field(default=None, name="from")


def approve(service: Service, caller: Caller, new: NewTerms) -> TermsApproved:
    with service.writing(caller) as (transaction, reader):
        site = reader.site
        opened = reader.tables()
        tables = list[str]()
        for name in new.tables:
            tables.append(known_table(name, opened, tables))
        first_day = new.first_day or site.day_of(reader.now)
        asked = TermsApproved(
            new.name, first_day, tuple(dict.fromkeys(tables)), new.game, new.rules, new.tenure_minutes
        )
        approved = site.terms.approve(asked)
        transaction.add_to_site(caller, approved)
    return approved


def call_off(service: Service, caller: Caller, name: str, day: date) -> None:
    with service.writing(caller) as (transaction, reader):
        for terms in reader.site.terms.call_off(name, day):
            transaction.add_to_site(caller, terms)
