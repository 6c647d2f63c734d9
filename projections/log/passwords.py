"""Password hashes, beside the log. The log has only the SHA-256 of each, salt and all, which is no help in guessing."""

from hashlib import sha256

from cutbook.domain.house.staff import PasswordSet, Staff
from cutbook.domain.record.envelope import read
from cutbook.domain.record.streams import STAFF
from cutbook.projections.log.application import Log
from cutbook.projections.log.database import Database, placeholders

PASSWORDS = "passwords"


def password_statements(text_type: str) -> list[str]:
    return [f"CREATE TABLE {PASSWORDS} (digest {text_type} PRIMARY KEY, hash {text_type} NOT NULL)"]


def is_in_the_log(digest: str) -> bool:
    """The first release recorded the hash itself."""
    return digest.startswith("$")


def hashes_in(log: Log) -> list[PasswordSet]:
    events = [read(row).event for row in log.back_through(STAFF, (PasswordSet,))]
    return [one for one in events if isinstance(one, PasswordSet) and is_in_the_log(one.digest)]


def keep(database: Database, hashed: str) -> str:
    """Give the digest to record."""
    database.execute(f"DELETE FROM {PASSWORDS} WHERE digest = ?", [digest := digest_of(hashed)])
    database.insert(PASSWORDS, [(digest, hashed)])
    return digest


def hash_for(database: Database, digest: str) -> str | None:
    """None if it is missing, or is not the one that the log vouches for."""
    if is_in_the_log(digest):
        return digest
    found = database.select(f"SELECT hash FROM {PASSWORDS} WHERE digest = ?", [digest])
    return next((hashed for (hashed,) in found if digest_of(hashed) == digest), None)


def all_hashes(database: Database) -> list[str]:
    return [hashed for (hashed,) in database.select(f"SELECT hash FROM {PASSWORDS} ORDER BY digest")]


def drop_unused(database: Database, staff: Staff) -> None:
    in_use = ["", *(member.password for member in staff.members.values() if member.password)]
    database.execute(f"DELETE FROM {PASSWORDS} WHERE digest NOT IN ({placeholders(in_use)})", in_use)


def digest_of(hashed: str) -> str:
    return sha256(str(hashed).encode()).hexdigest()
