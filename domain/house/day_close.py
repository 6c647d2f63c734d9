"""What the close of a day records, what may stand in its way, and the accounts of its entry in the general ledger."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date
from typing import Literal

from cutbook.domain.aggregate import Event
from cutbook.domain.house.policies import Policy
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value

UnfinishedKind = Literal[
    "open_table",
    "hand_in_play",
    "not_pulled",
    "not_counted",
    "not_signed_off",
    "unsent_play",
    "lost_entries",
    "findings",
    "debt",
    "case",
    "amendment",
]
UNFINISHED_TITLES: dict[UnfinishedKind, str] = {
    "open_table": "Open tables",
    "hand_in_play": "Hands in play",
    "not_pulled": "Drop boxes not pulled",
    "not_counted": "Drops not counted",
    "not_signed_off": "Variances not signed off",
    "unsent_play": "Tablets with unsent play",
    "lost_entries": "Losses not reviewed",
    "findings": "Verifications with faults",
    "debt": "Open debts",
    "case": "Unfinished cases",
    "amendment": "Amendments to approve",
}
_DISPUTES = ("debt", "case", "amendment")

LedgerAccount = Literal[
    "cash_counted",
    "not_yet_counted",
    "over_and_short",
    "owed_to_house",
    "goodwill",
    "debts_paid",
    "write_offs",
    "cage",
    "cut",
    "fees",
    "gaps",
]


class Unfinished(Value, frozen=True, omit_defaults=True):
    """`subject` is a table, session, hand, drop or case. A debt has a `debtor` and a `creditor`."""

    kind: UnfinishedKind
    subject: str
    since: date | None = None
    amount: int | None = None
    entries: int | None = None
    debtor: str | None = None
    creditor: str | None = None


class DayClosed(Event, frozen=True, tag="day_closed"):
    """Closes every day up to `day`. The figures are for the days after `previous`."""

    day: date
    previous: date | None
    hands: int
    staked: int
    revenue: int


class OutstandingNoted(Event, frozen=True, tag="outstanding_noted"):
    """It follows a close, in its entry. The log then had so many `events`, of which the first `verified` were."""

    outstanding: tuple[Unfinished, ...]
    events: int
    verified: int


class AccountCodesSet(Event, frozen=True, tag="account_codes_set"):
    """An account that is left out goes by Cutbook's own name for it."""

    codes: dict[LedgerAccount, str]


def preventing_a_close(outstanding: Sequence[Unfinished], policies: Collection[Policy]) -> list[Unfinished]:
    def policy(item: Unfinished) -> Policy:
        return "close_needs_disputes_settled" if item.kind in _DISPUTES else "close_needs_the_night_finished"

    return [item for item in outstanding if policy(item) in policies]


def check_may_close_over(in_the_way: Sequence[Unfinished]) -> None:
    if kinds := Counter(item.kind for item in in_the_way):
        listed = "; ".join(f"{UNFINISHED_TITLES[kind].lower()}: {count:,}" for kind, count in kinds.items())
        raise Refusal("work_outstanding", f"This site does not close a day over unfinished work ({listed}).")
