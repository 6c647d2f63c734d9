"""Staff, their tokens and passwords, and signing in."""

import secrets
from datetime import datetime, timedelta
from functools import cache
from threading import Semaphore

import structlog
from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from cutbook.api.service.access import Caller, digest_of
from cutbook.api.service.recording.writer import WriteTransaction
from cutbook.api.service.service import Service
from cutbook.domain.house.staff import CredentialIssued, CredentialKind, CredentialRevoked, PasswordSet, Role, Staff
from cutbook.domain.names import folded
from cutbook.domain.parsing import is_printable
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value
from cutbook.projections.log import passwords

SESSION_LIFETIME = timedelta(hours=12)
LIFETIMES = {"token": None, "session": SESSION_LIFETIME, "link": timedelta(hours=72)}
PASSWORD_LENGTH = range(10, 257)

_hasher = PasswordHasher()
_hashing = Semaphore(2)  # Each hash takes 64 MiB.


class Token(Value, frozen=True):
    id: str
    issued: datetime


class Person(Value, frozen=True):
    name: str
    role: Role
    active: bool
    has_password: bool
    tokens: list[Token]


class Secret(Value, frozen=True):
    """Shown once: only its digest is kept."""

    id: str
    secret: str


def person(staff: Staff, name: str) -> Person:
    member = staff.member(name)
    tokens = [Token(token.id, token.issued) for token in staff.held_by(member.name, "token")]
    return Person(member.name, member.role, member.active, bool(member.password), tokens)


def people(service: Service) -> list[Person]:
    staff = service.staff()
    return [person(staff, name) for name in staff.members]


def add(service: Service, caller: Caller, name: str, role: Role) -> str:
    with service.transaction(caller) as transaction:
        added = transaction.staff.add(name, role)
        transaction.add_to_staff(caller, added)
    return added.name


def change(service: Service, caller: Caller, name: str, role: Role | None = None, active: bool | None = None) -> None:
    with service.transaction(caller) as transaction:
        transaction.add_to_staff(caller, transaction.staff.change(name, role, active, caller.name))
        passwords.drop_unused(service.database, transaction.staff)


def issue(service: Service, caller: Caller, name: str, kind: CredentialKind) -> Secret:
    """An API token; or a one-time link with which someone chooses a password, which cancels any link before it."""
    with service.transaction(caller) as transaction:
        name = transaction.staff.active_member(name).name
        if kind == "link" and (earlier := transaction.staff.held_by(name, "link")):
            transaction.add_to_staff(caller, *(CredentialRevoked(one.id, name) for one in earlier))
        return _issue(transaction, caller, name, kind)


def revoke(service: Service, caller: Caller, name: str, token: str | None) -> int:
    """Revoke one of a person's tokens, or all of them."""
    with service.transaction(caller) as transaction:
        tokens = transaction.staff.held_by(transaction.staff.member(name).name, "token")
        held = [one for one in tokens if token in (None, one.id)]
        if not held:
            raise Refusal("unknown_token", f"{name} has no such token.")
        transaction.add_to_staff(caller, *(CredentialRevoked(one.id, one.name) for one in held))
    return len(held)


def set_password(service: Service, caller: Caller, name: str, password: str) -> None:
    """For whoever holds the store. In the console, everyone chooses their own through a link."""
    hashed = _hash_for(service, name, password)
    with service.transaction(caller) as transaction:
        _set_password(transaction, caller, transaction.staff.active_member(name).name, hashed)


def choose_password(service: Service, holder: Caller, password: str) -> str:
    """Set the password of whoever holds a link or a session, which ends all their others, and sign them in."""
    hashed = _hash_for(service, holder.name, password)
    with service.writer.transaction() as transaction:
        holder = transaction.authorise(holder)
        _set_password(transaction, holder, holder.name, hashed)
        return _issue(transaction, holder, holder.name, "session").secret


def first_admin(service: Service, name: str, password: str) -> str:
    hashed = _hashed(password)
    with service.writer.transaction() as transaction:
        if transaction.staff.has_admin:
            raise Refusal("link_expired", "This link has been used: there is an admin already.")
        added = transaction.staff.add(name, "admin")
        admin = Caller(added.name, "admin", "console")
        transaction.add_to_staff(admin, added)
        _set_password(transaction, admin, added.name, hashed)
        return _issue(transaction, admin, added.name, "session").secret


def prove(service: Service, name: str, password: str, address: str) -> Caller:
    """Check a password. An unknown name takes as long as a wrong password, and gets the same answer."""
    member = service.staff().named(name)
    tried = name.strip().casefold()[:64]
    service.lockout.attempt(tried, address)
    hashed = passwords.hash_for(service.database, member.password) if member and member.password else None
    if _matches(hashed or _decoy(), password) and member and hashed:
        service.lockout.succeeded(tried, address)
        return Caller(member.name, member.role, "console")
    # What is not a known name may be a password typed in the wrong box, so it stays out of the log.
    structlog.get_logger().warning("wrong_password", person=member and member.name, address=address)
    raise Refusal("wrong_password", "That name and password do not match.")


def sign_in(service: Service, name: str, password: str, address: str) -> str:
    caller = prove(service, name, password, address)
    with service.writer.transaction() as transaction:
        return _issue(transaction, caller, transaction.staff.active_member(caller.name).name, "session").secret


def sign_out(service: Service, caller: Caller) -> None:
    with service.writer.transaction() as transaction:
        if caller.credential and (held := transaction.staff.credentials.get(caller.credential[0])):
            transaction.add_to_staff(caller, CredentialRevoked(held.id, held.name))


def _set_password(transaction: WriteTransaction, caller: Caller, name: str, hashed: str) -> None:
    database = transaction.log.database
    transaction.add_to_staff(caller, PasswordSet(name, passwords.keep(database, hashed)))
    passwords.drop_unused(database, transaction.staff)


def _issue(transaction: WriteTransaction, caller: Caller, name: str, kind: CredentialKind) -> Secret:
    identifier = secrets.token_hex(4)
    lifetime = LIFETIMES[kind]
    secret = f"cb_{identifier}_{secrets.token_urlsafe(32)}"
    expires = transaction.now + lifetime if lifetime else None
    transaction.add_to_staff(
        caller, CredentialIssued(identifier, name, kind, digest_of(secret), transaction.now, expires)
    )
    return Secret(identifier, secret)


def _hash_for(service: Service, name: str, password: str) -> str:
    """A password that the log has a hash of keeps that hash, so that an auditor's export knows it to be in use."""
    hashed = _hashed(password)
    with service.database.reading():
        exposed = [one.digest for one in passwords.hashes_in(service.log) if folded(one.name) == folded(name)]
    return next((one for one in exposed if _matches(one, password)), hashed)


def _matches(hashed: str, password: str) -> bool:
    try:
        with _hashing:
            return _hasher.verify(hashed, password.encode(errors="replace"))
    except VerificationError:
        return False


def _hashed(password: str) -> str:
    if len(password) not in PASSWORD_LENGTH or not is_printable(password):
        raise Refusal("invalid", f"A password has {PASSWORD_LENGTH[0]} to {PASSWORD_LENGTH[-1]} printable characters.")
    with _hashing:
        return _hasher.hash(password)


@cache
def _decoy() -> str:
    return _hasher.hash(secrets.token_hex())
