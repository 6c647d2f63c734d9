"""What is still owed, and the part of it that is mispays."""

from collections import defaultdict
from datetime import date
from typing import Annotated

from msgspec import Meta

from cutbook.domain.corrections.cash import HOUSE
from cutbook.domain.corrections.debts import Account, accounts_from, open_debts
from cutbook.domain.names import folded
from cutbook.domain.values import Label, Name
from cutbook.projections.models.debts import DEBTS, DebtMovement
from cutbook.projections.models.exception_record import ExceptionRecord
from cutbook.projections.models.exceptions import EXCEPTIONS
from cutbook.projections.players import people
from cutbook.projections.reader import Reader
from cutbook.projections.reports.exceptions import detail
from cutbook.projections.reports.report import Money, Period, Query, ReportDefinition, ReportRow, shift_label
from cutbook.projections.views.words import THE_HOUSE


class OwedQuery(Query, frozen=True):
    table: Label | None = None
    player: Annotated[Name, Meta(description="The debtor or the creditor")] | None = None


class OwedRow(ReportRow, frozen=True):
    """`player` is the party other than the banker, by whom the debt is settled; it is null for the house."""

    hand: str
    debtor: str
    creditor: str
    amount: Money
    cause: str
    since: date
    player: str | None


class MispayRow(ReportRow, frozen=True):
    """`overpaid` is what the player owes the banker; it is negative if the player is owed."""

    gaming_day: date
    hand: str | None
    bet: str | None
    overpaid: Money
    detail: str


def owed(reader: Reader, query: OwedQuery) -> list[OwedRow]:
    rows = []
    for hand, movements in _unsettled(reader, query, "player", "gap - settled").items():
        accounts = accounts_from(one.move for one in movements)
        for debt in open_debts(accounts, movements[0].banker):
            account, since = accounts[debt.player], _since([one for one in movements if one.player == debt.player])
            rows.append(
                OwedRow(
                    shift=shift_label(reader, query, since.position),
                    hand=hand,
                    debtor=debt.debtor or THE_HOUSE,
                    creditor=debt.creditor or THE_HOUSE,
                    amount=debt.amount,
                    cause=_cause(account, amended=bool(reader.corrections(hand).state.amendments)),
                    since=date.fromisoformat(since.day),
                    player=debt.player,
                )
            )
    wanted = {*people.all_named(reader, query.player), folded(query.player)} if query.player else None
    return [row for row in sorted(rows, key=lambda row: row.since) if _is_asked_for(row, query, wanted)]


def _cause(account: Account, *, amended: bool) -> str:
    mispaid = sum(account.mispays.values())
    if mispaid == account.overpaid or not amended:
        return "mispay"
    return "mispay and amendment" if mispaid else "amendment"


def _is_asked_for(row: OwedRow, query: OwedQuery, players: set[str] | None) -> bool:
    return (
        str(row.since) >= query.days[0]
        and (query.table is None or folded(query.table) == folded(row.hand.partition(".")[0]))
        and (players is None or row.debtor in players or row.creditor in players)
    )


def _since(movements: list[DebtMovement]) -> DebtMovement:
    """That by which the account last ceased to be square."""
    since, overpaid = movements[0], 0
    for one in movements:
        since, overpaid = since if overpaid else one, overpaid + one.gap - one.settled
    return since


def open_mispays(reader: Reader, query: Query) -> list[MispayRow]:
    sql = f"""SELECT * FROM {EXCEPTIONS}
        WHERE hand = ? AND kind IN ('mispay', 'mispay_corrected') AND sign = 1 AND day || '' <= ? ORDER BY position"""
    found = []
    for hand, movements in _unsettled(reader, query, "player, bet", "mispaid").items():
        mispays = {
            one.bet: one for one in map(ExceptionRecord._make, reader.database.select(sql, [hand, query.days[1]]))
        }
        accounts = accounts_from(one.move for one in movements if one.player is not HOUSE)
        found += [
            (mispays[bet], amount)
            for one in accounts.values()
            for bet, amount in one.open_mispays.items()
            if bet in mispays
        ]
    return [
        MispayRow(
            date.fromisoformat(one.day),
            one.hand,
            one.bet,
            overpaid=amount,
            detail=detail(reader, one),
            shift=query.label(one.shift),
        )
        for one, amount in sorted(found, key=lambda pair: pair[0].position)
        if one.day >= query.days[0]
    ]


def tables_with_open_mispays(reader: Reader) -> frozenset[str]:
    """In any session, and whether it is a player or the house that is concerned."""
    return frozenset(
        movements[0].table_name
        for movements in _unsettled(reader, Period(), "player, bet", "mispaid").values()
        if any(account.open_mispays for account in accounts_from(one.move for one in movements).values())
    )


def _unsettled(reader: Reader, period: Period, parts: str, figure: str) -> dict[str, list[DebtMovement]]:
    """By hand, the movements up to the period's end of each hand in which the figure has not come to nothing."""
    sql = f"""SELECT * FROM {DEBTS} WHERE day <= ? AND hand IN (
        SELECT hand FROM {DEBTS} WHERE day <= ? GROUP BY hand, {parts} HAVING SUM({figure}) <> 0)
        ORDER BY position, n"""
    by_hand = defaultdict(list)
    for one in map(DebtMovement._make, reader.database.select(sql, [period.days[1]] * 2)):
        if reader.standing_hand(one.hand, one.position):
            by_hand[one.hand].append(one)
    return by_hand


OWED = ReportDefinition(
    "Owed",
    OwedQuery,
    OwedRow,
    owed,
    "The debts still open at the period's end, the oldest first.",
    total="amount",
    shifts="labelled",
)
MISPAYS = ReportDefinition(
    "Open mispays",
    Query,
    MispayRow,
    open_mispays,
    "Those still open at the period's end.",
    total="overpaid",
    shifts="labelled",
)
