"""The Staff aggregate, with the credentials that prove who they are. Only digests of secrets are ever held."""

from datetime import datetime
from typing import Literal

from msgspec.structs import replace

from cutbook.domain.aggregate import Aggregate, Event
from cutbook.domain.parsing import is_printable
from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value

Role = Literal["clerk", "supervisor", "auditor", "controller", "admin", "reader", "cage", "cutter", "counter"]
CredentialKind = Literal["token", "session", "link"]


class StaffAdded(Event, frozen=True, tag="staff_added"):
    name: str
    role: Role


class StaffChanged(Event, frozen=True, tag="staff_changed"):
    """Deactivating someone ends all of their credentials, and their password."""

    name: str
    role: Role
    active: bool


class PasswordSet(Event, frozen=True, tag="password_set"):
    """Ends the person's sessions and links. The `digest` is of a hash that is kept beside the log."""

    name: str
    digest: str


class CredentialIssued(Event, frozen=True, tag="credential_issued"):
    id: str
    name: str
    kind: CredentialKind
    digest: str
    issued: datetime
    expires: datetime | None


class CredentialRevoked(Event, frozen=True, tag="credential_revoked"):
    id: str
    name: str


StaffEvent = StaffAdded | StaffChanged | PasswordSet | CredentialIssued | CredentialRevoked


class Member(Value, frozen=True):
    name: str
    role: Role
    active: bool = True
    password: str | None = None


class Staff(Aggregate, frozen=True):
    members: dict[str, Member] = {}
    credentials: dict[str, CredentialIssued] = {}  # by digest

    def evolve(self, event: Event) -> "Staff":
        held = self.credentials.values()
        match event:
            case StaffAdded():
                return self._with(Member(event.name, event.role))
            case StaffChanged(active=True):
                return self._with(replace(self.members[event.name], role=event.role, active=True))
            case StaffChanged():
                staff = self._with(Member(event.name, event.role, active=False))
                return staff._holding([one for one in held if one.name != event.name])
            case PasswordSet():
                staff = self._with(replace(self.members[event.name], password=event.digest))
                return staff._holding([one for one in held if one.name != event.name or one.kind == "token"])
            case CredentialIssued():
                return self._holding([*(one for one in held if not one.expires or one.expires > event.issued), event])
            case CredentialRevoked():
                return self._holding([one for one in held if one.id != event.id])
        raise TypeError(f"{event.type} does not happen to the staff")

    def _with(self, member: Member) -> "Staff":
        return replace(self, members=self.members | {member.name: member})

    def _holding(self, credentials: list[CredentialIssued]) -> "Staff":
        return replace(self, credentials={one.digest: one for one in credentials})

    @property
    def has_admin(self) -> bool:
        return any(member.role == "admin" and member.active for member in self.members.values())

    @property
    def active_names(self) -> list[str]:
        return [member.name for member in self.members.values() if member.active]

    def named(self, name: str) -> Member | None:
        """Names differ by more than their case, so nobody has to remember the capitals."""
        return next((one for one in self.members.values() if one.name.casefold() == name.strip().casefold()), None)

    def member(self, name: str) -> Member:
        if member := self.named(name):
            return member
        raise Refusal("unknown_staff", f"There is nobody named {name[:64]!r} on the staff.")

    def active_member(self, name: str) -> Member:
        member = self.member(name)
        if not member.active:
            raise Refusal("staff_inactive", f"{member.name} has been deactivated.")
        return member

    def holder(self, digest: str, kind: CredentialKind, now: datetime) -> Member | None:
        credential = self.credentials.get(digest)
        if credential is None or credential.kind != kind or (credential.expires and credential.expires <= now):
            return None
        return self.members[credential.name]

    def held_by(self, name: str, kind: CredentialKind) -> list[CredentialIssued]:
        return [one for one in self.credentials.values() if one.name == name and one.kind == kind]

    def add(self, name: str, role: Role) -> StaffAdded:
        name = name.strip()
        # A colon marks the operating-system users of the command line, and the rest would not survive in a URL.
        if not name.strip(".") or len(name) > 64 or not is_printable(name) or set(name) & set(":/\\"):
            raise Refusal("invalid", "A name is 1 to 64 printable characters, with no colon or slash.")
        if taken := self.named(name):
            raise Refusal("staff_exists", f"{taken.name} is on the staff already.")
        return StaffAdded(name, role)

    def change(self, name: str, role: Role | None, active: bool | None, by: str) -> StaffChanged:
        member = self.member(name)
        if member.name == by:
            raise Refusal("own_entry", "Another admin must change your role, or deactivate you.")
        changed = StaffChanged(member.name, role or member.role, member.active if active is None else active)
        if (changed.role, changed.active) == (member.role, member.active):
            raise Refusal("nothing_changes", f"That would change nothing for {member.name}.")
        return changed
