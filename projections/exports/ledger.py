"""The house's side of each closed day, as one balanced entry for its general ledger."""

import csv
import io
from collections.abc import Iterator
from datetime import date
from itertools import groupby
from typing import NamedTuple

from cutbook.domain.house.day_close import LedgerAccount
from cutbook.domain.money import Currency
from cutbook.domain.values import Value
from cutbook.projections import books
from cutbook.projections.log.database import among
from cutbook.projections.models.debts import DEBTS
from cutbook.projections.models.drop_steps import DROP_STEPS
from cutbook.projections.models.house_cash import HOUSE_CASH
from cutbook.projections.models.postings import POSTINGS
from cutbook.projections.reader import Reader
from cutbook.projections.reports.report import Period


class Heading(NamedTuple):
    """`usual_code` stands until the site gives its own."""

    title: str
    usual_code: str


ACCOUNTS: dict[LedgerAccount, Heading] = {
    "cash_counted": Heading("Cash counted", "assets:cash_counted"),
    "not_yet_counted": Heading("Not yet counted", "assets:not_yet_counted"),
    "over_and_short": Heading("Over and short", "expenses:over_and_short"),
    "owed_to_house": Heading("Owed to the house", "assets:owed_to_house"),
    "cage": Heading("Cash paid or taken at the cage", "assets:cage"),
    "goodwill": Heading("Goodwill", books.GOODWILL),
    "debts_paid": Heading("Debts that the house paid for others", books.HOUSE_PAID),
    "write_offs": Heading("Debts written off", books.WRITE_OFFS),
    "cut": Heading("The house's share of the cut", books.CUT_REVENUE),
    "fees": Heading("Hand fees", books.FEE_REVENUE),
    "gaps": Heading("Revenue not derived from cards", books.GAP_REVENUE),
}
_IN_THE_BOOKS: tuple[LedgerAccount, ...] = ("goodwill", "debts_paid", "write_offs", "cut", "fees", "gaps")
_FROM_THE_BOOKS = {ACCOUNTS[name].usual_code: name for name in _IN_THE_BOOKS}


class LedgerLine(Value, frozen=True):
    """`code` is the site's for the `account`, as it is today. One of `debit` and `credit` is 0."""

    day: date
    account: LedgerAccount
    code: str
    debit: int
    credit: int
    memo: str


class _Debit(NamedTuple):
    day: str
    account: LedgerAccount
    amount: int
    detail: str = ""


def ledger(reader: Reader, period: Period) -> list[LedgerLine]:
    days = (period.days[0], min(period.days[1], str(reader.site.closed_through or "")))
    found = sorted((*_of_the_books(reader, days), *_of_the_cash(reader, days), *_of_the_count(reader, days)))
    lines = []
    for day, of_the_day in groupby(found, key=lambda one: one.day):
        debits = list(of_the_day)
        # An amendment whose cash was right, or a cut mispaid, says that the house had cash which no drop expects.
        debits.append(_Debit(day, "over_and_short", -sum(one.amount for one in debits), "explained by corrections"))
        debits.sort(key=lambda one: (list(ACCOUNTS).index(one.account), one.detail))
        for (account, detail), alike in groupby(debits, key=lambda one: (one.account, one.detail)):
            if amount := sum(one.amount for one in alike):
                title, usual_code = ACCOUNTS[account]
                code = reader.site.account_codes.get(account, usual_code)
                memo = f"{title}, {detail}" if detail else title
                lines.append(LedgerLine(date.fromisoformat(day), account, code, max(amount, 0), max(-amount, 0), memo))
    return lines


def ledger_csv(lines: list[LedgerLine], currency: Currency) -> bytes:
    """It is for a ledger's importer, so has no byte-order mark."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["date", "account", "debit", "credit", "memo"])
    for one in lines:
        writer.writerow(
            [one.day, one.code, *(f"{currency.in_units(side):f}" for side in (one.debit, one.credit)), one.memo]
        )
    return text.getvalue().encode()


def _of_the_books(reader: Reader, days: tuple[str, str]) -> Iterator[_Debit]:
    (debited, names), (credited, _) = among("debit", _FROM_THE_BOOKS), among("credit", _FROM_THE_BOOKS)
    sql = f"""SELECT day, debit, credit, SUM(amount) FROM {POSTINGS}
        WHERE day BETWEEN ? AND ? AND ({debited} OR {credited}) GROUP BY 1, 2, 3"""
    for day, debit, credit, amount in reader.database.select(sql, [*days, *names, *names]):
        sides = ((debit, amount), (credit, -amount))
        yield from (_Debit(day, _FROM_THE_BOOKS[name], own) for name, own in sides if name in _FROM_THE_BOOKS)
    # Revenue follows the cash of a mispay, so that part of a debt is not in the books until it is settled.
    sql = f"""SELECT day, SUM(settled + mispaid - gap) FROM {DEBTS}
        WHERE day BETWEEN ? AND ? AND player IS NULL GROUP BY 1"""
    yield from (_Debit(day, "owed_to_house", amount) for day, amount in reader.database.select(sql, days))


def _of_the_cash(reader: Reader, days: tuple[str, str]) -> Iterator[_Debit]:
    tables, names = among("table_name", ["", *reader.tables()])
    sql = f"""SELECT day, place, kind, SUM(amount) FROM {HOUSE_CASH}
        WHERE {tables} AND day BETWEEN ? AND ? GROUP BY 1, 2, 3"""
    for day, place, kind, amount in reader.database.select(sql, [*names, *days]):
        yield _Debit(day, "cage" if place == "cage" else "not_yet_counted", amount)
        if kind == "box_variance":
            yield _Debit(day, "over_and_short", -amount, "in Cutters' boxes")


def _of_the_count(reader: Reader, days: tuple[str, str]) -> Iterator[_Debit]:
    sql = f"""SELECT day, own_day, SUM(cash_booked), SUM(variance_booked) FROM {DROP_STEPS}
        WHERE day BETWEEN ? AND ? GROUP BY 1, 2"""
    for day, own_day, cash, variance in reader.database.select(sql, days):
        back = "" if own_day == day else f"for {own_day}"
        yield _Debit(day, "cash_counted", cash, back)
        yield _Debit(day, "not_yet_counted", variance - cash, back)
        yield _Debit(day, "over_and_short", -variance, f"in drops {back}".strip())
