"""The terms that a controller has approved for each table, and the departures from them."""

from datetime import date
from itertools import dropwhile
from typing import Literal

from msgspec.structs import asdict, replace

from cutbook.domain.aggregate import Event
from cutbook.domain.games import GAMES
from cutbook.domain.names import folded
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.events import TableOpened
from cutbook.domain.values import GameName, Rules, Value

DepartureKind = Literal["other_terms", "cutter_not_on_staff", "staff_in_seat", "barred_player", "barred_namesake"]


class TermsApproved(Event, frozen=True, tag="terms_approved"):
    """From `first_day` on, it replaces all that was approved before under its name. No `tables` withdraws them."""

    name: str
    first_day: date
    tables: tuple[str, ...]
    game: GameName
    rules: Rules
    tenure_minutes: int | None

    def same_as(self, other: "TermsApproved") -> bool:
        return self == replace(other, first_day=self.first_day)


class RuleDeparture(Value, frozen=True):
    rule: str
    used: int | bool | str | None
    approved: int | bool | str | None


class DepartureNoted(Event, frozen=True, tag="departure_noted"):
    """`who` is the player or the Cutter. For other terms, `terms` are the table's nearest, if it has any."""

    table: str
    session: int
    kind: DepartureKind
    who: str | None = None
    terms: str | None = None
    differences: tuple[RuleDeparture, ...] = ()


class TermsBook(Value, frozen=True):
    approved: tuple[TermsApproved, ...] = ()

    def after(self, event: TermsApproved) -> "TermsBook":
        return TermsBook((*self.approved, event))

    def applies_on(self, day: date) -> bool:
        """Play from before the first terms departs from nothing."""
        return any(one.first_day <= day for one in self.approved)

    def in_force(self, day: date) -> list[TermsApproved]:
        latest = {folded(one.name): one for one in self.approved if one.first_day <= day}
        return [one for one in latest.values() if one.tables]

    def of_table(self, table: str, day: date) -> list[TermsApproved]:
        return [one for one in self.in_force(day) if table.lower() in map(str.lower, one.tables)]

    @property
    def tables(self) -> list[str]:
        """The latest spelling of a name comes first."""
        return list(dict.fromkeys(table for one in reversed(self.approved) for table in one.tables))

    @property
    def limits_tenures(self) -> bool:
        return any(one.tenure_minutes for one in self.approved)

    def approve(self, terms: TermsApproved) -> TermsApproved:
        if not 1970 <= terms.first_day.year < 3000:
            raise Refusal("invalid", "Terms begin on a day from 1970 to 2999.", field="from")
        earlier = [one for one in self.approved if folded(one.name) == folded(terms.name)]
        if not (terms.tables or earlier):
            raise Refusal("invalid", "Name the tables that use these terms.", field="tables")
        name = earlier[0].name if earlier else " ".join(terms.name.split())
        terms = replace(terms, name=name, rules=GAMES[terms.game].rules.own_rules(terms.rules))
        if earlier[-1:] == [terms]:
            raise Refusal("already_done", f"{name} has just been approved so.")
        return terms

    def call_off(self, name: str, day: date) -> list[TermsApproved]:
        """What to approve so that the terms before that day go on, and any later changes stand."""
        standing = list[TermsApproved]()
        for one in (one for one in self.approved if one.name == name):
            standing = [*(earlier for earlier in standing if earlier.first_day < one.first_day), one]
        before, after = ([one for one in standing if (one.first_day < day) == early] for early in (True, False))
        if not after or after[0].first_day != day:
            raise Refusal("not_found", f"No change to {name} is to come on {day}.")
        going_on = replace(before[-1], first_day=day) if before else replace(after[0], tables=())
        return [going_on, *dropwhile(after[0].same_as, after)]

    def departure_of(self, opened: TableOpened, day: date) -> DepartureNoted | None:
        nearest = self._nearest(opened, day)
        differences = _differences(opened, nearest) if nearest else ()
        if nearest and not differences:
            return None
        return DepartureNoted(
            opened.table,
            opened.session,
            "other_terms",
            terms=nearest.name if nearest else None,
            differences=differences,
        )

    def tenure_minutes(self, opened: TableOpened, day: date) -> int | None:
        """A table that opens on other terms does not shed its limit."""
        nearest = self._nearest(opened, day)
        return nearest.tenure_minutes if nearest else None

    def _nearest(self, opened: TableOpened, day: date) -> TermsApproved | None:
        def distance(terms: TermsApproved) -> tuple[bool, int]:
            return terms.game != opened.game, len(_differences(opened, terms))

        return min(self.of_table(opened.table, day), key=distance, default=None)


def _differences(opened: TableOpened, terms: TermsApproved) -> tuple[RuleDeparture, ...]:
    if opened.game != terms.game:
        return (RuleDeparture("game", opened.game, terms.game),)
    used, approved = asdict(opened.rules), asdict(terms.rules)
    return tuple(RuleDeparture(rule, used[rule], approved[rule]) for rule in used if used[rule] != approved[rule])
