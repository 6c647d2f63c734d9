"""What is owed on a hand, how it came to be, and what an amendment would do to it."""

from collections.abc import Iterator
from datetime import datetime
from typing import Literal

from msgspec.structs import replace

from cutbook.domain.aggregate import Event
from cutbook.domain.corrections.cash import unrecorded_in_bank
from cutbook.domain.corrections.debts import Account, Debt, accounts_of, debt, open_debts
from cutbook.domain.corrections.events import AmendmentApproved, DebtChanged, DebtSettled, MispayFound, MispaySettled
from cutbook.domain.corrections.hand_file import HandFile
from cutbook.domain.house.site import Site
from cutbook.domain.table.state import Table
from cutbook.domain.values import Value
from cutbook.projections.models.tenure_movements import TENURE_MOVEMENTS
from cutbook.projections.reader import Reader
from cutbook.projections.views.words import SETTLED, THE_HOUSE, who_owes_whom

_CASH_WAS_RIGHT = (
    "The cash was right: only the keying was wrong.",
    "A bank or box that is still in play stays as it was keyed. The hand's page will say how to put a bank right.",
)


class Owed(Value, frozen=True):
    """`player` is the party other than the banker, by whom the debt is settled; it is null for the house."""

    player: str | None
    debtor: str
    creditor: str
    amount: int
    words: str


class DebtStep(Value, frozen=True):
    """Something that was settled, closed or reversed."""

    at: datetime
    entered_by: str
    words: str


class Mispay(Value, frozen=True):
    """A mispay is `closed` once an amendment, or another mispay, has left nothing of it owed."""

    bet: str
    player: str
    due: int
    paid: int
    cut: int | None
    status: Literal["open", "repaid", "written_off", "paid_by_house", "closed"]
    settled_by: str | None


def owed_on(opening: Table, debts: list[Debt]) -> list[Owed]:
    return [
        Owed(one.player, one.debtor or THE_HOUSE, one.creditor or THE_HOUSE, one.amount, _owes(opening, one))
        for one in debts
    ]


def debt_steps(site: Site, file: HandFile) -> list[DebtStep]:
    return [
        DebtStep(entry.stamp.at.astimezone(site.zone), entry.stamp.by, line)
        for entry in file.entries
        for event in entry.events
        for line in _in_words(file.played.opening, event)
    ]


def bank_notice(reader: Reader, file: HandFile) -> str | None:
    """While the hand's bank is still in play, and a correction has shown that the table's figure for it is wrong."""
    opening = file.played.opening
    more = unrecorded_in_bank(file.played, file.corrections)
    if not more:
        return None
    now = reader.latest_session(file.played.name.partition(".")[0]).state.table
    if not now.banker or (now.session, now.tenure) != (opening.session, opening.tenure):
        return None
    sql = f"SELECT 1 FROM {TENURE_MOVEMENTS} WHERE tenure = ? AND kind = 'found' AND position + 0 > ?"
    if reader.database.select(sql, [now.tenure_name, file.history.steps[0].entry.position]):
        return None  # It has been restated since, or found afresh after a gap.
    wrong = f"{now.banker}'s bank is still in play, and this hand left it recorded {opening.money(abs(more))} too"
    how = "low, so a winner could be paid short" if more > 0 else "high"
    return f"{wrong} {how}. Have two people count the bank, and a supervisor restate it."


def mispays_on(file: HandFile) -> list[Mispay]:
    accounts, found = file.accounts, []
    for bet, one in file.corrections.mispays(file.played).items():
        shown = Mispay(bet, one.player, due=one.due, paid=one.paid, cut=one.cut, status="open", settled_by=None)
        still_open = any(bet in account.open_mispays for account in accounts.values())
        found.append(shown if still_open else _ended(shown, file))
    return found


def _ended(mispay: Mispay, file: HandFile) -> Mispay:
    """By the last entry that took anything off it. A waiver that has been reversed is no longer how it ended."""
    ended = replace(mispay, status="closed")
    account = file.accounts[mispay.player]
    for entry in file.entries:
        first = entry.events[0]
        closes = any(isinstance(one, DebtChanged) and mispay.bet in one.mispays_closed for one in entry.events)
        settles = first.bet == mispay.bet if isinstance(first, MispaySettled) else closes
        if settles and isinstance(first, MispaySettled | DebtSettled):
            ended = replace(mispay, status="repaid" if first.how == "paid" else first.how, settled_by=entry.stamp.by)
        elif closes:
            ended = replace(mispay, status="closed")
    waived = {"written_off": account.written_off, "paid_by_house": account.paid_for_player or account.paid_for_banker}
    return ended if waived.get(ended.status, True) else replace(mispay, status="closed")


def effect_of(file: HandFile, amendment: AmendmentApproved) -> list[str]:
    """What an amendment does to the hand's debts. `file` is as it is before the approval."""
    opening, difference = file.played.opening, amendment.difference
    untouched = all(account == Account() for account in file.accounts.values())
    if amendment.cash == "paid" or (amendment.cash == "owed" and untouched):
        return who_owes_whom(opening, difference)
    _, *changes = file.followed_through(amendment)
    gains = {name: gain for name, gain in difference.players.items() if name != opening.banker}
    due = [
        f"{name} is due {opening.money(abs(gain))} {'more' if gain > 0 else 'less'}."
        for name, gain in (*gains.items(), ("The house", difference.house))
        if gain
    ]
    cash = _CASH_WAS_RIGHT if amendment.cash == "was_right" else ()
    left = open_debts(accounts_of(file.played, file.corrections, *changes), opening.dealer)
    owed = [" ".join(["That leaves:", *(_owes(opening, one) for one in left)]) if left else "That leaves nothing owed."]
    return [*due, *cash, *(line for change in changes for line in _in_words(opening, change)), *owed]


def _in_words(opening: Table, event: Event) -> Iterator[str]:
    money = opening.money
    if isinstance(event, MispaySettled | DebtSettled):
        settled = debt(event.player, event.banker, event.amount)
        parties = f"that {settled.debtor or THE_HOUSE} owed {settled.creditor or THE_HOUSE}"
        yield f"{money(settled.amount)} {parties} is {SETTLED[event.how]}: {event.reason}"
    elif isinstance(event, MispayFound) and (new := event.mispay).corrects:
        cut = "" if new.cut is None else f", and its cut from {money(new.cut_due)} to {money(new.cut)}"
        yield f"The mispay on bet {new.bet} is corrected from {money(new.due)} to {money(new.paid)}{cut}: {new.reason}"
    elif isinstance(event, DebtChanged):
        party = event.player or THE_HOUSE
        for bet, amount in event.mispays_closed.items() if event.player else ():
            yield f"{money(abs(amount))} of the mispay on bet {bet} is closed."
        if event.write_off_reversed:
            yield f"The write-off of {money(abs(event.write_off_reversed))} between {party} and the banker is reversed."
        if event.house_payment_reversed:
            paid = f"The house paid {money(abs(event.house_payment_reversed))} between {party} and the banker"
            yield f"{paid} that was not due. It is reversed, and the banker answers to the house for it."


def _owes(opening: Table, one: Debt) -> str:
    banker = f"{opening.banker} (banker)"
    debtor, creditor = (banker if name == opening.banker else name for name in (one.debtor, one.creditor))
    return f"{debtor or 'The house'} owes {creditor or THE_HOUSE} {opening.money(one.amount)}."
