"""The trial balance, and the statement of a player or of any other account."""

from collections import Counter
from datetime import date, datetime
from typing import Annotated

from msgspec import Meta

from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Name, Value
from cutbook.projections.books import player_account
from cutbook.projections.models.postings import POSTINGS, Posting
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import Balance, Money, Query, ReportDefinition, where


class TrialBalanceRow(Value, frozen=True):
    account: str
    opening: Money
    debits: Money
    credits: Money
    closing: Money


class StatementQuery(Query, frozen=True):
    player: Name | None = None
    account: Annotated[str, Meta(max_length=200, description="In place of a player")] | None = None


class StatementRow(Value, frozen=True):
    """`event` is the position in the log of the event behind the entry."""

    gaming_day: date
    at: datetime | None
    table: str | None
    hand: str | None
    event: int | None
    what: str
    bet: str | None
    other_account: str | None
    amount: Money
    balance: Balance


def movements(reader: Reader, condition: str, parameters: list[object]) -> tuple[Counter[str], Counter[str]]:
    """The debits and the credits of each account."""
    debits, credits = Counter[str](), Counter[str]()
    sql = f"SELECT debit, credit, SUM(amount) FROM {POSTINGS} WHERE {condition} GROUP BY debit, credit"
    for debit, credit, amount in reader.database.select(sql, parameters):
        debits[debit] += amount
        credits[credit] += amount
    return debits, credits


def net(reader: Reader, condition: str, *parameters: object) -> Counter[str]:
    """What each account gains by the postings that meet a condition."""
    debits, held = movements(reader, condition, list(parameters))
    held.subtract(debits)
    return held


def trial_balance(reader: Reader, query: Query) -> list[TrialBalanceRow]:
    opening = net(reader, "day < ?", query.days[0])
    debits, credits = movements(reader, *where(query.days))
    rows = [
        TrialBalanceRow(
            name,
            opening=opening[name],
            debits=debits[name],
            credits=credits[name],
            closing=opening[name] + credits[name] - debits[name],
        )
        for name in sorted({*opening, *debits, *credits})
    ]
    return [row for row in rows if row.opening or row.debits or row.credits]


def statement(reader: Reader, query: StatementQuery) -> list[StatementRow]:
    account = player_account(query.player) if query.player else query.account
    if account is None or (query.player and query.account):
        raise Refusal("invalid", "A statement needs a player, or else an account.")
    touching, names = "? IN (debit, credit)", [account]
    if account.startswith(player_account("")):
        touching, names = f"{touching} AND player = ?", [account, account.partition(":")[2]]
    balance = net(reader, f"day < ? AND {touching}", query.days[0], *names)[account]
    rows = []
    if balance and query.first_day:
        rows.append(
            StatementRow(
                query.first_day, None, None, None, None, "brought forward", None, None, amount=balance, balance=balance
            )
        )
    sql = f"SELECT * FROM {POSTINGS} WHERE day BETWEEN ? AND ? AND {touching} ORDER BY day, position, n"
    for one in map(Posting._make, reader.database.select(sql, [*query.days, *names])):
        amount, other = (one.amount, one.debit) if one.credit == account else (-one.amount, one.credit)
        balance += amount
        when = (date.fromisoformat(one.day), reader.local(one.at))
        rows.append(
            StatementRow(
                *when,
                one.table_name,
                one.hand,
                one.position,
                describe(one),
                one.bet,
                other,
                amount=amount,
                balance=balance,
            )
        )
    return rows


def describe(posting: Posting) -> str:
    stake = posting.kind == "bet_paid" and posting.debit.startswith("stakes:")
    what = "winning stake kept" if stake else posting.kind.replace("_", " ")
    return f"struck: {what}" if posting.amount < 0 else what


TRIAL_BALANCE = ReportDefinition(
    "Trial balance",
    Query,
    TrialBalanceRow,
    trial_balance,
    "A balance is the money that the account holds: its credits less its debits. All balances sum to nothing.",
)
STATEMENT = ReportDefinition(
    "Statement",
    StatementQuery,
    StatementRow,
    statement,
    "A player's balance is what they have taken from the tables, less what they have put on them.",
    total="amount",
)
