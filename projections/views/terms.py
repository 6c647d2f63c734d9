"""Every set of terms that has been approved, with the days for which it holds."""

from datetime import date, datetime
from operator import attrgetter
from typing import Literal

from msgspec.structs import asdict, replace

from cutbook.domain.games import GAMES
from cutbook.domain.house.site import ONE_DAY
from cutbook.domain.house.terms import TermsApproved
from cutbook.domain.money import Currency
from cutbook.domain.record.envelope import read
from cutbook.domain.record.streams import SITE
from cutbook.domain.values import GameName, Rules, Value
from cutbook.projections.reader import Reader
from cutbook.projections.views.words import counted, rules_in_words

_content = attrgetter("name", "tables", "game", "rules", "tenure_minutes")


class DatedTerms(Value, frozen=True):
    """`last_day` is null until later terms replace them. Those that are replaced before they begin are `past`."""

    name: str
    status: Literal["in_force", "to_come", "past"]
    first_day: date
    last_day: date | None
    tables: tuple[str, ...]
    game: GameName
    rules: Rules
    tenure_minutes: int | None
    words: str
    approved_by: str
    approved: datetime


class TermsList(Value, frozen=True):
    """The latest come first. `without_terms` are the tables that have been opened, and have none today."""

    terms: list[DatedTerms]
    without_terms: list[str]


def terms_list(reader: Reader) -> TermsList:
    today = reader.site.day_of(reader.now)
    replaced_on = dict[str, date]()
    listed = []
    for body in map(read, reader.log.back_through(SITE, (TermsApproved,))):
        if isinstance(terms := body.event, TermsApproved) and body.stamp:
            ends = replaced_on.get(terms.name)
            replaced_on[terms.name] = min(terms.first_day, ends or date.max)
            is_past = ends is not None and ends <= max(today, terms.first_day)
            dated = DatedTerms(
                **asdict(terms),
                status="past" if is_past else "to_come" if terms.first_day > today else "in_force",
                last_day=ends - ONE_DAY if ends else None,
                words=terms_in_words(terms, reader.site.currency),
                approved_by=body.stamp.by,
                approved=body.stamp.recorded.astimezone(reader.site.zone),
            )
            if terms.tables:
                listed.append(dated)
    without = [table for table in reader.tables() if not reader.site.terms.of_table(table, today)]
    return TermsList(_joined(listed), without)


def _joined(listed: list[DatedTerms]) -> list[DatedTerms]:
    """Terms to come that only go on as before, as when a change is called off, are one with those before."""
    rows = list[DatedTerms]()
    for one in listed:
        for later in [row for row in rows if row.status == "to_come" and row.first_day - ONE_DAY == one.last_day]:
            if one.status != "past" and _content(later) == _content(one):
                rows.remove(later)
                one = replace(one, last_day=later.last_day)
        rows.append(one)
    return rows


def terms_in_words(terms: TermsApproved, currency: Currency) -> str:
    minutes = terms.tenure_minutes
    limit = f" A banker holds the bank for {counted(minutes, 'minute')} at most." if minutes else ""
    return f"{GAMES[terms.game].title}: {rules_in_words(terms.rules, currency)}{limit}"
