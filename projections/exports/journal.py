"""The books as an hledger journal, with every balance asserted at the end of each day on which it moved."""

from collections.abc import Iterator
from itertools import groupby

from cutbook.projections.books import player_account
from cutbook.projections.log.streams import PAGE
from cutbook.projections.models.postings import POSTINGS, Posting
from cutbook.projections.reader import Reader
from cutbook.projections.reports.accounts import brought_forward, describe, net
from cutbook.projections.reports.report import Period


def account_name(account: str) -> str:
    """Whatever in a player's name hledger would read as syntax is written as in a URL, so no two names merge."""
    top, _, name = account.partition(":")
    if top not in ("players", "mispays"):
        return account

    def plain(index: int, character: str) -> bool:
        if character == " ":
            return 0 < index < len(name) - 1 and name[index - 1] != " "
        return character.isalnum() or character in "-_.'"

    escaped = (c if plain(n, c) else "".join(f"%{byte:02X}" for byte in c.encode()) for n, c in enumerate(name))
    return f"{top}:{''.join(escaped)}"


def journal(reader: Reader, query: Period) -> Iterator[str]:
    currency = reader.site.currency

    def line(account: str, debit: int, asserted: int | None = None) -> str:
        assertion = "" if asserted is None else f" = {currency.in_units(asserted):f} {currency.code}"
        return f"    {account_name(account)}  {currency.in_units(debit):f} {currency.code}{assertion}\n"

    yield f"; Cutbook's books, for gaming days {query.first_day or 'first'} to {query.last_day or 'last'}.\n"
    yield f"; Made {reader.now:%Y-%m-%d %H:%M} UTC.{' Demo data: simulated play.' * reader.site.demo}\n"
    yield f"decimal-mark .\ncommodity 1000.{'0' * currency.decimals} {currency.code}\n"
    held = brought_forward(reader, query)
    if opening := [line(account, -amount) for account, amount in sorted(held.items()) if amount]:
        yield f"\n{query.first_day} brought forward\n{''.join(opening)}"
    for day, postings in groupby(_postings(reader, query), key=lambda posting: posting.day):
        for one in postings:
            hand = reader.standing_hand(one.hand, one.position)
            tags = {"event": one.position, "table": one.table_name, "hand": hand, "bet": one.bet}
            tagged = ", ".join(f"{tag}:{value}" for tag, value in tags.items() if value)
            yield f"\n{day} {describe(one)}  ; {tagged}\n{line(one.debit, one.amount)}{line(one.credit, -one.amount)}"
        moved = net(reader, "day = ?", day)  # summed apart from the entries above, so an assertion checks something
        held.update(moved)
        yield f"\n{day} balances at the end of the day\n" + "".join(line(one, 0, -held[one]) for one in sorted(moved))
    yield from ["\n"] * bool(held) + [f"account {account_name(one)}\n" for one in sorted(held)]
    names = reader.directory.names(one.partition(":")[2] for one in held if one.startswith(("players:", "mispays:")))
    yield from ["\n"] * bool(names) + [
        f"; {account_name(player_account(one))} is {name}\n" for one, name in names.items()
    ]


def _postings(reader: Reader, query: Period) -> Iterator[Posting]:
    last: tuple[str, int, int] = (query.days[0], 0, 0)
    sql = f"""SELECT * FROM {POSTINGS} WHERE (day, position, n) > (?, ?, ?) AND day <= ?
        ORDER BY day, position, n LIMIT ?"""
    while page := list(map(Posting._make, reader.database.select(sql, [*last, query.days[1], PAGE]))):
        yield from page
        last = (page[-1].day, page[-1].position, page[-1].n)
