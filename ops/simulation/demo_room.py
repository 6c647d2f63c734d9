"""The demo's card room: its staff, players, terms and shifts, and its count room's night."""

import secrets
from datetime import datetime, timedelta
from random import Random

from cutbook.api.service.access import Caller
from cutbook.api.service.house import cash_settings, counting, policies, pulling, registering, staffing, terms
from cutbook.api.service.house.cash_settings import AccountCodes, NamedShift, Shifts
from cutbook.api.service.house.terms import NewTerms
from cutbook.api.service.service import Service
from cutbook.domain.house.staff import Role
from cutbook.domain.values import Rules
from cutbook.ops.simulation.table import CUTTERS, PLAYERS
from cutbook.projections.drop_boxes import DropBoxes
from cutbook.projections.exports.ledger import ACCOUNTS

_ROLES: dict[str, Role] = {
    "clerk": "clerk",
    "supervisor": "supervisor",
    "auditor": "auditor",
    "controller": "controller",
    "counter": "counter",
    "counter2": "counter",
    "admin": "admin",
}
STAFF = {name: Caller(name, role, "console") for name, role in _ROLES.items()}
_HIGH_MONTE = Rules(min_bet=1000, chip=100, added_cards=True, pay_at="end_of_hand")
TERMS = {
    one.tables[0]: one
    for one in (
        NewTerms("Monte, $5", ("M1",), "monte_bank", Rules(min_bet=500, chip=25)),
        NewTerms("Monte, $10", ("M2",), "monte_bank", _HIGH_MONTE),
        NewTerms("Banker and Broker, $5", ("B1",), "banker_and_broker", Rules(min_bet=500, chip=100, hand_fee=100)),
        NewTerms("Ace-Deuce-Jack, $5", ("A1",), "ace_deuce_jack", Rules(500, 100, hand_fee=100, deal_limit=20)),
    )
}
_SHIFTS = Shifts([NamedShift("day", "06:00"), NamedShift("swing", "14:00"), NamedShift("grave", "22:00")])
_TOLERANCE = 200
_SHORTAGES = (*[0] * 14, 100, 100, -100, 500, 1000)


def hire(service: Service) -> dict[str, str]:
    """Give each member of staff's password."""
    passwords = dict.fromkeys(STAFF, "-".join(secrets.token_hex(2) for _ in range(3)))
    for name, role in _ROLES.items():
        staffing.add(service, service.operator, name, role)
        staffing.set_password(service, service.operator, name, passwords[name])
    for name in CUTTERS:
        staffing.add(service, service.operator, name, "cutter")
    return passwords


def set_up(service: Service) -> list[str]:
    """Give the players' ids."""
    admin = STAFF["admin"]
    controller = STAFF["controller"]
    cash_settings.set_shifts(service, admin, _SHIFTS)
    policies.set_figures(service, admin, policies.SiteFigures(drop_tolerance=_TOLERANCE))
    codes = ("1010", "1020", "6100", "1200", "1000", "6200", "6210", "6220", "4010", "4020", "4090")
    cash_settings.set_account_codes(service, controller, AccountCodes(dict(zip(ACCOUNTS, codes, strict=True))))
    for one in TERMS.values():
        terms.approve(service, controller, one)
    return [
        registering.register(service, STAFF["clerk"], registering.NewPlayer(name, str(card), player=f"p_{card:016x}"))
        for card, name in enumerate(PLAYERS, 1001)
    ]


def pull_and_count(service: Service, opened: datetime, random: Random, *, leave_some: bool) -> None:
    """Each box is pulled as the shift changes, and again after its table has closed."""
    for at in (opened + timedelta(minutes=30), opened + timedelta(hours=3)):
        for table in TERMS:
            drop = pulling.pull(service, STAFF["clerk"], STAFF["supervisor"], table, pulling.Pull(at)).drop
            if not (leave_some and table == "M1"):
                _count(service, drop, random.choice(_SHORTAGES))


def _count(service: Service, drop: str, short: int) -> None:
    with service.reading() as reader:
        expected = DropBoxes(reader.database).drop(drop).expected
        pieces = {}
    counted = rest = max(expected - short, 0)
    for denomination in (2500, 500, 100, 25):
        pieces[denomination], rest = divmod(rest, denomination)
    for name in ("counter", "counter2"):
        counting.count(service, STAFF[name], drop, counting.OwnCount(pieces, rest))
    if abs(counted - expected) > _TOLERANCE:
        counting.sign_off(service, STAFF["controller"], drop, counting.SignOff("Reviewed on camera; nothing was seen."))
