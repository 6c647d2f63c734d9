"""Opening a table: on its approved terms, or on rules that are typed."""

from fastapi import APIRouter, Response
from msgspec.structs import replace

from cutbook.api.console.addresses import go
from cutbook.api.console.terms import rules_in
from cutbook.api.console.visits import Recording, Visit
from cutbook.api.service.recording.submission import Submission
from cutbook.api.web.context import note
from cutbook.domain.games import GAMES
from cutbook.domain.house.staff import Staff
from cutbook.domain.house.terms import TermsApproved
from cutbook.domain.names import known_table
from cutbook.domain.parsing import convert
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.commands import OpenTable
from cutbook.domain.values import Label
from cutbook.projections.reader import Reader
from cutbook.projections.views.terms import terms_in_words

router = APIRouter()


def cutters_of(staff: Staff) -> list[str]:
    """Those who are likely to cut, with any whose role it is first."""
    roles = ("cutter", "clerk", "supervisor")
    members = [one for one in staff.members.values() if one.active and one.role in roles]
    return [one.name for one in sorted(members, key=lambda one: (roles.index(one.role), one.name.casefold()))]


def _on_offer(reader: Reader) -> dict[str, tuple[str, TermsApproved]]:
    """Each table with each of its terms. The key names the very approval, in case it is replaced meanwhile."""
    book, opened = reader.site.terms, reader.tables()
    in_force = book.in_force(reader.site.day_of(reader.now))
    pairs = ((known_table(table, opened, book.tables), terms) for terms in in_force for table in terms.tables)
    return {
        f"{table} {book.approved.index(terms)}": (table, terms)
        for table, terms in sorted(pairs, key=lambda pair: pair[0])
    }


@router.get("/floor/open")
def open_form(visit: Recording) -> Response:
    """A table opens again as it last was, unless that is changed."""
    with visit.service.reading(read_models=False) as reader:
        name = convert(visit.text("table"), Label) if visit.text("table") else ""
        offered = _on_offer(reader)
        return visit.show(
            "open-table",
            last=reader.latest_session(name).state.table,
            has_terms=reader.site.terms.applies_on(reader.site.day_of(reader.now)),
            offered={key: one for key, one in offered.items() if not reader.latest_session(one[0]).state.table.open},
            in_words=terms_in_words,
            cutters=cutters_of(visit.service.staff()),
        )


@router.post("/floor/open")
def open_table(visit: Recording) -> Response:
    table, command = _on_its_terms(visit) if visit.text("terms") else _as_typed(visit)
    note(visit.request, table=table)
    member = visit.service.staff().named(command.cutter or "")
    cutter = (member.name if member else command.cutter) if GAMES[command.game].rules.needs_cutter else None
    opening = Submission(visit.caller, table, (OpenTable(command.game, cutter, command.rules),), second=visit.second())
    try:
        visit.record(opening)
    except Refusal as refusal:
        if refusal.code != "second_person_needed" or "asks_for_a_supervisor" in visit.form:
            raise
        stale = "The terms, the staff or a policy have changed since this page was made. Reload it, and choose again."
        raise Refusal(refusal.code, f"{refusal.message} {stale}") from None
    return go(f"/pit/{table}")


def _on_its_terms(visit: Visit) -> tuple[str, OpenTable]:
    with visit.service.reading(read_models=False) as reader:
        if (chosen := _on_offer(reader).get(visit.text("terms"))) is None:
            raise Refusal("table_moved_on", "Those terms have just been changed. Reload this page, and choose again.")
    table, terms = chosen
    command = visit.read(OpenTable, game=terms.game, rules=None, at=None, key=None)
    return table, replace(command, rules=terms.rules)


def _as_typed(visit: Visit) -> tuple[str, OpenTable]:
    rules, command = rules_in(visit), visit.read(OpenTable, rules=None, at=None, key=None)
    if command.table is None:
        raise Refusal("invalid", "Give the table a name, such as M1.")
    with visit.service.reading(read_models=False) as reader:  # Play goes on even if the read models are behind.
        table = known_table(command.table, reader.tables(), reader.site.terms.tables)
    return table, replace(command, rules=rules)
