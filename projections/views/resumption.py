"""Where late play would take up a session that has closed, and which of the close's figures it replaces."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cutbook.domain.corrections.history import HandHistory
from cutbook.domain.corrections.interrupted import returned_by_void, start_again, was_interrupted
from cutbook.domain.money import Currency
from cutbook.domain.refusal import Refusal
from cutbook.domain.table import commands as c
from cutbook.domain.table import events as e
from cutbook.domain.table.session import Session, decide
from cutbook.projections.log.aggregates import Aggregates
from cutbook.projections.log.application import Log
from cutbook.projections.log.hand_history import history_from
from cutbook.projections.log.recent_hands import recent_entries
from cutbook.projections.log.streams import StreamState

_STARTS_THAT_MAY_BE_STRUCK = 20


class Resumption(NamedTuple):
    """`commands` lead from the `closed` session to `session`. If they start a hand again, that is `interrupted`."""

    closed: StreamState[Session]
    commands: list[c.AnyCommand]
    session: Session
    interrupted: HandHistory | None

    def replaces(self) -> Iterator[str]:
        money = self.session.table.money
        if self.interrupted:
            returned = ", ".join(f"{one.player} {money(one.stake)}" for one in returned_by_void(self.interrupted))
            settles = f", which settles the stakes that it returned: {returned}" if returned else ""
            yield f"Void hand {self.interrupted.name} is played on as hand {self.session.table.hand_name}{settles}."
        for event in self.closed.last.events if self.closed.last else ():
            if isinstance(event, e.CutterSettled):
                split = f"house {money(event.house_share)}, {event.banker} {money(event.banker_share)}"
                yield f"The Cutter's split at the close stands ({split}). Any later cut is split on top of it."
            elif isinstance(event, e.BankPassed):
                took = f"{event.banker} took back {money(event.returned)} at the close"
                yield f"{took}. That goes back in the bank, and what the late play leaves replaces it."


def resumption(
    log: Log, aggregates: Aggregates, table: str, number: int, late: Iterable[str], reason: str
) -> Resumption:
    """`late` are the types of the commands to be entered, in order."""
    site = aggregates.site().state
    site.check_not_void(f"{table}.{number}")
    currency = site.currency
    closed = aggregates.session(table, number, currency)
    if closed.last is None:
        raise Refusal("unknown_session", f"There is no session {table}.{number}.")
    commands: list[c.AnyCommand] = [c.ResumeSession(reason)]
    _, session = decide(closed.state, commands[0])
    history, was = None, closed.state.before_close
    if was and was_interrupted(was, late) and (history := _last_hand(log, closed, currency)):
        try:
            commands += start_again(history, session, reason)
        except Refusal as refusal:
            message = f"Hand {history.name} cannot be played on. Amend it, and enter only what came after. {refusal}"
            raise Refusal(refusal.code, message) from None
    for command in commands[1:]:
        _, session = decide(session, command)
    return Resumption(closed, commands, session, history if session.table.hand else None)


def _last_hand(log: Log, closed: StreamState[Session], currency: Currency) -> HandHistory | None:
    for entry in reversed(recent_entries(log, closed, _STARTS_THAT_MAY_BE_STRUCK)):
        if isinstance(started := entry.events[0], e.HandStarted):
            return history_from(log, started.hand, entry.version, currency)
    return None
