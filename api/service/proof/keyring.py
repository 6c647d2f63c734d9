"""The signing key, the last checkpoint that it signed, and for which store. They live outside the database."""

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

    def keep_key(self, origin: str, key: Ed25519PrivateKey) -> Ed25519PrivateKey:
        formats = (serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8)
        self._write(self.path(origin), key.private_bytes(*formats, serialization.NoEncryption()))
        return key

    def last_signed(self, origin: str) -> Checkpoint | None:
        note = self._read(self.path(origin, "checkpoint"))
        return None if note is None else Checkpoint.parse(note.decode(errors="replace"))

    def remember(self, checkpoint: Checkpoint) -> None:
        last = self.last_signed(checkpoint.origin)
        if last is None or last.size < checkpoint.size:  # Another process may have signed a later one meanwhile.
            self._write(self.path(checkpoint.origin, "checkpoint"), checkpoint.note.encode())

    def owner(self, origin: str) -> str | None:
        """The location of the one store that signs as this origin. A SQLite file that has been moved has none."""
        location = os.fsdecode(self._read(self.path(origin, "store")) or b"")
        return None if not location or (Path(location).is_absolute() and not Path(location).exists()) else location

    def claim(self, origin: str, location: str) -> None:
        if self.owner(origin) != location:
            self._write(self.path(origin, "store"), os.fsencode(location))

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
            sync_folder(self._folder)
        except OSError as error:
            message = f"Cannot write {path}: {error.strerror}. Set CUTBOOK_KEYS to a folder that can be written."
            raise Refusal("key_unusable", message) from None


def sync_folder(folder: Path) -> None:
    """A file's new name is not durable until its folder is."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
