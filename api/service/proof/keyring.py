"""The signing key, and the last checkpoint that it signed. Both live outside the database, which is not trusted."""

import os
from pathlib import Path
from tempfile import NamedTemporaryFile

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from cutbook.domain.record.checkpoint import Checkpoint
from cutbook.domain.refusal import Refusal


class Keyring:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def path(self, origin: str, suffix: str = "key") -> Path:
        return self._folder / f"{Path(origin).name}.{suffix}"

    def key(self, origin: str) -> Ed25519PrivateKey | None:
        path = self.path(origin)
        if (pem := self._read(path)) is None:
            return None
        if os.name == "posix" and path.stat().st_mode & 0o077:
            raise Refusal("key_unusable", f"Others can read the signing key. Run: chmod 600 {path}")
        try:
            key = serialization.load_pem_private_key(pem, None)
        except (ValueError, TypeError):
            key = None
        if not isinstance(key, Ed25519PrivateKey):
            raise Refusal("key_unusable", f"{path} is not an Ed25519 key. Put the signing key back from its backup.")
        return key

    def make_key(self, origin: str) -> Ed25519PrivateKey:
        key = Ed25519PrivateKey.generate()
        formats = (serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8)
        self._write(self.path(origin), key.private_bytes(*formats, serialization.NoEncryption()))
        return key

    def last_signed(self, origin: str) -> Checkpoint | None:
        note = self._read(self.path(origin, "checkpoint"))
        return None if note is None else Checkpoint.parse(note.decode(errors="replace"))

    def remember(self, checkpoint: Checkpoint) -> None:
        self._write(self.path(checkpoint.origin, "checkpoint"), checkpoint.note.encode())

    def _read(self, path: Path) -> bytes | None:
        try:
            return path.read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise Refusal("key_unusable", f"Cannot read {path}: {error.strerror}.") from None

    def _write(self, path: Path, data: bytes) -> None:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with NamedTemporaryFile(dir=self._folder, delete=False) as file:  # readable by its owner only
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            Path(file.name).replace(path)
        except OSError as error:
            message = f"Cannot write {path}: {error.strerror}. Set CUTBOOK_KEYS to a folder that can be written."
            raise Refusal("key_unusable", message) from None
