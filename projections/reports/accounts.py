"""The trial balance, and the statement of a player or of any other account."""

from collections import Counter
from collections.abc import Iterator
from datetime import date, datetime
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from cutbook.domain.house.site import ONE_DAY
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Name
from cutbook.projections.books import HOUSE_PAID, player_account
from cutbook.projections.log.database import among
from cutbook.projections.models.postings import POSTINGS, Posting
from cutbook.projections.models.subtotals import held_through
from cutbook.projections.players import people
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import Balance, Money, Period, Query, ReportDefinition, ReportRow, where
from cutbook.projections.reports.spellings import near_players

_POSTED_BY = {
    "debt_settled": "debt written off",
    "debt_changed": "waiver reversed",
    "gap_recorded": "gap in the record",
}


class TrialBalanceRow(ReportRow, frozen=True):
    account: str
    opening: Money
    debits: Money
    credits: Money
    closing: Money


class StatementQuery(Query, frozen=True):
    player: Name | None = None
    account: Annotated[str, Meta(max_length=200, description="In place of a player")] | None = None


class StatementRow(ReportRow, frozen=True):
    """`event` is the position in the log of the event behind the entry.

    A player's statement ends with what they have left `on_the_table`: a bank that they hold, or unsettled stakes.
    """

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
    on_the_table: Balance | None = None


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


def brought_forward(reader: Reader, period: Period) -> Counter[str]:
    """What each account holds as a period begins."""
    held = Counter[str]()
    if period.first_day and period.first_day > date.min:
        for holding, amount in held_through(reader.log, str(period.first_day - ONE_DAY)).items():
            held[holding.account] += amount
    return held


def trial_balance(reader: Reader, query: Query) -> list[TrialBalanceRow]:
    opening = Counter[str]() if query.shift else brought_forward(reader, query)
    debits, credits = movements(reader, *where(query.days, shift=query.shift))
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
    """A player's takes in all of their ids and spellings. An account's is of that one alone."""
    if bool(query.player) == bool(query.account):
        raise Refusal("invalid", "A statement needs a player, or else an account.")
    accounts, players = [query.account or ""], []
    if query.player:
        players = people.recorded_as(reader, [people.as_recorded_or_meant(reader, query.player)]) or [query.player]
        accounts = list(map(player_account, players))
    elif accounts[0].startswith(player_account("")):
        players = [accounts[0].partition(":")[2]]
    (debit, names), (credit, _) = among("debit", accounts), among("credit", accounts)
    touching, names = f"({debit} OR {credit})", names * 2
    if players:
        touching, names = f"{touching} AND {among('player', players)[0]}", [*names, *players]
    if query.shift:
        touching, names = f"{touching} AND shift = ?", [*names, query.shift]
    held = Counter[str]() if query.shift else brought_forward(reader, query)
    balance = sum(held[account] for account in accounts)
    rows = []
    if balance and query.first_day:
        rows.append(_line_with_no_posting(query.first_day, "brought forward", amount=balance, balance=balance))
    sql = f"SELECT * FROM {POSTINGS} WHERE day BETWEEN ? AND ? AND {touching} ORDER BY day, position, n"
    for one in map(Posting._make, reader.database.select(sql, [*query.days, *names])):
        amount, other = (one.amount, one.debit) if one.credit in accounts else (-one.amount, one.credit)
        balance += amount
        rows.append(
            StatementRow(
                gaming_day=date.fromisoformat(one.day),
                at=reader.local(one.at),
                table=one.table_name or None,
                hand=reader.standing_hand(one.hand, one.position),
                event=one.position,
                what=describe(one),
                bet=one.bet,
                other_account=other,
                amount=amount,
                balance=balance,
            )
        )
    if players and not query.shift:
        rows += _on_the_table(reader, query, players, balance)
    return rows


def _on_the_table(reader: Reader, query: Period, players: list[str], balance: int) -> Iterator[StatementRow]:
    """At the period's end. None of it is in the balance, since none of it has been taken back."""
    money, with_it = reader.site.currency.spoken, balance
    day = min(query.last_day or date.max, reader.site.open_day(reader.now))
    for (account, owner), amount in sorted(held_through(reader.log, query.days[1]).items()):
        if owner in players:
            with_it += amount
            what = f"still {'staked' if account.startswith('stakes:') else 'in the bank'}"
            what += f": {money(amount)}, which would make the balance {money(with_it)}"
            line = _line_with_no_posting(day, what, amount=0, balance=balance)
            yield replace(line, table=account.partition(":")[2], other_account=account, on_the_table=amount)


def _line_with_no_posting(day: date, what: str, *, amount: int, balance: int) -> StatementRow:
    return StatementRow(
        day,
        at=None,
        table=None,
        hand=None,
        event=None,
        what=what,
        bet=None,
        other_account=None,
        amount=amount,
        balance=balance,
    )


def describe(posting: Posting) -> str:
    stake = posting.kind == "bet_paid" and posting.debit.startswith("stakes:")
    what = "winning stake kept" if stake else _POSTED_BY.get(posting.kind, posting.kind.replace("_", " "))
    if posting.kind == "debt_changed" and posting.bet:
        what = "mispay closed"
    elif posting.kind == "debt_settled" and HOUSE_PAID in (posting.debit, posting.credit):
        what = "debt paid by the house"
    if posting.voids:
        return f"void session of {posting.voids}: {what}"
    return f"struck: {what}" if posting.amount < 0 else what


def _of_a_shift(reader: Reader, query: Query) -> str:
    return "For a shift, nothing is brought forward." * bool(query.shift or query.by)


def _whose(reader: Reader, query: StatementQuery) -> str:
    return " ".join(filter(None, [query.player and people.coverage(reader, query.player), _of_a_shift(reader, query)]))


TRIAL_BALANCE = ReportDefinition(
    "Trial balance",
    Query,
    TrialBalanceRow,
    trial_balance,
    "A balance is the money that the account holds: its credits less its debits. All balances sum to nothing.",
    about=_of_a_shift,
)
STATEMENT = ReportDefinition(
    "Statement",
    StatementQuery,
    StatementRow,
    statement,
    "A player's balance is what they have taken from the tables, less what they have put on them.",
    total="amount",
    about=_whose,
    near_names=near_players,
)
