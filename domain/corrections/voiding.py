"""Taking back a session that should never have been recorded. It stays in the log, with its postings reversed."""

from collections.abc import Mapping, Sequence

from cutbook.domain.corrections.events import DebtSettled
from cutbook.domain.corrections.state import Corrections
from cutbook.domain.house.sessions import SessionVoided
from cutbook.domain.house.site import Site
from cutbook.domain.refusal import Refusal
from cutbook.domain.table.state import Table


def void_session(
    site: Site, table: Table, corrections: Mapping[str, Corrections], unfinished_cases: Sequence[str], reason: str
) -> SessionVoided:
    """`corrections` are those of its hands, and are reversed with them."""
    name = f"{table.table}.{table.session}"
    if name in site.voided:
        raise Refusal("already_done", f"Session {name} is void already.")
    if table.open:
        raise Refusal("table_open", f"Session {name} is still open. Close the table first.")
    if unfinished_cases:
        raise Refusal("case_open", f"Case {unfinished_cases[0]} is about a hand of this session. Finish it first.")
    for hand, own in corrections.items():
        if own.pending:
            raise Refusal("amendment_pending", f"Hand {hand} has an amendment waiting. Reject it first.")
        if any(isinstance(one, DebtSettled) and one.how == "paid_by_house" for one in own.debt_events):
            message = f"The house has paid a debt on hand {hand}, and a void cannot take that cash back."
            raise Refusal("cash_paid", f"{message} If the session was recorded twice, void the other copy.")
    return SessionVoided(table.table, table.session, reason)
