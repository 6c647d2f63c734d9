"""Who may do what."""

from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from hashlib import sha256
from typing import Literal

from cutbook.domain.house.staff import CredentialKind, Role, Staff
from cutbook.domain.record.envelope import Via
from cutbook.domain.refusal import Refusal


class Can(Enum):
    RECORD = "record play"
    READ = "read play"
    SUPERVISE = "do a supervisor's work"
    PROPOSE = "propose amendments"
    REPORT = "read reports and proofs"
    WORK_CASES = "work dispute cases"
    CLOSE_DAY = "close a day"
    MANAGE_STAFF = "manage staff"
    SET_UP = "set the site up"
    PROVE = "sign a checkpoint or start a verification"
    VOID = "take part in voiding a session"
    LOOK_UP = "look players up"
    REGISTER = "register players"
    KEEP_REGISTER = "change the register"
    BAR = "bar players"
    ERASE = "erase players"
    APPROVE_TERMS = "approve terms"
    SEE_DROPS = "see the drops"
    PULL = "pull a drop box"
    COUNT = "count a drop"
    SIGN_OFF = "sign a variance off, order a recount or withdraw a pull"


Standing = Role | Literal["operator"]
_PIT = {Can.READ, Can.LOOK_UP, Can.VOID, Can.RECORD, Can.PROPOSE, Can.REGISTER, Can.SEE_DROPS, Can.PULL}
_COUNT_ROOM = {Can.SEE_DROPS, Can.PULL, Can.COUNT}
_OFFICE = {Can.READ, Can.LOOK_UP, Can.VOID, Can.REPORT, Can.PROVE, Can.SEE_DROPS}
POWERS: dict[Standing, set[Can]] = {
    "clerk": _PIT,
    "supervisor": {*_PIT, *_OFFICE, Can.SUPERVISE, Can.WORK_CASES, Can.KEEP_REGISTER, Can.BAR, Can.SIGN_OFF},
    "auditor": {*_OFFICE, Can.PROPOSE, Can.WORK_CASES},
    "controller": {
        *_OFFICE,
        *_COUNT_ROOM,
        Can.SIGN_OFF,
        Can.CLOSE_DAY,
        Can.KEEP_REGISTER,
        Can.ERASE,
        Can.APPROVE_TERMS,
    },
    "reader": {Can.READ, Can.LOOK_UP, Can.REPORT, Can.SEE_DROPS},
    "counter": _COUNT_ROOM,  # and no play, from which to work out what is expected
    "cage": {Can.LOOK_UP, Can.REGISTER, Can.KEEP_REGISTER},
    "cutter": set(),
    "admin": {Can.MANAGE_STAFF, Can.SET_UP},
    # Whoever runs the command line holds the store already. It offers no command that acts as a second person.
    "operator": set(Can),
}


def digest_of(secret: str) -> str:
    """Secrets are long and random, so a plain hash keeps them safe."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def not_signed_in() -> Refusal:
    return Refusal("not_signed_in", "Sign in, or send a valid token as 'Authorization: Bearer TOKEN'.")


@dataclass(frozen=True, slots=True)
class Caller:
    """`granted` is the permission under which they were let in. A write checks it again, as it takes the lock."""

    name: str
    role: Standing
    via: Via
    credential: tuple[str, CredentialKind] | None = None
    granted: Can | None = None

    @classmethod
    def operator(cls, user: str) -> "Caller":
        return cls(f"os:{user}", "operator", "command_line")

    @classmethod
    def holding(cls, staff: Staff, digest: str, kind: CredentialKind, now: datetime) -> "Caller | None":
        member = staff.holder(digest, kind, now)
        via: Via = "api" if kind == "token" else "console"
        return cls(member.name, member.role, via, (digest, kind)) if member else None

    def can(self, power: Can) -> bool:
        return power in POWERS[self.role]

    @property
    def sees_of_players(self) -> dict[str, bool]:
        """A clerk knows who is barred, and never why."""
        return {"reasons": self.can(Can.REPORT), "notes": self.can(Can.REPORT) or self.can(Can.KEEP_REGISTER)}

    @property
    def sees_drop_figures(self) -> bool:
        """The pit does not learn what a box that it filled was found to hold."""
        return self.can(Can.REPORT) or self.can(Can.COUNT)

    def require(self, power: Can) -> None:
        if not self.can(power):
            article = "An" if self.role[0] in "aeiou" else "A"
            who = "cage's system" if self.role == "cage" else self.role
            raise Refusal("not_permitted", f"{article} {who} cannot {power.value}.")

    def permitted_to(self, power: Can) -> "Caller":
        self.require(power)
        return Caller(self.name, self.role, self.via, self.credential, power)

    def as_of(self, staff: Staff, now: datetime) -> "Caller":
        """The same person as the staff list has them now, if they may still do what they were let in for."""
        if self.credential is None:
            return self
        member = staff.holder(*self.credential, now)
        if member is None:
            raise not_signed_in()
        if member.role == self.role:
            return self
        changed = Caller(self.name, member.role, self.via, self.credential)
        return changed.permitted_to(self.granted) if self.granted else changed
