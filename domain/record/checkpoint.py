"""Signed checkpoints, in the formats of c2sp.org/tlog-checkpoint and c2sp.org/signed-note, with Ed25519."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterable
from hashlib import sha256

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from cutbook.domain.refusal import Refusal
from cutbook.domain.values import Value

LONGEST_NOTE = 128 * 1024
_ED25519 = b"\x01"
_BASE64 = "(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?"
_LINE = r"[^\x00-\x1f\ud800-\udfff]+\n"
_KEY_NAME = r"[^\s+\x00-\x1f\ud800-\udfff]+"
_NOTE = re.compile(
    rf"(?P<text>(?P<origin>{_LINE})(?P<size>0|[1-9][0-9]{{0,17}})\n(?P<root>[A-Za-z0-9+/]{{43}}=)\n(?:{_LINE})*)"
    rf"\n(?P<signatures>(?:— {_KEY_NAME} {_BASE64}\n)+)"
)
_PUBLIC_KEY = re.compile(rf"({_KEY_NAME})\+([0-9a-f]{{8}})\+([A-Za-z0-9+/]{{44}})")


def base64(data: bytes) -> str:
    return b64encode(data).decode()


def _key_id(name: str, key: bytes) -> bytes:
    return sha256(name.encode() + b"\n" + key).digest()[:4]


def first_origin(origin: str) -> str:
    return origin.partition(".after-")[0]


def continued_origin(origin: str, shared: int, unique: str) -> str:
    """One origin must never sign two histories, so a log that has parted from its own takes a new one."""
    return f"{first_origin(origin)}.after-{shared}.{unique}"


def public_key(origin: str, key: Ed25519PrivateKey) -> str:
    """The verifier key of a signed note: `NAME+ID+KEY`."""
    typed = _ED25519 + key.public_key().public_bytes_raw()
    return f"{origin}+{_key_id(origin, typed).hex()}+{base64(typed)}"


def check_public_key(text: str) -> tuple[str, bytes, Ed25519PublicKey]:
    if found := _PUBLIC_KEY.fullmatch(text):
        name, key_id, typed = found[1], bytes.fromhex(found[2]), b64decode(found[3])
        if typed[:1] == _ED25519 and key_id == _key_id(name, typed):
            return name, key_id, Ed25519PublicKey.from_public_bytes(typed[1:])
    raise Refusal("bad_key", "That is not a public key. `cutbook key` prints one, as NAME+ID+KEY.")


class Checkpoint(Value, frozen=True):
    origin: str
    size: int
    root: bytes
    note: str

    @classmethod
    def sign(cls, origin: str, size: int, root: bytes, key: Ed25519PrivateKey) -> "Checkpoint":
        text = f"{origin}\n{size}\n{base64(root)}\n"
        _, key_id, _ = check_public_key(public_key(origin, key))
        return cls(origin, size, root, f"{text}\n— {origin} {base64(key_id + key.sign(text.encode()))}\n")

    @classmethod
    def parse(cls, note: str) -> "Checkpoint":
        """Read a note. Nothing in it is to be believed until `is_signed_by` says so."""
        found = _NOTE.fullmatch(note) if len(note) <= LONGEST_NOTE else None
        if not found:
            raise Refusal("bad_checkpoint", "That is not a signed checkpoint, as `cutbook checkpoint` prints one.")
        return cls(found["origin"][:-1], int(found["size"]), b64decode(found["root"]), note)

    def is_signed_by(self, public_keys: Iterable[str]) -> bool:
        """A key holds for every origin under which its log has continued."""
        text, _, lines = self.note.rpartition("\n\n")
        signatures = [(line.split(" ")[1], b64decode(line.split(" ")[2])) for line in lines.split("\n")[:-1]]
        for name, _, key in map(check_public_key, public_keys):
            key_id = _key_id(self.origin, _ED25519 + key.public_bytes_raw())
            for signer, signature in signatures:
                if (signer, signature[:4]) == (self.origin, key_id) and first_origin(name) == first_origin(signer):
                    try:
                        key.verify(signature[4:], f"{text}\n".encode())
                    except InvalidSignature:
                        return False
                    return True
        return False
