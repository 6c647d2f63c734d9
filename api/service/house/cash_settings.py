"""What a site names for its cash: its shifts, the denominations that it counts, and its ledger's account codes."""

import re
from datetime import time
from typing import Annotated

from msgspec import Meta

from cutbook.api.service.access import Caller
from cutbook.api.service.service import Service
from cutbook.domain.house.day_close import AccountCodesSet, LedgerAccount
from cutbook.domain.house.drops import MOST_DENOMINATIONS, DenominationsSet
from cutbook.domain.house.shifts import MOST_SHIFTS, Shift, ShiftName, name_shifts
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Amount, Name, Value
from cutbook.projections.exports.ledger import ACCOUNTS


class NamedShift(Value, frozen=True):
    name: ShiftName
    starts: Annotated[str, Meta(max_length=8, examples=["14:00"], description="By the site's clock")]


class Shifts(Value, frozen=True):
    """Each runs until the next starts."""

    shifts: Annotated[list[NamedShift], Meta(min_length=1, max_length=MOST_SHIFTS)]


class Denominations(Value, frozen=True):
    denominations: Annotated[list[Amount], Meta(min_length=1, max_length=MOST_DENOMINATIONS)]


class AccountCodes(Value, frozen=True):
    codes: dict[LedgerAccount, Name]


def shifts(service: Service) -> Shifts:
    in_force = service.site().shifts_at(service.clock())
    return Shifts([NamedShift(one.name, f"{one.starts:%H:%M}") for one in in_force.shifts])


def set_shifts(service: Service, caller: Caller, given: Shifts) -> None:
    asked = [Shift(one.name, _time_of_day(one.starts)) for one in given.shifts]
    with service.transaction(caller) as transaction:
        site, now = transaction.site, transaction.now
        named = name_shifts(asked, site.shifts.names, site.day_starts, now)
        if named.shifts != site.shifts_at(now).shifts:
            transaction.add_to_site(caller, named)


def set_denominations(service: Service, caller: Caller, given: Denominations) -> None:
    chosen = tuple(sorted(set(given.denominations), reverse=True))
    with service.transaction(caller) as transaction:
        if chosen != transaction.site.denominations:
            transaction.add_to_site(caller, DenominationsSet(chosen))


def account_codes(service: Service) -> AccountCodes:
    own = service.site().account_codes
    return AccountCodes({name: own.get(name, heading.usual_code) for name, heading in ACCOUNTS.items()})


def set_account_codes(service: Service, caller: Caller, given: AccountCodes) -> None:
    """An account that is left out keeps its code."""
    codes = {name: code.strip() for name, code in given.codes.items()}
    if not all(code[0].isalnum() for code in codes.values()):
        raise Refusal("invalid", "An account's code begins with a letter or a digit.", field="codes")
    with service.transaction(caller) as transaction:
        if (merged := transaction.site.account_codes | codes) != transaction.site.account_codes:
            transaction.add_to_site(caller, AccountCodesSet(merged))


def _time_of_day(text: str) -> time:
    if not (found := re.fullmatch("([01]?[0-9]|2[0-3]):([0-5][0-9])(?::00)?", text.strip())):
        raise Refusal("invalid", f"A shift starts at a time such as 14:00, and not at {text!r}.", field="shifts")
    return time(int(found[1]), int(found[2]))
