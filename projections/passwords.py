"""Password hashes, beside the log. The log has only the SHA-256 of each, salt and all, which is no help in guessing."""

from hashlib import sha256

from cutbook.domain.house.staff import Staff
from cutbook.projections.log.database import Database

PASSWORDS = "passwords"


def password_statements(text_type: str) -> list[str]:
    return [f"CREATE TABLE {PASSWORDS} (digest {text_type} PRIMARY KEY, hash {text_type} NOT NULL)"]


def is_in_the_log(digest: str) -> bool:
    """The first release recorded the hash itself."""
    return digest.startswith("$")


def keep(database: Database, hashed: str) -> str:
    """Give the digest to record."""
    database.insert(PASSWORDS, [(digest := _digest_of(hashed), hashed)])
    return digest


def hash_for(database: Database, digest: str) -> str | None:
    """None if it is missing, or is not the one that the log vouches for."""
    if is_in_the_log(digest):
        return digest
    found = database.select(f"SELECT hash FROM {PASSWORDS} WHERE digest = ?", [digest])
    return next((hashed for (hashed,) in found if _digest_of(hashed) == digest), None)


def all_hashes(database: Database) -> list[str]:
    return [hashed for (hashed,) in database.select(f"SELECT hash FROM {PASSWORDS} ORDER BY digest")]


def drop_unused(database: Database, staff: Staff) -> None:
    in_use = ["", *(member.password for member in staff.members.values() if member.password)]
    database.execute(f"DELETE FROM {PASSWORDS} WHERE digest NOT IN ({','.join('?' * len(in_use))})", in_use)


def _digest_of(hashed: str) -> str:
    return sha256(str(hashed).encode()).hexdigest()
